package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func TestAReleaseCandidateDoesNotMeetItsVersion(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("certs", "1.12.2", "1.13.1-rc1", "1.13.1", "1.13.2-rc1").Inline(), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("exact", "range", "app")
	s.SubscribeAt("exact", "certs", "1.12.2")
	s.SubscribeAt("range", "certs", "1.12.2")
	s.Subscribe("app", "app")
	s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
operators:
- {namespace: exact, package: certs, wave: 1, version: 1.13.1}
- {namespace: range, package: certs, wave: 1, version: 1.13.x}
- {namespace: app, package: app, wave: 2, version: 1.0.0}`)
	s.WaitReady("r")

	events := s.History()
	for _, namespace := range []string{"exact", "range"} {
		require.Equal(t, []string{"certs.v1.12.2", "certs.v1.13.1-rc1", "certs.v1.13.1"}, events.In(namespace).Approvals().CSVs(), namespace)
		require.True(t, events.In(namespace).Of("certs.v1.13.1").Successes().Precede(events.In("app").Approvals()), namespace)
	}
}
