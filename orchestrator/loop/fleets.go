package loop

import (
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/orchestrator/fleet"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Fleets is the hub's Decider.
type Fleets struct {
	// Namespace holds the reports.
	Namespace string

	states  map[types.UID]*fleetState
	reports []*status.FleetReport
}

// Decide makes one decision about every fleet.
func (f *Fleets) Decide(t *Turn) bool {
	in := fleet.Input{Namespace: f.Namespace, Memories: map[types.UID]fleet.Memory{}}
	for uid, state := range f.states {
		in.Memories[uid] = state.memory
	}
	decisions, err := fleet.Decide(in, t.Reader, t.Now)
	if err != nil {
		if !t.Reader.Pending() {
			t.logWait(err.Error())
		}
		return false
	}
	before := f.states
	f.states, f.reports = map[types.UID]*fleetState{}, nil
	for _, d := range decisions {
		state := before[d.UID]
		if state == nil {
			state = &fleetState{}
		}
		f.states[d.UID] = state
		state.memory = d.Memory
		if d.Report != nil {
			state.adoptReport(&d, t.loop.log)
			state.publishWhenDue(t, &d)
		}
		t.Start(state, d.Actions...)
		t.wakeAt(d.Wake)
		if state.report != nil {
			f.reports = append(f.reports, state.report)
		}
	}
	return true
}

// Reports returns the last whole report of each fleet that has had one.
func (f *Fleets) Reports() []*status.FleetReport { return f.reports }

// fleetState is what the leader keeps about one fleet.
type fleetState struct {
	memory fleet.Memory
	// report is the last one that was whole.
	report *status.FleetReport
	pace   publishPace
	// retryAt is when to publish again after that has failed.
	retryAt time.Time
}

func (s *fleetState) adoptReport(d *fleet.Decision, log logr.Logger) {
	previous, report := s.report, d.Report
	s.report = report
	s.pace.note(fleetNewsIn(report, previous))
	if d.Awaited {
		s.pace.note(urgent)
	}
	if previous == nil || previous.Phase != report.Phase || previous.CurrentStage != report.CurrentStage {
		log.Info(string(report.Phase), "fleet", s.Name(), "revision", report.Revision, "detail", report.Message)
	}
}

func fleetNewsIn(report, previous *status.FleetReport) news {
	switch {
	case previous == nil, previous.Phase != report.Phase, previous.ObservedGeneration != report.ObservedGeneration, previous.Revision != report.Revision:
		return urgent
	case previous.CurrentStage != report.CurrentStage, previous.Clusters.Failed != report.Clusters.Failed:
		return notable
	}
	return progress
}

func (s *fleetState) publishWhenDue(t *Turn, d *fleet.Decision) {
	due := s.pace.due()
	if s.retryAt.After(due) {
		due = s.retryAt
	}
	if t.Now.Before(due) {
		t.wakeAt(due)
		return
	}
	if !t.loop.free(d.PublishLane()) {
		return
	}
	action := d.Publish()
	// Clusters may be waiting for it, so it does not queue behind deliveries.
	action.Urgent = true
	s.pace.publish(t, s, action)
}

func (s *fleetState) Name() string {
	if s.report == nil {
		return ""
	}
	return s.report.Namespace + "/" + s.report.Name
}

func (s *fleetState) Remember(o Outcome, now time.Time, log logr.Logger) {
	a := o.Action
	log = log.WithValues("action", a.Reason, "cluster", a.Namespace, "detail", a.Message)
	if s.report != nil {
		log = log.WithValues("fleet", s.Name())
	}
	if o.Err != nil {
		logFailure(log, o.Err)
	}
	switch {
	case a.Reason == fleet.Published:
		s.rememberPublishing(o, now)
	case o.Err != nil:
		s.memory.Failed(a, o.Write, o.Err, now)
	default:
		log.Info("Done")
		s.memory.Succeeded(a, now)
	}
}

func (s *fleetState) rememberPublishing(o Outcome, now time.Time) {
	if o.Err == nil {
		s.memory.Unstored = nil
		return
	}
	s.retryAt = now.Add(publishEvery)
	// The other write is to the fleet's status, which is a subresource.
	toConfigMap := o.Write.Subresource == ""
	refused := apierrors.IsForbidden(o.Err) || apierrors.IsInvalid(o.Err)
	if toConfigMap && refused {
		s.memory.Unstored = o.Err
	}
}
