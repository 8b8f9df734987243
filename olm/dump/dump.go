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
	"sync"

	"k8s.io/apimachinery/pkg/labels"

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
var ErrNoOLM = errors.New("no Subscription, InstallPlan, ClusterServiceVersion or other object of OLM's was found")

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
		if f.finish(); f.fault != nil && f.matters() {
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
	pieces := make(chan piece, maxWorkers)
	wait := inParallel(func() {
		for piece := range pieces {
			piece.parse()
		}
	})
	defer wait()
	defer close(pieces)
	s := splitter{pieces: pieces, buffers: newBuffers(), left: MaxBytes}
	for _, f := range files {
		if err := s.split(f, opened[f.path]); err != nil {
			return err
		}
	}
	return nil
}

func inParallel(work func()) (wait func()) {
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), maxWorkers) {
		workers.Go(work)
	}
	return workers.Wait
}

// snapshot decodes the objects of the olm.Kinds.
func (s *source) snapshot() (*olm.Snapshot, error) {
	var members []member
	var unknown []*olm.Kind
	for _, kind := range olm.Kinds {
		selected, known := s.members(kind)
		if members = append(members, selected...); !known {
			unknown = append(unknown, kind)
		}
	}
	if !slices.ContainsFunc(olm.Kinds, func(k *olm.Kind) bool { return k.Group == olmGroup && !slices.Contains(unknown, k) }) {
		return nil, ErrNoOLM
	}
	compacted, faults := make([]olm.Object, len(members)), make([]error, len(members))
	next := make(chan int)
	wait := inParallel(func() {
		for i := range next {
			compacted[i], faults[i] = members[i].compact()
		}
	})
	for i := range members {
		next <- i
	}
	close(next)
	wait()
	if err := cmp.Or(faults...); err != nil {
		return nil, err
	}
	return olm.NewSnapshot(compacted, unknown...), nil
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
