// Package judge holds a daemon to its promises, in the simulation and on real OLM alike. It shares no code with the
// daemon. It is shown every change to the cluster, and works out from the rollouts' own text what the daemon may do.
package judge

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// slack is how long a write may come after the decision that asked for it.
const slack = 4 * time.Second

// Kind names a way to break a promise.
type Kind string

// The kinds of Violation.
const (
	OutOfOrder     Kind = "out of order"
	NotDue         Kind = "not due"
	TooManyAtOnce  Kind = "too many at once"
	Stale          Kind = "stale approval"
	Overshoot      Kind = "overshoot"
	BystanderMoved Kind = "bystander moved"
	Unreachable    Kind = "unreachable target"
	Unlocked       Kind = "not in the lock"
	BadApproved    Kind = "bad release"
	Unrecorded     Kind = "no receipt"
	Downgrade      Kind = "downgrade"
	Lost           Kind = "data lost"
	NeededStopped  Kind = "needed operator stopped"
	Destroyed      Kind = "object destroyed"
	Uninvited      Kind = "write without a rollout"
	Fought         Kind = "fight"
	Repeated       Kind = "repeated"
	Restless       Kind = "never settles"
	FalseComplete  Kind = "falsely complete"
	SilentWait     Kind = "silent wait"
	Unfinished     Kind = "unfinished"
	Wedged         Kind = "wedged namespace"
	Leftover       Kind = "leftover"
	Crashed        Kind = "daemon crashed"
)

// Violation is one broken promise.
type Violation struct {
	Kind   Kind
	Detail string
}

func (v Violation) String() string { return string(v.Kind) + ": " + v.Detail }

// Verdict is the judgement so far.
type Verdict struct {
	Approvals int
	// Excused counts the approvals that were right at their live check, and that a change then overtook.
	Excused    int
	Violations []Violation
	// Rollouts counts those of the last verdict, and Demanded those of them that had nothing in their way, and so had to be complete.
	Rollouts, Demanded int
}

// objection is a reason against a write, at one moment.
type objection struct {
	kind Kind
	// cause is the object or the operator that stands in the way.
	cause history.Key
	why   string
}

// LiveCheck returns the states that the daemon may have been shown when it read an object's kind and
// namespace from the API server just before a write. An operator has the resource of CSVs as its key.
type LiveCheck func(cause history.Key) []history.State

// Judge follows one cluster.
type Judge struct {
	Verdict
	// Hosted says that the daemon cannot read the catalog, and so knows a bundle's content from a plan alone.
	Hosted bool
	// PrometheusDownSince is zero while the daemon gets answers to its queries.
	PrometheusDownSince time.Time

	state history.State
	// unseen holds the cluster when the daemon last had seen every change, and before each that an administrator has made since.
	unseen   []history.State
	revision int64
	now      time.Time
	rollouts map[types.UID]*memory
	decoded  map[rolloutVersion]*rollout
	parsed   map[*corev1.ConfigMap][]manifest
	// approved holds the CSVs that the daemon approved.
	approved map[history.Key]bool
	wayBack
	// disturbed holds the namespaces where someone else deleted or approved something of OLM's.
	disturbed map[string]bool
	deleted   map[history.Key]bool
	unadopted []unadoption
	// troubles are those of the last verdict.
	troubles Troubles
	// excusable holds what the daemon may believe it may do, since it need not have seen any change since it was last idle.
	excusable map[permission]bool
	// corrections holds, for each object that a rival keeps changing, when the daemon changed it back.
	corrections map[history.Key][]time.Time
	// holds has the times at which each hold was placed since an administrator last did anything.
	holds map[history.Key][]time.Time
	// moved holds when the daemon last began a hop of each extension.
	moved map[string]time.Time
	// enforced holds the policies that the daemon has ever enforced, and finished those that it may not enforce again.
	enforced map[types.UID]bool
	finished map[history.Key]bool
	// lastSent is the object of the daemon's last write, whether or not that changed anything.
	lastSent   string
	lastSentAt time.Time
}

// New returns a Judge that has seen nothing.
func New() *Judge {
	return &Judge{
		rollouts: map[types.UID]*memory{}, decoded: map[rolloutVersion]*rollout{}, parsed: map[*corev1.ConfigMap][]manifest{},
		wayBack:  newWayBack(),
		approved: map[history.Key]bool{}, moved: map[string]time.Time{}, enforced: map[types.UID]bool{}, finished: map[history.Key]bool{},
		disturbed: map[string]bool{}, deleted: map[history.Key]bool{}, excusable: map[permission]bool{}, corrections: map[history.Key][]time.Time{}, holds: map[history.Key][]time.Time{},
	}
}

// State returns the cluster after the last change.
func (j *Judge) State() history.State { return j.state }

