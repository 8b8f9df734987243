package simulation

import (
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/loop"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// outcome is what becomes of a write.
type outcome int

const (
	answered outcome = iota
	refused
	// unanswered is made, but the daemon is told that it failed.
	unanswered
)

// job is a loop.Job. An action's intent, its live check and each of its writes are steps of their own.
type job struct {
	batch *loop.Batch
	cache *cache
	// progress is that of the batch's next action.
	progress progress
	// written holds, by resource, the revision that the cache has to show before the lane is free.
	written    map[string]int64
	finishedAt time.Time
}

// progress is how far an action has come.
type progress struct {
	intentStored bool
	// confirmed is the state that the live check saw, once it has been made.
	confirmed []history.State
	// writes counts those that were made.
	writes int
}

func (j *job) FinishedAt() time.Time { return j.finishedAt }

func (j *job) Shown() bool {
	for resource, revision := range j.written {
		if !j.cache.shows(resource, revision) {
			return false
		}
	}
	return true
}

// work takes a job's next step.
func (d *daemon) work(j *job) {
	a := j.batch.Next()
	failed, err := d.advance(j, a)
	if err != nil || j.progress.writes == len(a.Writes) {
		j.batch.Record(failed, err)
		j.progress = progress{}
	}
	if j.batch.Next() == nil {
		j.finishedAt, d.woken = d.server.Now, true
		d.jobs = slices.DeleteFunc(d.jobs, func(other *job) bool { return other == j })
	}
}

// advance takes an action's next step.
func (d *daemon) advance(j *job, a *decision.Action) (failed olm.Write, err error) {
	if a.Intent != nil && !j.progress.intentStored {
		j.progress.intentStored = true
		return *a.Intent, d.write(j, *a.Intent)
	}
	if len(a.Preconditions) > 0 && j.progress.confirmed == nil {
		return olm.Write{}, d.check(j, a.Preconditions)
	}
	write := a.Writes[j.progress.writes]
	// The cache changes only at the start of a turn, so the last turn has seen all that it has.
	if j.progress.writes == a.Prelude {
		if err := d.last.Requests.Review(j.batch); err != nil {
			return write, err
		}
	}
	err = d.write(j, write)
	if err != nil && !loop.AlreadyGone(a, err) {
		return write, err
	}
	j.progress.writes++
	return olm.Write{}, nil
}

// check is the live check. If it fails, the lane waits for the watch that is behind.
func (d *daemon) check(j *job, preconditions olm.Preconditions) (err error) {
	j.progress.confirmed = []history.State{d.server.State}
	for _, observed := range slices.Concat(preconditions...) {
		live := selectFrom(d.server.State, observed.Resource.Resource, observed.Namespace, observed.Name, observed.Selector)
		if !unchanged(observed.Seen, live, observed.SpecOnly) {
			j.written[observed.Resource.Resource] = d.server.Revision
			err = &olm.CheckError{Err: olm.ErrCacheStale}
		}
	}
	return err
}

// unchanged reports whether the live objects are those that were seen, and in the same state.
func unchanged(seen []metav1.Object, live history.State, specOnly bool) bool {
	if len(live) != len(seen) {
		return false
	}
	for _, before := range seen {
		i := slices.IndexFunc(live, func(c *history.Change) bool { return c.Object.GetUID() == before.GetUID() })
		if i < 0 {
			return false
		}
		now := live[i].Object
		if specOnly && now.GetGeneration() == before.GetGeneration() {
			continue
		}
		if now.GetResourceVersion() != before.GetResourceVersion() {
			return false
		}
	}
	return true
}

func (d *daemon) write(j *job, w olm.Write) (err error) {
	// Nothing reads Events, so the model keeps none, and spends no fault on them.
	if w.Resource.Resource == "events" {
		return nil
	}
	outcome := d.nextWrite
	d.nextWrite = answered
	if outcome != refused {
		d.checked = j.progress.confirmed
		d.judge.DaemonSent(d.server.Now, w.Resource.Resource+"/"+w.Name)
		d.as(theDaemon, func() { err = d.server.Write(w) })
	}
	d.result.Writes++
	if d.result.Writes == d.CrashAtWrite {
		d.after(time.Second, crash(d.run, nil))
	}
	if outcome != answered {
		d.judge.ResetCorrections()
		return apierrors.NewInternalError(errors.New("the connection broke"))
	}
	if err == nil {
		j.written[w.Resource.Resource] = d.server.Revision
	}
	return err
}
