package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// reinstallRisk is that of consenting to leave a release.
const reinstallRisk = "olmwave checks first that no object loses anything, but cannot know whether the release that it leaves has migrated the operands"

// reinstallAt returns the change that has the member go from one version to another.
func (m *member) reinstallAt(version, from string) status.Change {
	if m.Extension != nil {
		return m.reporter.Edit().ReinstallExtension(m.Extension.Name, version, from)
	}
	return m.reporter.Edit().Reinstall(m.Spec.PackageRef, version, from)
}

// targetPassed is for a version that is below the installed one. That alone moves nothing, since it may be a typo or a stale revert.
func (m *member) targetPassed() status.Finding {
	installed := m.Installed().Version.String()
	symptom := fmt.Sprintf("%s is installed, which is past the declared %s", m.Installed(), m.Target)
	cause := "its entry does not consent to go back from " + installed
	if m.Spec.ReinstallFrom != "" {
		cause = fmt.Sprintf("reinstallFrom names %s, and not %s", m.Spec.ReinstallFrom, installed)
	}
	// Without a version of its own, the entry has nothing to go back to.
	if m.Origin != v1alpha1.Listed || m.Spec.Version == "" {
		return fault(status.TargetBelowInstalled, m.declare(m.Installed().Version), symptom)
	}
	if m.lacksDeclaredRelease() {
		return fault(status.TargetBelowInstalled, m.declare(m.Installed().Version), symptom, "its catalog has no such release to go back to")
	}
	remedy := status.Fix("to go back, add reinstallFrom: "+installed+" to its entry", reinstallRisk, m.reinstallAt(m.Spec.Version, installed))
	return fault(status.TargetBelowInstalled, remedy.Or("to stay, set its version to "+installed), symptom, cause)
}

func (m *member) lacksDeclaredRelease() bool {
	if m.Catalog == nil || m.Edgeless() {
		return false
	}
	return !slices.ContainsFunc(m.Catalog.Releases(m.Package, ""), func(e *olm.Entry) bool { return m.Declared.Includes(e.Version) })
}

// releaseBad is for a reinstall whose every release is a bad one.
func (m *member) releaseBad(bad *olm.Release) status.Finding {
	cure := "take it out of badReleases"
	if slices.Contains(m.BadReleases.RolledBack, bad.CSV) {
		cure = fmt.Sprintf("add {csv: %q, check: %s} to the rollout's waivers", bad.CSV, status.RolledBack)
	}
	return fault(status.BadRelease, status.Refer(status.Owner, "name another version, or to go there all the same, "+cure),
		m.Package+" cannot go back to "+bad.Version.String(), "that "+m.BadReleases.Why(bad))
}

func (m *member) releaseGone(version string) status.Finding {
	return fault(reinstall.ReleaseUnavailable, status.Refer(status.Platform, "add that release to the catalog again, or name another version"),
		m.Package+" cannot go back to "+version, "its catalog has no such release")
}

// rolledBack is for a member that stays below a release that it was rolled back from.
func (m *member) rolledBack(bad *olm.Release) status.Finding {
	retry := fmt.Sprintf("to try it again, add {csv: %q, check: %s} to the rollout's waivers", bad.CSV, status.RolledBack)
	remedy := status.Refer(status.Owner, "wait for a release that skips it, and let the version allow that")
	if m.Origin == v1alpha1.Listed {
		declare := m.setVersion(m.Installed().Version)
		// A lock ends at the bad release, and fits a lower version only with that line.
		if m.Lock != nil {
			declare = m.reinstallAt(m.Installed().Version.String(), bad.Version.String())
		}
		remedy = status.Fix("once a release skips it and the version allows that, the rollout goes on by itself; to let the later waves go on now, declare what runs",
			"the later waves start, with "+m.Installed().String(), declare)
	}
	return fault(status.RolledBack, remedy.Or(retry), fmt.Sprintf("%s stays at %s", m.Package, m.Installed().Version), bad.String()+" was rolled back, and is not approved again", m.WayBack.Failure)
}

// reportReinstall says what has come of a reinstall that is due.
func reportReinstall(m *member) {
	r, due := m.reporter, m.reporter.Outcome.Reinstall(m.Member)
	if due == nil {
		return
	}
	refuse := func(f status.Finding) {
		if due.Failure != "" {
			f.Chain = status.Chain(due.Failure+", and is not rolled back", f.Chain)
		}
		m.shown, m.message = assess.Blocked, f.Chain
		m.report(status.Error, f)
	}
	switch {
	case due.Refusal != nil:
		refuse(m.refused(&m.Operator, due.Refusal))
	case due.Proposal == nil && (m.Catalog != nil || m.Extension != nil):
		refuse(m.releaseGone(m.WayBack.Fallback))
	case due.Proposal == nil:
		refuse(fault(status.CatalogUnreadable, catalogRemedy, unreadable(&m.Operator)))
	case len(due.Refusals) > 0:
		for _, f := range due.Refusals {
			refuse(f)
		}
	case due.GivenUp:
		refuse(fault(reinstall.Failed, status.Fix("start over", "the reinstall is tried up to three more times", r.Edit().Retry()).After(status.Platform, "remove the cause"),
			"olmwave has stopped trying to "+due.Summary(), m.reinstallError()))
	case due.Awaits != "":
		m.message = fmt.Sprintf("waiting for %s, in order to %s", due.Awaits, due.Summary())
	case !r.Enforcing():
		m.shown, m.message = assess.NotDue, "Enforce would "+due.Summary()
	case r.DryRun:
		m.message = "the daemon would " + due.Summary()
	}
}

// reinstallError returns OLM's words for why the last reinstall has failed.
func (m *member) reinstallError() string {
	if e := m.Extension; e != nil {
		return cmp.Or(e.Reinstall, &olm.Reinstall{}).Refusal
	}
	if last := m.ns.Reinstallation(m.Package); last != nil {
		return status.Clip(last.Plan.Message)
	}
	return "something removes the CSV that it installs"
}
