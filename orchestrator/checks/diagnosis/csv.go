package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/remedy"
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
	installFailed,
	keepsFailing,
	operatorNotReady,
	csvUnknown,
}

// csvStuck finds an operator whose newest CSV is not healthy or has not got rid of its
// predecessor. While both exist OLM resolves nothing, so one bad pod stops the whole namespace.
func csvStuck(e *namespaceDiagnosis) {
	for _, csv := range e.ns.CSVs {
		replacing := e.ns.CSVs.Predecessor(csv) != nil
		if e.ns.CSVs.Successor(csv) != nil || e.isExplained(csv.Package) {
			continue
		}
		f := causeOf(e, csv)
		if f == nil {
			continue
		}
		f.Package, f.Work, f.Grace = csv.Package, e.work(csv.Name), max(f.Grace, cacheLag)
		f.Since = cmp.Or(f.Since, e.unhealthySince(csv))
		if csv.Package == "" {
			f.Object = "ClusterServiceVersion " + e.ns.Name + "/" + csv.Name
		}
		// The resolver trips over a CSV that no Subscription claims, as it does over two of one package.
		if replacing || e.abandoned(csv) {
			e.reportBlocking(*f)
		} else {
			f.Blocks = e.dependents(csv.Package)
			e.report(*f)
		}
	}
}

func causeOf(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if csv.Succeeded() && e.ns.CSVs.Predecessor(csv) == nil {
		return keepsFailing(e, csv)
	}
	for _, cause := range csvCauses {
		if f := cause(e, csv); f != nil {
			return f
		}
	}
	return nil
}

func replacementStuck(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	f := &Fault{Finding: status.Finding{Reason: ReplacementStuck}}
	leaving := csv
	switch old := e.ns.CSVs.Predecessor(csv); {
	case csv.Succeeded():
		leaving, f.Since = old, csv.PhaseSince
		f.Chain = fmt.Sprintf("%s runs, but %s is still there", csv, old)
	case csv.DeletionTimestamp != nil:
		f.Chain = csv.String() + " is being deleted"
	case e.abandoned(csv):
		return successorDeleted(e, csv)
	default:
		return nil
	}
	f.Remedy = status.Refer(status.Platform, "see whether OLM's olm-operator runs, and what its log says of "+leaving.Name)
	if leaving.DeletionTimestamp != nil {
		f.Since = leaving.DeletionTimestamp.Time
		awaited := leaving.Finalizers
		// OLM's own finalizer goes in a moment, and must stay until then: it removes the operator's cluster-wide roles.
		if i := slices.IndexFunc(leaving.Finalizers, func(name string) bool { return !strings.HasPrefix(name, operators.GroupName+"/") }); i >= 0 {
			path := fmt.Sprint("/metadata/finalizers/", i)
			awaited = awaited[i : i+1]
			f.Remedy = status.Fix("get the finalizer's controller to finish, or take the finalizer out if that is gone", "whatever it was to clean up stays behind",
				e.kubectl().Run("patch", remedy.CSVs, leaving.Name, "--type=json", "-p", status.JSON([]olm.Fields{{"op": "test", "path": path, "value": leaving.Finalizers[i]}, {"op": "remove", "path": path}})))
		}
		f.Chain = status.Chain(f.Chain, "its deletion waits for the finalizer "+list(awaited))
	}
	return f
}

func installModeUnsupported(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if csv.Reason != operators.CSVReasonUnsupportedOperatorGroup && csv.Reason != operators.CSVReasonNoTargetNamespaces {
		return nil
	}
	way := status.Refer(status.Owner, "give the OperatorGroup target namespaces that the operator supports, minding that this changes what it can reach")
	if len(e.ns.Groups) == 1 && len(csv.InstallModes) > 0 {
		way = remedy.Retarget(e.ns.Groups[0], csv.InstallModes)
	}
	return &Fault{Definite: true, Finding: status.Finding{
		Reason: preflight.InstallModeUnsupported,
		Chain:  status.Chain(csv.String()+" cannot be installed", "it does not support the target namespaces of the OperatorGroup", quote(csv.Message)),
		Remedy: way,
	}}
}

