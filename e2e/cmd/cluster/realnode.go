package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/widget"
)

func checkRealNode(ctx context.Context, dir string, policies bool) error {
	if dir != "" || policies {
		return errors.New("-node cannot be used with a catalog of your own or with -policies")
	}
	return cluster.BuildRealNode(ctx)
}

// serveWidgets publishes a release of each kind that the widget operator has, and waits for the end.
func serveWidgets(ctx context.Context, c *cluster.Cluster) error {
	release := func(version string) catalog.Bundles { return widget.Releases([]string{version}, "size") }
	err := catalog.New(c, cluster.CatalogNamespace, catalog.DefaultName).Publish(ctx,
		widget.Releases([]string{"1.0.0"}),
		release("1.1.0"),
		release("1.2.0").Pods(node.Crash),
		release("1.2.1").SkipRange(">=1.1.0 <1.2.1"),
		widget.Broken(release("1.3.0"), widget.FailsToReconcile),
		widget.Broken(release("1.4.0"), widget.AwaitsLock),
		catalog.Package("app", "1.0.0", "1.1.0", "1.2.0").Probes(),
		catalog.Package("app", "1.3.0").Probes().Pods(node.FailToPull),
	)
	if err := errors.Join(err, catalog.DeclareMirror(ctx, c, c.Registry)); err != nil {
		return err
	}
	fmt.Printf("\nexport KUBECONFIG=%s\n", c.Kubeconfig)
	fmt.Fprintf(os.Stderr, `
The CatalogSource %s in namespace %s has the packages %s and app.
To install olmwave:
  make image IMAGE=%s/olmwave PLATFORMS=linux/%s && kubectl apply -k dist
Logs are in %s. Press Ctrl-C to remove the cluster.
`, catalog.DefaultName, cluster.CatalogNamespace, widget.Package, c.Registry.Host(), runtime.GOARCH, c.Processes.Dir)
	<-ctx.Done()
	return nil
}
