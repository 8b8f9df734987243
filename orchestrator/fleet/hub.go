package fleet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	clusterKind  = schema.GroupVersionKind{Group: clusterv1.GroupName, Version: "v1", Kind: "ManagedCluster"}
	decisionKind = schema.GroupVersionKind{Group: clusterv1.GroupName, Version: "v1beta1", Kind: "PlacementDecision"}

	clusterResource = clusterKind.GroupVersion().WithResource("managedclusters")
)

// hub is what all fleets of one decision see alike.
type hub struct {
	// fleets are oldest first.
	fleets []*fleetRollout
	stored map[string]*stored
	// clusters leaves out those that are being deleted.
	clusters map[string]*managedCluster
	works    []*work
	byPlace  map[place]*work
	// obstacles say why clusters or works are not known.
	obstacles []status.Finding
	pending   bool
	// listed is the state of the fleets that the decision relies on.
	listed olm.Preconditions
}

// place is one rollout on one cluster.
type place struct{ cluster, rollout string }

// fleetRollout is a FleetRollout, with what has been made of this version of it.
type fleetRollout struct {
	*v1alpha1.FleetRollout
	problems []status.Finding
	rendered olm.Memo[string, rendering]
}

var fleetView = olm.TypedView(func(f *v1alpha1.FleetRollout, err error) *fleetRollout {
	f.ManagedFields, f.Annotations = nil, nil
	view := &fleetRollout{FleetRollout: f}
	if err != nil {
		// Half a spec must not be acted on.
		view.problems = []status.Finding{invalid("spec", "the CRD is not of the hub's release: "+err.Error())}
		return view
	}
	for _, problem := range spec.FleetProblems(&f.Spec) {
		view.problems = append(view.problems, invalid(problem.Field, problem.Message))
	}
	return view
})

func (f *fleetRollout) key() string { return f.Namespace + "/" + f.Name }

func (f *fleetRollout) unchanged() olm.ObservedObjects {
	return unchanged(v1alpha1.FleetResource, f, true)
}

type managedCluster struct {
	metav1.ObjectMeta
	available bool
	// since is when that last changed.
	since time.Time
}

var clusterView = olm.TypedView(func(in *clusterv1.ManagedCluster, _ error) *managedCluster {
	c := &managedCluster{ObjectMeta: metav1.ObjectMeta{
		Name: in.Name, UID: in.UID, ResourceVersion: in.ResourceVersion, DeletionTimestamp: in.DeletionTimestamp, Labels: in.Labels,
	}}
	if condition := meta.FindStatusCondition(in.Status.Conditions, clusterv1.ManagedClusterConditionAvailable); condition != nil {
		c.available, c.since = condition.Status == metav1.ConditionTrue, condition.LastTransitionTime.Time
	}
	return c
})

var decisionView = olm.TypedView(func(in *clusterv1beta1.PlacementDecision, _ error) []clusterv1beta1.ClusterDecision {
	return in.Status.Decisions
})

func readHub(reader *olm.Reader, namespace string) (*hub, error) {
	h, listing, query := &hub{}, reader.Fork(), olm.Query{GroupVersionKind: v1alpha1.FleetKind}
	fleets, answer := olm.Read(listing, query, fleetView)
	all, err := readStored(reader, namespace)
	h.readClusters(reader)
	if answer.State != olm.Known {
		return nil, errors.New(answer.Why(query))
	} else if err != nil {
		return nil, err
	}
	h.fleets = slices.DeleteFunc(fleets, func(f *fleetRollout) bool { return f.DeletionTimestamp != nil })
	slices.SortStableFunc(h.fleets, func(a, b *fleetRollout) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	h.stored, h.pending, h.listed = all, reader.Pending(), listing.Preconditions().SpecOnly()
	return h, nil
}

func (h *hub) readClusters(reader *olm.Reader) {
	clusters, unknownClusters := read(reader, olm.Query{GroupVersionKind: clusterKind}, clusterView)
	h.clusters = make(map[string]*managedCluster, len(clusters))
	for _, c := range clusters {
		if c.DeletionTimestamp == nil {
			h.clusters[c.Name] = c
		}
	}
	works, unknownWorks := read(reader, olm.Query{GroupVersionKind: workKind, Selector: RolloutLabel}, workView)
	h.works = slices.DeleteFunc(works, func(w *work) bool { return w == nil })
	h.byPlace = make(map[place]*work, len(h.works))
	for _, w := range h.works {
		h.byPlace[place{w.Namespace, w.rollout}] = w
	}
	h.obstacles = slices.Concat(unknownClusters, unknownWorks)
}

// read returns a query's objects, or the obstacle that they are not known.
func read[T any](reader *olm.Reader, query olm.Query, view *olm.View[T]) ([]T, []status.Finding) {
	objects, answer := olm.Read(reader, query, view)
	if answer.State != olm.Known {
		return nil, []status.Finding{unreadable(query, answer)}
	}
	return objects, nil
}

// readSelection finds the clusters that the fleet selects now.
func (p *pass) readSelection() (obstacles []status.Finding) {
	declared := &p.fleet.Spec
	p.selected = make(map[string]bool, len(p.roster.members))
	if declared.Placement != "" {
		query := olm.Query{GroupVersionKind: decisionKind, Namespace: p.fleet.Namespace, Selector: clusterv1beta1.PlacementLabel + "=" + declared.Placement}
		var decisions [][]clusterv1beta1.ClusterDecision
		decisions, obstacles = read(p.Reader, query, decisionView)
		for _, decided := range slices.Concat(decisions...) {
			p.selected[decided.ClusterName] = true
		}
	} else {
		selector := selectorOf(declared.ClusterSelector)
		for name, c := range p.hub.clusters {
			if selector.Matches(labels.Set(c.Labels)) {
				p.selected[name] = true
			}
		}
	}
	for _, name := range declared.Exclude {
		delete(p.selected, name)
	}
	if len(p.selected) > maxClusters {
		obstacles = append(obstacles, invalid("spec", fmt.Sprintf("it selects %d clusters, and one FleetRollout takes at most %d", len(p.selected), maxClusters)))
	}
	return obstacles
}

// selectorOf takes no selector for one that selects everything. One that is invalid is among the fleet's problems, and selects nothing.
func selectorOf(declared *metav1.LabelSelector) labels.Selector {
	selector, err := metav1.LabelSelectorAsSelector(cmp.Or(declared, &metav1.LabelSelector{}))
	if err != nil {
		return labels.Nothing()
	}
	return selector
}

// unchanged is the precondition that one object is as it was seen.
func unchanged(resource schema.GroupVersionResource, object metav1.Object, specOnly bool) olm.ObservedObjects {
	selection := olm.Selection{Resource: resource, Namespaced: object.GetNamespace() != "", Namespace: object.GetNamespace(), Name: object.GetName()}
	return olm.ObservedObjects{Selection: selection, Seen: []metav1.Object{object}, SpecOnly: specOnly}
}
