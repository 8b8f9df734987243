package chaos

import (
	"net/http"
	"slices"
	"sync"
	"syscall"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
)

// fault is one thing that goes wrong. It calls struck when it has, which for a trap is some time after it returns.
type fault struct {
	name   string
	inject func(r *run, struck func())
}

// faults are dealt like a deck of cards, so each comes once before any comes again.
var faults = []fault{
	{"kill both replicas", now((*run).killBoth)},
	{"kill the leader between two writes", (*run).killAfterWrite},
	{"stop the leader", now(func(r *run) { r.awaitLeader().Signal(syscall.SIGTERM) })},
	{"freeze the leader past its lease", now((*run).freezeLeader)},
	{"restart the API server", now(func(r *run) { r.Must(r.RestartAPIServer(r.Context())) })},
	{"restart etcd", now(func(r *run) { r.Must(r.RestartEtcd(r.Context())) })},
	{"restart OLM", now(func(r *run) { r.Must(r.RestartOLM(r.Context())) })},
	{"drop the catalog", now((*run).dropCatalog)},
	{"delay watches", now((*run).delayWatches)},
	{"410 to watches", (*run).expireWatches},
	{"409 to a write", refuse(isStep, 2, http.StatusConflict)},
	{"429 to any request", refuse(isAny, 8, http.StatusTooManyRequests)},
	{"500 to any request", refuse(isAny, 8, http.StatusInternalServerError)},
	{"500 to a write that was made", (*run).loseAnswer},
	{"delete an earlier wave's object", now((*run).deleteSettings)},
	{"regression", now(func(r *run) { r.regress(r.earlierMember(), r.between(2, 6)) })},
	{"regression behind delayed watches", now((*run).hideRegression)},
	{"regression as an approval is sent", overtakeApproval(0)},
	{"regression as an approval gets 429", overtakeApproval(http.StatusTooManyRequests)},
}

// Kinds is the number of faults in which each kind comes once.
var Kinds = len(faults)

func now(inject func(*run)) func(*run, func()) {
	return func(r *run, struck func()) {
		inject(r)
		struck()
	}
}

func isAny(proxy.Request) bool { return true }

// isStep matches the writes that move a rollout on: approvals, holds, discards, nudges and scaling.
func isStep(r proxy.Request) bool {
	return r.Writes("installplans", "clusterserviceversions", "subscriptions", "deployments")
}

// trap sets a trap that has struck when it first springs.
func (r *run) trap(trap proxy.Trap, struck func()) {
	spring, once := trap.Spring, sync.OnceFunc(struck)
	trap.Spring = func(request proxy.Request, forward func()) int {
		defer once()
		return spring(request, forward)
	}
	r.proxy.Set(trap)
}

func answer(code int) func(proxy.Request, func()) int {
	return func(proxy.Request, func()) int { return code }
}

func refuse(match func(proxy.Request) bool, most, code int) func(*run, func()) {
	return func(r *run, struck func()) {
		r.trap(proxy.Trap{Match: match, Skip: r.dice.IntN(2), Times: 1 + r.dice.IntN(most), Spring: answer(code)}, struck)
	}
}

func (r *run) killBoth() {
	r.awaitLeader()
	for i := range r.replicas {
		r.replicas[i].process.Load().Kill()
	}
}

func (r *run) killAfterWrite(struck func()) {
	r.trap(proxy.Trap{Match: isStep, Skip: r.dice.IntN(3), Times: 1, Spring: func(request proxy.Request, forward func()) int {
		forward()
		r.replicas[request.Replica].process.Load().Kill()
		return 0
	}}, struck)
}

func (r *run) loseAnswer(struck func()) {
	r.trap(proxy.Trap{Match: isStep, Skip: r.dice.IntN(3), Times: 1, Spring: func(_ proxy.Request, forward func()) int {
		forward()
		return http.StatusInternalServerError
	}}, struck)
}

func (r *run) freezeLeader() {
	frozen := r.awaitLeader()
	frozen.Signal(syscall.SIGSTOP)
	r.Eventually("the standby to take over", func() bool { return r.awaitLeader() != frozen })
	frozen.Signal(syscall.SIGCONT)
}

func (r *run) dropCatalog() {
	r.Catalog.Stop()
	r.sleep(r.between(1, 4))
	r.Must(r.Catalog.Start(r.Context()))
}

// delayWatches delays some kinds and not others, so that the caches also disagree with each other.
func (r *run) delayWatches() {
	resources := []string{"subscriptions", "installplans", "clusterserviceversions", "catalogsources", "deployments", "operatorrollouts", "configmaps"}
	r.dice.Shuffle(len(resources), func(i, j int) { resources[i], resources[j] = resources[j], resources[i] })
	r.proxy.Lag(r.between(4, 12), resources[:2+r.dice.IntN(len(resources)-1)]...)
}

func (r *run) expireWatches(struck func()) {
	isWatch := func(request proxy.Request) bool { return request.Watch }
	r.trap(proxy.Trap{Match: isWatch, Times: 8 + r.dice.IntN(16), Spring: answer(http.StatusGone)}, struck)
	r.proxy.CutWatches()
}

// deleteSettings leaves the first wave's manifest unapplied, behind delayed watches.
func (r *run) deleteSettings() {
	r.proxy.Lag(r.between(2, 6), "configmaps")
	r.Eventually("the first wave's ConfigMap to be deleted", func() bool {
		return r.Kube.CoreV1().ConfigMaps(base).Delete(r.Context(), settings(1), metav1.DeleteOptions{}) == nil
	})
}

// earlierMember picks an operator with pods from the waves that have finished.
func (r *run) earlierMember() operator {
	operators, state := r.operators, r.state()
	finished := slices.DeleteFunc(slices.Clone(operators), func(o operator) bool {
		return o != baseOperator && (o.pkg == client || slices.ContainsFunc(operators, func(other operator) bool {
			return other.wave <= o.wave && !other.runsIn(state)
		}))
	})
	// One throw whatever the choice, so that the rest of the run depends on the seed alone.
	return finished[int(r.dice.Float64()*float64(len(finished)))]
}

// regress makes an operator's pods unready until OLM has noticed, and for a while after. Traps call it too.
func (r *run) regress(o operator, d time.Duration) {
	image := catalog.Image(o.pkg, o.version)
	for deadline := time.Now().Add(r.Timeout); time.Now().Before(deadline) && r.Context().Err() == nil; time.Sleep(100 * time.Millisecond) {
		r.Node.Set(image, node.NeverReady) // again, as an earlier regression may just have ended
		if _, state, err := r.recorder.Recorded(); err != nil || !o.runsIn(state) {
			break
		}
	}
	time.AfterFunc(d, func() { r.Node.Set(image, node.Ready) })
}

// hideRegression leaves only the live check between the daemon and a wrong approval.
func (r *run) hideRegression() {
	d := r.between(6, 12)
	r.proxy.Lag(d, "clusterserviceversions", "deployments")
	r.regress(r.earlierMember(), d)
}

// overtakeApproval has an earlier wave regress after an approval's live check. If the approval
// is then let through, no daemon could have known. If it is refused, its retry needs a new check.
func overtakeApproval(code int) func(*run, func()) {
	return func(r *run, struck func()) {
		isApproval := func(request proxy.Request) bool {
			return request.Resource == "installplans" && request.Method == http.MethodPatch
		}
		d := r.between(2, 4)
		r.trap(proxy.Trap{Match: isApproval, Times: 1, Spring: func(proxy.Request, func()) int {
			r.regress(baseOperator, d)
			return code
		}}, struck)
	}
}
