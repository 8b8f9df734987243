package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm/catalog"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// offer is what there is to be had for a Subscription.
type offer struct {
	sub *olm.Subscription
	// installed and catalog may each be nil.
	installed *olm.Release
	catalog   *olm.Catalog
}

func (sc scene) offer(sub *olm.Subscription) offer {
	o := offer{sub: sub, catalog: sc.r.CatalogWith(sub.Catalog, sub.Package).Catalog}
	if o.known() && o.catalog.Edgeless && len(o.channels()) == 0 {
		o.catalog = nil // the package server leaves out what it fails to read
	}
	// OLM calls currentCSV installed once it exists, but not before its next pass.
	if csv := cmp.Or(sc.ns.CSV(sub.CurrentCSV), sc.ns.CSV(sub.InstalledCSV)); csv != nil {
		o.installed = &csv.Release
	}
	return o
}

func (o offer) known() bool { return o.catalog != nil }

// channels returns the package's channels, the default one first.
func (o offer) channels() []string {
	if !o.known() {
		return nil
	}
	return o.catalog.Channels(o.sub.Package)
}

// channel returns one of them, or nil.
func (o offer) channel(name string) *olm.Channel {
	if !o.known() {
		return nil
	}
	return o.catalog.Channel(o.sub.Package, name)
}

// next returns where a channel would take the operator, or nil.
func (o offer) next(channel string) *olm.Release {
	next := catalog.Onward(o.channel(channel), o.installed)
	// Its CSV may have been deleted.
	if next != nil && next.CSV == o.sub.InstalledCSV {
		return nil
	}
	return next
}

// listsOnlyHeads reports whether the catalog may have releases that are not known.
func (o offer) listsOnlyHeads() bool {
	return slices.ContainsFunc(o.channels(), func(name string) bool { return o.channel(name).HeadOnly })
}

// has reports whether a channel is known to have a CSV.
func (o offer) has(channel, csv string) bool {
	c := o.channel(channel)
	return c != nil && c.Entry(csv) != nil
}

func (o offer) switchTo(channel, why string, then ...status.Change) status.Remedy {
	return status.Fix("switch to channel "+channel+", "+why, remedy.ReplanRisk, append([]status.Change{remedy.SetSpec(o.sub, olm.Fields{"channel": channel})}, then...)...)
}

// otherChannel returns one that leads to another release than a CSV, and that release, or nil.
func (o offer) otherChannel(csv string) (string, *olm.Release) {
	for _, channel := range o.channels() {
		if next := o.next(channel); next != nil && next.CSV != csv && channel != o.sub.Channel {
			return channel, next
		}
	}
	return "", nil
}

// wayRound looks for another channel that leads past a release, and only without one leaves a task to the publisher.
func (o offer) wayRound(csv, task string, then ...status.Change) status.Remedy {
	if channel, next := o.otherChannel(csv); next != nil {
		if o.catalog.Edgeless && o.installed != nil && !o.has(channel, o.installed.CSV) {
			return o.switchTo(channel, "which has "+next.String()+", and may have an edge to it", then...)
		}
		return o.switchTo(channel, "which leads to "+next.String(), then...)
	}
	if !o.known() {
		return status.Refer(status.Publisher, "use another version or channel, if the catalog has one; otherwise "+task)
	}
	return status.Refer(status.Publisher, "no other channel has a version to go to, so "+task)
}

// anyChannel is the remedy for a Subscription whose channel is gone.
func (o offer) anyChannel() status.Remedy {
	for _, channel := range o.channels() {
		if o.has(channel, cmp.Or(o.sub.InstalledCSV, o.sub.StartingCSV)) {
			return o.switchTo(channel, "which has "+cmp.Or(o.sub.InstalledCSV, o.sub.StartingCSV))
		}
	}
	for _, channel := range o.channels() {
		if next := o.next(channel); next != nil {
			return o.switchTo(channel, "which has "+next.String())
		}
	}
	return status.Refer(status.Owner, "set spec.channel of Subscription "+o.sub.Name+" to a channel that exists")
}

// anotherCatalog is the remedy for a Subscription whose catalog is gone or lacks its package.
// A catalog is large, so only a survey reads those that the Subscription does not name.
func anotherCatalog(s scene, sub *olm.Subscription, restore string) status.Remedy {
	// Whichever namespace is OLM's global one, OLM reports on its catalogs to every Subscription.
	for _, name := range slices.DeleteFunc(slices.Clone(sub.Visible), func(name types.NamespacedName) bool { return name == sub.Catalog || !s.survey }) {
		moved := *sub
		moved.Catalog = name
		if len(s.offer(&moved).channels()) > 0 {
			return status.Fix(fmt.Sprintf("%s, or correct spec.source, since catalog %s has the package", restore, name), "that catalog may have another publisher's build; "+remedy.ReplanRisk,
				remedy.SetSpec(sub, olm.Fields{"source": name.Name, "sourceNamespace": name.Namespace}))
		}
	}
	way := status.Refer(status.Owner, restore+", or correct spec.source and spec.sourceNamespace of Subscription "+sub.Name)
	if s.ns.CSVs.Newest(sub.Package) != nil {
		return way.Or("delete that Subscription, which leaves the operator running and frees the namespace")
	}
	return way
}

// packageWithdrawn is the remedy for an operator that runs, and whose package has left its catalog.
func packageWithdrawn(s scene, sub *olm.Subscription) status.Remedy {
	const restore = "restore the package to the catalog"
	if elsewhere := anotherCatalog(s, sub, restore); len(elsewhere.Commands) > 0 {
		return elsewhere
	}
	changes := []status.Change{s.kubectl().Remove(remedy.Subscriptions, sub.Name)}
	if neighbour := first(s.ns.Subscriptions, func(other *olm.Subscription) bool { return other != sub }); neighbour != nil {
		changes = append(changes, remedy.Touch(neighbour))
	}
	return status.Fix(restore+", or delete the Subscription, which leaves the operator running and frees the namespace",
		sub.Package+" gets no more upgrades; "+remedy.ReplanRisk, changes...)
}

// subscriberOf returns the Subscription that a CSV which is not installed would be for, or nil.
func subscriberOf(s scene, csv string) *olm.Subscription {
	if len(s.ns.Subscriptions) == 1 {
		return s.ns.Subscriptions[0]
	}
	var named *olm.Subscription
	for _, sub := range s.ns.Subscriptions {
		if sub.CurrentCSV == csv || sub.StartingCSV == csv || s.offer(sub).has(sub.Channel, csv) {
			return sub
		}
		// The releases of a package mostly keep the start of their names.
		if stem, _, _ := strings.Cut(csv, "."); stem == sub.Package || strings.HasPrefix(sub.InstalledCSV, stem+".") {
			named = sub
		}
	}
	return named
}
