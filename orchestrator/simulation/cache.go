package simulation

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"

	registry "github.com/operator-framework/operator-registry/pkg/api"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// How long the daemon keeps what it read of a catalog, unless the CatalogSource changes.
const (
	catalogPoll  = 5 * time.Minute
	catalogRetry = 10 * time.Second
)

// cache is what the daemon's watches have delivered. It is the olm.Source of its decisions.
type cache struct {
	*run
	// behind holds, for each resource with changes that are still to be delivered, the state before the first of those.
	behind map[string]history.State
	// delivered holds, by resource, the revision that such a state has.
	delivered map[string]int64
	delayed   map[string]int
	latest    history.State

	// followed holds what the last decision asked for. Anything else is pending.
	followed  map[olm.Request]olm.Answer
	compacted map[*history.Change]olm.Object
	items     map[viewed]*olm.Item
	catalog   catalogRead
	// served holds what was read from catalogd.
	served map[olm.CatalogRequest]olm.CatalogAnswer
}

type viewed struct {
	olm.Viewer
	*history.Change
}

type catalogRead struct {
	olm.CatalogRequest
	olm.CatalogAnswer
	content *history.Catalog
	// next is when to read again, and is zero while that would make no difference.
	next time.Time
}

func newCache(r *run) *cache {
	return &cache{
		run: r, latest: r.server.State, behind: map[string]history.State{}, delivered: map[string]int64{}, delayed: map[string]int{},
		compacted: map[*history.Change]olm.Object{}, items: map[viewed]*olm.Item{}, served: map[olm.CatalogRequest]olm.CatalogAnswer{},
	}
}

func (c *cache) notice(change *history.Change) {
	if _, behind := c.behind[change.Resource]; !behind && change.Resource != "catalogs" {
		c.behind[change.Resource], c.delivered[change.Resource] = c.latest, change.Revision-1
	}
	c.latest = c.server.State
}

func (c *cache) delay(resources []string, reasons int) {
	for _, resource := range resources {
		c.delayed[resource] += reasons
	}
}

func (c *cache) hasNews() bool {
	for resource := range c.behind {
		if c.delayed[resource] == 0 {
			return true
		}
	}
	return false
}

// deliver lets the watches catch up. Now and then one is slower than the others.
func (c *cache) deliver() {
	slowest := olm.Kinds[c.dice.IntN(len(olm.Kinds))].Plural
	for resource := range c.behind {
		if c.delayed[resource] == 0 && resource != slowest {
			delete(c.behind, resource)
		}
	}
}

func (c *cache) shows(resource string, revision int64) bool {
	_, behind := c.behind[resource]
	return !behind || c.delivered[resource] >= revision
}

func (c *cache) state(resource string) history.State {
	if state, behind := c.behind[resource]; behind {
		return state
	}
	return c.latest
}

func selectFrom(state history.State, resource, namespace, name, selector string) history.State {
	found := state.Select(resource, namespace)
	if name == "" && selector == "" {
		return found
	}
	matches := parseSelector(selector)
	return slices.DeleteFunc(slices.Clone(found), func(c *history.Change) bool {
		return (name != "" && c.Name != name) || !matches.Matches(labels.Set(c.Object.GetLabels()))
	})
}

var selectors sync.Map

func parseSelector(text string) labels.Selector {
	selector, known := selectors.Load(text)
	if !known {
		selector, _ = selectors.LoadOrStore(text, must(labels.Parse(text)))
	}
	return selector.(labels.Selector)
}

func (c *cache) reader() *olm.Reader {
	var objects []olm.Object
	for _, kind := range olm.Kinds {
		for _, change := range selectFrom(c.state(kind.Plural), kind.Plural, "", "", kind.Selector) {
			if c.compacted[change] == nil {
				c.compacted[change] = kind.Compact(change.Object.(runtime.Object))
			}
			objects = append(objects, c.compacted[change])
		}
	}
	return olm.NewReader(olm.NewSnapshot(objects), c)
}

// follow starts and stops reads as a decision asked, and reports whether one has ended.
func (c *cache) follow(reader *olm.Reader) (news bool) {
	wants := reader.Wants()
	c.followed = wants.Objects
	for request := range wants.Catalogs {
		if request.FromCatalogd() {
			continue
		}
		if request != c.catalog.CatalogRequest {
			c.catalog = catalogRead{CatalogRequest: request}
			c.readCatalog()
		}
		if retry := c.server.Now.Add(catalogRetry); wants.Doubted[request] && c.catalog.next.After(retry) {
			c.catalog.next = retry
		}
	}
	return c.followCatalogd(wants) || reader.Pending()
}

// readCatalog keeps the last content if it fails, and reports whether the answer has changed.
func (c *cache) readCatalog() (changed bool) {
	read, content := &c.catalog, c.server.State.Catalog()
	read.next = time.Time{}
	if c.catalogDown > 0 {
		read.next = c.server.Now.Add(catalogRetry)
		if read.content == nil {
			read.CatalogAnswer = olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("gRPC at catalog:50051: Unavailable")}
		}
		return false
	}
	if c.staleReplicas > 0 {
		content, read.next = content.Stale, c.server.Now.Add(catalogPoll)
	}
	changed = read.content != content
	if changed {
		read.content, read.CatalogAnswer = content, olm.CatalogAnswer{State: olm.Known, Catalog: compactCatalog(content)}
		if c.Hosted {
			read.CatalogAnswer = olm.CatalogFromManifests(read.NamespacedName, packageManifests(content))
		}
	}
	return changed
}

