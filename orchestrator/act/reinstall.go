package act

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reinstall is what has come of the wish to reinstall a member.
type Reinstall struct {
	// Failure says how its upgrade has failed, if that is the cause.
	Failure string
	// Proposal is nil if the release is gone, or the rule for a hop has a Refusal.
	*reinstall.Proposal
	Refusal *assess.Refusal
	// GivenUp is set once OLM has failed to carry it out, as often as it is tried.
	GivenUp bool
}

// Reinstall returns what has come of a member's reinstall that is due, or nil if none is.
func (o Outcome) Reinstall(m *assess.Member) *Reinstall { return o.reinstalls[m.Name()] }

// reinstallTries lets a plan that has failed on a passing error be written again.
var reinstallTries = decision.Backoff{Delays: []time.Duration{0, 30 * time.Second, 2 * time.Minute}}

// dueReinstall examines the reinstall that is due for a member, and returns it if it may begin now.
func (r *run) dueReinstall(m *assess.Member) *Reinstall {
	due, request := &Reinstall{Failure: r.failure(m)}, reinstall.Request{To: m.ReinstallTo, Cause: olm.FromSpec, Waivers: r.Rollout.Spec.Waivers, Lock: m.Lock}
	if m.ReinstallTo != nil {
		r.admit([]*assess.Member{m}, nil)
	}
	switch {
	case m.Owner != "":
		return nil
	case m.ReinstallTo != nil && r.due(m):
		due.Failure = ""
	// Its entry says where it is to go back to, and that has to wait its turn.
	case m.ReinstallTo != nil && m.PastTarget():
		return nil
	// Going back ends an outage, so it waits for no window. Only a pause stops it.
	case due.Failure != "" && !r.Rollout.Spec.Paused:
		request.To, request.Cause, request.Failure = m.Fallback, olm.OnFailure, status.Clip(due.Failure)
	default:
		return nil
	}
	r.reinstalls[m.Name()] = due
	if request.To == nil {
		return nil
	}
	if due.Refusal = m.ReinstallRefusal(request.To); due.Refusal != nil {
		return nil
	}
	if m.Extension != nil {
		due.Proposal = reinstall.Extension(r.Reader, m.Extension.Extension, request, r.Now)
	} else {
		due.Proposal = reinstall.Operator(r.Reader, m.Subscription, request, r.Now)
	}
	verdict := r.Try(new(reinstallAttempt(m, due)), reinstallTries)
	due.GivenUp = verdict == decision.Exhausted
	if due.Unpack != nil && len(due.Refusals) == 0 {
		r.Do(decision.Action{Reason: "BundleUnpacked", Namespace: reinstall.UnpackNamespace, Package: m.Package, Message: due.Unpack.Message, Writes: due.Unpack.Writes})
	}
	if len(due.Steps) == 0 || verdict != decision.Go {
		return nil
	}
	return due
}

func reinstallAttempt(m *assess.Member, due *Reinstall) decision.Attempt {
	left := due.Record.Latest()
	return decision.Attempt{Key: "reinstall/" + m.Name(), Scope: decision.Fingerprint(due.Record.To.CSV, left)}
}

// beginReinstall cannot be undone.
func (r *run) beginReinstall(m *assess.Member, due *Reinstall, lane string) {
	action := decision.Action{
		Reason: receipts.Reinstalled, Namespace: m.Namespace, Package: m.Package, Lane: lane, Message: due.Receipt.Message,
		Preconditions: slices.Concat(r.Preconditions, due.Preconditions), Attempt: reinstallAttempt(m, due),
	}
	action.Writes, action.Prelude = due.Writes()
	if due.Failure != "" {
		action.Message += ": " + due.Failure
	} else {
		action.Preconditions = append(action.Preconditions, r.duePreconditions(m)...)
	}
	if !due.Resumed {
		receipt := due.Receipt
		receipt.Message, receipt.Changes[0].Locked = action.Message, m.Lock != nil
		action.RecordAt(action.Prelude, receipt)
	}
	r.takeSlots(m)
	r.Do(action)
}

// reinstallState finds a reinstall to begin or to finish. It comes before all that waits for a plan, since OLM makes none meanwhile.
func reinstallState(n *namespace) *Step {
	if n.Owner != "" {
		return nil
	}
	var step *Step
	// Every member is looked at, so that all their clocks run.
	for _, m := range n.Members {
		if m.Subscription != nil && n.run.dueReinstall(m) != nil && step == nil {
			step = &Step{State: ReinstallDue, Packages: []string{m.Package}}
		}
	}
	// One that was begun by hand is finished too, whoever it is for.
	for _, sub := range n.Subscriptions {
		if step == nil && n.Reinstallation(sub.Package).UnderWay() {
			step = &Step{State: Reinstalling, Packages: []string{sub.Package}}
		}
	}
	return step
}

// handOver takes the next step of each reinstall that is under way. Neither a pause nor a window leaves one half done.
func handOver(n *namespace) {
	for _, sub := range n.Subscriptions {
		if r := n.Reinstallation(sub.Package); r.UnderWay() {
			n.run.continueReinstall(reinstall.Next(n.Namespace.Namespace, r, n.run.Pass, n.run.Now), decision.Action{
				Namespace: n.Name, Package: sub.Package, Preconditions: n.progress(),
			})
		}
	}
}

// continueReinstall completes an action with a step, if there is one.
func (r *run) continueReinstall(step *reinstall.Step, action decision.Action) {
	if step != nil {
		action.Reason, action.Message, action.Writes, action.NoEvent = "ReinstallContinued", step.Message, step.Writes, true
		r.Do(action)
	}
}

// endUnpacking tidies up after any rollout's unpacking, or a command's.
func (r *run) endUnpacking() {
	if step := reinstall.EndUnpacking(r.Reader, r.Pass); step != nil && r.Enforcing() {
		r.Do(decision.Action{Reason: "UnpackingEnded", Namespace: reinstall.UnpackNamespace, Message: step.Message, Writes: step.Writes, Cleanup: true, NoEvent: true})
	}
}
