package facts

import (
	"errors"
	"fmt"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// PlatformUpgradeBlocked is the reason of a finding about an operator that keeps OpenShift from its next minor.
const PlatformUpgradeBlocked status.Reason = "PlatformUpgradeBlocked"

// Platform returns the minor version that OpenShift has reached.
func Platform(r *olm.Reader) (olm.Minor, error) {
	current, missing := openShiftVersion(r)
	if missing != nil {
		return olm.Minor{}, errors.New(missing.why)
	}
	return olm.MinorOf(semver.Version(current)), nil
}

// Blockers reports the installed operators whose olm.maxOpenShiftVersion is below the platform's next minor.
func Blockers(r *olm.Reader) (findings []status.Finding) {
	current, err := Platform(r)
	if err != nil {
		return nil
	}
	for _, ns := range r.Namespaces() {
		for _, csv := range ns.CSVs {
			if csv.RunsOn(current.Next()) {
				continue
			}
			findings = append(findings, status.Finding{
				Reason: PlatformUpgradeBlocked, Severity: status.Warning, Namespace: ns.Name, Package: csv.Package, Object: csv.Name,
				Chain: status.Chain(
					fmt.Sprintf("OpenShift cannot be upgraded from %s to its next minor", current),
					fmt.Sprintf("%s has olm.maxOpenShiftVersion %s", csv, csv.MaxOpenShiftVersion)),
				Remedy: status.Refer(status.Owner, "before upgrading the platform, take the operator to a version that supports the next minor; olmwave upgrades --platform "+
					current.Next().String()+" names the least"),
			})
		}
	}
	return findings
}
