package values

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// maxLength bounds a value once the facts in it are filled in. No rollout can hold a longer one.
const maxLength = 2 << 20

// Parse reads one declared value.
func Parse(name string, raw []byte) (any, error) {
	switch {
	case name == "" || len(name) > maxName || nameAt(name) != name:
		return nil, fmt.Errorf("a name is up to %d letters, digits and underscores, with dashes and dots only inside, and no digit first", maxName)
	case strings.HasPrefix(name, FactPrefix):
		return nil, errors.New("names that start with " + FactPrefix + " are facts, which come from the cluster")
	}
	var value any
	if json.Unmarshal(raw, &value) == nil {
		switch text := value.(type) {
		case string:
			if template := FindTemplate(text); template != nil {
				return nil, template
			}
			return value, nil
		case bool, int64, float64:
			return value, nil
		}
	}
	return nil, errors.New("must be a string, a number or a boolean")
}

// Of returns the values in force for a rollout: the facts, its values, its flavor's, and then those
// of any sources. A value may refer to facts. One that is invalid or uncertain is Unavailable.
func Of(spec *v1alpha1.Spec, facts Set, sources ...v1alpha1.ManifestSource) Set {
	set := Set{}
	set.declare(spec.Values, facts)
	flavor, found := spec.Flavors[spec.Flavor]
	if !found && spec.Flavor != "" {
		// A mistyped flavor must not fall back on the values that it was meant to override.
		for _, other := range spec.Flavors {
			for name := range other {
				set[name] = Unavailable(fmt.Sprintf("it depends on the flavor, and there is no flavor %q", spec.Flavor))
			}
		}
	}
	set.declare(flavor, facts)
	for _, source := range sources {
		set.declare(source.Values, facts)
	}
	maps.Copy(set, facts)
	return set
}

func (s Set) declare(declared v1alpha1.Values, facts Set) {
	for name, raw := range declared {
		value, err := Parse(name, raw.Raw)
		if err != nil {
			value = Unavailable(err.Error())
		} else if text, ok := value.(string); ok {
			value = facts.resolve(text)
		}
		s[name] = value
	}
}

func (s Set) resolve(text string) any {
	if value, ok := s.Whole(text); ok {
		return value
	}
	filled := s.Fill(text, true, maxLength)
	switch {
	case filled.TooLong:
		return Unavailable("it is too long")
	case len(filled.Unfilled) > 0:
		return Unavailable(filled.Unfilled[0].String())
	}
	return filled.Text
}
