package olm

import (
	"cmp"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Source answers for what a Snapshot does not hold. It never blocks: it
// says Pending, and its owner fetches what a Reader was found to want.
type Source interface {
	Answer(Request) Answer
	Catalog(CatalogRequest) CatalogAnswer
	// ServerVersion returns the API server's version, such as v1.30.4, or nothing if that is unknown.
	ServerVersion() string
}

// Wants is everything that a decision asked its Source for, with the answers it got.
type Wants struct {
	Objects  map[Request]Answer
	Catalogs map[CatalogRequest]CatalogAnswer
	// Doubted holds the catalogs whose content does not explain what OLM did. They are to be read again.
	Doubted map[CatalogRequest]bool
	Metrics map[MetricRequest]MetricAnswer
	Demands map[DemandsRequest]bool
}

// Reader is all that one decision sees of a cluster. The same question always gets the same answer.
type Reader struct {
	*Snapshot
	source Source
	// given is nil unless the user has supplied catalogs.
	given *givenCatalogs
	// expecting is set for a cluster as it is expected to be.
	expecting bool
	// platform says which of the given catalogs count.
	platform Minor
	// expected stands in for the ClusterExtension of its name, in a preview.
	expected *Extension
	wants    Wants
	parent   *Reader

	pending  bool
	requests map[Request]struct{}
}

// NewReader starts a decision's reads.
func NewReader(snapshot *Snapshot, source Source) *Reader {
	wants := Wants{
		Objects: map[Request]Answer{}, Catalogs: map[CatalogRequest]CatalogAnswer{}, Doubted: map[CatalogRequest]bool{},
		Metrics: map[MetricRequest]MetricAnswer{}, Demands: map[DemandsRequest]bool{},
	}
	return &Reader{Snapshot: snapshot, source: source, wants: wants}
}

// Fork returns a Reader with the same answers that keeps its own account of what it read.
func (r *Reader) Fork() *Reader {
	return &Reader{Snapshot: r.Snapshot, source: r.source, given: r.given, expecting: r.expecting, platform: r.platform, expected: r.expected, wants: r.wants, parent: r}
}

// Wants returns what the Reader and all its relatives asked for.
func (r *Reader) Wants() Wants { return r.wants }

// Pending reports whether a read by the Reader or one of its forks is still under way.
func (r *Reader) Pending() bool { return r.pending }

// ServerVersion returns the API server's version, or nothing if that is unknown. A later OpenShift has its own.
func (r *Reader) ServerVersion() string {
	return cmp.Or(r.platform.Kubernetes(), r.source.ServerVersion())
}

// Offline reports whether the Reader sees a dump, which no wait will make more complete.
func (r *Reader) Offline() bool {
	source, ok := r.source.(interface{ Offline() bool })
	return ok && source.Offline()
}

// Read returns the objects that q selects, as view makes them.
func Read[T any](r *Reader, q Query, view *View[T]) ([]T, Answer) {
	answer := r.ask(Request{Query: q, View: view})
	values := make([]T, len(answer.Items))
	for i, item := range answer.Items {
		values[i] = item.value.(T)
	}
	return values, answer
}

// Served says whether the cluster serves a kind. It needs no permission on the kind.
func (r *Reader) Served(kind schema.GroupVersionKind) Answer {
	return r.ask(Request{Query: Query{GroupVersionKind: kind}})
}

func (r *Reader) ask(request Request) Answer {
	answer, asked := r.wants.Objects[request]
	if !asked {
		answer = r.source.Answer(request)
		r.wants.Objects[request] = answer
	}
	if r.requests == nil {
		r.requests = map[Request]struct{}{}
	}
	r.requests[request] = struct{}{}
	r.note(answer.State)
	return answer
}

func (r *Reader) note(state State) {
	for ; state == Pending && r != nil; r = r.parent {
		r.pending = true
	}
}
