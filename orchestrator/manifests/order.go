package manifests

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/orchestrator/status"
)

type objectKey struct {
	schema.GroupKind
	namespace, name string
}

func (o *Object) key() objectKey { return objectKey{o.GroupKind(), o.Namespace, o.Name} }

func (k objectKey) String() string {
	return k.GroupKind.String() + " " + strings.TrimPrefix(k.namespace+"/"+k.name, "/")
}

// Conflicts finds what is wrong between the objects and policies of files, as far as can be told without a cluster.
func Conflicts(files []*File) (problems []Problem) {
	var objects []*Object
	unmeetable := policyConflicts(files)
	for _, f := range files {
		problems = append(problems, unmeetable[f]...)
		if f.Placement == InWave {
			objects = append(objects, f.Objects...)
		}
	}
	for _, c := range slices.Concat(duplicates(objects), earlySubscriptions(objects)) {
		problems = append(problems, c.problem())
	}
	return problems
}

// clash is a problem between two objects, which may be in different files.
type clash struct {
	object, other *Object
	message       string
}

// problem reports the clash at its first object.
func (c clash) problem() Problem {
	if c.object.Policy != nil {
		c.message = c.object.Policy.Root.String() + ": " + c.message
	}
	return Problem{File: c.object.File.Name, Line: c.object.Line, Severity: status.Error, Message: c.message}
}

func (o *Object) place() string {
	if o.Policy != nil {
		return fmt.Sprintf("%s:%d in %s", o.File.Name, o.Line, o.Policy.Root)
	}
	return fmt.Sprintf("%s:%d", o.File.Name, o.Line)
}

// duplicates finds the objects that one wave writes twice, in ways that would undo each other for ever.
func duplicates(objects []*Object) (clashes []clash) {
	type inWave struct {
		objectKey
		wave int32
	}
	before := map[inWave][]*Object{}
	for _, o := range objects {
		// What a policy's templates make of an object, and whether they give it at all, is not known yet.
		templated := o.unfilled && o.Policy != nil
		if !o.Writes() || o.Unnamed() || o.implied || templated {
			continue
		}
		key := inWave{o.key(), o.Wave}
		if i := slices.IndexFunc(before[key], o.contradicts); i >= 0 {
			clashes = append(clashes, clash{o, before[key][i], fmt.Sprintf("%s is defined twice in wave %d; it is also at %s", o, o.Wave, before[key][i].place())})
		} else {
			before[key] = append(before[key], o)
		}
	}
	return clashes
}

// contradicts reports whether two manifests of an object cannot both hold. Policies may each have their part of one.
func (o *Object) contradicts(other *Object) bool {
	switch {
	case o.Policy == nil || other.Policy == nil:
		return true
	case o.Absent || other.Absent:
		return o.Absent != other.Absent
	case o.Handed && other.Handed:
		return false // how their fields merge is the controller's to say
	}
	a, b := compared(o.Content.body), compared(other.Content.body)
	return !reflect.DeepEqual(withFields(a, b), withFields(b, a))
}

// provides returns what a Subscription may need the object as. Any OperatorGroup of a namespace will do.
func (o *Object) provides() objectKey {
	key := o.key()
	switch key.GroupKind {
	case namespaceKind:
		key.namespace = ""
	case operatorGroupKind:
		key.name = ""
	}
	return key
}

// earliest returns the first manifest of each thing that a Subscription may need. One that is written out comes before one that is implied.
func earliest(objects []*Object) map[objectKey]*Object {
	first := map[objectKey]*Object{}
	for _, o := range objects {
		if kind := o.GroupKind(); o.Content == nil || o.void || (kind != namespaceKind && kind != operatorGroupKind && kind != catalogSourceKind) {
			continue
		}
		if other := first[o.provides()]; other == nil || (other.implied && !o.implied) || (other.implied == o.implied && o.Wave < other.Wave) {
			first[o.provides()] = o
		}
	}
	return first
}

// Provided reports whether the controller has made what a Subscription needs. A missing namespace is noticed as for any object.
func (o *Object) Provided(snapshot *olm.Snapshot) bool {
	switch {
	case !o.Handed:
		return false
	case o.GroupKind() == operatorGroupKind:
		return len(snapshot.Namespace(o.Namespace).Groups) > 0
	case o.GroupKind() == catalogSourceKind:
		return snapshot.CatalogSource(types.NamespacedName{Namespace: o.Namespace, Name: o.Name}) != nil
	}
	return true
}

// catalog returns the CatalogSource that a Subscription names.
func (o *Object) catalog() objectKey {
	return objectKey{catalogSourceKind, o.Spec("sourceNamespace"), o.Spec("source")}
}

// prerequisites returns, for each Subscription, the manifests that OLM needs before it can act on it.
func prerequisites(objects []*Object) map[*Object][]*Object {
	providers, needs := earliest(objects), map[*Object][]*Object{}
	for _, o := range objects {
		if !o.IsSubscription() {
			continue
		}
		for _, key := range []objectKey{
			{namespaceKind, "", o.Namespace},
			{operatorGroupKind, o.Namespace, ""},
			o.catalog(),
		} {
			if needed := providers[key]; needed != nil {
				needs[o] = append(needs[o], needed)
			}
		}
	}
	return needs
}

// earlySubscriptions finds the Subscriptions that need an object of a later wave, which waits for them.
func earlySubscriptions(objects []*Object) (clashes []clash) {
	needs := prerequisites(objects)
	for _, o := range objects {
		for _, needed := range needs[o] {
			if needed.Wave > o.Wave {
				clashes = append(clashes, clash{o, needed, fmt.Sprintf("%s is in wave %d but needs %s, which is in wave %d (%s); move that to wave %[2]d or earlier",
					o, o.Wave, needed, needed.Wave, needed.place())})
			}
		}
	}
	return clashes
}
