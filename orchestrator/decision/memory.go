package decision

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Memory is the little that cannot be derived from the cluster. Losing it is
// safe: soaks and stall clocks start again, and attempts are counted afresh.
type Memory struct {
	// Clocks holds when each thing that is still so began.
	Clocks   map[string]time.Time `json:"clocks,omitempty"`
	Attempts map[string]Tally     `json:"attempts,omitempty"`
	// Retry is the value of the retry annotation that the attempts were counted under.
	Retry string `json:"retry,omitempty"`

	// Failures holds the actions that were refused, by key.
	Failures map[string]Failure `json:"-"`
	// Unrecorded holds what was seen and is not in the rollout's status yet.
	Unrecorded v1alpha1.Seen `json:"-"`
	// Unseen holds the actions that were started and whose effect the caches do not show yet.
	Unseen []Action `json:"-"`
}

// Essentials returns the part of the memory that paces the waves.
func (m Memory) Essentials() Memory {
	clocks := maps.Clone(m.Clocks)
	maps.DeleteFunc(clocks, func(key string, _ time.Time) bool {
		return !strings.HasPrefix(key, "soak/") && !strings.HasPrefix(key, "due/")
	})
	return Memory{Clocks: clocks, Retry: m.Retry}
}

// Attempt says what an action is one more try at.
type Attempt struct {
	Key string
	// Scope describes the circumstances. When it changes, the count starts again.
	Scope string
	// Note is kept with the count, for whoever has to explain it later.
	Note string
}

// Tally counts attempts.
type Tally struct {
	Scope string    `json:"scope,omitempty"`
	Count int       `json:"count"`
	Last  time.Time `json:"last"`
	Note  string    `json:"note,omitempty"`
}

// Fingerprint condenses values, as they print, into a scope or part of a key.
func Fingerprint(values ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, values...))
	return hex.EncodeToString(sum[:6])
}

// Succeeded records that an action's writes were made.
func (m *Memory) Succeeded(a *Action, now time.Time) {
	delete(m.Failures, a.Key())
	if a.Attempt.Key == "" {
		return
	}
	if m.Attempts == nil {
		m.Attempts = map[string]Tally{}
	}
	tally := m.Attempts[a.Attempt.Key]
	if tally.Scope != a.Attempt.Scope {
		tally = Tally{Scope: a.Attempt.Scope}
	}
	tally.Count, tally.Last, tally.Note = tally.Count+1, now, a.Attempt.Note
	m.Attempts[a.Attempt.Key] = tally
}

// Backoff bounds and spaces attempts.
type Backoff struct {
	// Delays has an entry for each attempt that is allowed: how long after the one before it may be made.
	Delays []time.Duration
	// Forget, if set, is how long after the last attempt the count starts again.
	Forget time.Duration
}

// Verdict says whether to make an attempt.
type Verdict int

// The verdicts.
const (
	Go Verdict = iota
	// Wait means not yet. The decision is made again when it is time.
	Wait
	Exhausted
)

// Tally returns the count so far of an attempt.
func (p *Pass) Tally(a *Attempt) Tally {
	p.consulted[a.Key] = true
	if tally := p.next.Attempts[a.Key]; tally.Scope == a.Scope {
		return tally
	}
	return Tally{}
}

// Try says whether an attempt may be made now.
func (p *Pass) Try(a *Attempt, backoff Backoff) Verdict {
	tally := p.Tally(a)
	if tally.Count > 0 && backoff.Forget > 0 && p.Reached(tally.Last.Add(backoff.Forget)) {
		delete(p.next.Attempts, a.Key)
		tally = Tally{}
	}
	switch {
	case tally.Count >= len(backoff.Delays):
		return Exhausted
	case tally.Count == 0 || p.Reached(tally.Last.Add(backoff.Delays[tally.Count])):
		return Go
	}
	return Wait
}

// Since returns when something began: now, unless the last decision also asked about this key.
func (p *Pass) Since(key string) time.Time {
	since, running := p.Memory.Clocks[key]
	if !running || since.After(p.Now) {
		since = p.Now
	}
	p.next.Clocks[key] = since
	return since
}

// Running reports whether a clock was running at the last decision. Asking does not keep it so.
func (p *Pass) Running(key string) bool {
	_, running := p.Memory.Clocks[key]
	return running
}

// Keep lets the clocks whose key has a prefix run on, though nobody asks about them.
func (p *Pass) Keep(prefix string) {
	for key := range p.Memory.Clocks {
		if strings.HasPrefix(key, prefix) {
			p.Since(key)
		}
	}
}

// Stop ends those clocks for certain, even if reads are under way.
func (p *Pass) Stop(prefix string) {
	for key := range p.Memory.Clocks {
		if strings.HasPrefix(key, prefix) {
			p.next.Clocks[key] = time.Time{}
		}
	}
}

// Lasted reports whether something has been so for d.
func (p *Pass) Lasted(key string, d time.Duration) bool { return p.Reached(p.Since(key).Add(d)) }

// NextMemory returns what the next decision should remember. A clock that nobody
// asked about stops, unless the reason may be that a read was still under way.
func (p *Pass) NextMemory() Memory {
	if p.Reader.Pending() {
		keepMissing(p.next.Clocks, p.Memory.Clocks)
		keepMissing(p.next.Failures, p.Memory.Failures)
	} else if len(p.Actions) > 0 {
		// Only now, when there is something to write anyway.
		maps.DeleteFunc(p.next.Attempts, func(key string, tally Tally) bool {
			return !p.consulted[key] && p.Now.Sub(tally.Last) > 24*time.Hour
		})
	}
	maps.DeleteFunc(p.next.Clocks, func(_ string, since time.Time) bool { return since.IsZero() })
	return p.next
}

func keepMissing[V any](next, previous map[string]V) {
	for key, value := range previous {
		if _, kept := next[key]; !kept {
			next[key] = value
		}
	}
}
