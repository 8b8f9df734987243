package fleetsim

import (
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	verdict "github.com/olmwave/olmwave/orchestrator/simulation/judge"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Result is how one world went.
type Result struct {
	Violations []verdict.Violation
	// Actions counts the hub's by their reason, and Reasons the findings that it ever reported.
	Actions map[string]int
	Reasons map[status.Reason]bool
}

// mishap is what happens to the hub's next write.
type mishap int

const (
	none mishap = iota
	refused
	unanswered
)

type run struct {
	world
	random *rand.Rand
	server *apiserver.Server
	sites  []*site
	hub    *hub
	truth  truth
	judge  *judge
	mishap mishap
	// bad has, for each release, the clusters that it does not work on.
	bad        map[int][]string
	result     Result
	transcript io.Writer
}

// snapshot is the hub's objects at one moment, with what was behind them.
type snapshot struct {
	revision int64
	state    history.State
	truth    truth
}

func (r *run) snapshot() snapshot {
	t := r.truth
	t.registered, t.works = maps.Clone(t.registered), maps.Clone(t.works)
	return snapshot{r.server.Revision, r.server.State, t}
}

// Run plays the world of a seed, and writes what happens to a transcript.
func Run(seed int, transcript io.Writer) Result {
	r := &run{
		random: rand.New(rand.NewPCG(uint64(seed), 0)), server: &apiserver.Server{Now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)},
		truth: truth{registered: map[string]registration{}, works: map[string]workFact{}}, bad: map[int][]string{},
		result: Result{Actions: map[string]int{}, Reasons: map[status.Reason]bool{}}, transcript: transcript,
	}
	r.world = generate(r.random)
	r.judge = &judge{world: r.world}
	r.note("stages %v, maxFailures %v, rings %v", r.stages, r.maxFailures, r.rings)
	for _, ring := range r.rings {
		r.join(ring)
	}
	r.release()
	r.startHub()
	for _, f := range r.faults {
		r.play(r.random.IntN(80), 0)
		target := pick(r.random, r.sites...)
		r.note("fault: %s, on %s", f.name, target.name)
		target.steady = false
		f.strike(r, target)
	}
	r.finish()
	r.result.Violations = r.judge.violations
	return r.result
}

func (r *run) note(format string, args ...any) {
	if r.transcript != io.Discard {
		fmt.Fprintln(r.transcript, r.server.Now.Format("15:04:05.000"), fmt.Sprintf(format, args...))
	}
}

func (r *run) site(name string) *site {
	return r.sites[slices.IndexFunc(r.sites, func(s *site) bool { return s.name == name })]
}

func (r *run) breaks(release int, cluster string) bool {
	return slices.Contains(r.bad[release], cluster)
}

// put creates an object or replaces all of it but its status, unless it comes with one.
func (r *run) put(next *unstructured.Unstructured) {
	current, exists := r.server.State.Object(history.KeyOf(next)).(*unstructured.Unstructured)
	if !exists {
		r.server.Create(next)
		return
	}
	apiserver.Update(r.server, current, func(u *unstructured.Unstructured) {
		if !reflect.DeepEqual(u.Object["spec"], next.Object["spec"]) {
			u.SetGeneration(u.GetGeneration() + 1)
		}
		u.SetLabels(next.GetLabels())
		delete(next.Object, "metadata")
		maps.Copy(u.Object, next.Object)
	})
}

func (r *run) join(ring int) {
	s := &site{run: r, name: fmt.Sprint("c", len(r.sites)), registration: registration{ring: ring, selected: true, available: true, since: r.server.Now}}
	r.sites = append(r.sites, s)
	s.register()
}

// declare writes what the owner now wants.
func (r *run) declare(in intent) {
	r.truth.intent, r.truth.exists = in, true
	r.put(object("v1", "ConfigMap", fields{"namespace": namespace, "name": "files"}, fields{"data": fields{"release": fmt.Sprint(in.release)}}))
	r.put(r.fleet(fleetName, in))
}

// release declares a new release, which may not work on some clusters.
func (r *run) release() {
	in := r.truth.intent
	in.release = len(r.bad) + 1
	r.bad[in.release] = nil
	for range pick(r.random, 0, 0, 1, 3) {
		r.bad[in.release] = append(r.bad[in.release], pick(r.random, r.sites...).name)
	}
	r.declare(in)
}

// play makes steps in a random order. When nothing is left to do it skips to the hub's timer, if that is within patience or ten minutes.
func (r *run) play(steps int, patience time.Duration) (rested bool) {
	deadline := r.server.Now.Add(max(patience, 10*time.Minute))
	for range steps {
		possible := r.possibleSteps()
		if len(possible) > 0 {
			r.server.Now = r.server.Now.Add(time.Second + time.Millisecond)
			pick(r.random, possible...)()
		} else if wake := r.hub.last.Wake; !wake.IsZero() && wake.Before(deadline) {
			r.server.Now = wake
		} else {
			return true
		}
	}
	return false
}

func (r *run) possibleSteps() (steps []func()) {
	h := r.hub
	if h.behind() {
		steps = append(steps, h.catchUp)
	}
	if h.due() {
		steps = append(steps, func() {
			h.turn()
			if report := h.reports[fleetName]; report != nil {
				r.note("decided at %d: %s %s: %s", h.cached.revision, report.Revision, report.Phase, report.Message)
			}
			for _, report := range h.reports {
				for _, f := range report.Findings {
					r.result.Reasons[f.Reason] = true
				}
			}
		})
	}
	for _, j := range h.jobs {
		steps = append(steps, func() {
			a, before := j.batch.Next(), r.server.Revision
			h.work(j)
			r.note("%s %s: revision %d to %d", a.Reason, a.Namespace, before, r.server.Revision)
		})
	}
	for _, s := range r.sites {
		if !s.steady {
			steps = append(steps, s.step)
		}
	}
	return steps
}

// finish mends all that passes by itself, and sees that the fleet comes to the end that it should.
func (r *run) finish() {
	r.note("mending")
	for _, s := range r.sites {
		mend(r, s)
	}
	if in := r.truth.intent; r.truth.exists {
		in.paused = false
		r.declare(in)
	}
	r.settle()
	if r.truth.exists && len(r.bad[r.truth.release]) > 0 {
		r.note("fixing the release")
		r.release()
		r.bad[r.truth.release] = nil
		r.settle()
	}
}

func (r *run) settle() {
	if !r.play(5000, 100*clusterTimeout) {
		r.judge.fail(verdict.Restless, "the hub is still at work")
		return
	}
	healthy := len(r.bad[r.truth.release]) == 0
	r.judge.ended(r.truth, healthy, r.hub.reports[fleetName], r.hub.reports[rivalName])
}
