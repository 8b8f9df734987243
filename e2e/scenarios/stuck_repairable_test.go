package scenarios

import (
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
)

// The cases that a repair cures.
var (
	lostStatus = stuckCase{
		name: "unclaimed", reason: diagnosis.UnclaimedCSV, says: "unclaimed.v1.0.0 is installed, but Subscription unclaimed does not claim it",
		ends:    "1.1.0",
		bundles: bundles(present("unclaimed"), coming("unclaimed")),
		produce: func(s stuck) {
			s.install()
			s.Delete(s.sub())
			s.Subscribe(s.name, s.name, scenario.Channel("next"))
			s.waitUnresolvable()
		},
	}
	unpullableBundle = stuckCase{
		name: "unpack", reason: diagnosis.BundleUnpackFailed, says: "DeadlineExceeded",
		ends: "1.1.0", first: func(s stuck) { s.Node.Set(catalog.BundleImage(s.name, "1.1.0"), node.Ready) },
		bundles: bundles(present("unpack"), coming("unpack").Unpacking(node.FailToPull)),
		produce: func(s stuck) {
			s.patchGroup("metadata: {annotations: {operatorframework.io/bundle-unpack-timeout: 15s}}")
			s.install()
			s.switchTo(s.name, "next")
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionBundleUnpackFailed)
		},
	}
	abandonedChannel = stuckCase{
		name: "outdated", reason: diagnosis.OutdatedPlan, says: `outdated 1.1.0 is not offered in channel "fast"`,
		ends:    "1.2.0",
		bundles: bundles(present("outdated"), coming("outdated"), catalog.Package("outdated", "1.2.0").Channels("fast").Replaces("1.0.0")),
		produce: func(s stuck) {
			s.install()
			s.offer()
			s.switchTo(s.name, "fast")
		},
	}
	deletedPlan = stuckCase{
		name: "generated", reason: diagnosis.GeneratedSubscriptionDeadlock, blocks: []string{"generated-parent"}, says: "olm.generated-by",
		ends: "1.2.0",
		bundles: bundles(present("generated-parent").Requires("generated", ">=1.0.0"), present("generated"), coming("generated"),
			catalog.Package("generated", "1.2.0").Channels("next").Inline()),
		produce: func(s stuck) {
			s.installUnderParent()
			s.upgrade()
			s.WaitInstalled(s.name, s.name, "1.1.0")
			s.Offer(s.name, s.name, "1.2.0")
			// A resolution that is under way as the plan goes can still make another, or undo OLM's reset of the Subscription.
			// Each write to the Subscription starts one, so a plan that is deleted on sight can come back for ever.
			version, written := "", time.Now()
			s.Settle("the Subscription to stay without a plan", olmPass, func() bool {
				sub, plan := s.sub(), s.PendingPlan(s.name, s.name, "1.2.0")
				if sub.ResourceVersion != version {
					version, written = sub.ResourceVersion, time.Now()
				}
				switch pending := sub.Status.GetCondition(v1alpha1.SubscriptionInstallPlanPending).Status == corev1.ConditionTrue; {
				case plan != nil && pending && time.Since(written) > olmPass:
					s.Delete(plan)
				case plan == nil && !pending && sub.Status.InstallPlanRef != nil:
					s.PatchStatus(sub, "status: {state: null, currentCSV: null, installPlanRef: null, installplan: null}")
				}
				return plan == nil && sub.Status.InstallPlanRef == nil
			})
		},
	}
	strandedSubscription = waitsInVain("stranded", "install-gone is gone", ", installPlanRef: {name: install-gone}")
	// This one keeps the reference to the plan that installed its first version.
	leftOutSubscription = waitsInVain("left-out", "was made without it", "")
	changedSelector     = stuckCase{
		name: "selector", reason: preflight.SelectorChanged, says: "it changes the selector of Deployment selector",
		ends:    "1.1.0",
		bundles: bundles(present("selector"), coming("selector").Mutate(changeSelector)),
		produce: func(s stuck) {
			s.installAndUpgrade()
			s.waitSelectorRefused()
		},
	}
)

// waitsInVain has a Subscription wait for a plan that will not install its CSV. OLM ends up there by races that a test cannot count on winning, so this writes the outcome.
func waitsInVain(name, says, reference string) stuckCase {
	return stuckCase{
		name: name, reason: diagnosis.PlanMissing, says: says, bundles: bundles(present(name), coming(name)),
		ends: "1.1.0",
		produce: func(s stuck) {
			s.install()
			s.Settle("the Subscription to wait in vain", olmPass, func() bool {
				if s.sub().Status.CurrentCSV == name+".v1.1.0" {
					return true
				}
				s.PatchStatus(s.sub(), "status: {state: UpgradePending, currentCSV: "+name+".v1.1.0"+reference+"}")
				return false
			})
			s.switchTo(s.name, "next")
		},
	}
}

// interruptedPlan fails on its operator's ServiceAccount, without which the new CSV stays pending.
func interruptedPlan(name string) stuckCase {
	return stuckCase{
		name: name, reason: diagnosis.PlanFailed, says: "failed calling webhook",
		ends: "1.1.0", first: stuck.stopRefusing,
		bundles: bundles(present(name), coming(name).Mutate(needsRole)),
		produce: func(s stuck) {
			s.install()
			s.refuse("", "serviceaccounts")
			s.upgrade()
			s.waitPlanFailed()
		},
	}
}

func changeSelector(csv *v1alpha1.ClusterServiceVersion) {
	spec := &csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs[0].Spec
	spec.Selector.MatchLabels["tier"], spec.Template.Labels["tier"] = "new", "new"
}

func needsRole(csv *v1alpha1.ClusterServiceVersion) {
	csv.Spec.InstallStrategy.StrategySpec.Permissions = []v1alpha1.StrategyDeploymentPermissions{{
		ServiceAccountName: "manager",
		Rules:              []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"get"}}},
	}}
}
