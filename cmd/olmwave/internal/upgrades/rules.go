package upgrades

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// Rules are what the user's rollouts say of single releases. Every route is played under them, so the daemon's checks of a hop decide.
type Rules struct {
	badReleases []string
	waivers     []v1alpha1.Waiver
	// seen holds only what was rolled back.
	seen    v1alpha1.Seen
	demands *Demands
	// reader shows the cluster as it is, which the demands are held against.
	reader *olm.Reader
}

// RulesOf gathers the rules of the files' rollouts, or with none, those of the cluster's.
func RulesOf(written []*v1alpha1.OperatorRollout, reader *olm.Reader, demands *Demands) Rules {
	rules := Rules{demands: demands, reader: reader}
	existing, _ := orchestrator.Rollouts(reader) // the command needs no rollout, nor the right to read one
	if len(written) == 0 {
		written = existing
	}
	for _, rollout := range written {
		rules.badReleases = union(rules.badReleases, rollout.Spec.BadReleases)
		rules.waivers = union(rules.waivers, rollout.Spec.Waivers)
		for _, applied := range existing {
			if applied.Name == rollout.Name {
				rules.addRolledBack(applied.Status.Seen)
			}
		}
	}
	slices.SortFunc(rules.seen.Operators, func(a, b v1alpha1.SeenOperator) int { return a.Ref().Compare(b.Ref()) })
	return rules
}

func union[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// addRolledBack leaves out the rest of a status, which would bring the rollout's other members into a play.
func (r *Rules) addRolledBack(seen v1alpha1.Seen) {
	for _, o := range seen.Operators {
		if len(o.RolledBack) > 0 {
			r.seen.Operators = append(r.seen.Operators, v1alpha1.SeenOperator{Namespace: o.Namespace, Package: o.Package, WayBack: v1alpha1.WayBack{RolledBack: o.RolledBack}})
		}
	}
	for _, e := range seen.Extensions {
		if len(e.RolledBack) > 0 {
			r.seen.Extensions = append(r.seen.Extensions, v1alpha1.SeenExtension{Name: e.Name, Namespace: e.Namespace, Package: e.Package, WayBack: v1alpha1.WayBack{RolledBack: e.RolledBack}})
		}
	}
}

// rollout returns one that has the rules, and no members yet.
func (r Rules) rollout() *v1alpha1.OperatorRollout {
	return &v1alpha1.OperatorRollout{
		// A hold is known by the name of its rollout.
		ObjectMeta: metav1.ObjectMeta{Name: "upgrade"},
		Spec:       v1alpha1.Spec{Mode: v1alpha1.Enforce, Steering: v1alpha1.WhenNeeded, BadReleases: r.badReleases, Waivers: r.waivers},
		Status:     v1alpha1.Status{Seen: r.seen},
	}
}

// terms are those for a route to a release.
func (r Rules) terms(namespace string, release *olm.Entry) assess.Terms {
	return assess.Terms{Target: olm.Only(release.Version), BadReleases: spec.BadReleases(&r.rollout().Spec, namespace)}
}

// Settle works an answer out until the demands of all its hops are known, and none is held back. While the reader is pending, the result is not final.
func (r Rules) Settle(ctx context.Context, answer func() (Answer, error)) (Answer, error) {
	for {
		found, err := answer()
		if err != nil || r.reader.Pending() {
			return found, err
		}
		overturned, err := r.demands.overturn(ctx, r.reader, r.waivers)
		if !overturned {
			return found, err
		}
	}
}
