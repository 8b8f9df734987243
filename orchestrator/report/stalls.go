package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// reportStalls reports what keeps a namespace's due members from becoming compliant.
func reportStalls(n *namespace) {
	if n.Owner != "" {
		return
	}
	reportForeignApproval(n)
	// A rule that cannot be decided delays a plan, but is never why OLM makes none.
	reported := n.hasError(dormancy.DormancyUnknown)
	for _, fault := range n.step.Faults {
		reportFault(n, fault)
	}
	diagnosed := func(m *member) bool { return slices.ContainsFunc(n.step.Faults, m.heldUpBy) }
	for _, m := range n.members {
		if m.fault != nil && !m.faultIsDiagnosed() {
			reportMemberFault(m)
		}
	}
	// OLM makes one plan for the namespace, so a fault that has a name there is the likelier cause of any other member's wait.
	named := n.hasError()
	for _, m := range n.members {
		if m.fault != nil || !m.canStall() || reported || diagnosed(m) || m.waitsOnPurpose() {
			continue
		}
		f := m.lastResort()
		if f.Reason == diagnosis.Unknown && (named || n.planAwaitsSlot()) {
			continue
		}
		// Without edges, a missing upgrade path is only a guess.
		guessed := f.Reason == diagnosis.Unknown || (f.Reason == diagnosis.NoUpgradePath && m.Edgeless())
		if guessed && blameLaterFault(m) {
			continue
		}
		m.reportWhenStalled(f, false)
	}
}

// faultIsDiagnosed reports whether the diagnosis says better why the member's state is unknown.
func (m *member) faultIsDiagnosed() bool {
	return m.shown == assess.Unknown && slices.ContainsFunc(m.ns.step.Faults, func(f diagnosis.Fault) bool {
		// Another operator's pods say nothing of what cannot be read for this one.
		return m.heldUpBy(f) && f.Unready == nil
	})
}

// blameLaterFault makes an error of a fault in the namespace that no due member seemed to wait for, once a member has stalled
// without any other cause. It reports whether there is such a fault.
func blameLaterFault(m *member) bool {
	n, r := m.ns, m.reporter
	i := slices.IndexFunc(r.Findings, func(f status.Finding) bool {
		return f.Namespace == n.Name && slices.ContainsFunc(n.step.Faults, func(fault diagnosis.Fault) bool {
			return fault.Severity == status.Error && fault.Reason == f.Reason && fault.Package == f.Package
		})
	})
	if i >= 0 && r.Lasted("unexplained/"+m.Name(), r.StallAfter()) {
		f := &r.Findings[i]
		f.Severity, f.Wave, f.Blocks = status.Error, m.wave.number(), append(slices.Clip(f.Blocks), m.Package)
	}
	return i >= 0
}

// hasError reports whether an error has been reported in the namespace, other than for some reasons.
func (n *namespace) hasError(ignored ...status.Reason) bool {
	return slices.ContainsFunc(n.reporter.Findings, func(f status.Finding) bool {
		return f.Namespace == n.Name && f.Severity == status.Error && !slices.Contains(ignored, f.Reason)
	})
}

// planAwaitsSlot reports whether the pending plan waits for maxConcurrent. OLM makes no other meanwhile.
func (n *namespace) planAwaitsSlot() bool {
	return slices.ContainsFunc(n.members, func(m *member) bool { return m.permit.Verdict == schedule.AwaitsSlot && n.InPlan(m.Member) })
}

// waitsOnPurpose reports whether the member waits for a set time, or for another member that has its own findings.
func (m *member) waitsOnPurpose() bool {
	awaitsFollower := m.Cause == assess.DependencyToCome && m.ns.Member(m.Of) != nil
	return !m.Until.IsZero() || m.Cause == assess.ChildUnfinished || awaitsFollower
}

// reportForeignApproval notes a running plan that holds a member and that olmwave would not have approved.
func reportForeignApproval(n *namespace) {
	r, plan := n.reporter, n.Plans.Running()
	for _, m := range n.members {
		clock := "foreign/" + m.Name()
		lasting := r.Running(clock) && (m.State == assess.Installing || m.State == assess.Unhealthy)
		isForeign := plan.Bundle(m.Package) != nil && !plan.Ours && plan.Reinstall == nil
		if r.Enforcing() && !m.IsChild() && (isForeign || lasting) {
			r.Report(status.Finding{
				Reason: status.ApprovedElsewhere, Severity: status.Warning, Namespace: n.Name, Package: m.Package, Wave: m.wave.number(), Since: r.Since(clock),
				Chain:  status.Chain(m.Package+" is being upgraded outside the rollout's order and checks", "its plan was approved by someone else, or made while approval was Automatic"),
				Remedy: status.Refer(status.Owner, "look for another approver, such as a Job or a policy; olmwave follows this upgrade"),
			})
		}
	}
}

