// Package spec checks rollouts, and reads them from files.
package spec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/expression"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/window"
)

// Problem is something wrong with one field of a rollout.
type Problem struct {
	// Field is a path such as spec.windows[0].
	Field   string
	Message string
}

func (p Problem) String() string { return p.Field + ": " + p.Message }

type problems []Problem

func (ps *problems) add(err error, field string, indexes ...any) {
	if err != nil {
		*ps = append(*ps, Problem{Field: fmt.Sprintf(field, indexes...), Message: err.Error()})
	}
}

// Problems finds what is wrong with a spec that the API server has accepted.
// Whatever depends on such a field waits, so these only have to be reported.
func Problems(spec *v1alpha1.Spec) []Problem {
	var ps problems
	for i, operator := range spec.Operators {
		ps.add(checkExpression(operator.When), "spec.operators[%d].when", i)
		for j, channel := range operator.Channels {
			ps.add(checkExpression(channel.When), "spec.operators[%d].channels[%d].when", i, j)
		}
		for j, child := range operator.Children {
			_, err := olm.ParseVersions(child.Versions)
			ps.add(err, "spec.operators[%d].children[%d].versions", i, j)
			if child.Package == operator.Package && cmp.Or(child.Namespace, operator.Namespace) == operator.Namespace {
				ps.add(errors.New("an operator cannot be its own child"), "spec.operators[%d].children[%d]", i, j)
			}
		}
		if slices.Contains(operator.Followers, operator.Package) {
			ps.add(errors.New("an operator cannot follow itself"), "spec.operators[%d].followers", i)
		}
	}
	ps.addEntries(spec)
	ps.addLock(spec)
	if spec.Adopt != nil {
		_, err := Selector(spec.Adopt.NamespaceSelector)
		ps.add(err, "spec.adopt.namespaceSelector")
	}
	for i, rule := range spec.Dormant {
		_, err := olm.ParseVersions(rule.Versions)
		ps.add(err, "spec.dormant[%d].versions", i)
		for j, match := range rule.Unless {
			ps.addMatch(match, fmt.Sprintf("spec.dormant[%d].unless[%d]", i, j))
		}
	}
	for i, gate := range spec.Gates {
		ps.addGate(gate, fmt.Sprintf("spec.gates[%d]", i))
	}
	for i, w := range spec.Windows {
		_, err := window.Parse(w)
		ps.add(err, "spec.windows[%d]", i)
	}
	if _, found := spec.Flavors[spec.Flavor]; spec.Flavor != "" && !found {
		ps.add(fmt.Errorf("%q is not one of the flavors %q", spec.Flavor, slices.Sorted(maps.Keys(spec.Flavors))), "spec.flavor")
	}
	ps.addValues(spec)
	return ps
}

func (ps *problems) addValues(spec *v1alpha1.Spec) {
	check := func(declared v1alpha1.Values, field string) {
		for _, name := range slices.Sorted(maps.Keys(declared)) {
			_, err := values.Parse(name, declared[name].Raw)
			ps.add(err, "%s.%s", field, name)
		}
	}
	check(spec.Values, "spec.values")
	for _, flavor := range slices.Sorted(maps.Keys(spec.Flavors)) {
		check(spec.Flavors[flavor], "spec.flavors."+flavor)
	}
	for i, source := range spec.Manifests {
		check(source.Values, fmt.Sprintf("spec.manifests[%d].values", i))
	}
	declared := values.Of(spec, nil)
	for i, operator := range spec.Operators {
		for j, name := range operator.Env {
			if declared[name] == nil {
				ps.add(fmt.Errorf("%s is neither in values nor in the flavor", name), "spec.operators[%d].env[%d]", i, j)
			}
		}
	}
}

func (ps *problems) addMatch(match v1alpha1.ObjectMatch, field string) {
	_, err := Query(match)
	ps.add(err, "%s.selector", field)
	ps.add(checkExpression(match.Expression), "%s.expression", field)
}

func checkExpression(text string) error {
	if text == "" {
		return nil
	}
	_, err := expression.Compile(text)
	return err
}

// Query returns the query for the objects that a match picks.
func Query(match v1alpha1.ObjectMatch) (olm.Query, error) {
	selector, err := Selector(match.Selector)
	return olm.Query{
		GroupVersionKind: schema.FromAPIVersionAndKind(match.APIVersion, match.Kind),
		Namespace:        match.Namespace, Name: match.Name, Selector: selector,
	}, err
}

// Selector returns a label selector as text. No selector selects everything.
func Selector(selector *metav1.LabelSelector) (string, error) {
	if selector == nil {
		return "", nil
	}
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	if err != nil {
		return "", err
	}
	return parsed.String(), nil
}
