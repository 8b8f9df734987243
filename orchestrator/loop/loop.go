// Package loop is what a leader does over and over: it learns how its actions went, reads the cluster, decides, and starts more actions.
//
// It has no goroutine and reads no clock, so the same inputs always give the same turn. A Driver supplies those inputs:
// package daemon from informers and goroutines, and the simulation step by step. A Decider says what the loop is about:
// Rollouts for the daemon, and Fleets for the hub.
package loop

import (
	"time"

	"github.com/go-logr/logr"

	"github.com/olmwave/olmwave/olm"
)

// Driver is the loop's only way to the world. None of its methods may block.
type Driver interface {
	Now() time.Time
	// Reader returns the cluster as the caches now show it.
	Reader() *olm.Reader
	// Follow watches what a Reader was asked for, and stops watching the rest.
	Follow(*olm.Reader)
	// Start begins to perform a batch.
	Start(*Batch) Job
}

// Decider is the part of a turn in which the daemon and the hub differ.
type Decider interface {
	// Decide decides about everything, and starts the actions. It returns false if it could not read enough for that.
	Decide(*Turn) bool
}

// Loop is one leader's thread of decisions. It is for one goroutine.
type Loop struct {
	driver  Driver
	decider Decider
	log     logr.Logger
	// busy holds the lanes that take no actions now, in the order in which they were started.
	busy []*lane
	// waitingFor is why no decision can be made, as last logged.
	waitingFor string
}

// New makes a Loop that remembers nothing yet.
func New(driver Driver, decider Decider, log logr.Logger) *Loop {
	return &Loop{driver: driver, decider: decider, log: log}
}

// Turn is one turn while it is being made.
type Turn struct {
	Reader *olm.Reader
	Now    time.Time

	loop   *Loop
	result Result
}

// Result is what a turn leaves to its Driver.
type Result struct {
	// Outcomes are those of the actions that had ended since the turn before.
	Outcomes []Outcome
	// Decided is false if the turn could not read enough to decide.
	Decided bool
	// Requests says which of the actions that are under way may still be made.
	Requests Requests
	// Wake is when to turn again if no cache changes and no Job finishes. Zero means never.
	Wake time.Time
}

// Turn makes one turn. The Driver calls it again when a cache has changed, when a Job has finished, and at the Result's Wake.
func (l *Loop) Turn() Result {
	t := &Turn{Now: l.driver.Now(), loop: l, result: Result{Requests: Requests{}}}
	// Lanes are freed before the cluster is read, so that the Reader shows all that they did.
	t.collect()
	t.Reader = l.driver.Reader()
	// No clock may start earlier than what it times was seen.
	t.Now = l.driver.Now()
	t.result.Decided = l.decider.Decide(t)
	l.driver.Follow(t.Reader)
	return t.result
}

// wakeAt asks for another turn no later than at a time, unless that is zero.
func (t *Turn) wakeAt(at time.Time) { t.result.Wake = earlier(t.result.Wake, at) }

// earlier returns the earlier of two times, of which zero means never.
func earlier(a, b time.Time) time.Time {
	switch {
	case a.IsZero():
		return b
	case b.IsZero(), a.Before(b):
		return a
	}
	return b
}

// logWait logs why nothing can be decided, unless that was the last reason too.
func (t *Turn) logWait(why string) {
	if why != t.loop.waitingFor {
		t.loop.waitingFor = why
		t.loop.log.Info("Waiting", "reason", why)
	}
}
