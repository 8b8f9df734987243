package decision

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reasons of findings about olmwave's own writes.
const (
	PermissionMissing status.Reason = "PermissionMissing"
	WriteRejected     status.Reason = "WriteRejected"
	FieldConflict     status.Reason = "FieldConflict"
	RepairsExhausted  status.Reason = "RepairsExhausted"
)

// Reasons of the actions that start an upgrade.
const (
	Approved   = "PlanApproved"
	HoldPlaced = "HoldPlaced"
)

// PolicyEnforced is the reason of the action that lets ACM's controller change the cluster.
const PolicyEnforced = "PolicyEnforced"

// Nudged is the reason of the action that wakes OLM.
const Nudged = "Nudged"

// Action is one thing to do.
type Action struct {
	// Reason names the action in Events, logs and metrics. For a repair it is the repair's name.
	Reason    string `json:"reason"`
	Namespace string `json:"namespace,omitempty"`
	Package   string `json:"package,omitempty"`
	// Message says what is done and why, starting with a verb in the imperative.
	Message string `json:"message"`

	// Writes are made in order, up to the first that fails.
	Writes []olm.Write `json:"-"`
	// Prelude counts the first of them, which only prepare for the step and do no harm without it.
	Prelude int `json:"-"`
	// Preconditions, if there is any, is checked against the API server first.
	Preconditions olm.Preconditions `json:"-"`
	// Lane orders actions. Those of one lane run in turn, and no more are taken
	// until the caches show their effect. The default is a lane for each namespace.
	Lane string `json:"-"`
	// Attempt is counted in the Memory once the writes are made.
	Attempt Attempt `json:"-"`
	// Recorded actions get one receipt for all their writes. Every repair does.
	Recorded bool `json:"-"`
	// Consequences are the deletions that a recorded action has others make. Each gets an ObjectDeleted receipt.
	Consequences []string `json:"consequences,omitempty"`
	// Component names the one in deploy/ that has the right to make the writes, if the base lacks that.
	Component string `json:"-"`
	// Intent, if there is one, stores the action's receipts. It must have been made before any of the Writes is.
	Intent *olm.Write `json:"-"`
	// Urgent actions do not queue behind those of other lanes.
	Urgent bool `json:"-"`
	// NoEvent actions are logged, but leave no Event.
	NoEvent bool `json:"-"`
	// Cleanup marks the removal of one of olmwave's own helpers, which is done in Inform mode too.
	Cleanup bool `json:"-"`
	// Bookkeeping marks a write to olmwave's own records, which no preview lists.
	Bookkeeping bool `json:"-"`
	// Repair marks one of the named repairs.
	Repair bool `json:"-"`

	records []record
}

// Key is the same for an action and its retries.
func (a *Action) Key() string {
	last := a.Writes[len(a.Writes)-1]
	return strings.Join([]string{a.Reason, last.Resource.GroupResource().String(), last.Namespace, last.Name}, "/")
}

// Do asks for an action, and reports whether it will be made now. It is not in Inform
// mode, nor while it is backed off after a failure, which then becomes a finding.
func (p *Pass) Do(a Action) bool {
	if a.Lane == "" {
		a.Lane = a.Namespace
	}
	if !p.Enforcing() && !a.Cleanup {
		p.Withheld = append(p.Withheld, a)
		return false
	}
	if failure, failed := p.Memory.Failures[a.Key()]; failed {
		p.next.Failures[a.Key()] = failure
		if finding, lasting := failure.finding(&a, p.DaemonNamespace); lasting {
			p.Report(finding)
		}
		if !p.Reached(failure.RetryAt) {
			return false
		}
	}
	p.writeAhead(&a)
	p.Actions = append(p.Actions, a)
	return true
}

// fights allows a few quick corrections, and then leaves a field alone for a while.
var fights = Backoff{Delays: []time.Duration{0, 0, time.Second, 2 * time.Second, 4 * time.Second}, Forget: 15 * time.Minute}

// Correct is Do for a field that someone else may set back. If that keeps happening, it
// reports a FieldConflict instead and returns Exhausted. The action's Attempt says which
// field is meant, as its key, and which value is wanted, as its scope.
func (p *Pass) Correct(a Action, severity status.Severity) Verdict {
	verdict := p.Try(&a.Attempt, fights)
	switch verdict {
	case Go:
		p.Do(a)
	case Exhausted:
		last := a.Writes[len(a.Writes)-1]
		p.Report(status.Finding{
			Reason: FieldConflict, Severity: severity, Namespace: a.Namespace, Package: a.Package, Object: last.Resource.Resource + "/" + last.Name,
			Chain: status.Chain("olmwave has stopped trying to "+a.Message, "something else keeps changing it back"),
			Remedy: status.Refer(status.Owner, "find out what changes it, and make that agree with the rollout: "+
				status.Command("kubectl", "get", last.Resource.GroupResource().String(), last.Name, "--namespace="+last.Namespace, "--show-managed-fields", "-o", "yaml")),
		})
	case Wait:
	}
	return verdict
}

// MayCorrect reports whether Correct would ask for its action now.
func (p *Pass) MayCorrect(a Attempt) bool { return p.Try(&a, fights) == Go }

var repairs = Backoff{Delays: []time.Duration{0, 30 * time.Second, 2 * time.Minute}}

// Repair is Do for a named repair, which is made at most three times for one Attempt. It returns
// Exhausted, with a finding, after that, and without one if the repair is switched off.
func (p *Pass) Repair(repair v1alpha1.Repair, a Action) Verdict {
	switch {
	case !p.Rollout.Spec.Repairs.Enabled(repair):
		return Exhausted
	case p.Rollout.Spec.Paused:
		return Wait
	}
	return p.repair(repair, a)
}

// RepairOwn is Repair for damage that olmwave's own approval did. That needs no opting in, and a pause does not stop it.
func (p *Pass) RepairOwn(repair v1alpha1.Repair, a Action) {
	if !slices.Contains(p.Rollout.Spec.Repairs.Disable, repair) {
		p.repair(repair, a)
	}
}

func (p *Pass) repair(repair v1alpha1.Repair, a Action) Verdict {
	a.Reason, a.Repair, a.Recorded = string(repair), true, true
	a.Attempt = repairAttempt(repair, a.Attempt)
	verdict := p.Try(&a.Attempt, repairs)
	switch verdict {
	case Go:
		p.Do(a)
	case Exhausted:
		p.Report(status.Finding{
			Reason: RepairsExhausted, Severity: status.Warning, Namespace: a.Namespace, Package: a.Package, Object: string(repair),
			Chain:  status.Chain("olmwave has stopped trying to "+a.Message, fmt.Sprintf("%s did not help in %d attempts", repair, len(repairs.Delays))),
			Remedy: status.Fix("start over", "the repair is made up to three more times", p.Edit().Retry()).After(status.Platform, "remove the cause"),
		})
	case Wait:
	}
	return verdict
}

// Repaired reports whether a repair has already been made for an Attempt.
func (p *Pass) Repaired(repair v1alpha1.Repair, a Attempt) bool {
	return p.Tally(new(repairAttempt(repair, a))).Count > 0
}

// ExpireRepair forgets the tries at a repair that were made in other circumstances, which may come back.
func (p *Pass) ExpireRepair(repair v1alpha1.Repair, a Attempt) {
	a = repairAttempt(repair, a)
	if p.next.Attempts[a.Key].Scope != a.Scope {
		delete(p.next.Attempts, a.Key)
	}
}

func repairAttempt(repair v1alpha1.Repair, a Attempt) Attempt {
	a.Key = string(repair) + "/" + a.Key
	return a
}
