package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	dormantRule = `
mode: Enforce
dormant:
- namespace: storage
  package: client
`
	unlessProvider = `  unless:
  - apiVersion: ocs.openshift.io/v1
    kind: %s
    expression: has(self.spec.allowRemoteStorageConsumers) && self.spec.allowRemoteStorageConsumers
`
)

// dormantClient is the package "client" in the namespace "storage". Beside its main Deployment it has a
// console with one replica.
type dormantClient struct{ *scenario.Scenario }

func clientBundle(version string, replicas int32) catalog.Bundles {
	return catalog.Package("client", version).Deployment("client", replicas).Deployment("console", 1).Inline()
}

// runningClient installs version 1.0.0, with two replicas, and starts the daemon.
func runningClient(t *testing.T) (dormantClient, *scenario.Daemon) {
	t.Helper()
	s := dormantClient{scenario.New(t)}
	s.Publish(clientBundle("1.0.0", 2))
	s.Namespace("storage")
	s.Install("storage", "client", "1.0.0")
	return s, s.StartDaemon()
}

func (s dormantClient) setProvider(provider bool) {
	s.T.Helper()
	s.ApplyObjects(catalog.CRD("ocs.openshift.io", "StorageCluster", "v1"))
	s.Apply(`
apiVersion: ocs.openshift.io/v1
kind: StorageCluster
metadata: {namespace: storage, name: main}
spec: {allowRemoteStorageConsumers: %t}`, provider)
}

// scaledTo reports whether a version's CSV and its Deployments ask for these replicas.
func (s dormantClient) scaledTo(version string, replicas int32) bool {
	s.T.Helper()
	want := []int32{replicas, min(replicas, 1)}
	return slices.Equal(s.declared(version), want) &&
		slices.Equal([]int32{s.Replicas("storage", "client"), s.Replicas("storage", "console")}, want)
}

func (s dormantClient) declared(version string) (replicas []int32) {
	s.T.Helper()
	if csv := s.CSV("storage", "client", version); csv != nil {
		for _, deployment := range csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs {
			replicas = append(replicas, *deployment.Spec.Replicas)
		}
	}
	return replicas
}

func (s dormantClient) waitRuns(version string, replicas int32) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("client %s to have succeeded with %d replicas", version, replicas), func() bool {
		return s.scaledTo(version, replicas) && s.Runs("storage", "client", version)
	})
}

func (s dormantClient) waitState(state status.DormantState) status.Dormant {
	s.T.Helper()
	return s.WaitReport("storage", "the rule to be "+string(state), func(report *status.Report) bool {
		return len(report.Dormant) == 1 && report.Dormant[0].State == state
	}).Dormant[0]
}

func TestDormancyFollowsProviderModeMidUpgrade(t *testing.T) {
	s, _ := runningClient(t)
	s.setProvider(true)
	s.Grant("ocs.openshift.io", "storageclusters", status.ReadVerbs...)
	s.Rollout("storage", dormantRule+unlessProvider, "StorageCluster")
	s.waitState(status.Running)

	// Off, while the next version waits for pods that never become ready.
	s.Publish(clientBundle("1.1.0", 3).Pods(node.NeverReady))
	s.Approve("storage", "client", "1.1.0")
	s.WaitCSV("storage", "client", "1.1.0", v1alpha1.CSVPhaseInstalling)
	require.EqualValues(t, 3, s.Replicas("storage", "client"))
	require.Empty(t, s.Writes("clusterserviceversions", "deployments"))
	s.setProvider(false)
	s.waitRuns("1.1.0", 0)

	// On, while the next version is zeroed already and waits for an API.
	s.Publish(clientBundle("1.2.0", 4).Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
		csv.Spec.NativeAPIs = []metav1.GroupVersionKind{{Group: "example.com", Version: "v1", Kind: "Latch"}}
	}))
	s.Approve("storage", "client", "1.2.0")
	s.Eventually("1.2.0 to be zeroed", func() bool { return slices.Equal(s.declared("1.2.0"), []int32{0, 0}) })
	s.setProvider(true)
	s.Eventually("1.2.0 to be restored, and 1.1.0 to run meanwhile", func() bool {
		return slices.Equal(s.declared("1.2.0"), []int32{4, 1}) && s.Replicas("storage", "client") == 3
	})
	s.ApplyObjects(catalog.CRD("example.com", "Latch", "v1"))
	s.Eventually("OLM to look at 1.2.0 again", func() bool {
		csv := s.CSV("storage", "client", "1.2.0")
		s.Patch(csv, fmt.Sprintf("metadata: {labels: {touched: %q}}", csv.ResourceVersion))
		return csv.Status.Phase != v1alpha1.CSVPhasePending
	})
	s.waitRuns("1.2.0", 4)
}

