package scenarios

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/history"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// standIn plays an operator's controller, which meets conflicts and missing objects by trying again.
type standIn struct {
	ctx context.Context
	client.Client
}

func runStandIn(t *testing.T, s *scenario.Scenario, reconcile func(standIn)) {
	var running sync.WaitGroup
	running.Go(func() {
		wait.UntilWithContext(t.Context(), func(ctx context.Context) { reconcile(standIn{ctx, s.Client}) }, time.Second)
	})
	t.Cleanup(running.Wait)
}

// started returns the version of a package that has had the time to start, or nothing.
func (c standIn) started(namespace, pkg string) string {
	var csvs v1alpha1.ClusterServiceVersionList
	_ = c.List(c.ctx, &csvs, client.InNamespace(namespace))
	for _, csv := range csvs.Items {
		if strings.HasPrefix(csv.Name, pkg+".v") && csv.Status.Phase == v1alpha1.CSVPhaseSucceeded && time.Since(csv.Status.LastTransitionTime.Time) > aWhile {
			return csv.Spec.Version.String()
		}
	}
	return ""
}

func (c standIn) subscription(namespace, pkg string) *v1alpha1.Subscription {
	var subs v1alpha1.SubscriptionList
	_ = c.List(c.ctx, &subs, client.InNamespace(namespace))
	if i := slices.IndexFunc(subs.Items, func(sub v1alpha1.Subscription) bool { return sub.Spec.Package == pkg }); i >= 0 {
		return &subs.Items[i]
	}
	return nil
}

// manage creates or updates a child's Subscription. The owner may be nil.
func (c standIn) manage(namespace, pkg, channel string, approval v1alpha1.Approval, owner *v1alpha1.Subscription) {
	sub := c.subscription(namespace, pkg)
	if sub == nil {
		sub = &v1alpha1.Subscription{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: pkg}}
	}
	_, _ = controllerutil.CreateOrPatch(c.ctx, c, sub, func() error {
		if sub.Spec == nil {
			sub.Spec = &v1alpha1.SubscriptionSpec{Package: pkg, CatalogSource: catalog.DefaultName, CatalogSourceNamespace: cluster.CatalogNamespace}
		}
		sub.Spec.Channel, sub.Spec.InstallPlanApproval = channel, approval
		if owner == nil {
			return nil
		}
		return controllerutil.SetControllerReference(owner, sub, c.Scheme())
	})
}

// approve approves the newest plan if it is pending and has a CSV that the controller wants.
func (c standIn) approve(namespace string, wanted func(csv string) bool) {
	var plans v1alpha1.InstallPlanList
	_ = c.List(c.ctx, &plans, client.InNamespace(namespace))
	if len(plans.Items) == 0 {
		return
	}
	plan := slices.MaxFunc(plans.Items, func(a, b v1alpha1.InstallPlan) int { return a.Spec.Generation - b.Spec.Generation })
	if plan.Status.Phase == v1alpha1.InstallPlanPhaseRequiresApproval && !plan.Spec.Approved && slices.ContainsFunc(plan.Spec.ClusterServiceVersionNames, wanted) {
		plan.Spec.Approved = true
		_ = c.Update(c.ctx, &plan)
	}
}

const (
	storageNamespace                 = "openshift-storage"
	odfOperator, odfDependencies     = "odf-operator", "odf-dependencies"
	odfComponent, odfClientComponent = "ocs-operator", "ocs-client-operator"
)

// playODF does what each version of odf-operator does once it runs, and what the client does from 4.19.
func playODF(c standIn) {
	version, parent := c.started(storageNamespace, odfOperator), c.subscription(storageNamespace, odfOperator)
	if version == "" || parent == nil {
		return
	}
	minor := version[:strings.LastIndex(version, ".")]
	children := []string{odfComponent, odfClientComponent}
	if minor >= "4.18" {
		children = append(children, odfDependencies)
	}
	for _, pkg := range children {
		c.manage(storageNamespace, pkg, "stable-"+minor, v1alpha1.ApprovalAutomatic, parent)
	}
	clientApproves := strings.HasPrefix(c.started(storageNamespace, odfClientComponent), "4.19.")
	c.approve(storageNamespace, func(csv string) bool {
		// It approves the plans that hold its own patch version, and no others.
		return clientApproves || (minor >= "4.18" && csv == catalog.CSVName(odfDependencies, version))
	})
}

