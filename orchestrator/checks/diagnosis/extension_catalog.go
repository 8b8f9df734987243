package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const catalogNameLabel = "olm.operatorframework.io/metadata.name"

func catalogInTheWay(e extensionDiagnosis, captured []string) Fault {
	catalogs, _ := e.r.ClusterCatalogs()
	broken := first(catalogs, func(c *olm.ClusterCatalog) bool { return c.Name == captured[0] })
	if broken != nil && !broken.Serving() {
		return CatalogNotServed(e.Extension, broken, e.r.Offering(e.Extension))
	}
	return Fault{Finding: status.Finding{
		Reason: CatalogUnreachable, Chain: status.Chain("OLM cannot read ClusterCatalog "+captured[0], quote(e.Failure())),
		Remedy: status.Refer(status.Platform, "see whether catalogd runs and serves it: "+clusterWide.Line("describe", clusterCatalogs, captured[0])),
	}}
}

// CatalogNotServed explains a catalog without content. OLM v1 then resolves no extension that selects it, whichever catalog its package is in.
func CatalogNotServed(e *olm.Extension, broken *olm.ClusterCatalog, offering olm.Offering) Fault {
	cause, remedy := "ClusterCatalog "+broken.Name+" is not served", status.Refer(status.Platform, "correct its image, its mirror or its pull secret: "+clusterWide.Line("describe", clusterCatalogs, broken.Name))
	if len(offering.Catalogs) > 0 {
		cause = fmt.Sprintf("%s is in ClusterCatalog %s, but OLM also needs ClusterCatalog %s, which is not served", e.Package, list(offering.Catalogs), broken.Name)
		remedy = status.Fix("correct that catalog's image, or switch the catalog off", "no extension can be installed or upgraded from "+broken.Name+" until it is Available again",
			clusterWide.Set(clusterCatalogs, broken.Name, olm.Fields{"spec": olm.Fields{"availabilityMode": "Unavailable"}})).Or("give the extension a spec.source.catalog.selector")
	}
	f := definite(CatalogUnreachable, remedy, cause, quote(broken.Failure()))
	f.Definite = broken.Failure() != "" // or it is being unpacked
	return f
}

func catalogAmbiguous(e extensionDiagnosis, captured []string) Fault {
	names := strings.Fields(captured[0])
	chosen := cmp.Or(names...)
	selector := olm.CatalogFields(olm.Fields{"selector": olm.Fields{"matchLabels": olm.Fields{catalogNameLabel: chosen}}})
	return definite(CatalogAmbiguous,
		status.Fix("choose one of them, such as "+chosen, "the extension takes its bundles from that catalog alone", clusterWide.Set(extensions, e.Name, selector)).Or("give one a higher spec.priority"),
		"the ClusterCatalogs "+list(names)+" all have it, at the same priority")
}

func noBundleFound(e extensionDiagnosis, _ []string) Fault {
	offering := e.r.Offering(e.Extension)
	if offering.State != olm.Known {
		// OLM has the same words for all that is missing.
		f := definite(BundleNotFound, status.Refer(status.Owner, "see whether the package, the channel, the version or an upgrade edge is missing: run olmwave diagnose with --catalog"),
			quote(e.Failure()), "olmwave cannot tell why", offering.Err.Error())
		if e.Installed == nil && e.Version == "" && len(e.Channels) == 0 {
			return NoBundle(e.Extension, offering, "", nil)
		}
		return f
	}
	f := NoBundle(e.Extension, offering, e.Version, olm.ExtensionRange(e.Version))
	route, _ := catalog.Path{Target: olm.Within(e.Version)}.ForExtension(offering, e.Installed)
	if f.Reason == NoUpgradePath && len(route) > 1 {
		f.Chain = fmt.Sprintf("OLM v1 takes only a direct upgrade edge, and %s is %d upgrades away", route[len(route)-1].Version, len(route))
		f.Remedy = status.Fix("list the extension in a rollout, which makes each upgrade in turn, or make the first yourself", route[0].String()+" is installed, which cannot be undone",
			clusterWide.Set(extensions, e.Name, olm.CatalogFields(olm.Fields{"version": route[0].Version.String()})))
	}
	return f
}

// NoBundle says what the catalogs lack for an extension to reach one of the wanted versions.
func NoBundle(e *olm.Extension, offering olm.Offering, wanted string, includes semver.Range) Fault {
	entries := offering.Channel.Entries
	switch {
	case len(offering.Catalogs) == 0:
		return definite(PackageNotFound, status.Refer(status.Owner, "correct packageName or the selector, or add a ClusterCatalog that has the package"),
			"no ClusterCatalog that it selects has the package "+e.Package)
	case len(entries) == 0:
		return definite(ChannelNotFound, status.Refer(status.Owner, "correct the extension's spec.source.catalog.channels"),
			fmt.Sprintf("it asks for the channels %q, and %s has only %q", e.Channels, e.Package, offering.Channels))
	case !slices.ContainsFunc(entries, func(entry *olm.Entry) bool { return includes(entry.Version) }):
		return definite(VersionNotFound, status.Refer(status.Owner, "correct the version or the extension's channels, or wait until it is published"),
			fmt.Sprintf("the catalog has no version %s in %s; the newest is %s", wanted, channelWords(e), entries[0].Version))
	case e.Installed == nil:
		return Fault{Finding: status.Finding{
			Reason: BundleNotFound, Chain: "the catalog has " + wanted + " now, and OLM has yet to find it",
			Remedy: status.Refer(status.Platform, "see whether operator-controller runs and can reach catalogd"),
		}}
	case !slices.ContainsFunc(entries, func(entry *olm.Entry) bool {
		return includes(entry.Version) && !olm.Below(entry.Version, e.Installed.Version)
	}):
		return definite(status.TargetBelowInstalled,
			status.Fix("allow the installed version", "the extension stays where it is", clusterWide.Set(extensions, e.Name, olm.CatalogFields(olm.Fields{"version": e.Installed.Version.String()}))),
			fmt.Sprintf("%s is below the installed version, and OLM cannot go back", wanted))
	}
	return definite(NoUpgradePath, status.Refer(status.Publisher, "add a channel that leads there to the extension, ask the publisher for an upgrade edge, or choose a version that can be reached"),
		fmt.Sprintf("no chain of upgrade edges in %s leads from %s to %s", channelWords(e), e.Installed.Version, wanted))
}

func channelWords(e *olm.Extension) string {
	if len(e.Channels) == 0 {
		return "any channel"
	}
	return "channel " + strings.Join(e.Channels, " or ")
}
