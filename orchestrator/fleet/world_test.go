package fleet

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/workagent"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// world is a hub with one fleet, whose writes are made at once.
type world struct {
	*olmtest.Cluster
	t        testing.TB
	now      time.Time
	memories map[types.UID]Memory
	works    map[string]*workv1.ManifestWork
	report   *status.FleetReport
}

const (
	enforce   = "template: {spec: {mode: Enforce}}"
	twoStages = "stages: [{name: canary, clusterSelector: {matchLabels: {ring: canary}}, soak: 1h}, {name: rest, maxConcurrent: 2}]"
)

func newWorld(t testing.TB, spec string, clusters ...string) *world {
	w := &world{t: t, now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), works: map[string]*workv1.ManifestWork{}}
	w.Cluster = olmtest.New(t, "{apiVersion: work.open-cluster-management.io/v1, kind: ManifestWork, metadata: {namespace: a, name: another}}")
	w.declare(spec)
	for _, name := range clusters {
		w.register(name, "", true)
	}
	return w
}

func (w *world) declare(spec string) {
	w.Put("{apiVersion: olmwave.io/v1alpha1, kind: FleetRollout, metadata: {namespace: edge, name: f, uid: u}, spec: {clusterSelector: {}, " + spec + "}}")
}

func (w *world) register(name, labels string, available bool) {
	w.Put(fmt.Sprintf(`{apiVersion: cluster.open-cluster-management.io/v1, kind: ManagedCluster, metadata: {name: %s, labels: {%s}},
		status: {conditions: [{type: ManagedClusterConditionAvailable, status: %q}]}}`, name, labels, map[bool]string{true: "True", false: "Unknown"}[available]))
}

func (w *world) decide() Decision {
	decisions, err := Decide(Input{Namespace: "hub", Memories: w.memories}, w.Reader(), w.now)
	require.NoError(w.t, err)
	w.report, w.memories = decisions[0].Report, map[types.UID]Memory{"u": decisions[0].Memory}
	return decisions[0]
}

// after lets time pass, runs the hub until it rests, and returns the clusters that it delivered to.
func (w *world) after(d time.Duration) (delivered []string) {
	w.decide()
	w.now = w.now.Add(d)
	for busy := true; busy; {
		d := w.decide()
		busy = d.Awaited || len(d.Actions) > 0
		if writes := d.Publish().Writes; writes[0].Subresource == "" {
			w.Put(writes[0].Body)
		}
		for _, a := range d.Actions {
			require.Equal(w.t, Delivered, a.Reason)
			if a.Writes[0].Verb == olm.Create {
				w.works[a.Namespace] = &workv1.ManifestWork{}
			}
			require.NoError(w.t, json.Unmarshal([]byte(a.Writes[0].Body), w.works[a.Namespace]))
			w.Put(status.JSON(w.works[a.Namespace]))
			delivered = append(delivered, a.Namespace)
		}
	}
	return delivered
}

func (w *world) rollout(cluster string) (rollout v1alpha1.OperatorRollout) {
	manifests := w.works[cluster].Spec.Workload.Manifests
	require.NoError(w.t, json.Unmarshal(manifests[len(manifests)-1].Raw, &rollout))
	return rollout
}

// answer has a cluster report a phase. The daemon's Deployment, if there is one, has so many new pods out of two.
func (w *world) answer(cluster string, report status.Report, newPods int64) {
	work, rollout := w.works[cluster], w.rollout(cluster)
	rollout.Generation, report.ObservedGeneration, report.Echo = 1, 1, rollout.Echo()
	rollout.Status = report.Short(rollout.Status, time.Now())
	manifests, err := workagent.Manifests(work)
	require.NoError(w.t, err)
	workagent.SetApplied(work, manifests, make([]error, len(manifests)))
	for i, m := range manifests {
		live := m.Object.Object
		m.Object.SetGeneration(1)
		switch m.Meta.Kind {
		case "Deployment":
			live["status"] = map[string]any{"observedGeneration": int64(1), "replicas": int64(2), "availableReplicas": int64(1), "updatedReplicas": newPods}
		case "OperatorRollout":
			live, err = runtime.DefaultUnstructuredConverter.ToUnstructured(&rollout)
			require.NoError(w.t, err)
		}
		work.Status.ResourceStatus.Manifests[i].StatusFeedbacks, err = m.Feedback(&unstructured.Unstructured{Object: live})
		require.NoError(w.t, err)
	}
	w.Put(status.JSON(work))
}

func (w *world) complete(clusters ...string) {
	for _, cluster := range clusters {
		w.answer(cluster, status.Report{Phase: status.Complete}, 2)
	}
}

func (w *world) stall(cluster, catalog string) {
	w.answer(cluster, status.Report{Phase: status.Stalled, Message: "CatalogUnreachable: it does not answer", Findings: []status.Finding{{
		Reason: "CatalogUnreachable", Object: "CatalogSource olm/" + catalog, Remedy: status.Refer(status.Platform, "mend the mirror"),
	}}}, 2)
}
