package manifests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// manySiblings is where one watch of a kind in a namespace gets cheaper than a watch of each object.
const manySiblings = 20

// liveObject is an object of the cluster. It is compared again only when it or its manifest changes.
type liveObject struct {
	*unstructured.Unstructured
	// An object may be applied by one file and checked by another.
	applied, checked olm.Memo[question, comparison]
}

type question struct {
	object *Object
	terms  Terms
}

type comparison struct{ drift, unmet string }

var liveView = olm.NewView(func(u *unstructured.Unstructured) *liveObject {
	u.SetManagedFields(slices.DeleteFunc(u.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return !isOwn(entry) }))
	return &liveObject{Unstructured: u}
})

func (l *liveObject) compare(o *Object, terms Terms) comparison {
	memo := &l.applied
	if o.Content == nil {
		memo = &l.checked
	}
	return memo.Get(question{o, terms}, func() comparison {
		c := comparison{unmet: o.unmet(terms, l.Unstructured)}
		if content := o.compared(terms, l.Unstructured); content != nil && l.GetDeletionTimestamp() == nil {
			c.drift = content.Drift(l.Unstructured)
		}
		return c
	})
}

// unmet says what besides drift keeps live from being compliant.
func (o *Object) unmet(terms Terms, live *unstructured.Unstructured) string {
	expectation := terms.expectation(o)
	switch {
	case o.SupersededBy != nil:
		return "" // the later wave waits for what it has changed
	case o.Policy != nil && expectation == nil && live.GetDeletionTimestamp() == nil:
		return "" // ACM does not ask whether an object is current
	}
	// An entry under operators overrides what policies say about versions.
	if terms.Listed && o.bounds != nil {
		return Unmet(without(expectation, "installedCSV"), live)
	}
	return cmp.Or(Unmet(expectation, live), o.bounds.unmet(child(live.Object, "status")))
}

// compared returns the content that live has to match, or nil.
func (o *Object) compared(terms Terms, live *unstructured.Unstructured) *Content {
	if o.Content == nil || o.Handed {
		return nil
	}
	content := terms.content(o, live)
	if o.taken == nil {
		return content
	}
	partial := *content
	partial.wanted, partial.partial = withoutFields(content.wanted.(map[string]any), o.taken), true
	return &partial
}

// State is how a manifest compares with the cluster.
type State struct {
	Verdict
	Manifest *Object
	// Outdated says that applying the manifest would change something.
	Outdated bool
	// Pending says that its policy waits for a dependency.
	Pending bool

	// awaitsController is set for a handed Subscription, until the controller has found it as its policy says.
	awaitsController bool

	terms  Terms
	source *v1alpha1.ManifestSource
	answer olm.Answer
	live   *liveObject
}

// Exists reports whether the manifest's object was found.
func (s *State) Exists() bool { return s.live != nil }

// Differs reports whether the object has yet to be as its manifest says, whoever is to write it.
func (s *State) Differs() bool { return s.Outdated || s.Pending || s.awaitsController || !s.Exists() }

// Namespace returns the namespace that the object is in, or that it is. For any other it returns nothing.
func (s *State) Namespace() string {
	if s.answer.Namespaced {
		return s.Manifest.Namespace
	}
	return namespaceOf(objectKey{GroupKind: s.Manifest.GroupKind(), name: s.Manifest.Name})
}

func namespaceOf(key objectKey) string {
	if protectedKinds[key.GroupKind] == "Namespace" {
		return key.name
	}
	return key.namespace
}

// Comparer compares manifests with what one Reader shows.
type Comparer struct {
	sources *Sources
	reader  *olm.Reader
	terms   func(namespace, pkg string) Terms
	reads   map[olm.Query]read
}

type read struct {
	objects []*liveObject
	answer  olm.Answer
}

// Comparer starts comparing. terms is asked about the package of each Subscription and Operator that is found.
func (s *Sources) Comparer(r *olm.Reader, terms func(namespace, pkg string) Terms) *Comparer {
	return &Comparer{sources: s, reader: r, terms: terms, reads: map[olm.Query]read{}}
}

func (c *Comparer) read(q olm.Query) read {
	name, siblings := q.Name, olm.Query{GroupVersionKind: q.GroupVersionKind, Namespace: q.Namespace}
	if c.sources.siblings[siblings] > manySiblings {
		q = siblings
	}
	found, done := c.reads[q]
	if !done {
		found.objects, found.answer = olm.Read(c.reader, q, liveView)
		c.reads[q] = found
	}
	if name != q.Name {
		i, exists := slices.BinarySearchFunc(found.answer.Items, name, func(item *olm.Item, name string) int { return strings.Compare(item.Name, name) })
		if !exists {
			return read{answer: found.answer}
		}
		found.objects = found.objects[i : i+1]
	}
	return found
}

// Compare says whether a manifest is compliant.
func (c *Comparer) Compare(o *Object) *State {
	s := &State{Manifest: o, source: c.sources.origins[o.File]}
	s.Object = (status.Object{Name: o.String(), Source: o.File.Name, Compliant: true})
	if o.SupersededBy != nil {
		s.Message = fmt.Sprintf("superseded by wave %d", *o.SupersededBy)
	}
	if o.void {
		return s
	}
	found := c.read(o.query())
	switch s.answer = found.answer; {
	case s.answer.State != olm.Known:
		s.Unread(NotCompliant, o.query(), s.answer)
		if s.answer.State == olm.Forbidden {
			s.Remedy = status.Grant(s.answer.Resource.GroupResource(), slices.Concat(status.ReadVerbs, o.writeVerbs()))
		}
	case len(found.objects) == 0 && o.Name == "":
		s.Fail(NotCompliant, "there is none", "see what should have made one")
	case len(found.objects) == 0:
		s.Fail(NotCompliant, "it does not exist", "see what should have made it")
		s.Outdated = o.Content != nil && !o.Handed
	default:
		c.compareEach(s, found.objects)
	}
	// No field of the object shows which version its wave asks for.
	if o.retargets && s.Exists() && !s.Outdated {
		s.Fail(NotCompliant, "this wave has yet to take its operator over", "see what its wave waits for")
		s.Outdated = true
	}
	return s
}

func (c *Comparer) compareEach(s *State, objects []*liveObject) {
	o := s.Manifest
	for _, s.live = range objects {
		s.terms = c.termsOf(o, s.live)
		result := s.live.compare(o, s.terms)
		why := cmp.Or(result.drift, result.unmet)
		switch {
		case why == "":
			continue
		case o.Name == "":
			why = fmt.Sprintf("%s: %s", s.live.GetName(), why)
		}
		s.Fail(NotCompliant, why, s.lookAtIt())
		s.Outdated = result.drift != ""
		return
	}
}

func (s *State) lookAtIt() string {
	return "look at the object: " + Inspect(s.Manifest.query(), s.answer)
}

func (c *Comparer) termsOf(o *Object, live *liveObject) Terms {
	switch o.GroupKind() {
	case subscriptionKind:
		pkg, _ := child(live.Object, "spec")["name"].(string)
		return c.terms(live.GetNamespace(), pkg)
	case olm.ExtensionKind.GroupKind():
		return Terms{Pinned: o.IsExtension()}
	case operatorKind:
		// OLM names it PACKAGE.NAMESPACE, and only a package may have dots.
		dot := strings.LastIndex(live.GetName(), ".")
		return c.terms(live.GetName()[dot+1:], live.GetName()[:max(dot, 0)])
	}
	return Terms{}
}
