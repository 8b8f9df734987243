package scenarios

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/story"
)

func TestStoryStallsOLMUntilTheDaemonTakesOver(t *testing.T) {
	s := scenario.New(t)
	story.Install(s, scenario.Automatic)
	story.Release(s)
	require.Contains(t, story.WaitStuck(s), "ocs-client-operator.v4.16.0")
	s.Consistently("OLM alone offers the parent no plan", 15*time.Second, func() bool { return !story.ParentHasPlan(s) })

	s.StartDaemon()
	s.Rollout("platform", story.Waves+story.Dormant)
	s.WaitReady("platform")
	story.Verify(s)
}

func TestStoryCreatesNoClientPod(t *testing.T) {
	s := scenario.New(t)
	if !s.ServesAdmissionPolicy() {
		t.Skip("needs the MutatingAdmissionPolicy API")
	}
	playStory(t, s)
	require.Empty(t, s.PodsCreated(story.Namespace, story.Client))
	require.NotEmpty(t, s.PodsCreated(story.Namespace, story.Parent))
}

func TestStoryWithoutTheAdmissionPolicyAPI(t *testing.T) {
	playStory(t, scenario.NewWith(t, cluster.Options{WithoutAdmissionPolicy: true}))
}

func playStory(t *testing.T, s *scenario.Scenario) {
	t.Helper()
	story.Install(s)
	story.Release(s)
	s.StartDaemon()
	s.Rollout("platform", story.Waves+story.Dormant)
	s.WaitReady("platform")

	story.Verify(s)
	require.Equal(t, []string{
		"ocs-client-operator.v4.16.0,odf-operator.v4.16.0",
		"ocs-client-operator.v4.16.1",
		"ocs-client-operator.v4.17.0,odf-operator.v4.17.0",
	}, s.History().In(story.Namespace).Approvals().CSVs())
}
