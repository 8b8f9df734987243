package fleetsim

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	verdict "github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// delivery is one write of a release to a cluster.
type delivery struct {
	fleet string
	// number is the value that came from the cluster's label.
	release, number int
	// at is when it was decided.
	at time.Time
}

func deliveryOf(work *unstructured.Unstructured, at time.Time) delivery {
	type manifest struct {
		Data struct {
			Release string `json:"release"`
		} `json:"data"`
		Spec struct {
			Values struct {
				Release int    `json:"release"`
				Site    string `json:"site"`
			} `json:"values"`
		} `json:"spec"`
	}
	list, _, _ := unstructured.NestedFieldNoCopy(work.Object, "spec", "workload", "manifests")
	manifests := convert[[]manifest](list)
	values := manifests[len(manifests)-1].Spec.Values
	if len(manifests) > 1 {
		values.Release = must(strconv.Atoi(manifests[0].Data.Release))
	}
	return delivery{work.GetAnnotations()["olmwave.io/fleet"], values.Release, must(strconv.Atoi(values.Site)), at}
}

// account is what a daemon's status is truly about.
type account struct {
	delivery
	phase  status.Phase
	edited bool
}

// workFact is what is behind one work, which the judge is told by the models and does not read from the feedback.
type workFact struct {
	delivery
	version         string
	paused, refused bool
	told            account
}

// truth is the world as far as it has reached the hub's API server.
type truth struct {
	intent
	exists     bool
	registered map[string]registration
	works      map[string]workFact
}

func (t truth) has(cluster string) bool {
	w, exists := t.works[cluster]
	return exists && w.release == t.release
}

func (t truth) reachable(cluster string) bool {
	return t.registered[cluster].available && !t.registered[cluster].deleted
}

func (t truth) done(cluster string) bool {
	w := t.works[cluster]
	return t.has(cluster) && t.reachable(cluster) && !w.refused && w.told == account{w.delivery, status.Complete, false}
}

func (t truth) failed(cluster string, now time.Time) bool {
	w := t.works[cluster]
	troubled := w.told.delivery == w.delivery && (w.told.phase == status.Stalled || w.told.edited)
	return t.has(cluster) && !t.done(cluster) && (!t.reachable(cluster) || w.refused || troubled || (!w.paused && now.Sub(w.at) >= clusterTimeout))
}

// place is a cluster's place in the order of one release.
type place struct {
	stage int
	// founder is set if it was in the fleet when the release began.
	founder bool
	// exposed is set once it has been given the release, and settled once it may have been counted as done or failed.
	exposed, settled, wasDone bool
	doneSince                 time.Time
}

// epoch is the time in which the hub works on one release.
type epoch struct {
	release int
	frozen  bool
	places  map[string]*place
}

// decided is what the hub could know when it made a decision.
type decided struct {
	truth
	*epoch
	at     time.Time
	places map[string]place
}

type judge struct {
	world
	epoch      *epoch
	violations []verdict.Violation
}

func (j *judge) fail(kind verdict.Kind, format string, args ...any) {
	j.violations = append(j.violations, verdict.Violation{Kind: kind, Detail: fmt.Sprintf(format, args...)})
}

func (j *judge) frozenWith(cluster string, release int) bool {
	e := j.epoch
	return e != nil && e.frozen && e.release == release && e.places[cluster] != nil && e.places[cluster].founder
}

// saw follows what the hub's cache shows at a decision.
func (j *judge) saw(t truth, now time.Time) decided {
	if j.epoch == nil || j.epoch.release != t.release {
		j.epoch = &epoch{release: t.release, places: map[string]*place{}}
	}
	e, d := j.epoch, decided{truth: t, epoch: j.epoch, at: now, places: map[string]place{}}
	for name, r := range t.registered {
		if e.places[name] == nil && r.selected && !r.deleted {
			e.places[name] = &place{stage: j.stageOf(r.ring), founder: !e.frozen}
		}
	}
	for _, name := range t.exclude {
		delete(e.places, name)
	}
	for name, p := range e.places {
		if !t.done(name) {
			p.doneSince = time.Time{}
		} else if p.wasDone = true; p.doneSince.IsZero() {
			p.doneSince = now
		}
		w := t.works[name]
		unheard := t.has(name) && w.told.delivery != w.delivery && now.Sub(w.at) >= 10*time.Minute
		gone := !t.reachable(name) || (!t.registered[name].selected && !t.has(name))
		p.settled = p.settled || t.done(name) || t.failed(name, now) || unheard || gone
		p.exposed, e.frozen = p.exposed || t.has(name), e.frozen || t.has(name)
		d.places[name] = *p
	}
	return d
}

