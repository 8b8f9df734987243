package olm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Query selects live objects beyond those of a Snapshot. Empty fields select everything.
// The namespace is passed over for a kind that has none.
type Query struct {
	schema.GroupVersionKind
	Namespace string
	Name      string
	// Selector is a label selector.
	Selector string
}

func (q Query) String() string {
	text := q.Kind
	if place := strings.Trim(q.Namespace+"/"+q.Name, "/"); place != "" {
		text += " " + place
	}
	if q.Selector != "" {
		text += " with " + q.Selector
	}
	return text
}

// Request is a Query with the form in which its objects are wanted.
type Request struct {
	Query
	// View is nil when the only question is whether the kind is served.
	View Viewer
}

// State says what came of a read.
type State int

// The outcomes of a read. Only Known and KindAbsent say what exists.
const (
	// Pending means that the read is under way, and the question will be asked again when it ends.
	Pending State = iota
	Known
	// KindAbsent means that no version of the kind is served, so it has no objects.
	KindAbsent
	// VersionNotServed means that the kind is served, but only in other versions.
	VersionNotServed
	Forbidden
	// Unavailable covers every other failure, and what a dump does not hold.
	Unavailable
)

// Answer is the outcome of a Request.
type Answer struct {
	State State
	// Resource and Namespaced are set whenever the kind is served.
	Resource   schema.GroupVersionResource
	Namespaced bool
	// GroupServed is set with KindAbsent if the kind's API group has other kinds.
	GroupServed bool
	// Items are ordered by namespace and name.
	Items []*Item
	// Err is the cause of Forbidden and Unavailable.
	Err error
}

// Why says for people why the objects that q asks for are not known.
func (a Answer) Why(q Query) string {
	switch a.State {
	case Pending:
		return q.String() + " is being read"
	case KindAbsent:
		return fmt.Sprintf("the cluster has no kind %s in %s", q.Kind, q.GroupVersion())
	case VersionNotServed:
		return fmt.Sprintf("the cluster serves %s, but not in %s", q.Kind, q.GroupVersion())
	case Forbidden:
		return "olmwave may not read " + q.String()
	default:
		return fmt.Sprintf("%s could not be read: %v", q, a.Err)
	}
}

// Item is one object as a View made it.
type Item struct {
	metav1.ObjectMeta
	value any
}

// SortItems puts items in the order that an Answer promises.
func SortItems(items []*Item) {
	slices.SortFunc(items, func(a, b *Item) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
}

// Viewer is a View of any type.
type Viewer interface {
	// Item converts an object, which it may keep or change.
	Item(*unstructured.Unstructured) *Item
}

// View turns objects into T, once for each change and outside the decision loop,
// so it is the place for costly parsing. Only the T is kept in memory.
type View[T any] struct {
	convert func(*unstructured.Unstructured) T
}

// NewView makes a View. Requests are told apart by their View's address, so keep it in a package variable.
func NewView[T any](convert func(*unstructured.Unstructured) T) *View[T] { return &View[T]{convert} }

// TypedView makes a View from a function of an API type. The function also gets the error if an object does not fit that type.
func TypedView[In, T any](convert func(*In, error) T) *View[T] {
	return NewView(func(u *unstructured.Unstructured) T {
		in := new(In)
		return convert(in, runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, in))
	})
}

// Item implements Viewer.
func (v *View[T]) Item(u *unstructured.Unstructured) *Item {
	meta := identity(u)
	return &Item{ObjectMeta: meta, value: v.convert(u)}
}

// Views for any kind.
var (
	// Whole keeps an object as it is, less its managed fields.
	Whole = NewView(func(u *unstructured.Unstructured) *unstructured.Unstructured {
		u.SetManagedFields(nil)
		return u
	})
	// Identity keeps only what names an object.
	Identity = NewView(func(u *unstructured.Unstructured) *metav1.ObjectMeta { return new(identity(u)) })
)

// Memo remembers the last result of a pure function. Kept in a View's value, it
// spares work that also depends on something other than the object.
type Memo[K comparable, V any] struct {
	mu    sync.Mutex
	set   bool
	key   K
	value V
}

// Get returns the value for key, and calls compute only if the last key was another.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.set || m.key != key {
		m.set, m.key, m.value = true, key, compute()
	}
	return m.value
}

// ErrNotInDump is the cause of every Unavailable answer from files: what they lack may well exist.
var ErrNotInDump = errors.New("the dump does not hold it")
