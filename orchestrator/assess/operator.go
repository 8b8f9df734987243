package assess

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Operator is where one package stands in its namespace.
type Operator struct {
	Namespace, Package string
	Terms
	// Subscription is nil if there is none, and like all of OLM v0's objects, for an extension.
	Subscription *olm.Subscription
	// CSV is the newest, in whatever phase.
	CSV *olm.CSV
	// Catalog and Channel are nil when they cannot be read or do not exist.
	Catalog *olm.Catalog
	Channel *olm.Channel
	// Parent is the operator that manages the Subscription, if one does. olmwave leaves the channel and the approval mode to it.
	Parent v1alpha1.PackageRef
	// Next is the hop to take next, if one is known.
	Next *olm.Release
	// Bad is set if the rollout lists what is installed as a bad release.
	Bad bool
	// Barred is the bad release that keeps the operator from going on, if one does. Fix is the good one that lies beyond it.
	Barred, Fix *olm.Entry
	// InTheWay is another operator's hop that may not be taken, and that OLM would plan with the fix for this one's bad release.
	InTheWay *olm.Release
	// BadOffer is a barred hop that OLM offers, where the catalog shows no edges. OLM offers the best hop, so no edge leads past that one.
	BadOffer *olm.Release
	// CertificateDue is set while OLM is expected to install the CSV a second time. It says when that is given up.
	CertificateDue time.Time
	// RoutingDue is set while calls to its webhooks may still go to pods that have stopped.
	RoutingDue time.Time
	// WayBack is what is to be recorded for the sake of rollbacks.
	WayBack v1alpha1.WayBack
	// Relapsing is set if the CSV has succeeded, but keeps failing soon after it does.
	Relapsing bool
	// Unexplained is what OLM did for the operator that its catalog does not account for.
	Unexplained Unexplained

	installed *olm.Release
}

// Unexplained is a sign that OLM has read a newer catalog than olmwave.
type Unexplained int

// The signs.
const (
	Explained Unexplained = iota
	// OfferUnlisted means that the channel lacks the CSV that the Subscription waits for.
	OfferUnlisted
	// Replanning means that the plan for such a CSV was discarded, and OLM has yet to answer.
	Replanning
	// InstalledUnlisted means that the installed CSV is newer than all that the catalog has.
	InstalledUnlisted
)

// replanTime is how long OLM gets to plan again.
const replanTime = 2 * time.Minute

// Locate finds a package's Subscription, CSV and channel.
func Locate(ns *olm.Namespace, reader *olm.Reader, pkg string) Operator {
	o := Operator{Namespace: ns.Name, Package: pkg, Subscription: ns.Subscription(pkg), CSV: ns.CSVs.Newest(pkg)}
	if o.CSV != nil {
		o.installed = &o.CSV.Release
	}
	if o.Subscription != nil {
		o.Catalog = reader.CatalogOf(o.Subscription).Catalog
	}
	if o.Catalog != nil {
		o.Channel = o.Catalog.Channel(pkg, o.Subscription.Channel)
	}
	return o
}

// inspect is Locate, with what is remembered of the operator and what its catalog leaves unexplained.
func (a memberAssessor) inspect(n *Namespace, reader *olm.Reader, pkg string) Operator {
	o := Locate(n.Namespace, reader, pkg)
	o.Terms = n.Terms(pkg)
	// While a rollback has its plan, it is seen to its end.
	if n.Reinstallation(pkg) == nil {
		o.from = o.CSV
	}
	o.recall(a.remembered(n, pkg))
	if o.Channel != nil && o.Channel.HeadOnly && n.stopsShortOf(o.Channel.Head()) {
		o.Catalog, o.Channel = nil, nil // what matters to it is not listed
	}
	if o.CSV != nil {
		o.Relapsing = a.relapsing(n, reader, o.CSV)
		o.CertificateDue, o.RoutingDue = a.certificateDue(reader, o.CSV), a.routingDue(o.CSV)
	}
	if o.Subscription != nil {
		o.Parent = a.parentOf(n, o.Subscription)
	}
	o.shunsPrereleases, o.BadOffer = o.mayBeDiverted(), a.badOffer(n, &o)
	o.Unexplained = o.unexplained(a.Pass)
	if o.Unexplained != Explained {
		reader.Doubt(o.Subscription.Catalog)
	}
	return o
}

