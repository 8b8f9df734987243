package cluster

import (
	"context"
	"errors"
	"io"
	"time"

	registry "github.com/operator-framework/operator-registry/pkg/api"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

const (
	catalogConnectTimeout = 3 * time.Second
	catalogReadTimeout    = time.Minute
	// maxBundleSize allows for inline bundles, which carry all their manifests.
	maxBundleSize = 64 << 20
	// receiveWindow bounds what a catalog may send ahead of its being compacted. gRPC would let that grow to 16 MiB.
	receiveWindow = 1 << 20
)

// readCatalog reads a catalog's whole upgrade graph, as OLM does: the API has no call for one package's edges.
// Each read has a connection of its own, so that it can reach another of the catalog's pods than the last did.
func readCatalog(ctx context.Context, address string) olm.CatalogAnswer {
	ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
	defer cancel()
	connection, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(insecure.NewCredentials()), // catalogs serve no TLS
		grpc.WithConnectParams(grpc.ConnectParams{Backoff: backoff.DefaultConfig, MinConnectTimeout: catalogConnectTimeout}),
		grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(maxBundleSize)),
		grpc.WithStaticStreamWindowSize(receiveWindow), grpc.WithStaticConnWindowSize(receiveWindow),
		grpc.WithNoProxy(), grpc.WithDisableServiceConfig(),
	)
	if err != nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
	}
	defer func() { _ = connection.Close() }()
	catalog, err := listCatalog(ctx, registry.NewRegistryClient(connection))
	if err != nil {
		// Only the code: gRPC's message differs from try to try, and each change would be a status write.
		return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("gRPC at " + address + ": " + status.Code(err).String())}
	}
	return olm.CatalogAnswer{State: olm.Known, Catalog: catalog}
}

func listCatalog(ctx context.Context, client registry.RegistryClient) (*olm.Catalog, error) {
	stream, err := client.ListBundles(ctx, &registry.ListBundlesRequest{})
	if err != nil {
		return nil, err
	}
	var entries []*olm.Entry
	apis := apiNames{}
	defaults, several := map[string]string{}, map[string]bool{}
	for {
		bundle, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		entry := olm.NewEntry(bundle)
		entry.Provides = apis.share(entry.Provides)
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

// apiNames keeps one copy of each API's name. They are most of an entry, and a package's versions repeat them.
type apiNames map[schema.GroupVersionKind]schema.GroupVersionKind

func (names apiNames) share(apis []schema.GroupVersionKind) []schema.GroupVersionKind {
	shared := make([]schema.GroupVersionKind, len(apis))
	for i, api := range apis {
		if _, known := names[api]; !known {
			names[api] = api
		}
		shared[i] = names[api]
	}
	return shared
}
