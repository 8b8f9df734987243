package judge

import (
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

type locked struct {
	Operator `json:",inline"`
	Bundles  []struct {
		CSV    string `json:"csv"`
		Digest string `json:"digest"`
	} `json:"bundles"`
}

// lockedDigest returns what the rollout's lock has for a CSV.
func (r *rollout) lockedDigest(csv string) (digest string, listed bool) {
	for _, operator := range r.Spec.Lock {
		for _, b := range operator.Bundles {
			if b.CSV == csv {
				return b.Digest, true
			}
		}
	}
	return "", false
}

// allows reports whether a CSV's name is no obstacle to the lock, if there is one.
func (r *rollout) allows(csv string) bool {
	_, listed := r.lockedDigest(csv)
	return listed || len(r.Spec.Lock) == 0
}

// unlocked objects to each bundle of a plan that is not in the lock, by its name and its content.
func (r *rollout) unlocked(plan *v1alpha1.InstallPlan) (found []objection) {
	for _, csv := range plan.Spec.ClusterServiceVersionNames {
		digest, listed := r.lockedDigest(csv)
		reviewed := listed && slices.ContainsFunc(plan.Status.BundleLookups, func(l v1alpha1.BundleLookup) bool {
			return l.Identifier == csv && strings.HasSuffix(l.Path, "@"+digest)
		})
		if len(r.Spec.Lock) > 0 && !reviewed {
			found = append(found, objection{Unlocked, rolloutsKey, "the lock does not have that " + csv})
		}
	}
	return found
}

// ofLock finds where a member, or one of its dependencies, has left its locked route, or the catalog or the spec has left the lock.
func (r obstacles) ofLock(m *member, o Operator) (found []obstacle) {
	if len(r.Spec.Lock) == 0 {
		return nil
	}
	var last string
	for _, operator := range r.Spec.Lock {
		if operator.Operator == o {
			last = operator.Bundles[len(operator.Bundles)-1].CSV
		}
	}
	_, end := history.ParseCSVName(last)
	offRoute := slices.ContainsFunc(r.csvs(o), func(csv *v1alpha1.ClusterServiceVersion) bool { return !r.allows(csv.Name) })
	otherTarget := o == m.Operator && m.final.compare(end) != 0
	unsubscribed := r.subscription(o) == nil && len(r.csvs(o)) > 0 && r.csvs(o)[0].Name != last
	if last == "" || offRoute || otherTarget || unsubscribed || r.startsOffTheLock(o) {
		found = blame(o, lockMismatch)
	}
	if otherTarget {
		found = append(found, obstacle{object: ".version", reasons: []reason{rolloutInvalid}})
	}
	if r.hasOtherContent(o) {
		found = append(found, blame(o, lockedBundleChanged)...)
	}
	return found
}

// startsOffTheLock reports whether an operator without a CSV has a startingCSV that is not in the lock. OLM installs no other.
func (r obstacles) startsOffTheLock(o Operator) bool {
	sub := r.subscription(o)
	return sub != nil && len(r.csvs(o)) == 0 && sub.Spec.StartingCSV != "" && !r.allows(sub.Spec.StartingCSV)
}

// hasOtherContent reports whether the catalog has other content than the lock for one of an operator's bundles.
// A daemon that cannot read the catalog goes by the plans.
func (r obstacles) hasOtherContent(o Operator) bool {
	differs := func(csv, image string) bool {
		digest, listed := r.lockedDigest(csv)
		return packageOf(csv) == o.Package && listed && !strings.HasSuffix(image, "@"+digest)
	}
	for _, plan := range history.List[*v1alpha1.InstallPlan](r.state, o.Namespace) {
		planned := slices.ContainsFunc(plan.Status.BundleLookups, func(l v1alpha1.BundleLookup) bool { return differs(l.Identifier, l.Path) })
		if r.judge.Hosted && !plan.Spec.Approved && planned {
			return true
		}
	}
	return slices.ContainsFunc(r.catalog.Entries, func(e *history.Entry) bool { return differs(e.CSV(), e.Image()) })
}
