// Package history records what happens to InstallPlans and CSVs. It shares no code with the daemon,
// so that tests can use it to judge the daemon.
package history

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	olmclient "github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/clientset/versioned"
	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/informers/externalversions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"
)

const notCopied = "!" + v1alpha1.CopiedLabelKey

// Kind says what happened.
type Kind string

// An Automatic plan is Approved as it is created.
const (
	PlanPhase    Kind = "PlanPhase"
	PlanApproved Kind = "PlanApproved"
	PlanDeleted  Kind = "PlanDeleted"
	CSVPhase     Kind = "CSVPhase"
	CSVDeleted   Kind = "CSVDeleted"
)

// Event is one change of a plan or a CSV.
type Event struct {
	// Revision is the change's resourceVersion. One etcd holds every kind, so it orders all events.
	Revision uint64
	// Seen is when the watch delivered the change.
	Seen            time.Time
	Kind            Kind
	Namespace, Name string
	Phase           string
	// CSVs are the names in a plan, sorted, or a CSV's own name.
	CSVs []string
	// Plan is the plan after the change, for the kinds that concern one.
	Plan *v1alpha1.InstallPlan
}

func (e Event) String() string {
	line := fmt.Sprintf("%s %6d %-12s %s/%s %s", e.Seen.Format("15:04:05.000"), e.Revision, e.Kind, e.Namespace, e.Name, e.Phase)
	if e.Plan != nil {
		line += " " + strings.Join(e.CSVs, ",")
	}
	return line
}

// Recorder watches a cluster. Across a restart of the API server it sees only each object's latest state.
type Recorder struct {
	client olmclient.Interface

	mu     sync.Mutex
	events Events
	latest map[types.UID]state
}

type state struct {
	revision uint64
	phase    string
	approved bool
}

// Record starts a recorder, which runs until ctx ends.
func Record(ctx context.Context, client olmclient.Interface) (*Recorder, error) {
	r := &Recorder{client: client, latest: map[types.UID]state{}}
	factory := externalversions.NewSharedInformerFactoryWithOptions(client, 0,
		externalversions.WithTweakListOptions(func(options *metav1.ListOptions) { options.LabelSelector = notCopied }))
	operators := factory.Operators().V1alpha1()
	for _, informer := range []cache.SharedIndexInformer{operators.InstallPlans().Informer(), operators.ClusterServiceVersions().Informer()} {
		_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc:    func(object any) { r.observe(object, false) },
			UpdateFunc: func(_, object any) { r.observe(object, false) },
			DeleteFunc: func(object any) { r.observe(object, true) },
		})
		if err != nil {
			return nil, err
		}
	}
	factory.Start(ctx.Done())
	return r, nil
}

func (r *Recorder) observe(object any, deleted bool) {
	if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
		object = tombstone.Obj
	}
	switch object := object.(type) {
	case *v1alpha1.InstallPlan:
		event := Event{Kind: PlanPhase, Phase: string(object.Status.Phase), Plan: object}
		event.CSVs = slices.Compact(slices.Sorted(slices.Values(object.Spec.ClusterServiceVersionNames)))
		if deleted {
			event.Kind = PlanDeleted
		}
		r.record(object, event)
	case *v1alpha1.ClusterServiceVersion:
		event := Event{Kind: CSVPhase, Phase: string(object.Status.Phase), CSVs: []string{object.Name}}
		if deleted {
			event.Kind = CSVDeleted
		}
		r.record(object, event)
	}
}

func (r *Recorder) record(object metav1.Object, event Event) {
	event.Revision, event.Seen = revisionOf(object), time.Now()
	event.Namespace, event.Name = object.GetNamespace(), object.GetName()
	now := state{revision: event.Revision, phase: event.Phase, approved: event.Plan != nil && event.Plan.Spec.Approved}

	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.latest[object.GetUID()]
	r.latest[object.GetUID()] = now
	if now.approved && !before.approved {
		approval := event
		approval.Kind = PlanApproved
		r.events = append(r.events, approval)
	}
	if now.phase != before.phase || event.Kind == PlanDeleted || event.Kind == CSVDeleted {
		r.events = append(r.events, event)
	}
}

// Events returns the history, once the watches have caught up with every existing plan and CSV.
func (r *Recorder) Events(ctx context.Context) (Events, error) {
	plans, err := r.client.OperatorsV1alpha1().InstallPlans("").List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	csvs, err := r.client.OperatorsV1alpha1().ClusterServiceVersions("").List(ctx, metav1.ListOptions{LabelSelector: notCopied})
	if err != nil {
		return nil, err
	}
	err = wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, time.Minute, true, func(context.Context) (bool, error) {
		return !slices.ContainsFunc(plans.Items, func(plan v1alpha1.InstallPlan) bool { return r.behind(&plan) }) &&
			!slices.ContainsFunc(csvs.Items, func(csv v1alpha1.ClusterServiceVersion) bool { return r.behind(&csv) }), nil
	})
	if err != nil {
		return nil, fmt.Errorf("waiting for the history's watches: %w", err)
	}
	return r.Seen(), nil
}

// Seen returns the history as far as the watches have delivered it.
func (r *Recorder) Seen() Events {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.SortedStableFunc(slices.Values(r.events), func(a, b Event) int { return cmp.Compare(a.Revision, b.Revision) })
}

func (r *Recorder) behind(object metav1.Object) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.latest[object.GetUID()].revision < revisionOf(object)
}

func revisionOf(object metav1.Object) uint64 {
	revision, _ := strconv.ParseUint(object.GetResourceVersion(), 10, 64) // With etcd it is always a number.
	return revision
}
