// Package dump reads a cluster's state from files: what kubectl get prints, or a must-gather tree.
//
// One goroutine cuts the input into pieces of one object each, without parsing it. Workers turn the
// pieces into JSON, which is kept compressed. Only what a Snapshot or a Query needs is decoded.
package dump

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
)

// The limits on a dump.
const (
	// MaxBytes bounds all files together.
	MaxBytes = 2 << 30
	// MaxObjectBytes bounds the text of one object. It is ten times what etcd takes.
	MaxObjectBytes = 16 << 20
)

// maxWorkers is as many as one reading goroutine can feed.
const maxWorkers = 8

const olmGroup = "operators.coreos.com"

// ErrNoOLM means that the input was read, and has no object of OLM's.
var ErrNoOLM = errors.New("no Subscription, InstallPlan, ClusterServiceVersion, ClusterExtension or other object of OLM's was found")

// Read reads files, folders, and stdin for the path "-". Of an object that is there twice, the later state counts.
func Read(paths []string, stdin io.Reader) (*olm.Snapshot, olm.Source, error) {
	return ReadOpened(paths, map[string]io.Reader{Stdin: stdin})
}

// ReadOpened is Read for a caller that has opened some of the paths already. A pipe can be opened only once.
func ReadOpened(paths []string, opened map[string]io.Reader) (*olm.Snapshot, olm.Source, error) {
	files, err := gather(paths)
	if err != nil {
		return nil, nil, err
	}
	if err := parseAll(files, opened); err != nil {
		return nil, nil, err
	}
	for _, f := range files {
		f.finish()
		if f.fault != nil && f.matters() {
			return nil, nil, f.fault
		}
	}
	src := newSource(slices.DeleteFunc(files, (*file).failed))
	snapshot, err := src.snapshot()
	if err != nil {
		return nil, nil, err
	}
	return snapshot, src, nil
}

func parseAll(files []*file, opened map[string]io.Reader) error {
	s := splitter{workers: newWorkers(), buffers: newBuffers(), left: MaxBytes}
	defer s.workers.Wait() //nolint:errcheck // A piece's fault goes to its file.
	for _, f := range files {
		if err := s.split(f, opened[f.path]); err != nil {
			return err
		}
	}
	return nil
}

func newWorkers() *errgroup.Group {
	var workers errgroup.Group
	workers.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	return &workers
}

// snapshot decodes the objects of the olm.Kinds.
func (s *source) snapshot() (*olm.Snapshot, error) {
	var members []member
	var unknown []*olm.Kind
	for _, kind := range olm.Kinds {
		selected, known := s.members(kind)
		members = append(members, selected...)
		if !known {
			unknown = append(unknown, kind)
		}
	}
	extensions, hasV1 := s.objects[olm.ExtensionKind]
	for _, o := range extensions {
		if err := explain(olm.CheckExtension(o.unpack())); err != nil {
			return nil, o.file.at(o.line, fmt.Sprintf("%s: %v", olm.ExtensionName(o.name), err))
		}
	}
	if !hasV1 && !slices.ContainsFunc(olm.Kinds, func(k *olm.Kind) bool { return k.Group == olmGroup && !slices.Contains(unknown, k) }) {
		return nil, ErrNoOLM
	}
	compacted, faults := make([]olm.Object, len(members)), make([]error, len(members))
	workers := newWorkers()
	for i, m := range members {
		workers.Go(func() error {
			compacted[i], faults[i] = m.compact()
			return faults[i]
		})
	}
	if workers.Wait() != nil {
		return nil, cmp.Or(faults...) // The first by name, whichever was met first.
	}
	gathered := sets.New[string]()
	for _, deployment := range s.objects[olm.Deployments.GroupVersionKind] {
		gathered.Insert(deployment.namespace)
	}
	return olm.NewSnapshot(compacted, unknown...).WithDeploymentsOf(gathered), nil
}

// member is an object that belongs in the snapshot.
type member struct {
	*object
	kind *olm.Kind
}

// members returns a kind's objects in whichever version they were dumped, and whether the dump has the kind at all.
func (s *source) members(kind *olm.Kind) (members []member, known bool) {
	var versions []*object
	for gvk, objects := range s.objects {
		if gvk.GroupKind() == kind.GroupKind() {
			versions, known = append(versions, objects...), true
		}
	}
	selector, _ := labels.Parse(kind.Selector) // It is a constant.
	for _, o := range latest(versions) {
		if selector.Matches(o.labels) {
			members = append(members, member{o, kind})
		}
	}
	return members, known
}

func (m member) compact() (olm.Object, error) {
	typed := m.kind.New()
	if err := m.decode(typed); err != nil {
		return nil, m.file.at(m.line, fmt.Sprintf("%s %s: %v", m.kind.Kind, m.name, err))
	}
	if missing := m.missing(typed); missing != "" {
		return nil, m.file.at(m.line, fmt.Sprintf("%s %s has no %s, so the file seems to be cut short", m.kind.Kind, m.name, missing))
	}
	return m.kind.Compact(typed), nil
}

// latest orders objects by namespace and name, and keeps the last state of each.
func latest(objects []*object) []*object {
	revision := func(o *object) uint64 {
		number, _ := strconv.ParseUint(o.resourceVersion, 10, 64) // A manifest has none, and so gives way.
		return number
	}
	slices.SortFunc(objects, func(a, b *object) int {
		if order := a.compareIdentity(b); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(revision(b), revision(a)), cmp.Compare(b.file.order, a.file.order), cmp.Compare(b.line, a.line))
	})
	return slices.CompactFunc(objects, func(a, b *object) bool { return a.compareIdentity(b) == 0 })
}
