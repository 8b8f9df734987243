// Package chaos runs one rollout after another on real OLM while things go wrong, and has the judge check the outcome.
package chaos

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/chaos/judge"
	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/process"
	"github.com/olmwave/olmwave/e2e/scenario"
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
	recorder *judge.Recorder
	replicas [2]replica
	rounds   []judge.Round

	mu     sync.Mutex
	struck map[string]int
}

// Run plays rollouts until all the faults have struck and the last rollout has finished.
func Run(s *scenario.Scenario, options Options) Result {
	recorder, err := judge.Record(s.Context(), s.EtcdURL())
	s.Must(err)
	r := &run{
		Scenario: s, seed: options.Seed, dice: rand.New(rand.NewPCG(options.Seed, 0)),
		proxy: proxy.New(s), recorder: recorder, struck: map[string]int{},
	}
	setStage(s)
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
		if result = r.await(i / faultsPerApproval); len(result.Violations) > 0 {
			break
		}
		if result.Rollouts == len(r.rounds) {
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
	number := len(r.rounds) + 1
	if number > maxRounds {
		r.T.Fatalf("the catalog has versions for only %d rollouts: use more clusters or fewer faults", maxRounds)
	}
	spec, operators := plot(number, rand.New(rand.NewPCG(r.seed, uint64(number))))
	// The last round is over, so anything approved from here on is this one's.
	plans, err := r.OLM.OperatorsV1alpha1().InstallPlans(base).List(r.Context(), metav1.ListOptions{})
	r.Must(err)
	from, err := strconv.ParseInt(plans.ResourceVersion, 10, 64)
	r.Must(err)
	r.rounds = append(r.rounds, judge.Round{From: from, Operators: operators})
	r.Rollout(rollout, "%s", spec)
	r.T.Logf("%s seed %d: rollout %d starts, after %d approvals", time.Now().Format(time.TimeOnly), r.seed, number, r.result().Approvals)
}

func (r *run) round() judge.Round { return r.rounds[len(r.rounds)-1] }

func (r *run) unfinished() []judge.Violation {
	if violations := r.history().Now().Unfinished(r.round()); len(violations) > 0 {
		return violations
	}
	if r.Replicas(storage, client) != 0 {
		return []judge.Violation{{Kind: judge.Unfinished, Detail: client + " is not at zero"}}
	}
	if ready := r.Condition(rollout, "Ready"); ready == nil || ready.Status != metav1.ConditionTrue {
		return []judge.Violation{{Kind: judge.Unfinished, Detail: "the rollout is not Ready"}}
	}
	return nil
}

// await waits until the run has had a number of approvals, the round has finished, or a promise is broken.
func (r *run) await(approvals int) Result {
	for deadline := time.Now().Add(patience); ; r.sleep(500 * time.Millisecond) {
		left, result := r.unfinished(), r.result()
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
	verdict := judge.Evidence{Rounds: r.rounds, History: r.history(), Log: r.proxy.Log()}.Judge()
	verdict.Violations = slices.Concat(verdict.Violations, r.crashes())
	r.mu.Lock()
	defer r.mu.Unlock()
	return Result{Verdict: verdict, Struck: maps.Clone(r.struck), Rollouts: len(r.rounds) - 1}
}

func (r *run) history() judge.History {
	history, err := r.recorder.History()
	r.Must(err)
	return history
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
