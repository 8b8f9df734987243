package simulation

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forecast"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

const (
	stepTime = 20 * time.Millisecond
	// pauseSteps is what a wait for a timer counts as, between two faults.
	pauseSteps = 8
	// aftermath is how long a world runs once nothing more goes wrong. Three waves may each soak and miss a window.
	aftermath = 3 * time.Hour
	// maxSteps is far more than any world takes to come to rest.
	maxSteps = 20_000
	// maxRounds is how often the administrator reads the status and acts on it. Each wave may have a few obstacles, one behind the other.
	maxRounds = 10
)

var start = time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)

// Result is how a world went. It ends at its first violation.
type Result struct {
	judge.Verdict
	// Writes counts the daemon's writes, and Actions its actions by reason.
	Writes  int
	Actions map[string]int
	// Approved holds the CSVs of each plan that the daemon approved, and Forecast what was expected, if the world asks for that.
	Approved [][]string
	Forecast *forecast.Forecast
	// Reports are those of the first verdict, by rollout, and Mended those of the last, once the administrator has done all that they can.
	Reports, Mended map[string]judge.Report
}

type actor string

const (
	admin     actor = "admin"
	theOLM    actor = "OLM"
	theDaemon actor = "daemon"
	theParent actor = "parent"
	rival     actor = "rival"

	theOperator         actor = "operator"
	thePolicyController actor = "ACM"
)

type timer struct {
	at time.Time
	do func()
	// endless is set for what may go on for ever, and so does not put the verdict off.
	endless bool
}

// run is one World as it unfolds.
type run struct {
	*World
	result     Result
	dice       *rand.Rand
	transcript *transcript
	server     *apiserver.Server
	olm        *olmmodel.OLM
	judge      *judge.Judge
	// locks are in Git, so a rollout that is created again has the same.
	locks map[string][]v1alpha1.LockedOperator
	// approvals holds the plans that the daemon approved, by the receipt that each named.
	approvals map[string]*operators.InstallPlan
	// daemon is nil while it is down.
	daemon *daemon
	timers []timer

	// actor is who is writing, and checked is the state that the daemon's live check confirmed for the write, if it had one.
	actor   actor
	checked []history.State

	// What is wrong at the moment.
	nextWrite                                       outcome
	forbidden, catalogDown, staleReplicas, unserved int
	prometheusDown                                  int
	platformUpgraded                                bool
	// lasting holds the faults that only the administrator ends.
	lasting []lastingFault
}

// Run plays a world to its end. If out is not nil, it gets every fault, change and decision.
func Run(w World, out io.Writer) Result {
	w.Operators, w.Extensions = slices.Clone(w.Operators), slices.Clone(w.Extensions) // the administrator changes them
	r := &run{
		World: &w, result: Result{Actions: map[string]int{}}, dice: rand.New(rand.NewPCG(w.Schedule, 0)), transcript: newTranscript(out),
		server: &apiserver.Server{Now: start.Add(-time.Hour)}, judge: judge.New(), actor: theOLM, locks: map[string][]v1alpha1.LockedOperator{},
		approvals: map[string]*operators.InstallPlan{},
	}
	r.judge.Hosted, r.olm = w.Hosted, olmmodel.New(r.server)
	r.server.Watch(r.record)
	r.install()
	r.actor, r.daemon = admin, newDaemon(r)
	r.startParents()
	r.startPolicyController()
	r.judge.Begin()
	r.playAndMend()
	r.result.Verdict = r.judge.Verdict
	return r.result
}

func (r *run) record(change *history.Change) {
	r.transcript.change(r.actor, change)
	switch r.actor {
	case admin:
		r.judge.AdminWrote(change)
	case theOLM, theParent, theOperator, thePolicyController:
		r.judge.Observe(change)
	case rival:
		r.judge.RivalWrote(change)
	case theDaemon:
		if judge.Approves(r.judge.State(), change) {
			plan := change.Object.(*operators.InstallPlan)
			r.result.Approved = append(r.result.Approved, plan.Spec.ClusterServiceVersionNames)
			r.approvals[plan.Annotations[olm.ReceiptAnnotation]] = plan
		}
		r.judge.DaemonWrote(change, func(history.Key) []history.State { return r.checked })
	}
	if r.daemon != nil {
		r.daemon.cache.notice(change)
	}
}

