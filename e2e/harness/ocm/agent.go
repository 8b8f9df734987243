package ocm

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/clientcmd"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/simulation/workagent"
)

const syncEvery = 500 * time.Millisecond

// agentRights are enough to install olmwave. What an agent may do with rollouts comes from the aggregated role alone.
const agentRights = `
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: default, name: work-agent}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: work-agent}
aggregationRule: {clusterRoleSelectors: [{matchLabels: {open-cluster-management.io/aggregate-to-work: "true"}}]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: work-agent-execution, labels: {open-cluster-management.io/aggregate-to-work: "true"}}
rules: [{apiGroups: ["", apps, apiextensions.k8s.io, rbac.authorization.k8s.io], resources: ["*"], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: work-agent}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: work-agent}
subjects: [{kind: ServiceAccount, namespace: default, name: work-agent}]
`

// Agent applies one cluster's ManifestWorks. It has the real agent's faults:
//
//   - After a change it first stamps the new generation on the old feedback.
//   - If the cluster refuses a manifest, the old feedback stays.
//   - While it is away, the status of its works stands still.
//   - An edit on the cluster lasts until the next resync.
type Agent struct {
	// Away stops the agent. StaleFeedback keeps it from reading any feedback anew.
	Away, StaleFeedback atomic.Bool

	name    string
	hub     client.Client
	managed dynamic.Interface
	resync  atomic.Bool
	// applied holds the generation of each work that was applied whole.
	applied map[types.UID]int64
}

// Join registers a cluster with the hub, and runs an agent for it until the scenario ends.
func (h Hub) Join(name string, managed *scenario.Scenario, labels map[string]string) *Agent {
	h.T.Helper()
	h.Must(h.Register(name, labels))
	managed.Apply(agentRights)
	kubeconfig, err := managed.KubeconfigFor(h.Context(), metav1.NamespaceDefault, "work-agent")
	h.Must(err)
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	h.Must(err)
	config.QPS = -1
	a := &Agent{name: name, hub: h.Client, applied: map[types.UID]int64{}}
	a.managed, err = dynamic.NewForConfig(config)
	h.Must(err)

	stopped := make(chan struct{})
	h.T.Cleanup(func() { <-stopped })
	go func() {
		defer close(stopped)
		for ctx := h.Context(); ctx.Err() == nil; time.Sleep(syncEvery) {
			if err := a.sync(ctx); err != nil && ctx.Err() == nil && !apierrors.IsConflict(err) {
				h.T.Logf("the agent of %s: %v", name, err)
			}
		}
	}()
	return a
}

// Resync has everything applied again, as the real agent does every four to six minutes.
func (a *Agent) Resync() { a.resync.Store(true) }

func (a *Agent) sync(ctx context.Context) error {
	if a.Away.Load() {
		return nil
	}
	if a.resync.Swap(false) {
		clear(a.applied)
	}
	var works workv1.ManifestWorkList
	err := a.hub.List(ctx, &works, client.InNamespace(a.name))
	for i := range works.Items {
		err = errors.Join(err, a.syncWork(ctx, &works.Items[i]))
	}
	return err
}

func (a *Agent) syncWork(ctx context.Context, work *workv1.ManifestWork) error {
	manifests, err := workagent.Manifests(work)
	switch {
	case err != nil:
		return err
	case work.DeletionTimestamp != nil:
		return a.release(ctx, work, manifests)
	case controllerutil.AddFinalizer(work, workv1.ManifestWorkFinalizer):
		return a.hub.Update(ctx, work)
	case a.applied[work.UID] != work.Generation:
		errs := make([]error, len(manifests))
		for i, m := range manifests {
			errs[i] = a.apply(ctx, m)
		}
		err := a.updateStatus(ctx, work, func() error { workagent.SetApplied(work, manifests, errs); return nil })
		if err == nil && errors.Join(errs...) == nil {
			a.applied[work.UID] = work.Generation
		}
		return err
	case a.StaleFeedback.Load():
		return nil
	}
	return a.updateStatus(ctx, work, func() error { return a.readFeedback(ctx, work, manifests) })
}

func (a *Agent) updateStatus(ctx context.Context, work *workv1.ManifestWork, change func() error) error {
	before := work.Status.DeepCopy()
	if err := change(); err != nil || equality.Semantic.DeepEqual(before, &work.Status) {
		return err
	}
	return a.hub.Status().Update(ctx, work)
}

func (a *Agent) objects(m workagent.Manifest) dynamic.ResourceInterface {
	return a.managed.Resource(schema.GroupVersionResource{Group: m.Meta.Group, Version: m.Meta.Version, Resource: m.Meta.Resource}).Namespace(m.Meta.Namespace)
}

func (a *Agent) apply(ctx context.Context, m workagent.Manifest) error {
	strategy := m.Config.UpdateStrategy
	if strategy == nil || strategy.ServerSideApply == nil {
		return fmt.Errorf("the stand-in agent knows only the update strategy %s", workv1.UpdateStrategyTypeServerSideApply)
	}
	_, err := a.objects(m).Apply(ctx, m.Meta.Name, m.Object, metav1.ApplyOptions{FieldManager: strategy.ServerSideApply.FieldManager, Force: strategy.ServerSideApply.Force})
	return err
}

func (a *Agent) readFeedback(ctx context.Context, work *workv1.ManifestWork, manifests []workagent.Manifest) error {
	for i, m := range manifests {
		if len(m.Config.FeedbackRules) == 0 {
			continue
		}
		live, err := a.objects(m).Get(ctx, m.Meta.Name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		if work.Status.ResourceStatus.Manifests[i].StatusFeedbacks, err = m.Feedback(live); err != nil {
			return err
		}
	}
	return nil
}

// release lets a deleted work go, and with it all that it does not orphan.
func (a *Agent) release(ctx context.Context, work *workv1.ManifestWork, manifests []workagent.Manifest) error {
	if option := work.Spec.DeleteOption; option == nil || option.PropagationPolicy != workv1.DeletePropagationPolicyTypeOrphan {
		for _, m := range manifests {
			if err := a.objects(m).Delete(ctx, m.Meta.Name, metav1.DeleteOptions{}); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
	}
	controllerutil.RemoveFinalizer(work, workv1.ManifestWorkFinalizer)
	return a.hub.Update(ctx, work)
}
