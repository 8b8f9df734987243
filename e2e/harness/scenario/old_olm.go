package scenario

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// OldOLM reports whether the tests run on OLM 0.28.
func OldOLM() bool { return os.Getenv("OLMWAVE_OLM_VERSION") == "0.28" }

// mendFirstInstalls undoes, for as long as the scenario lasts, what OLM 0.28 does to a first installation when it resolves
// a namespace twice at once. That can strike any scenario, and those that are about these faults bring them about by other means.
func (s *Scenario) mendFirstInstalls() {
	ctx, operators := s.Context(), s.OLM.OperatorsV1alpha1()
	for tick := time.Tick(2 * time.Second); ctx.Err() == nil; <-tick {
		subs, err := operators.Subscriptions(metav1.NamespaceAll).List(ctx, metav1.ListOptions{})
		if err != nil {
			continue // the scenario may have stopped the API server
		}
		for _, sub := range subs.Items {
			if status := s.mendedStatus(&sub); status != "" {
				patch := fmt.Appendf(nil, `{"metadata": {"resourceVersion": %q}, "status": %s}`, sub.ResourceVersion, status)
				_, _ = operators.Subscriptions(sub.Namespace).Patch(ctx, sub.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status") // the next round tries again
			}
		}
	}
}

// mendedStatus returns the patch that a Subscription's status needs, or nothing.
func (s *Scenario) mendedStatus(sub *v1alpha1.Subscription) string {
	ctx, operators := s.Context(), s.OLM.OperatorsV1alpha1()
	switch status := sub.Status; {
	case status.InstalledCSV != "":
	case status.CurrentCSV != "" && status.InstallPlanRef != nil:
		// The later pass was given the plan of the earlier one.
		plan, err := operators.InstallPlans(sub.Namespace).Get(ctx, status.InstallPlanRef.Name, metav1.GetOptions{})
		if err == nil && !slices.Contains(plan.Spec.ClusterServiceVersionNames, status.CurrentCSV) {
			return `{"state": null, "currentCSV": null, "installPlanRef": null, "installplan": null}`
		}
	case status.CurrentCSV == "" && status.GetCondition(v1alpha1.SubscriptionResolutionFailed).Status == corev1.ConditionTrue:
		// The slower pass has wiped the status.
		csvs, err := operators.ClusterServiceVersions(sub.Namespace).List(ctx, metav1.ListOptions{LabelSelector: "!" + v1alpha1.CopiedLabelKey})
		if err != nil {
			return ""
		}
		for _, csv := range csvs.Items {
			if strings.HasPrefix(csv.Name, sub.Spec.Package+".") && sub.CreationTimestamp.Before(&csv.CreationTimestamp) {
				return fmt.Sprintf(`{"currentCSV": %q}`, csv.Name)
			}
		}
	}
	return ""
}
