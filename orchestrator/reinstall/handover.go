package reinstall

import (
	"fmt"
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
)

// Clock times what the cluster does not date. decision.Pass is one.
type Clock interface {
	// Lasted reports whether it has been asked about a key for so long.
	Lasted(key string, d time.Duration) bool
	Reached(time.Time) bool
}

// handover is a reinstall whose plan is complete.
type handover struct {
	*olm.Reinstallation
	ns    *olm.Namespace
	clock Clock
	now   time.Time
}

// handoverSteps each find one thing that is left to do. They go by the cluster alone, so a kill between any two loses nothing.
var handoverSteps = []func(handover) *Step{
	retireInstalled,
	takeItsPlace,
	breakCycle,
	revive,
	claim,
	discardStalePlans,
	recreateDeployment,
	deleteEarliest,
	forgetAbandoned,
}

// Next returns the next step of a reinstall that is under way, or nil if it is OLM's turn. A step may be made only on a fresh view of the namespace.
func Next(ns *olm.Namespace, r *olm.Reinstallation, clock Clock, now time.Time) *Step {
	if !r.Plan.Complete() || r.Target.BeingDeleted() {
		return nil
	}
	for _, find := range handoverSteps {
		if step := find(handover{r, ns, clock, now}); step != nil {
			return step
		}
	}
	return nil
}

func step(write olm.Write, format string, args ...any) *Step {
	return &Step{fmt.Sprintf(format, args...), []olm.Write{write}}
}

// installed returns the CSV that the release takes over from, or nil.
func (h handover) installed() *olm.CSV { return h.Leaving.Newest(h.Package) }

// retireInstalled does what OLM does by itself only for a CSV that has succeeded.
func retireInstalled(h handover) *Step {
	csv := h.installed()
	if csv == nil || csv.Replaced() {
		return nil
	}
	return step(csv.SetPhase(operators.CSVPhaseReplacing, operators.CSVReasonBeingReplaced, "being replaced by csv: "+h.To.CSV, h.now), "mark %s as being replaced", csv)
}

// takeItsPlace turns round an upgrade that has not finished. The release's CSV is still there, and the plan has left it alone.
func takeItsPlace(h handover) *Step {
	csv := h.installed()
	if csv == nil || h.Target.Replaces == csv.Name {
		return nil
	}
	return step(h.Target.SetReplaces(csv.Name), "have %s replace %s", &h.Target.Release, csv)
}

// breakCycle comes after takeItsPlace. With fail-forward, OLM crashes on a CSV that is being replaced by none.
func breakCycle(h handover) *Step {
	csv := h.Leaving.Successor(h.Target)
	if csv == nil {
		return nil
	}
	return step(csv.SetReplaces(""), "have %s no longer replace %s", csv, h.Target)
}

func revive(h handover) *Step {
	if !h.Target.Replaced() {
		return nil
	}
	return step(h.Target.SetPhase(operators.CSVPhasePending, operators.CSVReasonNeedsReinstall, "olmwave reinstalls it", h.now), "have OLM install %s again", h.Target)
}

// claim may have to be repeated, since OLM can write an older status over it.
func claim(h handover) *Step {
	if h.Claimed() {
		return nil
	}
	sub := h.ns.Subscription(h.Package)
	return step(sub.Adopt(h.Target, h.Plan, h.now), "point Subscription %s at %s", sub.Name, h.To.CSV)
}

func discardStalePlans(h handover) *Step {
	plans := h.StalePlans()
	writes, ready := h.ns.Subscriptions.Discard(plans...)
	if len(plans) == 0 || !ready {
		return nil
	}
	return &Step{"delete the unapproved plan " + plans[0].Name + ", which was made for the release before", writes}
}

// recreateDeployment is for a selector that differs between the releases. OLM only ever updates a Deployment, and a selector is immutable.
func recreateDeployment(h handover) *Step {
	// Until OLM has got as far as the Deployment, it is not sure to create it again.
	tried := slices.ContainsFunc(h.Target.History, func(c operators.ClusterServiceVersionCondition) bool {
		return c.Reason == operators.CSVReasonComponentFailed
	})
	for _, spec := range h.Target.Deployments {
		d := h.ns.Deployment(spec.Name)
		if tried && d != nil && d.DeletionTimestamp == nil && !equality.Semantic.DeepEqual(d.Selector, spec.Selector) {
			return step(olm.Remove(olm.Deployments.Resource(), d), "delete Deployment %s, whose selector is not that of %s", d.Name, h.Target)
		}
	}
	return nil
}

// deleteEarliest is for several CSVs that go. OLM deletes one only when the very next has succeeded.
func deleteEarliest(h handover) *Step {
	if !h.Target.Succeeded() {
		return nil
	}
	for _, csv := range h.Leaving {
		if csv != h.installed() && h.Leaving.Predecessor(csv) == nil && !csv.BeingDeleted() {
			return step(olm.Remove(olm.CSVs.Resource(), csv), "delete the CSV of %s, which %s has taken over from", csv, h.Target)
		}
	}
	return nil
}

// conversionGrace is OLM's time to notice that a deleted CSV had a successor. If it finds none, it switches off that CSV's conversion webhooks.
const conversionGrace = 5 * time.Second

func forgetAbandoned(h handover) *Step {
	if len(h.Leaving) > 0 || !h.NamesAbandoned() {
		return nil
	}
	return ForgetLater(h.Target, h.clock)
}

// ForgetLater is the last step of a rollback, for a CSV that still replaces a later release. It returns nil while that is too soon.
func ForgetLater(csv *olm.CSV, clock Clock) *Step {
	if csv.HasWebhooks && !clock.Lasted("replaced/"+string(csv.UID), conversionGrace) {
		return nil
	}
	return step(csv.SetReplaces(""), "have %s no longer replace %s, so that it can be upgraded", csv, csv.Replaces)
}