// recall holds what is installed against what was seen before, and against the bad releases.
func (o *Operator) recall(seen v1alpha1.SeenOperator) {
	highest := seen.Highest
	o.WayBack = seen.WayBack
	if o.installed != nil {
		highest = decision.Highest(highest, o.installed.Version.String())
		o.Bad = o.BadReleases.Lists(o.installed)
	}
	if version, err := semver.Parse(highest); err == nil {
		o.Highest = &version
	}
}

// relapsing reads pods through a fork, since no later wave could confirm what changes so often.
func (a memberAssessor) relapsing(n *Namespace, reader *olm.Reader, csv *olm.CSV) bool {
	if csv.Relapses.Count == 0 {
		return false
	}
	reader = reader.Fork()
	return !a.Reached(diagnosis.CuredAt(reader, n.Namespace, csv, a.Now)) || reader.Pending()
}

// stopsShortOf reports whether its target, or for a dependency a parent, keeps an operator from a release.
func (n *Namespace) stopsShortOf(e *olm.Entry) bool {
	if !n.Terms(e.Package).Allows(&e.Release) || n.BadReleases.Lists(&e.Release) {
		return true
	}
	return n.Member(e.Package) == nil && n.resolver.Pin(&e.Release, n.installed) != nil
}

func (o *Operator) unexplained(p *decision.Pass) Unexplained {
	if !o.hasChannel() {
		return Explained
	}
	switch sub := o.Subscription; {
	case sub.CurrentCSV == "":
		if since := sub.Replanning(); !since.IsZero() && !p.Reached(since.Add(replanTime)) {
			return Replanning
		}
	case o.CSV == nil || sub.CurrentCSV != o.CSV.Name:
		if o.Channel.Lacks(sub, sub.CurrentCSV) {
			return OfferUnlisted
		}
	case olm.Below(o.Channel.Head().Version, o.CSV.Version) && !o.Catalog.Has(o.Package, o.CSV.Name):
		return InstalledUnlisted
	}
	return Explained
}

// Unpublished reports whether OLM knows a CSV that the catalog has in no channel. It may be our read that is out of date.
func (o *Operator) Unpublished() bool {
	return o.Unexplained != Explained && !o.Catalog.Has(o.Package, o.Subscription.CurrentCSV)
}

func (o *Operator) hasChannel() bool { return o.Channel != nil && o.Channel.Broken == "" }

// IsChild reports whether another operator manages the Subscription.
func (o *Operator) IsChild() bool { return o.Parent.Package != "" }

// Edgeless reports whether the operator's hops are only guesses until OLM offers them.
func (o *Operator) Edgeless() bool { return o.Channel != nil && o.Channel.Edgeless }

// Installed returns the operator's newest release, or nil.
func (o *Operator) Installed() *olm.Release { return o.installed }

// Hops returns where the operator's channel leads from here, in the order that OLM prefers.
func (o *Operator) Hops() []*olm.Entry {
	if o.Channel == nil {
		return nil
	}
	return o.hopsIn(o.Channel)
}

func (o *Operator) hopsIn(channel *olm.Channel) []*olm.Entry {
	return channel.Offers(o.Subscription, o.installed)
}

// AllowedHops returns those of the operator's hops that it may take.
func (o *Operator) AllowedHops() []*olm.Entry {
	return slices.DeleteFunc(slices.Clone(o.Hops()), func(e *olm.Entry) bool { return !o.Allows(&e.Release) || o.beyondBadOffer(e) })
}

func (o *Operator) beyondBadOffer(e *olm.Entry) bool {
	return o.BadOffer != nil && e.Channel == o.Channel.Name && olm.Below(o.BadOffer.Version, e.Version)
}

func (o *Operator) belowInstalled(hop *olm.Release) bool {
	return o.installed != nil && olm.Below(hop.Version, o.installed.Version)
}
