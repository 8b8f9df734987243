package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// csvCauses are the reasons why a CSV has not taken over, in the order in which OLM meets them. The first that fits is taken.
var csvCauses = []func(*namespaceDiagnosis, *olm.CSV) *Fault{
	replacementStuck,
	installModeUnsupported,
	ownerConflict,
	notUpgradeable,
	kubeVersionTooLow,
	predecessorNotHealthy,
	requirementsNotMet,
	selectorChanged,
	operatorNotReady,
	csvUnknown,
}

// csvStuck finds an operator whose newest CSV is not healthy or has not got rid of its
// predecessor. While both exist OLM resolves nothing, so one bad pod stops the whole namespace.
func csvStuck(e *namespaceDiagnosis) {
	for _, csv := range e.ns.CSVs {
		replacing := e.ns.Predecessor(csv) != nil
		if csv.Succeeded() && !replacing || e.ns.Successor(csv) != nil || e.isExplained(csv.Package) {
			continue
		}
		var f *Fault
		for _, cause := range csvCauses {
			if f = cause(e, csv); f != nil {
				break
			}
		}
		f.Package, f.Work, f.Grace = csv.Package, e.work(csv.Name), max(f.Grace, cacheLag)
		f.Since = cmp.Or(f.Since, e.unhealthySince(csv))
		if csv.Package == "" {
			f.Object = "ClusterServiceVersion " + e.ns.Name + "/" + csv.Name
		}
		if replacing {
			e.reportBlocking(*f)
		} else {
			f.Blocks = e.dependents(csv.Package)
			e.report(*f)
		}
	}
}

func replacementStuck(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	f := &Fault{Finding: status.Finding{Reason: ReplacementStuck}}
	leaving := csv
	switch old := e.ns.Predecessor(csv); {
	case csv.Succeeded():
		leaving, f.Since = old, csv.PhaseSince
		f.Chain = fmt.Sprintf("%s runs, but %s is still there", csv, old)
	case csv.DeletionTimestamp != nil:
		f.Chain = csv.String() + " is being deleted"
	case csv.Phase == operators.CSVPhaseReplacing || csv.Phase == operators.CSVPhaseDeleting:
		f.Chain = status.Chain(csv.String()+" is waiting to be replaced", "its successor is gone, and nothing leads back to Succeeded")
		f.Remedy = "reinstall the operator: delete its Subscription and this CSV, which leaves its CRDs and their objects, and subscribe again: " + e.kubectl("delete", csvs, csv.Name)
		return f
	default:
		return nil
	}
	f.Remedy = "see whether OLM's olm-operator runs, and what its log says of " + leaving.Name
	if leaving.DeletionTimestamp != nil {
		f.Since = leaving.DeletionTimestamp.Time
		f.Chain = status.Chain(f.Chain, "its deletion waits for the finalizer "+list(leaving.Finalizers))
		f.Remedy = "get the finalizer's controller to finish, or take the finalizer out if that is gone: " + e.kubectl("edit", csvs, leaving.Name)
	}
	return f
}

func installModeUnsupported(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if csv.Reason != operators.CSVReasonUnsupportedOperatorGroup && csv.Reason != operators.CSVReasonNoTargetNamespaces {
		return nil
	}
	return &Fault{Definite: true, Finding: status.Finding{
		Reason: preflight.InstallModeUnsupported,
		Chain:  status.Chain(csv.String()+" cannot be installed", "it does not support the target namespaces of the OperatorGroup", quote(csv.Message)),
		Remedy: "give the OperatorGroup target namespaces that the operator supports, minding that this changes what it can reach: " + e.kubectl("edit", "operatorgroups"),
	}}
}

func ownerConflict(_ *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if !slices.Contains([]operators.ConditionReason{
		operators.CSVReasonOwnerConflict, operators.CSVReasonInterOperatorGroupOwnerConflict, operators.CSVReasonCannotModifyStaticOperatorGroupProvidedAPIs,
	}, csv.Reason) {
		return nil
	}
	return &Fault{Definite: true, Finding: status.Finding{
		Reason: OwnerConflict,
		Chain:  status.Chain(csv.String()+" cannot be installed", "another operator owns one of its APIs in the same namespaces", quote(csv.Message)),
		Remedy: "uninstall one of the two, or keep their OperatorGroups' targets apart; to find the other: kubectl get csv -A -l '!olm.copiedFrom'",
	}}
}

// briefVeto is how long an operator may refuse its upgrade in passing, as many do while they start.
const briefVeto = time.Minute

func notUpgradeable(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if csv.Reason != operators.CSVReasonOperatorConditionNotUpgradeable {
		return nil
	}
	f := &Fault{Definite: !strings.HasSuffix(csv.Message, "outdated"), Grace: briefVeto, Finding: status.Finding{Reason: preflight.NotUpgradeable}}
	cause := status.Chain(csv.Replaces+" does not allow its upgrade", quote(csv.Message))
	condition := e.ns.OperatorCondition(csv.Replaces)
	if veto := condition.Veto(); veto != nil {
		cause = csv.Replaces + " " + quote(veto.String())
	} else if condition == nil {
		condition = &olm.OperatorCondition{ObjectMeta: metav1.ObjectMeta{Namespace: e.ns.Name, Name: csv.Replaces}}
	}
	f.Chain = status.Chain(csv.String()+" is pending", cause)
	f.Remedy = "do what the operator asks, and OLM goes on unaided; only if you know better, override it: " + status.Command(condition.OverrideArgs()...)
	return f
}

