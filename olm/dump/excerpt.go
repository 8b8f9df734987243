package dump

import (
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// addExcerpts keeps what was read of ClusterCatalogs. Without that, a missing package, version and edge all look alike.
func (c *Collection) addExcerpts(wants olm.Wants) {
	excerpts := map[types.NamespacedName]listItem{}
	for request, answer := range wants.Catalogs {
		switch {
		case !request.FromCatalogd():
		case answer.Catalog == nil:
			c.Unread = append(c.Unread, fmt.Sprintf("the content of %s could not be read: %v", request.NamespacedName, answer.Err))
		default:
			object := &unstructured.Unstructured{}
			data, _ := json.Marshal(olm.NewExcerpt(request, answer.Catalog)) // it has only plain fields
			_ = json.Unmarshal(data, &object.Object)
			object.SetGroupVersionKind(olm.ExcerptKind)
			excerpts[request.NamespacedName], c.objects[olm.ExcerptKind] = newListItem(object), excerpts
		}
	}
}

var excerptView = olm.NewView(func(u *unstructured.Unstructured) *olm.Catalog {
	var excerpt olm.Excerpt
	if data, err := u.MarshalJSON(); err != nil || json.Unmarshal(data, &excerpt) != nil || slices.Contains(excerpt.Entries, nil) {
		return nil
	}
	return olm.NewCatalog(excerpt.Entries, nil)
})

func (s *source) excerpt(name string) olm.CatalogAnswer {
	found, _ := olm.Read(olm.NewReader(nil, s), olm.Query{GroupVersionKind: olm.ExcerptKind, Name: name}, excerptView)
	if len(found) == 0 || found[0] == nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: olm.ErrNotInDump}
	}
	return olm.CatalogAnswer{State: olm.Known, Catalog: found[0], From: "the dump"}
}
