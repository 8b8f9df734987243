package upgrades

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
)

// family is the installed operators of a namespace, with what each takes along: its dependencies and its children.
type family struct {
	ns    *olm.Namespace
	graph olm.Graph
}

func familyIn(ns *olm.Namespace) family {
	graph := olm.NewGraph(ns.CSVs.Installed())
	graph.AddChildren(ns)
	return family{ns, graph}
}

// below returns all that an operator takes along.
func (f family) below(pkg string) []string {
	return f.graph.Dependencies(pkg, func(string) bool { return false })
}

// parentsFirst returns the installed releases, each before those that it takes along.
func (f family) parentsFirst() []*olm.Release {
	installed := f.ns.CSVs.Installed()
	slices.SortStableFunc(installed, func(a, b *olm.Release) int { return len(f.below(b.Package)) - len(f.below(a.Package)) })
	return installed
}

// owner returns the operator that manages a child's Subscription, at whatever depth, or nothing.
func (f family) owner(pkg string) (owner string) {
	// Owners can form a circle, which no chain of distinct Subscriptions is longer than.
	for range f.ns.Subscriptions {
		sub := f.ns.Subscription(pkg)
		if sub == nil {
			break
		}
		pkg = olm.Parent(f.ns, sub)
		if pkg == "" {
			break
		}
		owner = pkg
	}
	return owner
}

// holder returns the topmost operator that has to move before a dependency can have a release, or nothing.
func (f family) holder(wanted *olm.Release) string {
	installed := f.parentsFirst()
	i := slices.IndexFunc(installed, func(r *olm.Release) bool { return r.Needs(wanted) && !r.Accepts(wanted) })
	if i < 0 {
		return ""
	}
	for _, above := range installed[:i] {
		if above.Package != wanted.Package && slices.Contains(f.below(above.Package), installed[i].Package) {
			return above.Package
		}
	}
	return installed[i].Package
}

// attachToParents marks the options of a namespace's operators that are blocked only because they were tried without their parent.
func attachToParents(f family, operators []Operator) {
	for _, o := range operators {
		for i := range o.Options {
			option := &o.Options[i]
			if option.Obstacle == "" {
				continue
			}
			if parent := carrier(operators, option.newest); parent != "" {
				option.Route = Route{With: parent}
			} else if parent := f.holder(option.newest); parent != "" {
				option.Route = Route{With: parent, Obstacle: fmt.Sprintf("it moves with %s, and no upgrade of that takes it to %s", parent, option.Newest)}
			}
		}
	}
}

// carrier returns the operator whose route takes a dependency to a release, or nothing.
func carrier(operators []Operator, release *olm.Release) string {
	for _, o := range operators {
		for _, option := range o.Options {
			for _, hop := range option.Hops {
				if hop.For != "" && hop.CSV == release.CSV {
					return hop.For
				}
			}
		}
	}
	return ""
}
