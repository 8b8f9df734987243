package dormancy

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/blang/semver/v4"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// world is a rollout named "site" with one rule, for the package "client" in the namespace "storage".
// At first version 1.0.0 runs with two ready pods.
type world struct {
	rollout    v1alpha1.OperatorRollout
	rule       *v1alpha1.Dormant
	csv        *olm.CSV
	deployment *olm.Deployment
	others     []olm.Object
	memory     decision.Memory
	// By kind. A kind that is in neither is known to have no objects.
	states  map[string]olm.State
	objects map[string]map[string]any
}

func newWorld() *world {
	w := &world{
		rollout: v1alpha1.OperatorRollout{ObjectMeta: metav1.ObjectMeta{Name: "site"}},
		csv:     newCSV("1.0.0"),
		deployment: &olm.Deployment{
			ObjectMeta: metav1.ObjectMeta{Namespace: "storage", Name: "client", UID: "deployment"}, Owner: "client.v1.0.0", Replicas: 2,
		},
		states: map[string]olm.State{}, objects: map[string]map[string]any{},
	}
	w.deployment.Status.ReadyReplicas = 2
	w.rollout.Spec.Mode = v1alpha1.Enforce
	w.rollout.Spec.Dormant = []v1alpha1.Dormant{{
		PackageRef: v1alpha1.PackageRef{Namespace: "storage", Package: "client"},
		Unless: []v1alpha1.ObjectMatch{
			{APIVersion: "ocs.openshift.io/v1", Kind: "StorageCluster", Expression: "self.spec.provider"},
			{APIVersion: "ocs.openshift.io/v1", Kind: "StorageClient"},
		},
	}}
	w.rule = &w.rollout.Spec.Dormant[0]
	return w
}

func newCSV(version string) *olm.CSV {
	name := "client.v" + version
	return &olm.CSV{
		ObjectMeta:  metav1.ObjectMeta{Namespace: "storage", Name: name},
		Release:     olm.Release{CSV: name, Package: "client", Version: semver.MustParse(version)},
		Deployments: []olm.DeploymentSpec{{Name: "client", Replicas: 2}},
	}
}

func (w *world) provider(on bool) {
	w.objects["StorageCluster"] = map[string]any{"metadata": map[string]any{"name": "main"}, "spec": map[string]any{"provider": on}}
}

// zeroedBy is the state after OLM has rewritten the Deployment from a CSV that was scaled down.
func (w *world) zeroedBy(rollout string) {
	w.csv.Labels = map[string]string{olm.ZeroedByKey: rollout, "replicas.olmwave.io/client": "2"}
	w.csv.Deployments[0].Replicas, w.deployment.Replicas, w.deployment.Status.ReadyReplicas = 0, 0, 0
}

func (w *world) absentKind() {
	w.states["StorageCluster"], w.deployment.Status.ReadyReplicas = olm.KindAbsent, 0
}

func (w *world) zeroedByPolicy() { w.deployment.Replicas, w.deployment.ZeroedBy = 0, "site" }

func (w *world) successor(version string) *olm.CSV {
	next := newCSV(version)
	next.Replaces = w.csv.Name
	w.others = append(w.others, next)
	return next
}

func (w *world) parameters() {
	w.objects["ConfigMap"] = map[string]any{
		"metadata": map[string]any{"name": "olmwave-dormant-site"}, "data": map[string]any{"storage_client": "*"},
	}
}

func (w *world) Answer(request olm.Request) olm.Answer {
	answer := olm.Answer{State: olm.Known, Resource: schema.GroupVersionResource{Resource: strings.ToLower(request.Kind) + "s"}}
	if state, ok := w.states[request.Kind]; ok {
		answer.State = state
	} else if object, ok := w.objects[request.Kind]; ok {
		answer.Items = []*olm.Item{request.View.Item(&unstructured.Unstructured{Object: object})}
	}
	return answer
}

func (*world) Catalog(olm.CatalogRequest) olm.CatalogAnswer {
	return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("no catalog")}
}

func (*world) ServerVersion() string { return "v1.36.0" }

func (w *world) decide() (*decision.Pass, Outcome) {
	snapshot := olm.NewSnapshot(append([]olm.Object{w.csv, w.deployment}, w.others...))
	p := decision.NewPass(decision.Input{Rollout: &w.rollout, Memory: w.memory, DaemonNamespace: "olmwave"}, olm.NewReader(snapshot, w), time.Unix(1e9, 0))
	outcome := Decide(p, nil)
	w.memory = p.NextMemory()
	return p, outcome
}

