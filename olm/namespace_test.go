package olm

import (
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestASubscriptionMovesOnlyByAnApprovedPlanWithItsHop(t *testing.T) {
	for name, c := range map[string]struct {
		planned  string
		approved bool
		phase    v1alpha1.InstallPlanPhase
		want     bool
	}{
		"not approved":             {"db.v2", false, v1alpha1.InstallPlanPhaseRequiresApproval, false},
		"approved":                 {"db.v2", true, v1alpha1.InstallPlanPhaseRequiresApproval, true},
		"complete, its CSV unseen": {"db.v2", true, v1alpha1.InstallPlanPhaseComplete, true},
		"failed":                   {"db.v2", true, v1alpha1.InstallPlanPhaseFailed, false},
		"complete for another":     {"web.v2", true, v1alpha1.InstallPlanPhaseComplete, false},
	} {
		t.Run(name, func(t *testing.T) {
			ns := &Namespace{Plans: []*Plan{NewPlan(&v1alpha1.InstallPlan{
				ObjectMeta: metav1.ObjectMeta{Name: "install"},
				Spec:       v1alpha1.InstallPlanSpec{Approved: c.approved, ClusterServiceVersionNames: []string{c.planned}},
				Status:     v1alpha1.InstallPlanStatus{Phase: c.phase},
			})}}
			require.Equal(t, c.want, ns.Moving(&Subscription{InstalledCSV: "db.v1", CurrentCSV: "db.v2", PlanName: "install"}))
		})
	}
}
