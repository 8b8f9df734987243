package olm

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// AllClusterCatalogs selects every ClusterCatalog.
var AllClusterCatalogs = Query{GroupVersionKind: ClusterCatalogKind}

// ClusterCatalog is a compacted ClusterCatalog.
type ClusterCatalog struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Priority         int32       `json:"priority"`
		AvailabilityMode string      `json:"availabilityMode"`
		Source           imageSource `json:"source"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
		URLs       struct {
			Base string `json:"base"`
		} `json:"urls"`
		ResolvedSource imageSource `json:"resolvedSource"`
	} `json:"status"`
}

type imageSource struct {
	Image struct {
		Ref string `json:"ref"`
	} `json:"image"`
}

var clusterCatalogView = TypedView(func(in *ClusterCatalog, _ error) *ClusterCatalog {
	kept := in.Labels
	in.ObjectMeta = identity(in)
	in.Labels = kept
	return in
})

// ClusterCatalogs reads every ClusterCatalog, by name.
func (r *Reader) ClusterCatalogs() ([]*ClusterCatalog, Answer) {
	return Read(r, AllClusterCatalogs, clusterCatalogView)
}

// Serving reports whether catalogd has the catalog's content.
func (c *ClusterCatalog) Serving() bool {
	return condition(c.Status.Conditions, "Serving").Status == metav1.ConditionTrue
}

// Failure returns why catalogd cannot fetch the catalog's image, in its own words, or nothing.
func (c *ClusterCatalog) Failure() string {
	if progressing := condition(c.Status.Conditions, "Progressing"); progressing.Reason != "Succeeded" {
		return progressing.Message
	}
	return ""
}

// ClusterCatalogName is how people, and --catalog, tell a ClusterCatalog from a CatalogSource.
func ClusterCatalogName(name string) types.NamespacedName {
	return types.NamespacedName{Namespace: "clustercatalog", Name: name}
}

// Offering is what the ClusterCatalogs that an extension selects have of its package.
type Offering struct {
	// State is Known only if all of them were read, since OLM v1 too resolves nothing without that.
	State State
	Err   error
	// Unserved is a catalog that catalogd has no content of.
	Unserved *ClusterCatalog
	// Catalogs are those that are known to have the package, and Channels its channels in them.
	Catalogs, Channels []string
	// Channel joins the channels that the extension may use, newest version first and then by the catalogs' priority.
	// OLM v1 needs no single head, and can install what is skipped.
	Channel *Channel
	// Suppliers are the content of Catalogs, highest priority first.
	Suppliers []Supplier
}

// Supplier is a ClusterCatalog that has an extension's package.
type Supplier struct {
	*Catalog
	Name string
	// Image is empty for a file that stands for any catalog.
	Image    string
	Priority int32
	// Entries are those in the channels that the extension may use, newest first.
	Entries []*Entry
}

// SupplierOf returns the catalog that a release was taken from, or else the one of the highest priority that has it,
// with its entry there. That is nil if none has.
func (o Offering) SupplierOf(release *Release) (Supplier, *Entry) {
	if release == nil {
		return Supplier{}, nil
	}
	for _, s := range o.Suppliers {
		if e := find(s.Entries, func(e *Entry) bool { return &e.Release == release }); e != nil {
			return s, e
		}
	}
	for _, s := range o.Suppliers {
		if e := s.Entry(release.Package, release.CSV); e != nil {
			return s, e
		}
	}
	return Supplier{}, nil
}

// Offering reads what an extension can be moved to.
func (r *Reader) Offering(e *Extension) Offering {
	o := Offering{State: Known, Channel: &Channel{}}
	if given := r.givenFor(types.NamespacedName{}, e.Package); given != nil {
		o.add(e, Supplier{Catalog: given.Catalog, Name: given.From})
		return o
	}
	catalogs, answer := r.ClusterCatalogs()
	if answer.State != Known {
		o.State, o.Err = answer.State, errors.New(answer.Why(AllClusterCatalogs))
		return o
	}
	selector, err := metav1.LabelSelectorAsSelector(cmp.Or(e.Selector, &metav1.LabelSelector{}))
	if err != nil {
		return Offering{State: Unavailable, Err: fmt.Errorf("its selector is invalid: %w", err), Channel: o.Channel}
	}
	slices.SortStableFunc(catalogs, func(a, b *ClusterCatalog) int { return cmp.Compare(b.Spec.Priority, a.Spec.Priority) })
	packages := r.extensionPackages(e)
	for _, c := range catalogs {
		if c.Spec.AvailabilityMode != "Unavailable" && selector.Matches(labels.Set(c.Labels)) {
			o.read(r, e, c, packages)
		}
	}
	return o
}

// extensionPackages returns the packages of all extensions, so that one read of a catalog serves them all.
func (r *Reader) extensionPackages(e *Extension) string {
	all, _ := r.Fork().Extensions()
	packages := []string{e.Package}
	for _, other := range all {
		packages = append(packages, other.Package)
	}
	slices.Sort(packages)
	return strings.Join(slices.Compact(packages), " ")
}

func (o *Offering) read(r *Reader, e *Extension, c *ClusterCatalog, packages string) {
	if !c.Serving() {
		o.State, o.Unserved, o.Err = Unavailable, c, fmt.Errorf("ClusterCatalog %s is not served", c.Name)
		return
	}
	answer := r.ClusterCatalog(CatalogRequest{
		NamespacedName: ClusterCatalogName(c.Name), Address: c.Status.URLs.Base, Revision: c.Status.ResolvedSource.Image.Ref, Packages: packages,
	})
	switch {
	case answer.State == Known:
		o.add(e, Supplier{Catalog: answer.Catalog, Name: c.Name, Image: c.Spec.Source.Image.Ref, Priority: c.Spec.Priority})
	case o.State != Known:
	case answer.State == Pending:
		o.State, o.Err = Pending, fmt.Errorf("ClusterCatalog %s is being read", c.Name)
	default:
		o.State, o.Err = answer.State, fmt.Errorf("ClusterCatalog %s cannot be read: %w", c.Name, answer.Err)
	}
}

// ClusterCatalog returns the content of one ClusterCatalog.
func (r *Reader) ClusterCatalog(request CatalogRequest) CatalogAnswer {
	if given := r.givenFor(request.NamespacedName, ""); given != nil {
		answer := CatalogAnswer{State: Known, Catalog: given.Catalog, From: given.From}
		r.wants.Catalogs[CatalogRequest{NamespacedName: request.NamespacedName, Address: given.From, Packages: request.Packages}] = answer
		return answer
	}
	return r.askCatalog(request)
}

func (o *Offering) add(e *Extension, supplier Supplier) {
	channels := supplier.Channels(e.Package)
	if len(channels) == 0 {
		return
	}
	for _, channel := range channels {
		if len(e.Channels) == 0 || slices.Contains(e.Channels, channel) {
			supplier.Entries = append(supplier.Entries, supplier.Channel(e.Package, channel).listed...)
		}
	}
	newestFirst := func(a, b *Entry) int { return b.Version.Compare(a.Version) }
	slices.SortStableFunc(supplier.Entries, newestFirst)
	o.Suppliers, o.Catalogs = append(o.Suppliers, supplier), append(o.Catalogs, supplier.Name)
	o.Channels = slices.Compact(slices.Sorted(slices.Values(append(o.Channels, channels...))))
	o.Channel.Entries = append(o.Channel.Entries, supplier.Entries...)
	slices.SortStableFunc(o.Channel.Entries, newestFirst)
}