func TestDecide(t *testing.T) {
	down := []string{"ScaledDown client.v1.0.0", "ScaledDown client"}
	up := []string{"ScaledUp client.v1.0.0", "ScaledUp client"}
	for name, test := range map[string]struct {
		arrange func(*world)
		state   status.DormantState
		actions []string
		finding status.Reason
	}{
		"the CSV is zeroed before its Deployment": {func(w *world) { w.provider(false) }, status.AtZero, down, ""},
		"also while paused":                       {func(w *world) { w.rollout.Spec.Paused = true }, status.AtZero, down, ""},
		"but not in Inform mode":                  {func(w *world) { w.rollout.Spec.Mode = v1alpha1.Inform }, status.AtZero, nil, ""},
		"at zero there is nothing to do":          {func(w *world) { w.zeroedBy("site") }, status.AtZero, nil, ""},
		"an intermediate hop is zeroed too": {
			func(w *world) { w.zeroedBy("site"); w.successor("1.0.1") }, status.AtZero, []string{"ScaledDown client.v1.0.1"}, "",
		},
		"an earlier rollout's mark is taken over": {func(w *world) { w.zeroedBy("gone") }, status.AtZero, down[:1], ""},

		"a needed operator is left alone":    {func(w *world) { w.provider(true) }, status.Running, nil, ""},
		"a needed operator is restored":      {func(w *world) { w.zeroedBy("site"); w.provider(true) }, status.Running, up, ""},
		"whichever rollout zeroed it":        {func(w *world) { w.zeroedBy("gone"); w.provider(true) }, status.Running, up, ""},
		"or if only the policy did":          {func(w *world) { w.zeroedByPolicy(); w.provider(true) }, status.Running, up[1:], ""},
		"but not if someone else scaled it":  {func(w *world) { w.deployment.Replicas = 0; w.provider(true) }, status.Running, nil, ""},
		"a version out of range is restored": {func(w *world) { w.zeroedBy("site"); w.rule.Versions = "<1.0" }, status.Running, up, ""},
		"a successor out of range keeps the Deployment": {
			func(w *world) {
				w.zeroedBy("site")
				w.rule.Versions, w.deployment.Owner, w.deployment.Replicas = "<1.1", w.successor("1.1.0").Name, 2
			}, status.Running, nil, "",
		},
		"a removed rule restores":                   {func(w *world) { w.zeroedBy("site"); w.rollout.Spec.Dormant = nil }, "", up, ""},
		"also what only the policy zeroed":          {func(w *world) { w.zeroedByPolicy(); w.rollout.Spec.Dormant = nil }, "", up[1:], ""},
		"but not what another rollout keeps zeroed": {func(w *world) { w.zeroedBy("other"); w.rollout.Spec.Dormant = nil }, "", nil, ""},

		"a read under way stops nothing":      {func(w *world) { w.states["StorageCluster"] = olm.Pending }, status.Undecided, nil, ""},
		"a forbidden read stops nothing":      {func(w *world) { w.states["StorageCluster"] = olm.Forbidden }, status.Undecided, nil, DormancyUnknown},
		"a version not served stops nothing":  {func(w *world) { w.states["StorageCluster"] = olm.VersionNotServed }, status.Undecided, nil, DormancyUnknown},
		"an absent kind stops no ready pod":   {func(w *world) { w.states["StorageCluster"] = olm.KindAbsent }, status.Undecided, nil, DormancyUnknown},
		"a failed expression stops nothing":   {func(w *world) { w.provider(false); w.rule.Unless[0].Expression = "self.typo" }, status.Undecided, nil, DormancyUnknown},
		"doubt starts nothing either":         {func(w *world) { w.zeroedBy("site"); w.states["StorageClient"] = olm.Forbidden }, status.Undecided, nil, DormancyUnknown},
		"one match outweighs another's doubt": {func(w *world) { w.provider(true); w.states["StorageClient"] = olm.Forbidden }, status.Running, nil, ""},
		"an absent kind spares no pod that never started": {
			func(w *world) { w.states["StorageCluster"], w.deployment.Status.ReadyReplicas = olm.KindAbsent, 0 }, status.AtZero, down, DormancyKindAbsent,
		},
		"unless its group has other kinds": {
			func(w *world) {
				w.absentKind()
				w.csv.Provides = []schema.GroupVersionKind{{Group: "ocs.openshift.io", Kind: "Other"}}
			}, status.Undecided, nil, DormancyUnknown,
		},
		"a kind that is about to be served has no objects": {
			func(w *world) {
				w.absentKind()
				w.csv.Provides = []schema.GroupVersionKind{{Group: "ocs.openshift.io", Kind: "StorageCluster"}}
			}, status.AtZero, down, "",
		},
		"but spares one that is restarting": {
			func(w *world) {
				w.states["StorageCluster"] = olm.KindAbsent
				w.decide()
				w.deployment.Status.ReadyReplicas = 0
			}, status.Undecided, nil, DormancyUnknown,
		},

		"an APIService keeps its pod": {func(w *world) { w.csv.OwnsAPIService = true }, status.Running, nil, DormancyImpossible},
		"and gets it back from the policy": {
			func(w *world) { w.csv.OwnsAPIService = true; w.zeroedByPolicy() }, status.Running, up[1:], DormancyImpossible,
		},
		"a named webhook is removed": {
			func(w *world) { w.zeroedBy("site"); w.webhook() }, status.AtZero, []string{"WebhookRemoved guard"}, "",
		},
		"but not while its operator runs": {func(w *world) { w.provider(true); w.webhook() }, status.Running, nil, ""},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld()
			test.arrange(w)
			p, outcome := w.decide()

			var actions []string
			for _, action := range p.Actions {
				if action.Writes[0].Resource.Resource != "configmaps" {
					actions = append(actions, action.Reason+" "+action.Writes[0].Name)
				}
			}
			require.Equal(t, test.actions, actions)
			var state status.DormantState
			for _, rule := range outcome.Rules {
				state += rule.State
			}
			require.Equal(t, test.state, state)
			var finding status.Reason
			for _, f := range p.Findings {
				finding += f.Reason
			}
			require.Equal(t, test.finding, finding)
		})
	}
}

