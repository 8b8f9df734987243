// Package chaos runs one rollout after another on real OLM while things go wrong, and has the judge check the outcome.
package chaos

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

const (
	// patience is how long a rollout may take once nothing new goes wrong.
	patience = 8 * time.Minute
	// faultsPerApproval paces the faults. Unpaced, they bring the rollout to a halt, and then prove nothing.
	faultsPerApproval = 3
)

// Options describe a run on one cluster.
type Options struct {
	// Seed fixes the waves and the order and size of the faults. Their timing is the machine's.
	Seed   uint64
	Faults int
	// Binary is the olmwave under test.
	Binary string
}

// Result is the outcome of a run. A run ends at its first violation.
type Result struct {
	judge.Verdict
	// Struck counts, by name, the faults that took effect.
	Struck map[string]int
	// Rollouts counts those that finished.
	Rollouts int
}

// Faults returns how many faults took effect.
func (r Result) Faults() (total int) {
	for _, count := range r.Struck {
		total += count
	}
	return total
}

type run struct {
	*scenario.Scenario
	seed     uint64
	dice     *rand.Rand
	proxy    *proxy.Proxy
	recorder *Recorder
	evidence *evidence
	replicas [2]replica
	// rounds counts the rollouts that have started, and operators are the last one's.
	rounds    int
	operators []operator

	mu     sync.Mutex
	struck map[string]int
}

// Run plays rollouts until all the faults have struck and the last rollout has finished.
func Run(s *scenario.Scenario, options Options) Result {
	recorder, err := Record(s.Context(), s.EtcdURL())
	s.Must(err)
	catalog := &history.Catalog{Entries: entries()}
	r := &run{
		Scenario: s, seed: options.Seed, dice: rand.New(rand.NewPCG(options.Seed, 0)),
		proxy: proxy.New(s), recorder: recorder, evidence: newEvidence(catalog), struck: map[string]int{},
	}
	setStage(s, catalog.Entries)
	r.startReplicas(options.Binary)
	r.startRound()

	result := r.injectAll(options.Faults)
	if len(result.Violations) == 0 {
		result = r.await(math.MaxInt)
	}
	// Traps wait for a request, and that may take another rollout.
	for len(result.Violations) == 0 && result.Faults() < options.Faults {
		r.startRound()
		result = r.await(math.MaxInt)
	}
	if len(result.Violations) > 0 {
		for i := range r.replicas {
			s.T.Logf("replica %d:\n%s", i, process.Tail(r.replicas[i].process.Load().Log(), logLines))
		}
	}
	return result
}

func (r *run) injectAll(count int) (result Result) {
	var deck []int
	for i := range count {
		if len(deck) == 0 {
			deck = r.dice.Perm(len(faults))
		}
		r.sleep(r.between(0.5, 3))
		result = r.await(i / faultsPerApproval)
		if len(result.Violations) > 0 {
			break
		}
		if result.Rollouts == r.rounds {
			r.startRound()
		}
		r.inject(faults[deck[0]])
		deck = deck[1:]
	}
	return result
}

func (r *run) inject(f fault) {
	f.inject(r, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.Context().Err() == nil {
			r.struck[f.name]++
			r.T.Logf("%s seed %d: %s", time.Now().Format(time.TimeOnly), r.seed, f.name)
		}
	})
}

func (r *run) startRound() {
	r.rounds++
	if r.rounds > maxRounds {
		r.T.Fatalf("the catalog has versions for only %d rollouts: use more clusters or fewer faults", maxRounds)
	}
	var spec string
	spec, r.operators = plot(r.rounds, rand.New(rand.NewPCG(r.seed, uint64(r.rounds))))
	r.ApplyObjects(manifests(r.rounds))
	r.Rollout(rollout, "%s", spec)
	r.T.Logf("%s seed %d: rollout %d starts, after %d approvals", time.Now().Format(time.TimeOnly), r.seed, r.rounds, r.result().Approvals)
}

// unfinished returns what keeps the round from having finished cleanly.
func (r *run) unfinished() []judge.Violation {
	for _, o := range r.operators {
		if !o.runsIn(r.evidence.State()) {
			return []judge.Violation{{Kind: judge.Unfinished, Detail: o.pkg + " does not run at " + o.version}}
		}
	}
	if violations := r.evidence.Outstanding(time.Now()); len(violations) > 0 {
		return violations
	}
	if ready := r.Condition(rollout, "Ready"); ready == nil || ready.Status != metav1.ConditionTrue {
		return []judge.Violation{{Kind: judge.Unfinished, Detail: "the rollout is not Ready"}}
	}
	return nil
}

// await waits until the run has had a number of approvals, the round has finished, or a promise is broken.
func (r *run) await(approvals int) Result {
	for deadline := time.Now().Add(patience); ; r.sleep(500 * time.Millisecond) {
		result, left := r.result(), r.unfinished()
		switch {
		case len(left) == 0:
			result.Rollouts++
			return result
		case len(result.Violations) > 0 || result.Approvals >= approvals:
			return result
		case time.Now().After(deadline):
			result.Violations = left
			return result
		}
	}
}

// result judges the run so far.
func (r *run) result() Result {
	changes, _, err := r.recorder.Recorded()
	r.Must(err)
	r.evidence.present(changes, r.proxy.Log())
	verdict := r.evidence.Verdict
	verdict.Violations = slices.Concat(verdict.Violations, r.crashes())
	r.mu.Lock()
	defer r.mu.Unlock()
	return Result{Verdict: verdict, Struck: maps.Clone(r.struck), Rollouts: r.rounds - 1}
}

func (r *run) state() history.State {
	_, state, err := r.recorder.Recorded()
	r.Must(err)
	return state
}

// between returns a random duration within a range of seconds.
func (r *run) between(least, most float64) time.Duration {
	return time.Duration((least + r.dice.Float64()*(most-least)) * float64(time.Second))
}

func (r *run) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-r.Context().Done():
		r.Must(r.Context().Err())
	}
}
