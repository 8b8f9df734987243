package daemon

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/go-logr/logr"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/metrics"
	"github.com/olmwave/olmwave/orchestrator/fleet"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// HubLeaseName is the Lease that the leading hub holds, in its namespace.
	HubLeaseName = "olmwave-hub"
	// maxRest bounds the pause between two decisions, which keeps thousands of chattering clusters from taking a whole core.
	maxRest = 50 * time.Millisecond
)

// Hub is one replica of olmwave hub.
type Hub struct {
	*replica
	metrics *metrics.Hub
}

// NewHub makes a Hub.
func NewHub(config *rest.Config, options Options, m *metrics.Hub) (*Hub, error) {
	r, err := newReplica(config, options, HubLeaseName, nil)
	return &Hub{r, m}, err
}

// Run works until the context ends. The clusters go on without it, so there is nothing to wind down.
func (h *Hub) Run(ctx context.Context) error {
	defer h.queue.ShutDown()
	h.setReady(errors.New("the caches have not synced"))
	if h.cache.StartWithoutOLM(ctx) != nil {
		return nil // told to stop while starting
	}
	h.setReady(nil)
	return h.lease.campaign(ctx, func(leading context.Context) {
		h.metrics.SetLeader(true)
		defer h.metrics.SetLeader(false)
		leading, cancel := context.WithCancel(leading)
		defer cancel()
		defer context.AfterFunc(ctx, cancel)()
		(&hubLoop{Hub: h, executor: newExecutor[*fleetState](h.target(), h.lease.certainUntil, h.wakeAfter)}).run(leading)
	})
}

// hubLoop is a leading hub's one thread of decisions.
type hubLoop struct {
	*Hub
	executor *executor[*fleetState]
	states   map[types.UID]*fleetState
	// waitingFor is why no decision can be made, as last logged.
	waitingFor string
}

// fleetState is what the leader keeps about one fleet.
type fleetState struct {
	memory fleet.Memory
	// report is the last one that was whole.
	report *status.FleetReport
	pace   publishPace
	// retryAt is when to publish again after that has failed.
	retryAt time.Time
}

func (l *hubLoop) run(ctx context.Context) {
	defer l.cache.Unfollow()
	context.AfterFunc(ctx, l.wake)
	for l.wake(); ctx.Err() == nil; {
		key, _ := l.queue.Get()
		started := time.Now()
		l.turn(ctx)
		took := time.Since(started)
		l.metrics.Reconciled(took)
		time.Sleep(min(3*took, maxRest))
		l.queue.Done(key)
	}
}

// turn makes one decision about every fleet.
func (l *hubLoop) turn(ctx context.Context) {
	for _, outcome := range l.executor.collect() {
		l.recordOutcome(ctx, outcome)
	}
	l.executor.beginRound()
	defer l.executor.endRound()
	reader := l.cache.Reader()
	defer l.cache.Follow(ctx, reader)
	in := fleet.Input{Namespace: l.options.Namespace, Memories: map[types.UID]fleet.Memory{}}
	for uid, state := range l.states {
		in.Memories[uid] = state.memory
	}
	decisions, err := fleet.Decide(in, reader, time.Now())
	if err != nil {
		if why := err.Error(); !reader.Pending() && why != l.waitingFor {
			l.waitingFor = why
			logr.FromContextOrDiscard(ctx).Info("Waiting", "reason", why)
		}
		return
	}
	states, reports := map[types.UID]*fleetState{}, []*status.FleetReport(nil)
	for _, d := range decisions {
		state := l.states[d.UID]
		if state == nil {
			state = &fleetState{}
		}
		state.memory, states[d.UID] = d.Memory, state
		if d.Report != nil {
			l.publish(ctx, state, &d)
		}
		l.executor.start(ctx, state, d.Actions...)
		if l.wakeAt(d.Wake); state.report != nil {
			reports = append(reports, state.report)
		}
	}
	l.states = states
	l.metrics.Observe(reports)
}

func (l *hubLoop) publish(ctx context.Context, s *fleetState, d *fleet.Decision) {
	if s.pace.note(fleetNewsIn(d.Report, s.report)); d.Awaited {
		s.pace.note(urgent)
	}
	if s.report == nil || s.report.Phase != d.Report.Phase || s.report.CurrentStage != d.Report.CurrentStage {
		logr.FromContextOrDiscard(ctx).Info(string(d.Report.Phase), "fleet", d.Report.Namespace+"/"+d.Report.Name, "revision", d.Report.Revision, "detail", d.Report.Message)
	}
	s.report = d.Report
	if due := slices.MaxFunc([]time.Time{s.pace.due(), s.retryAt}, time.Time.Compare); time.Now().Before(due) {
		l.wakeAt(due)
	} else if l.executor.free(d.PublishLane()) {
		action := d.Publish()
		if s.pace.published(time.Now(), len(action.Writes) > 0); len(action.Writes) > 0 {
			action.Urgent = true
			l.executor.start(ctx, s, action)
		}
	}
}

func fleetNewsIn(report, previous *status.FleetReport) news {
	switch {
	case previous == nil || previous.Phase != report.Phase || previous.ObservedGeneration != report.ObservedGeneration || previous.Revision != report.Revision:
		return urgent
	case previous.CurrentStage != report.CurrentStage || previous.Clusters.Failed != report.Clusters.Failed:
		return notable
	}
	return progress
}

func (l *hubLoop) recordOutcome(ctx context.Context, o outcome[*fleetState]) {
	a, log := o.action, logr.FromContextOrDiscard(ctx).WithValues("action", o.action.Reason, "cluster", o.action.Namespace, "detail", o.action.Message)
	if report := o.state.report; report != nil {
		log = log.WithValues("fleet", report.Namespace+"/"+report.Name)
	}
	switch {
	case o.err != nil && a.Reason == fleet.Published:
		o.state.retryAt = time.Now().Add(publishEvery)
		if o.write.Subresource == "" && (apierrors.IsForbidden(o.err) || apierrors.IsInvalid(o.err)) {
			o.state.memory.Unstored = o.err
		}
	case o.err != nil:
		o.state.memory.Failed(a, o.write, o.err, time.Now())
	case a.Reason == fleet.Published:
		o.state.memory.Unstored = nil
	default:
		log.Info("Done")
		o.state.memory.Succeeded(a, time.Now())
	}
	if l.metrics.Acted(a.Reason, o.err); o.err != nil {
		logFailure(log, o.err)
	}
}
