package bench

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

const (
	rolloutOperators = 20
	firstVersion     = "1.0.0"
	lastVersion      = "1.1.0"
)

// race is one wave of operators, each in its own namespace, on its way through an install and an upgrade.
type race struct {
	*observer
	operators []string
}

// tally adds up olmwave's races.
type tally struct {
	approvals durations
	// writes leaves out the lease, which is renewed by the clock and not by the work.
	operators, writes, requests int
	largest                     memory
}

// measureRollout runs the race three ways in turn, so that a drift in the machine's speed reaches all alike.
func measureRollout(ctx context.Context, options Options, f figures) error {
	var automatic, floor, olmwave durations
	var t tally
	for round := range options.Rounds {
		for _, way := range []struct {
			name  string
			run   func(race) time.Duration
			times *durations
		}{{"Automatic", race.automatic, &automatic}, {"the floor", race.floor, &floor}, {"olmwave", t.olmwave, &olmwave}} {
			err := play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
				r := race{observe(s), publishOperators(s, options.size(rolloutOperators), firstVersion, lastVersion)}
				s.Namespace(r.operators...)
				took := way.run(r)
				progress("round %d, %s: %.1f s", round+1, way.name, took.Seconds())
				*way.times = append(*way.times, took)
			})
			if err != nil {
				return err
			}
		}
	}
	progress("approvals: %s", t.approvals)
	f["approve_p50_ms"], f["approve_p95_ms"] = t.approvals.percentile(50), t.approvals.percentile(95)
	f["rollout_s"], f["rollout_floor_s"], f["rollout_automatic_s"] = olmwave.mean().Seconds(), floor.mean().Seconds(), automatic.mean().Seconds()
	f["rollout_ratio"], f["rollout_ratio_automatic"] = f["rollout_s"]/f["rollout_floor_s"], f["rollout_s"]/f["rollout_automatic_s"]
	f["writes_per_operator"], f["requests_per_operator"] = float64(t.writes)/float64(t.operators), float64(t.requests)/float64(t.operators)
	return nil
}

// run returns the time from the first Subscription until every operator is upgraded and its predecessor gone.
func (r race) run(options ...scenario.SubscriptionOption) time.Duration {
	start := time.Now()
	for _, name := range r.operators {
		r.SubscribeAt(name, name, firstVersion, options...)
	}
	var end time.Time
	for _, name := range r.operators {
		end = later(end, later(r.installed(catalog.CSVName(name, lastVersion)), r.await(catalog.CSVName(name, firstVersion), deleted)))
	}
	return end.Sub(start)
}

func (r race) automatic() time.Duration { return r.run(scenario.Automatic) }

func (r race) floor() time.Duration {
	r.approveOnSight(r.operators)
	return r.run()
}

// approveOnSight is the least that any approver can do. It approves each plan of some operators
// on sight, and nudges OLM only if that has given up on an upgrade that it has yet to offer.
func (r race) approveOnSight(operators []string) {
	patch := func(object client.Object, text string) {
		if err := r.Client.Patch(r.Context(), object, client.RawPatch(types.MergePatchType, []byte(text))); err != nil && r.Context().Err() == nil {
			progress("an approver's write failed: %v", err)
		}
	}
	nudged := map[string]bool{}
	watch(r.Scenario, func(object any, _ bool) {
		if !isOf(operators, object) {
			return
		}
		switch object := object.(type) {
		case *v1alpha1.InstallPlan:
			if object.Status.Phase == v1alpha1.InstallPlanPhaseRequiresApproval && !object.Spec.Approved {
				patch(object.DeepCopy(), `{"spec": {"approved": true}}`)
			}
		case *v1alpha1.Subscription:
			asleep := object.Status.GetCondition(v1alpha1.SubscriptionResolutionFailed).Status == corev1.ConditionTrue
			if asleep && object.Status.CurrentCSV != catalog.CSVName(object.Name, lastVersion) && !nudged[object.Name] {
				nudged[object.Name] = true
				patch(object.DeepCopy(), `{"metadata": {"annotations": {"e2e.olmwave.io/nudge": "once"}}}`)
			}
		}
	})
}

// isOf reports whether an object is in the namespace of one of some operators.
func isOf(operators []string, object any) bool {
	known, ok := object.(client.Object)
	return ok && slices.Contains(operators, known.GetNamespace())
}

func (t *tally) olmwave(r race) time.Duration { return t.manage(r, r.operators) }

// manage runs a race in which olmwave has some of the operators.
func (t *tally) manage(r race, operators []string) time.Duration {
	var spec rolloutSpec
	for _, name := range operators {
		spec.add(name, name, 1, lastVersion)
	}
	daemon := r.StartDaemon()
	r.Rollout(rolloutName, "%s", &spec)
	r.WaitCondition(rolloutName, "Reconciling")
	took := r.run()
	r.WaitReady(rolloutName)
	if now := memoryOf(r.Scenario, daemon); now.resident > t.largest.resident {
		t.largest = now
	}

	for _, name := range operators {
		t.approvals = append(t.approvals, r.approval(catalog.CSVName(name, firstVersion)), r.approval(catalog.CSVName(name, lastVersion)))
	}
	writes := map[string]int{}
	for _, request := range r.Requests() {
		t.requests++
		if request.IsWrite() {
			writes[request.Resource]++
		}
	}
	t.writes += len(r.Writes())
	t.operators += len(operators)
	progress("olmwave's writes: %s", fmt.Sprint(writes)[len("map"):])
	return took
}
