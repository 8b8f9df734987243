package daemon

import (
	"time"

	"github.com/olmwave/olmwave/orchestrator"
)

// nextDecision returns when the decisions will change though the cluster does not, or zero for never.
func (l *loop) nextDecision(decisions []orchestrator.Decision) (next time.Time) {
	if !l.executor.idle() {
		return time.Now()
	}
	for _, d := range decisions {
		switch {
		case d.Provisional:
			return time.Now()
		case d.Wake.IsZero():
		case next.IsZero() || d.Wake.Before(next):
			next = d.Wake
		}
	}
	return next
}
