package olm

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// ExcerptKind exists only in the dumps that olmwave collects.
var ExcerptKind = schema.GroupVersionKind{Group: "olmwave.io", Version: "v1alpha1", Kind: "ClusterCatalogExcerpt"}

// Excerpt is what a ClusterCatalog has of some packages. No object in a cluster holds that.
type Excerpt struct {
	metav1.ObjectMeta `json:"metadata"`
	Entries           []*Entry `json:"entries"`
}

// NewExcerpt copies the packages that were asked for.
func NewExcerpt(request CatalogRequest, catalog *Catalog) *Excerpt {
	excerpt := &Excerpt{ObjectMeta: metav1.ObjectMeta{Name: request.Name}}
	for pkg := range strings.FieldsSeq(request.Packages) {
		for _, channel := range catalog.Channels(pkg) {
			excerpt.Entries = append(excerpt.Entries, catalog.Channel(pkg, channel).listed...)
		}
	}
	return excerpt
}
