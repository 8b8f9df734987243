package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

const (
	keptTransitions = 8
	listedHops      = 50
)

// member is all that the stages say of one member.
type member struct {
	*assess.Member
	reporter *reporter
	// ns is nil for an extension.
	ns     *namespace
	wave   *wave
	permit schedule.Permit
	// shown and message are the member's state as its step leaves it.
	shown   assess.OperatorState
	message string
	// fault is why the member is blocked or unknown, where that is plain without a diagnosis.
	fault *status.Finding
}

func (r *reporter) newMember(assessed *assess.Member, n *namespace, w *wave) *member {
	m := &member{Member: assessed, reporter: r, ns: n, wave: w, permit: r.Outcome.Permit(assessed), shown: assessed.State}
	w.members = append(w.members, m)
	words := m.describe(m.Standing)
	m.message = words.Chain
	switch {
	case m.State == assess.Missing, m.State == assess.Blocked:
	case m.Cause == assess.ReinstallDue, m.Cause == assess.Reinstalling:
	case m.PastTarget():
		words = m.describe(assess.Standing{Cause: assess.TargetPassed})
	case m.Bad && m.Objection.State == assess.Blocked:
		// A bad release is left only for a route that reaches the target, so that is what it waits for.
		words = m.describe(m.Objection)
	}
	if words.Reason != "" {
		m.fault = new(m.locate(words))
	}
	return m
}

// locate says which member a finding is about, unless it names a dependency, and which wave it holds up.
func (m *member) locate(f status.Finding) status.Finding {
	f.Namespace, f.Package, f.Wave = m.Namespace, cmp.Or(f.Package, m.Package), m.wave.number()
	if m.Extension != nil {
		f.Extension = m.Extension.Name
	}
	return f
}

func (m *member) report(severity status.Severity, f status.Finding) {
	f.Severity = severity
	m.reporter.Report(m.locate(f))
}

// channel is that of the member's Subscription, or those of its ClusterExtension.
func (m *member) channel() string {
	switch {
	case m.Extension != nil:
		return strings.Join(m.Extension.Channels, ",")
	case m.Subscription != nil:
		return m.Subscription.Channel
	}
	return ""
}

// canStall reports whether the member's work is due or has begun.
func (m *member) canStall() bool {
	switch due := m.permit.Granted(); m.shown {
	case assess.Compliant, assess.NotDue:
		return false
	case assess.Installing:
		return true
	case assess.Unhealthy:
		return due || m.wave.Turn.Granted() || m.Wave == unit.Unplaced
	case assess.Settling:
		return due || m.ns.Upgrading()
	case assess.Missing:
		// One that has run and is gone is as bad outside a window.
		return due || (m.wave.Turn.Granted() && m.Highest != nil)
	case assess.Unknown, assess.UpgradeAvailable, assess.Blocked:
	}
	return m.permit.Granted()
}

func (m *member) waitingFor() string {
	if m.permit.Verdict == schedule.ConfigureFirst && !m.Env.Pending() {
		return "waiting for its Subscription to match " + m.Manifest.File.Name
	}
	return m.reporter.waitingFor(m.permit)
}

// reportPlace reports what is wrong with a member's place in the order, and with its followers.
func reportPlace(m *member) {
	// One that has lost its wave is missing, which is reported with the stalls.
	if m.Placement.Cause != assess.NoCause && m.Placement.State != assess.Missing {
		m.report(status.Error, m.describe(m.Placement))
	}
	if m.Cause == assess.AwaitsManifest && m.Wave < unit.Wave(m.Manifest.Wave) {
		m.report(status.Error, m.describe(assess.Standing{Cause: assess.ManifestInOtherWave}))
	}
	if m.SoakErr != nil {
		m.report(status.Error, fault(status.WaveInvalid, status.Refer(status.Owner, "correct the annotation on "+m.request().String()),
			"the soak of "+m.wave.String()+" is unknown", m.SoakErr.Error()))
	}
	reportFollowers(m)
}

