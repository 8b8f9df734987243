package cluster

import (
	"cmp"
	"context"
	"errors"
	"hash/maphash"
	"io"
	"slices"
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
	receiveWindow = 256 << 10
)

// catalogReader reads one catalog, as often as it is asked to.
type catalogReader struct {
	address string
	// apiLists and apis keep one copy of each list of APIs, by its hash, and of each API's name. Those
	// are most of a catalog. Versions repeat them, and so does a read while the last one is still in use.
	apiLists map[uint64][]schema.GroupVersionKind
	apis     map[schema.GroupVersionKind]schema.GroupVersionKind
	seed     maphash.Seed
}

func newCatalogReader(address string) *catalogReader {
	return &catalogReader{
		address: address, seed: maphash.MakeSeed(),
		apiLists: map[uint64][]schema.GroupVersionKind{}, apis: map[schema.GroupVersionKind]schema.GroupVersionKind{},
	}
}

// read reads a catalog's whole upgrade graph, as OLM does: the API has no call for one package's edges.
// Each read has a connection of its own, so that it can reach another of the catalog's pods than the last did.
func (r *catalogReader) read(ctx context.Context) olm.CatalogAnswer {
	ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
	defer cancel()
	connection, err := grpc.NewClient(r.address,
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
	catalog, err := r.list(ctx, registry.NewRegistryClient(connection))
	if err != nil {
		// Only the code: gRPC's message differs from try to try, and each change would be a status write.
		return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("gRPC at " + r.address + ": " + status.Code(err).String())}
	}
	return olm.CatalogAnswer{State: olm.Known, Catalog: catalog}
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
		entry.Provides = r.share(entry.Provides)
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

// share returns the one copy of a list of APIs.
func (r *catalogReader) share(apis []schema.GroupVersionKind) []schema.GroupVersionKind {
	var hash maphash.Hash
	hash.SetSeed(r.seed)
	for _, api := range apis {
		maphash.WriteComparable(&hash, api)
	}
	if known := r.apiLists[hash.Sum64()]; slices.Equal(known, apis) {
		return known
	}
	shared := make([]schema.GroupVersionKind, len(apis))
	for i, api := range apis {
		shared[i] = cmp.Or(r.apis[api], api)
		r.apis[shared[i]] = shared[i]
	}
	r.apiLists[hash.Sum64()] = shared
	return shared
}
