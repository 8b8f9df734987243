package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/blang/semver/v4"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// bounds is what policies say about an operator's versions. The zero value allows all.
type bounds struct {
	// listed is set if only csvs may be installed.
	listed bool
	csvs   []string
	// last is the CSV to stop at, if there is one besides.
	last string
	// stays is set if an operator that is installed is not to move.
	stays bool
	// hiddenBy names the field in which a template hides a bound, if one does.
	hiddenBy string
}

// boundsOfOperator reads an OperatorPolicy's bounds. As in ACM, the startingCSV counts among the versions.
func boundsOfOperator(spec *policy.OperatorSpec) *bounds {
	start, _ := spec.Subscription["startingCSV"].(string)
	b := &bounds{csvs: spec.CSVs(), stays: !spec.Upgrades()}
	b.listed = len(b.csvs) > 0
	if b.listed && start != "" {
		b.csvs = append(b.csvs, start)
	}
	if b.stays {
		b.last = start
	}
	switch {
	case template.Hides(spec.UpgradeApproval):
		b.hiddenBy = "upgradeApproval"
	case slices.ContainsFunc(spec.Versions, template.Hides):
		b.hiddenBy = "versions"
	case template.Hides(start) && (b.listed || b.stays):
		b.hiddenBy = "startingCSV"
	}
	return b
}

// boundsOfSubscription reads the bounds of a Subscription in a ConfigurationPolicy, or returns nil if it sets none.
func boundsOfSubscription(o *Object) *bounds {
	spec := child(o.template.Definition, "spec")
	required, _ := o.Expectation["installedCSV"].(string)
	start, _ := spec["startingCSV"].(string)
	approval, _ := spec["installPlanApproval"].(string)
	switch {
	case template.Hides(required):
		return &bounds{hiddenBy: "status.installedCSV"}
	case required != "":
		return &bounds{last: required}
	case start == "" || o.Expectation != nil:
		return nil
	case template.Hides(approval):
		return &bounds{hiddenBy: "installPlanApproval"}
	case approval != string(operators.ApprovalManual):
		return nil
	case template.Hides(start):
		return &bounds{hiddenBy: "startingCSV"}
	}
	// With no status to reach, TALM never approves an upgrade, and people rely on that to pin an operator.
	return &bounds{last: start, stays: true}
}

// and returns the strictest of two bounds, of which either may be nil.
func (b *bounds) and(other *bounds) *bounds {
	if b == nil || other == nil {
		return cmp.Or(b, other)
	}
	both := &bounds{listed: b.listed || other.listed, stays: b.stays || other.stays, hiddenBy: cmp.Or(b.hiddenBy, other.hiddenBy), last: cmp.Or(b.last, other.last)}
	for _, csv := range slices.Concat(b.csvs, other.csvs) {
		if b.allows(csv) && other.allows(csv) && !slices.Contains(both.csvs, csv) {
			both.csvs = append(both.csvs, csv)
		}
	}
	own, _ := versionOf(both.last)
	if theirs, err := versionOf(other.last); err == nil && olm.Below(theirs, own) {
		both.last = other.last
	}
	return both
}

func (b *bounds) allows(csv string) bool {
	return b == nil || !b.listed || slices.Contains(b.csvs, csv)
}

// Allows reports whether the policies of a Subscription let a CSV be installed.
func (o *Object) Allows(csv string) bool { return o.bounds.allows(csv) }

// Stays reports whether the policies of a Subscription keep its operator at whatever version it has.
func (o *Object) Stays() bool { return o.bounds != nil && o.bounds.stays }

// Target returns the version that a Subscription's manifest asks for. installed is the one that the operator has or last had, if any.
func (o *Object) Target(installed *semver.Version) (string, error) {
	b := o.bounds
	switch {
	case b == nil:
		return "latest", nil
	case b.hiddenBy != "":
		return "", fmt.Errorf("a template hides the %s in its policy", b.hiddenBy)
	case b.stays && installed != nil:
		return olm.Pin(*installed), nil
	case b.listed && len(b.csvs) == 0:
		return "", errors.New("its policies have no version in common")
	}
	var ends []semver.Version
	for _, csv := range b.csvs {
		version, err := versionOf(csv)
		if err != nil {
			return "", err
		}
		if len(ends) == 0 || olm.Below(ends[0], version) {
			ends = []semver.Version{version}
		}
	}
	if b.last != "" {
		version, err := versionOf(b.last)
		if err != nil {
			return "", err
		}
		ends = append(ends, version)
	}
	if len(ends) == 0 {
		return "latest", nil
	}
	if len(ends) > 1 && olm.Below(ends[1], ends[0]) {
		return olm.Pin(ends[1]), nil
	}
	return olm.Pin(ends[0]), nil
}

// csvVersion finds the version in a CSV's name. A policy names CSVs alone, and its catalog may not exist yet.
var csvVersion = regexp.MustCompile(`[.-]v?(\d+\.\d+\.\d+\S*)$`)

func versionOf(csv string) (semver.Version, error) {
	if match := csvVersion.FindStringSubmatch(csv); match != nil {
		if version, err := semver.Parse(match[1]); err == nil {
			return version, nil
		}
	}
	return semver.Version{}, fmt.Errorf("its policy names %q, which does not end in a version as db.v1.2.3 does", csv)
}

// unmet says why a Subscription's status is outside the bounds, or nothing.
func (b *bounds) unmet(status map[string]any) string {
	installed, _ := status["installedCSV"].(string)
	if b == nil || b.hiddenBy != "" || b.allows(installed) {
		return ""
	}
	return "status.installedCSV is none of the OperatorPolicy's versions"
}

// shareBounds gives each manifest of a Subscription the bounds that count in its wave: the strictest of that wave's own.
// A wave that sets none has those of the last that did, or else of the next, so that it cannot undo them.
func shareBounds(objects []*Object) {
	byWave := map[objectKey]map[int32]*bounds{}
	for _, o := range objects {
		if o.bounds == nil {
			continue
		}
		if byWave[o.key()] == nil {
			byWave[o.key()] = map[int32]*bounds{}
		}
		byWave[o.key()][o.Wave] = byWave[o.key()][o.Wave].and(o.bounds)
	}
	for i, o := range objects {
		own := byWave[o.key()]
		if own == nil || !o.IsSubscription() {
			continue
		}
		waves := slices.Sorted(maps.Keys(own))
		after, _ := slices.BinarySearch(waves, o.Wave+1)
		if shared := own[waves[max(after-1, 0)]]; shared != o.bounds {
			bound := *o
			bound.bounds, objects[i] = shared, &bound
		}
	}
}
