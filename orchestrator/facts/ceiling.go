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

// Blockers reports the installed operators, and those of some extensions, whose olm.maxOpenShiftVersion is below the platform's next minor.
func Blockers(r *olm.Reader, extensions ...*olm.Extension) (findings []status.Finding) {
	current, err := Platform(r)
	if err != nil {
		return nil
	}
	check := func(release *olm.Release, namespace, extension string) {
		if release.RunsOn(current.Next()) {
			return
		}
		findings = append(findings, status.Finding{
			Reason: PlatformUpgradeBlocked, Severity: status.Warning, Namespace: namespace, Package: release.Package, Object: release.CSV, Extension: extension,
			Chain: status.Chain(
				fmt.Sprintf("OpenShift cannot be upgraded from %s to its next minor", current),
				fmt.Sprintf("%s has olm.maxOpenShiftVersion %s", release, release.MaxOpenShiftVersion)),
			Remedy: status.Refer(status.Owner, "before upgrading the platform, take the operator to a version that supports the next minor; olmwave upgrades --platform "+
				current.Next().String()+" names the least"),
		})
	}
	for _, ns := range r.Namespaces() {
		for _, csv := range ns.CSVs {
			check(&csv.Release, ns.Name, "")
		}
	}
	for _, e := range extensions {
		// A ClusterExtension does not show its bundle's properties.
		if _, entry := r.Offering(e).SupplierOf(e.Installed); entry != nil {
			check(&entry.Release, e.InstallNamespace, e.Name)
		}
	}
	return findings
}
