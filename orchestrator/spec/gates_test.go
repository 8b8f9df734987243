package spec

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAGateIsAQueryOrAboutObjects(t *testing.T) {
	for fields, want := range map[string]string{
		`"query": "a < 1", "when": "Before"`: "",
		`"apiVersion": "v1", "kind": "Node"`: "",
		`"when": "After"`:                    "gates[0]: set either query, or apiVersion and kind",
		`"kind": "Node"`:                     "gates[0]: set either query, or apiVersion and kind",
		`"query": "a < 1", "kind": "Node"`:   "gates[0]: a gate with a query takes only",
		`"query": "a < 1", "selector": {}`:   "gates[0]: a gate with a query takes only",
		`"query": ""`:                        "gates[0].query: should be at least 1",
		`"query": "a"`:                       "gates[0].query: it must be a comparison",
	} {
		gates := fmt.Sprintf(`{"gates": [{"wave": 1, %s}]}`, fields)
		for kind, spec := range map[string]string{
			"OperatorRollout": gates,
			"FleetRollout":    fmt.Sprintf(`{"clusterSelector": {}, "stages": [{"name": "all"}], "template": {"spec": %s}}`, gates),
		} {
			_, problems := Decode(fmt.Appendf(nil, `{"apiVersion": "olmwave.io/v1alpha1", "kind": %q, "metadata": {"name": "r"}, "spec": %s}`, kind, spec))
			if want == "" {
				assert.Empty(t, problems, fields)
				continue
			}
			require.Len(t, problems, 1, fields)
			assert.Contains(t, problems[0].String(), want)
		}
	}
}
