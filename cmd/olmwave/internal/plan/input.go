package plan

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/orchestrator/spec"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
)

// Input is what a user's files say: what is to be applied, and perhaps what the cluster holds.
type Input struct {
	// Snapshot and Source are nil unless there was a dump.
	Snapshot *olm.Snapshot
	Source   olm.Source
	// Written says how each rollout stands in its file, if the files are read with Unlock.
	Written map[string]Written

	options  Options
	rollouts []*v1alpha1.OperatorRollout
	overlay  *olm.Overlay
}

// Options say what a preview is for.
type Options struct {
	DaemonNamespace string
	// Bundles has it read what the cluster holds of the bundles.
	Bundles bool
	// Unlock previews the rollouts as if they had no lock.
	Unlock bool
}

// File is a file with rollouts.
type File struct {
	Path string
	Text []byte
}

// Written is what a rollout's file says of its lock.
type Written struct {
	File  *File
	Locks spec.Locks
	// Steering is empty if the file leaves it to the default.
	Steering v1alpha1.Steering
}

type loader struct {
	Input
	configMaps []*unstructured.Unstructured
	dumps      []string
	opened     map[string]io.Reader
}

// Load reads files, each of which may hold rollouts or a dump, and further dumps.
func Load(files, dumps []string, stdin io.Reader, options Options) (*Input, error) {
	l := loader{Input: Input{options: options, Written: map[string]Written{}}, dumps: slices.Clone(dumps), opened: map[string]io.Reader{dump.Stdin: stdin}}
	for _, path := range files {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			l.dumps = append(l.dumps, path)
			continue
		}
		if path != dump.Stdin {
			file, err := dump.Open(path)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			l.opened[path] = file
		}
		if err := l.sort(path); err != nil {
			return nil, err
		}
	}
	l.overlay = olm.NewOverlay(l.configMaps)
	// Few dumps have them, since they can quote Secrets. A note says what is assumed.
	l.overlay.AssumeNone(policy.ConfigurationGVK, policy.Namespace)
	if len(l.dumps) == 0 {
		return &l.Input, nil
	}
	var err error
	l.Snapshot, l.Source, err = dump.ReadOpened(l.dumps, l.opened)
	if errors.Is(err, dump.ErrNoOLM) {
		err = fmt.Errorf("%s: this is no rollout, and as a dump: %w", strings.Join(l.dumps, ", "), err)
	}
	return &l.Input, err
}

// Rollouts returns those of the files.
func (in *Input) Rollouts() []*v1alpha1.OperatorRollout { return in.rollouts }

// Rollout returns the files' rollout of that name, or nil.
func (in *Input) Rollout(name string) *v1alpha1.OperatorRollout {
	if i := slices.IndexFunc(in.rollouts, named(name)); i >= 0 {
		return in.rollouts[i]
	}
	return nil
}

// Preview previews a rollout in place of the files' own of its name. While the reader is pending, it returns nothing.
func (in *Input) Preview(rollout *v1alpha1.OperatorRollout, reader *olm.Reader, now time.Time) (*Preview, error) {
	changed := *in
	changed.rollouts = append(slices.DeleteFunc(slices.Clone(in.rollouts), named(rollout.Name)), rollout)
	previews, err := changed.Decide(reader, now)
	for _, p := range previews {
		if p.Rollout == rollout.Name {
			return p, err
		}
	}
	return nil, err
}

// sort takes from a file what is to be applied, and notes it as a dump unless that is all it has.
func (l *loader) sort(path string) error {
	head, err := io.ReadAll(io.LimitReader(l.opened[path], document.MaxBytes+1))
	read := document.Read
	// A large file is a dump, unless it starts as the output of import does.
	if err == nil && len(head) > document.MaxBytes && startsWithRollout(head) {
		read = document.ReadStream
		head, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(head), l.opened[path]), document.MaxStreamBytes+1))
	}
	if err != nil {
		return err
	}
	l.opened[path] = io.MultiReader(bytes.NewReader(head), l.opened[path])
	documents, faults := read(head, nil)
	isDump := slices.ContainsFunc(documents, showsState)
	name, file, taken := dump.Name(path), &File{path, head}, false
	var problems []error
	for _, doc := range documents {
		switch object := (&unstructured.Unstructured{Object: doc.Content}); {
		case isRollout(object) && (!isDump || object.GetUID() == ""):
			if l.options.Unlock {
				rollout, fields := spec.Declared(object)
				l.Written[rollout] = unlock(fields, file)
			}
			taken, problems = true, append(problems, l.addRollout(name, doc)...)
		case object.GetKind() == "ConfigMap" && object.GetUID() == "":
			object.SetNamespace(cmp.Or(object.GetNamespace(), l.options.DaemonNamespace))
			taken, l.configMaps = true, append(l.configMaps, object)
		}
	}
	if isDump || !taken {
		l.dumps, faults = append(l.dumps, path), nil
	}
	for _, fault := range faults {
		problems = append(problems, fmt.Errorf("%s:%d: %s", name, fault.Line, fault.Message))
	}
	return errors.Join(problems...)
}

func startsWithRollout(text []byte) bool {
	var documents []document.Document
	for first := range yamldoc.Split(bytes.NewReader(text)) {
		documents, _ = document.Read(first.Text, nil)
		break
	}
	return slices.ContainsFunc(documents, func(doc document.Document) bool {
		object := &unstructured.Unstructured{Object: doc.Content}
		return isRollout(object) && object.GetUID() == ""
	})
}

func (l *loader) addRollout(file string, doc document.Document) (errs []error) {
	rollout, problems := lint.Rollout(file, doc)
	for _, problem := range problems {
		errs = append(errs, errors.New(problem.String()))
	}
	if len(errs) > 0 {
		return errs
	}
	if slices.ContainsFunc(l.rollouts, named(rollout.Name)) {
		return []error{fmt.Errorf("%s:%d: the rollout %s is given twice", file, doc.Line, rollout.Name)}
	}
	l.rollouts = append(l.rollouts, rollout)
	return nil
}

// unlock takes the lock out of a rollout's spec, where it may no longer fit, and gives it the steering that a new one comes with.
func unlock(fields map[string]any, file *File) Written {
	var written v1alpha1.Spec
	// Whatever is damaged in the old lock is about to be replaced.
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(map[string]any{"lock": fields["lock"]}, &written)
	steering, _ := fields["steering"].(string)
	delete(fields, "lock")
	if fields != nil && fields["steering"] == nil {
		fields["steering"] = string(v1alpha1.WhenNeeded)
	}
	return Written{File: file, Locks: spec.LocksOf(&written), Steering: v1alpha1.Steering(steering)}
}

// isRollout also takes an object with a typo in one of the two fields, so that the typo is named.
func isRollout(object *unstructured.Unstructured) bool {
	return object.GetKind() == v1alpha1.RolloutKind.Kind || object.GroupVersionKind().Group == v1alpha1.GroupVersion.Group
}

// showsState tells an object that was read from a cluster from one that is to be applied.
// A rollout says nothing either way: people edit what they have read.
func showsState(doc document.Document) bool {
	object := &unstructured.Unstructured{Object: doc.Content}
	if !isRollout(object) && object.GetUID() != "" {
		return true
	}
	// A dump that was cleaned of its UIDs still has the status of OLM's objects.
	return object.GroupVersionKind().Group == olm.Subscriptions.Group && doc.Content["status"] != nil
}

func named(name string) func(*v1alpha1.OperatorRollout) bool {
	return func(r *v1alpha1.OperatorRollout) bool { return r.Name == name }
}
