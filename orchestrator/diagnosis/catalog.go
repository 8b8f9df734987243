package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// channelNotFound finds a Subscription that names a catalog, package, channel or startingCSV that is not there.
func channelNotFound(e *namespaceDiagnosis) {
	for _, gone := range e.resolution().absences() {
		sub := e.subscriptionNamed(gone.subscription)
		if sub == nil || !gone.describes(sub) {
			continue
		}
		f := Fault{Definite: true, Grace: cacheLag, Finding: status.Finding{Reason: ChannelNotFound, Package: sub.Package, Since: changed(sub)}}
		var cause string
		switch source := e.r.CatalogSource(sub.Catalog); {
		case gone.catalog != "" && source != nil:
			f.Definite = false // it may be newer than OLM's answer
			cause, f.Remedy = fmt.Sprintf("catalog %s is empty, or is in neither this namespace nor OLM's global one", sub.Catalog), "see what the catalog serves, or correct spec.source and spec.sourceNamespace"
		case gone.catalog != "":
			cause, f.Remedy = fmt.Sprintf("OLM finds no catalog %s", sub.Catalog), "restore the catalog, or correct spec.source and spec.sourceNamespace"
		case gone.csv != "":
			cause, f.Remedy = fmt.Sprintf("channel %s has no %s, which is its startingCSV", gone.channel, gone.csv), "correct spec.startingCSV"
		case gone.channel != "":
			cause, f.Remedy = fmt.Sprintf("%s has no channel %s in catalog %s", sub.Package, gone.channel, sub.Catalog), "set spec.channel to a channel that exists"
			f.rootCause = func() string { return channelsOnOffer(e, sub) }
		case gone.pkg != "":
			cause, f.Remedy = fmt.Sprintf("catalog %s has no package %s", sub.Catalog, sub.Package), "correct spec.name or spec.source"
		default:
			cause, f.Remedy = fmt.Sprintf("catalog %s has nothing that it asks for", sub.Catalog), "correct spec.name, spec.channel or spec.startingCSV"
		}
		f.Chain = status.Chain("nothing matches Subscription "+sub.Name, cause)
		f.Remedy += ": " + e.kubectl("edit", subscriptions, sub.Name)
		e.reportBlocking(f)
	}
}

// describes reports whether the Subscription still asks for what OLM could not find.
func (a absence) describes(sub *olm.Subscription) bool {
	return cmp.Or(a.catalog, sub.Catalog.Name) == sub.Catalog.Name && cmp.Or(a.pkg, sub.Package) == sub.Package &&
		cmp.Or(a.channel, sub.Channel) == sub.Channel && cmp.Or(a.csv, sub.StartingCSV) == sub.StartingCSV
}

func channelsOnOffer(e *namespaceDiagnosis, sub *olm.Subscription) string {
	var channels []string
	if manifest := e.manifest(sub); manifest != nil {
		channels = manifest.channelNames()
	} else if answer := e.r.Catalog(sub.Catalog); answer.State == olm.Known {
		channels = answer.Catalog.Channels(sub.Package)
	}
	if len(channels) == 0 {
		return ""
	}
	return "the catalog offers " + strings.Join(channels, ", ")
}

func (e scene) subscriptionNamed(name string) *olm.Subscription {
	return first(e.ns.Subscriptions, func(s *olm.Subscription) bool { return s.Name == name })
}

// catalogRestart is how long a catalog's pod may take to come back, as it does whenever its image is updated.
const catalogRestart = 2 * time.Minute

// catalogUnreachable finds catalogs that OLM cannot read. It resolves nothing without all those in
// sight, even ones that nobody uses. The fault is the catalog's, so it is the same from every namespace.
func catalogUnreachable(e *namespaceDiagnosis) {
	blamed := e.resolution().catalogs()
	suspects := slices.Clone(blamed)
	for _, sub := range e.ns.Subscriptions {
		suspects = append(suspects, sub.Catalog)
	}
	for _, source := range e.ns.Catalogs {
		suspects = append(suspects, types.NamespacedName{Namespace: source.Namespace, Name: source.Name})
	}
	slices.SortFunc(suspects, func(a, b types.NamespacedName) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
	for _, name := range slices.Compact(suspects) {
		source, isBlamed := e.r.CatalogSource(name), slices.Contains(blamed, name)
		down := source != nil && source.State != "READY" && (isBlamed || source.State == "TRANSIENT_FAILURE")
		if !isBlamed && !down {
			continue
		}
		f := Fault{Definite: isBlamed && (down || source == nil), Grace: catalogRestart, Finding: status.Finding{
			Reason: CatalogUnreachable, Namespace: name.Namespace, Object: "CatalogSource " + name.String(), Since: e.lastChange(),
			Chain:  "OLM cannot read catalog " + name.String(),
			Remedy: "repair the catalog, or delete it if nothing uses it: " + kubectl(name.Namespace, "describe", "catalogsource", name.Name),
		}}
		if down {
			f.Since = latest(source.CreationTimestamp.Time, source.StateSince)
			f.Chain = status.Chain(f.Chain, fmt.Sprintf("its connection to %s is in state %s", cmp.Or(source.Address, "it"), cmp.Or(source.State, "unknown")), quote(source.Message))
			f.rootCause = func() string { return podTrouble(e, name.Namespace, "olm.catalogSource="+name.Name) }
		} else {
			f.Chain = status.Chain(f.Chain, quote(string(e.resolution())))
			f.Remedy += "; if that is done, make OLM look again: " + e.nudge()
		}
		if !isBlamed { // OLM goes on with what it has cached, for a while
			f.Severity = status.Warning
			e.report(f)
			continue
		}
		e.reportBlocking(f)
	}
}
