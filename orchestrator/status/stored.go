package status

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// The status ConfigMap.
const (
	// Label marks a status ConfigMap, and names its rollout.
	Label = "olmwave.io/status-of"

	SummaryKey = "summary"
	ReportKey  = "status.json"

	// maxSize is for both keys together. It stays well under a ConfigMap's 1 MiB, with the memory too.
	maxSize = 512 << 10
)

// ConfigMapName returns the name of a rollout's status ConfigMap.
func ConfigMapName(rollout string) string { return "olmwave-status-" + rollout }

// Data returns the report as its ConfigMap holds it, with the least telling parts left out if it is too large.
func (r *Report) Data() map[string]string {
	fitted := *r
	fitted.Message = Clip(r.Message)
	for step := 0; ; step++ {
		if encoded, _ := json.Marshal(fitted); len(encoded) <= maxSize { // it has only plain fields
			if summary := fitted.Summary(); len(encoded)+len(summary) <= maxSize {
				return map[string]string{SummaryKey: summary, ReportKey: string(encoded)}
			}
		}
		fitted.shrink(step)
	}
}

// shrink drops history first, then what is compliant, and then half of every list at each further step.
func (r *Report) shrink(step int) {
	r.Waves = slices.Clone(r.Waves)
	for i := range r.Waves {
		w := &r.Waves[i]
		w.Members, w.Objects = slices.Clone(w.Members), slices.Clone(w.Objects)
		before := len(w.Members) + len(w.Objects)
		switch step {
		case 0, 2:
			for j := range w.Members {
				if m := &w.Members[j]; m.Phase == MemberCompliant || step == 2 {
					m.Transitions, m.Hops, m.Dependencies = nil, nil, nil
				}
			}
		case 1:
			w.Members = slices.DeleteFunc(w.Members, func(m Member) bool { return m.Phase == MemberCompliant })
			w.Objects = slices.DeleteFunc(w.Objects, func(o Object) bool { return o.Compliant })
			w.Summarised = before - len(w.Members) - len(w.Objects)
		default:
			r.Omitted += halve(&w.Members) + halve(&w.Objects)
		}
	}
	if step > 2 {
		r.Omitted += halve(&r.Findings) + halve(&r.Dormant) + halve(&r.Neighbours) + halve(&r.Automatic) + halve(&r.Unmanaged) + halve(&r.Withheld) + halve(&r.Recent)
		r.Omitted += halve(&r.Newer) + halve(&r.LeftManual)
	}
	if step > 12 {
		r.Omitted += halve(&r.Waves)
	}
}

func halve[T any](list *[]T) (dropped int) {
	dropped = len(*list) - len(*list)/2
	*list = (*list)[:len(*list)/2]
	return dropped
}

// Parse reads the report from the data of a status ConfigMap.
func Parse(data map[string]string) (*Report, error) {
	report := &Report{}
	if err := parse(data, report, &report.SchemaVersion); err != nil {
		return nil, err
	}
	return report, nil
}

// parse fills a report, of which version is a field.
func parse(data map[string]string, report any, version *int) error {
	if err := json.Unmarshal([]byte(data[ReportKey]), report); err != nil {
		return fmt.Errorf("%s is damaged: %w", ReportKey, err)
	}
	if *version != SchemaVersion {
		return fmt.Errorf("%s has schemaVersion %d, and this olmwave reads %d", ReportKey, *version, SchemaVersion)
	}
	return nil
}

// Short returns the rollout's own status. Conditions that have not changed keep their time from the previous one.
func (r *Report) Short(previous v1alpha1.Status, now time.Time) v1alpha1.Status {
	short := v1alpha1.Status{ObservedGeneration: r.ObservedGeneration, CurrentWave: r.CurrentWave, Echo: r.Echo, Seen: previous.Seen}
	short.Conditions = conditions(previous.Conditions, r.Phase, r.Message, r.ObservedGeneration, now)
	short.Progress = r.progress()
	if r.Phase == Stalled && len(r.Findings) > 0 {
		f := r.Findings[0]
		short.Finding = &v1alpha1.MainFinding{Reason: string(f.Reason), Subject: Clip(f.Subject()), Remedy: f.Text}
		if f.Text != Clip(f.Text) {
			short.Finding.Remedy = "see the remedy in " + Command("olmwave", "status", r.Rollout) // half a command is worse than none
		}
	}
	if r.NextMinor == nil {
		meta.RemoveStatusCondition(&short.Conditions, v1alpha1.ConditionReadyForNextMinor)
	} else {
		meta.SetStatusCondition(&short.Conditions, r.NextMinor.condition(r.ObservedGeneration, now))
	}
	return short
}

func (p *NextMinor) condition(generation int64, now time.Time) metav1.Condition {
	c := metav1.Condition{
		Type: v1alpha1.ConditionReadyForNextMinor, Status: metav1.ConditionFalse, Reason: "OperatorsNotReady", Message: p.Message,
		ObservedGeneration: generation, LastTransitionTime: metav1.NewTime(now),
	}
	if p.Ready {
		c.Status, c.Reason = metav1.ConditionTrue, "OperatorsReady"
	}
	return c
}

// conditions returns the conditions with those set that a phase decides. One whose status stays keeps its time of transition.
func conditions(previous []metav1.Condition, phase Phase, message string, generation int64, now time.Time) []metav1.Condition {
	conditions := slices.Clone(previous)
	set := func(kind string, holds bool) {
		condition := metav1.Condition{Type: kind, Status: metav1.ConditionFalse, Reason: string(phase), ObservedGeneration: generation, LastTransitionTime: metav1.NewTime(now)}
		if holds {
			condition.Status = metav1.ConditionTrue
		}
		if holds || kind == v1alpha1.ConditionReady {
			condition.Message = Clip(message)
		}
		meta.SetStatusCondition(&conditions, condition)
	}
	set(v1alpha1.ConditionReady, phase == Complete)
	set(v1alpha1.ConditionReconciling, phase == Progressing)
	set(v1alpha1.ConditionStalled, phase == Stalled)
	return conditions
}

// ShortFields returns a status as a merge patch, without the fields that decisions write.
func ShortFields(short v1alpha1.Status) olm.Fields {
	fields := olm.Fields{
		"observedGeneration": short.ObservedGeneration, "currentWave": short.CurrentWave, "progress": short.Progress, "conditions": short.Conditions,
		"finding": short.Finding, "revision": nil, "specDigest": nil,
	}
	if short.Revision != "" {
		fields["revision"], fields["specDigest"] = short.Revision, short.SpecDigest
	}
	return fields
}

func (r *Report) progress() *v1alpha1.Progress {
	var p v1alpha1.Progress
	var last, unfinished *Member
	for _, m := range r.Members {
		p.Members, last = p.Members+1, m
		if m.Phase == MemberCompliant {
			p.Compliant++
		} else {
			unfinished = cmp.Or(unfinished, m)
		}
	}
	if m := cmp.Or(unfinished, last); unfinished != nil || p.Members == 1 {
		p.Package, p.Installed, p.Target = m.Package, m.Installed, m.Target
	}
	p.Summary = fmt.Sprintf("%d/%d", p.Compliant, p.Members)
	return &p
}

// Clip shortens text to what a condition or an Event can carry.
func Clip(text string) string {
	const limit = 1000
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%.*s…", limit, text)
}
