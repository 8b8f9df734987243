package cluster

import (
	"context"
	"errors"
	"io"
	"time"

	registry "github.com/operator-framework/operator-registry/pkg/api"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/connectivity"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"github.com/olmwave/olmwave/olm"
)

const (
	catalogConnectTimeout = 3 * time.Second
	catalogReadTimeout    = time.Minute
	// maxBundleSize allows for inline bundles, which carry all their manifests.
	maxBundleSize = 64 << 20
	// receiveWindow bounds what a catalog may send ahead of its being compacted. gRPC would let that grow to 16 MiB.
	receiveWindow = 256 << 10
)

// catalogReader reads one catalog, as often as it is asked to.
type catalogReader struct {
	address string
	// apis also serves a read while the last one is still in use.
	apis olm.APILists
}

func newCatalogReader(address string) *catalogReader { return &catalogReader{address: address} }

// ReadCatalog reads the catalog at a gRPC address.
func ReadCatalog(ctx context.Context, address string) olm.CatalogAnswer {
	return newCatalogReader(address).read(ctx)
}

// read reads a catalog's whole upgrade graph, as OLM does: the API has no call for one package's edges.
// Each read has a connection of its own, so that it can reach another of the catalog's pods than the last did.
func (r *catalogReader) read(ctx context.Context) olm.CatalogAnswer {
	return r.readThrough(ctx, direct(r.address))
}

func (r *catalogReader) readThrough(ctx context.Context, dial dialer) (answer olm.CatalogAnswer) {
	if err := dial(ctx, func(connection *grpc.ClientConn) { answer = r.readFrom(ctx, connection, dial) }); err != nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
	}
	return answer
}

func connect(target string, timeout time.Duration, options ...grpc.DialOption) (*grpc.ClientConn, error) {
	return grpc.NewClient(target, append(options,
		grpc.WithTransportCredentials(insecure.NewCredentials()), // catalogs serve no TLS
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: backoff.DefaultConfig, MinConnectTimeout: timeout}),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxBundleSize)),
		grpc.WithStaticStreamWindowSize(receiveWindow), grpc.WithStaticConnWindowSize(receiveWindow),
		grpc.WithNoProxy(), grpc.WithDisableServiceConfig(), grpc.WithUserAgent("olmwave"),
	)...)
}

// becomesReady connects, and reports whether the first try succeeds in time. That includes looking the name up.
func becomesReady(ctx context.Context, connection *grpc.ClientConn, patience time.Duration) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for connection.Connect(); ; {
		state := connection.GetState()
		if state == connectivity.Ready || state == connectivity.TransientFailure || !connection.WaitForStateChange(ctx, state) {
			return state == connectivity.Ready
		}
	}
}

func (r *catalogReader) readFrom(ctx context.Context, connection *grpc.ClientConn, again dialer) olm.CatalogAnswer {
	ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
	defer cancel()
	catalog, err := r.list(ctx, registry.NewRegistryClient(connection))
	if err != nil {
		// Only the code: gRPC's message differs from try to try, and each change would be a status write.
		return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("gRPC at " + r.address + ": " + status.Code(err).String())}
	}
	catalog.Fetch = again.fetch
	return olm.CatalogAnswer{State: olm.Known, Catalog: catalog, From: "its address " + r.address}
}

func (r *catalogReader) list(ctx context.Context, client registry.RegistryClient) (*olm.Catalog, error) {
	stream, err := client.ListBundles(ctx, &registry.ListBundlesRequest{})
	if err != nil {
		return nil, err
	}
	var entries []*olm.Entry
	defaults, several := map[string]string{}, map[string]bool{}
	deprecations := map[olm.Deprecated]string{}
	deprecate := func(what olm.Deprecated, deprecation *registry.Deprecation) {
		if message := deprecation.GetMessage(); message != "" {
			deprecations[what] = message
		}
	}
	for {
		bundle, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		entry := olm.NewEntry(bundle)
		entry.Provides = r.apis.Share(entry.Provides)
		entries = append(entries, entry)
		deprecate(olm.Deprecated{Package: entry.Package, CSV: entry.CSV}, bundle.GetDeprecation())
		if channel, seen := defaults[entry.Package]; seen && channel != entry.Channel {
			several[entry.Package] = true
		}
		defaults[entry.Package] = entry.Channel
	}
	for name := range several {
		pkg, err := client.GetPackage(ctx, &registry.GetPackageRequest{Name: name})
		if err != nil {
			return nil, err
		}
		defaults[name] = pkg.GetDefaultChannelName()
		// A package with one channel is not asked about. Its Subscription's conditions say the same.
		deprecate(olm.Deprecated{Package: name}, pkg.GetDeprecation())
		for _, channel := range pkg.GetChannels() {
			deprecate(olm.Deprecated{Package: name, Channel: channel.GetName()}, channel.GetDeprecation())
		}
	}
	catalog := olm.NewCatalog(entries, defaults)
	catalog.Deprecations = deprecations
	return catalog, nil
}
