package bench

import (
	"context"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// measureKubeVirt times the approvals of a real bundle with 2 MB of CRDs, all of which preflight reads.
func measureKubeVirt(ctx context.Context, _ Options, f figures) error {
	const namespace, pkg = "kubevirt-hyperconverged", "community-kubevirt-hyperconverged"
	return play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
		o, daemon := observe(s), s.StartDaemon()
		s.GlobalNamespace(namespace)
		// The operator creates this class for its other Deployments, but no container runs here.
		s.Apply("{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: kubevirt-cluster-critical}, value: 1000000000}")
		var spec rolloutSpec
		spec.add(namespace, pkg, 1, "latest")
		s.Rollout(rolloutName, "%s", &spec)

		s.Publish(readSample(s, "kubevirt-hyperconverged-1.17.0"))
		s.Subscribe(namespace, pkg)
		f["approve_kubevirt_install_ms"] = milliseconds(o.approval(s.Catalog.CSVName(pkg, "1.17.0")))
		s.WaitInstalled(namespace, pkg, "1.17.0")
		// OLM goes on with this plan's steps long after the operator runs, and no other may be approved meanwhile.
		s.Eventually("the plan to complete", func() bool { return s.Plans(namespace)[0].Status.Phase == v1alpha1.InstallPlanPhaseComplete })

		s.Publish(readSample(s, "kubevirt-hyperconverged-1.18.0"))
		f["approve_kubevirt_upgrade_ms"] = milliseconds(o.approval(s.Catalog.CSVName(pkg, "1.18.0")))
		f["rss_kubevirt_peak_mib"] = memoryOf(s, daemon).peak
	})
}
