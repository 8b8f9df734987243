package daemon

import (
	"context"
	"time"

	"github.com/go-logr/logr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/loop"
)

// driver runs a loop against the real cluster, for one term as leader. Reads and writes report back through the replica's queue.
type driver struct {
	*replica
	// ctx ends with the term.
	ctx      context.Context
	executor *executor
	loop     *loop.Loop
}

func newDriver(ctx context.Context, r *replica, decider loop.Decider) *driver {
	d := &driver{replica: r, ctx: ctx, executor: newExecutor(r.target(), r.lease.certainUntil, r.wake)}
	d.loop = loop.New(d, decider, logr.FromContextOrDiscard(ctx))
	return d
}

// The driver is a loop.Driver.

func (d *driver) Now() time.Time               { return time.Now() }
func (d *driver) Reader() *olm.Reader          { return d.cache.Reader() }
func (d *driver) Follow(reader *olm.Reader)    { d.cache.Follow(d.ctx, reader) }
func (d *driver) Start(b *loop.Batch) loop.Job { return d.executor.start(d.ctx, b) }

// onEachWake calls step whenever a turn is due, until it is done or the term ends.
func (d *driver) onEachWake(step func() (done bool)) {
	defer d.cache.Unfollow()
	// The queue knows nothing of the context.
	context.AfterFunc(d.ctx, d.wake)
	d.wake()
	for done := false; !done && d.ctx.Err() == nil; {
		key, _ := d.queue.Get()
		done = step()
		d.queue.Done(key)
	}
}

// turn makes one turn, and sets the timer for the next.
func (d *driver) turn() loop.Result {
	result := d.executor.inRound(d.loop.Turn)
	d.wakeAt(result.Wake)
	return result
}
