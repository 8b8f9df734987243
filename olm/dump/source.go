package dump

import (
	"cmp"
	"slices"
	"sort"
	"sync"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

// source answers queries from a dump's objects.
type source struct {
	// objects has an entry, perhaps an empty one, for every kind that the dump shows.
	objects       map[schema.GroupVersionKind][]*object
	serverVersion string

	mu      sync.Mutex
	answers map[olm.Request]olm.Answer
}

func newSource(files []*file) *source {
	s := &source{objects: map[schema.GroupVersionKind][]*object{}, answers: map[olm.Request]olm.Answer{}}
	for _, f := range files {
		s.serverVersion = cmp.Or(f.serverVersion, s.serverVersion)
		for _, l := range f.lists {
			s.add(l.itemKind())
		}
		for _, o := range f.objects {
			s.add(o.kind, o)
		}
		f.objects, f.lists = nil, nil
	}
	for kind, objects := range s.objects {
		s.objects[kind] = latest(objects)
	}
	return s
}

func (s *source) add(kind schema.GroupVersionKind, objects ...*object) {
	s.objects[kind] = append(s.objects[kind], objects...)
}

func (s *source) Offline() bool { return true }

func (s *source) ServerVersion() string { return s.serverVersion }

var packageManifests = olm.TypedView(func(in *olm.PackageManifest, _ error) *olm.PackageManifest { return in })

func (s *source) Catalog(request olm.CatalogRequest) olm.CatalogAnswer {
	if request.FromCatalogd() {
		return s.excerpt(request.Name)
	}
	manifests, _ := olm.Read(olm.NewReader(nil, s), olm.Query{GroupVersionKind: olm.PackageManifestKind}, packageManifests)
	if answer := olm.CatalogFromManifests(request.NamespacedName, manifests); answer.State == olm.Known {
		return answer
	}
	return olm.CatalogAnswer{State: olm.Unavailable, Err: olm.ErrNotInDump}
}

func (s *source) Answer(request olm.Request) olm.Answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	answer, asked := s.answers[request]
	if !asked {
		answer = s.answer(request)
		s.answers[request] = answer
	}
	return answer
}

func (s *source) answer(request olm.Request) olm.Answer {
	objects, shown := s.objects[request.GroupVersionKind]
	if !shown {
		return olm.Answer{State: olm.Unavailable, Err: olm.ErrNotInDump}
	}
	answer := olm.Answer{State: olm.Known, Namespaced: len(objects) == 0 || objects[len(objects)-1].namespace != ""}
	answer.Resource, _ = meta.UnsafeGuessKindToResource(request.GroupVersionKind)
	if request.View == nil {
		return answer
	}
	answer.Items, answer.Err = choose(request, objects, answer.Namespaced)
	if answer.Err != nil {
		answer.State = olm.Unavailable
	}
	return answer
}

func choose(request olm.Request, objects []*object, namespaced bool) (items []*olm.Item, err error) {
	selector, err := labels.Parse(request.Selector)
	if err != nil {
		return nil, err
	}
	if namespaced && request.Namespace != "" {
		objects = within(objects, request.Namespace, func(o *object) string { return o.namespace })
		// Other kinds are dumped for some namespaces only. For its own kinds, the snapshot's word stands.
		if len(objects) == 0 && !slices.ContainsFunc(olm.Kinds, func(k *olm.Kind) bool { return k.Group == olmGroup && k.GroupVersionKind == request.GroupVersionKind }) {
			return nil, olm.ErrNotInDump
		}
	}
	if request.Name != "" && (request.Namespace != "" || !namespaced) {
		objects = within(objects, request.Name, func(o *object) string { return o.name })
	}
	for _, o := range objects {
		if request.Name != "" && o.name != request.Name {
			continue
		}
		if !selector.Matches(o.labels) {
			continue
		}
		// Of a copied CSV only the head is kept, which answers no query but one for copies.
		if o.packed == nil && request.Selector != v1alpha1.CopiedLabelKey {
			continue
		}
		u, err := o.untyped()
		if err != nil {
			return nil, o.file.at(o.line, err.Error())
		}
		items = append(items, request.View.Item(u))
	}
	return items, nil
}

// within returns the run of sorted objects that have a key.
func within(objects []*object, want string, key func(*object) string) []*object {
	from := sort.Search(len(objects), func(i int) bool { return key(objects[i]) >= want })
	to := sort.Search(len(objects), func(i int) bool { return key(objects[i]) > want })
	return objects[from:to]
}
