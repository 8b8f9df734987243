package orchestrator

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Findings returns what holds up a cluster's rollouts. That is the daemon's own report, since only the daemon
// knows what it may not read or write. Where there is none for a rollout's spec, and the reader has every
// namespace, it is the errors that the daemon would report.
func Findings(reader *olm.Reader, everyNamespace bool, now time.Time) (findings []status.Finding) {
	rollouts, _ := Rollouts(reader)
	if len(rollouts) == 0 {
		return nil
	}
	stored, answer := ReadStored(reader, "")
	var inputs []Input
	var unreported []string
	for _, rollout := range rollouts {
		memory, report := stored[rollout.Name].Recall(rollout)
		if report != nil && report.ObservedGeneration == rollout.Generation {
			findings = append(findings, report.Findings...)
		} else if rollout.UID != "" { // a file that no API server has checked is for plan to judge
			unreported = append(unreported, rollout.Name)
		}
		inputs = append(inputs, Input{Rollout: rollout, Memory: memory, Previous: report})
	}
	if len(unreported) == 0 || !everyNamespace || answer.State == olm.Pending {
		return findings
	}
	for _, d := range DecideAll(inputs, reader, now) {
		for _, f := range d.Report.Findings {
			if slices.Contains(unreported, d.Rollout.Name) && f.Severity == status.Error && !slices.Contains(aboutTheReader, f.Reason) {
				findings = append(findings, f)
			}
		}
	}
	return findings
}

// aboutTheReader are the findings that would say what a command cannot read, and not what the daemon cannot.
var aboutTheReader = []status.Reason{status.CatalogUnreadable, preflight.Incomplete, decision.PermissionMissing, dormancy.DormancyUnknown, gates.Unknown, manifests.ManifestInvalid}
