package bench

import (
	"sync"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/informers/externalversions"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// milestone is a step on a CSV's way into a cluster.
type milestone int

const (
	offered    milestone = iota // its plan is in RequiresApproval
	referenced                  // its Subscription refers to that plan
	approved
	succeeded
	claimed // its Subscription names it as installed
	deleted
)

type passage struct {
	csv string
	milestone
}

// observer notes when its own watches first show each milestone. CSVs' names must be unique in the cluster.
type observer struct {
	*scenario.Scenario

	mu   sync.Mutex
	seen map[passage]time.Time
	// running holds since when each Deployment has had replicas, and zeroed how long that lasted where it has ended.
	running map[string]time.Time
	zeroed  durations
}

func observe(s *scenario.Scenario) *observer {
	o := &observer{Scenario: s, seen: map[passage]time.Time{}, running: map[string]time.Time{}}
	watch(s, o.note)
	return o
}

// watch calls changed for every change of an operator's Subscription, plan, CSV or Deployment, one goroutine for each kind.
func watch(s *scenario.Scenario, changed func(object any, gone bool)) {
	operators := externalversions.NewSharedInformerFactoryWithOptions(s.OLM, 0,
		externalversions.WithTweakListOptions(func(options *metav1.ListOptions) { options.LabelSelector = "!" + v1alpha1.CopiedLabelKey }),
	).Operators().V1alpha1()
	for _, informer := range []cache.SharedIndexInformer{
		operators.Subscriptions().Informer(), operators.InstallPlans().Informer(), operators.ClusterServiceVersions().Informer(),
		informers.NewSharedInformerFactory(s.Kube, 0).Apps().V1().Deployments().Informer(),
	} {
		_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc:    func(object any) { changed(object, false) },
			UpdateFunc: func(_, object any) { changed(object, false) },
			DeleteFunc: func(object any) { changed(object, true) },
		})
		s.Must(err)
		go informer.RunWithContext(s.Context())
		cache.WaitForCacheSync(s.Context().Done(), informer.HasSynced)
	}
}

func (o *observer) note(object any, gone bool) {
	now := time.Now()
	o.mu.Lock()
	defer o.mu.Unlock()
	mark := func(csv string, m milestone, passed bool) {
		if passed && o.seen[passage{csv, m}].IsZero() {
			o.seen[passage{csv, m}] = now
		}
	}
	switch object := object.(type) {
	case *v1alpha1.InstallPlan:
		for _, csv := range object.Spec.ClusterServiceVersionNames {
			mark(csv, offered, object.Status.Phase == v1alpha1.InstallPlanPhaseRequiresApproval)
			mark(csv, approved, object.Spec.Approved)
		}
	case *v1alpha1.Subscription:
		// OLM writes the reference and currentCSV together.
		mark(object.Status.CurrentCSV, referenced, object.Status.InstallPlanRef != nil)
		mark(object.Status.InstalledCSV, claimed, true)
	case *v1alpha1.ClusterServiceVersion:
		mark(object.Name, succeeded, object.Status.Phase == v1alpha1.CSVPhaseSucceeded)
		mark(object.Name, deleted, gone)
	case *appsv1.Deployment:
		switch since, running := o.running[object.Name]; {
		case *object.Spec.Replicas > 0 && !running:
			o.running[object.Name] = now
		case *object.Spec.Replicas == 0 && running:
			delete(o.running, object.Name)
			o.zeroed = append(o.zeroed, now.Sub(since))
		}
	}
}

// await waits until a CSV has passed the milestones, and returns when it passed the last of them.
func (o *observer) await(csv string, milestones ...milestone) (last time.Time) {
	for _, m := range milestones {
		o.Eventually(csv+" to make progress", func() bool {
			o.mu.Lock()
			defer o.mu.Unlock()
			at, seen := o.seen[passage{csv, m}]
			last = later(last, at)
			return seen
		})
	}
	return last
}

func (o *observer) approvable(csv string) time.Time { return o.await(csv, offered, referenced) }

func (o *observer) installed(csv string) time.Time { return o.await(csv, succeeded, claimed) }

// approval returns how long a CSV's plan was approvable and not approved.
func (o *observer) approval(csv string) time.Duration {
	return o.await(csv, approved).Sub(o.approvable(csv))
}

// scaleDowns returns how long Deployments had replicas, wherever those have been taken away.
func (o *observer) scaleDowns() durations {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.zeroed
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
