// Package act is the third stage of a decision, and the only one that asks for writes.
// Each namespace is in one State, and each State has one action.
package act

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Outcome is what was done, and what was in the way.
type Outcome struct {
	// permits are by member, once its wave's slots are counted.
	permits    map[string]schedule.Permit
	steps      map[string]Step
	extensions map[string]ExtensionStep
	reinstalls map[string]*Reinstall
	// verdicts say what the manifests that were due are waiting for.
	verdicts map[*manifests.Object]manifests.Verdict
	// objections say why policies are not enforced, or have no verdict.
	objections map[*manifests.PolicyState]manifests.Verdict
	dormancy   dormancy.Outcome
}

// Permit says whether a member may start something now.
func (o Outcome) Permit(m *assess.Member) schedule.Permit { return o.permits[m.Name()] }

// Step returns a namespace's step.
func (o Outcome) Step(namespace string) Step { return o.steps[namespace] }

// Verdict returns an object's verdict, with what applying it has to wait for.
func (o Outcome) Verdict(object assess.Object) manifests.Verdict {
	if objection, found := o.objections[object.Policy]; found {
		return objection
	}
	if object.Comparison != nil {
		if verdict, found := o.verdicts[object.Comparison.Manifest]; found {
			return verdict
		}
	}
	return object.Verdict
}

// Dormancy returns what the dormancy rules have come to.
func (o Outcome) Dormancy() dormancy.Outcome { return o.dormancy }

// run is the stage's work on one rollout.
type run struct {
	*decision.Pass
	Outcome
	assessment assess.Assessment
	schedule   schedule.Schedule
	namespaces []*namespace
	slots      schedule.Slots
	// bases and slotsTaken are preconditions, worked out once for all of a wave's actions.
	bases, slotsTaken map[unit.Wave][]olm.ObservedObjects
	// earlyPreflights counts the plans that were checked ahead of their turn.
	earlyPreflights int
}

// Act takes the next step in each namespace. OLM does one thing at a time in each, and so does olmwave.
func Act(p *decision.Pass, assessment assess.Assessment, turns schedule.Schedule) Outcome {
	r := &run{
		Pass: p, assessment: assessment, schedule: turns, slots: turns.Slots(),
		bases: map[unit.Wave][]olm.ObservedObjects{}, slotsTaken: map[unit.Wave][]olm.ObservedObjects{},
	}
	r.permits, r.reinstalls = map[string]schedule.Permit{}, map[string]*Reinstall{}
	for _, m := range assessment.Members() {
		r.permits[m.Name()] = turns.Permit(m.Wave, m.Name())
	}
	for _, assessed := range assessment.Namespaces() {
		r.namespaces = append(r.namespaces, &namespace{Namespace: assessed, run: r})
	}
	r.steps, r.dormancy = map[string]Step{}, dormancy.Decide(p, r.badReleasesInTheWay())
	r.configure()
	r.liftStrayHolds()
	// The earliest wave gets the first of whatever is limited.
	for _, n := range slices.SortedStableFunc(slices.Values(r.namespaces), func(a, b *namespace) int { return cmp.Compare(a.urgency(), b.urgency()) }) {
		n.admit()
		step := stateOf(n)
		actOn(n, &step)
		r.steps[n.Name] = step
	}
	for _, n := range r.namespaces {
		step := r.steps[n.Name]
		step.Faults = repair(n)
		r.steps[n.Name] = step
	}
	r.moveExtensions()
	r.keepPlansManual()
	r.endUnpacking()
	r.record()
	return r.Outcome
}

// namespace returns the namespace of that name if it has members, or nil.
func (r *run) namespace(name string) *namespace {
	if i, found := slices.BinarySearchFunc(r.namespaces, name, func(n *namespace, name string) int { return strings.Compare(n.Name, name) }); found {
		return r.namespaces[i]
	}
	return nil
}

// record stores what must outlast the daemon.
func (r *run) record() {
	seen := r.assessment.Seen()
	for _, w := range r.assessment.Waves() {
		if r.schedule.Wave(w.Wave).PassedGates {
			seen.PassedGates = append(seen.PassedGates, int32(w.Wave))
		}
	}
	r.Record(seen)
	// Both write the whole status, so the second waits until the first has nothing to write.
	if r.Rollout.UID != "" && reflect.DeepEqual(seen, r.Rollout.Status.Seen) {
		r.endTrials(seen)
	}
}