// packageManifests returns what the package server would make of a catalog.
func packageManifests(content *history.Catalog) (manifests []*olm.PackageManifest) {
	type object = map[string]any
	seen := map[string]bool{}
	for _, first := range content.Entries {
		if seen[first.Package] {
			continue
		}
		seen[first.Package] = true
		var channels []object
		for _, name := range content.Channels(first.Package) {
			var entries []object
			for _, e := range content.Hops(first.Package, name, "") {
				entries = append(entries, object{"name": e.CSV(), "version": e.Version})
			}
			channels = append(channels, object{"name": name, "currentCSV": entries[0]["name"], "entries": entries})
		}
		m := &olm.PackageManifest{}
		must(m, json.Unmarshal(must(json.Marshal(object{"metadata": object{"name": first.Package}, "status": object{
			"catalogSource": olmmodel.CatalogName, "catalogSourceNamespace": olmmodel.CatalogNamespace, "defaultChannel": first.Channel, "channels": channels,
		}})), m))
		manifests = append(manifests, m)
	}
	return manifests
}

func compactCatalog(content *history.Catalog) *olm.Catalog {
	entries, defaults := make([]*olm.Entry, len(content.Entries)), map[string]string{}
	for i, e := range slices.Backward(content.Entries) {
		bundle := &registry.Bundle{
			CsvName: e.CSV(), PackageName: e.Package, ChannelName: e.Channel, Version: e.Version.String(), Replaces: e.Replaces, SkipRange: e.SkipRange.Text, BundlePath: e.Image(),
		}
		for _, p := range olmmodel.Properties(e)[1:] {
			bundle.Properties = append(bundle.Properties, &registry.Property{Type: p.Type, Value: string(must(json.Marshal(p.Value)))})
		}
		entries[i], defaults[e.Package] = olm.NewEntry(bundle), e.Channel
		if e.TooNew {
			entries[i].Demands = &olm.Demands{MinKubeVersion: "1.99.0"}
		}
	}
	return olm.NewCatalog(entries, defaults)
}

// Catalog implements olm.Source.
func (c *cache) Catalog(request olm.CatalogRequest) olm.CatalogAnswer {
	if request != c.catalog.CatalogRequest {
		return c.served[request]
	}
	return c.catalog.CatalogAnswer
}

// ServerVersion implements olm.Source.
func (*cache) ServerVersion() string { return "v1.36.0" }

// Answer implements olm.Source.
func (c *cache) Answer(request olm.Request) olm.Answer {
	if _, followed := c.followed[request]; !followed {
		return olm.Answer{}
	}
	answer := c.discover(request.GroupVersionKind)
	if answer.State != olm.Known || request.View == nil {
		return answer
	}
	if request.Group == exampleGroup && c.forbidden > 0 {
		answer.State, answer.Err = olm.Forbidden, errors.New("forbidden")
		return answer
	}
	if !answer.Namespaced {
		request.Namespace = ""
	}
	for _, change := range selectFrom(c.state(answer.Resource.Resource), answer.Resource.Resource, request.Namespace, request.Name, request.Selector) {
		key := viewed{request.View, change}
		if c.items[key] == nil {
			object := asUnstructured(change.Object)
			object.SetGroupVersionKind(request.GroupVersionKind)
			c.items[key] = request.View.Item(object)
		}
		answer.Items = append(answer.Items, c.items[key])
	}
	return answer
}

func asUnstructured(object metav1.Object) *unstructured.Unstructured {
	if u, ok := object.(*unstructured.Unstructured); ok {
		return u.DeepCopy()
	}
	return &unstructured.Unstructured{Object: must(runtime.DefaultUnstructuredConverter.ToUnstructured(object))}
}

// discover says whether a kind is served. Of ACM, a cluster has at most the policy controller.
func (c *cache) discover(kind schema.GroupVersionKind) olm.Answer {
	resource, _ := meta.UnsafeGuessKindToResource(kind)
	switch {
	case kind.Group == exampleGroup && c.latest.Object(history.Key{Resource: history.CRDs, Name: resource.GroupResource().String()}) == nil:
		return olm.Answer{State: olm.KindAbsent, GroupServed: true}
	case resource.Resource == history.Policies && c.hasACM():
		return olm.Answer{State: olm.Known, Resource: resource, Namespaced: true}
	case strings.HasSuffix(kind.Group, "open-cluster-management.io"):
		return olm.Answer{State: olm.KindAbsent}
	}
	namespaced := kind.Kind != "Namespace" && slices.Contains([]string{"", "apps", "batch", olm.Subscriptions.Group}, kind.Group)
	return olm.Answer{State: olm.Known, Resource: resource, Namespaced: namespaced}
}
