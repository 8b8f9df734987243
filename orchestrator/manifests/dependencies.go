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
			for _, name := range slices.Compact([]string{p.Name, p.Root.Name}) {
				index[name] = append(index[name], p)
			}
		}
	}
	return index
}

// needed returns the policies that a dependency of p stands for. Only a Policy is told by its namespace, which is p's by default.
func (index policyIndex) needed(p *Policy, d policy.Dependency) []*Policy {
	return slices.DeleteFunc(slices.Clone(index[d.Name]), func(other *Policy) bool {
		if d.Kind != policy.Kind {
			return other.Kind != d.Kind || other.Name != d.Name
		}
		return other.Root.Kind != d.Kind || other.Root.Name != d.Name || other.Root.Namespace != "" && other.Root.Namespace != cmp.Or(d.Namespace, p.Root.Namespace)
	})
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

// unmeetableDependencies finds the policies that would wait for ever, and returns their problems by file.
func unmeetableDependencies(files []*File) map[*File][]Problem {
	index, problems := indexPolicies(files), map[*File][]Problem{}
	for _, f := range files {
		for i := 0; f.Placement == InWave && i < len(f.Policies); i++ {
			if p, why := f.Policies[i], index.unmeetable(f.Policies[i]); why != "" {
				problems[f] = append(problems[f], Problem{File: f.Name, Line: p.Line, Severity: status.Error, Message: p.Root.String() + " " + why})
			}
		}
	}
	return problems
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

// standings works out how policies stand. It is empty for one whose objects are not known.
type standings struct {
	index  policyIndex
	states map[*Policy][]*State
	// awaited holds the first dependency that is not met, or nil.
	awaited map[*Policy]*policy.Dependency
}

// AwaitDependencies holds back the objects of each policy whose dependencies are not met.
func (s *Sources) AwaitDependencies(states []*State) {
	if !slices.ContainsFunc(states, func(state *State) bool { return state.Manifest.conditional() }) {
		return
	}
	all := standings{s.policies, map[*Policy][]*State{}, map[*Policy]*policy.Dependency{}}
	for _, state := range states {
		if p := state.Manifest.Policy; p != nil {
			all.states[p] = append(all.states[p], state)
		}
	}
	for _, state := range states {
		p := state.Manifest.Policy
		if p == nil || all.await(p) == nil {
			continue
		}
		d := all.await(p)
		state.Verdict = Verdict{Object: state.Object}
		state.Fail(NotCompliant, fmt.Sprintf("%s waits for %s to be %s", p.Root, d.Ref, d.Compliance), "see the objects of "+d.String())
		// A policy is not excused by a dependency that could not be read.
		state.Compliant, state.Outdated, state.Pending = p.ignorePending && all.of(p, *d) != "", false, true
	}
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
		if all.await(needed) != nil {
			if !needed.ignorePending {
				found = append(found, policy.Pending)
			}
			continue
		}
		for _, state := range all.states[needed] {
			found = append(found, state.compliance())
		}
	}
	for _, worst := range []policy.Compliance{"", policy.NonCompliant, policy.Pending} {
		if slices.Contains(found, worst) {
			return worst
		}
	}
	return policy.Compliant
}

func (s *State) compliance() policy.Compliance {
	switch {
	case s.Unknown || s.Reading:
		return ""
	case !s.Compliant, s.Manifest.bounds != nil && !s.terms.Held:
		return policy.NonCompliant
	}
	return policy.Compliant
}

// conditional reports whether the object's policy has dependencies.
func (o *Object) conditional() bool { return o.Policy != nil && len(o.Policy.dependencies) > 0 }