func ownerConflict(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if !slices.Contains([]operators.ConditionReason{
		operators.CSVReasonOwnerConflict, operators.CSVReasonInterOperatorGroupOwnerConflict, operators.CSVReasonCannotModifyStaticOperatorGroupProvidedAPIs,
	}, csv.Reason) {
		return nil
	}
	var rivals []string
	for _, ns := range e.r.Namespaces() {
		for _, other := range ns.CSVs {
			if other != csv && other != e.ns.CSVs.Predecessor(csv) && slices.ContainsFunc(other.Provides, func(api schema.GroupVersionKind) bool { return slices.Contains(csv.Provides, api) }) {
				rivals = append(rivals, ns.Name+"/"+other.Name)
			}
		}
	}
	other := "to find the other: kubectl get csv -A -l '!olm.copiedFrom'"
	if len(rivals) > 0 {
		other = "the same APIs come from " + list(rivals)
	}
	return &Fault{Definite: true, Finding: status.Finding{
		Reason: OwnerConflict,
		Chain:  status.Chain(csv.String()+" cannot be installed", "another operator owns one of its APIs in the same namespaces", quote(csv.Message)),
		Remedy: status.Refer(status.Owner, "uninstall one of the two, or keep their OperatorGroups' targets apart; "+other),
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
	f.Remedy = remedy.Override(condition, "do what the operator asks, and OLM goes on by itself; only if you know better, override it")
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
				Remedy: status.Refer(status.Platform, "upgrade the cluster, and OLM goes on by itself"),
			}}
		}
	}
	return nil
}

// predecessorNotHealthy finds what OLM only logs: it replaces no CSV that has not succeeded.
func predecessorNotHealthy(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	old := e.ns.CSVs.Predecessor(csv)
	if old == nil || (csv.Phase != operators.CSVPhasePending && csv.Phase != operators.CSVPhaseNone) ||
		old.Succeeded() || old.Phase == operators.CSVPhaseReplacing || old.Phase == operators.CSVPhaseDeleting {
		return nil
	}
	f := cmp.Or(requirementsNotMet(e, old), installFailed(e, old), operatorNotReady(e, old), csvUnknown(e, old))
	f.Reason = preflight.PredecessorNotHealthy
	f.Chain = status.Chain(csv.String()+" is pending until its predecessor succeeds", f.Chain)
	f.detour = nil // the way on is the successor that OLM has chosen
	if f.Unready == nil || old.OwnsAPIService {
		f.Remedy, f.explain = status.Fix("cure "+old.String()+", or if only the upgrade can, delete its CSV", "the operator is down until the new release runs, and any veto of the old one is passed over",
			e.kubectl().Run("delete", remedy.CSVs, old.Name)), nil
	}
	return f
}

func requirementsNotMet(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	if csv.Reason != operators.CSVReasonRequirementsNotMet {
		return nil
	}
	var lacks []string
	var changes []status.Change
	for _, q := range unmet(csv) {
		switch {
		case q.Kind == "ServiceAccount" && q.Status == operators.RequirementStatusReasonNotPresent:
			changes = append(changes, e.kubectl().Run("create", "serviceaccount", q.Name))
		case q.Kind == "ServiceAccount" && mentions(q.Message, "not owned by this", "owned by another", "is stale"):
			changes = append(changes, e.kubectl().Run("patch", "serviceaccount", q.Name, "--type=merge", "-p", `{"metadata":{"ownerReferences":null}}`))
		}
		lacks = append(lacks, fmt.Sprintf("%s %s (%s)", q.Kind, q.Name, cmp.Or(quote(q.Message), string(q.Status))))
	}
	way := status.Refer(status.Platform, "restore what is missing, as OLM does not create it twice: "+e.kubectl().Line("get", remedy.CSVs, csv.Name, "-o", "jsonpath={.status.requirementStatus}"))
	if len(changes) > 0 && len(changes) == len(lacks) {
		way = status.Fix("give it a ServiceAccount that no other CSV owns, as OLM does not create one twice", "the account is no longer deleted with any CSV",
			append(changes, remedy.Recheck(csv))...)
	}
	return &Fault{Finding: status.Finding{
		Reason: RequirementsNotMet,
		Chain:  status.Chain(csv.String()+" is pending", "it lacks "+cmp.Or(list(lacks), "something that it requires")),
		Remedy: way,
	}}
}

func csvUnknown(e *namespaceDiagnosis, csv *olm.CSV) *Fault {
	return &Fault{Finding: status.Finding{
		Reason: Unknown,
		Chain:  status.Chain(fmt.Sprintf("%s is %s", csv, cmp.Or(string(csv.Phase), "without a status")), words(string(csv.Reason), csv.Message)),
		Remedy: status.Refer(status.Platform, "read the CSV's history, and the log of OLM's olm-operator: "+e.kubectl().Line("describe", remedy.CSVs, csv.Name)),
	}}
}
