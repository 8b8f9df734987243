package loop

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/decision"
)

// showTimeout frees a lane whose writes never show, as when the object was deleted at once.
const showTimeout = 30 * time.Second

// Job is a Driver's work on a Batch.
type Job interface {
	// FinishedAt is zero until the Batch has no next action.
	FinishedAt() time.Time
	// Shown reports whether the caches show all the writes. It is asked only of a Job that has finished.
	Shown() bool
}

// lane is busy with a batch. It takes no more actions until the caches show that batch's writes, so nothing is done twice.
type lane struct {
	name  string
	batch *Batch
	job   Job
	// collected is set once the batch's owner has been told how it went.
	collected bool
}

// Start starts the actions whose lanes are free. The others will be asked for again if they are still needed.
func (t *Turn) Start(owner Owner, actions ...decision.Action) {
	var names []string
	byLane := map[string][]decision.Action{}
	for _, a := range actions {
		t.result.Requests.add(owner, &a)
		if !t.loop.free(a.Lane) {
			continue
		}
		if byLane[a.Lane] == nil {
			names = append(names, a.Lane)
		}
		byLane[a.Lane] = append(byLane[a.Lane], a)
	}
	for _, name := range names {
		batch := &Batch{Actions: byLane[name], owner: owner}
		t.loop.busy = append(t.loop.busy, &lane{name: name, batch: batch, job: t.loop.driver.Start(batch)})
	}
}

// collect tells the owners how their finished batches went, and frees the lanes whose writes the caches show.
func (t *Turn) collect() {
	var stillBusy []*lane
	for _, lane := range t.loop.busy {
		finishedAt := lane.job.FinishedAt()
		if finishedAt.IsZero() {
			stillBusy = append(stillBusy, lane)
			continue
		}
		if !lane.collected {
			lane.collected = true
			for _, outcome := range lane.batch.outcomes {
				outcome.Owner.Remember(outcome, t.Now, t.loop.log)
				t.result.Outcomes = append(t.result.Outcomes, outcome)
			}
		}
		timeout := finishedAt.Add(showTimeout)
		if !lane.job.Shown() && t.Now.Before(timeout) {
			stillBusy = append(stillBusy, lane)
			t.wakeAt(timeout)
		}
	}
	t.loop.busy = stillBusy
}

// Idle reports whether every action has ended, and the caches show its writes.
func (l *Loop) Idle() bool { return len(l.busy) == 0 }

func (l *Loop) free(name string) bool {
	return !slices.ContainsFunc(l.busy, func(lane *lane) bool { return lane.name == name })
}

// unseen returns an owner's actions that the caches may not show yet.
func (l *Loop) unseen(owner Owner) (actions []decision.Action) {
	for _, lane := range l.busy {
		if lane.batch.owner == owner {
			actions = append(actions, lane.batch.Actions...)
		}
	}
	return actions
}