// reportFault reports a diagnosed fault once it has lasted. It is only a warning unless due work waits for it.
func reportFault(n *namespace, fault diagnosis.Fault) {
	first := slices.IndexFunc(n.members, func(m *member) bool {
		// An operator that keeps failing is compliant between its failures, and one that is gone may be waiting for its condition. Neither is less at fault for that.
		isDown := fault.Intermittent || (fault.Down && fault.Package == m.Package)
		mayStall := m.canStall() || (isDown && m.wave.Turn.Granted())
		return mayStall && m.heldUpBy(fault)
	})
	if first < 0 && fault.Reason == diagnosis.ResolutionOutdated {
		return // OLM is nudged when there is work for it
	}
	if m := n.Member(fault.Package); first < 0 && fault.Reason == diagnosis.ChannelNotFound && m != nil && m.ChannelDropped() {
		return // it is switched in its turn
	}
	since, lasted := fault.Lasted(n.reporter.Pass, n.Name)
	if !lasted {
		return
	}
	finding := n.reporter.steady(&fault, n.explain(&fault))
	finding.Since = since.UTC().Truncate(time.Second)
	if first >= 0 {
		finding.Wave = n.members[first].wave.number()
	} else {
		finding.Severity = status.Warning
	}
	if !diagnosis.Merge(n.reporter.Findings, finding) {
		n.reporter.Report(finding)
	}
}

// explain returns a fault's finding, with the remedy that fits the rollout.
func (n *namespace) explain(fault *diagnosis.Fault) status.Finding {
	finding, detour := fault.ExplainApart()
	if detour != nil && !n.wanted(detour) {
		detour = nil
	}
	switch {
	case fault.Unready != nil:
		finding.Remedy = unreadyRemedy(n, fault.Unready, finding.Remedy, detour)
	case detour != nil:
		finding.Remedy = n.detour(detour)
	case fault.Withdrawn && n.Member(fault.Package) != nil:
		finding.Remedy = n.member(fault.Package).unsubscribe(finding.Remedy)
	}
	return finding
}

// steady returns a fault's finding in the words of the last report, if it says the same.
func (r *reporter) steady(fault *diagnosis.Fault, finding status.Finding) status.Finding {
	published, found := r.published[finding.Key()]
	if found && fault.Retrying {
		finding.Chain, finding.Remedy = published.Chain, published.Remedy
	}
	finding.Chain = diagnosis.Steady(finding.Chain, published.Chain)
	return finding
}

// heldUpBy tells a fault that the member waits for from one that merely shares its namespace.
func (m *member) heldUpBy(f diagnosis.Fault) bool {
	return f.Severity == status.Error && (slices.Contains(f.Blocks, m.Package) || slices.Contains(m.ns.Owners(f.Package), m.Member))
}

func reportMemberFault(m *member) {
	f := *m.fault
	// Locking again cannot help where no edge leads on, since a lock follows the edges.
	if f.Reason == diagnosis.NoUpgradePath || f.Reason == status.LockMismatch {
		if leap := m.leap(); leap != nil && f.Package == m.Package {
			f.Remedy = m.ns.detour(leap)
		}
	}
	// What is installed is wrong in any wave.
	installedIsWrong := f.Reason == status.TargetBelowInstalled || m.Cause == assess.InstalledRepublished
	f.Severity = status.ErrorIf(m.canStall() || m.Wave == unit.Unplaced || installedIsWrong)
	// Anything else may pass: a Subscription may be on its way, and a catalog may be restarting.
	definite := m.shown == assess.Blocked || installedIsWrong || f.Reason == decision.PermissionMissing || f.Reason == decision.FieldConflict
	reported := m.reportWhenStalled(f, definite)
	missing := m.shown == assess.Missing || m.Cause == assess.DependencyVanished
	if missing && !reported {
		m.report(status.Warning, f)
	}
}

