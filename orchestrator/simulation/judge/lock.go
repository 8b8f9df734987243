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

// breaksLock reports whether a namespace has left its locked routes, or the catalog or the spec has left the lock.
func (r obstacles) breaksLock(m *member) bool {
	if len(r.Spec.Lock) == 0 {
		return false
	}
	changed := func(e *history.Entry) bool {
		digest, listed := r.lockedDigest(e.CSV())
		return listed && !strings.HasSuffix(e.Image(), "@"+digest)
	}
	var last string
	for _, operator := range r.Spec.Lock {
		if operator.Operator == m.Operator {
			last = operator.Bundles[len(operator.Bundles)-1].CSV
		}
	}
	_, end := history.ParseCSVName(last)
	planChanged := func(plan *v1alpha1.InstallPlan) bool {
		return !plan.Spec.Approved && slices.ContainsFunc(plan.Status.BundleLookups, func(l v1alpha1.BundleLookup) bool {
			digest, listed := r.lockedDigest(l.Identifier)
			return listed && !strings.HasSuffix(l.Path, "@"+digest)
		})
	}
	if r.judge.Hosted && slices.ContainsFunc(history.List[*v1alpha1.InstallPlan](r.state, m.Namespace), planChanged) {
		return true
	}
	return last == "" || m.final.compare(end) != 0 || slices.ContainsFunc(r.catalog.Entries, changed) ||
		slices.ContainsFunc(r.installed(m.Namespace), func(csv string) bool {
			o := Operator{m.Namespace, packageOf(csv)}
			return !r.allows(csv) && len(r.sponsors(o, nil)) > 0
		})
}
