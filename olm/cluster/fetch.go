package cluster

import (
	"context"
	"fmt"
	"sync"

	registry "github.com/operator-framework/operator-registry/pkg/api"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	"github.com/olmwave/olmwave/olm"
)

// concurrentFetches hides the round trips of a port-forward, with few bundles in memory at once.
const concurrentFetches = 4

// dialer lends a connection to a catalog.
type dialer func(ctx context.Context, use func(*grpc.ClientConn)) error

func direct(address string) dialer {
	return func(_ context.Context, use func(*grpc.ClientConn)) error {
		connection, err := connect(address, catalogConnectTimeout)
		if err != nil {
			return err
		}
		use(connection)
		return connection.Close()
	}
}

// fetch is an olm.Fetcher. A list leaves out the manifests of any bundle that has an image, so each is asked for by name.
func (dial dialer) fetch(ctx context.Context, entries []*olm.Entry, visit func(*olm.Entry, olm.Published)) error {
	var fetches errgroup.Group
	var visiting sync.Mutex
	fetches.SetLimit(concurrentFetches)
	err := dial(ctx, func(connection *grpc.ClientConn) {
		for _, e := range entries {
			fetches.Go(func() error {
				ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
				defer cancel()
				bundle, err := registry.NewRegistryClient(connection).GetBundle(ctx, &registry.GetBundleRequest{PkgName: e.Package, ChannelName: e.Channel, CsvName: e.CSV})
				if err != nil {
					return fmt.Errorf("the catalog does not give the bundle %s: %s", e.CSV, status.Convert(err).Message())
				}
				visiting.Lock()
				defer visiting.Unlock()
				visit(e, olm.Published{Manifests: bundle.GetObject()})
				return nil
			})
		}
		_ = fetches.Wait() // it is returned below
	})
	if err != nil {
		return err
	}
	return fetches.Wait()
}