// reportWhenStalled reports a definite fault at once, and any other once its culprit has made no progress for stallAfter.
func (m *member) reportWhenStalled(f status.Finding, definite bool) bool {
	r, progress := m.reporter, m.progress(f.Package)
	// The time for which a definite fault stood, or an extension's catalog was unread, says nothing of the work that goes on afterwards.
	if definite || m.Cause == assess.OfferingUnread {
		progress = append(progress, "blocked")
	}
	f.Since = r.Since(fmt.Sprintf("stall/%s/%s/%s", m.Namespace, f.Subject(), decision.Fingerprint(progress, f.Severity)))
	if !definite && !r.Reached(f.Since.Add(r.StallAfter())) {
		return false
	}
	r.Report(f)
	return true
}

const edgesUnknown = "PackageManifests list it, but do not show whether an edge leads there or what it needs"

func (m *member) noProgress() status.Finding {
	f := fault(diagnosis.Unknown, status.Refer(status.Platform, "see what OLM says: "+m.describeCommand()), m.Package+" makes no progress", m.message)
	f.Severity = status.Error
	return m.locate(f)
}

// lastResort explains a member that is not moving though no check finds a fault.
func (m *member) lastResort() status.Finding {
	n, f := m.ns, m.noProgress()
	if n.step.State == act.PlanNeedsCatalog {
		f.Reason, f.Remedy = status.CatalogUnreadable, catalogRemedy
		return f
	}
	for _, pkg := range m.Dependencies {
		if lost, found := m.lostDependency(n.Dependency(pkg)); found {
			lost.Severity, lost.Namespace, lost.Wave = f.Severity, f.Namespace, f.Wave
			return lost
		}
	}
	if d := n.Dependency(m.Of); m.Cause == assess.DependencyToCome && d != nil && d.Edgeless() && n.Offered(d.Package) == nil {
		f.Reason, f.Package, f.Blocks = diagnosis.NoUpgradePath, d.Package, []string{m.Package}
		f.Chain = status.Chain(m.message, "OLM does not offer it", edgesUnknown)
		f.Remedy = status.Refer(status.Owner, "let the daemon reach the catalog's gRPC port, or list "+d.Package+" in the rollout and declare a lower version")
		return f
	}
	if m.shown != assess.UpgradeAvailable || m.Next == nil || m.Catalog == nil || n.Offered(m.Package) != nil {
		return f
	}
	return m.notOffered(f)
}

// lostDependency explains a dependency that was uninstalled, and that no plan is going to bring back.
func (m *member) lostDependency(d *assess.Dependency) (f status.Finding, found bool) {
	switch b := m.ns.Offered(d.Package); {
	case b != nil && d.Refusals(assess.Hop{Release: &b.Release}).Has(status.Downgrade):
		// It is in every plan, and in none that is approved.
		return m.about(&d.Operator, m.downgrade(&d.Operator, &b.Release)), true
	case d.Subscription == nil && d.CSV == nil:
		f = m.dependencyNotInstalled(&d.Operator)
	}
	return f, f.Reason != ""
}

// notOffered gives a finding the reason why OLM does not offer the member's hop, if the catalog shows one.
func (m *member) notOffered(f status.Finding) status.Finding {
	why, remedy := edgesUnknown, "see the catalog's edges with olmwave plan --catalog, and name a version or a channel that they lead to"
	switch c := m.Conflict; {
	case c == nil && !m.Edgeless():
		return f
	case c == nil:
	case c.Unmet == nil:
		why, remedy = c.String(), "declare another version"
	case c.Other == nil:
		why, remedy = c.String(), "add that to a catalog, or declare a lower version"
	case c.Other.CSV == m.Next.CSV:
		why, remedy = c.String(), "upgrade "+c.Release.Package+" in the same wave, or declare a lower version"
	case m.Suitable == assess.OnlyEarlier:
		why, remedy = c.String(), "declare a version that works with "+c.Other.String()+", since OLM does not go back"
	case m.Suitable == assess.Later && m.ns.Operator(c.Other.Package) == nil:
		f.Reason, f.Remedy = diagnosis.NoUpgradePath, m.ns.place("add", c.Other.Package, m.Wave)
		f.Chain = status.Chain(fmt.Sprintf("OLM does not offer %s", m.Next), c.String(), c.Other.Package+" has such a release, and is not in the rollout")
		return f
	default:
		why, remedy = c.String(), "add that to the catalog, or move the Subscription to "+c.Other.Package+" to a channel that has it, as followers does"
	}
	f.Reason, f.Remedy = diagnosis.NoUpgradePath, status.Refer(status.Owner, remedy)
	f.Chain = status.Chain(fmt.Sprintf("OLM does not offer %s", m.Next), why)
	return f
}
