package olm

import "github.com/operator-framework/api/pkg/operators/v1alpha1"

// Retry makes OLM run a failed plan's unfinished steps again, as it does itself for a plan whose
// service account has gained rights. Without its startTime the plan gets a new minute of attempts.
func (p *Plan) Retry() Write {
	return statusPatch(MergePatch(InstallPlans.Resource(), p, Fields{"status": Fields{
		"phase": v1alpha1.InstallPlanPhaseInstalling, "startTime": nil, "conditions": nil, "message": nil,
	}}))
}

// Claim makes the Subscription the owner of an installed CSV. OLM fills in the rest of the status.
func (s *Subscription) Claim(csv *CSV) Write {
	return statusPatch(MergePatch(Subscriptions.Resource(), s, Fields{"status": Fields{
		"currentCSV": csv.Name, "lastUpdated": csv.CreationTimestamp, // the schema requires a time
	}}))
}

func statusPatch(w Write) Write {
	w.Subresource = "status"
	return w
}
