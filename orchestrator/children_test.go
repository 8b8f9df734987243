package orchestrator_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
)

func TestAParentWaitsForItsChildren(t *testing.T) {
	started := installedIn("a", "db", csvHealthy+", lastTransitionTime: '"+noon.Format(time.RFC3339)+"'", "")
	subscriber := strings.Replace(started, "{strategy: deployment}",
		`{strategy: deployment, spec: {permissions: [{rules: [{apiGroups: ["*"], resources: [subscriptions], verbs: [create]}]}]}}`, 1)
	ownedBy := func(pkg, csvStatus, kind, name string) string {
		return "---" + strings.Replace(installedIn("a", pkg, csvStatus, ""), "name: "+pkg+"}", fmt.Sprintf("name: %s, ownerReferences: [{kind: %s, name: %s}]}", pkg, kind, name), 1)
	}
	const deployment = "---\n{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: a, name: manager, labels: {olm.owner: db.v1}}}\n"
	for name, c := range map[string]struct {
		objects, fields string
		elapsed         time.Duration
		waitsFor        string
	}{
		"not if it can have none":         {started, "", 0, ""},
		"that it may be about to create":  {subscriber, "", 59 * time.Second, "to create or move its children"},
		"but not for ever":                {subscriber, "", time.Minute, ""},
		"or for as long as it is told to": {started, "waitForChildren: 1h", 59 * time.Minute, "to create or move its children"},
		"owned by its Subscription":       {started + ownedBy("lib", csvWaiting, "Subscription", "db"), "", time.Hour, "lib 1.0.0 has not succeeded"},
		"owned by its CSV":                {started + ownedBy("lib", csvWaiting, "ClusterServiceVersion", "db.v1"), "", time.Hour, "lib 1.0.0 has not succeeded"},
		"owned by its Deployment":         {started + deployment + ownedBy("lib", csvWaiting, "Deployment", "manager"), "", time.Hour, "lib 1.0.0 has not succeeded"},
		"at any depth": {
			started + ownedBy("lib", csvHealthy, "Subscription", "db") + ownedBy("deep", csvWaiting, "Subscription", "lib"), "", time.Hour, "deep 1.0.0 has not succeeded",
		},
		"but not for another's":       {started + ownedBy("lib", csvWaiting, "Subscription", "other"), "", time.Hour, ""},
		"that are declared":           {started + "---" + installedIn("a", "lib", csvWaiting, ""), "children: [{package: lib}]", time.Hour, "lib 1.0.0 has not succeeded"},
		"also in another namespace":   {started + "---" + installedIn("b", "lib", csvWaiting, ""), "children: [{namespace: b, package: lib}]", time.Hour, "lib in b is not compliant"},
		"also if they are missing":    {started, "children: [{package: lib}]", time.Hour, "should have created"},
		"unless its version has none": {started, "children: [{package: lib, versions: '>=2'}]", 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			in := watchStalls(t, "{namespace: a, package: db, wave: 1, version: 1.0.0, "+c.fields+"}").in
			report := orchestrator.Decide(in, olmtest.New(t, strings.Split(c.objects, "---")...).Reader(), noon.Add(c.elapsed)).Report
			parent := report.Waves[0].Members[0]
			require.Equal(t, c.waitsFor == "", parent.Phase == "Compliant", parent.Message)
			require.Contains(t, parent.Message, c.waitsFor)
		})
	}
}
