package manifests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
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
	u.SetManagedFields(slices.DeleteFunc(u.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return !isOwnApply(entry) }))
	return &liveObject{Unstructured: u}
})

func (l *liveObject) compare(o *Object, terms Terms) comparison {
	memo := &l.applied
	if o.Content == nil {
		memo = &l.checked
	}
	return memo.Get(question{o, terms}, func() comparison {
		c := comparison{unmet: Unmet(terms.expectation(o), l.Unstructured)}
		if o.Content != nil && l.GetDeletionTimestamp() == nil {
			c.drift = terms.content(o).Drift(l.Unstructured)
		}
		return c
	})
}

// State is how a manifest compares with the cluster.
type State struct {
	Verdict
	Manifest *Object
	// Outdated says that applying the manifest would change something.
	Outdated bool

	terms  Terms
	force  bool
	answer olm.Answer
	live   *liveObject
}

// Exists reports whether the manifest's object was found.
func (s *State) Exists() bool { return s.live != nil }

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

// Comparer starts comparing. terms is asked about the package of each Subscription that is found.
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
	query := olm.Query{GroupVersionKind: o.GroupVersionKind, Namespace: o.Namespace, Name: o.Name}
	found := c.read(query)
	s := &State{Manifest: o, answer: found.answer, force: c.sources.forced[o.File]}
	s.Object = status.Object{Name: o.String(), Source: o.File.Name, Compliant: true}
	switch {
	case found.answer.State != olm.Known:
		if s.Unread(NotCompliant, query, found.answer); found.answer.State == olm.Forbidden && o.Content != nil {
			s.Remedy = status.Grant(found.answer.Resource.GroupResource(), slices.Concat(status.ReadVerbs, []string{string(olm.Create), string(olm.Patch)}))
		}
	case len(found.objects) == 0 && o.Name == "":
		s.Fail(NotCompliant, "there is none", "see what should have made one")
	case len(found.objects) == 0:
		s.Fail(NotCompliant, "it does not exist", "see what should have made it")
		s.Outdated = o.Content != nil
	}
	for _, s.live = range found.objects {
		if o.GroupKind() == subscriptionKind {
			pkg, _ := child(s.live.Object, "spec")["name"].(string)
			s.terms = c.terms(s.live.GetNamespace(), pkg)
		}
		result := s.live.compare(o, s.terms)
		if why := cmp.Or(result.drift, result.unmet); why != "" {
			if o.Name == "" {
				why = fmt.Sprintf("%s: %s", s.live.GetName(), why)
			}
			s.Fail(NotCompliant, why, "look at the object: "+Inspect(query, found.answer))
			s.Outdated = result.drift != ""
			break
		}
	}
	return s
}
