package importer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/manifests"
)

// A key or a label that the hub lacks gives empty text. An empty channel is the default one, an empty version is any,
// and half a name is another object's. To see where a gap ends up, the templates are evaluated again with a probe in it.

const (
	// probe is a small number, so that it outlasts most functions and makes no long loop.
	probe = "7193"
	// noValue is what Go prints for a field that is missing.
	noValue = "<no value>"
)

var (
	identifying = regexp.MustCompile(`(^(version|name|channel|namespace|source|image)|Version|Name|Channel|Namespace|Source|Image|CSV)s?$`)
	labelByName = regexp.MustCompile(`index\s+\$?\.ManagedClusterLabels\s+"([^"]+)"`)
)

// gap is a key of a ConfigMap, or without one, a label of the cluster.
type gap struct{ configMap, key string }

func (g gap) String() string {
	if g.configMap == "" {
		return fmt.Sprintf("the label %s, which the cluster lacks", g.key)
	}
	return fmt.Sprintf("the key %s, which %s lacks", g.key, g.configMap)
}

// missingLabels returns those that a policy's templates look up in vain.
func missingLabels(definition map[string]any, labels map[string]string) (gaps []gap) {
	manifests.EachText(definition, func(text string) {
		for _, match := range labelByName.FindAllStringSubmatch(text, -1) {
			if _, found := labels[match[1]]; !found && !slices.Contains(gaps, gap{key: match[1]}) {
				gaps = append(gaps, gap{key: match[1]})
			}
		}
	})
	return gaps
}

// identity is the text of a field that says which thing, or which version of it, is meant.
type identity struct{ key, text string }

// identities returns such fields by their paths. Text that cannot be read as fields may have any of them.
func identities(definition map[string]any) map[string]identity {
	found := map[string]identity{}
	walk(definition, place{}, func(value any, at place) {
		switch value.(type) {
		case map[string]any, []any:
		case opaque:
			found[at.path] = identity{at.key, fmt.Sprint(value)}
		case nil:
			if identifying.MatchString(at.key) {
				found[at.path] = identity{key: at.key}
			}
		default:
			if identifying.MatchString(at.key) {
				found[at.path] = identity{at.key, fmt.Sprint(value)}
			}
		}
	})
	return found
}

// fed returns the name of a field that a gap has left empty or short, or nothing. One that has a default is neither.
func fed(resolved, probed map[string]identity) string {
	for _, path := range slices.Sorted(maps.Keys(resolved)) {
		field := resolved[path]
		other, found := probed[path]
		if !found || other.text == field.text {
			continue
		}
		// toInt makes 0 of empty text.
		if slices.Contains([]string{"", strings.ReplaceAll(other.text, probe, ""), strings.ReplaceAll(other.text, probe, "0")}, field.text) {
			return field.key
		}
	}
	return ""
}

// judgeGaps reports what a policy's templates asked for in vain. probed evaluates them again, with the probe in one gap.
func (m *importer) judgeGaps(i *item, resolved map[string]any, gaps []gap, probed func(gap) map[string]any) {
	const lacking = "since it asks for a key, a label or a field that the hub's objects lack"
	fields := identities(resolved)
	for _, g := range gaps {
		if key := fed(fields, identities(probed(g))); key != "" {
			m.fail(i, "takes its %s from %s; add that, or give the template a default", key, g)
		} else {
			m.warn(i, "asks for %s; as on a hub, the value is empty", g)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(fields)) {
		if strings.Contains(fields[path].text, noValue) {
			m.fail(i, "has a hub template that gives %q in its %s, %s", noValue, fields[path].key, lacking)
			return
		}
	}
	manifests.EachText(resolved, func(text string) {
		if strings.Contains(text, noValue) {
			m.warn(i, "has a hub template that gives %q, %s", noValue, lacking)
		}
	})
}
