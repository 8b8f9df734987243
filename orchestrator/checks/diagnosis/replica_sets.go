package diagnosis

import (
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
)

// oldPods counts a Deployment's pods from before its last change.
func oldPods(d *olm.Deployment) int32 { return d.Status.Replicas - d.Status.UpdatedReplicas }

func sameSelector(d *olm.Deployment, spec olm.DeploymentSpec) bool {
	return spec.Selector == nil || equality.Semantic.DeepEqual(d.Selector, spec.Selector)
}

var replicaSetClause = regexp.MustCompile(`(?i)replica ?set "([^"]+)"`)

// newReplicaSet returns the name of the ReplicaSet with a Deployment's present template, if its status has it.
func newReplicaSet(d *olm.Deployment) string {
	if d == nil || d.Status.ObservedGeneration < d.Generation {
		return ""
	}
	match := replicaSetClause.FindStringSubmatch(deploymentCondition(d, appsv1.DeploymentProgressing).Message)
	if match == nil {
		return ""
	}
	return match[1]
}

// newPodsSelector leaves out the pods from before a Deployment's last change, which are the healthy ones.
func newPodsSelector(d *olm.Deployment) string {
	selector := metav1.FormatLabelSelector(d.Selector)
	hash, named := strings.CutPrefix(newReplicaSet(d), d.Name+"-")
	if !named || oldPods(d) == 0 {
		return selector
	}
	return selector + "," + appsv1.DefaultDeploymentUniqueLabelKey + "=" + hash
}

// readyReplicaSets returns those that have ready pods for a declared Deployment, but for the newest of one that may be nil.
func (w workloads) readyReplicaSets(spec olm.DeploymentSpec, except *olm.Deployment) (sets []string) {
	found, _ := w.pods(metav1.FormatLabelSelector(spec.Selector))
	for _, p := range found {
		// Other operators' pods may have the same labels.
		own := p.replicaSet == spec.Name+"-"+p.labels[appsv1.DefaultDeploymentUniqueLabelKey]
		if own && p.ready && p.replicaSet != newReplicaSet(except) {
			sets = append(sets, p.replicaSet)
		}
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}
