// Package report is the last stage of a decision. It puts into words what the others concluded, and changes nothing.
package report

import (
	"cmp"
	"fmt"

	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Stages are the values of a decision's earlier stages.
type Stages struct {
	Assessment assess.Assessment
	Schedule   schedule.Schedule
	Outcome    act.Outcome
}

// reporter writes one report.
type reporter struct {
	*decision.Pass
	Stages
	namespaces []*namespace
	// members are those of all namespaces, and then the extensions.
	members []*member
	// waves are in order, and unplaced is not among them.
	waves    []*wave
	unplaced *wave
	// published are the findings of the last report, by their keys.
	published map[string]status.Finding
}

// New writes the report.
func New(p *decision.Pass, stages Stages) *status.Report {
	r, previous := &reporter{Pass: p, Stages: stages, published: map[string]status.Finding{}}, cmp.Or(p.Previous, &status.Report{})
	for _, f := range previous.Findings {
		r.published[f.Key()] = f
	}
	r.arrange()
	r.reportSpec()
	for _, m := range r.members {
		reportPlace(m)
	}
	for _, w := range append([]*wave{r.unplaced}, r.waves...) {
		reportWave(w)
	}
	for _, n := range r.namespaces {
		reportStep(n)
	}
	for _, m := range r.members {
		reportReinstall(m)
	}
	for _, n := range r.namespaces {
		reportStalls(n)
		// These only warn, and give way to a finding about the same fault that holds a wave.
		reportZeroedReleases(n)
		reportBarredFixes(n)
		reportMistypedReleases(n)
		reportMistypedChannels(n)
	}
	for _, m := range r.members {
		if m.Extension != nil {
			reportExtension(m)
		}
	}
	return r.compose(previous)
}

// arrange joins what the stages say of each wave, namespace and member.
func (r *reporter) arrange() {
	byNumber := map[unit.Wave]*wave{}
	for _, assessed := range r.Assessment.Waves() {
		w := newWave(r, assessed)
		byNumber[assessed.Wave], r.waves = w, append(r.waves, w)
	}
	r.waves, r.unplaced = r.waves[:len(r.waves)-1], byNumber[unit.Unplaced]
	for _, assessed := range r.Assessment.Namespaces() {
		n := &namespace{Namespace: assessed, reporter: r, step: r.Outcome.Step(assessed.Name)}
		for _, assessed := range n.Members {
			n.members = append(n.members, r.newMember(assessed, n, byNumber[assessed.Wave]))
		}
		r.namespaces, r.members = append(r.namespaces, n), append(r.members, n.members...)
	}
	for _, assessed := range r.Assessment.Extensions() {
		m := r.newMember(assessed, nil, byNumber[assessed.Wave])
		showExtensionStep(m)
		r.members = append(r.members, m)
	}
}

// reportSpec reports what is wrong with the rollout as a whole.
func (r *reporter) reportSpec() {
	for _, problem := range spec.Problems(&r.Rollout.Spec) {
		r.Report(status.Finding{
			Reason: status.RolloutInvalid, Severity: status.Error, Object: problem.Field,
			Chain: status.Chain("whatever depends on "+problem.Field+" waits", problem.Message), Remedy: status.Refer(status.Owner, "correct "+problem.Field+" in the rollout"),
		})
	}
	members := map[v1alpha1.PackageRef]bool{}
	for _, n := range r.namespaces {
		r.reportOwner(n.Name)
	}
	for _, m := range r.members {
		members[m.Spec.PackageRef] = true
	}
	for _, rule := range r.Rollout.Spec.Dormant {
		r.reportOwner(rule.Namespace)
	}
	for _, e := range r.Rollout.Spec.Expedite {
		if e.Until.After(r.Now) && !members[e.PackageRef] && !r.Reader.Pending() {
			r.Report(status.Finding{
				Reason: status.RolloutInvalid, Severity: status.Error, Namespace: e.Namespace, Package: e.Package, Object: "spec.expedite",
				Chain: e.Package + " is expedited, but is not one of the rollout's operators", Remedy: status.Refer(status.Owner, "name one that is; its dependencies are expedited with it"),
			})
		}
	}
	if len(r.members) > 0 {
		for _, finding := range r.blockers() {
			r.Report(finding)
		}
	}
}

func (r *reporter) reportOwner(namespace string) {
	if owner := r.Owners[namespace]; owner != "" {
		r.Report(status.Finding{
			Reason: status.NamespaceConflict, Severity: status.ErrorIf(r.Enforcing()), Namespace: namespace,
			Chain:  status.Chain("this rollout does nothing in "+namespace, "the older rollout "+owner+" manages that namespace, and OLM makes one plan for all of it"),
			Remedy: status.Refer(status.Owner, "list all of the namespace's operators in one of the two rollouts"),
		})
	}
}

// waitingFor words a permit that is not granted.
func (r *reporter) waitingFor(p schedule.Permit) string {
	switch p.Verdict {
	case schedule.WaveUnknown:
		return "its wave is unknown"
	case schedule.OrderUnknown:
		return "waiting until the order is known: " + r.unplaced.shortfall()
	case schedule.AwaitsWave:
		return "waiting for " + p.Wave.String()
	case schedule.AwaitsSoak:
		return fmt.Sprintf("waiting for %s to soak until %s", p.Wave, status.Timestamp(p.Until))
	case schedule.AwaitsGate:
		return "waiting for the gate " + p.Name
	case schedule.InvalidUnit:
		return p.Name + " is invalid"
	case schedule.Paused:
		return "the rollout is paused"
	case schedule.AwaitsWindow:
		if p.Until.IsZero() {
			return "no window will open"
		}
		return "waiting for the window at " + status.Timestamp(p.Until)
	case schedule.Frozen:
		return r.Assessment.Frozen()
	case schedule.NotOwner:
		return "the rollout " + p.Name + " manages it"
	case schedule.AwaitsSlot:
		return fmt.Sprintf("waiting its turn, since %s upgrades at most %d at a time", p.Wave, p.Slots)
	case schedule.ConfigureFirst:
		return "waiting for its env"
	case schedule.Granted:
	}
	return ""
}
