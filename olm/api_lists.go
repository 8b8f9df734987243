package olm

import (
	"cmp"
	"hash/maphash"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// APILists keeps one copy of each list of APIs, and of each API's name. Those are
// most of a compacted catalog, and its versions repeat them. The zero value is ready for use.
type APILists struct {
	byHash map[uint64][]schema.GroupVersionKind
	apis   map[schema.GroupVersionKind]schema.GroupVersionKind
	hash   maphash.Hash
}

// Share returns the one copy of a list.
func (l *APILists) Share(apis []schema.GroupVersionKind) []schema.GroupVersionKind {
	if l.byHash == nil {
		l.byHash, l.apis = map[uint64][]schema.GroupVersionKind{}, map[schema.GroupVersionKind]schema.GroupVersionKind{}
	}
	l.hash.Reset()
	for _, api := range apis {
		maphash.WriteComparable(&l.hash, api)
	}
	if known := l.byHash[l.hash.Sum64()]; slices.Equal(known, apis) {
		return known
	}
	shared := make([]schema.GroupVersionKind, len(apis))
	for i, api := range apis {
		shared[i] = cmp.Or(l.apis[api], api)
		l.apis[shared[i]] = shared[i]
	}
	l.byHash[l.hash.Sum64()] = shared
	return shared
}
