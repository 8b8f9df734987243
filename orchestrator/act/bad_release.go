package act

import (
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
)

// badReleasesInTheWay returns the CSVs to keep at zero. OLM replaces only a CSV that has succeeded, and one without pods does.
func (r *run) badReleasesInTheWay() (csvs []*olm.CSV) {
	for _, n := range r.namespaces {
		for _, csv := range n.CSVs {
			if n.Owner != "" || csv.OwnsAPIService || !n.BadReleases.Lists(&csv.Release) {
				continue
			}
			if csv.ZeroedBy() == r.Rollout.Name || (!csv.Succeeded() && mayLeave(n, csv)) {
				csvs = append(csvs, csv)
			}
		}
	}
	return csvs
}

// mayLeave reports whether there is a release to go on to, and it is time. Until then the pods of the release before may still be serving.
func mayLeave(n *namespace, csv *olm.CSV) bool {
	if !slices.ContainsFunc(n.Owners(csv.Package), n.mayMove) {
		return false
	}
	// A reinstall leaves a CSV in any phase.
	if r := n.Reinstallation(csv.Package); r.UnderWay() && r.Target != csv {
		return false
	}
	if n.CSVs.Successor(csv) != nil {
		return csv.Phase != operators.CSVPhaseReplacing
	}
	o := n.Operator(csv.Package)
	if o.InTheWay != nil {
		return false // the plan with its fix would be refused
	}
	if m := n.Member(csv.Package); m != nil {
		return m.Next != nil || len(m.Route) > 0
	}
	return len(o.AllowedHops()) > 0
}
