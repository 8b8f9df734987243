package olm

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/operator-framework/api/pkg/constraints"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Constraint is a requirement that names more than a package or an API. OLM tests it on one release at a time, so
// "all" asks for one release that has it all, and "not" for any release that lacks something. It forbids nothing.
type Constraint struct {
	words string
	metBy func(*Release) bool
	// parts are those of "all" and "any".
	parts []Requirement
	// selects is set if being met is all that ties it to a release, as with a CEL rule.
	selects     bool
	onlyPackage string
}

func (c *Constraint) concerns(r *Release) bool {
	if c.selects {
		return c.metBy(r)
	}
	return slices.ContainsFunc(c.parts, func(q Requirement) bool { return q.Concerns(r) })
}

// parseConstraint reads the value of an olm.constraint. OLM resolves nothing with one that is invalid, so nothing meets that.
func parseConstraint(value []byte) Requirement {
	parsed, err := constraints.Parse(value)
	if err != nil {
		return invalidConstraint(err.Error())
	}
	q := newRequirement(parsed)
	q.wrapped = true
	return q
}

func invalidConstraint(why string) Requirement {
	return Requirement{Constraint: &Constraint{words: "an olm.constraint that is invalid (" + why + ")", metBy: func(*Release) bool { return false }}}
}

func newRequirement(c constraints.Constraint) Requirement {
	switch {
	case c.GVK != nil:
		return Requirement{API: schema.GroupVersionKind{Group: c.GVK.Group, Version: c.GVK.Version, Kind: c.GVK.Kind}}
	case c.Package != nil:
		return Requirement{Package: c.Package.PackageName, Range: c.Package.VersionRange}
	case c.All != nil:
		return Requirement{Constraint: allOf(partsOf(c.All))}
	case c.Any != nil:
		return Requirement{Constraint: anyOf(partsOf(c.Any))}
	case c.Not != nil:
		return Requirement{Constraint: noneOf(partsOf(c.Not))}
	case c.Cel != nil:
		return Requirement{Constraint: celRule(c.Cel.Rule)}
	}
	return invalidConstraint("it is empty")
}

func partsOf(compound *constraints.CompoundConstraint) (parts []Requirement) {
	for _, c := range compound.Constraints {
		parts = append(parts, newRequirement(c))
	}
	return parts
}

func listed(parts []Requirement) string {
	words := make([]string, len(parts))
	for i, q := range parts {
		words[i] = q.String()
	}
	return "(" + strings.Join(words, ", ") + ")"
}

func allOf(parts []Requirement) *Constraint {
	c := &Constraint{words: "one operator with all of " + listed(parts), parts: parts, metBy: func(r *Release) bool {
		return !slices.ContainsFunc(parts, func(q Requirement) bool { return !q.MetBy(r) })
	}}
	for _, q := range parts {
		c.onlyPackage = cmp.Or(c.onlyPackage, q.OnlyPackage())
	}
	return c
}

func anyOf(parts []Requirement) *Constraint {
	c := &Constraint{words: "any of " + listed(parts), parts: parts, metBy: func(r *Release) bool {
		return slices.ContainsFunc(parts, func(q Requirement) bool { return q.MetBy(r) })
	}}
	if len(parts) > 0 && !slices.ContainsFunc(parts, func(q Requirement) bool { return q.OnlyPackage() != parts[0].OnlyPackage() }) {
		c.onlyPackage = parts[0].OnlyPackage()
	}
	return c
}

func noneOf(parts []Requirement) *Constraint {
	some := anyOf(parts)
	return &Constraint{words: "an operator with none of " + listed(parts), metBy: func(r *Release) bool { return !some.metBy(r) }}
}

var celEnvironment = sync.OnceValue(constraints.NewCelEnvironment)

// celRule compiles its rule when it is first tested, since a catalog has many that never are.
func celRule(rule string) *Constraint {
	compile := sync.OnceValues(func() (constraints.CelProgram, error) { return celEnvironment().Validate(rule) })
	return &Constraint{words: fmt.Sprintf("an operator for which %q holds", rule), selects: true, metBy: func(r *Release) bool {
		program, err := compile()
		if err != nil {
			return false
		}
		holds, err := program.Evaluate(map[string]any{constraints.PropertiesKey: r.celProperties()})
		return err == nil && holds
	}}
}

// labelled is what olm.label.required asks for.
func labelled(label string) *Constraint {
	return &Constraint{words: fmt.Sprintf("an operator with the label %q", label), selects: true, metBy: func(r *Release) bool {
		return slices.ContainsFunc(r.others, func(p property) bool {
			var v propertyValue
			return p.Type == labelProperty && json.Unmarshal(p.Value, &v) == nil && v.Label == label
		})
	}}
}
