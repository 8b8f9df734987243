package scenarios

import (
	"fmt"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAVanishedChildOrFollowerHoldsItsWave(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Inline(), catalog.Package("part", "1.0.0").Inline().Pods(node.NeverReady), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("child", "follower", "app")
	s.Subscribe("app", "app")
	for _, namespace := range []string{"child", "follower"} {
		s.Subscribe(namespace, "db")
		s.Subscribe(namespace, "part")
	}
	s.Patch(s.Subscription("child", "part"), fmt.Sprintf(
		"metadata: {ownerReferences: [{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, name: db, uid: %s}]}", s.Subscription("child", "db").UID))
	d := s.StartDaemon()
	s.Rollout("r", `
mode: Enforce
operators:
- {namespace: child, package: db, wave: 1, version: 1.0.0, waitForChildren: 0s}
- {namespace: follower, package: db, wave: 1, version: 1.0.0, followers: [part]}
- {namespace: app, package: app, wave: 2, version: 1.0.0}`)
	for _, namespace := range []string{"child", "follower"} {
		s.WaitInstalled(namespace, "db", "1.0.0")
		s.WaitCSV(namespace, "part", "1.0.0", v1alpha1.CSVPhaseInstalling)
		s.WaitMember("r", namespace, "db", status.MemberSettling)
	}

	// What it had seen must not be in its memory alone.
	d.Crash()
	s.Delete(s.Subscription("child", "part"))
	s.Delete(s.Subscription("follower", "part"))
	s.StartDaemon()
	child, follower := s.WaitFinding("r", status.ChildMissing), s.WaitFinding("r", status.SubscriptionMissing)
	require.Equal(t, []string{"child/part", "follower/part"}, []string{child.Subject(), follower.Subject()})

	s.Follow(s.WaitFinding("r", status.ChildMissing))
	s.WaitMember("r", "child", "db", status.MemberCompliant)
	require.Empty(t, s.History().In("app").Approvals())
	s.Follow(follower)
	s.WaitReady("r")
}
