package assess

import (
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// hopChecks are the rule for a hop: an operator or an extension may take one if none of these refuses it. Routes are laid by
// this list, and plans, holds and pins are judged by it, in the daemon and in every command.
var hopChecks = []Check{
	{status.VersionOvershoot, passesTarget, GoRound, "declare another version"},
	{status.LockMismatch, isNotLocked, GoRound, "run olmwave lock again, and review what it changes"},
	{status.LockedBundleChanged, hasOtherContent, Stop, "serve the catalog that was locked, or run olmwave lock again"},
	{status.BadRelease, isBadRelease, GoRound, "wait for a release that skips it"},
	{status.Downgrade, goesBack, Stop, "declare a version that is no lower"},
	{status.RolledBack, isStillReplaced, Stop, "add it to badReleases unless it is to be tried again, and finish the rollback with olmwave rollback --apply"},
	{diagnosis.DependencyUnsatisfiable, cutsOffAMember, GoRound, "declare versions that work with each other"},
	{diagnosis.NoUpgradePath, lacksDependencies, GoRound, "let the other operators go to versions that suit it, or declare a version that can be reached"},
}

// Check is one reason to refuse a hop.
type Check struct {
	Reason status.Reason
	// refuses says why a hop may not be taken, or nothing.
	refuses func(Terms, Hop) string
	Effect  Effect
	// Remedy is given unless the report knows a better one.
	Remedy string
}

// Effect is what a refused hop does to a route.
type Effect int

// The effects.
const (
	// GoRound has the route take another edge, or end before the hop.
	GoRound Effect = iota
	// Stop has the member take no step at all, since going round would hide that something is wrong.
	Stop
)

func passesTarget(t Terms, hop Hop) string {
	if t.Target.Allows(hop.Version) {
		return ""
	}
	return "it passes the declared version"
}

func isNotLocked(t Terms, hop Hop) string {
	if t.Lock.Lists(hop.Release) {
		return ""
	}
	return "spec.lock does not list it"
}

func hasOtherContent(t Terms, hop Hop) string {
	locked := t.Lock.Bundle(hop.CSV)
	if locked == nil || hop.Content == nil {
		return ""
	}
	// PackageManifests show no content, and no catalog shows what a tag stands for. The plan is checked when it comes.
	digests := hop.Content.Digests()
	if digests.OfKind(locked.Digest) == "" || digests.ProvenBy(locked.Digest) {
		return ""
	}
	return "it has other content than spec.lock"
}

func isBadRelease(t Terms, hop Hop) string {
	if !t.BadReleases.Bars(hop.Release) {
		return ""
	}
	return "it is a bad release"
}

func goesBack(t Terms, hop Hop) string {
	if t.Highest == nil || !olm.Below(hop.Version, *t.Highest) {
		return ""
	}
	return "a later version was installed before"
}

// isStillReplaced is for a rollback that has lost its plan. Two CSVs that replace each other both wait for ever.
func isStillReplaced(t Terms, hop Hop) string {
	if t.from == nil || t.from.Replaces != hop.CSV || !olm.Below(t.from.Version, hop.Version) {
		return ""
	}
	return "the rollback from it was not finished"
}

func cutsOffAMember(t Terms, hop Hop) string {
	for _, c := range t.ceilings {
		if !olm.Below(c.suitable, hop.Version) {
			continue
		}
		if conflict := c.conflict(hop.Release); conflict != nil {
			return status.Chain("a declared version could not be reached after it", conflict.String())
		}
	}
	return ""
}

func lacksDependencies(t Terms, hop Hop) string {
	if t.resolve == nil {
		return ""
	}
	return t.resolve(hop.Release)
}
