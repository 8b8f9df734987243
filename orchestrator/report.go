package orchestrator

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const keptTransitions = 8

func (r *rollout) report() *status.Report {
	previous := cmp.Or(r.input.Previous, &status.Report{})
	history := map[v1alpha1.PackageRef]*status.Member{}
	for _, m := range previous.Members {
		history[m.PackageRef] = m
	}
	report := &status.Report{
		SchemaVersion: status.SchemaVersion, Rollout: r.Rollout.Name, ObservedGeneration: r.Rollout.Generation,
		Mode: cmp.Or(r.Rollout.Spec.Mode, v1alpha1.Inform), Paused: r.Rollout.Spec.Paused, NextWindow: r.gate.nextWindow,
		Waves: []status.Wave{}, Findings: append([]status.Finding{}, r.Findings...),
		Dormant: r.dormancy.Rules, Unmanaged: r.unmanaged,
	}
	for _, w := range r.waves {
		wave := r.reportWave(w, previous)
		for _, m := range w.members {
			wave.Members = append(wave.Members, r.reportMember(m, history[m.spec.PackageRef]))
		}
		report.Waves = append(report.Waves, wave)
	}
	r.reportBystanders(report)
	for _, a := range r.Withheld {
		report.Withheld = append(report.Withheld, strings.TrimPrefix(a.Namespace+": "+a.Message, ": "))
	}
	status.SortFindings(report.Findings)
	r.conclude(report)
	return report
}

// now is the time as reports show it.
func (r *rollout) now() time.Time { return r.Now.UTC().Truncate(time.Second) }

func (r *rollout) reportWave(w *wave, previous *status.Report) status.Wave {
	var before status.Wave
	if i := slices.IndexFunc(previous.Waves, func(p status.Wave) bool { return p.Wave == *w.number }); i >= 0 {
		before = previous.Waves[i]
	}
	signal, message := working, w.progress()
	switch {
	case !w.soaking.IsZero():
		signal, message = soaking, "soaking until "+timestamp(w.soaking)
	case w.compliant:
		signal, message = met, ""
	case w.turn == "" && slices.ContainsFunc(w.members, func(m *member) bool { return m.signal == unready || m.signal == absent }):
		signal = ailing
	case w.wait != "":
		signal, message = queued, w.wait
	}
	wave := status.Wave{
		Wave: *w.number, Phase: step(waveMachine, before.Phase, signal), Since: before.Since,
		Message: message, Overdue: w.overdue, Objects: w.objects(),
	}
	if wave.Phase != before.Phase {
		wave.Since = r.now()
	}
	return wave
}

func (w *wave) progress() string {
	done := 0
	for _, m := range w.members {
		if m.signal == met {
			done++
		}
	}
	for _, o := range w.verdicts {
		if o.Compliant {
			done++
		}
	}
	return cmp.Or(w.unmet, fmt.Sprintf("%d of %d compliant", done, len(w.members)+len(w.verdicts)))
}

func (r *rollout) reportMember(m *member, before *status.Member) status.Member {
	before = cmp.Or(before, &status.Member{})
	signal, message := m.signal, m.message
	if (signal == wanted || signal == settling && !m.site.Upgrading()) && !m.mayGo() {
		signal, message = held, m.wait
	}
	out := status.Member{
		PackageRef: m.spec.PackageRef, Phase: step(memberMachine, before.Phase, signal), Since: before.Since, Message: message,
		Target: m.target.String(), Expedited: m.expedited, Transitions: before.Transitions,
	}
	if m.csv != nil {
		out.Installed, out.CSV = m.csv.Version.String(), m.csv.Name
	}
	if m.sub != nil {
		out.Channel = m.sub.Channel
	}
	if m.signal != met && m.sub != nil {
		out.Hops = m.expectedHops()
	}
	for _, d := range m.dependencies {
		out.Dependencies = append(out.Dependencies, d.pkg)
	}
	if out.Phase != before.Phase {
		out.Since = r.now()
		kept := before.Transitions[max(0, len(before.Transitions)-keptTransitions+1):]
		out.Transitions = append(slices.Clone(kept), status.Transition{At: out.Since, Phase: out.Phase, Installed: out.Installed})
	}
	return out
}

// reportBystanders lists the Subscriptions that share a namespace with members and are not managed.
func (r *rollout) reportBystanders(report *status.Report) {
	for _, s := range r.sites {
		for _, sub := range s.Subscriptions {
			if m := s.byPackage[sub.Package]; m != nil && m.manifest == nil && sub.AutomaticAtSource {
				report.Automatic = append(report.Automatic, m.spec.PackageRef)
			}
			if s.owners(sub.Package) != nil {
				continue
			}
			report.Unmanaged = append(report.Unmanaged, "Subscription "+s.Name+"/"+sub.Name)
			if !sub.Manual && s.Manual() {
				report.Neighbours = append(report.Neighbours, v1alpha1.PackageRef{Namespace: s.Name, Package: sub.Package})
			}
		}
	}
}

// conclude sums the rollout up in a phase and a sentence.
func (r *rollout) conclude(report *status.Report) {
	report.Phase, report.Message = status.Complete, "every wave is compliant"
	current := slices.IndexFunc(r.waves, func(w *wave) bool { return !w.compliant || !w.soaking.IsZero() })
	switch {
	case current >= 0:
		w := r.waves[current]
		report.CurrentWave, report.Message = w.number, w.String()+": "+report.Waves[current].Message
		if report.Phase = status.Progressing; w.soaking.IsZero() && w.idle() {
			report.Phase = status.Waiting
		}
	case r.unplaced.shortfall() != "":
		report.Phase, report.Message = status.Progressing, r.unplaced.shortfall()
	case r.dormancy.Unsettled != "":
		report.Phase, report.Message = status.Progressing, r.dormancy.Unsettled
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

// idle reports whether all that is left in a wave is made to wait on purpose.
func (w *wave) idle() bool {
	if slices.ContainsFunc(w.members, (*member).pressing) {
		return false
	}
	return w.wait != "" || w.unmet == "" && w.failing() == nil
}
