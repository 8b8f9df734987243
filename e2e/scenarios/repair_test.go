package scenarios

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// repairCase is a stuck upgrade with the repair that cures it.
type repairCase struct {
	stuckCase
	repair v1alpha1.Repair
}

var repairCases = []repairCase{
	{stuckCase: abandonedChannel, repair: v1alpha1.ReplacePlan},
	{stuckCase: strandedSubscription, repair: v1alpha1.ReplacePlan},
	{stuckCase: leftOutSubscription, repair: v1alpha1.ReplacePlan},
	{stuckCase: deletedPlan, repair: v1alpha1.ClearGeneratedBy},
	{stuckCase: unpullableBundle, repair: v1alpha1.RetryUnpack},
	{stuckCase: interruptedPlan("interrupted"), repair: v1alpha1.RetryPlan},
	{stuckCase: changedSelector, repair: v1alpha1.RecreateDeployment},
	{stuckCase: lostStatus, repair: v1alpha1.RelinkCSV},
}

// rollout gives the case a rollout of its own name.
func (s stuck) rollout(target, more string) {
	s.Rollout(s.name, "operators: [{namespace: %[1]s, package: %[1]s, wave: 1, version: %[2]s}]\n%[3]s", s.name, target, more)
}

// repairs counts the times that the report records a repair.
func (s stuck) repairs(repair v1alpha1.Repair) int {
	return len(slices.DeleteFunc(s.Report(s.name).Recent, func(d status.RecentAction) bool { return d.Reason != string(repair) }))
}

// repairWrites returns what the daemon has deleted or changed for a case, apart from approval modes and nudges.
func (s stuck) repairWrites() []cluster.Request {
	return slices.DeleteFunc(s.Writes(), func(r cluster.Request) bool {
		if r.Resource == "jobs" {
			return s.name != unpullableBundle.name
		}
		return r.Namespace != s.name || (r.Resource == "subscriptions" && !strings.Contains(r.Body, "olm.generated-by"))
	})
}

func TestRepairsFinishUpgradesOnlyWhenAllowed(t *testing.T) {
	s := scenario.NewWith(t, impatientOLM)
	s.Timeout *= 2 // Three attempts at a repair are minutes apart.
	s.ApplyComponent("repairs")
	s.StartDaemon()
	hopeless := interruptedPlan("hopeless")
	cases := []stuckCase{hopeless}
	for _, c := range repairCases {
		cases = append(cases, c.stuckCase)
	}
	sideBySide(t, s, cases, func(t *testing.T, s stuck, c stuckCase) {
		c.produce(s)
		if i := slices.IndexFunc(repairCases, func(r repairCase) bool { return r.name == c.name }); i >= 0 {
			repairCases[i].play(t, s)
		} else {
			playExhaustion(t, s)
		}
	})
}

func (c repairCase) play(t *testing.T, s stuck) {
	enable := fmt.Sprintf("repairs: {enable: [%s]}", c.repair)
	switchedOff := fmt.Sprintf("repairs: {disable: [%s]}", c.repair)
	optIn := !v1alpha1.Repairs{}.Enabled(c.repair)
	if optIn {
		switchedOff = ""
	}

	s.rollout(c.ends, "stallAfter: 5s\n"+enable)
	s.WaitReport(s.name, "the repair to be withheld", func(r *status.Report) bool { return len(r.Withheld) > 0 })
	s.rollout(c.ends, "mode: Enforce\nstallAfter: 5s\npaused: true\n"+enable)
	s.WaitReport(s.name, "the pause", func(r *status.Report) bool { return r.Paused })
	s.rollout(c.ends, "mode: Enforce\nstallAfter: 5s\n"+switchedOff)
	finding := s.WaitFinding(s.name, c.reason)
	require.Equal(t, s.name, finding.Package)
	if optIn {
		require.Contains(t, finding.Text, c.repair)
	}
	require.Empty(t, s.repairWrites(), "in Inform mode, while paused, or with the repair switched off")

	if c.first != nil {
		c.first(s)
	}
	s.rollout(c.ends, "mode: Enforce\n"+enable)
	s.WaitReady(s.name)
	s.WaitInstalled(s.name, s.name, c.ends)
	require.Empty(t, s.Report(s.name).Findings)
	require.NotEmpty(t, s.repairWrites())
	require.NotZero(t, s.repairs(c.repair))
	s.Eventually("the repair's Event", func() bool {
		var events corev1.EventList
		s.Must(s.Client.List(s.Context(), &events))
		return slices.ContainsFunc(events.Items, func(e corev1.Event) bool { return e.Reason == string(c.repair) && e.InvolvedObject.Name == s.name })
	})
}

// playExhaustion lets a repair fail until it is given up, and then restarts it.
func playExhaustion(t *testing.T, s stuck) {
	s.rollout("1.1.0", "mode: Enforce\nrepairs: {enable: [RetryPlan]}")
	require.Contains(t, s.WaitFinding(s.name, decision.RepairsExhausted).Text, v1alpha1.RetryAnnotation)
	s.waitPlanFailed()
	retries := slices.DeleteFunc(s.repairWrites(), func(r cluster.Request) bool { return r.Code != http.StatusOK })
	require.Len(t, retries, 3)
	require.Greater(t, retries[2].Time.Sub(retries[1].Time), retries[1].Time.Sub(retries[0].Time), "backoff")

	s.stopRefusing()
	s.Refrains("no fourth attempt", func() bool { return s.repairs(v1alpha1.RetryPlan) <= 3 })
	s.Follow(s.WaitFinding(s.name, decision.RepairsExhausted))
	s.WaitReady(s.name)
	s.WaitInstalled(s.name, s.name, "1.1.0")
}
