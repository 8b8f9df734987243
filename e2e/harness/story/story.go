// Package story sets up the upgrade that olmwave exists for. odf-operator goes from 4.16.0 to 4.17.0,
// for which its dependency ocs-client-operator must pass through 4.16.1. The client's pods never start
// on this cluster, and only its 4.16.0 has been scaled down.
package story

import (
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// The operators of the second wave.
const (
	Namespace = "openshift-storage"
	Parent    = "odf-operator"
	Client    = "ocs-client-operator"
)

// The operators of the first and third wave.
const (
	disksNamespace, disks     = "openshift-local-storage", "local-storage-operator"
	loggingNamespace, logging = "openshift-logging", "cluster-logging"
)

// Waves is the spec of a rollout that still gets stuck. Waves + Dormant finishes.
const (
	Waves = `
mode: Enforce
operators:
- {wave: 1, namespace: openshift-local-storage, package: local-storage-operator, version: latest}
- {wave: 2, namespace: openshift-storage, package: odf-operator, version: 4.17.0}
- {wave: 3, namespace: openshift-logging, package: cluster-logging, version: 6.0.x}
`
	Dormant = `dormant:
- {namespace: openshift-storage, package: ocs-client-operator}
`
)

// Install installs the old versions. Subscriptions are Manual, but options apply to the parent's.
func Install(s *scenario.Scenario, options ...scenario.SubscriptionOption) {
	s.T.Helper()
	s.Publish(
		catalog.Package(disks, "4.16.0"),
		catalog.Package(Parent, "4.16.0").Requires(Client, ">=4.16.0 <4.17.0"),
		catalog.Package(Client, "4.16.0").Deployment(Client, 0),
		catalog.Package(logging, "6.0.0"),
	)
	s.Namespace(disksNamespace, Namespace, loggingNamespace)
	s.Subscribe(disksNamespace, disks)
	s.Subscribe(Namespace, Parent, options...)
	s.Subscribe(loggingNamespace, logging)
	s.Approve(disksNamespace, disks, "4.16.0")
	s.Approve(loggingNamespace, logging, "6.0.0")
	if s.Subscription(Namespace, Parent).GetInstallPlanApproval() == v1alpha1.ApprovalManual {
		s.Approve(Namespace, Parent, "4.16.0")
	}
	s.WaitInstalled(disksNamespace, disks, "4.16.0")
	s.WaitInstalled(loggingNamespace, logging, "6.0.0")
	s.WaitInstalled(Namespace, Parent, "4.16.0")
	s.WaitInstalled(Namespace, Client, "4.16.0")
}

// Release publishes the new versions. cluster-logging 6.1.0 is past the rollout's target.
func Release(s *scenario.Scenario) {
	s.T.Helper()
	s.Publish(
		catalog.Package(disks, "4.17.0"),
		catalog.Package(Parent, "4.17.0").Requires(Client, ">=4.17.0"),
		catalog.Package(Client, "4.16.1", "4.17.0").Probes().Pods(node.Crash),
		catalog.Package(logging, "6.0.1", "6.1.0"),
	)
}

// WaitStuck waits until the client's 4.16.1 is installing and OLM can no longer resolve the namespace.
// It returns what OLM says about that.
func WaitStuck(s *scenario.Scenario) string {
	s.T.Helper()
	s.WaitCSV(Namespace, Client, "4.16.1", v1alpha1.CSVPhaseInstalling)
	s.Nudge(Namespace, Parent)
	return s.WaitSubscriptionCondition(Namespace, Parent, v1alpha1.SubscriptionResolutionFailed).Message
}

// ParentHasPlan reports whether OLM has ever offered the parent's upgrade.
func ParentHasPlan(s *scenario.Scenario) bool {
	s.T.Helper()
	return len(s.History().Of(catalog.CSVName(Parent, "4.17.0"))) > 0
}

// Verify checks, without asking the daemon, that the three waves ended at their versions, in order,
// with the client at zero.
func Verify(s *scenario.Scenario) {
	s.T.Helper()
	type operator struct{ namespace, pkg, version string }
	waves := [][]operator{
		{{disksNamespace, disks, "4.17.0"}},
		{{Namespace, Parent, "4.17.0"}, {Namespace, Client, "4.17.0"}},
		{{loggingNamespace, logging, "6.0.1"}},
	}
	history := s.History()
	for i, wave := range waves {
		for _, o := range wave {
			csv := catalog.CSVName(o.pkg, o.version)
			if !s.Installed(o.namespace, o.pkg, o.version) {
				s.T.Fatalf("%s is not installed", csv)
			}
			for _, later := range slices.Concat(waves[i+1:]...) {
				laterCSV := catalog.CSVName(later.pkg, later.version)
				if !history.Of(csv).Successes().Precede(history.Of(laterCSV).Approvals()) {
					s.T.Fatalf("%s was approved before %s had succeeded", laterCSV, csv)
				}
			}
		}
	}
	if len(history.Of(catalog.CSVName(logging, "6.1.0")).Approvals()) > 0 {
		s.T.Fatalf("%s went past its target", logging)
	}
	if replicas := s.Replicas(Namespace, Client); replicas != 0 {
		s.T.Fatalf("%s has %d replicas", Client, replicas)
	}
}
