package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestHealthyUpgradesRaiseNoFinding(t *testing.T) {
	const namespaces, versions = 10, 3
	if scenario.OldOLM() {
		t.Skip("OLM 0.28 can resolve a new namespace twice at once and lose a Subscription's status, which is rightly an UnclaimedCSV")
	}
	s := scenario.New(t)
	s.Timeout *= 3
	// Each namespace has a parent and its dependency, so that one's replacement fails the other's resolution.
	all := []string{"1.0.0", "1.1.0", "1.2.0"}
	s.Publish(catalog.Package("parent", all...).Requires("child", ">=1.0.0").Inline(),
		catalog.Package("child", all[0]).Inline(), catalog.Package("child", all[1]), catalog.Package("child", all[2]).Inline())
	var members strings.Builder
	for i := range namespaces {
		ns := fmt.Sprint("healthy-", i)
		s.Namespace(ns)
		s.SubscribeAt(ns, "child", all[0])
		s.SubscribeAt(ns, "parent", all[0])
		fmt.Fprintf(&members, "- {namespace: %[1]s, package: parent, wave: 1, version: 1.2.0}\n- {namespace: %[1]s, package: child, wave: 1, version: 1.2.0}\n", ns)
	}
	s.StartDaemon()
	s.Rollout("healthy", "mode: Enforce\noperators:\n%s", members.String())
	s.WaitReady("healthy")

	succeeded := map[string]bool{}
	for _, success := range s.History().Successes() {
		succeeded[success.Namespace+"/"+success.Name] = true
	}
	require.Len(t, succeeded, 2*namespaces*versions)
	// Every report that was ever published is in the audit log.
	reports := slices.DeleteFunc(s.Writes("configmaps"), func(r cluster.Request) bool { return !strings.Contains(r.Body, `\"findings\"`) })
	require.Greater(t, len(reports), versions)
	for _, report := range reports {
		require.NotContains(t, report.Body, `\"chain\"`)
	}
	require.Equal(t, 0, s.CLI("diagnose").ExitCode)
}

func TestStallClockSurvivesARestart(t *testing.T) {
	const stallAfter = 30 * time.Second
	s := scenario.New(t)
	s.Publish(present("db"), catalog.Package("db", "1.1.0").Inline().Pods(node.FailToPull))
	s.Namespace("apps")
	s.Install("apps", "db", "1.0.0")
	rollout := "mode: Enforce\nstallAfter: %s\noperators: [{namespace: apps, package: db, wave: 1, version: 1.1.0}]"
	s.Rollout("slow", rollout, time.Hour)
	first := s.StartDaemon()
	s.WaitCSV("apps", "db", "1.1.0", v1alpha1.CSVPhaseInstalling)
	s.WaitMember("slow", "apps", "db", status.MemberInstalling)
	s.Consistently("no finding before stallAfter", stallAfter/3, func() bool { return len(s.Report("slow").Findings) == 0 })

	first.Crash()
	crashed := time.Now()
	s.Rollout("slow", rollout, stallAfter)
	s.StartDaemon()
	finding := s.WaitFinding("slow", diagnosis.OperatorNotReady)
	require.Less(t, finding.Since, crashed.Add(-time.Second), "the clock was started by the first daemon")
	require.GreaterOrEqual(t, time.Since(finding.Since), stallAfter)
	s.WaitCondition("slow", "Stalled")

	s.Node.Set(catalog.Image("db", "1.1.0"), node.Ready)
	s.WaitReady("slow")
	require.Empty(t, s.Report("slow").Findings)
}
