package daemon

import (
	"context"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// shutdownTimeout fits within a pod's default grace period.
const shutdownTimeout = 15 * time.Second

// loop is the leader's one thread of decisions. Nothing in it blocks: reads and writes report back through the queue.
type loop struct {
	*Daemon
	lanes   *lanes
	records map[types.UID]*record
	// waiting is why no decision can be made, as last logged.
	waiting  string
	stopping bool
}

// record is what the leader keeps about one rollout.
type record struct {
	rollout *v1alpha1.OperatorRollout
	memory  decision.Memory
	// report is the last that was not provisional.
	report *status.Report
	recent []status.RecentAction
	// events have yet to be sent.
	events []olm.Write
	// publishedAt is when the report was last written. Urgent news does not wait for the next turn.
	publishedAt time.Time
	urgent      bool
	// flushed is set once the last word before a shutdown has been written.
	flushed bool
}

func newLoop(d *Daemon) *loop {
	return &loop{Daemon: d, lanes: newLanes(d), records: map[types.UID]*record{}}
}

// run decides until the lease is lost or, once told to stop, until nothing is left to tidy.
func (l *loop) run(ctx context.Context, stop <-chan struct{}) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, l.wake)
	go func() {
		select {
		case <-stop:
			time.AfterFunc(shutdownTimeout, cancel)
			l.wake()
		case <-ctx.Done():
		}
	}()
	for l.wake(); ctx.Err() == nil; {
		key, _ := l.queue.Get()
		select {
		case <-stop:
			l.stopping = true
		default:
		}
		started := time.Now()
		settled := l.turn(ctx)
		l.metrics.Reconciled(time.Since(started))
		l.queue.Done(key)
		if l.stopping && settled {
			return
		}
	}
}

// turn makes one decision about every rollout, and reports whether that left nothing under way.
func (l *loop) turn(ctx context.Context) (settled bool) {
	// Lanes are freed before the snapshot is taken, so that it shows all that they did.
	for _, outcome := range l.lanes.collect() {
		l.recordOutcome(ctx, outcome)
	}
	reader := l.cache.Reader()
	defer l.cache.Follow(ctx, reader)
	inputs, stored, ok := l.gather(ctx, reader)
	if !ok {
		return !reader.Pending()
	}
	check, settled := l.client.NewCheck(), true
	for _, d := range orchestrator.DecideAll(inputs, reader, time.Now()) {
		r := l.records[keyOf(d.Rollout)]
		if l.stopping {
			d.Actions = slices.DeleteFunc(d.Actions, func(a decision.Action) bool { return !a.Cleanup })
			r.memory.Failures = d.Memory.Failures
			settled = settled && len(d.Actions) == 0 && !slices.ContainsFunc(slices.Collect(maps.Values(d.Memory.Failures)), decision.Failure.OfCleanup)
		} else {
			r.adopt(d)
		}
		l.lanes.start(ctx, r, d.Actions, check)
		l.wakeAt(d.Wake)
		if !d.Provisional || l.stopping {
			l.publish(ctx, r, stored[r.rollout.Name])
		}
		l.sendEvents(ctx, r)
	}
	l.metrics.Observe(l.reports())
	return settled && l.lanes.idle()
}

func (l *loop) wakeAt(t time.Time) {
	if !t.IsZero() {
		l.queue.AddAfter(everything, time.Until(t))
	}
}

// keyOf tells rollouts apart, and the stand-ins for deleted ones, which have no UID.
func keyOf(rollout *v1alpha1.OperatorRollout) types.UID {
	return rollout.UID + types.UID("/"+rollout.Name)
}

// gather pairs each rollout with its memory. It returns false until both can be read.
func (l *loop) gather(ctx context.Context, reader *olm.Reader) ([]orchestrator.Input, map[string]*orchestrator.Stored, bool) {
	listing := reader.Fork()
	rollouts, answer := orchestrator.Rollouts(listing)
	stored, storedAnswer := orchestrator.ReadStored(reader.Fork(), l.options.Namespace)
	switch {
	case answer.State != olm.Known && answer.State != olm.KindAbsent:
		return nil, nil, l.await(ctx, answer, olm.Query{GroupVersionKind: v1alpha1.RolloutKind})
	case storedAnswer.State != olm.Known:
		return nil, nil, l.await(ctx, storedAnswer, orchestrator.StoredQuery(l.options.Namespace))
	case answer.State == olm.KindAbsent:
		l.await(ctx, answer, olm.Query{GroupVersionKind: v1alpha1.RolloutKind})
	}
	var inputs []orchestrator.Input
	records := map[types.UID]*record{}
	for _, rollout := range append(rollouts, orchestrator.Departed(rollouts, reader.Snapshot)...) {
		r := l.records[keyOf(rollout)]
		if r == nil {
			r = &record{}
			if r.memory, r.report = stored[rollout.Name].Recall(rollout); r.report != nil {
				r.recent = r.report.Recent
			}
		}
		r.rollout, records[keyOf(rollout)] = rollout, r
		in := orchestrator.Input{Rollout: rollout, Memory: r.memory, Previous: r.report, DaemonNamespace: l.options.Namespace, Preconditions: listing.Preconditions()}
		in.Memory.Unseen = l.lanes.unseen(r)
		if l.stopping {
			// To stop is to pause, which lifts the holds.
			in.Rollout = new(*rollout)
			in.Rollout.Spec.Paused = true
		}
		inputs = append(inputs, in)
	}
	l.records = records
	return inputs, stored, true
}

// await logs, once, why nothing can be decided.
func (l *loop) await(ctx context.Context, answer olm.Answer, query olm.Query) bool {
	if why := answer.Why(query); answer.State != olm.Pending && why != l.waiting {
		l.waiting = why
		logr.FromContextOrDiscard(ctx).Info("Waiting", "reason", why)
	}
	return false
}

// adopt takes over what a decision concluded.
func (r *record) adopt(d orchestrator.Decision) {
	r.memory = d.Memory
	if d.Provisional {
		return
	}
	if r.report == nil || r.report.Phase != d.Report.Phase || r.report.ObservedGeneration != d.Report.ObservedGeneration {
		r.urgent = true
	}
	if d.Report.Phase == status.Complete && (r.report == nil || r.report.Phase != status.Complete) {
		go debug.FreeOSMemory() // weeks may pass before it is needed again
	}
	r.announce(d.Report)
	d.Report.Recent = r.recent
	r.report = d.Report
}

func (l *loop) reports() map[string]*status.Report {
	reports := map[string]*status.Report{}
	for _, r := range l.records {
		if r.rollout.UID != "" {
			reports[r.rollout.Name] = r.report
		}
	}
	return reports
}
