package simulation

import (
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// showTimeout frees a lane whose writes never show.
const showTimeout = 30 * time.Second

// outcome is what becomes of a write.
type outcome int

const (
	answered outcome = iota
	refused
	// unanswered is made, but the daemon is told that it failed.
	unanswered
)

// batch is one lane's actions from one decision. The live check and each write are steps of their own.
type batch struct {
	record  *record
	actions []decision.Action
	// done counts the actions that have succeeded, and writes those of the next one that have.
	done, writes int
	// intended is set once the next action's intent is stored, and sent is the last write that was tried for it.
	intended bool
	sent     olm.Write
	// confirmed is the state that the next action's live check saw, once it has been made.
	confirmed []history.State
	err       error
	// written holds, by resource, the revision that the cache has to show before the lane is free.
	written map[string]int64

	finished, collected bool
	finishedAt          time.Time
}

func (d *daemon) busy(lane string) bool {
	return slices.ContainsFunc(d.batches, func(b *batch) bool { return b.actions[0].Lane == lane })
}

func (d *daemon) start(r *record, actions []decision.Action) {
	for _, a := range actions {
		if !d.busy(a.Lane) {
			lane := slices.DeleteFunc(slices.Clone(actions), func(other decision.Action) bool { return other.Lane != a.Lane })
			d.batches = append(d.batches, &batch{record: r, actions: lane, written: map[string]int64{}})
		}
	}
}

func (d *daemon) work(b *batch) {
	a := &b.actions[b.done]
	if a.Intent != nil && !b.intended {
		b.intended, b.err = true, d.write(b, *a.Intent)
	} else if b.confirmed == nil && len(a.Preconditions) > 0 {
		if b.confirmed = []history.State{d.server.State}; !d.confirm(b, a.Preconditions) {
			b.sent, b.err = olm.Write{}, &olm.CheckError{Err: olm.ErrCacheStale}
		}
	} else if b.err = d.write(b, a.Writes[b.writes]); b.err == nil || a.Cleanup && apierrors.IsNotFound(b.err) {
		if b.err, b.writes = nil, b.writes+1; b.writes == len(a.Writes) {
			b.done, b.writes, b.confirmed, b.intended = b.done+1, 0, nil, false
		}
	}
	if b.err != nil || b.done == len(b.actions) {
		b.finished, b.finishedAt, d.woken = true, d.server.Now, true
	}
}

// confirm is the live check. If it fails, the lane waits for the watch that is behind.
func (d *daemon) confirm(b *batch, preconditions olm.Preconditions) bool {
	confirmed := true
	for _, observed := range slices.Concat(preconditions...) {
		live := selectFrom(d.server.State, observed.Resource.Resource, observed.Namespace, observed.Name, observed.Selector)
		if len(live) != len(observed.Seen) || slices.ContainsFunc(observed.Seen, func(seen metav1.Object) bool {
			return !slices.ContainsFunc(live, func(c *history.Change) bool {
				return c.Object.GetUID() == seen.GetUID() &&
					(c.Object.GetResourceVersion() == seen.GetResourceVersion() || observed.SpecOnly && c.Object.GetGeneration() == seen.GetGeneration())
			})
		}) {
			confirmed, b.written[observed.Resource.Resource] = false, d.server.Revision
		}
	}
	return confirmed
}

func (d *daemon) write(b *batch, w olm.Write) (err error) {
	outcome := d.nextWrite
	b.sent = w
	if d.nextWrite = answered; outcome != refused {
		d.checked = b.confirmed
		d.judge.DaemonSent(d.server.Now, w.Resource.Resource+"/"+w.Name)
		d.as(theDaemon, func() { err = d.server.Write(w) })
	}
	if d.result.Writes++; d.result.Writes == d.CrashAtWrite {
		d.after(time.Second, crash(d.run, nil))
	}
	if outcome != answered {
		d.judge.ResetCorrections()
		return apierrors.NewInternalError(errors.New("the connection broke"))
	}
	if err == nil {
		b.written[w.Resource.Resource] = d.server.Revision
	}
	return err
}

// collect tells the memories how their actions went, and frees the lanes whose writes the cache shows.
func (d *daemon) collect() {
	d.batches = slices.DeleteFunc(d.batches, func(b *batch) bool {
		if !b.finished {
			return false
		}
		if !b.collected {
			d.recordOutcomes(b)
		}
		for resource, revision := range b.written {
			if timeout := b.finishedAt.Add(showTimeout); !d.cache.shows(resource, revision) && !d.reached(timeout) {
				d.wakeAt(timeout)
				return false
			}
		}
		return true
	})
}

func (d *daemon) recordOutcomes(b *batch) {
	r, now := b.record, d.server.Now
	b.collected = true
	for _, a := range b.actions[:b.done] {
		if a.Reason != publishing {
			d.result.Actions[a.Reason]++
			r.memory.Succeeded(&a, now)
		}
		d.keeper.Answered(a.Answers(olm.Write{}, nil), now)
	}
	if b.err != nil {
		r.memory.Failed(&b.actions[b.done], b.sent, b.err, now)
		d.keeper.Answered(b.actions[b.done].Answers(b.sent, b.err), now)
	}
}

func (d *daemon) unseen(r *record) (actions []decision.Action) {
	for _, b := range d.batches {
		if b.record == r {
			actions = append(actions, b.actions...)
		}
	}
	return actions
}
