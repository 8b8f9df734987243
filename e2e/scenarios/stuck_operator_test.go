package scenarios

import (
	"fmt"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
)

// operatorCases keep a CSV from taking over.
var operatorCases = []stuckCase{
	changedSelector,
	{
		name: "client", reason: diagnosis.OperatorNotReady, blocks: []string{"client-parent"},
		ends:    "1.1.1",
		says:    "client-parent has no plan ← client 1.1.0 is not ready ← its Deployment has 0 of 1 pods of the new version ← ImagePullBackOff",
		bundles: bundles(present("client-parent").Requires("client", ">=1.0.0"), present("client"), coming("client").Pods(node.FailToPull), inline("client", "1.1.1").Channels("next")),
		produce: func(s stuck) { s.installUnderParent(); s.upgrade(); s.waitUnresolvable() },
	},
	{
		name: "unschedulable", reason: diagnosis.OperatorNotReady, says: "its Deployment has 0 of 1 pods ← Unschedulable",
		referred: true, ends: "1.0.0", first: func(s stuck) { s.setPods("1.0.0", node.Ready) },
		bundles: bundles(present("unschedulable").Pods(node.Unschedulable)),
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.Automatic) },
	},
	{
		name: "flapping", reason: diagnosis.OperatorNotReady, says: "keeps failing soon after it starts ← CrashLoopBackOff", referred: true, bundles: bundles(present("flapping")),
		produce: func(s stuck) {
			s.install()
			for range 2 {
				s.setPods("1.0.0", node.Ready)
				s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseSucceeded)
				s.setPods("1.0.0", node.Crash)
				s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseInstalling)
			}
		},
	},
	{
		name: "probe", reason: diagnosis.OperatorNotReady, says: "does not become ready ← Unhealthy: Readiness probe failed", referred: true,
		bundles: bundles(present("probe").Pods(node.NeverReady)),
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.Automatic) },
	},
	{
		name: "lingering", reason: diagnosis.ReplacementStuck, says: "lingering 1.0.0 is still there ← its deletion waits for the finalizer example.com/keep",
		ends:    "1.1.0",
		bundles: bundles(present("lingering"), coming("lingering")),
		produce: func(s stuck) {
			s.install()
			s.Patch(s.CSV(s.name, s.name, "1.0.0"), "metadata: {finalizers: [example.com/keep]}")
			s.upgrade()
			s.waitUnresolvable()
		},
	},
	{
		name: "predecessor", reason: preflight.PredecessorNotHealthy, says: "predecessor 1.0.0 is not ready ← its Deployment has 0 of 1 pods ← CrashLoopBackOff",
		ends:    "1.1.0",
		bundles: bundles(present("predecessor").Pods(node.Crash), coming("predecessor")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.Approve(s.name, s.name, "1.0.0")
			s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseInstalling)
			s.upgrade()
			s.waitUnresolvable()
		},
	},
	{
		name: "requirements", reason: diagnosis.RequirementsNotMet, says: "it lacks ServiceAccount manager",
		ends:    "1.0.0",
		bundles: bundles(present("requirements").Mutate(needsRole)),
		produce: func(s stuck) {
			s.Install(s.name, s.name, "1.0.0", func(sub *v1alpha1.Subscription) {
				sub.Spec.Config = &v1alpha1.SubscriptionConfig{Env: []corev1.EnvVar{{Name: "PASSWORD", Value: password}}}
			})
			s.Delete(scenario.Object("v1", "ServiceAccount", s.name, "manager"))
		},
	},
	{
		name: "kube", reason: preflight.KubeVersionTooLow, says: "minKubeVersion (99.0.0)",
		referred: true,
		bundles:  bundles(present("kube"), coming("kube").Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "99.0.0" })),
		produce:  stuck.installAndUpgrade,
	},
	{
		name: "mode", reason: preflight.InstallModeUnsupported, says: "OwnNamespace InstallModeType not supported",
		ends:    "1.1.0",
		bundles: bundles(present("mode"), coming("mode").InstallModes(v1alpha1.InstallModeTypeAllNamespaces)),
		produce: stuck.installAndUpgrade,
	},
	{
		name: "owner", reason: diagnosis.OwnerConflict, says: "intersecting operatorgroups",
		referred: true,
		bundles:  bundles(present("owner").Owns(widgetsOf("owner", "v1"))),
		produce: func(s stuck) {
			s.Namespace("first-owner")
			s.Install("first-owner", s.name, "1.0.0")
			s.patchGroup("spec: {targetNamespaces: [owner, first-owner]}")
			s.Subscribe(s.name, s.name, scenario.Automatic)
		},
	},
	{
		name: "veto", reason: preflight.NotUpgradeable, says: "veto.v1.0.0 reports Upgradeable=False (Migrating: 3 volumes to go)",
		ends:    "1.1.0",
		bundles: bundles(present("veto"), coming("veto")),
		produce: func(s stuck) {
			s.install()
			condition := scenario.Object("operators.coreos.com/v2", "OperatorCondition", s.name, "veto.v1.0.0")
			s.Eventually("the OperatorCondition", func() bool { return s.Exists(condition) })
			s.Patch(condition, `spec: {conditions: [{type: Upgradeable, status: "False", reason: Migrating, message: 3 volumes to go, lastTransitionTime: "2026-01-01T00:00:00Z"}]}`)
			s.upgrade()
		},
	},
	{
		name: "zero", reason: diagnosis.WebhookWithoutPods, says: "writes to subscriptions are refused", bundles: bundles(present("zero")),
		ends: "1.0.0", then: func(s stuck) { s.Eventually("a write to be let through", s.admitsSubscriptions) },
		produce: func(s stuck) {
			s.install()
			s.refuse("operators.coreos.com", "subscriptions")
			s.Patch(s.CSV(s.name, s.name, "1.0.0"), `spec: {install: {spec: {deployments: [{name: zero, spec: {replicas: 0, selector: {matchLabels: {app: zero}},
  template: {metadata: {labels: {app: zero}}, spec: {containers: [{name: manager, image: zero}]}}}}]}}}`)
			s.Eventually("the operator to be scaled down", func() bool { return *s.deployment().Spec.Replicas == 0 })
			s.Eventually("the webhook to refuse Subscriptions", func() bool { return !s.admitsSubscriptions() })
		},
	},
}

// password is in one operator's environment, and must be in nothing that is collected.
const password = "correct-horse"

func (s stuck) admitsSubscriptions() bool {
	patch := fmt.Appendf(nil, `{"metadata":{"labels":{"touched":"%d"}}}`, time.Now().UnixNano())
	return s.Client.Patch(s.Context(), s.sub(), client.RawPatch(types.MergePatchType, patch)) == nil
}