// odfMinor returns the bundles of one of ODF's minor versions. Each patch can be reached from any release of the minor before.
func odfMinor(minor int, patches ...int) (bundles []catalog.Bundles) {
	for _, patch := range patches {
		version := fmt.Sprintf("4.%d.%d", minor, patch)
		release := func(pkg string) catalog.Bundles {
			return catalog.Package(pkg, version).Channels(fmt.Sprint("stable-4.", minor)).SkipRange(fmt.Sprintf(">=4.%d.0 <%s", minor-1, version)).Inline()
		}
		client := release(odfClientComponent)
		if minor < 19 {
			client.Pods(node.Crash)
		}
		bundles = append(bundles, release(odfComponent), client)
		if minor < 18 {
			components := fmt.Sprintf(">=4.%d.0 <=%s", minor-1, version)
			bundles = append(bundles, release(odfOperator).Requires(odfComponent, components).Requires(odfClientComponent, components))
		} else {
			bundles = append(bundles, release(odfOperator), release(odfDependencies).Requires(odfComponent, version).Requires(odfClientComponent, version))
		}
	}
	return bundles
}

func TestChildrenFollowTheirParentToItsOwnPatch(t *testing.T) {
	s := scenario.New(t)
	s.Publish(append(odfMinor(20, 0, 5), catalog.Package("app", "1.0.0").Inline())...)
	s.Namespace(storageNamespace, "app")
	s.Install(storageNamespace, odfOperator, "4.20.5")
	runStandIn(t, s, playODF)
	s.WaitInstalled(storageNamespace, odfDependencies, "4.20.5")
	s.Publish(odfMinor(21, 0, 2, 5)...)
	s.Subscribe("app", "app")
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
steering: WhenNeeded
operators:
- {namespace: %s, package: %s, wave: 1, version: 4.21.2, channels: [{name: stable-4.21}], waitForChildren: 0s}
- {namespace: app, package: app, wave: 2, version: 1.0.0}`, storageNamespace, odfOperator)
	s.WaitReady("r")

	events := s.History()
	for _, pkg := range []string{odfOperator, odfDependencies, odfComponent, odfClientComponent} {
		require.True(t, s.Runs(storageNamespace, pkg, "4.21.2"), pkg)
		require.True(t, events.Of(catalog.CSVName(pkg, "4.21.2")).Successes().Precede(events.In("app").Approvals()), pkg)
	}
	require.Empty(t, s.Report("r").Findings)
}

func TestExampleODFThroughThreeMinors(t *testing.T) {
	s := scenario.New(t)
	bundles := []catalog.Bundles{catalog.Package("cluster-logging", "6.0.0").Inline()}
	for minor := 16; minor <= 19; minor++ {
		bundles = append(bundles, odfMinor(minor, 0, 1, 3)...)
	}
	s.Publish(bundles...)
	s.Namespace(storageNamespace, "openshift-logging")
	s.Subscribe(storageNamespace, odfOperator, scenario.Channel("stable-4.16"))
	s.Subscribe("openshift-logging", "cluster-logging")
	runStandIn(t, s, playODF)
	s.StartDaemon()
	s.Must(s.TryApply(strings.Replace(checkoutFile(t, "deploy/examples/odf-three-minors.yaml"), "    children:", "    waitForChildren: 15s\n    children:", 1)))

	for _, version := range []string{"4.17.3", "4.18.3", "4.19.3"} {
		s.WaitInstalled(storageNamespace, odfOperator, version)
	}
	s.WaitReady("storage")
	events := s.History()
	after := map[string]string{"4.17.3": odfOperator + ".v4.18.3", "4.18.3": odfOperator + ".v4.19.3", "4.19.3": "cluster-logging.v6.0.0"}
	for version, next := range after {
		for _, pkg := range []string{odfComponent, odfClientComponent, odfDependencies} {
			if csv := catalog.CSVName(pkg, version); csv != odfDependencies+".v4.17.3" {
				require.True(t, events.Of(csv).Successes().Precede(events.Of(next).Approvals()), "%s before %s", csv, next)
			}
		}
	}
	require.EqualValues(t, 1, s.Replicas(storageNamespace, odfClientComponent))
	require.Empty(t, s.Report("storage").Findings)
	require.Empty(t, s.Report("storage").Unmanaged)
	for _, write := range s.Writes("subscriptions") {
		require.False(t, write.Name != odfOperator && strings.Contains(write.Body, `"spec"`), "a child's spec is its parent's: %s", write.Body)
	}
}

func TestAWaveWaitsForAChildInAnotherNamespace(t *testing.T) {
	const hub, engine = "advanced-cluster-management", "multicluster-engine"
	s := scenario.New(t)
	s.Publish(catalog.Package(hub, "2.15.0").Inline(), catalog.Package(engine, "2.10.0").Inline().Pods(node.NeverReady), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("hub", engine, "app")
	s.Subscribe("hub", hub)
	s.Subscribe("app", "app")
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
stallAfter: 2s
operators:
- {namespace: hub, package: %s, wave: 1, version: latest, waitForChildren: 0s, children: [{namespace: %s, package: %[2]s}]}
- {namespace: app, package: app, wave: 2, version: latest}`, hub, engine)
	require.Contains(t, s.WaitFinding("r", status.ChildMissing).Chain, engine)

	runStandIn(t, s, func(c standIn) { c.manage(engine, engine, catalog.DefaultChannel, v1alpha1.ApprovalAutomatic, nil) })
	require.Equal(t, engine, s.WaitFinding("r", "OperatorNotReady").Package)
	require.Empty(t, s.History().In("app").Approvals())
	require.False(t, slices.ContainsFunc(s.Report("r").Findings, func(f status.Finding) bool { return f.Reason == status.ApprovedElsewhere }))

	s.Node.Set(catalog.Image(engine, "2.10.0"), node.Ready)
	s.WaitReady("r")
	require.Zero(t, s.SubscriptionEdits(), "the child's approval mode is left to its parent")
	require.Contains(t, s.CLI("init", "-n", "hub").Stdout, "- children:\n    - namespace: "+engine)
}

