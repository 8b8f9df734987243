package judge

import (
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// cutOffBy returns a member whose declared version could no longer be installed once a CSV is, or nil. A lock has settled that already.
func (r *rolloutView) cutOffBy(namespace, csv string) *member {
	if len(r.Spec.Lock) > 0 {
		return nil
	}
	pkg, version := history.ParseCSVName(csv)
	return find(r.members, func(m *member) bool {
		if m.Namespace != namespace || m.Package == pkg || m.later != nil {
			return false
		}
		targets := r.targetsAhead(m)
		rulesOut := func(version semver.Version) bool {
			return !slices.ContainsFunc(targets, func(e *history.Entry) bool { return !r.needsLess(e, pkg, version) })
		}
		isLost := slices.ContainsFunc(r.installed(namespace), func(other string) bool {
			otherPackage, installed := history.ParseCSVName(other)
			return otherPackage == pkg && rulesOut(installed)
		})
		return len(targets) > 0 && rulesOut(version) && !isLost
	})
}

// targetsAhead returns the good releases that would meet a member's declared version, if it is still short of that.
func (r *rolloutView) targetsAhead(m *member) []*history.Entry {
	if m.Version == "latest" || r.subscription(m.Operator) == nil {
		return nil
	}
	for _, csv := range r.csvs(m.Operator) {
		if _, version := history.ParseCSVName(csv.Name); m.Version.compare(version) >= 0 {
			return nil
		}
	}
	return slices.DeleteFunc(slices.Clone(r.catalog.Entries), func(e *history.Entry) bool {
		return e.Package != m.Package || m.Version.compare(e.Version) != 0 || r.isBad(e.CSV())
	})
}

// needsLess reports whether a release requires a package below some version, itself or through all that could meet one of its requirements.
func (v *view) needsLess(release *history.Entry, pkg string, version semver.Version) bool {
	return slices.ContainsFunc(release.Requires, func(q history.Requirement) bool {
		meeting := slices.DeleteFunc(slices.Clone(v.catalog.Entries), func(e *history.Entry) bool {
			return e.Package != q.Package || !q.Range.Includes(e.Version)
		})
		wouldDo := func(e *history.Entry) bool {
			if e.Package == pkg {
				return e.Version.GTE(version)
			}
			return !v.needsLess(e, pkg, version)
		}
		return len(meeting) > 0 && !slices.ContainsFunc(meeting, wouldDo)
	})
}

// ofCeiling finds a member whose own declared version would cut another's off.
func (r obstacles) ofCeiling(m *member) []obstacle {
	targets := r.targetsAhead(m)
	if len(targets) == 0 || slices.ContainsFunc(targets, func(e *history.Entry) bool { return r.cutOffBy(m.Namespace, e.CSV()) == nil }) {
		return nil
	}
	return blame(m.Operator, dependencyUnsatisfiable)
}
