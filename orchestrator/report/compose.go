package report

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// compose makes the published report, once all findings are in.
func (r *reporter) compose(previous *status.Report) *status.Report {
	history := newHistory(previous)
	report := &status.Report{
		SchemaVersion: status.SchemaVersion, Rollout: r.Rollout.Name, ObservedGeneration: r.Rollout.Generation, Echo: r.Rollout.Echo(),
		Mode: cmp.Or(r.Rollout.Spec.Mode, v1alpha1.Inform), Paused: r.Rollout.Spec.Paused,
		Waves: []status.Wave{}, Findings: append([]status.Finding{}, r.Findings...),
		Dormant: r.Outcome.Dormancy().Rules, Unmanaged: slices.Clone(r.Assessment.Sources().Unmanaged),
	}
	now := r.Now.UTC().Truncate(time.Second)
	for _, w := range r.waves {
		entry := w.entry(previous, now)
		for _, m := range w.members {
			entry.Members = append(entry.Members, m.entry(history.of(m.Name(), entry.Wave), now))
		}
		for _, e := range w.entries {
			entry.Members = append(entry.Members, otherEntry(e, history.of(e.Spec.Namespace+"/"+e.Spec.Package, entry.Wave), now))
		}
		report.Waves = append(report.Waves, entry)
	}
	for _, n := range r.namespaces {
		listSubscriptions(report, n)
		listNewer(report, n)
		for _, m := range n.Members {
			if m.Edgeless() {
				report.Edgeless = append(report.Edgeless, m.Subscription.Catalog.String())
			}
		}
	}
	slices.Sort(report.Edgeless)
	report.Edgeless = slices.Compact(report.Edgeless)
	for _, a := range r.Withheld {
		report.Withheld = append(report.Withheld, strings.TrimPrefix(a.Namespace+": "+a.Message, ": "))
	}
	status.SortFindings(report.Findings)
	report.NextMinor = r.nextMinor()
	r.conclude(report)
	// A complete rollout waits for no window, and would otherwise be written at each.
	if next := r.Schedule.NextWindow(); !next.IsZero() && report.Phase != status.Complete {
		report.NextWindow = &next
	}
	return report
}

// history holds the members of the last report, by operator and then by wave.
type history map[string]map[int32]*status.Member

func newHistory(previous *status.Report) history {
	h := history{}
	for w, m := range previous.Members {
		if h[m.Name()] == nil {
			h[m.Name()] = map[int32]*status.Member{}
		}
		h[m.Name()][w.Wave] = m
	}
	return h
}

// of returns what was last said of an entry. An operator's only entry keeps that when it moves to another wave.
func (h history) of(name string, wave int32) *status.Member {
	if entries := slices.Collect(maps.Values(h[name])); len(entries) == 1 {
		return entries[0]
	}
	return cmp.Or(h[name][wave], &status.Member{})
}

// listSubscriptions lists the members that are Automatic at their source, and the Subscriptions beside them that are not managed.
func listSubscriptions(report *status.Report, n *namespace) {
	for _, sub := range n.Subscriptions {
		ref := v1alpha1.PackageRef{Namespace: n.Name, Package: sub.Package}
		if m := n.Member(sub.Package); m != nil && m.Manifest == nil && !m.IsChild() && sub.AutomaticAtSource {
			report.Automatic = append(report.Automatic, ref)
		}
		if n.Operator(sub.Package) != nil {
			continue
		}
		report.Unmanaged = append(report.Unmanaged, "Subscription "+n.Name+"/"+sub.Name)
		if !sub.Manual && n.Subscriptions.Manual() {
			report.Neighbours = append(report.Neighbours, ref)
		}
	}
}

// conclude sums the rollout up in a phase and a sentence.
func (r *reporter) conclude(report *status.Report) {
	report.Phase, report.Message = status.Complete, "every wave is compliant"
	if current := slices.IndexFunc(r.waves, func(w *wave) bool { return w.Phase != v1alpha1.WaveCompliant }); current >= 0 {
		w := r.waves[current]
		report.Phase, report.CurrentWave, report.Message = status.Progressing, w.Wave.Number(), w.String()+": "+report.Waves[current].Message
		if w.Phase != v1alpha1.WaveSoaking && w.idle() {
			report.Phase = status.Waiting
		}
	} else if why := cmp.Or(r.unplaced.shortfall(), r.Outcome.Dormancy().Unsettled); why != "" {
		report.Phase, report.Message = status.Progressing, why
	}
	switch {
	case len(report.Findings) > 0 && report.Findings[0].Severity == status.Error:
		report.Phase, report.Message = status.Stalled, string(report.Findings[0].Reason)+": "+report.Findings[0].Chain
	case report.Phase == status.Complete:
	case !r.Enforcing():
		report.Phase = status.Informing
	case r.Rollout.Spec.Paused:
		report.Phase = status.Paused
	}
}
