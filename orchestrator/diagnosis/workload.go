package diagnosis

import (
	appsv1 "k8s.io/api/apps/v1"

	"github.com/olmwave/olmwave/olm"
)

// unready returns a Deployment of the CSV that has not finished rolling out, or nil.
func (e *exam) unready(csv *olm.CSV) *olm.Deployment {
	for _, d := range e.ns.DeploymentsOf(csv) {
		if s := d.Status; s.AvailableReplicas < d.Replicas || s.Replicas > s.UpdatedReplicas {
			return d
		}
	}
	return nil
}

func deploymentCondition(d *olm.Deployment, kind appsv1.DeploymentConditionType) appsv1.DeploymentCondition {
	for _, c := range d.Status.Conditions {
		if c.Type == kind {
			return c
		}
	}
	return appsv1.DeploymentCondition{}
}
