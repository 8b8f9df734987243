// Command cluster keeps a local cluster with real OLM running until it is interrupted.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/acm"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

func main() {
	dir := flag.String("catalog", "", "serve the file-based catalog and the bundles in this `directory`")
	var options cluster.Options
	flag.BoolVar(&options.WithoutAdmissionPolicy, "without-admission-policy", false, "switch the MutatingAdmissionPolicy API off")
	flag.BoolVar(&options.PackageServer, "package-server", false, "also run OLM's package server, which serves PackageManifests")
	flag.BoolVar(&options.RealNode, "node", false, "have a real node, a registry and the catalog of the widget operator, and leave olmwave to be installed")
	policies := flag.Bool("policies", acm.Real(), "also run a policy controller: the one that "+acm.ControllerVariable+" names, or else a stand-in")
	flag.Parse()
	options.WithoutOlmwave = options.RealNode

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, options, *dir, *policies)
	interrupted := ctx.Err() != nil
	stop()
	if err != nil && !interrupted {
		fmt.Fprintln(os.Stderr, "cluster:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, options cluster.Options, dir string, policies bool) (err error) {
	if options.RealNode {
		if err := checkRealNode(ctx, dir, policies); err != nil {
			return err
		}
	}
	fmt.Fprintln(os.Stderr, "Starting etcd, Kubernetes and OLM on loopback")
	c, err := cluster.Start(ctx, options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop()) }()
	if options.RealNode {
		return serveWidgets(ctx, c)
	}
	daemonKubeconfig, err := c.KubeconfigFor(ctx, cluster.DaemonNamespace, cluster.DaemonServiceAccount)
	if err != nil {
		return err
	}

	if policies {
		controller, err := startPolicyController(ctx, c)
		if err != nil {
			return err
		}
		defer controller.Stop()
	}
	if dir != "" {
		served := catalog.New(c, cluster.CatalogNamespace, catalog.DefaultName)
		loaded := listing(dir)
		if err := served.PublishDirectory(ctx, dir); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "Serving %s as CatalogSource %s in namespace %s\n", dir, served.Name, served.Namespace)
		go reload(ctx, served, dir, loaded)
	}
	// Its bundles are in no registry.
	fmt.Printf("\nexport KUBECONFIG=%s OLMWAVE_PULL=false\n", c.Kubeconfig)
	fmt.Fprintf(os.Stderr, `
To run the daemon under its own ServiceAccount, after make build:
  bin/olmwave run --kubeconfig %s --namespace %s --metrics-address 127.0.0.1:8080 --health-address 127.0.0.1:8081
Logs are in %s. Press Ctrl-C to remove the cluster.
`, daemonKubeconfig, cluster.DaemonNamespace, c.Processes.Dir)
	<-ctx.Done()
	return nil
}

// startPolicyController also lets the daemon hand it policies.
func startPolicyController(ctx context.Context, c *cluster.Cluster) (*acm.Controller, error) {
	component, err := cluster.Manifests("components/policies")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(c.Apply(ctx, component...), acm.Install(ctx, c)); err != nil {
		return nil, err
	}
	if acm.Real() {
		fmt.Fprintln(os.Stderr, "Starting ACM's policy controller")
	} else {
		fmt.Fprintln(os.Stderr, "Starting a stand-in for ACM's policy controller, which knows no templates, selectors or status")
	}
	return acm.Start(ctx, c)
}

func reload(ctx context.Context, served *catalog.Catalog, dir, loaded string) {
	for range time.Tick(time.Second) {
		now := listing(dir)
		if now == loaded {
			continue
		}
		loaded = now
		if err := served.PublishDirectory(ctx, dir); err != nil {
			fmt.Fprintln(os.Stderr, "Keeping the previous catalog:", err)
		} else {
			fmt.Fprintln(os.Stderr, "Reloaded", dir)
		}
	}
}

// listing changes whenever a file under dir does. What cannot be read is reported when it is loaded.
func listing(dir string) string {
	var text []byte
	files := os.DirFS(dir)
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if info, err := fs.Stat(files, name); err == nil && !info.IsDir() {
			text = fmt.Appendln(text, name, info.Size(), info.ModTime())
		}
		return nil
	})
	return string(text)
}