func reportFollowers(m *member) {
	r := m.reporter
	for _, pkg := range m.Spec.Followers {
		if m.Catalog != nil && !m.Catalog.Edgeless && m.ns.Subscription(pkg) == nil && len(m.Catalog.Channels(pkg)) == 0 {
			r.Report(status.Finding{
				Reason: status.RolloutInvalid, Severity: status.Warning, Namespace: m.Namespace, Package: pkg, Object: "followers",
				Chain:  status.Chain(pkg+" cannot follow "+m.Package, fmt.Sprintf("it has no Subscription, and catalog %s has no such package", m.Subscription.Catalog)),
				Remedy: status.Refer(status.Owner, "correct the name under followers, or remove it"),
			})
		}
	}
	for _, pkg := range m.SetBack {
		r.Report(status.Finding{
			Reason: decision.FieldConflict, Severity: status.Warning, Namespace: m.Namespace, Package: pkg,
			Chain: status.Chain(fmt.Sprintf("%s is left on channel %s", pkg, m.ns.Subscription(pkg).Channel), "something else moved it off "+m.Subscription.Channel),
			Remedy: status.Fix("if "+m.Package+" manages that channel itself, take it out of followers", "olmwave no longer switches its channel",
				r.Edit().SetOperator(m.Spec, "followers", slices.DeleteFunc(slices.Clone(m.Spec.Followers), func(follower string) bool { return follower == pkg }))),
		})
	}
}

// entry returns the member as it is published.
func (m *member) entry(before *status.Member, now time.Time) status.Member {
	state, message := m.shown, m.message
	hasStepToTake := state == assess.UpgradeAvailable || (state == assess.Settling && !m.ns.Upgrading())
	if hasStepToTake && !m.permit.Granted() {
		state, message = assess.NotDue, m.waitingFor()
	}
	entry := status.Member{
		PackageRef: m.Spec.PackageRef, Phase: phaseOf(state, before.Phase), Message: message,
		Target: m.Target.String(), Channel: m.channel(), Dependencies: m.Dependencies,
	}
	if m.Extension != nil {
		entry.Extension = m.Extension.Name
	}
	if m.permit.Expedite != nil {
		entry.Expedited = m.permit.Expedite.Reason
	}
	if installed := m.Installed(); installed != nil {
		entry.Installed, entry.CSV = installed.Version.String(), installed.CSV
	}
	if m.State != assess.Compliant && m.Cause != assess.NotRequested && m.Cause != assess.AwaitsManifest {
		entry.Hops = m.hops()
	}
	return withHistory(entry, before, now)
}

// otherEntry returns an entry that is not in force as it is published.
func otherEntry(e assess.OtherEntry, before *status.Member, now time.Time) status.Member {
	entry := status.Member{PackageRef: e.Spec.PackageRef, Phase: status.MemberWaiting, Message: "waiting for " + e.InForce.String(), Target: e.Spec.Version}
	if e.Finished {
		entry.Phase, entry.Message = status.MemberCompliant, "it goes on in "+e.InForce.String()
	}
	if e.CSV != nil {
		entry.Installed, entry.CSV = e.CSV.Version.String(), e.CSV.Name
	}
	return withHistory(entry, before, now)
}

// withHistory dates an entry's phase, and adds to its transitions if that has changed.
func withHistory(entry status.Member, before *status.Member, now time.Time) status.Member {
	entry.Since, entry.Transitions = before.Since, before.Transitions
	if entry.Phase != before.Phase {
		entry.Since = now
		kept := before.Transitions[max(0, len(before.Transitions)-keptTransitions+1):]
		entry.Transitions = append(slices.Clone(kept), status.Transition{At: now, Phase: entry.Phase, Installed: entry.Installed})
	}
	return entry
}

func (m *member) hops() (hops []status.Hop) {
	if m.Next != nil && len(m.Route) == 0 {
		return []status.Hop{{Version: m.Next.Version.String(), Channel: m.channel()}}
	}
	for i, e := range m.Route[:min(listedHops, len(m.Route))] {
		hop := status.Hop{Version: e.Version.String(), Channel: e.Channel}
		switch {
		case m.Extension != nil:
			hop.Channel = m.channel()
		case m.Edgeless() && m.CSV != nil:
			offered := i == 0 && m.Next != nil && m.Passing == nil && m.ns.Offered(m.Package) != nil
			hop.EdgeUnknown = !offered
		}
		hops = append(hops, hop)
	}
	return hops
}

// phaseOf names a state for users. The previous phase only tells a regression from a first attempt.
func phaseOf(state assess.OperatorState, before status.MemberPhase) status.MemberPhase {
	switch state {
	case assess.Missing:
		return status.MemberMissing
	case assess.NotDue:
		return status.MemberWaiting
	case assess.UpgradeAvailable:
		return status.MemberResolving
	case assess.Blocked:
		return status.MemberBlocked
	case assess.Unhealthy, assess.Installing:
		if state == assess.Unhealthy && (before == status.MemberCompliant || before == status.MemberDegraded) {
			return status.MemberDegraded
		}
		return status.MemberInstalling
	case assess.Settling:
		return status.MemberSettling
	case assess.Compliant:
		return status.MemberCompliant
	case assess.Unknown:
	}
	return status.MemberUnknown
}
