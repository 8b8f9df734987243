package orchestrator

import (
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// explain reports what keeps a site's due members from becoming compliant, and repairs what it may.
func (r *rollout) explain(s *site) {
	if s.foreign {
		return
	}
	r.reportForeignApproval(s)
	faults := slices.DeleteFunc(diagnosis.Namespace(r.Reader.Fork(), s.Namespace, r.Now), func(f diagnosis.Fault) bool {
		return len(s.Holds) > 0 && !f.Definite && !s.Upgrading() // that is the hold's doing, and steering deals with it
	})
	reported := slices.ContainsFunc(r.Findings, func(f status.Finding) bool { return f.Namespace == s.Name && f.Severity == status.Error })
	for i := range faults {
		r.reportFault(s, &faults[i])
	}
	for _, m := range s.members {
		explained := reported || slices.ContainsFunc(faults, func(f diagnosis.Fault) bool { return m.heldUpBy(&f) })
		switch {
		case m.fault != nil:
			r.reportMemberFault(m, explained)
		case m.pressing() && !explained:
			r.reportWhenStalled(s, m.lastResort(), false)
		}
	}
}

// reportFault reports a fault once it has lasted, by olmwave's own clock, and then makes its repair.
func (r *rollout) reportFault(s *site, fault *diagnosis.Fault) {
	var wave *int32
	due := false
	for _, m := range s.members {
		if m.pressing() && m.heldUpBy(fault) {
			if due = true; wave == nil || m.wave.number != nil && *m.wave.number < *wave {
				wave = m.wave.number
			}
		}
	}
	if !due && fault.Reason == diagnosis.ResolutionOutdated {
		return // OLM is nudged when there is work for it
	}
	work := s.Name + "/" + fault.Package + "/" + decision.Fingerprint(fault.Work)
	since := r.Since("stall/" + work)
	certain := fault.Definite && r.Lasted("fault/"+work, fault.Grace)
	if !certain && !r.Reached(since.Add(r.StallAfter())) {
		return
	}
	finding := fault.Explain()
	if finding.Since, finding.Wave = since.UTC().Truncate(time.Second), wave; !due {
		finding.Severity = status.Warning
	}
	if !diagnosis.Merge(r.Findings, finding) {
		r.Report(finding)
	}
	switch {
	case len(fault.RepairAction.Writes) == 0:
	case fault.Own:
		r.MendOwn(fault.Repair, fault.RepairAction)
	default:
		r.Repair(fault.Repair, fault.RepairAction)
	}
}

// heldUpBy tells a fault that the member waits for from one that merely shares its namespace.
func (m *member) heldUpBy(f *diagnosis.Fault) bool {
	return f.Severity == status.Error &&
		(f.Package == m.pkg || slices.Contains(f.Blocks, m.pkg) || slices.Contains(m.site.owners(f.Package), m))
}

// pressing reports whether the member's work is due or has begun. Only that can stall.
func (m *member) pressing() bool {
	switch m.signal {
	case met, held:
		return false
	case installing:
		return true
	case unready:
		return m.wave.turn == "" || m.mayGo()
	case settling:
		return m.mayGo() || m.site.Upgrading()
	default:
		return m.mayGo()
	}
}

func (r *rollout) reportMemberFault(m *member, explained bool) {
	f := *m.fault
	f.Wave, f.Severity = m.wave.number, status.Warning
	if m.pressing() || m.wave == r.unplaced || f.Reason == TargetBelowInstalled {
		f.Severity = status.Error
	}
	if m.signal == unknown && explained {
		return
	}
	// A Subscription may be on its way, and a catalog may be restarting.
	if !r.reportWhenStalled(m.site, f, m.signal == refused || f.Reason == TargetBelowInstalled) && m.signal == absent {
		f.Severity = status.Warning
		r.Report(f)
	}
}

// reportWhenStalled reports a definite fault at once, and any other once its culprit has made no progress for stallAfter.
func (r *rollout) reportWhenStalled(s *site, f status.Finding, definite bool) bool {
	// OLM's loop through Failed and Pending changes none of this, so it is not progress.
	var progress []string
	for _, csv := range s.CSVsOf(f.Package) {
		progress = append(progress, csv.Name)
	}
	if sub := s.Subscription(f.Package); sub != nil {
		progress = append(progress, sub.Channel, sub.CurrentCSV)
	}
	clock := fmt.Sprintf("stall/%s/%s/%s", s.Name, f.Subject(), decision.Fingerprint(progress, f.Severity))
	if f.Since = r.Since(clock); !definite && !r.Reached(f.Since.Add(r.StallAfter())) {
		return false
	}
	r.Report(f)
	return true
}

// lastResort explains a member that is not moving though no check finds a fault.
func (m *member) lastResort() status.Finding {
	f := status.Finding{
		Reason: diagnosis.Unknown, Severity: status.Error, Namespace: m.site.Name, Package: m.pkg, Wave: m.wave.number,
		Chain:  status.Chain(m.pkg+" makes no progress", m.message),
		Remedy: "see what OLM says: " + status.Command("kubectl", "describe", "subscription.operators.coreos.com,installplan,csv", "-n", m.site.Name),
	}
	if m.signal != wanted || m.next == nil || m.catalog == nil || m.site.offered(m.pkg) != nil {
		return f
	}
	// OLM drops an upgrade whose dependencies cannot be met without a word.
	symptom := fmt.Sprintf("OLM does not offer %s", m.next)
	if q, unmet := m.catalog.Unmet(m.next, m.site.Installed()); unmet {
		f.Reason, f.Chain = diagnosis.NoUpgradePath, status.Chain(symptom, fmt.Sprintf("it needs %s, which no subscribed channel leads to", q))
		f.Remedy = "add that to the catalog, or move its Subscription to a channel that has it, as followers does"
	} else if pin := olm.PinnedBy(m.next, m.site.Installed()); pin != nil {
		f.Reason, f.Chain = diagnosis.NoUpgradePath, status.Chain(symptom, fmt.Sprintf("%s does not work with it", pin))
		f.Remedy = "upgrade " + pin.Package + " in the same wave, or declare a lower version"
	}
	return f
}
