package orchestrator

import (
	"cmp"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// stillAdopted reports whether something that was adopted in a namespace stays in the rollout. Only a change of spec.adopt lets it go.
func (r *rollout) stillAdopted(namespace string) bool {
	if r.Rollout.Spec.Adopt == nil {
		return false
	}
	return r.adoptedFrom() == r.seen.AdoptedFrom || r.selects(namespace)
}

// adoptedFrom returns the selector in force, which is the last one until the new one's namespaces are known.
func (r *rollout) adoptedFrom() string {
	if r.Rollout.Spec.Adopt == nil {
		return ""
	}
	if r.unplaced.unmet != "" {
		return r.seen.AdoptedFrom
	}
	selector, _ := spec.Selector(r.Rollout.Spec.Adopt.NamespaceSelector)
	return selector
}

func (r *rollout) selects(namespace string) bool { return r.selected == nil || r.selected[namespace] }

// seenOperator returns what is recorded of an operator, which may be nothing.
func (r *rollout) seenOperator(namespace, pkg string) v1alpha1.SeenOperator {
	ref := v1alpha1.PackageRef{Namespace: namespace, Package: pkg}
	if i, found := slices.BinarySearchFunc(r.seen.Operators, ref, func(o v1alpha1.SeenOperator, ref v1alpha1.PackageRef) int { return o.Ref().Compare(ref) }); found {
		return r.seen.Operators[i]
	}
	return v1alpha1.SeenOperator{}
}

// record returns what is to be remembered of this decision.
func (r *rollout) record() v1alpha1.Seen {
	var operators []v1alpha1.SeenOperator
	note := func(s *site, o *operator, entry v1alpha1.SeenOperator) {
		entry.Namespace, entry.Package = s.Name, o.pkg
		if o.csv != nil {
			entry.Installed = o.csv.Version.String()
		}
		if o.highest != nil {
			entry.Highest = o.highest.String()
		}
		operators = append(operators, entry)
	}
	for _, s := range r.sites {
		for _, m := range s.members {
			note(s, &m.operator, v1alpha1.SeenOperator{Origin: m.origin, Target: m.target.String(), Wave: cmp.Or(m.wave.number, r.seenOperator(s.Name, m.pkg).Wave)})
		}
		for _, d := range s.dependencies {
			note(s, &d.operator, v1alpha1.SeenOperator{Origin: v1alpha1.Dependency})
		}
	}
	// A source that cannot be read may still have its members, and a dependency may come back.
	kept := slices.DeleteFunc(slices.Clone(r.seen.Operators), func(o v1alpha1.SeenOperator) bool {
		return (o.Origin != v1alpha1.Manifest || len(r.sources.Faults) == 0) && (o.Origin != v1alpha1.Dependency || r.site(o.Namespace) == nil && len(r.sources.Faults) == 0)
	})
	seen := v1alpha1.Seen{Operators: decision.MergeOperators(kept, operators), Policies: decision.MergePolicies(nil, r.policies), AdoptedFrom: r.adoptedFrom()}
	for _, w := range r.waves {
		if w.passedGates {
			seen.PassedGates = append(seen.PassedGates, *w.number)
		}
	}
	return seen
}

// awaitReturn makes a member Missing, with the remedy that suits the way it came into the rollout.
func (r *rollout) awaitReturn(m *member, reason status.Reason, chain, restore string) {
	drop := r.ForgetCommand(m.site.Name, m.pkg)
	if m.origin == v1alpha1.Listed {
		drop += " --unlist"
	}
	m.stopped = true
	m.block(absent, reason, chain, restore+", or drop the operator from the rollout: "+drop)
}