func TestDormancyStopsNoRunningClientOnDoubt(t *testing.T) {
	s, _ := runningClient(t)
	s.setProvider(false)
	untouched := func() bool { return len(s.Writes("clusterserviceversions", "deployments")) == 0 }

	s.Rollout("storage", dormantRule+unlessProvider, "StorageClustre")
	require.Contains(t, s.waitState(status.Undecided).Message, "StorageClustre")
	s.Refrains("a mistyped kind stops nothing", untouched)

	s.Rollout("storage", dormantRule+unlessProvider, "StorageCluster")
	require.Contains(t, s.WaitFinding("storage", dormancy.DormancyUnknown).Text, "storageclusters")
	s.Refrains("a forbidden read stops nothing", untouched)

	s.Rollout("storage", dormantRule+"  unless: [{apiVersion: ocs.openshift.io/v1, kind: StorageCluster, expression: self.spec.missing}]")
	s.Grant("ocs.openshift.io", "storageclusters", status.ReadVerbs...)
	s.WaitReport("storage", "the expression to fail", func(report *status.Report) bool {
		return len(report.Dormant) == 1 && strings.Contains(report.Dormant[0].Message, "no such key")
	})
	s.Refrains("a failed expression stops nothing", untouched)
	require.True(t, s.scaledTo("1.0.0", 2))

	s.Rollout("storage", dormantRule+unlessProvider, "StorageCluster")
	s.waitRuns("1.0.0", 0)
}

func TestDormancyDoesNotFightAParent(t *testing.T) {
	s, _ := runningClient(t)
	scale := func(replicas int) {
		patch := fmt.Appendf(nil, `[{"op": "add", "path": "/spec/install/spec/deployments/0/spec/replicas", "value": %d}]`, replicas)
		s.Must(s.Client.Patch(t.Context(), s.CSV("storage", "client", "1.0.0"), client.RawPatch(types.JSONPatchType, patch)))
	}

	// A parent that agrees.
	s.Rollout("storage", dormantRule)
	s.waitRuns("1.0.0", 0)
	settled := len(s.Writes("clusterserviceversions", "deployments"))
	s.Refrains("the daemon writes no more", func() bool {
		scale(0)
		return len(s.Writes("clusterserviceversions", "deployments")) == settled
	})

	// A parent that insists on a replica.
	s.WaitReport("storage", "a conflict", func(report *status.Report) bool {
		scale(1)
		return slices.ContainsFunc(report.Findings, func(f status.Finding) bool { return f.Reason == decision.FieldConflict })
	})
	writes := len(s.Writes("clusterserviceversions", "deployments"))
	require.Less(t, writes, 25)
	s.Consistently("the daemon has given up", 10*time.Second, func() bool {
		scale(1)
		return len(s.Writes("clusterserviceversions", "deployments")) <= writes+1
	})
}

func TestDormancyEndsWithItsVersions(t *testing.T) {
	s, _ := runningClient(t)
	s.Publish(clientBundle("1.0.1", 2).Pods(node.Crash), clientBundle("1.1.0", 3))
	s.Rollout("storage", dormantRule+`  versions: "<1.1"
operators: [{namespace: storage, package: client, wave: 1, version: latest}]`)
	s.WaitReady("storage")
	s.waitRuns("1.1.0", 3)
	s.waitState(status.Running)
	require.Equal(t, []string{"client.v1.0.0", "client.v1.0.1", "client.v1.1.0"}, s.History().Approvals().CSVs())
}

func TestDormancyHoldsWhilePausedAndEndsAcrossARestart(t *testing.T) {
	s, daemon := runningClient(t)
	s.Rollout("storage", dormantRule+"paused: true")
	s.waitRuns("1.0.0", 0)
	s.Publish(clientBundle("1.1.0", 3).Pods(node.Crash))
	s.Approve("storage", "client", "1.1.0")
	s.waitRuns("1.1.0", 0)

	daemon.Crash()
	s.Delete(s.StatusConfigMap("storage"))
	s.Node.Set(catalog.Image("client", "1.1.0"), node.Ready)
	s.Rollout("storage", "mode: Enforce\noperators: [{namespace: storage, package: client, wave: 1, version: latest}]")
	s.StartDaemon()
	s.waitRuns("1.1.0", 3)
	for label := range s.CSV("storage", "client", "1.1.0").Labels {
		require.NotContains(t, label, "olmwave")
	}
}