func (w *world) webhook() {
	w.rule.RemoveWebhooks = []string{"guard"}
	w.objects["ValidatingWebhookConfiguration"] = map[string]any{"metadata": map[string]any{"name": "guard"}}
}

func TestPolicyParameters(t *testing.T) {
	const unchanged, deleted = "unchanged", "deleted"
	for name, test := range map[string]struct {
		arrange func(*world)
		want    string
	}{
		"every version":           {func(*world) {}, `"storage_client":"*"`},
		"a range names its CSVs":  {func(w *world) { w.rule.Versions = "<1.1"; w.successor("1.1.0") }, `"storage_client":"client.v1.0.0"`},
		"settled":                 {func(w *world) { w.parameters() }, unchanged},
		"kept while in doubt":     {func(w *world) { w.parameters(); w.states["StorageCluster"] = olm.Forbidden }, unchanged},
		"never made in doubt":     {func(w *world) { w.states["StorageCluster"] = olm.Forbidden }, unchanged},
		"dropped when needed":     {func(w *world) { w.parameters(); w.provider(true) }, deleted},
		"dropped in Inform mode":  {func(w *world) { w.parameters(); w.rollout.Spec.Mode = v1alpha1.Inform }, deleted},
		"dropped for APIServices": {func(w *world) { w.parameters(); w.csv.OwnsAPIService = true }, deleted},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld()
			test.arrange(w)
			p, _ := w.decide()

			got := unchanged
			for _, action := range p.Actions {
				if write := action.Writes[0]; write.Verb == olm.Delete {
					got = deleted
				} else if write.Name == "olmwave-dormant-site" {
					got = write.Body
				}
			}
			require.Contains(t, got, test.want)
		})
	}
}

func TestDelays(t *testing.T) {
	for name, test := range map[string]struct {
		arrange func(*world)
		delayed bool
	}{
		"until the policy knows":        {func(*world) {}, true},
		"and no longer":                 {func(w *world) { w.parameters() }, false},
		"while in doubt":                {func(w *world) { w.states["StorageCluster"] = olm.Forbidden }, true},
		"not when needed":               {func(w *world) { w.provider(true) }, false},
		"not a version out of range":    {func(w *world) { w.rule.Versions = "<1.1" }, false},
		"not an operator that's spared": {func(w *world) { w.states["StorageCluster"] = olm.KindAbsent }, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld()
			test.arrange(w)
			_, outcome := w.decide()
			why := outcome.Delays("storage", &olm.Plan{Bundles: []*olm.Bundle{{Release: newCSV("1.1.0").Release}}})
			require.Equal(t, test.delayed, why != "", why)
		})
	}
}
