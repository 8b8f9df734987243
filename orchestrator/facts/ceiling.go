package facts

import (
	"fmt"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// PlatformUpgradeBlocked is the reason of a finding about an operator that keeps OpenShift from its next minor.
const PlatformUpgradeBlocked status.Reason = "PlatformUpgradeBlocked"

// Blockers reports the installed operators whose olm.maxOpenShiftVersion is below the platform's next minor.
func Blockers(r *olm.Reader) (findings []status.Finding) {
	current, missing := openShiftVersion(r)
	if missing != nil {
		return nil
	}
	next := minorOf(semver.Version(current))
	next.Minor++
	for _, ns := range r.Namespaces() {
		for _, csv := range ns.CSVs {
			if csv.MaxOpenShiftVersion == "" {
				continue
			}
			// OLM also blocks the upgrade for a ceiling that it cannot read.
			if ceiling, err := semver.ParseTolerant(csv.MaxOpenShiftVersion); err == nil && minorOf(ceiling).GTE(next) {
				continue
			}
			findings = append(findings, status.Finding{
				Reason: PlatformUpgradeBlocked, Severity: status.Warning, Namespace: ns.Name, Package: csv.Package, Object: csv.Name,
				Chain: status.Chain(
					fmt.Sprintf("OpenShift cannot be upgraded from %d.%d to its next minor", current.Major, current.Minor),
					fmt.Sprintf("%s has olm.maxOpenShiftVersion %s", csv, csv.MaxOpenShiftVersion)),
				Remedy: status.Refer(status.Owner, "before upgrading the platform, take the operator to a version that supports the next minor"),
			})
		}
	}
	return findings
}

// minorOf follows OLM, to which 4.23 and 5.0 are one release.
func minorOf(v semver.Version) semver.Version {
	if v.Major == 4 && v.Minor == 23 {
		return semver.Version{Major: 5}
	}
	return semver.Version{Major: v.Major, Minor: v.Minor}
}
