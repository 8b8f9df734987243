package diagnosis

import (
	"fmt"
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// cacheLag is how far one watch may be taken to trail another, or one write of a batch the next.
const cacheLag = 5 * time.Second

// unpackAnnotations are durations that OLM reads from the OperatorGroup before it resolves anything.
var unpackAnnotations = []string{"operatorframework.io/bundle-unpack-timeout", "operatorframework.io/bundle-unpack-min-retry-interval"}

// operatorGroupInvalid finds a namespace without exactly one usable OperatorGroup, of which Subscriptions say nothing.
func operatorGroupInvalid(e *namespaceDiagnosis) {
	if len(e.ns.Subscriptions)+len(e.ns.CSVs)+len(e.ns.Plans) == 0 {
		return
	}
	cause, way, since := groupTrouble(e)
	if cause == "" {
		return
	}
	f := Fault{Definite: true, Grace: cacheLag, Finding: status.Finding{
		Reason: OperatorGroupInvalid, Object: "OperatorGroup in " + e.ns.Name, Since: since, Chain: cause, Remedy: way,
	}}
	if packages := e.others(""); len(packages) == 1 {
		f.Package = packages[0]
	}
	e.reportBlocking(f)
	e.closed = true
}

func groupTrouble(e *namespaceDiagnosis) (cause string, way status.Remedy, since time.Time) {
	groups := e.ns.Groups
	for _, group := range groups {
		since = latest(since, group.CreationTimestamp.Time)
	}
	switch {
	case len(groups) > 1:
		return fmt.Sprintf("the namespace has %d OperatorGroups, %s, and OLM needs exactly one", len(groups), list(names(groups))), keepOldestGroup(e.scene), since
	case len(groups) == 1:
		for _, key := range unpackAnnotations {
			if value, set := groups[0].Annotations[key]; set {
				if _, err := time.ParseDuration(value); err != nil {
					return fmt.Sprintf("the annotation %s of OperatorGroup %s is %q, which is not a duration such as 10m", key, groups[0].Name, value),
						status.Fix("correct the annotation, or remove it", "OLM's default applies",
							e.kubectl().Set("operatorgroup", groups[0].Name, olm.Fields{"metadata": olm.Fields{"annotations": olm.Fields{key: nil}}})), since
				}
			}
		}
		return "", way, since
	case e.r.Knows(olm.OperatorGroups):
		return "the namespace has no OperatorGroup",
			status.Fix("create one, with the target namespaces that its operators are to watch", "with this one they watch only their own, which not every operator supports", status.Create(
				"apiVersion: operators.coreos.com/v1", "kind: OperatorGroup", fmt.Sprintf("metadata: {namespace: %q, name: %[1]q}", e.ns.Name), fmt.Sprintf("spec: {targetNamespaces: [%q]}", e.ns.Name))), e.lastChange()
	}
	// Without the groups, what OLM said of them has to do.
	for _, csv := range e.ns.CSVs {
		if slices.Contains([]operators.ConditionReason{operators.CSVReasonNoOperatorGroup, operators.CSVReasonTooManyOperatorGroups}, csv.Reason) {
			return status.Chain("the namespace does not have exactly one OperatorGroup", quote(csv.Message)), keepOneGroup(e), e.unhealthySince(csv)
		}
	}
	if plan := e.ns.Plans.Current(); plan != nil && plan.Reason == operators.InstallPlanReasonInstallCheckFailed && !failedToUnpack(plan.Message) {
		return status.Chain("the namespace has no usable OperatorGroup", quote(plan.Message)), keepOneGroup(e), plan.CreationTimestamp.Time
	}
	return "", way, since
}

func keepOneGroup(e *namespaceDiagnosis) status.Remedy {
	return status.Refer(status.Owner, "keep exactly one OperatorGroup, and OLM recovers by itself: "+e.kubectl().Line("get", "operatorgroups", "-o", "yaml"))
}

// keepOldestGroup keeps the group under which the operators were installed.
func keepOldestGroup(s scene) status.Remedy {
	oldest := slices.MinFunc(s.ns.Groups, func(a, b *olm.OperatorGroup) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	var changes []status.Change
	for _, group := range s.ns.Groups {
		if group != oldest {
			changes = append(changes, s.kubectl().Remove("operatorgroup", group.Name))
		}
	}
	for _, csv := range s.ns.CSVs { // a failed one is otherwise left for minutes
		changes = append(changes, remedy.Recheck(csv))
	}
	return status.Fix("keep only the oldest, "+oldest.Name, "an operator that needs another group's targets then fails", changes...)
}
