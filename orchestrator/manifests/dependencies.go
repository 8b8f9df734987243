package manifests

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// policyIndex finds policies by their own name and by their root's.
type policyIndex map[string][]*Policy

func indexPolicies(files []*File) policyIndex {
	index := policyIndex{}
	for _, f := range files {
		for i := 0; f.Placement == InWave && i < len(f.Policies); i++ {
			p := f.Policies[i]
			names := []string{p.Name, p.Root.Name, p.replicatedName()}
			slices.Sort(names)
			for _, name := range slices.Compact(names) {
				index[name] = append(index[name], p)
			}
		}
	}
	return index
}

// replicatedName is what a hub calls its copy of the Policy on a managed cluster.
func (p *Policy) replicatedName() string { return p.Root.Namespace + "." + p.Root.Name }

// needed returns the policies that a dependency of p stands for. Only a Policy is told by its namespace, which is p's by default.
func (index policyIndex) needed(p *Policy, d policy.Dependency) []*Policy {
	meant := func(other *Policy) bool {
		switch {
		case d.Kind != policy.Kind:
			return other.Kind == d.Kind && other.Name == d.Name
		case other.Root.Kind != d.Kind:
			return false
		case other.replicatedName() == d.Name:
			return true
		}
		// A file may leave its namespace to kustomize.
		return other.Root.Name == d.Name && (other.Root.Namespace == "" || other.Root.Namespace == cmp.Or(d.Namespace, p.Root.Namespace))
	}
	return slices.DeleteFunc(slices.Clone(index[d.Name]), func(other *Policy) bool { return !meant(other) })
}

// leadsTo reports whether one policy waits for another, at any remove.
func (index policyIndex) leadsTo(from, to *Policy, visited map[*Policy]bool) bool {
	if visited[from] {
		return false
	}
	visited[from] = true
	return slices.ContainsFunc(from.dependencies, func(d policy.Dependency) bool {
		return slices.ContainsFunc(index.needed(from, d), func(next *Policy) bool { return next == to || index.leadsTo(next, to, visited) })
	})
}

// policyConflicts finds the policies that would wait for ever or are in two waves, and returns their problems by file.
func policyConflicts(files []*File) map[*File][]Problem {
	index, problems := indexPolicies(files), map[*File][]Problem{}
	for _, f := range files {
		for i := 0; f.Placement == InWave && i < len(f.Policies); i++ {
			p := f.Policies[i]
			if why := cmp.Or(index.unmeetable(p), index.twin(p)); why != "" {
				problems[f] = append(problems[f], Problem{File: f.Name, Line: p.Line, Severity: status.Error, Message: p.Root.String() + " " + why})
			}
		}
	}
	return problems
}

// twin objects to another policy of the same name that is no further part of the same one.
func (index policyIndex) twin(p *Policy) string {
	for _, other := range index[p.Name] {
		if other.Root != p.Root || other.Ref != p.Ref {
			continue
		}
		if other.Wave != p.Wave || other.InformOnly != p.InformOnly || other.digest(other.settings.Raw) != p.digest(p.settings.Raw) {
			return fmt.Sprintf("has %s twice, in different forms; it is also at %s:%d", p.Ref, other.File.Name, other.Line)
		}
	}
	return ""
}

func (index policyIndex) unmeetable(p *Policy) string {
	for _, d := range p.dependencies {
		switch needed := index.needed(p, d); {
		case len(needed) == 0:
			return fmt.Sprintf("depends on %s, which is in no wave or is disabled; add it, or take the dependency out", d.Ref)
		case d.Compliance == policy.Compliant && needed[0].Wave > p.Wave && !p.ignorePending:
			return fmt.Sprintf("is in wave %d but depends on %s, which is in wave %d; move that to wave %[1]d or earlier", p.Wave, d.Ref, needed[0].Wave)
		}
	}
	if len(p.dependencies) > 0 && index.leadsTo(p, p, map[*Policy]bool{}) {
		return "depends on itself through its dependencies"
	}
	return ""
}

// standings works out how policies stand. A compliance is empty while it is not known.
type standings struct {
	index policyIndex
	// valid has an entry for each policy of a valid file, with the states of olmwave's own objects in it.
	valid  map[*Policy][]*State
	handed map[*Policy]*PolicyState
	// awaited holds the first dependency that is not met, or nil.
	awaited map[*Policy]*policy.Dependency
}

