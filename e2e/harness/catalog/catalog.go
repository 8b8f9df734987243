package catalog

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing/fstest"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/operator-framework/operator-registry/pkg/cache"
	"github.com/operator-framework/operator-registry/pkg/server"
	"google.golang.org/grpc"
	health "google.golang.org/grpc/health/grpc_health_v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
)

// DefaultName is the name of the CatalogSource in cluster.CatalogNamespace that tests use unless
// they need several.
const DefaultName = "operators"

const connectTimeout = 3 * time.Minute

// building serialises cache builds, which change the process's umask.
var building sync.Mutex

// Catalog is a gRPC catalog on loopback, and the CatalogSource that points to it.
type Catalog struct {
	Namespace, Name string
	// Padding is the number of further bundles that it lists, which cannot be installed.
	Padding int

	cluster *cluster.Cluster
	bundles Bundles
	store   cache.Cache
	address string
	server  *grpc.Server
	// rendered is the content as opm render prints it.
	rendered []byte
	hidden   atomic.Bool
}

// New returns an empty catalog. Its CatalogSource is created when something is first published.
func New(c *cluster.Cluster, namespace, name string) *Catalog {
	return &Catalog{Namespace: namespace, Name: name, cluster: c}
}

// Publish adds bundles, in place of any with the same CSV name, and waits until OLM has connected to
// the new content.
func (c *Catalog) Publish(ctx context.Context, bundles ...Bundles) error {
	c.bundles = c.bundles.with(bundles)
	content, err := c.bundles.render(c.bundleDir())
	if err != nil {
		return err
	}
	if c.cluster.Machine != nil {
		return c.serveFromPod(ctx, content, slices.Concat(bundles...))
	}
	setBehaviours(c.cluster.Node, bundles)
	return c.serve(ctx, content)
}

// setBehaviours tells the simulated node what becomes of the bundles' pods.
func setBehaviours(n *node.Node, bundles []Bundles) {
	for _, b := range slices.Concat(bundles...) {
		for image, behaviour := range b.behaviours {
			n.Set(image, behaviour)
		}
	}
}

// with adds bundles, in place of any with the same CSV name.
func (bs Bundles) with(added []Bundles) Bundles {
	for _, b := range slices.Concat(added...) {
		if i := slices.IndexFunc(bs, func(old *bundle) bool { return old.csv.Name == b.csv.Name }); i >= 0 {
			bs[i] = b
		} else {
			bs = append(bs, b)
		}
	}
	return bs
}

// CSVName returns the name of the CSV of a published version.
func (c *Catalog) CSVName(pkg, version string) string { return c.bundles.csvName(pkg, version) }

// ChannelOf returns the first channel that holds a published version, or the package's default
// channel if version is empty.
func (c *Catalog) ChannelOf(pkg, version string) string {
	for _, b := range c.bundles {
		if b.pkg == pkg && (version == "" || b.version() == version) {
			return b.channels[0]
		}
	}
	return DefaultChannel
}

// Rendered returns the catalog as opm render prints it.
func (c *Catalog) Rendered() string { return string(c.rendered) }

// Address returns where the catalog is served now.
func (c *Catalog) Address() string { return c.address }

// Stop makes the catalog unreachable.
func (c *Catalog) Stop() {
	if c.server != nil {
		c.server.Stop()
	}
}

// Start serves the catalog again after Stop, at the same address, and waits until OLM has connected.
func (c *Catalog) Start(ctx context.Context) error {
	listener, err := net.Listen("tcp", c.address)
	if err != nil {
		return err
	}
	grpcServer := grpc.NewServer(grpc.StreamInterceptor(c.refuseIfHidden), grpc.WaitForHandlers(true)) // it waits so that the store can be closed
	api.RegisterRegistryServer(grpcServer, server.NewRegistryServer(padded{c.store, c.Padding}))
	health.RegisterHealthServer(grpcServer, server.NewHealthServer())
	c.server = grpcServer
	go func() { _ = grpcServer.Serve(listener) }() // It returns when stopped.

	err = c.cluster.Apply(ctx,
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.Namespace}},
		&v1alpha1.CatalogSource{
			ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: c.Name},
			Spec:       v1alpha1.CatalogSourceSpec{SourceType: v1alpha1.SourceTypeGrpc, Address: c.address},
		})
	if err != nil {
		return err
	}
	if err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, connectTimeout, false, c.connected); err != nil {
		return fmt.Errorf("waiting for OLM to connect to catalog %s: %w", c.Name, err)
	}
	return nil
}

func (c *Catalog) connected(ctx context.Context) (bool, error) {
	source, err := c.cluster.OLM.OperatorsV1alpha1().CatalogSources(c.Namespace).Get(ctx, c.Name, metav1.GetOptions{})
	if err != nil {
		return false, err
	}
	state := source.Status.GRPCConnectionState
	return state != nil && state.Address == c.address && state.LastObservedState == "READY", nil
}

// serve moves the catalog to a new address. OLM reads a catalog again only when it connects, and this
// way it does so without ever finding the catalog unreachable.
func (c *Catalog) serve(ctx context.Context, content *content) error {
	store, err := c.index(ctx, content.config)
	if err != nil {
		return err
	}
	address, err := c.cluster.Processes.Address()
	if err != nil {
		return err
	}
	c.cluster.Node.AddBundles(content.directoryByImage)
	if c.server != nil {
		defer c.store.Close()
		defer c.server.Stop()
	}
	c.store, c.address = store, address.String()
	return c.Start(ctx)
}

func (c *Catalog) index(ctx context.Context, config declcfg.DeclarativeConfig) (cache.Cache, error) {
	var text bytes.Buffer
	if err := declcfg.WriteJSON(config, &text); err != nil {
		return nil, err
	}
	c.rendered = text.Bytes()
	dir, err := os.MkdirTemp(c.cluster.Processes.Dir, "catalog-")
	if err != nil {
		return nil, err
	}
	// This is opm's own format. The JSON one keeps a file open for each entry while it lists them.
	store, err := cache.New(dir, cache.WithFormat(cache.FormatPogrebV1))
	if err != nil {
		return nil, err
	}
	building.Lock()
	defer building.Unlock()
	if err := store.Build(ctx, fstest.MapFS{"catalog.json": {Data: text.Bytes()}}); err != nil {
		return nil, err
	}
	return store, store.Load(ctx)
}

func (c *Catalog) bundleDir() string { return filepath.Join(c.cluster.Processes.Dir, "bundles") }