// Observe takes in a change that a controller other than the daemon made.
func (j *Judge) Observe(change *history.Change) {
	if Approves(j.state, change) {
		j.disturbed[change.Namespace] = true
	}
	j.watchData(change)
	j.noteProof(change)
	j.noteErrors(change)
	// Corrections are counted for one rollout, one Subscription and one CSV.
	if j.state.Object(change.Key) == nil && (change.Resource == history.Rollouts || change.Resource == history.Extensions || change.Resource == subscriptions || change.Resource == csvs) {
		j.ResetCorrections()
	}
	j.state, j.revision, j.now = j.state.With(change), change.Revision, change.At
}

// AdminWrote takes in a change that an administrator made.
func (j *Judge) AdminWrote(change *history.Change) {
	if change.Object == nil && (change.Resource == history.Extensions || change.Resource == subscriptions || change.Resource == csvs) {
		j.disturbed[change.Namespace], j.deleted[change.Key] = true, true
		j.remember(false) // the daemon may have seen what OLM did up to now
	}
	j.noteUnadoption(change)
	if startsReinstall(j.state, change) {
		j.noteRollbackByHand(change)
	}
	// The only thing that an administrator does to a policy is to ask for it again.
	delete(j.finished, change.Key)
	// The watches are not in step, so a new rollout may meet Subscriptions that are gone by now.
	if change.Resource == history.Rollouts && j.state.Object(change.Key) == nil {
		for _, state := range j.unseen {
			j.view(state.With(change), j.state.Catalog()).sightMembers(false)
		}
	}
	j.unseen = append(j.unseen, j.state)
	j.Observe(change)
	clear(j.holds)
	j.remember(false)
}

// DaemonWrote judges a write by the state just before it. Kubernetes cannot make a write depend on
// other objects, so an objection is excused if the write's live check shows that it arose later.
func (j *Judge) DaemonWrote(change *history.Change, check LiveCheck) {
	j.now = change.At
	// The daemon has seen the members of a namespace in which it approves a plan or changes a Subscription.
	if Approves(j.state, change) || change.Resource == subscriptions {
		j.sightDependencies(change.Namespace)
	}
	objections := j.objections(j.state, change)
	standing := slices.DeleteFunc(slices.Clone(objections), func(o objection) bool {
		return slices.ContainsFunc(check(o.cause), func(checked history.State) bool {
			// The daemon knows its own approvals without any check, though not that the members are about to change.
			if o.kind == TooManyAtOnce && slices.Equal(j.membersIn(checked, change.Namespace), j.membersIn(j.state, change.Namespace)) {
				return false
			}
			return !slices.ContainsFunc(j.objections(checked, change), o.same)
		})
	})
	if Approves(j.state, change) {
		j.noteApproval(change)
		if len(objections) > 0 && len(standing) == 0 {
			j.Excused++
		}
	}
	if startsReinstall(j.state, change) {
		j.noteReinstall(change, check(rolloutsKey))
	}
	j.watchData(change)
	for _, o := range append(standing, j.trespasses(change)...) {
		j.violate(o.kind, "the daemon wrote %s at revision %d, but %s", change.Key, change.Revision, o.why)
	}
	j.state, j.revision = j.state.With(change), change.Revision
}

func (j *Judge) sightDependencies(namespace string) {
	for _, r := range j.view(j.state, j.state.Catalog()).rollouts {
		for _, m := range r.members {
			if m.Namespace == namespace && m.Wave != nil {
				r.sightInstalledFor(m, false)
			}
		}
	}
}

// membersIn names the members of the rollout that owns a namespace, with their waves.
func (j *Judge) membersIn(state history.State, namespace string) (members []string) {
	r := j.view(state, state.Catalog()).owner(namespace)
	if r == nil {
		return nil
	}
	for _, m := range r.members {
		members = append(members, fmt.Sprint(r.Name, m.Operator, ptr.Deref(m.Wave, beforeAll)))
	}
	return members
}

// DaemonSent notes a write that was sent. A cluster at rest sees none.
func (j *Judge) DaemonSent(now time.Time, object string) { j.lastSentAt, j.lastSent = now, object }

// ResetCorrections notes that the daemon may have lost count of its corrections, as by a crash or a lost answer.
func (j *Judge) ResetCorrections() {
	for key := range j.corrections {
		j.corrections[key] = nil
	}
}

func (o objection) same(other objection) bool { return o.kind == other.kind && o.cause == other.cause }

// objections returns what speaks against a write in a state, by every version of the catalog that the daemon may have been served.
func (j *Judge) objections(state history.State, change *history.Change) []objection {
	found := j.view(state, state.Catalog()).against(change)
	if len(found) > 0 && state.Catalog().Stale != nil {
		also := j.view(state, state.Catalog().Stale).against(change)
		found = slices.DeleteFunc(found, func(o objection) bool { return !slices.ContainsFunc(also, o.same) })
	}
	return found
}

func (j *Judge) violate(kind Kind, format string, args ...any) {
	j.Violations = append(j.Violations, Violation{kind, fmt.Sprintf(format, args...)})
}
