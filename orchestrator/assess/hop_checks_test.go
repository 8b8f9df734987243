package assess_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog/fbc"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// installed has db 1.0.0 from OLM v0, and again from OLM v1.
var installed = []string{
	`{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: v0, name: all}}`,
	`{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: v0, name: db},
	  spec: {name: db, channel: stable, source: all, sourceNamespace: olm, installPlanApproval: Manual}, status: {installedCSV: v1.0.0, currentCSV: v1.0.0}}`,
	`{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: v0, name: v1.0.0}, spec: {version: 1.0.0}, status: {phase: Succeeded}}`,
	`{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: db}, spec: {namespace: v1, source: {catalog: {packageName: db, version: 1.0.0}}},
	  status: {install: {bundle: {name: v1.0.0, version: 1.0.0}}, conditions: [{type: Progressing, status: "True", reason: Succeeded}]}}`,
	`{apiVersion: apps/v1, kind: Deployment, status: {replicas: 1, updatedReplicas: 1, availableReplicas: 1},
	  metadata: {namespace: v1, name: db, labels: {olm.operatorframework.io/owner-kind: ClusterExtension, olm.operatorframework.io/owner-name: db}}}`,
}

// play forecasts a rollout of both to 1.3.0. Every release of db has an edge from the two before it, and OLM would go by way of 1.2.0.
func play(t *testing.T) *forecast.Forecast {
	text := `{"schema": "olm.package", "name": "db", "defaultChannel": "stable"}
{"schema": "olm.channel", "package": "db", "name": "stable", "entries": [{"name": "v1.0.0"}, {"name": "v1.1.0", "replaces": "v1.0.0"},
 {"name": "v1.2.0", "replaces": "v1.1.0", "skipRange": "<1.2.0"}, {"name": "v1.3.0", "replaces": "v1.2.0", "skipRange": ">=1.1.0 <1.3.0"}]}`
	for minor := range 4 {
		text += fmt.Sprintf(`{"schema": "olm.bundle", "package": "db", "name": "v1.%d.0", "image": "db:1.%[1]d.0",
 "properties": [{"type": "olm.package", "value": {"packageName": "db", "version": "1.%[1]d.0"}}]}`, minor)
	}
	catalog, err := fbc.Read("-", strings.NewReader(text))
	require.NoError(t, err)
	rollout := &v1alpha1.OperatorRollout{}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`{mode: Enforce, steering: WhenNeeded,
operators: [{namespace: v0, package: db, wave: 1, version: 1.3.0}], extensions: [{name: db, wave: 1, version: 1.3.0}]}`), &rollout.Spec))
	reader, now := olmtest.New(t, installed...).Reader().Give([]olm.GivenCatalog{{Catalog: catalog}}), time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	return forecast.Of(orchestrator.Decide(orchestrator.Input{Rollout: rollout}, reader, now), reader, now)
}

// A forecast asks the daemon's own decision at each step, and all commands are built on forecasts.
func TestANewCheckHoldsForOperatorsAndExtensions(t *testing.T) {
	for name, c := range map[string]struct {
		refused []string
		effect  assess.Effect
		route   string
	}{
		"one that refuses nothing":      {route: "1.0.0 → 1.2.0 → 1.3.0"},
		"one with a way round":          {refused: []string{"v1.2.0"}, route: "1.0.0 → 1.1.0 → 1.3.0"},
		"one with no way round":         {refused: []string{"v1.1.0", "v1.2.0"}},
		"one that stops its member":     {refused: []string{"v1.2.0"}, effect: assess.Stop},
		"one that stops it from afar":   {refused: []string{"v1.3.0"}, effect: assess.Stop},
		"one that refuses the very end": {refused: []string{"v1.3.0"}},
	} {
		t.Run(name, func(t *testing.T) {
			assess.AddHopCheck(t, "Untested", func(_ assess.Terms, hop assess.Hop) string {
				if slices.Contains(c.refused, hop.CSV) {
					return "nobody has tested it"
				}
				return ""
			}, c.effect)
			f := play(t)
			if c.route != "" {
				require.Len(t, f.Routes(), 2, "%v", f.Stalls)
				for _, route := range f.Routes() {
					assert.Equal(t, c.route, forecast.Words(route), route[0].Name())
				}
				return
			}
			assert.Empty(t, f.Hops)
			require.Len(t, f.Stalls, 2, "%v", f.Unknown)
			for _, stall := range f.Stalls {
				assert.EqualValues(t, "Untested", stall.Reason)
				assert.Contains(t, stall.Chain, "nobody has tested it")
				assert.Equal(t, "do as the check says", stall.Text)
			}
		})
	}
}
