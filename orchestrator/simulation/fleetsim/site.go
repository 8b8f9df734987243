package fleetsim

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/workagent"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// site is a managed cluster, with its work agent and its daemon.
type site struct {
	*run
	name string
	registration
	// away stops the agent, refusing makes its applies fail, and hung stops the daemon.
	away, refusing, hung bool
	// sick keeps the rollout from being complete, with this phase.
	sick status.Phase

	rollout *v1alpha1.OperatorRollout
	// delivery is the one that the rollout comes from, and completed the last that the daemon has carried out.
	delivery, completed delivery
	edited              bool
	// reported is what the rollout's status truly tells.
	reported account
	// applied is the resourceVersion at which the spec of the work that was last applied came to be.
	applied string
	// steady is set while nothing is left for the agent and the daemon to do.
	steady bool

	// read is the work as it was last stored, of which typed and manifests are made.
	read      metav1.Object
	typed     *workv1.ManifestWork
	manifests []workagent.Manifest
}

// registration is what the hub's objects say about a cluster.
type registration struct {
	ring, number                 int
	selected, available, deleted bool
	since                        time.Time
}

func (s *site) workKey() history.Key {
	return history.Key{Resource: "manifestworks", Namespace: s.name, Name: "olmwave-" + fleetName}
}

// register writes the cluster's ManagedCluster, and the decision of the Placement.
func (s *site) register() {
	s.steady = false
	if s.deleted {
		s.server.Delete(history.Key{Resource: "managedclusters", Name: s.name})
	} else {
		available := map[bool]string{true: "True", false: "Unknown"}[s.available]
		s.put(object("cluster.open-cluster-management.io/v1", "ManagedCluster",
			fields{"name": s.name, "labels": fields{"ring": fmt.Sprint(s.ring), "site": fmt.Sprint(s.number), "selected": fmt.Sprint(s.selected)}},
			fields{"status": fields{"conditions": []fields{{"type": "ManagedClusterConditionAvailable", "status": available, "lastTransitionTime": metav1.NewTime(s.since)}}}}))
	}
	var decisions []fields
	for _, other := range s.sites {
		if other.selected && !other.deleted {
			decisions = append(decisions, fields{"clusterName": other.name})
		}
	}
	s.put(object("cluster.open-cluster-management.io/v1beta1", "PlacementDecision",
		fields{"namespace": namespace, "name": "edge-1", "labels": fields{"cluster.open-cluster-management.io/placement": "edge"}}, fields{"status": fields{"decisions": decisions}}))
	s.truth.registered[s.name] = s.registration
}

// step lets the agent or the daemon do one thing.
func (s *site) step() {
	steps := []func() bool{s.apply, s.reconcile, s.scrape}
	s.random.Shuffle(len(steps), reflect.Swapper(steps))
	s.steady = !slices.ContainsFunc(steps, func(step func() bool) bool { return step() })
}

// work returns the work as the agent sees it, or nil.
func (s *site) work() (*workv1.ManifestWork, []workagent.Manifest) {
	stored := s.server.State.Object(s.workKey())
	if stored == nil || s.away {
		return nil, nil
	}
	if s.read != stored {
		s.read, s.typed = stored, convert[*workv1.ManifestWork](stored)
		s.manifests = must(workagent.Manifests(s.typed))
	}
	return s.typed, s.manifests
}

// apply leaves the old feedback in place, whether or not it succeeds.
func (s *site) apply() bool {
	fact := s.truth.works[s.name]
	if s.applied == fact.version {
		return false
	}
	work, manifests := s.work()
	if work == nil {
		return false
	}
	before, errs := work.Status.DeepCopy(), make([]error, len(manifests))
	fact.refused = s.refusing
	if s.refusing {
		errs[len(errs)-1] = errors.New("forbidden")
	} else {
		next := convert[*v1alpha1.OperatorRollout](manifests[len(manifests)-1].Object)
		next.Generation = 1
		if s.rollout != nil {
			next.Generation, next.Status = s.rollout.Generation, s.rollout.Status
			if !equality.Semantic.DeepEqual(next.Spec, s.rollout.Spec) {
				next.Generation++
			}
		}
		s.rollout, s.delivery, s.edited, s.applied = next, fact.delivery, false, fact.version
	}
	workagent.SetApplied(work, manifests, errs)
	return s.report(work, before, fact) || !s.refusing
}

// reconcile is the daemon, which reports on a new spec and then completes it.
func (s *site) reconcile() bool {
	if s.rollout == nil || s.hung {
		return false
	}
	r := status.Report{Echo: s.rollout.Echo(), ObservedGeneration: s.rollout.Generation, Phase: status.Progressing}
	switch {
	case s.sick != "":
		r.Phase = s.sick
	case s.edited || (s.completed.release == s.delivery.release && s.completed.number == s.delivery.number):
		r.Phase = status.Complete
	case s.breaks(s.delivery.release, s.name):
		r.Phase = status.Stalled
	case s.rollout.Spec.Paused:
		r.Phase = status.Paused
	case s.rollout.Status.Echo == r.Echo:
		r.Phase, s.completed = status.Complete, s.delivery
	}
	if r.Phase == status.Stalled {
		r.Findings = []status.Finding{{Reason: "OperatorNotReady", Severity: status.Error, Package: "db", Remedy: status.Refer(status.Publisher, "mend it")}}
	}
	short := r.Short(s.rollout.Status, s.server.Now)
	for i, c := range short.Conditions {
		if before := s.rollout.Status.Conditions; len(before) == 0 || before[i].Status != c.Status {
			short.Conditions[i].LastTransitionTime = s.server.Timestamp()
		}
	}
	changed := !reflect.DeepEqual(short, s.rollout.Status)
	s.rollout.Status, s.reported = short, account{s.delivery, r.Phase, s.edited}
	return changed
}

func (s *site) scrape() bool {
	work, manifests := s.work()
	if work == nil || s.rollout == nil || len(work.Status.ResourceStatus.Manifests) != len(manifests) {
		return false
	}
	before, last, fact := work.Status.DeepCopy(), len(manifests)-1, s.truth.works[s.name]
	work.Status.ResourceStatus.Manifests[last].StatusFeedbacks = must(manifests[last].Feedback(&unstructured.Unstructured{Object: plain(s.rollout)}))
	// A report on the same release and values is as good as one on this delivery, once that has been applied.
	fact.told = s.reported
	if fact.told.release == s.delivery.release && fact.told.number == s.delivery.number {
		fact.told.delivery = s.delivery
	}
	if s.rollout.Status.ObservedGeneration != s.rollout.Generation {
		fact.told = account{}
	}
	return s.report(work, before, fact)
}

// report writes a work's status if it has changed, and tells the judge what is behind it.
func (s *site) report(work *workv1.ManifestWork, before *workv1.ManifestWorkStatus, fact workFact) bool {
	if equality.Semantic.DeepEqual(before, &work.Status) {
		return false
	}
	stored := &unstructured.Unstructured{Object: maps.Clone(s.read.(*unstructured.Unstructured).Object)}
	stored.Object["metadata"], stored.Object["status"] = maps.Clone(stored.Object["metadata"].(fields)), plain(&work.Status)
	s.server.Replace(stored)
	s.read = stored
	s.truth.works[s.name] = fact
	return true
}
