package report

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// reportRefusal says of each obstacle why it keeps the pending plan from being approved.
func reportRefusal(n *namespace) {
	obstacles, movers := n.step.Obstacles, n.step.Packages
	keep := func(wanted func(assess.Obstacle) bool) {
		if kept := slices.DeleteFunc(slices.Clone(obstacles), func(o assess.Obstacle) bool { return !wanted(o) }); len(kept) > 0 {
			obstacles = kept
		}
	}
	// A new dependency is only there because of another hop, which is then the one to name.
	keep(func(o assess.Obstacle) bool {
		return !o.Subscribes || len(o.Refusals) > 0 || n.Member(o.Package) != nil
	})
	if n.reporter.Rollout.Spec.Steering == v1alpha1.WhenNeeded {
		keep(func(o assess.Obstacle) bool { return o.Immovable })
	}
	for _, o := range obstacles {
		f := refusal(n, o, n.WaveOf(movers[0]))
		f.Severity, f.Namespace, f.Package, f.Wave = status.Error, n.Name, o.Package, n.WaveOf(movers[0]).Number()
		f.Blocks = slices.DeleteFunc(slices.Clone(movers), func(pkg string) bool { return pkg == o.Package })
		n.reporter.Report(f)
		n.showWaiting(assess.Blocked, "%s", f.Chain)
	}
}

// refusal words one obstacle to the hops of a wave.
func refusal(n *namespace, o assess.Obstacle, due unit.Wave) status.Finding {
	var owner *member
	if owners := n.Owners(o.Package); len(owners) > 0 {
		owner = n.member(owners[0].Package)
	}
	var why string
	var remedy status.Remedy
	reason := status.WaveConflict
	// A hop past the target has better words below, and a member that would go back has a finding of its own.
	other := slices.IndexFunc(o.Refusals, func(r assess.Refusal) bool {
		return r.Reason != status.VersionOvershoot && r.Reason != status.Downgrade
	})
	switch {
	case o.Has(status.Downgrade) && n.Member(o.Package) == nil:
		return owner.downgrade(n.Operator(o.Package), &o.Release)
	case n.BadReleases.Lists(&o.Release) && owner != nil:
		reason, why, remedy = status.BadRelease, "that "+n.BadReleases.Why(&o.Release), status.Refer(status.Publisher, "wait for a release that skips it")
		if barred := n.Operator(o.Package); barred.Fix != nil {
			remedy = n.reporter.barredWay(barred).Remedy
		}
	case o.Has(status.LockedBundleChanged):
		locked := n.Terms(o.Package).Lock.Bundle(o.CSV)
		f := changedContent(locked, "plan "+n.Pending.Name, o.Refusals[0].Hop.Content.Digests().OfKind(locked.Digest))
		f.Text += "; if the catalog is already as it was locked, delete the plan"
		return f
	case other >= 0:
		reason, why, remedy = o.Refusals[other].Reason, o.Refusals[other].Why, status.Refer(status.Owner, o.Refusals[other].Remedy)
	case o.Passes && n.Member(o.Package) == nil:
		reason, why = status.VersionOvershoot, fmt.Sprintf("it does not lead to %s, the version of its parent %s", n.Terms(o.Package).Target, owner.Package)
		remedy = owner.declare(o.Version)
	case o.Passes && owner.Target.Allows(o.Version) && owner.Subscription != nil && owner.Subscription.Channel == "" && len(owner.Spec.Channels) > 0:
		why = owner.Package + " has no channel, and is not upgraded before it has been switched to one"
		remedy = status.Refer(status.Owner, "set spec.channel of its Subscription")
	case o.Passes && owner.Target.Allows(o.Version):
		reason, why, remedy = status.VersionOvershoot, fmt.Sprintf("it does not lead to the declared version %s", owner.Target), owner.declare(o.Version)
	case o.Passes:
		reason, why, remedy = status.VersionOvershoot, fmt.Sprintf("it passes the declared version %s", owner.Target), owner.declare(o.Version)
	case owner == nil:
		reason, why, remedy = status.BystanderInPlan, o.Package+" is not in the rollout, and nothing in the rollout depends on it", n.place("add", o.Package, due)
	case owner.permit.Granted():
		why, remedy = fmt.Sprintf("%s cannot move (%s)", owner.Package, owner.message), status.Refer(status.Owner, "remove what stops "+owner.Package)
	case owner.Wave == due:
		why, remedy = fmt.Sprintf("%s may not start yet (%s)", owner.Package, owner.waitingFor()), status.Refer(status.Owner, "let "+owner.Package+" go at the same time")
	default:
		why, remedy = fmt.Sprintf("%s is in %s, and may not start yet (%s)", owner.Package, owner.wave, owner.waitingFor()), n.place("move", owner.Package, due)
	}
	if o.Immovable {
		why += ", and OLM plans all first installs in a namespace together"
	} else if n.reporter.Rollout.Spec.Steering != v1alpha1.WhenNeeded {
		remedy = n.reporter.steer().Or(remedy.Text)
	}
	return fault(reason, remedy, "plan "+n.Pending.Name+" is refused", "it includes "+o.CSV, why)
}

func reportConflicts(n *namespace) {
	for _, c := range n.step.Conflicts {
		m, why := n.member(c.Due), fmt.Sprintf("%s needs %s installed", c.Requirer, c.Later)
		if c.Other != nil {
			why = fmt.Sprintf("%s does not work with %s", c.Requirer, c.Other)
		}
		m.shown, m.message = assess.Blocked, status.Chain(fmt.Sprintf("%s in %s cannot go before %s in %s", c.Due, m.wave, c.Later, n.WaveOf(c.Later)), why)
		n.reporter.Report(status.Finding{
			Reason: status.WaveConflict, Severity: status.Error, Namespace: n.Name, Package: c.Later, Wave: m.wave.number(), Blocks: []string{c.Due},
			Chain: m.message, Remedy: n.place("move", c.Later, m.Wave),
		})
	}
}

// reportFailedSteering reports the holds that have failed. Once they are given up, what they were to get round is the thing to remove.
func reportFailedSteering(n *namespace) {
	for _, failure := range n.step.Failures {
		n.reporter.Report(failure)
		n.showWaiting(assess.Blocked, "%s", failure.Chain)
	}
	if act.FirstError(n.step.Failures) != nil && len(n.step.Obstacles) > 0 {
		reportRefusal(n)
	}
}
