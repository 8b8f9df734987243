package scenarios

import (
	"slices"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
)

// resolutionCases keep OLM from making a plan.
var resolutionCases = []stuckCase{
	lostStatus,
	unpullableBundle,
	deletedPlan,
	strandedSubscription,
	leftOutSubscription,
	{name: "healthy", bundles: bundles(present("healthy"), coming("healthy")), produce: func(s stuck) {
		s.installAndUpgrade()
		s.WaitInstalled(s.name, s.name, "1.1.0")
		s.Nudge(s.name, s.name)
	}},
	{
		name: "catalog", reason: diagnosis.CatalogUnreachable, object: "CatalogSource catalog/unrelated", blocks: []string{"catalog"}, says: "TRANSIENT_FAILURE ← its pod is ready, but NetworkPolicy catalog/deny",
		bundles: bundles(present("catalog"), coming("catalog").Inline()),
		produce: func(s stuck) {
			s.install()
			unserved, err := s.Processes.Address()
			s.Must(err)
			s.ApplyObjects(&v1alpha1.CatalogSource{
				ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "unrelated"},
				Spec:       v1alpha1.CatalogSourceSpec{SourceType: v1alpha1.SourceTypeGrpc, Address: unserved.String()},
			})
			s.Apply("{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: catalog, name: default}}")
			s.Apply("{apiVersion: v1, kind: Pod, metadata: {namespace: catalog, name: unrelated, labels: {olm.catalogSource: unrelated}}, spec: {containers: [{name: registry, image: registry}]}}")
			s.Apply("{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {namespace: catalog, name: deny}, spec: {policyTypes: [Ingress]}}")
			s.switchTo(s.name, "next")
			s.waitUnresolvable()
		},
		// Nothing enforces a NetworkPolicy here, so the catalog has to be mended by hand once none is to blame.
		ends: "1.1.0", then: func(s stuck) {
			if out := s.CLI("diagnose", "-n", s.name).Stdout; strings.Contains(out, "NetworkPolicy catalog/") {
				s.T.Fatalf("the NetworkPolicy is still blamed: %s", out)
			}
			s.Delete(scenario.Object("operators.coreos.com/v1alpha1", "CatalogSource", s.name, "unrelated"))
			s.Offer(s.name, s.name, "1.1.0")
		},
	},
	{
		name: "channel", reason: diagnosis.ChannelNotFound, blocks: []string{"channel-bystander"}, says: "channel has no channel pruned",
		ends: "1.0.0", then: func(s stuck) {
			s.Approve(s.name, "channel-bystander", "1.0.0")
			s.WaitInstalled(s.name, "channel-bystander", "1.0.0")
		},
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
		referred: true,
		produce:  func(s stuck) { s.Subscribe(s.name, s.name); s.waitUnresolvable() },
	},
	{
		name: "start", reason: diagnosis.ChannelNotFound, says: "has no start.v0.9.0, which is its startingCSV", bundles: bundles(present("start")),
		ends:    "1.0.0",
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.StartingCSV("start.v0.9.0")); s.waitUnresolvable() },
	},
	{
		name: "dependency", reason: diagnosis.DependencyUnsatisfiable, blocks: []string{"dependency-bystander"}, says: "dependency.v1.0.0 requires absent >=2.0.0",
		referred: true,
		bundles:  bundles(present("dependency").Requires("absent", ">=2.0.0"), present("dependency-bystander")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.Subscribe(s.name, "dependency-bystander")
			s.WaitSubscriptionCondition(s.name, "dependency-bystander", v1alpha1.SubscriptionResolutionFailed)
		},
	},
	{
		name: "deprecated", reason: diagnosis.BundleDeprecated, says: "has the startingCSV deprecated.v1.0.0", ends: "1.1.0",
		bundles: bundles(present("deprecated").Deprecated(), inline("deprecated", "1.1.0")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name, scenario.StartingCSV("deprecated.v1.0.0"))
			s.waitUnresolvable()
		},
	},
	{
		name: "source", reason: diagnosis.ChannelNotFound, says: "olm/vendor", ends: "1.0.0", bundles: bundles(present("source")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name, func(sub *v1alpha1.Subscription) { sub.Spec.CatalogSource = "vendor" })
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionCatalogSourcesUnhealthy)
		},
	},
	{
		name: "copy", reason: diagnosis.SubscriptionOnCopy, says: "a copy of the one in namespace original", bundles: bundles(present("copy")),
		produce: func(s stuck) {
			s.Namespace("original")
			s.Patch(scenario.Object("operators.coreos.com/v1", "OperatorGroup", "original", "original"), "spec: {targetNamespaces: [original, copy]}")
			s.Install("original", s.name, "1.0.0")
			s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseSucceeded)
			s.Subscribe(s.name, s.name, scenario.Automatic)
		},
		// The remedy removes the Subscription, and what runs is the original.
		ends: "1.0.0", runsIn: "original",
	},
	{
		name: "held", reason: diagnosis.LeftoverHold, object: "ClusterServiceVersion held/olmwave-hold-1", blocks: []string{"held"}, says: "has not deleted it", ends: "1.1.0",
		bundles: bundles(present("held"), coming("held").Inline()),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.WaitPlan(s.name, s.name, "1.0.0")
			s.Apply(`
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  namespace: held
  name: olmwave-hold-1
  labels: {olmwave.io/hold: gone}
  annotations: {operatorframework.io/properties: '{"properties":[{"type":"olm.package.required","value":{"packageName":"held","versionRange":"=1.0.0"}}]}'}
spec: {displayName: hold, install: {strategy: deployment, spec: {deployments: []}}}`)
			// OLM sees CSVs in order, so it knows of the hold once it knows of this one.
			s.Approve(s.name, s.name, "1.0.0")
			s.WaitInstalled(s.name, s.name, "1.0.0")
			s.switchTo(s.name, "next")
		},
	},
	{
		name: "quiet", reason: diagnosis.NoUpgradePath, says: "quiet 1.1.0 requires absent >=2.0.0",
		referred: true,
		bundles:  bundles(present("quiet"), coming("quiet").Requires("absent", ">=2.0.0")),
		produce:  func(s stuck) { s.install(); s.switchTo(s.name, "next") },
	},
	{
		name: "edgeless", reason: diagnosis.NoUpgradePath, says: "no entry in channel next replaces",
		ends:    "1.0.5",
		bundles: bundles(present("edgeless"), coming("edgeless").Replaces(""), inline("edgeless", "1.0.5").Channels("bridge").Replaces("1.0.0")),
		produce: func(s stuck) { s.install(); s.switchTo(s.name, "next") },
	},
	{
		name: "groups", reason: diagnosis.OperatorGroupInvalid, says: "2 OperatorGroups, groups and second", bundles: bundles(present("groups")),
		ends: "1.0.0",
		produce: func(s stuck) {
			s.install()
			s.Eventually("the first group to be the older", func() bool { return time.Since(s.sub().CreationTimestamp.Time) > time.Second })
			s.Apply("{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: groups, name: second}}")
			s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseFailed)
		},
	},
	{
		name: "groupless", reason: diagnosis.OperatorGroupInvalid, says: "has no OperatorGroup", bundles: bundles(present("groupless")),
		ends: "1.0.0",
		produce: func(s stuck) {
			s.Delete(scenario.Object("operators.coreos.com/v1", "OperatorGroup", s.name, s.name))
			s.Subscribe(s.name, s.name)
		},
	},
	{
		name: "twice", reason: diagnosis.DuplicateSubscription, says: "again and twice", bundles: bundles(present("twice")),
		ends: "1.0.0",
		produce: func(s stuck) {
			s.install()
			s.Subscribe(s.name, s.name, func(sub *v1alpha1.Subscription) { sub.Name = "again" })
			s.waitUnresolvable()
		},
	},
	{
		name: "deleted", reason: diagnosis.CSVMissing, says: "that CSV was deleted", bundles: bundles(present("deleted")),
		ends: "1.0.0",
		produce: func(s stuck) {
			s.install()
			// OLM 0.28 may have made a second plan for the installation, which would then be the remedy. That one is run first.
			s.Settle("the CSV to be gone, with no plan left to run", olmPass, func() bool {
				plans, csv := s.Plans(s.name), s.CSV(s.name, s.name, "1.0.0")
				unfinished := slices.IndexFunc(plans, func(p v1alpha1.InstallPlan) bool {
					return p.Status.Phase != v1alpha1.InstallPlanPhaseComplete && p.Status.Phase != ""
				})
				switch pending := s.PendingPlan(s.name, s.name, "1.0.0"); {
				case pending != nil:
					s.Patch(pending, "spec: {approved: true}")
				case unfinished < 0 && s.Runs(s.name, s.name, "1.0.0") && csv != nil && csv.DeletionTimestamp == nil:
					s.Delete(csv)
				}
				return unfinished < 0 && csv == nil
			})
			s.Nudge(s.name, s.name)
		},
	},
}
