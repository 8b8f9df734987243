package olmmodel

import (
	"fmt"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	ownerLabel    = "olm.owner"
	specHashLabel = "olm.deployment-spec-hash"
	// observedAnnotation stands in for observedGeneration. It holds the version and the count that the status is about.
	observedAnnotation = "observed"
)

func (o *OLM) csv(namespace, name string) *v1alpha1.ClusterServiceVersion {
	return history.Get[*v1alpha1.ClusterServiceVersion](o.server.State, namespace, name)
}

// installCSVs moves one CSV on. Phases that OLM passes through unconditionally are left out.
func (o *OLM) installCSVs(namespace string) {
	all := history.List[*v1alpha1.ClusterServiceVersion](o.server.State, namespace)
	for _, csv := range all {
		var successor *v1alpha1.ClusterServiceVersion
		if i := slices.IndexFunc(all, func(other *v1alpha1.ClusterServiceVersion) bool { return other.Spec.Replaces == csv.Name }); i >= 0 {
			successor = all[i]
		}
		revision := o.server.Revision
		o.install(csv, successor)
		if o.server.Revision != revision {
			return
		}
	}
}

func (o *OLM) install(csv, successor *v1alpha1.ClusterServiceVersion) {
	if len(csv.Spec.InstallModes) == 0 {
		o.setPhase(csv, v1alpha1.CSVPhaseFailed, v1alpha1.CSVReasonUnsupportedOperatorGroup)
		return
	}
	spec := csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs[0]
	deployment := history.Get[*appsv1.Deployment](o.server.State, csv.Namespace, spec.Name)
	hash := fmt.Sprint(csv.Name, "-", *spec.Spec.Replicas)
	switch phase := csv.Status.Phase; {
	case phase == v1alpha1.CSVPhaseNone:
		o.setPhase(csv, v1alpha1.CSVPhasePending, v1alpha1.CSVReasonRequirementsUnknown)
	case phase == v1alpha1.CSVPhasePending:
		if old := o.csv(csv.Namespace, csv.Spec.Replaces); old == nil || old.Status.Phase == v1alpha1.CSVPhaseReplacing {
			o.deploy(csv, deployment, hash)
			o.setPhase(o.issueCertificate(csv), v1alpha1.CSVPhaseInstalling, v1alpha1.CSVReasonWaiting)
		}
	case phase == v1alpha1.CSVPhaseReplacing:
		// Nothing leads back to Succeeded.
		if successor != nil && successor.Status.Phase == v1alpha1.CSVPhaseSucceeded {
			o.server.Delete(history.KeyOf(csv))
		}
	case phase == v1alpha1.CSVPhaseSucceeded && successor != nil:
		o.setPhase(csv, v1alpha1.CSVPhaseReplacing, v1alpha1.CSVReasonBeingReplaced)
	case phase == v1alpha1.CSVPhaseSucceeded && o.lacksCertificate(csv):
		o.setPhase(csv, v1alpha1.CSVPhasePending, v1alpha1.CSVReasonNeedsCertRotation)
	case deployment != nil && !available(deployment):
		// Readiness is checked before the hash, so a new count in the CSV does not reach pods that are not ready.
		o.setPhase(csv, v1alpha1.CSVPhaseInstalling, v1alpha1.CSVReasonWaiting)
	case deployment != nil && deployment.Labels[ownerLabel] != csv.Name:
		o.setPhase(csv, v1alpha1.CSVPhaseFailed, v1alpha1.CSVReasonOwnerConflict)
	case deployment == nil || deployment.Labels[specHashLabel] != hash:
		o.setPhase(csv, v1alpha1.CSVPhasePending, v1alpha1.CSVReasonNeedsReinstall)
	default:
		o.setPhase(csv, v1alpha1.CSVPhaseSucceeded, v1alpha1.CSVReasonInstallSuccessful)
	}
}

func (o *OLM) setPhase(csv *v1alpha1.ClusterServiceVersion, phase v1alpha1.ClusterServiceVersionPhase, reason v1alpha1.ConditionReason) {
	if csv.Status.Phase != phase {
		changed := *csv
		changed.Status.Phase, changed.Status.Reason, changed.Status.LastTransitionTime = phase, reason, new(o.server.Timestamp())
		o.server.Replace(&changed)
	}
}

// deploy replaces the whole Deployment with what the CSV declares.
func (o *OLM) deploy(csv *v1alpha1.ClusterServiceVersion, existing *appsv1.Deployment, hash string) {
	spec := csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs[0]
	deployment := &appsv1.Deployment{Spec: spec.Spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: csv.Namespace, Name: spec.Name, OwnerReferences: []metav1.OwnerReference{ownedBy(csv)},
		Labels: map[string]string{ownerLabel: csv.Name, "olm.owner.kind": v1alpha1.ClusterServiceVersionKind, specHashLabel: hash},
	}}
	if existing == nil {
		o.server.Create(deployment)
		return
	}
	deployment.UID, deployment.CreationTimestamp, deployment.Status = existing.UID, existing.CreationTimestamp, existing.Status
	o.server.Replace(deployment)
}

func wanted(d *appsv1.Deployment) string {
	return fmt.Sprint(d.Labels[ownerLabel], "-", *d.Spec.Replicas)
}

// available is also true of a Deployment without replicas.
func available(d *appsv1.Deployment) bool {
	return d.Annotations[observedAnnotation] == wanted(d) && d.Status.ReadyReplicas == *d.Spec.Replicas
}

// SetUnready makes the pods of a package, or of one CSV, unready until the function that it returns is called.
func (o *OLM) SetUnready(namespace, name string) (undo func()) {
	add := func(reasons int) {
		o.unready[namespace+"/"+name] += reasons
		o.enqueue(task{deployments, namespace})
	}
	add(1)
	return func() { add(-1) }
}

// RestartPods has a namespace's pods try again, as after their release has been mended.
func (o *OLM) RestartPods(namespace string) { o.enqueue(task{deployments, namespace}) }

// runPods brings one Deployment's status up to date.
func (o *OLM) runPods(namespace string) {
	for _, d := range history.List[*appsv1.Deployment](o.server.State, namespace) {
		ready, condition := *d.Spec.Replicas, appsv1.DeploymentCondition{Type: appsv1.DeploymentAvailable, Status: corev1.ConditionTrue}
		csv := d.Labels[ownerLabel]
		if ready > 0 && (o.unready[namespace+"/"+d.Name]+o.unready[namespace+"/"+csv] > 0 || o.server.State.Catalog().Entry(csv).Crashes) {
			ready, condition.Status = 0, corev1.ConditionFalse
		}
		if d.Annotations[observedAnnotation] != wanted(d) || d.Status.ReadyReplicas != ready {
			d = d.DeepCopy()
			metav1.SetMetaDataAnnotation(&d.ObjectMeta, observedAnnotation, wanted(d))
			d.Status = appsv1.DeploymentStatus{
				Replicas: *d.Spec.Replicas, UpdatedReplicas: *d.Spec.Replicas, ReadyReplicas: ready, AvailableReplicas: ready, Conditions: []appsv1.DeploymentCondition{condition},
			}
			if d.Labels[extensionLabel] != "" {
				d.Status.ObservedGeneration = d.Generation
			}
			o.server.Replace(d)
			return
		}
	}
}
