package diagnosis

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// noUpgradePath finds an operator that is behind its channel's head while OLM
// offers nothing. To the resolver, staying put is always an acceptable answer.
func noUpgradePath(e *namespaceDiagnosis) {
	if e.blocked || e.ns.Upgrading() || len(e.ns.Holds) > 0 {
		return
	}
	for _, sub := range e.ns.Subscriptions {
		csv := e.ns.CSV(sub.InstalledCSV)
		if csv == nil || sub.CurrentCSV != csv.Name || e.isExplained(sub.Package) {
			continue
		}
		head := e.manifest(sub).head(sub.Channel)
		// A catalog can be large and out of reach, so it is read only if the package server leaves a doubt.
		if _, answer := e.manifests(); answer.State == olm.Pending || head != nil && !behind(csv, head) {
			continue
		}
		f := Fault{Finding: status.Finding{
			Reason: NoUpgradePath, Package: sub.Package, Since: latest(changed(sub), csv.PhaseSince),
		}}
		if source := e.r.CatalogSource(sub.Catalog); source != nil {
			f.Since = latest(f.Since, source.StateSince)
		}
		var cause string
		if answer := e.r.Catalog(sub.Catalog); answer.State == olm.Known {
			head, cause = traceLag(e, &f, sub, csv, answer.Catalog)
		} else if head != nil && !slices.ContainsFunc(e.ns.Installed(), func(r *olm.Release) bool { return !r.Accepts(head) }) {
			cause = "OLM offers no upgrade, so either no entry leads on from the installed version or a dependency cannot be met"
		}
		if f.Remedy.Text == "" && cause != "" {
			f.Remedy = e.offer(sub).wayRound("", "ask the publisher for an upgrade edge")
		}
		if cause != "" {
			f.Chain = status.Chain(fmt.Sprintf("%s stays behind its channel's head, %s", csv, head), cause)
			e.report(f)
		}
	}
}

func behind(csv *olm.CSV, head *olm.Release) bool {
	return csv.Name != head.CSV && csv.Version.LT(head.Version)
}

// traceLag uses the upgrade graph to say why an operator is behind. It gives no cause if it is not, or is pinned on purpose.
func traceLag(e *namespaceDiagnosis, f *Fault, sub *olm.Subscription, csv *olm.CSV, catalog *olm.Catalog) (head *olm.Release, cause string) {
	channel := catalog.Channel(sub.Package, sub.Channel)
	if channel == nil || len(channel.Entries) == 0 || !behind(csv, &channel.Entries[0].Release) {
		return nil, ""
	}
	head = &channel.Entries[0].Release
	hops, installed := channel.Hops(&csv.Release), e.ns.Installed()
	if len(hops) == 0 {
		f.Definite = true
		return head, fmt.Sprintf("no entry in channel %s replaces, skips or has a skipRange for %s", channel.Name, csv.Name)
	}
	if hop := first(hops, func(hop *olm.Entry) bool { return catalog.Fits(&hop.Release, installed) }); hop != nil {
		f.Reason, f.Remedy = ResolutionOutdated, lookAgain(e.ns)
		return head, "OLM has not resolved the namespace since " + hop.String() + " came within reach"
	}
	if q, unmet := catalog.Unmet(&hops[0].Release, installed); unmet {
		f.Remedy = dependencyRemedy
		return head, status.Chain(fmt.Sprintf("%s requires %s", hops[0], q), "that is neither installed nor on offer")
	}
	return head, ""
}