func TestDormancyHoldsWhileTheDaemonIsDown(t *testing.T) {
	s, daemon := runningClient(t)
	if !s.ServesAdmissionPolicy() {
		t.Skip("needs the MutatingAdmissionPolicy API")
	}
	s.Rollout("storage", dormantRule)
	s.waitRuns("1.0.0", 0)
	daemon.Stop()

	pods := len(s.PodsCreated("storage", "client"))
	s.Publish(clientBundle("1.1.0", 3))
	s.Approve("storage", "client", "1.1.0")
	s.WaitInstalled("storage", "client", "1.1.0")
	require.Len(t, s.PodsCreated("storage", "client"), pods)

	// The daemon never saw 1.1.0, yet brings back its count.
	s.Rollout("storage", dormantRule+`  versions: "<1.1"`)
	s.StartDaemon()
	s.waitRuns("1.1.0", 3)
}

func TestDormancyLeavesWorkloadsAloneInInformModeAndWhenDeleted(t *testing.T) {
	s, _ := runningClient(t)
	s.Rollout("storage", "dormant: [{namespace: storage, package: client}]")
	s.WaitReport("storage", "the scale-down to be withheld", func(report *status.Report) bool { return len(report.Withheld) > 0 })
	require.Empty(t, s.Writes("clusterserviceversions", "deployments"))
	s.Patch(scenario.Object("apps/v1", "Deployment", "storage", "client"), "metadata: {labels: {touched: now}}")
	require.True(t, s.scaledTo("1.0.0", 2))

	s.Rollout("storage", dormantRule)
	s.waitRuns("1.0.0", 0)
	s.Delete(scenario.RolloutObject("storage"))
	s.Eventually("the report to be removed", func() bool { return s.StatusConfigMap("storage") == nil })
	s.Refrains("the client stays at zero", func() bool { return s.scaledTo("1.0.0", 0) })

	// Nothing holds it there any more.
	s.Eventually("the Deployment to accept replicas", func() bool {
		s.Patch(scenario.Object("apps/v1", "Deployment", "storage", "client"), "spec: {replicas: 1}")
		return s.Replicas("storage", "client") == 1
	})
}

func TestDormancyRemovesOnlyNamedWebhooks(t *testing.T) {
	const named, other = "subscription.ocs.openshift.io", "other.ocs.openshift.io"
	s, _ := runningClient(t)
	for name, resource := range map[string]string{named: "subscriptions", other: "catalogsources"} {
		s.Apply(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: %[1]s}
webhooks:
- name: %[1]s
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: storage, name: webhook-server}}
  rules: [{apiGroups: [operators.coreos.com], apiVersions: ["*"], resources: [%s], operations: [UPDATE]}]`, name, resource)
	}
	editSubscription := func() error {
		patch := client.RawPatch(types.MergePatchType, []byte(`{"spec": {"channel": "next"}}`))
		return s.Client.Patch(t.Context(), s.Subscription("storage", "client"), patch, client.DryRunAll)
	}
	s.Eventually("the webhook to fail closed", func() bool { return editSubscription() != nil })

	s.Rollout("storage", dormantRule+"  removeWebhooks: [%s]", named)
	s.waitRuns("1.0.0", 0)
	require.Contains(t, s.WaitFinding("storage", decision.PermissionMissing).Text, named)

	s.ApplyComponent("remove-webhooks")
	s.Eventually("the Subscription to be editable", func() bool { return editSubscription() == nil })
	require.Nil(t, scenario.Get[admissionv1.ValidatingWebhookConfiguration](s.Scenario, "", named))
	require.NotNil(t, scenario.Get[admissionv1.ValidatingWebhookConfiguration](s.Scenario, "", other))
}

func TestDormancyReportsAnAPIService(t *testing.T) {
	s := scenario.New(t)
	s.Publish(clientBundle("1.0.0", 1).Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
		csv.Spec.APIServiceDefinitions.Owned = []v1alpha1.APIServiceDescription{{
			Name: "volumes", Group: "client.example.com", Version: "v1", Kind: "Volume", DeploymentName: "client",
		}}
	}))
	s.Namespace("storage")
	s.StartDaemon()
	s.Rollout("storage", dormantRule)
	dormantClient{s}.waitState(status.AtZero)
	s.Subscribe("storage", "client", scenario.Automatic)

	finding := s.WaitFinding("storage", dormancy.DormancyImpossible)
	require.Equal(t, "client", finding.Package)
	require.Contains(t, finding.Chain, "APIService")
	s.Eventually("the client to be left running", func() bool { return s.Replicas("storage", "client") == 1 })

	s.Follow(s.WaitFinding("storage", dormancy.DormancyImpossible))
	s.WaitReady("storage")
}
