package scenario

import (
	"errors"
	"sync"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

// StartHub is StartDaemon for "olmwave hub".
func (s *Scenario) StartHub(flags ...string) *Daemon {
	s.T.Helper()
	d := s.launch("hub", cluster.HubNamespace, cluster.HubServiceAccount, flags)
	s.Must(d.Await(s.Context(), d.Ready))
	return d
}

// Others starts more clusters, which end with the scenario.
func (s *Scenario) Others(count int, options cluster.Options) (others []*Scenario) {
	s.T.Helper()
	clusters, errs := make([]*cluster.Cluster, count), make([]error, count)
	var starting sync.WaitGroup
	for i := range count {
		starting.Go(func() { clusters[i], errs[i] = cluster.Start(s.Context(), options) })
	}
	starting.Wait()
	s.T.Cleanup(func() {
		for _, c := range clusters {
			if c == nil {
				continue
			}
			if err := c.Stop(); err != nil {
				s.T.Logf("stopping a cluster: %v", err)
			}
		}
	})
	s.Must(errors.Join(errs...))
	for _, c := range clusters {
		others = append(others, On(s.T, c))
	}
	return others
}
