package loop

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Publishing is the reason of the daemon's actions that write reports, Events and the history.
const Publishing = "Publish"

const (
	// publishEvery gathers the steps of a rollout into few writes.
	publishEvery = 3 * time.Second
	// After publishBurst writes in a row, a rollout that only makes progress is published every publishProgressEvery.
	publishBurst         = 10
	publishProgressEvery = 10 * time.Second
)

// news says how soon a change must be published.
type news int

const (
	progress news = iota
	notable
	urgent
)

func newsIn(report, previous *status.Report) news {
	sameFinding := func(a, b status.Finding) bool { return a.Key() == b.Key() && a.Severity == b.Severity }
	switch {
	case previous == nil, previous.Phase != report.Phase, previous.ObservedGeneration != report.ObservedGeneration, previous.Echo != report.Echo:
		return urgent
	case report.Phase != status.Progressing || !slices.EqualFunc(report.Findings, previous.Findings, sameFinding):
		return notable
	}
	return progress
}

// publishPace spaces the writes of a report.
type publishPace struct {
	// unpublished is the most pressing news since the last write.
	unpublished news
	writtenAt   time.Time
	// inARow counts the writes since the report last stood still.
	inARow int
}

func (p *publishPace) note(n news) { p.unpublished = max(p.unpublished, n) }

func (p *publishPace) due() time.Time {
	switch {
	case p.unpublished == urgent:
		return p.writtenAt
	case p.unpublished == notable || p.inARow < publishBurst:
		return p.writtenAt.Add(publishEvery)
	}
	return p.writtenAt.Add(publishProgressEvery)
}

// published records that the report is up to date, and whether that took a write.
func (p *publishPace) published(now time.Time, written bool) {
	if now.Sub(p.writtenAt) > 2*publishProgressEvery {
		p.inARow = 0
	}
	p.unpublished = progress
	if written {
		p.writtenAt = now
		p.inARow++
	}
}

// publish starts the action that brings a report up to date, unless it has nothing to write. Its lane must be free.
func (p *publishPace) publish(t *Turn, owner Owner, action decision.Action) {
	differs := len(action.Writes) > 0
	p.published(t.Now, differs)
	if differs {
		t.Start(owner, action)
	}
}

func (s *rolloutState) statusLane() string { return "status/" + s.rollout.Name }

// publishable reports whether there is a report, a rollout to write it to, and no earlier one on its way.
func (s *rolloutState) publishable(t *Turn) bool {
	return s.report != nil && s.exists() && t.loop.free(s.statusLane())
}

func (r *Rollouts) publishWhenDue(t *Turn, s *rolloutState, stored *orchestrator.Stored) {
	if !s.publishable(t) {
		return
	}
	if due := s.pace.due(); t.Now.Before(due) {
		t.wakeAt(due)
		return
	}
	r.publish(t, s, stored)
}

// publish writes a rollout's ConfigMap and then its status, both from the one report, where they differ from it.
func (r *Rollouts) publish(t *Turn, s *rolloutState, stored *orchestrator.Stored) {
	action := decision.Action{Reason: Publishing, Lane: s.statusLane(), Message: "write the status"}
	if write, differs := stored.Update(s.rollout, r.Namespace, s.memory, s.report); differs {
		action.Writes = append(action.Writes, write)
	}
	if short := s.report.Short(s.rollout.Status, t.Now); !equality.Semantic.DeepEqual(short, s.rollout.Status) {
		write := olm.LoosePatch(v1alpha1.RolloutResource, s.rollout, olm.Fields{"status": status.ShortFields(short)})
		write.Subresource = "status"
		action.Writes = append(action.Writes, write)
	}
	s.pace.publish(t, s, action)
}
