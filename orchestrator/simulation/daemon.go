package simulation

import (
	"cmp"
	"maps"
	"time"

	"github.com/go-logr/logr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/loop"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// daemon drives the real loop step by step. Like the real daemon, it makes a turn only when something wakes it.
type daemon struct {
	*run
	cache    *cache
	loop     *loop.Loop
	rollouts *loop.Rollouts
	// jobs are those that have yet to finish.
	jobs []*job
	// last is the result of the last turn, and retrying is set if that was backing off from a failure.
	last     loop.Result
	retrying bool
	woken    bool
}

func newDaemon(r *run) *daemon {
	d := &daemon{run: r, cache: newCache(r), woken: true}
	d.rollouts = &loop.Rollouts{Namespace: daemonNamespace, OnDecision: d.noteDecision}
	d.loop = loop.New(d, d.rollouts, logr.Discard())
	return d
}

// The daemon is a loop.Driver.

func (d *daemon) Now() time.Time            { return d.server.Now }
func (d *daemon) Reader() *olm.Reader       { return d.cache.reader() }
func (d *daemon) Follow(reader *olm.Reader) { d.woken = d.cache.follow(reader) }

func (d *daemon) Start(b *loop.Batch) loop.Job {
	j := &job{batch: b, cache: d.cache, written: map[string]int64{}}
	d.jobs = append(d.jobs, j)
	return j
}

// steps returns what the daemon could do next. One that is down has nothing.
func (d *daemon) steps() (steps []func()) {
	if d == nil {
		return nil
	}
	for _, j := range d.jobs {
		steps = append(steps, func() { d.work(j) })
	}
	if d.woken || d.cache.hasNews() || d.reached(d.last.Wake) {
		steps = append(steps, d.maybeTurn)
	}
	if d.reached(d.cache.catalog.next) {
		steps = append(steps, func() { d.woken = d.cache.readCatalog() || d.woken })
	}
	return steps
}

func (d *daemon) reached(t time.Time) bool { return !t.IsZero() && !t.After(d.server.Now) }

func (d *daemon) timers() []time.Time {
	if d == nil {
		return nil
	}
	return []time.Time{d.last.Wake, d.cache.catalog.next}
}

// maybeTurn lets the world's schedule say how quick the daemon is. A slow one sees many changes at once.
func (d *daemon) maybeTurn() {
	if d.dice.Uint64N(1+d.Schedule%5) == 0 {
		d.turn()
	}
}

func (d *daemon) turn() {
	d.cache.deliver()
	d.retrying = false
	d.last = d.loop.Turn()
	for _, o := range d.last.Outcomes {
		if o.Err == nil && o.Action.Reason != loop.Publishing {
			d.result.Actions[o.Action.Reason]++
		}
	}
	sawAll := d.last.Decided && !d.woken && len(d.cache.behind) == 0
	didAll := d.loop.Idle() && !d.retrying
	if sawAll && didAll {
		d.rest()
	}
}

func (d *daemon) noteDecision(decided orchestrator.Decision) {
	d.transcript.decision(d.server.Now, decided)
	if len(decided.Memory.Failures) > 0 {
		d.retrying = true
	}
}

// rest tells the judge that the daemon has seen all there is to see.
func (d *daemon) rest() {
	d.judge.DaemonIdle(d.server.Now, d.reports())
	if catalog := *d.server.State.Catalog(); catalog.Stale != nil && d.staleReplicas == 0 && d.cache.catalog.content != catalog.Stale {
		catalog.Stale = nil
		d.server.Replace(&catalog)
	}
}

// published returns the latest report of each rollout that exists.
func (d *daemon) published() map[string]*status.Report {
	reports := d.rollouts.Reports()
	maps.DeleteFunc(reports, func(name string, report *status.Report) bool {
		return report == nil || d.server.State.Object(rolloutKey(name)) == nil
	})
	return reports
}

// reports returns those in the judge's terms.
func (d *daemon) reports() map[string]judge.Report {
	reports := map[string]judge.Report{}
	for name, published := range d.published() {
		report := judge.Report{Phase: string(published.Phase), Message: published.Message, Waiting: map[judge.Operator]string{}}
		if published.CurrentWave != nil {
			report.CurrentWave = new(int(*published.CurrentWave))
		}
		for _, f := range published.Findings {
			// A fight over an extension that is at its version is only a warning, though each round of it starts the soak again.
			if f.Severity == status.Error || (f.Reason == decision.FieldConflict && f.Extension != "") {
				report.Findings = append(report.Findings, judge.Finding{
					Reason: string(f.Reason), Operator: judge.Operator{Namespace: f.Namespace, Package: f.Package}, Object: cmp.Or(f.Extension, f.Object), HasRemedy: f.Text != "",
				})
			}
		}
		if published.NextWindow != nil {
			report.Waiting[judge.Operator{}] = "the next window is at " + status.Timestamp(*published.NextWindow)
		}
		for _, wave := range published.Waves {
			report.Waiting[judge.Operator{}] += wave.Message
		}
		for _, m := range published.Members {
			if m.Phase == status.MemberWaiting {
				report.Waiting[judge.Operator{Namespace: m.Namespace, Package: m.Package}] += m.Message
			}
		}
		reports[name] = report
	}
	return reports
}