// AwaitDependencies holds back each policy whose dependencies are not met, and olmwave's own objects in it.
func (s *Sources) AwaitDependencies(states []*State, policies []*PolicyState) {
	all := standings{s.policies, map[*Policy][]*State{}, map[*Policy]*PolicyState{}, map[*Policy]*policy.Dependency{}}
	for _, p := range s.valid {
		all.valid[p] = nil
	}
	for _, state := range policies {
		for _, part := range state.parts {
			all.handed[part] = state
		}
	}
	for _, state := range states {
		if o := state.Manifest; o.Policy != nil {
			all.valid[o.Policy] = append(all.valid[o.Policy], state)
			state.awaitsController = o.Handed && !o.void && !all.handed[o.Policy].accepts(o.key())
		}
	}
	// Every standing is worked out before any verdict is changed.
	verdicts := map[*Policy]Verdict{}
	for _, p := range s.valid {
		if d := all.await(p); d != nil {
			verdicts[p] = pending(p, d, all.of(p, *d))
		}
	}
	for _, state := range states {
		if verdict, waits := verdicts[state.Manifest.Policy]; waits {
			state.Verdict, state.Outdated, state.Pending = verdict.about(state.Object), false, true
		}
	}
	for _, state := range policies {
		if verdict, waits := verdicts[state.Policy]; waits {
			state.Verdict, state.Pending = verdict.about(state.Object), true
		}
	}
}

// pending returns the verdict on a policy that waits for a dependency, which stands as found.
func pending(p *Policy, d *policy.Dependency, found policy.Compliance) (v Verdict) {
	v.Fail(NotCompliant, fmt.Sprintf("%s waits for %s to be %s", p.Root, d.Ref, d.Compliance), "see the objects of "+d.String())
	// A policy is not excused by a dependency that is not known.
	v.Reading = found == ""
	v.Compliant = p.ignorePending && !v.Reading
	return v
}

// about returns the verdict under an object's name.
func (v Verdict) about(object status.Object) Verdict {
	v.Name, v.Source = object.Name, object.Source
	return v
}

func (all standings) await(p *Policy) *policy.Dependency {
	if _, done := all.awaited[p]; !done {
		all.awaited[p] = nil
		if i := slices.IndexFunc(p.dependencies, func(d policy.Dependency) bool { return all.of(p, d) != d.Compliance }); i >= 0 {
			all.awaited[p] = &p.dependencies[i]
		}
	}
	return all.awaited[p]
}

// of returns how a dependency of p stands, which is as its worst part does.
func (all standings) of(p *Policy, d policy.Dependency) policy.Compliance {
	var found []policy.Compliance
	for _, needed := range all.index.needed(p, d) {
		found = append(found, all.parts(needed, needed.Wave <= p.Wave)...)
	}
	for _, worst := range []policy.Compliance{"", policy.NonCompliant, policy.Pending} {
		if slices.Contains(found, worst) {
			return worst
		}
	}
	return policy.Compliant
}

// parts returns how each part of a policy stands. comesFirst says that it has its turn no later than the policy that asks.
func (all standings) parts(p *Policy, comesFirst bool) (found []policy.Compliance) {
	states, valid := all.valid[p]
	if !valid {
		return []policy.Compliance{""}
	}
	switch d := all.await(p); {
	case d == nil:
	case all.of(p, *d) == "":
		return []policy.Compliance{""}
	case p.ignorePending:
		return nil
	default:
		return []policy.Compliance{policy.Pending}
	}
	for _, state := range states {
		found = append(found, state.compliance())
	}
	if state := all.handed[p]; state != nil {
		found = append(found, state.compliance(comesFirst))
	}
	return found
}

func (s *State) compliance() policy.Compliance {
	switch {
	case s.Unknown || s.Reading:
		return ""
	case !s.Compliant:
		return policy.NonCompliant
	case s.Manifest.Policy.Kind == policy.OperatorKind && s.Manifest.IsSubscription() && !s.terms.Held:
		return policy.NonCompliant
	}
	return policy.Compliant
}

// conditional reports whether the object's policy has dependencies.
func (o *Object) conditional() bool { return o.Policy != nil && len(o.Policy.dependencies) > 0 }
