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

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/lint"
)

// Input is what a user's files say: what is to be applied, and perhaps what the cluster holds.
type Input struct {
	// Snapshot and Source are nil unless there was a dump.
	Snapshot *olm.Snapshot
	Source   olm.Source

	daemonNamespace string
	rollouts        []*v1alpha1.OperatorRollout
	overlay         *olm.Overlay
}

type loader struct {
	Input
	configMaps []*unstructured.Unstructured
	dumps      []string
	opened     map[string]io.Reader
}

// Load reads files, each of which may hold rollouts or a dump, and further dumps.
func Load(files, dumps []string, stdin io.Reader, daemonNamespace string) (*Input, error) {
	l := loader{Input: Input{daemonNamespace: daemonNamespace}, dumps: slices.Clone(dumps), opened: map[string]io.Reader{dump.Stdin: stdin}}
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

// sort takes from a file what is to be applied, and notes it as a dump unless that is all it has.
func (l *loader) sort(path string) error {
	head, err := io.ReadAll(io.LimitReader(l.opened[path], document.MaxBytes+1))
	if err != nil {
		return err
	}
	l.opened[path] = io.MultiReader(bytes.NewReader(head), l.opened[path])
	documents, faults := document.Read(head, nil)
	isDump := slices.ContainsFunc(documents, showsState)
	name, taken := dump.Name(path), false
	var problems []error
	for _, doc := range documents {
		switch object := (&unstructured.Unstructured{Object: doc.Content}); {
		case isRollout(object) && (!isDump || object.GetUID() == ""):
			taken, problems = true, append(problems, l.addRollout(name, doc)...)
		case object.GetKind() == "ConfigMap" && object.GetUID() == "":
			object.SetNamespace(cmp.Or(object.GetNamespace(), l.daemonNamespace))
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

// isRollout also takes an object with a typo in one of the two fields, so that the typo is named.
func isRollout(object *unstructured.Unstructured) bool {
	return object.GetKind() == v1alpha1.RolloutKind.Kind || object.GroupVersionKind().Group == v1alpha1.GroupVersion.Group
}

// showsState tells an object that was read from a cluster from one that is to be applied.
// A rollout says nothing either way: people edit what they have read.
func showsState(doc document.Document) bool {
	object := &unstructured.Unstructured{Object: doc.Content}
	return !isRollout(object) && object.GetUID() != "" || object.GroupVersionKind().Group == olm.Subscriptions.Group && doc.Content["status"] != nil
}

func named(name string) func(*v1alpha1.OperatorRollout) bool {
	return func(r *v1alpha1.OperatorRollout) bool { return r.Name == name }
}
