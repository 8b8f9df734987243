package report

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// showExtensionStep says what an extension's step means for it.
func showExtensionStep(m *member) {
	switch step := m.reporter.Outcome.Extension(m.Member); {
	case step.State == act.VersionContested:
		conflict := m.locate(m.pinConflict(step))
		m.fault, m.message = &conflict, conflict.Chain
		if m.State != assess.Compliant {
			m.shown = assess.Blocked
		}
	case m.Cause == assess.HopAvailable && m.permit.Granted() && !m.reporter.Enforcing():
		m.shown, m.message = assess.NotDue, fmt.Sprint("Enforce would move it to ", m.Next.Version)
	}
}

// reportExtension reports what keeps an extension from becoming compliant: what the rollout knows
// to be wrong, or else what the diagnosis finds, or else that nothing moves.
func reportExtension(m *member) {
	r := m.reporter
	if m.Owner != "" {
		m.report(status.ErrorIf(r.Enforcing()), fault(status.NamespaceConflict, status.Refer(status.Owner, "keep it in only one of the two rollouts"),
			"this rollout does nothing to "+m.Name(), "the older rollout "+m.Owner+" enforces it"))
		return
	}
	warnAboutExtension(m)
	if m.fault != nil {
		reportMemberFault(m)
	} else if diagnosed := diagnoseExtension(m); diagnosed != nil {
		reportExtensionFault(m, diagnosed)
	} else if m.canStall() && !m.hasError() {
		m.reportWhenStalled(m.noProgress(), false)
	}
	if m.Fix != nil {
		m.report(status.Warning, r.barredWay(&m.Operator))
	}
}

func warnAboutExtension(m *member) {
	if step := m.reporter.Outcome.Extension(m.Member); step.SetBackBy != "" && step.State != act.VersionContested {
		m.report(status.Warning, m.pinConflict(step))
	}
	for _, f := range m.Extension.Preflight {
		if f.Severity == status.Warning {
			m.report(status.Warning, f)
		}
	}
}

// hasError reports whether an error has been reported about the member.
func (m *member) hasError() bool {
	return slices.ContainsFunc(m.reporter.Findings, func(f status.Finding) bool {
		return f.Severity == status.Error && f.Namespace == m.Namespace && f.Package == m.Package
	})
}

func diagnoseExtension(m *member) *diagnosis.Fault {
	r, e := m.reporter, m.Extension
	if m.Cause == assess.OfferingUnread && e.Offering.Unserved != nil {
		unserved := diagnosis.CatalogNotServed(e.Extension, e.Offering.Unserved, e.Offering)
		unserved.Chain, unserved.Work = m.message, string(unserved.Reason)+"/"+e.Version
		return &unserved
	}
	// OLM's complaint is about a version that is just being replaced.
	state := r.Outcome.Extension(m.Member).State
	if r.Enforcing() && (state == act.NeedsPin || state == act.HopDue) {
		return nil
	}
	if !e.Exists {
		return nil
	}
	return diagnosis.Extension(r.Reader.Fork(), e.Extension, r.Now)
}

// reportExtensionFault reports a diagnosed fault once it has lasted. It is only a warning unless the extension's work is due.
func reportExtensionFault(m *member, fault *diagnosis.Fault) {
	severity := status.ErrorIf(m.canStall() || m.Wave == unit.Unplaced)
	fault.Work = decision.Fingerprint(fault.Work, severity)
	since, lasted := fault.Lasted(m.reporter.Pass, m.Name())
	if !lasted {
		return
	}
	f := m.reporter.steady(fault, fault.Explain())
	f.Since = since
	if f.Reason == diagnosis.OperatorNotReady && m.Cause == assess.PodsUnready {
		f.Remedy = m.leaveUnreadyExtension(f.Remedy)
	}
	m.report(severity, f)
}

// leaveUnreadyExtension adds the rollout's way out to the remedy for a release that does not run.
func (m *member) leaveUnreadyExtension(diagnosed status.Remedy) status.Remedy {
	csv := m.Installed().CSV
	line := "badReleases: [" + csv + "]"
	if m.Next != nil {
		return status.Fix(fmt.Sprintf("get its pods to run, or go on to %s: add %s to the rollout's spec", m.Next, line),
			m.Next.String()+" is installed over a release that may never have run", m.reporter.Edit().Condemn(csv))
	}
	return diagnosed.Or("if the release is at fault, add " + line + " to the rollout's spec, and olmwave goes on to the publisher's fix if its version allows it")
}
