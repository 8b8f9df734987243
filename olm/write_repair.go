package olm

import (
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// Retry makes OLM run a failed plan's unfinished steps again, as it does itself for a plan whose
// service account has gained rights. Without its startTime the plan gets a new minute of attempts.
func (p *Plan) Retry() Write {
	return statusPatch(MergePatch(InstallPlans.Resource(), p, Fields{"status": Fields{
		"phase": v1alpha1.InstallPlanPhaseInstalling, "startTime": nil, "conditions": nil, "message": nil,
	}}))
}

// Claim makes the Subscription the owner of an installed CSV. OLM fills in the rest of the status.
func (s *Subscription) Claim(csv *CSV, now time.Time) Write {
	return statusPatch(MergePatch(Subscriptions.Resource(), s, Fields{"status": Fields{
		// OLM moves installedCSV only along with a change of state.
		"currentCSV": csv.Name, "state": nil, "lastUpdated": now.UTC().Format(time.RFC3339), // which the schema requires
	}}))
}

// BreakDeadlock is ForgetGenerator for a Subscription that is still exactly as it was diagnosed.
func (s *Subscription) BreakDeadlock() Write {
	return MergePatch(Subscriptions.Resource(), s, Fields{"metadata": annotations(Fields{GeneratedByAnnotation: nil})})
}

// ForgetPlan resets a Subscription whose plan is gone or of no use to it, as OLM means to.
func (s *Subscription) ForgetPlan() []Write {
	writes := []Write{statusPatch(MergePatch(Subscriptions.Resource(), s, Fields{"status": Fields{
		"state": nil, "currentCSV": nil, "installPlanRef": nil, "installplan": nil,
	}}))}
	if s.Generated() {
		writes = append(writes, s.ForgetGenerator())
	}
	return writes
}

func statusPatch(w Write) Write {
	w.Subresource = "status"
	return w
}
