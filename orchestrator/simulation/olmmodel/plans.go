package olmmodel

import (
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// newPlan returns an empty plan. One Manual Subscription makes it Manual.
func newPlan(namespace string, subs []*v1alpha1.Subscription) *v1alpha1.InstallPlan {
	plan := &v1alpha1.InstallPlan{ObjectMeta: metav1.ObjectMeta{Namespace: namespace}}
	plan.Spec.Approved, plan.Status.Phase = true, v1alpha1.InstallPlanPhaseInstalling
	for _, sub := range subs {
		plan.OwnerReferences = append(plan.OwnerReferences, ownedBy(sub))
		plan.Spec.Generation = max(plan.Spec.Generation, sub.Status.InstallPlanGeneration+1)
		if sub.Spec.InstallPlanApproval == v1alpha1.ApprovalManual {
			plan.Spec.Approved, plan.Status.Phase = false, v1alpha1.InstallPlanPhaseRequiresApproval
		}
	}
	return plan
}

// addBundle adds a bundle's steps to a plan, with a Subscription if it is a new dependency.
func addBundle(plan *v1alpha1.InstallPlan, c choice, subscribes bool) {
	add := func(object manifest) {
		kind := object.GetObjectKind().GroupVersionKind()
		plan.Status.Plan = append(plan.Status.Plan, &v1alpha1.Step{Resolving: c.CSV(), Status: v1alpha1.StepStatusUnknown, Resource: v1alpha1.StepResource{
			CatalogSourceNamespace: CatalogNamespace, CatalogSource: CatalogName,
			Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Name: object.GetName(), Manifest: encode(object),
		}})
	}
	plan.Spec.ClusterServiceVersionNames = append(plan.Spec.ClusterServiceVersionNames, c.CSV())
	plan.Status.BundleLookups = append(plan.Status.BundleLookups, v1alpha1.BundleLookup{
		Identifier: c.CSV(), Path: c.Image(), CatalogSourceRef: &corev1.ObjectReference{Namespace: CatalogNamespace, Name: CatalogName},
	})
	add(NewCSV(plan.Namespace, c.Entry, c.replaces))
	for _, object := range c.Manifests {
		add(object)
	}
	if subscribes {
		sub := NewSubscription(plan.Namespace, c.Package, c.Channel, v1alpha1.ApprovalAutomatic)
		sub.Name, sub.Spec.StartingCSV = strings.Join([]string{c.Package, c.Channel, CatalogName, CatalogNamespace}, "-"), c.CSV()
		add(sub)
	}
}

// runPlans executes any plan that is approved, however old.
func (o *OLM) runPlans(namespace string) {
	for _, plan := range history.List[*v1alpha1.InstallPlan](o.server.State, namespace) {
		done := o.stepsDone[plan.UID]
		switch phase := plan.Status.Phase; {
		case phase == v1alpha1.InstallPlanPhaseRequiresApproval && plan.Spec.Approved:
			apiserver.Update(o.server, plan, func(plan *v1alpha1.InstallPlan) { plan.Status.Phase = v1alpha1.InstallPlanPhaseInstalling })
		case phase != v1alpha1.InstallPlanPhaseInstalling:
			continue
		case done < len(plan.Status.Plan):
			o.stepsDone[plan.UID]++
			o.execute(plan, plan.Status.Plan[done])
			o.enqueue(task{installPlans, namespace})
		default:
			apiserver.Update(o.server, plan, func(plan *v1alpha1.InstallPlan) { plan.Status.Phase = v1alpha1.InstallPlanPhaseComplete })
		}
		return
	}
}
