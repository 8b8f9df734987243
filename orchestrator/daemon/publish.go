package daemon

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// publishing is the reason of the actions that write reports and Events.
	publishing = "Publish"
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
	case previous == nil || previous.Phase != report.Phase || previous.ObservedGeneration != report.ObservedGeneration || previous.Echo != report.Echo:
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
	if p.unpublished = progress; written {
		p.writtenAt = now
		p.inARow++
	}
}

// publish writes a rollout's ConfigMap and then its status, both from the one report, where they differ from it.
func (l *loop) publish(ctx context.Context, s *rolloutState, stored *orchestrator.Stored) {
	lane := "status/" + s.rollout.Name
	if s.rollout.UID == "" || s.report == nil || !l.executor.free(lane) || s.flushed {
		return
	}
	if due := s.pace.due(); !l.stopping() && time.Now().Before(due) {
		l.wakeAt(due)
		return
	}
	action := decision.Action{Reason: publishing, Lane: lane, Message: "write the status"}
	if write, differs := stored.Update(s.rollout, l.options.Namespace, s.memory, s.report); differs {
		action.Writes = append(action.Writes, write)
	}
	if short := s.report.Short(s.rollout.Status); !equality.Semantic.DeepEqual(short, s.rollout.Status) {
		write := olm.LoosePatch(v1alpha1.RolloutResource, s.rollout, olm.Fields{"status": status.ShortFields(short)})
		write.Subresource = "status"
		action.Writes = append(action.Writes, write)
	}
	s.flushed = l.stopping()
	if s.pace.published(time.Now(), len(action.Writes) > 0); len(action.Writes) > 0 {
		l.executor.start(ctx, s, action)
	}
}
