package diagnosis

import (
	"time"

	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// handoverTime is what a command or the daemon needs for the steps that follow a reinstall's plan.
const handoverTime = time.Minute

// moment is a clock that has no memory, and so takes every wait to be over.
type moment time.Time

func (moment) Lasted(string, time.Duration) bool { return true }
func (m moment) Reached(t time.Time) bool        { return !t.After(time.Time(m)) }

// reinstallInterrupted finds a reinstall whose next step is olmwave's. Until that is taken, the remedies for what it looks like would do harm.
func reinstallInterrupted(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		r := e.ns.Reinstallation(sub.Package)
		if !r.UnderWay() {
			continue
		}
		step := reinstall.Next(e.ns, r, moment(e.now), e.now)
		if step == nil {
			continue
		}
		began, version := r.Plan.CreationTimestamp.Time, r.To.Version.String()
		e.reportBlocking(Fault{Definite: e.now.Sub(began) > handoverTime, Finding: status.Finding{
			Reason: reinstall.Failed, Package: sub.Package, Since: began,
			Chain: status.Chain("the reinstall of "+sub.Package+" "+version+" is not finished", "olmwave has yet to "+step.Message),
			Remedy: status.Fix("finish it", "none beyond that of the reinstall, whose checks have passed",
				status.Change{Command: remedy.Reinstall(e.ns.Name, sub.Package, version)}),
		}})
		e.closed = true
	}
}
