package bench

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/ocm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/workagent"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// agents answer ManifestWorks for clusters that do not exist. Each says at once that it is at work, and after its time that it is done.
type agents struct {
	hub ocm.Hub

	mu                sync.Mutex
	started, finished []time.Time
}

func simulateAgents(hub ocm.Hub, times durations) *agents {
	a, timeOf := &agents{hub: hub}, map[string]time.Duration{}
	for i, d := range times {
		timeOf[clusterName(i)] = d
	}
	factory := dynamicinformer.NewDynamicSharedInformerFactory(hub.Dynamic, 0)
	_, err := factory.ForResource(schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")).Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
		created := object.(*unstructured.Unstructured)
		end := a.note(&a.started).Add(timeOf[created.GetNamespace()])
		go func() {
			err := a.answer(created, status.Progressing)
			if err == nil {
				time.Sleep(time.Until(end))
				a.note(&a.finished)
				err = a.answer(created, status.Complete)
			}
			if err != nil && hub.Context().Err() == nil {
				progress("the agent of %s: %v", created.GetNamespace(), err)
			}
		}()
	}})
	hub.Must(err)
	factory.Start(hub.Context().Done())
	factory.WaitForCacheSync(hub.Context().Done())
	return a
}

func (a *agents) note(times *[]time.Time) time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	*times = append(*times, now)
	return now
}

// timeline returns when works were seen, and when agents began to write that they were done, both in order.
func (a *agents) timeline() (started, finished []time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.started), slices.Clone(a.finished)
}

// answer writes the status that a daemon in a phase would lead to.
func (a *agents) answer(created *unstructured.Unstructured, phase status.Phase) error {
	work, rollout := &workv1.ManifestWork{}, &v1alpha1.OperatorRollout{}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(created.Object, work); err != nil {
		return err
	}
	manifests, err := workagent.Manifests(work)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(work.Spec.Workload.Manifests[0].Raw, rollout); err != nil {
		return err
	}
	rollout.Generation = 1
	rollout.Status = (&status.Report{Echo: rollout.Echo(), ObservedGeneration: 1, Phase: phase, Message: "wave 10"}).Short(rollout.Status, time.Now())
	live, err := runtime.DefaultUnstructuredConverter.ToUnstructured(rollout)
	if err != nil {
		return err
	}
	workagent.SetApplied(work, manifests, []error{nil})
	if work.Status.ResourceStatus.Manifests[0].StatusFeedbacks, err = manifests[0].Feedback(&unstructured.Unstructured{Object: live}); err != nil {
		return err
	}
	target := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: work.Namespace, Name: work.Name}}
	return a.hub.Client.Status().Patch(a.hub.Context(), target, client.RawPatch(types.MergePatchType, []byte(`{"status":`+status.JSON(work.Status)+"}")))
}
