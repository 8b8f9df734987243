package manifests

import (
	"fmt"
	"iter"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/orchestrator/status"
)

type objectKey struct {
	schema.GroupKind
	namespace, name string
}

// applied yields the objects that some wave applies.
func applied(files []*File) iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, f := range files {
			if f.Placement != InWave || f.CheckOnly {
				continue
			}
			for _, o := range f.Objects {
				if !yield(o) {
					return
				}
			}
		}
	}
}

// Clash is a problem between two objects, which may be in different files.
type Clash struct {
	Object, Other *Object
	Message       string
}

// Problem reports the clash at its first object.
func (c Clash) Problem() Problem {
	return Problem{File: c.Object.File.Name, Line: c.Object.Line, Severity: status.Error, Message: c.Message}
}

func (o *Object) place() string {
	return fmt.Sprintf("%s:%d", o.File.Name, o.Line)
}

// Duplicates finds the objects that are applied twice. The two would undo each other for ever.
func Duplicates(files []*File) []Clash {
	var clashes []Clash
	first := map[objectKey]*Object{}
	for o := range applied(files) {
		if o.unnamed() {
			continue
		}
		key := objectKey{o.GroupKind(), o.Namespace, o.Name}
		if other := first[key]; other != nil {
			clashes = append(clashes, Clash{o, other, fmt.Sprintf("%s is defined twice; it is also at %s", o, other.place())})
		} else {
			first[key] = o
		}
	}
	return clashes
}

// prerequisites returns, for each Subscription, the manifests that OLM needs before it can act on it.
func prerequisites(files []*File) map[*Object][]*Object {
	earliest := map[objectKey]*Object{}
	needs := map[*Object][]*Object{}
	for o := range applied(files) {
		key := objectKey{o.GroupKind(), o.Namespace, o.Name}
		switch key.GroupKind {
		case subscriptionKind:
			needs[o] = nil
		case namespaceKind:
			key.namespace = ""
		case operatorGroupKind:
			key.name = ""
		case catalogSourceKind:
		default:
			continue
		}
		if other := earliest[key]; other == nil || o.File.Wave < other.File.Wave {
			earliest[key] = o
		}
	}
	for o := range needs {
		for _, key := range []objectKey{
			{namespaceKind, "", o.Namespace},
			{operatorGroupKind, o.Namespace, ""},
			{catalogSourceKind, o.Spec("sourceNamespace"), o.Spec("source")},
		} {
			if needed := earliest[key]; needed != nil {
				needs[o] = append(needs[o], needed)
			}
		}
	}
	return needs
}

// EarlySubscriptions finds the Subscriptions that need an object of a later wave, which waits for them.
func EarlySubscriptions(files []*File) []Clash {
	var clashes []Clash
	needs := prerequisites(files)
	for o := range applied(files) {
		for _, needed := range needs[o] {
			if needed.File.Wave > o.File.Wave {
				clashes = append(clashes, Clash{o, needed, fmt.Sprintf("%s is in wave %d but needs %s, which is in wave %d (%s); move that to wave %[2]d or earlier",
					o, o.File.Wave, needed, needed.File.Wave, needed.place())})
			}
		}
	}
	return clashes
}
