package daemon

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/loop"
)

const concurrentLanes = 8

// target is the cluster as the executor uses it.
type target interface {
	Check(context.Context, olm.Preconditions) (validUntil time.Time, err error)
	Reset()
	Write(context.Context, olm.Write) (cluster.Written, error)
	Shows(cluster.Written) bool
	Changes() uint64
}

// executor makes every write of the daemon. Each batch has a goroutine of its own.
type executor struct {
	target target
	// certainUntil returns until when the lease is certain to be held.
	certainUntil func() time.Time
	// wake asks for a turn.
	wake func()

	slots chan struct{}
	// round is the loop's own until it has ended, and then becomes lastRound.
	round     *round
	lastRound atomic.Pointer[round]
}

func newExecutor(target target, certainUntil func() time.Time, wake func()) *executor {
	return &executor{target: target, certainUntil: certainUntil, wake: wake, slots: make(chan struct{}, concurrentLanes)}
}

// job is a loop.Job. It is its goroutine's until finishedAt is set, and the loop's from then on.
type job struct {
	batch  *loop.Batch
	target target
	// round is the one that started it.
	round *round
	// unseen holds the changes that the caches have yet to show.
	unseen     []cluster.Written
	finishedAt atomic.Pointer[time.Time]
}

func (j *job) FinishedAt() time.Time { return ptr.Deref(j.finishedAt.Load(), time.Time{}) }

func (j *job) Shown() bool {
	j.unseen = slices.DeleteFunc(j.unseen, j.target.Shows)
	return len(j.unseen) == 0
}

func (e *executor) start(ctx context.Context, b *loop.Batch) *job {
	j := &job{batch: b, target: e.target, round: e.round}
	go e.work(ctx, j)
	return j
}

func (e *executor) work(ctx context.Context, j *job) {
	if !j.batch.Next().Urgent {
		e.slots <- struct{}{}
		defer func() { <-e.slots }()
	}
	for a := j.batch.Next(); a != nil; a = j.batch.Next() {
		j.batch.Record(e.perform(ctx, j, a))
	}
	j.finishedAt.Store(new(time.Now()))
	e.wake()
}

// perform makes an action's live check and then its writes, each once and only while the lease is certain.
func (e *executor) perform(ctx context.Context, j *job, a *decision.Action) (failed olm.Write, err error) {
	deadline := e.certainUntil()
	ctx, cancel := context.WithDeadlineCause(cluster.WithoutRetries(ctx), deadline, errLeaseLost)
	defer cancel()
	validUntil, failed, err := e.prepare(ctx, j, a)
	if err != nil {
		return failed, err
	}
	for i, write := range a.Writes {
		// Once the step itself has begun it is finished, since half a step is worse than either.
		if i == a.Prelude {
			if err := e.review(ctx, j, validUntil); err != nil {
				return write, err
			}
		}
		// The context's timer may not have fired yet in a process that has just been thawed.
		if time.Now().After(deadline) {
			return write, errLeaseLost
		}
		written, err := e.target.Write(ctx, write)
		switch {
		case err == nil:
			j.unseen = append(j.unseen, written)
		case loop.AlreadyGone(a, err):
		case apierrors.IsConflict(err):
			return write, err
		default:
			e.target.Reset() // the write may have been made all the same, which no earlier read would show
			return write, err
		}
	}
	return failed, nil
}
