// Package ocm stands in for Open Cluster Management. It has its real CRDs, and a small work agent that
// copies what the real one was seen to do. There is no registration, placement controller or webhook.
package ocm

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/fleet"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Namespace is where scenarios keep their FleetRollouts.
const Namespace = "edge"

func init() {
	utilruntime.Must(workv1.Install(cluster.Scheme))
	utilruntime.Must(clusterv1.Install(cluster.Scheme))
	utilruntime.Must(clusterv1beta1.Install(cluster.Scheme))
}

// Hub is a cluster with the CRDs of Open Cluster Management and deploy/overlays/hub. It must not be one of the pool's.
type Hub struct{ *scenario.Scenario }

// NewHub makes a cluster a hub.
func NewHub(s *scenario.Scenario) Hub {
	s.T.Helper()
	list := exec.CommandContext(s.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "open-cluster-management.io/api")
	list.Dir = filepath.Join(toolchain.Root(), "e2e")
	module, err := list.Output()
	s.Must(err)
	for _, file := range []string{
		"work/v1/0000_00_work.open-cluster-management.io_manifestworks.crd.yaml",
		"cluster/v1/0000_00_clusters.open-cluster-management.io_managedclusters.crd.yaml",
		"cluster/v1beta1/0000_03_clusters.open-cluster-management.io_placementdecisions.crd.yaml",
	} {
		text, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(module)), file))
		s.Must(err)
		s.Must(s.TryApply(string(text)))
	}
	objects, err := cluster.Manifests("overlays/hub")
	s.Must(err)
	s.ApplyObjects(append(objects, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: Namespace}})...)
	s.Eventually("the CRDs to be served", func() bool {
		return s.Client.List(s.Context(), &workv1.ManifestWorkList{}) == nil && s.Client.List(s.Context(), &clusterv1.ManagedClusterList{}) == nil &&
			s.Client.List(s.Context(), &clusterv1beta1.PlacementDecisionList{}) == nil
	})
	s.T.Cleanup(func() {
		if s.T.Failed() {
			s.T.Logf("\n%s", describe(s))
		}
	})
	return Hub{s}
}

// Register adds an available cluster. Any goroutine may call it.
func (h Hub) Register(name string, labels map[string]string) error {
	if err := h.Client.Create(h.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}); err != nil {
		return err
	}
	managed := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}, Spec: clusterv1.ManagedClusterSpec{HubAcceptsClient: true}}
	if err := h.Client.Create(h.Context(), managed); err != nil {
		return err
	}
	return h.SetAvailable(name, metav1.ConditionTrue)
}

// SetAvailable does what the hub's registration controller does when a cluster's lease runs out or is renewed.
func (h Hub) SetAvailable(name string, available metav1.ConditionStatus) error {
	managed := &clusterv1.ManagedCluster{ObjectMeta: metav1.ObjectMeta{Name: name}}
	before := managed.DeepCopy()
	managed.Status.Conditions = []metav1.Condition{{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: available, Reason: "ManagedClusterLease", LastTransitionTime: metav1.Now(),
	}}
	return h.Client.Status().Patch(h.Context(), managed, client.MergeFrom(before))
}

// Place writes the decision of a Placement.
func (h Hub) Place(placement string, clusters ...string) {
	h.T.Helper()
	decision := &clusterv1beta1.PlacementDecision{ObjectMeta: metav1.ObjectMeta{
		Namespace: Namespace, Name: placement + "-decision-1", Labels: map[string]string{clusterv1beta1.PlacementLabel: placement},
	}}
	if !h.Exists(decision) {
		h.Must(h.Client.Create(h.Context(), decision))
	}
	decision.Status.Decisions = []clusterv1beta1.ClusterDecision{}
	for _, name := range clusters {
		decision.Status.Decisions = append(decision.Status.Decisions, clusterv1beta1.ClusterDecision{ClusterName: name})
	}
	h.Must(h.Client.Status().Update(h.Context(), decision))
}

// FleetObject refers to a FleetRollout, for Exists, Patch and Delete.
func FleetObject(name string) client.Object {
	return scenario.Object("olmwave.io/v1alpha1", "FleetRollout", Namespace, name)
}

// Fleet applies a FleetRollout, given the YAML of its spec as a format for fmt.Sprintf.
func (h Hub) Fleet(name, spec string, args ...any) {
	h.T.Helper()
	h.Apply("apiVersion: olmwave.io/v1alpha1\nkind: FleetRollout\nmetadata: {namespace: %s, name: %s}\nspec:\n  %s",
		Namespace, name, strings.ReplaceAll(fmt.Sprintf(spec, args...), "\n", "\n  "))
}

// FleetReport returns a fleet's status.json, which is empty until the hub has written it.
func (h Hub) FleetReport(name string) *status.FleetReport {
	h.T.Helper()
	configMap := scenario.Get[corev1.ConfigMap](h.Scenario, cluster.HubNamespace, fleet.ConfigMapName(Namespace, name))
	if configMap == nil {
		return &status.FleetReport{}
	}
	report, err := status.ParseFleet(configMap.Data)
	h.Must(err)
	return report
}

// WaitFleet waits until the report on a fleet's latest spec satisfies holds.
func (h Hub) WaitFleet(name, what string, holds func(*status.FleetReport) bool) (report *status.FleetReport) {
	h.T.Helper()
	h.Eventually(what, func() bool {
		object := FleetObject(name)
		report = h.FleetReport(name)
		return h.Exists(object) && report.ObservedGeneration == object.GetGeneration() && holds(report)
	})
	return report
}

// WaitPhase waits until a fleet is in a phase.
func (h Hub) WaitPhase(name string, phase status.Phase) *status.FleetReport {
	h.T.Helper()
	return h.WaitFleet(name, fmt.Sprintf("fleet %s to be %s", name, phase), func(r *status.FleetReport) bool { return r.Phase == phase })
}

// WaitStalled waits until a fleet is stalled with a reason.
func (h Hub) WaitStalled(name string, reason status.Reason) status.FleetFinding {
	h.T.Helper()
	return h.WaitFleet(name, fmt.Sprintf("fleet %s to be stalled by %s", name, reason), func(r *status.FleetReport) bool {
		return r.Phase == status.Stalled && r.Findings[0].Reason == reason
	}).Findings[0]
}

// Work returns the ManifestWork that delivers a rollout to a cluster, or nil.
func (h Hub) Work(cluster, rollout string) *workv1.ManifestWork {
	h.T.Helper()
	return scenario.Get[workv1.ManifestWork](h.Scenario, cluster, fleet.WorkName(rollout))
}

// describe returns the summary of every fleet.
func describe(s *scenario.Scenario) (text string) {
	var reports corev1.ConfigMapList
	if err := s.Client.List(context.WithoutCancel(s.Context()), &reports, client.InNamespace(cluster.HubNamespace)); err != nil {
		return err.Error()
	}
	for _, report := range reports.Items {
		text += report.Data[status.SummaryKey]
	}
	return text
}
