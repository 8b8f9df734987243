package orchestrator_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAnInheritedCertificateHoldsAMember(t *testing.T) {
	const (
		one     = "webhookdefinitions: [{deploymentName: db}, {deploymentName: db}]"
		two     = "webhookdefinitions: [{deploymentName: db}, {deploymentName: other}]"
		api     = "apiservicedefinitions: {owned: [{deploymentName: db}]}"
		issued  = "certsLastUpdated: '2027-01-01T11:59:30Z'"
		earlier = "2026-01-01T00:00:00Z"
		later   = "2027-01-01T11:59:01Z"
		routing = 5 * time.Second
	)
	for name, c := range map[string]struct {
		spec, status, serviceCreated string
		elapsed                      time.Duration
		waits                        bool
	}{
		"after an upgrade":                      {one, "", earlier, 0, true},
		"also for an APIService":                {api, "", earlier, 0, true},
		"until OLM has issued another":          {one, issued, earlier, 0, false},
		"and calls reach the new pods":          {one, issued, earlier, -time.Second, true},
		"or has missed the Secret":              {one, "conditions: [{phase: Pending, reason: NeedsCertRotation}]", earlier, 0, false},
		"or has had the time to":                {one, "", earlier, 7 * time.Minute, false},
		"not on a first install":                {one, "", later, 0, false},
		"one of two certificates shows nothing": {two, issued, earlier, 0, true},
		"before the second install":             {two, issued + ", conditions: [{phase: Succeeded}, {phase: Pending}, {phase: Succeeded}]", earlier, 0, false},
		"not without webhooks":                  {"", "", earlier, 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			objects := strings.NewReplacer("{strategy: deployment}", "{strategy: deployment}, "+c.spec, "name: db.v1}", "name: db.v1, creationTimestamp: '2027-01-01T11:59:00Z'}").
				Replace(installedIn("a", "db", csvHealthy+", lastTransitionTime: '2027-01-01T12:00:00Z', "+c.status, ""))
			service := fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {namespace: a, name: db-service, creationTimestamp: '%s'}}", c.serviceCreated)
			cluster := olmtest.New(t, append(strings.Split(objects, "---"), service)...)

			d := orchestrator.Decide(watchStalls(t, dbMember).in, cluster.Reader(), noon.Add(routing+c.elapsed))
			require.Equal(t, c.waits, d.Report.Phase != status.Complete, d.Report.Message)
			end := noon.Add(7 * time.Minute)
			if c.elapsed < 0 {
				end = noon.Add(routing)
			}
			require.Equal(t, c.waits, d.Wake.Equal(end))
		})
	}
}
