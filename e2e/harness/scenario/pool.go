package scenario

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// OLM's catalog operator makes five requests a second, so tests that shared a cluster would mostly
// wait for each other. The pool grows to as many clusters as tests run in parallel.
var pool struct {
	sync.Mutex
	// released holds, for each cluster that is not leased, the outcome of its reset: itself or nil.
	released []chan *cluster.Cluster
}

// New marks the test as parallel and leases it a clean cluster.
func New(t *testing.T) *Scenario {
	t.Helper()
	t.Parallel()
	c := takeReleased()
	if c == nil {
		c = start(t, cluster.Options{})
	}
	t.Cleanup(func() {
		if t.Failed() {
			stop(t, c)
		} else {
			release(c)
		}
	})
	return On(t, c)
}

// NewWith is New with a cluster of the test's own, for tests that need options or that leave the
// control plane changed.
func NewWith(t *testing.T, options cluster.Options) *Scenario {
	t.Helper()
	t.Parallel()
	c := start(t, options)
	t.Cleanup(func() { stop(t, c) })
	return On(t, c)
}

// Sample returns the path of a file in ../shared/samples, beside the checkout, and skips the test
// if it is not there.
func Sample(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(toolchain.Root(), "..", "shared", "samples", name)
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		t.Skipf("needs the sample %s", path)
	}
	return path
}

// NeedsKubernetes skips the test on an API server older than the version that brought a feature.
func (s *Scenario) NeedsKubernetes(t *testing.T, least, feature string) {
	t.Helper()
	server, err := s.Kube.Discovery().ServerVersion()
	s.Must(err)
	if version.MustParse(server.GitVersion).LessThan(version.MustParse(least)) {
		t.Skipf("needs Kubernetes %s for %s", least, feature)
	}
}

func start(t *testing.T, options cluster.Options) *cluster.Cluster {
	t.Helper()
	if options.RealNode {
		NeedsRealNode(t)
	}
	c, err := cluster.Start(t.Context(), options)
	if err != nil {
		t.Fatalf("starting a cluster: %v", err)
	}
	return c
}

func stop(t *testing.T, c *cluster.Cluster) {
	t.Helper()
	if err := c.Stop(); err != nil {
		t.Errorf("stopping the cluster: %v", err)
	}
}

// release resets a cluster in the background, so that a run's last tests need not wait for it.
func release(c *cluster.Cluster) {
	outcome := make(chan *cluster.Cluster, 1)
	go func() {
		defer close(outcome)
		if err := c.Reset(context.Background()); err != nil {
			fmt.Fprintln(os.Stderr, "discarding a cluster that could not be reset:", errors.Join(err, c.Stop()))
			return
		}
		outcome <- c
	}()
	pool.Lock()
	defer pool.Unlock()
	pool.released = append(pool.released, outcome)
}

func takeReleased() *cluster.Cluster {
	pool.Lock()
	if len(pool.released) == 0 {
		pool.Unlock()
		return nil
	}
	outcome := pool.released[0]
	pool.released = pool.released[1:]
	pool.Unlock()
	return <-outcome
}

// Another starts a second cluster for the same test.
func (s *Scenario) Another(t *testing.T) *Scenario {
	t.Helper()
	c := start(t, cluster.Options{})
	t.Cleanup(func() { stop(t, c) })
	return On(t, c)
}
