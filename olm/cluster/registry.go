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
	connection, err := connect(r.address, catalogConnectTimeout)
	if err != nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
	}
	defer func() { _ = connection.Close() }()
	return r.readFrom(ctx, connection)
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

func (r *catalogReader) readFrom(ctx context.Context, connection *grpc.ClientConn) olm.CatalogAnswer {
	ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
	defer cancel()
	catalog, err := r.list(ctx, registry.NewRegistryClient(connection))
	if err != nil {
		// Only the code: gRPC's message differs from try to try, and each change would be a status write.
		return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("gRPC at " + r.address + ": " + status.Code(err).String())}
	}
	return olm.CatalogAnswer{State: olm.Known, Catalog: catalog, From: "its address " + r.address}
}

func (r *catalogReader) list(ctx context.Context, client registry.RegistryClient) (*olm.Catalog, error) {
	stream, err := client.ListBundles(ctx, &registry.ListBundlesRequest{})
	if err != nil {
		return nil, err
	}
	var entries []*olm.Entry
	defaults, several := map[string]string{}, map[string]bool{}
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
	}
	return olm.NewCatalog(entries, defaults), nil
}
