// Package scenario is the vocabulary of the end-to-end tests. Its helpers end the test when they
// fail, and a failed test prints the state of the cluster.
package scenario

import (
	"context"
	"fmt"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/acm"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/history"
)

const (
	defaultTimeout = 4 * time.Minute
	pollInterval   = 300 * time.Millisecond
)

// T is the part of testing.T that a scenario needs, so that programs can play scenarios too.
type T interface {
	Helper()
	Logf(format string, args ...any)
	Fatalf(format string, args ...any)
	Failed() bool
	Cleanup(cleanup func())
	Context() context.Context
}

// Scenario is one test's exclusive use of a cluster.
type Scenario struct {
	*cluster.Cluster
	T T
	// Catalog is visible in every namespace, and is where Subscriptions point by default.
	Catalog *catalog.Catalog
	// Timeout limits each wait. It is generous, because a loaded machine is slow.
	Timeout time.Duration

	recorder *history.Recorder
	daemons  []*Daemon
	// policyController is the latest, if any was started.
	policyController *acm.Controller
}

// On plays a scenario on a cluster that the caller owns. Tests use New.
func On(t T, c *cluster.Cluster) *Scenario {
	t.Helper()
	s := &Scenario{Cluster: c, T: t, Timeout: defaultTimeout}
	s.Catalog = s.NewCatalog(cluster.CatalogNamespace, catalog.DefaultName)
	var err error
	s.recorder, err = history.Record(t.Context(), c.OLM)
	s.Must(err)
	if OldOLM() {
		go s.mendFirstInstalls()
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("\n%s", s.Describe())
		}
		for _, daemon := range s.daemons {
			daemon.Kill()
		}
	})
	return s
}

// Context ends with the test.
func (s *Scenario) Context() context.Context { return s.T.Context() }

// Must ends the test on an error.
func (s *Scenario) Must(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatalf("%v", err)
	}
}

// Eventually waits until holds reports true. What says what is awaited.
func (s *Scenario) Eventually(what string, holds func() bool) {
	s.T.Helper()
	deadline := time.Now().Add(s.Timeout)
	for !holds() {
		if time.Now().After(deadline) {
			s.T.Fatalf("waited %s in vain for: %s", s.Timeout, what)
		}
		s.pause()
	}
}

// Consistently checks that holds keeps reporting true for a while. The period must outlast whatever
// could end that. To show that the daemon does not do something, use Refrains.
func (s *Scenario) Consistently(what string, period time.Duration, holds func() bool) {
	s.T.Helper()
	for start := time.Now(); ; s.pause() {
		if !holds() {
			s.T.Fatalf("no longer true after %s: %s", time.Since(start).Round(time.Millisecond), what)
		}
		if time.Since(start) > period {
			return
		}
	}
}

// Settle waits until holds has kept reporting true for a while. It is for states that OLM passes through more than once.
func (s *Scenario) Settle(what string, period time.Duration, holds func() bool) {
	s.T.Helper()
	since := time.Now()
	s.Eventually(what, func() bool {
		if !holds() {
			since = time.Now()
		}
		return time.Since(since) > period
	})
}

func (s *Scenario) pause() {
	s.T.Helper()
	select {
	case <-s.Context().Done():
		s.Must(fmt.Errorf("waiting: %w", context.Cause(s.Context())))
	case <-time.After(pollInterval):
	}
}

// History returns every approval and phase change since the scenario began.
func (s *Scenario) History() history.Events {
	s.T.Helper()
	events, err := s.recorder.Events(s.Context())
	s.Must(err)
	return events
}

// NewCatalog returns a further, empty catalog.
func (s *Scenario) NewCatalog(namespace, name string) *catalog.Catalog {
	c := catalog.New(s.Cluster, namespace, name)
	s.T.Cleanup(c.Stop)
	return c
}

// Publish adds bundles to the default catalog.
func (s *Scenario) Publish(bundles ...catalog.Bundles) {
	s.T.Helper()
	s.Must(s.Catalog.Publish(s.Context(), bundles...))
}
