package simulation

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	publishing = "Publish"
	// publishEvery is the daemon's slowest pace, at which a crash loses the most.
	publishEvery = 10 * time.Second
)

// daemon is the loop of orchestrator/daemon, cut into steps. Like that, it decides only when something wakes it.
type daemon struct {
	*run
	cache   *cache
	records map[string]*record
	batches []*batch
	keeper  receipts.Keeper
	woken   bool
	wake    time.Time
}

// record is what the daemon keeps about one rollout.
type record struct {
	rollout     *v1alpha1.OperatorRollout
	memory      decision.Memory
	report      *status.Report
	publishedAt time.Time
}

func newDaemon(r *run) *daemon { return &daemon{run: r, cache: newCache(r), woken: true} }

// steps returns what the daemon could do next. One that is down has nothing.
func (d *daemon) steps() (steps []func()) {
	if d == nil {
		return nil
	}
	for _, b := range d.batches {
		if !b.finished {
			steps = append(steps, func() { d.work(b) })
		}
	}
	if d.woken || d.cache.hasNews() || d.reached(d.wake) {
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
	return []time.Time{d.wake, d.cache.catalog.next}
}

func (d *daemon) wakeAt(t time.Time) {
	if d.wake.IsZero() || !t.IsZero() && t.Before(d.wake) {
		d.wake = t
	}
}

// maybeTurn lets the world's schedule say how quick the daemon is. A slow one sees many changes at once.
func (d *daemon) maybeTurn() {
	if d.dice.Uint64N(1+d.Schedule%5) == 0 {
		d.turn()
	}
}

// turn makes one decision about every rollout.
func (d *daemon) turn() {
	d.wake = time.Time{}
	d.cache.deliver()
	d.collect()
	reader := d.cache.reader()
	inputs, stored, idle := d.gather(reader)
	for _, decided := range orchestrator.DecideAll(inputs, reader, d.server.Now) {
		d.transcript.decision(d.server.Now, decided)
		r := d.records[keyOf(decided.Rollout)]
		r.memory = decided.Memory
		d.start(r, decided.Actions)
		d.wakeAt(decided.Wake)
		if !decided.Provisional {
			r.report = decided.Report
			d.publish(r, stored[r.rollout.Name])
		}
		idle = idle && len(r.memory.Failures) == 0
	}
	d.keepHistory(reader)
	if d.woken = d.cache.follow(reader); idle && !d.woken && len(d.batches) == 0 && len(d.cache.behind) == 0 {
		d.rest()
	}
}

func (d *daemon) keepHistory(reader *olm.Reader) {
	progressing := slices.ContainsFunc(slices.Collect(maps.Values(d.records)), func(r *record) bool { return r.report != nil && r.report.Phase == status.Progressing })
	var underWay []string
	for _, b := range d.batches {
		underWay = append(underWay, decision.ReceiptIDs(b.actions)...)
	}
	writes, wake := d.keeper.Observe(reader.Fork(), daemonNamespace, receipts.Turn{Now: d.server.Now, UnderWay: underWay, Patient: progressing})
	if d.wakeAt(wake); len(writes) > 0 {
		d.start(&record{}, []decision.Action{{Reason: publishing, Lane: "history", Writes: writes}})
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

func keyOf(rollout *v1alpha1.OperatorRollout) string { return string(rollout.UID) + "/" + rollout.Name }

func (d *daemon) gather(reader *olm.Reader) (inputs []orchestrator.Input, stored map[string]*orchestrator.Stored, ok bool) {
	listing := reader.Fork()
	rollouts, answer := orchestrator.Rollouts(listing)
	stored, storedAnswer := orchestrator.ReadStored(reader.Fork(), daemonNamespace)
	if answer.State != olm.Known || storedAnswer.State != olm.Known {
		return nil, nil, false
	}
	preconditions := listing.Preconditions().SpecOnly()
	records := map[string]*record{}
	for _, rollout := range append(rollouts, orchestrator.Departed(rollouts, reader.Snapshot)...) {
		r := d.records[keyOf(rollout)]
		if r == nil {
			r = &record{}
			r.memory, r.report = stored[rollout.Name].Recall(rollout)
		}
		r.rollout, records[keyOf(rollout)] = rollout, r
		in := orchestrator.Input{Rollout: rollout, Memory: r.memory, Previous: r.report, DaemonNamespace: daemonNamespace, Preconditions: preconditions}
		in.Memory.Unseen = d.unseen(r)
		inputs = append(inputs, in)
	}
	d.records = records
	return inputs, stored, true
}

func (d *daemon) publish(r *record, stored *orchestrator.Stored) {
	action := decision.Action{Reason: publishing, Lane: "status/" + r.rollout.Name}
	if r.rollout.UID == "" || d.busy(action.Lane) {
		return
	}
	if next := r.publishedAt.Add(publishEvery); !d.reached(next) {
		d.wakeAt(next)
		return
	}
	if write, differs := stored.Update(r.rollout, daemonNamespace, r.memory, r.report); differs {
		action.Writes = append(action.Writes, write)
	}
	if short := r.report.Short(r.rollout.Status); !equality.Semantic.DeepEqual(short, r.rollout.Status) {
		write := olm.LoosePatch(v1alpha1.RolloutResource, r.rollout, olm.Fields{"status": status.ShortFields(short)})
		write.Subresource = "status"
		action.Writes = append(action.Writes, write)
	}
	if len(action.Writes) > 0 {
		r.publishedAt = d.server.Now
		d.start(r, []decision.Action{action})
	}
}

// published returns the latest report of each rollout that exists.
func (d *daemon) published() map[string]*status.Report {
	reports := map[string]*status.Report{}
	for _, r := range d.records {
		if r.report != nil && d.server.State.Object(rolloutKey(r.rollout.Name)) != nil {
			reports[r.rollout.Name] = r.report
		}
	}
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
