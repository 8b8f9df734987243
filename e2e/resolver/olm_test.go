package resolver

import (
	"context"
	"io"
	"slices"
	"testing"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	listers "github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/listers/operators/v1alpha1"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/controller/registry"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/controller/registry/resolver"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/controller/registry/resolver/cache"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/controller/registry/resolver/solver"
	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/operator-framework/operator-registry/pkg/client"
	"github.com/sirupsen/logrus"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	informed "k8s.io/client-go/tools/cache"
)

// olmResolver sets OLM's resolver up as its catalog operator does, and returns a way to ask it.
func (q *question) olmResolver(t *testing.T) func() answer {
	log := logrus.New()
	log.SetOutput(io.Discard)
	sources := informed.NewIndexer(informed.MetaNamespaceKeyFunc, informed.Indexers{informed.NamespaceIndex: informed.MetaNamespaceIndexFunc})
	for _, s := range q.sources {
		require.NoError(t, sources.Add(s.object()))
	}
	provider := withInstalled{resolver.SourceProviderFromRegistryClientProvider(q, listers.NewCatalogSourceLister(sources), log), q}
	theirs := resolver.NewDefaultResolver(cache.New(provider, cache.WithSourcePriorityProvider(q)), log)
	namespaces := []string{own, global}
	if q.excludeGlobal {
		namespaces = namespaces[:1]
	}
	return func() answer {
		entries, err := theirs.Resolve(namespaces, q.subscriptions)
		if err != nil {
			require.ErrorAs(t, err, new(solver.NotSatisfiable), "%s", q)
			q.refusal = err
			return unsatisfiable
		}
		var lines, packages []string
		for _, e := range entries {
			if slices.Contains(packages, e.Package()) {
				return garbled
			}
			packages = append(packages, e.Package())
			// A skipRange may include its own bundle, for which OLM then makes no step.
			if !slices.ContainsFunc(q.installed, func(b *api.Bundle) bool { return b.GetCsvName() == e.Name }) {
				from := types.NamespacedName{Namespace: e.SourceInfo.Catalog.Namespace, Name: e.SourceInfo.Catalog.Name}
				lines = append(lines, q.line(e.Package(), e.Name, e.Channel(), from))
			}
		}
		return answerOf(lines)
	}
}

// Priority implements cache.SourcePriorityProvider.
func (q *question) Priority(key cache.SourceKey) int {
	for _, s := range q.sources {
		if s.Namespace == key.Namespace && s.Name == key.Name {
			return s.priority
		}
	}
	return 0
}

// ClientsForNamespaces implements resolver.RegistryClientProvider.
func (q *question) ClientsForNamespaces(...string) map[registry.CatalogKey]client.Interface {
	clients := map[registry.CatalogKey]client.Interface{}
	for _, s := range q.sources {
		clients[registry.CatalogKey{Namespace: s.Namespace, Name: s.Name}] = &registryClient{source: s}
	}
	return clients
}

// registryClient has the two calls that OLM's resolver makes.
type registryClient struct {
	client.Interface
	source *source
	unsent []*api.Bundle
}

func (c *registryClient) GetPackage(_ context.Context, name string) (*api.Package, error) {
	return &api.Package{Name: name, DefaultChannelName: c.source.defaults[name]}, nil
}

func (c *registryClient) ListBundles(context.Context) (*client.BundleIterator, error) {
	c.unsent = c.source.bundles
	return client.NewBundleIterator(c), nil
}

func (c *registryClient) Recv() (*api.Bundle, error) {
	if len(c.unsent) == 0 {
		return nil, io.EOF
	}
	next := c.unsent[0]
	c.unsent = c.unsent[1:]
	return next, nil
}

// withInstalled adds the namespace's CSVs to its catalogs. OLM's own source of those is private to its package.
type withInstalled struct {
	catalogs cache.SourceProvider
	*question
}

func (p withInstalled) Sources(namespaces ...string) map[cache.SourceKey]cache.Source {
	key, installed := cache.NewVirtualSourceKey(own), &cache.Snapshot{}
	for _, b := range p.installed {
		info := &cache.OperatorSourceInfo{Catalog: key, Package: b.GetPackageName()}
		if i := slices.IndexFunc(p.subscriptions, func(sub *v1alpha1.Subscription) bool { return sub.Status.InstalledCSV == b.GetCsvName() }); i >= 0 {
			info.Subscription = p.subscriptions[i]
		}
		installed.Entries = append(installed.Entries, &cache.Entry{
			Name: b.GetCsvName(), Version: new(semver.MustParse(b.GetVersion())), Properties: b.GetProperties(), SourceInfo: info,
		})
	}
	sources := p.catalogs.Sources(namespaces...)
	sources[key] = installed
	return sources
}