// unmet returns the requirements that keep a CSV pending. OLM does not always refresh them in other phases.
func unmet(csv *olm.CSV) []operators.RequirementStatus {
	if csv.Reason != operators.CSVReasonRequirementsNotMet {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(csv.Requirements), func(q operators.RequirementStatus) bool {
		return q.Status == operators.RequirementStatusReasonPresent
	})
}

func kubeVersionTooLow(_ *namespaceDiagnosis, csv *olm.CSV) *Fault {
	for _, q := range unmet(csv) {
		if q.Kind == operators.ClusterServiceVersionKind && strings.Contains(q.Message, "minKubeVersion") {
			return &Fault{Definite: true, Finding: status.Finding{
				Reason: preflight.KubeVersionTooLow, Chain: status.Chain(csv.String()+" is pending", quote(q.Message)),
				Remedy: "upgrade the cluster, and OLM goes on unaided",
			}}
		}
	}
	return nil
}

// predecessorNotHealthy finds what OLM only logs: it replaces no CSV that has not succeeded.
func predecessorNotHealthy(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	old := e.ns.Predecessor(csv)
	if old == nil || csv.Phase != operators.CSVPhasePending && csv.Phase != operators.CSVPhaseNone ||
		old.Succeeded() || old.Phase == operators.CSVPhaseReplacing || old.Phase == operators.CSVPhaseDeleting {
		return nil
	}
	f := cmp.Or(requirementsNotMet(e, old), operatorNotReady(e, old), csvUnknown(e, old))
	f.Reason = preflight.PredecessorNotHealthy
	f.Chain = status.Chain(csv.String()+" is pending until its predecessor succeeds", f.Chain)
	f.Remedy += "; if only the upgrade can cure it, delete the old CSV, which stops the operator meanwhile: " + e.kubectl("delete", csvs, old.Name)
	return f
}

func requirementsNotMet(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if csv.Reason != operators.CSVReasonRequirementsNotMet {
		return nil
	}
	var lacks []string
	for _, q := range unmet(csv) {
		lacks = append(lacks, fmt.Sprintf("%s %s (%s)", q.Kind, q.Name, cmp.Or(quote(q.Message), string(q.Status))))
	}
	return &Fault{Finding: status.Finding{
		Reason: RequirementsNotMet,
		Chain:  status.Chain(csv.String()+" is pending", "it lacks "+cmp.Or(list(lacks), "something that it requires")),
		Remedy: "restore what is missing, as OLM does not create it twice: " + e.kubectl("get", csvs, csv.Name, "-o", "jsonpath={.status.requirementStatus}"),
	}}
}

// selectorChanged finds a Deployment that the new CSV cannot take over. The CSV
// loops quickly through three phases, so its present one says nothing.
func selectorChanged(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	refused := func(message string) bool {
		return strings.Contains(message, "selector") && strings.Contains(message, "immutable")
	}
	tried := refused(csv.Message) || slices.ContainsFunc(csv.History, func(c operators.ClusterServiceVersionCondition) bool { return refused(c.Message) })
	for _, spec := range csv.Deployments {
		d := e.ns.Deployment(spec.Name)
		if d != nil && (spec.Selector == nil || equality.Semantic.DeepEqual(d.Selector, spec.Selector)) || d == nil && (!tried || e.r.KnowsDeployments(e.ns.Name)) {
			continue
		}
		f := &Fault{Definite: tried, Repair: v1alpha1.RecreateDeployment, Finding: status.Finding{
			Reason: preflight.SelectorChanged,
			Chain:  status.Chain(csv.String()+" cannot be installed", "it changes the selector of Deployment "+spec.Name+", which Kubernetes does not allow"),
			Remedy: "have OLM create the Deployment afresh, which briefly stops the operator: " + orEnable(v1alpha1.RecreateDeployment, e.kubectl("delete", "deployment", spec.Name)),
		}}
		// Only once OLM has got as far as the Deployment is it sure to create it again.
		if old := e.ns.Predecessor(csv); tried && d != nil && d.DeletionTimestamp == nil && old != nil && old.Phase == operators.CSVPhaseReplacing && d.Owner == old.Name {
			f.RepairAction = decision.Action{
				Message: fmt.Sprintf("delete Deployment %s, so that %s can create it with another selector", d.Name, csv),
				Writes:  []olm.Write{olm.Remove(olm.Deployments.Resource(), d)},
				Attempt: decision.Attempt{Key: e.ns.Name + "/" + d.Name, Scope: string(csv.UID)},
			}
		}
		return f
	}
	return nil
}

func csvUnknown(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	return &Fault{Definite: csv.Reason == operators.CSVReasonComponentFailedNoRetry, Finding: status.Finding{
		Reason: Unknown,
		Chain:  status.Chain(fmt.Sprintf("%s is %s", csv, cmp.Or(string(csv.Phase), "without a status")), words(string(csv.Reason), csv.Message)),
		Remedy: "read the CSV's history, and the log of OLM's olm-operator: " + e.kubectl("describe", csvs, csv.Name),
	}}
}
