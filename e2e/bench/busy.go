package bench

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// measureBusy runs the race with twice the operators. Every other one belongs to another controller.
func measureBusy(ctx context.Context, options Options, f figures) error {
	var t tally
	var theirWrites atomic.Int64
	for round := range options.Rounds {
		err := play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
			r := race{observe(s), publishOperators(s, 2*options.size(rolloutOperators), firstVersion, lastVersion)}
			s.Namespace(r.operators...)
			var ours, theirs []string
			for i := 0; i < len(r.operators); i += 2 {
				ours, theirs = append(ours, r.operators[i]), append(theirs, r.operators[i+1])
			}
			r.approveOnSight(theirs)
			r.reportOn(theirs, &theirWrites)
			progress("round %d: %.1f s", round+1, t.manage(r, ours).Seconds())
			measureReads(s, ours[0], f)
		})
		if err != nil {
			return err
		}
	}
	progress("approvals: %s", t.approvals)
	perOperator := func(count int) float64 { return float64(count) / float64(t.operators) }
	f["approve_busy_p50_ms"], f["approve_busy_p95_ms"] = t.approvals.percentile(50), t.approvals.percentile(95)
	f["writes_busy_per_operator"], f["requests_busy_per_operator"] = perOperator(t.writes), perOperator(t.requests)
	f["other_writes_busy_per_operator"] = perOperator(int(theirWrites.Load()))
	f["rss_busy_mib"], f["rss_busy_file_mib"] = t.largest.resident, t.largest.file
	return nil
}

// measureReads times the consistent reads that a live check is made of, each just after a write to another kind.
func measureReads(s *scenario.Scenario, operator string, f figures) {
	subscriptions := s.OLM.OperatorsV1alpha1().Subscriptions(operator)
	list := func() error { _, err := subscriptions.List(s.Context(), metav1.ListOptions{}); return err }
	get := func() error { _, err := subscriptions.Get(s.Context(), operator, metav1.GetOptions{}); return err }
	timed := func(read func() error) time.Duration {
		s.Must(s.Client.Create(s.Context(), &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: operator, GenerateName: "unrelated-"}}))
		start := time.Now()
		s.Must(read())
		return time.Since(start)
	}
	var first, gets, second durations
	for pace := time.Tick(300 * time.Millisecond); len(first) < 11; <-pace {
		first, gets, second = append(first, timed(list)), append(gets, timed(get)), append(second, timed(list))
	}
	f["list_ms"], f["get_after_list_ms"], f["list_after_list_ms"] = first.percentile(50), gets.percentile(50), second.percentile(50)
}

// reportOn stands in for the rest of what a policy controller does. Whenever one of its operators
// changes, it lists that namespace's plans on the API server, and writes what it found.
func (r race) reportOn(operators []string, writes *atomic.Int64) {
	queue := workqueue.NewTyped[string]()
	context.AfterFunc(r.Context(), queue.ShutDown)
	watch(r.Scenario, func(object any, _ bool) {
		if isOf(operators, object) {
			queue.Add(object.(client.Object).GetNamespace())
		}
	})
	go func() {
		for namespace, ended := queue.Get(); !ended; namespace, ended = queue.Get() {
			if err := r.report(namespace); err != nil && r.Context().Err() == nil {
				progress("the other controller failed: %v", err)
			}
			writes.Add(1)
			queue.Done(namespace)
		}
	}()
}

func (r race) report(namespace string) error {
	var plans v1alpha1.InstallPlanList
	if err := r.Client.List(r.Context(), &plans, client.InNamespace(namespace)); err != nil {
		return err
	}
	return r.Client.Create(r.Context(), &corev1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: namespace, GenerateName: "report-"},
		InvolvedObject: corev1.ObjectReference{Kind: v1alpha1.SubscriptionKind, Namespace: namespace, Name: namespace},
		Reason:         "Evaluated", Message: fmt.Sprintf("%d plans", len(plans.Items)),
	})
}
