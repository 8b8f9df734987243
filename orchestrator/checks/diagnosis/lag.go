package diagnosis

import (
	"cmp"
	"fmt"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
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
		content := e.r.CatalogOf(sub).Catalog
		if content == nil {
			continue
		}
		f := Fault{Finding: status.Finding{
			Reason: NoUpgradePath, Package: sub.Package, Since: latest(changed(sub), csv.PhaseSince),
		}}
		if source := e.r.CatalogSource(sub.Catalog); source != nil {
			f.Since = latest(f.Since, source.StateSince)
		}
		if head, cause := traceLag(e, &f, sub, csv, content); cause != "" {
			if f.Text == "" {
				f.Remedy = e.offer(sub).wayRound("", "ask the publisher for an upgrade edge")
			}
			f.Chain = status.Chain(fmt.Sprintf("%s stays behind its channel's head, %s", csv, head), cause)
			e.report(f)
		}
	}
}

func behind(csv *olm.CSV, head *olm.Release) bool {
	return csv.Name != head.CSV && csv.Version.LT(head.Version)
}

// traceLag uses the upgrade graph to say why an operator is behind. It gives no cause if it is not, or is pinned on purpose.
func traceLag(e *namespaceDiagnosis, f *Fault, sub *olm.Subscription, csv *olm.CSV, content *olm.Catalog) (head *olm.Release, cause string) {
	channel := content.Channel(sub.Package, sub.Channel)
	if channel == nil || channel.Head() == nil {
		return nil, ""
	}
	line, hops, installed := channel.Line(&csv.Release), channel.Hops(&csv.Release), e.ns.CSVs.Installed()
	head = &line.Head().Release
	if !behind(csv, head) && len(hops) > 0 && !channel.Edgeless {
		head = &hops[0].Release // with no channel named, another one leads on
	}
	switch {
	case !behind(csv, head), channel.Edgeless && catalog.NewResolver(e.r, e.ns).Pin(head, installed) != nil:
		return nil, ""
	case channel.Edgeless:
		f.detour = leap(e, sub, csv, head)
		return head, "OLM offers no upgrade, so either no entry leads on from the installed version or a dependency cannot be met"
	case len(hops) == 0:
		f.Definite, f.detour = true, leap(e, sub, csv, head)
		return head, cmp.Or(channel.SkippedHop(&csv.Release), fmt.Sprintf("no entry in channel %s replaces, skips or has a skipRange for %s", line.Name, csv.Name))
	}
	return head, traceConflict(e, f, sub, catalog.ChoiceOf(sub, content, hops))
}

// leap returns the way to a channel's head for an operator that no edge leads on from. An edge in another channel is better.
func leap(e *namespaceDiagnosis, sub *olm.Subscription, csv *olm.CSV, head *olm.Release) func() *remedy.Detour {
	return func() *remedy.Detour {
		if _, next := e.offer(sub).otherChannel(""); next != nil {
			return nil
		}
		way := e.detour(sub, &csv.Release, head)
		way.Lead = "no other channel has a version to go to, so ask the publisher for an upgrade edge, or "
		return way
	}
}

// traceConflict says why OLM takes none of an operator's hops.
func traceConflict(e *namespaceDiagnosis, f *Fault, sub *olm.Subscription, hops catalog.Choice) (cause string) {
	added, conflict := catalog.NewResolver(e.r, e.ns).Beside(e.ns.CSVs.Installed(), hops)
	switch {
	case conflict == nil:
		f.Reason, f.Remedy = ResolutionOutdated, lookAgain(e.ns)
		return "OLM has not resolved the namespace since " + added[0].String() + " came within reach"
	case conflict.Pending:
		return ""
	case conflict.Unmet == nil:
		return conflict.String()
	case conflict.Release.Package != sub.Package && e.ns.CSV(conflict.Release.CSV) != nil:
		return "" // another operator pins it
	}
	if conflict.Other != nil && conflict.Other.Package != sub.Package && e.ns.CSV(conflict.Other.CSV) != nil {
		f.Remedy = status.Refer(status.Owner, "upgrade "+conflict.Other.Package+" first, if it has a release that will do")
		return conflict.String()
	}
	f.Remedy = dependencyRemedy
	return status.Chain(fmt.Sprintf("%s requires %s", conflict.Release, conflict.Unmet), "that is neither installed nor available")
}
