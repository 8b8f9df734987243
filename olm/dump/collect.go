package dump

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/yamldoc"
)

// workloadKinds are collected wherever OLM has operators or catalogs, whether or not a check asked for them.
var workloadKinds = []schema.GroupVersionKind{
	{Version: "v1", Kind: "Pod"}, {Version: "v1", Kind: "Service"}, {Version: "v1", Kind: "Event"}, {Group: "batch", Version: "v1", Kind: "Job"},
	{Group: "discovery.k8s.io", Version: "v1", Kind: "EndpointSlice"}, {Group: "networking.k8s.io", Version: "v1", Kind: "NetworkPolicy"},
}

// furtherKinds are collected as far as a check asked for them. A rollout can have any kind read, so none but these is written.
var furtherKinds = []string{
	"OperatorRollout", olm.CRDKind.Kind, "ValidatingWebhookConfiguration", "MutatingWebhookConfiguration", v1alpha1.ClusterServiceVersionKind,
}

// reportLabel marks the ConfigMaps with the daemon's reports, which are the only ones to be collected.
const reportLabel = "olmwave.io/status-of"

// Collection is what a diagnosis needs of a cluster, less what may be confidential.
type Collection struct {
	// Unread says what could not be read.
	Unread []string

	objects map[schema.GroupVersionKind]map[types.NamespacedName]listItem
}

// listItem is an object as an item of a YAML list, which takes a fraction of the object's memory.
type listItem struct {
	key, object types.NamespacedName
	text        []byte
	// about is set for an Event, and reportOf names the rollout whose report a ConfigMap holds.
	about    subject
	reportOf string
}

func newListItem(object *unstructured.Unstructured) listItem {
	item := listItem{
		object:   types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()},
		text:     bytes.Clone(yamldoc.Encode([]any{object.Object})),
		reportOf: object.GetLabels()[reportLabel],
	}
	// The package server lists a package under one name for each catalog that has it.
	item.key = types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName() + "/" + object.GetLabels()["catalog"]}
	item.about.kind, _, _ = unstructured.NestedString(object.Object, "involvedObject", "kind")
	item.about.name, _, _ = unstructured.NestedString(object.Object, "involvedObject", "name")
	return item
}

// Collect reads what there is to examine in one namespace, or in all, and whatever else the reader's checks have asked for.
func Collect(r *olm.Reader, scope Scope) Collection {
	namespace := scope.Namespace
	queries, namespaces := sets.New[olm.Query](), sets.New[string]()
	for request := range r.Wants().Objects {
		if request.View != nil && mayCollect(request.Query) {
			queries.Insert(request.Query)
		}
	}
	for _, kind := range olm.Kinds {
		query := olm.Query{GroupVersionKind: kind.GroupVersionKind, Namespace: namespace, Selector: kind.Selector}
		if kind == olm.CatalogSources {
			query.Namespace = ""
		}
		queries.Insert(query)
	}
	for _, ns := range r.Namespaces() {
		// Of other namespaces' workloads, only those that a check has asked for matter.
		if namespace != "" && ns.Name != namespace {
			continue
		}
		if len(ns.Subscriptions)+len(ns.CSVs)+len(ns.Catalogs) > 0 {
			namespaces.Insert(ns.Name)
		}
		for _, sub := range ns.Subscriptions {
			queries.Insert(olm.Query{GroupVersionKind: olm.PackageManifestKind, Namespace: sub.Catalog.Namespace, Name: sub.Package})
		}
	}
	extensions, _ := r.Extensions()
	for _, e := range extensions {
		if namespace == "" || e.InstallNamespace == namespace {
			namespaces.Insert(e.InstallNamespace)
			queries.Insert(olm.AllExtensions, olm.AllClusterCatalogs, e.DeploymentQuery())
			r.Offering(e)
		}
	}
	for namespace := range namespaces {
		for _, kind := range workloadKinds {
			queries.Insert(olm.Query{GroupVersionKind: kind, Namespace: namespace})
		}
	}
	c := Collection{objects: map[schema.GroupVersionKind]map[types.NamespacedName]listItem{}}
	for query := range queries {
		c.read(r, query)
	}
	if namespace != "" {
		c.narrow(r, scope)
	}
	c.addExcerpts(r.Wants())
	slices.Sort(c.Unread)
	return c
}

// mayCollect reports whether what a check has asked for may be written to a dump.
func mayCollect(query olm.Query) bool {
	if query.Kind == "ConfigMap" {
		return query.Selector == reportLabel
	}
	if slices.Contains(workloadKinds, query.GroupVersionKind) {
		return query.Namespace != ""
	}
	return slices.Contains(furtherKinds, query.Kind)
}

func (c *Collection) read(r *olm.Reader, query olm.Query) {
	found, answer := olm.Read(r, query, redacted)
	if answer.State != olm.Known && answer.State != olm.KindAbsent {
		c.Unread = append(c.Unread, answer.Why(query))
		return
	}
	ofKind := c.objects[query.GroupVersionKind]
	if ofKind == nil {
		ofKind = map[types.NamespacedName]listItem{}
		c.objects[query.GroupVersionKind] = ofKind
	}
	for _, item := range found {
		if item.text != nil {
			ofKind[item.key] = item
		}
	}
}

// Write writes a typed list for each kind, so that a kind without objects is known to have none.
func (c *Collection) Write(to io.Writer) error {
	out := bufio.NewWriter(to) // Flush has any error
	for _, kind := range slices.SortedFunc(maps.Keys(c.objects), func(a, b schema.GroupVersionKind) int { return cmp.Compare(a.String(), b.String()) }) {
		fmt.Fprintf(out, "---\napiVersion: %s\nitems:", kind.GroupVersion())
		if len(c.objects[kind]) == 0 {
			fmt.Fprint(out, " []")
		}
		fmt.Fprintln(out)
		for _, name := range slices.SortedFunc(maps.Keys(c.objects[kind]), func(a, b types.NamespacedName) int { return strings.Compare(a.String(), b.String()) }) {
			_, _ = out.Write(c.objects[kind][name].text)
		}
		fmt.Fprintf(out, "kind: %sList\n", kind.Kind)
	}
	return out.Flush()
}

// startOfCollection is how a written Collection begins.
var startOfCollection = regexp.MustCompile(`\A---\napiVersion: \S+\nitems:`)

// Replaceable reports whether a Collection can be written to a path without the loss of anything but an earlier one.
func Replaceable(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return true // the write will say what is wrong, if anything is
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return startOfCollection.MatchReader(bufio.NewReader(file))
}
