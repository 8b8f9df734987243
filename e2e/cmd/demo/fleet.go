package main

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/e2e/harness/ocm"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// playFleet shows a bad release stopping at the canary, and its fix reaching every cluster.
func playFleet(hub *scenario.Scenario, out *screen) {
	out.step("That is the hub. Starting three clusters with OLM, which run db 1.0.0. Open Cluster Management's CRDs are real, and its work agent is a stand-in.")
	s := ocm.NewStory(hub)
	follow := func(what string, holds func(*status.FleetReport) bool) {
		out.shown = ""
		s.WaitFleet(ocm.StoryFleet, what, func(r *status.FleetReport) bool {
			s.RunDaemons()
			out.table(r.Summary())
			return holds(r)
		})
	}
	approvals := func() string {
		var lines []string
		for _, site := range s.Sites {
			lines = append(lines, fmt.Sprintf("%-6s %v", site.Name, site.Versions()))
		}
		return strings.Join(lines, "\n")
	}

	out.step("Starting olmwave hub, and applying a FleetRollout with this spec. The pods of db 1.1.0 crash.")
	out.quote(ocm.BadRelease)
	leader := s.StartHub()
	s.Fleet(ocm.StoryFleet, "%s", ocm.BadRelease)
	follow("the canary to fail", func(r *status.FleetReport) bool {
		return len(r.Findings) > 0 && r.Findings[0].Reason == diagnosis.OperatorNotReady
	})
	out.step("The fleet has stopped at the canary. A watcher on each cluster has seen these upgrades:")
	out.quote(approvals())

	out.step("Killing the hub and starting another. Publishing db 1.1.1, and changing the template to it.")
	leader.Crash()
	s.StartHub()
	s.PublishFix()
	s.Fleet(ocm.StoryFleet, "%s", ocm.Fix)
	follow("the fix to reach every cluster", func(r *status.FleetReport) bool { return r.Phase == status.Complete })
	out.step("Done. The watchers have seen these upgrades:")
	out.quote(approvals())
}
