package e2e

import (
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/scenario"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
)

// resolutionCases keep OLM from making a plan.
var resolutionCases = []stuckCase{
	lostStatus,
	unpullableBundle,
	deletedPlan,
	strandedSubscription,
	{name: "healthy", bundles: bundles(present("healthy"), coming("healthy")), produce: func(s stuck) {
		s.installAndUpgrade()
		s.WaitInstalled(s.name, s.name, "1.1.0")
		s.Nudge(s.name, s.name)
	}},
	{
		name: "catalog", reason: diagnosis.CatalogUnreachable, object: "CatalogSource catalog/unrelated", blocks: []string{"catalog"}, says: "TRANSIENT_FAILURE",
		bundles: bundles(present("catalog")),
		produce: func(s stuck) {
			s.install()
			unserved, err := s.Processes.Address()
			s.Must(err)
			s.ApplyObjects(&v1alpha1.CatalogSource{
				ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "unrelated"},
				Spec:       v1alpha1.CatalogSourceSpec{SourceType: v1alpha1.SourceTypeGrpc, Address: unserved.String()},
			})
			s.Nudge(s.name, s.name)
			s.waitUnresolvable()
		},
	},
	{
		name: "channel", reason: diagnosis.ChannelNotFound, blocks: []string{"channel-bystander"}, says: "channel has no channel pruned",
		bundles: bundles(present("channel"), present("channel-bystander")),
		produce: func(s stuck) {
			s.install()
			s.switchTo(s.name, "pruned")
			s.Subscribe(s.name, "channel-bystander")
			s.WaitSubscriptionCondition(s.name, "channel-bystander", v1alpha1.SubscriptionResolutionFailed)
		},
	},
	{
		name: "package", reason: diagnosis.ChannelNotFound, says: "has no package package",
		produce: func(s stuck) { s.Subscribe(s.name, s.name); s.waitUnresolvable() },
	},
	{
		name: "start", reason: diagnosis.ChannelNotFound, says: "has no start.v0.9.0, which is its startingCSV", bundles: bundles(present("start")),
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.StartingCSV("start.v0.9.0")); s.waitUnresolvable() },
	},
	{
		name: "dependency", reason: diagnosis.DependencyUnsatisfiable, blocks: []string{"dependency-bystander"}, says: "dependency.v1.0.0 requires absent >=2.0.0",
		bundles: bundles(present("dependency").Requires("absent", ">=2.0.0"), present("dependency-bystander")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.Subscribe(s.name, "dependency-bystander")
			s.WaitSubscriptionCondition(s.name, "dependency-bystander", v1alpha1.SubscriptionResolutionFailed)
		},
	},
	{
		name: "quiet", reason: diagnosis.NoUpgradePath, says: "quiet 1.1.0 requires absent >=2.0.0",
		bundles: bundles(present("quiet"), coming("quiet").Requires("absent", ">=2.0.0")),
		produce: func(s stuck) { s.install(); s.switchTo(s.name, "next") },
	},
	{
		name: "edgeless", reason: diagnosis.NoUpgradePath, says: "no entry in channel next replaces",
		bundles: bundles(present("edgeless"), coming("edgeless").Replaces("")),
		produce: func(s stuck) { s.install(); s.switchTo(s.name, "next") },
	},
	{
		name: "groups", reason: diagnosis.OperatorGroupInvalid, says: "2 OperatorGroups, groups and second", bundles: bundles(present("groups")),
		produce: func(s stuck) {
			s.install()
			s.Apply("{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: groups, name: second}}")
			s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseFailed)
		},
	},
	{
		name: "groupless", reason: diagnosis.OperatorGroupInvalid, says: "has no OperatorGroup", bundles: bundles(present("groupless")),
		produce: func(s stuck) {
			s.Delete(scenario.Object("operators.coreos.com/v1", "OperatorGroup", s.name, s.name))
			s.Subscribe(s.name, s.name)
		},
	},
	{
		name: "twice", reason: diagnosis.DuplicateSubscription, says: "again and twice", bundles: bundles(present("twice")),
		produce: func(s stuck) {
			s.install()
			s.Subscribe(s.name, s.name, func(sub *v1alpha1.Subscription) { sub.Name = "again" })
			s.waitUnresolvable()
		},
	},
	{
		name: "deleted", reason: diagnosis.CSVMissing, says: "that CSV was deleted", bundles: bundles(present("deleted")),
		produce: func(s stuck) {
			s.install()
			s.Delete(s.CSV(s.name, s.name, "1.0.0"))
			s.Eventually("the CSV to go", func() bool { return s.CSV(s.name, s.name, "1.0.0") == nil })
			s.Nudge(s.name, s.name)
		},
	},
}
