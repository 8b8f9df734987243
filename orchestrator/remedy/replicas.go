package remedy

import (
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Zero scales a CSV down and then its Deployments, since OLM passes no new count on to a Deployment that is not ready.
func Zero(ns *olm.Namespace, csv *olm.CSV) []status.Change {
	kubectl := status.Kubectl(ns.Name)
	var patch []olm.Fields
	var scale []status.Change
	for i, d := range csv.Deployments {
		patch = append(patch, olm.Fields{"op": "add", "path": fmt.Sprintf("/spec/install/spec/deployments/%d/spec/replicas", i), "value": 0})
		if ns.Deployment(d.Name) != nil {
			scale = append(scale, kubectl.Run("scale", "deployment", d.Name, "--replicas=0"))
		}
	}
	return append([]status.Change{kubectl.Run("patch", CSVs, csv.Name, "--type=json", "-p", status.JSON(patch))}, scale...)
}

// Wake undoes what a rollout did to keep a CSV at zero.
func Wake(ns *olm.Namespace, csv *olm.CSV) (changes []status.Change) {
	kubectl := status.Kubectl(ns.Name)
	if csv.ZeroedBy() != "" {
		changes = append(changes, kubectl.Run("patch", CSVs, csv.Name, "--type=json", "-p", csv.Restore().Body))
	}
	for d, own := range ns.ZeroedDeployments(csv) {
		changes = append(changes, kubectl.Run("patch", "deployment", d.Name, "--type=merge", "-p", d.Restore(own).Body))
	}
	return changes
}
