package resolver

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/lib/version"
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/controller/registry/resolver/projection"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog"
	"github.com/olmwave/olmwave/olm/catalog/fbc"
)

const (
	own    = "apps"
	global = "olm"
)

// source is a CatalogSource with its content.
type source struct {
	types.NamespacedName
	priority int
	// bundles and defaults are what its server answers.
	bundles  []*api.Bundle
	defaults map[string]string
	// served is olmwave's reading of those answers, and rendered its reading of the same catalog as a file.
	served, rendered *olm.Catalog
}

func newSource(t *testing.T, name types.NamespacedName, priority int, config declcfg.DeclarativeConfig) *source {
	t.Helper()
	var file bytes.Buffer
	require.NoError(t, declcfg.WriteJSON(config, &file))
	packages, err := declcfg.ConvertToModel(config)
	require.NoError(t, err, "%s", &file)
	s := &source{NamespacedName: name, priority: priority, defaults: map[string]string{}}
	var entries []*olm.Entry
	for _, pkg := range packages {
		s.defaults[pkg.Name] = pkg.DefaultChannel.Name
		for _, channel := range pkg.Channels {
			for _, b := range channel.Bundles {
				served, err := api.ConvertModelBundleToAPIBundle(*b)
				require.NoError(t, err)
				s.bundles, entries = append(s.bundles, served), append(entries, olm.NewEntry(served))
			}
		}
	}
	slices.SortFunc(s.bundles, func(a, b *api.Bundle) int {
		return slices.Compare([]string{a.GetCsvName(), a.GetChannelName()}, []string{b.GetCsvName(), b.GetChannelName()})
	})
	s.served = olm.NewCatalog(entries, s.defaults)
	s.rendered, err = fbc.Read("-", &file)
	require.NoError(t, err)
	return s
}

// question is a namespace, and all the catalogs in its cluster.
type question struct {
	sources       []*source
	subscriptions []*v1alpha1.Subscription
	installed     []*api.Bundle
	excludeGlobal bool
	// refusal is why OLM found no plan, once it has been asked.
	refusal error
}

func (q *question) subscribe(from *source, pkg, channel string, installed *api.Bundle) *v1alpha1.Subscription {
	sub := &v1alpha1.Subscription{
		ObjectMeta: metav1.ObjectMeta{Namespace: own, Name: pkg},
		Spec:       &v1alpha1.SubscriptionSpec{Package: pkg, Channel: channel, CatalogSource: from.Name, CatalogSourceNamespace: from.Namespace},
	}
	// OLM reports on its own namespace's catalogs and the global ones, whichever it resolves with.
	for _, s := range q.sources {
		if s.Namespace == own || s.Namespace == global {
			sub.Status.CatalogHealth = append(sub.Status.CatalogHealth, v1alpha1.SubscriptionCatalogHealth{CatalogSourceRef: &corev1.ObjectReference{Namespace: s.Namespace, Name: s.Name}})
		}
	}
	if installed != nil {
		sub.Status.InstalledCSV, q.installed = installed.GetCsvName(), append(q.installed, installed)
	}
	q.subscriptions = append(q.subscriptions, sub)
	return sub
}

func (q *question) subscribes(pkg string) bool {
	return slices.ContainsFunc(q.subscriptions, func(sub *v1alpha1.Subscription) bool { return sub.Spec.Package == pkg })
}

func (q *question) String() string {
	var text bytes.Buffer
	for _, sub := range q.subscriptions {
		fmt.Fprintf(&text, "Subscription %+v, installed %q\n", *sub.Spec, sub.Status.InstalledCSV)
	}
	for _, b := range q.installed {
		fmt.Fprintln(&text, "CSV", b.GetCsvName())
	}
	return text.String()
}

// answer is the bundles of a plan in the order of their names, each with its catalog, or else that there can be none.
type answer string

const (
	unsatisfiable answer = "unsatisfiable"
	// garbled is what OLM's solver now and then gives after a long search.
	garbled answer = "several releases of one package"
)

// line leaves out the channel of a package that has a Subscription, since that stays on its own.
func (q *question) line(pkg, csv, channel string, from types.NamespacedName) string {
	if q.subscribes(pkg) {
		return fmt.Sprint(csv, " from ", from)
	}
	return fmt.Sprint(csv, " from ", from, " in ", channel)
}

func answerOf(lines []string) answer {
	return answer(fmt.Sprintf("%q", slices.Sorted(slices.Values(lines))))
}

// ours asks olmwave's resolver, about the cluster as its watches would show it.
func (q *question) ours(t *testing.T, content func(*source) *olm.Catalog) answer {
	group := &operatorsv1.OperatorGroup{ObjectMeta: metav1.ObjectMeta{Namespace: own, Name: "all"}}
	metav1.SetMetaDataAnnotation(&group.ObjectMeta, "olm.operatorframework.io/exclude-global-namespace-resolution", fmt.Sprint(q.excludeGlobal))
	objects, catalogs := []olm.Object{olm.NewOperatorGroup(group)}, served{}
	for _, s := range q.sources {
		objects, catalogs[s.NamespacedName] = append(objects, olm.NewCatalogSource(s.object())), content(s)
	}
	for _, sub := range q.subscriptions {
		objects = append(objects, olm.NewSubscription(sub))
	}
	for _, b := range q.installed {
		properties, err := projection.PropertiesAnnotationFromPropertyList(b.GetProperties())
		require.NoError(t, err)
		objects = append(objects, olm.NewCSV(&v1alpha1.ClusterServiceVersion{
			ObjectMeta: metav1.ObjectMeta{Namespace: own, Name: b.GetCsvName(), Annotations: map[string]string{olm.PropertiesAnnotation: properties}},
			Spec:       v1alpha1.ClusterServiceVersionSpec{Version: version.OperatorVersion{Version: semver.MustParse(b.GetVersion())}},
		}))
	}
	reader := olm.NewReader(olm.NewSnapshot(objects), catalogs)
	plan, conflict := catalog.NewResolver(reader, reader.Namespace(own)).Plan()
	if conflict != nil {
		require.False(t, conflict.Unsure, "%s", conflict)
		return unsatisfiable
	}
	var lines []string
	for _, c := range plan {
		lines = append(lines, q.line(c.Package, c.CSV, c.Entry.Channel, c.Source))
	}
	return answerOf(lines)
}

func (s *source) object() *v1alpha1.CatalogSource {
	return &v1alpha1.CatalogSource{
		ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: s.Name},
		Spec:       v1alpha1.CatalogSourceSpec{Address: "nowhere", Priority: s.priority},
	}
}

// served is an olm.Source that has only catalogs.
type served map[types.NamespacedName]*olm.Catalog

func (served) Answer(olm.Request) olm.Answer { return olm.Answer{State: olm.KindAbsent} }

func (served) ServerVersion() string { return "v1.36.0" }

func (s served) Catalog(request olm.CatalogRequest) olm.CatalogAnswer {
	return olm.CatalogAnswer{State: olm.Known, Catalog: s[request.NamespacedName]}
}