func TestANeighbourThatItsOwnControllerPinsStaysPutAndAHoldNeverFails(t *testing.T) {
	const namespace = "openshift-operators"
	s := scenario.New(t)
	s.Publish(catalog.Package("mesh", "3.0.0").Inline(), catalog.Package("db", "1.0.0").Inline())
	s.GlobalNamespace(namespace)
	s.InstallTogether(namespace, "1.0.0", "db")
	s.Publish(catalog.Package("mesh", "3.1.0").Inline())
	s.SubscribeAt(namespace, "mesh", "3.0.0")
	runStandIn(t, s, func(c standIn) {
		c.manage(namespace, "mesh", catalog.DefaultChannel, v1alpha1.ApprovalManual, nil)
		c.approve(namespace, func(csv string) bool { return csv == "mesh.v3.0.0" })
	})
	s.WaitInstalled(namespace, "mesh", "3.0.0")
	s.Publish(catalog.Package("db", "1.1.0").Inline())

	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, steering: WhenNeeded, operators: [{namespace: %s, package: db, wave: 1, version: latest}]}", namespace)
	s.WaitInstalled(namespace, "db", "1.1.0")
	s.WaitReady("r")
	require.True(t, s.Installed(namespace, "mesh", "3.0.0"))
	require.Empty(t, s.Report("r").Findings)

	// OLM exports csv_abnormal, which its alerts read, only for a phase that it has stored.
	holds := s.History().Where(func(e history.Event) bool { return strings.HasPrefix(e.Name, "olmwave-hold-") })
	require.NotEmpty(t, s.Writes("clusterserviceversions"), "a hold was placed")
	require.Empty(t, holds.Where(func(e history.Event) bool { return e.Phase != "" || e.Namespace != namespace }), "with no phase and no copies")
}
