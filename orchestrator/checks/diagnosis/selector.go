package diagnosis

import (
	"fmt"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// selectorChanged finds a Deployment that the new CSV cannot take over. The CSV
// loops quickly through three phases, so its present one says nothing.
func selectorChanged(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	tried := selectorRefused(csv)
	for _, spec := range csv.Deployments {
		d := e.ns.Deployment(spec.Name)
		if d != nil && sameSelector(d, spec) {
			continue
		}
		// OLM's error counts only where the Deployment itself cannot be seen.
		if d == nil && (!tried || e.r.KnowsDeployments(e.ns.Name)) {
			continue
		}
		f := &Fault{Definite: tried, Repair: v1alpha1.RecreateDeployment, Finding: status.Finding{
			Reason: preflight.SelectorChanged,
			Chain:  status.Chain(csv.String()+" cannot be installed", "it changes the selector of Deployment "+spec.Name+", which Kubernetes does not allow"),
		}}
		old := e.ns.CSVs.Predecessor(csv)
		kept, known := e.replicaSetsToKeep(d, old)
		if !known {
			f.Remedy = orEnable(e.orphanDeployment(spec.Name), v1alpha1.RecreateDeployment)
			return f
		}
		f.Remedy = orEnable(e.recreateDeployment(d, kept), v1alpha1.RecreateDeployment)
		// Only once OLM has got as far as the Deployment is it sure to create it again.
		if tried && d.DeletionTimestamp == nil && old.Phase == operators.CSVPhaseReplacing && d.Owner == old.Name {
			f.RepairAction = decision.Action{
				Message: fmt.Sprintf("delete Deployment %s, but not its ready pods, so that %s can create it with another selector", d.Name, csv),
				Writes:  append(kept, olm.Remove(olm.Deployments.Resource(), d)),
				Attempt: decision.Attempt{Key: e.ns.Name + "/" + d.Name, Scope: string(csv.UID)},
			}
		}
		return f
	}
	return nil
}

func selectorRefused(csv *olm.CSV) bool {
	refused := func(message string) bool {
		return strings.Contains(message, "selector") && strings.Contains(message, "immutable")
	}
	return refused(csv.Message) || slices.ContainsFunc(csv.History, func(c operators.ClusterServiceVersionCondition) bool { return refused(c.Message) })
}

// replicaSetsToKeep returns the writes that make the old CSV an owner of a Deployment's ready pods. They then outlive the
// Deployment, and go when OLM deletes that CSV, which it does once the new one has succeeded.
func (sc scene) replicaSetsToKeep(d *olm.Deployment, old *olm.CSV) (writes []olm.Write, known bool) {
	if d == nil || old == nil {
		return nil, false
	}
	sets := sc.workloads().readyReplicaSets(olm.DeploymentSpec{Name: d.Name, Selector: d.Selector}, nil)
	if len(sets) == 0 && d.Status.ReadyReplicas > 0 {
		return nil, false
	}
	owner := metav1.OwnerReference{APIVersion: olm.CSVs.GroupVersion().String(), Kind: olm.CSVs.Kind, Name: old.Name, UID: old.UID}
	for _, name := range sets {
		write := olm.PatchByName(appsv1.SchemeGroupVersion.WithResource("replicasets"), sc.ns.Name, name,
			olm.Fields{"metadata": olm.Fields{"ownerReferences": []metav1.OwnerReference{owner}}})
		write.PatchType = types.StrategicMergePatchType // which adds to the owners
		writes = append(writes, write)
	}
	return writes, true
}

func (sc scene) recreateDeployment(d *olm.Deployment, kept []olm.Write) status.Remedy {
	var changes []status.Change
	for _, write := range kept {
		changes = append(changes, sc.kubectl().Run("patch", "replicaset", write.Name, "-p", write.Body))
	}
	changes = append(changes, sc.kubectl().Run("delete", "deployment", d.Name))
	if len(kept) == 0 {
		return status.Fix("have OLM create the Deployment afresh", "none, since it has no ready pod", changes...)
	}
	return status.Fix("have OLM create the Deployment afresh, while the old CSV keeps the pods that work", remedy.SideBySideRisk, changes...)
}

// orphanDeployment keeps the pods that work where their ReplicaSet, or the CSV that could own it, is not known.
func (sc scene) orphanDeployment(name string) status.Remedy {
	return status.Fix("have OLM create the Deployment afresh, and keep the pods that work",
		"both releases run until you delete the old ReplicaSet, so do that once the new pods are ready", sc.kubectl().Run("delete", "deployment", name, "--cascade=orphan"))
}