func (r *run) as(who actor, write func()) {
	r.actor = who
	write()
	r.actor = admin
}

func (r *run) after(d time.Duration, do func()) { r.schedule(timer{at: r.server.Now.Add(d), do: do}) }

// react has another controller answer a change in its next step.
func (r *run) react(do func()) {
	r.schedule(timer{at: r.server.Now.Add(stepTime), do: do, endless: true})
}

func (r *run) schedule(t timer) {
	i := slices.IndexFunc(r.timers, func(other timer) bool { return other.at.After(t.at) })
	if i < 0 {
		i = len(r.timers)
	}
	r.timers = slices.Insert(r.timers, i, t)
}

// playAndMend plays the faults, and then lets the administrator clear what is in the way, with a verdict after each round.
func (r *run) playAndMend() {
	r.play(r.Faults)
	r.result.Reports = r.result.Mended
	for range maxRounds {
		if len(r.judge.Violations) > 0 || r.Unattended || !r.mend() {
			return
		}
		r.play(nil)
	}
}

// play runs until the faults are over and the cluster has long been at rest, and asks for a verdict.
func (r *run) play(faults []Fault) {
	sinceFault := 0
	resync, end := r.server.Now.Truncate(olmmodel.ResyncPeriod).Add(olmmodel.ResyncPeriod-time.Minute), r.server.Now.Add(aftermath)
	for steps := 0; len(r.judge.Violations) == 0; steps++ {
		now := r.server.Now
		switch {
		case steps > maxSteps:
			r.judge.Violations = append(r.judge.Violations, judge.Violation{Kind: judge.Restless, Detail: fmt.Sprintf("it is still busy after %d steps", maxSteps)})
		case len(faults) > 0 && sinceFault >= faults[0].After:
			r.strike(faults[0])
			faults, sinceFault, end = faults[1:], 0, now.Add(aftermath)
		case len(r.timers) > 0 && !r.timers[0].at.After(now):
			do := r.timers[0].do
			if !r.timers[0].endless {
				end = now.Add(aftermath)
			}
			r.timers = r.timers[1:]
			do()
		case !resync.After(now):
			r.olm.Resync()
			resync = resync.Add(olmmodel.ResyncPeriod)
		case r.step():
			r.server.Now, sinceFault = now.Add(stepTime), sinceFault+1
		case now.Before(end) || len(faults) > 0 || len(r.timers) > 0 || now.Minute() < 56: // by then a window has been open for longer than stallAfter
			r.server.Now, sinceFault = r.nextTimer(resync), sinceFault+pauseSteps
		default:
			r.result.Mended = r.daemon.reports()
			r.judge.Ended(now, r.result.Mended, r.troubles())
			r.checkReceipts()
			return
		}
	}
}

// step lets one of those who have something to do take a step, and reports whether anyone has.
func (r *run) step() bool {
	olmSteps, daemonSteps := r.olm.Tasks(), r.daemon.steps()
	if olmSteps+len(daemonSteps) == 0 {
		return false
	}
	if i := r.dice.IntN(olmSteps + len(daemonSteps)); i < olmSteps {
		r.as(theOLM, func() { r.olm.Step(i) })
	} else {
		daemonSteps[i-olmSteps]()
	}
	return true
}

func (r *run) nextTimer(resync time.Time) time.Time {
	times := append(r.daemon.timers(), resync)
	if len(r.timers) > 0 {
		times = append(times, r.timers[0].at)
	}
	return slices.MinFunc(slices.DeleteFunc(times, func(t time.Time) bool { return !t.After(r.server.Now) }), time.Time.Compare)
}