// delivered judges a write that gives a cluster a release. now is the truth as it is written.
func (j *judge) delivered(d decided, cluster string, given delivery, now truth) {
	p, member := d.places[cluster]
	switch {
	case given.fleet != namespace+"/"+fleetName:
		j.fail(verdict.Uninvited, "%s delivered to %s", given.fleet, cluster)
	case !now.exists || now.paused:
		j.fail(verdict.NotDue, "%s got a delivery from a fleet that is paused or deleted", cluster)
	case !member || given.release != d.truth.release || given.number != now.registered[cluster].number:
		j.fail(verdict.Uninvited, "%s got what was not declared for it: %+v", cluster, given)
	case !p.exposed:
		j.started(d, cluster, p.stage)
		d.frozen = true
		if live := d.epoch.places[cluster]; live != nil {
			live.exposed = true
		}
	}
}

// started judges a cluster's first delivery of a release.
func (j *judge) started(d decided, cluster string, stage int) {
	if !d.reachable(cluster) || !d.registered[cluster].selected {
		j.fail(verdict.NotDue, "%s was started though it is away or has left the fleet", cluster)
	}
	j.requireDone(d, stage, verdict.OutOfOrder, cluster+" was started")
	var size, busy int
	for name, p := range d.places {
		if p.stage != stage {
			continue
		}
		// Writes overtake each other, so what came after the decision counts too.
		latest := d.epoch.places[name]
		size++
		if latest != nil && latest.exposed && !latest.settled {
			busy++
		}
	}
	for name, p := range d.epoch.places {
		if _, counted := d.places[name]; !counted && p.stage == stage {
			size++
		}
	}
	if slots := max(1, j.stages[stage].slots.of(size)); busy >= slots {
		j.fail(verdict.TooManyAtOnce, "%s was started beside %d others, with %d slots", cluster, busy, slots)
	}
	if stage == 0 || !j.hasCanaries() {
		return
	}
	for name, p := range d.places {
		if p.stage == 0 && p.founder && d.done(name) && d.at.Sub(p.doneSince) < j.stages[0].soak {
			j.fail(verdict.OutOfOrder, "%s was started when the canary %s had soaked for %s", cluster, name, d.at.Sub(p.doneSince))
		}
	}
}

// requireDone demands that the stages before one are done, but for what the budget allows, and that the budget is not overdrawn.
func (j *judge) requireDone(d decided, stage int, kind verdict.Kind, what string) {
	var drawn, canaries int
	for _, name := range slices.Sorted(maps.Keys(d.places)) {
		p := d.places[name]
		canary, awaited := p.stage == 0 && j.hasCanaries(), p.stage < stage && p.founder
		switch {
		case d.done(name):
			if canary {
				canaries++
			}
		case p.wasDone && d.registered[name].deleted && !canary:
		case canary && (awaited || d.failed(name, d.at)):
			j.fail(kind, "%s though the canary %s is not done", what, name)
		case awaited && !p.settled:
			j.fail(kind, "%s though %s of stage %d has not had its turn", what, name, p.stage)
		case awaited || d.failed(name, d.at):
			drawn++
		}
	}
	if budget := j.maxFailures.of(len(d.places)); drawn > budget {
		j.fail(kind, "%s though %d clusters have failed or were passed over, with a budget of %d", what, drawn, budget)
	}
	if stage > 0 && j.hasCanaries() && canaries == 0 {
		j.fail(kind, "%s without a canary", what)
	}
}

func (j *judge) saidComplete(d decided) {
	j.requireDone(d, len(j.stages), verdict.FalseComplete, "the fleet was called complete")
}

func (j *judge) deleted(d decided, cluster string, work *unstructured.Unstructured) {
	if policy, _, _ := unstructured.NestedString(work.Object, "spec", "deleteOption", "propagationPolicy"); policy != "Orphan" {
		j.fail(verdict.Destroyed, "the rollout of %s went with its work", cluster)
	}
	if _, member := d.places[cluster]; member && d.exists && !d.registered[cluster].deleted {
		j.fail(verdict.Destroyed, "the work of %s, which is in the fleet, was deleted", cluster)
	}
}

// ended judges a fleet that has come to rest. healthy says that its release works everywhere.
func (j *judge) ended(t truth, healthy bool, report, rival *status.FleetReport) {
	if !t.exists {
		if len(t.works) > 0 {
			j.fail(verdict.Leftover, "%d works outlive their fleet", len(t.works))
		}
		return
	}
	canaries := 0
	for name, p := range j.epoch.places {
		healthy = healthy && t.reachable(name) && t.registered[name].selected
		if p.stage == 0 {
			canaries++
		}
	}
	undone := slices.ContainsFunc(slices.Collect(maps.Keys(j.epoch.places)), func(name string) bool {
		return !t.registered[name].deleted && (!t.done(name) || t.works[name].paused || t.works[name].number != t.registered[name].number)
	})
	switch {
	case healthy && canaries > 0 && (undone || report.Phase != status.Complete):
		j.fail(verdict.Unfinished, "nothing is in the way, and %s", report.Summary())
	case report.Phase != status.Complete && (report.Phase != status.Stalled || report.Findings[0].Text == ""), undone && len(report.Findings) == 0:
		j.fail(verdict.SilentWait, "%s", report.Summary())
	case rival != nil && rival.Phase != status.Stalled:
		j.fail(verdict.SilentWait, "%s", rival.Summary())
	}
}
