package diagnosis

import (
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// release finds the version of one of a Subscription's CSVs, which need not be installed. It returns nil if nothing tells.
func (sc scene) release(sub *olm.Subscription, name string) *olm.Release {
	if csv := sc.ns.CSV(name); csv != nil {
		return &csv.Release
	}
	for _, plan := range sc.ns.Plans {
		if b := plan.Bundle(sub.Package); b != nil && b.CSV == name {
			return &b.Release
		}
	}
	if o := sc.offer(sub); o.known() && o.catalog.Has(sub.Package, name) {
		return &o.catalog.Entry(sub.Package, name).Release
	}
	return nil
}

// previous returns the release that ran before a CSV, if there was one and it can be had again.
func (sc scene) previous(sub *olm.Subscription, csv *olm.CSV) *olm.Release {
	if !sc.predecessorRan(csv) {
		return nil
	}
	if o := sc.offer(sub); o.known() && !o.catalog.Has(sub.Package, csv.Replaces) && !o.listsOnlyHeads() {
		return nil
	}
	previous := sc.release(sub, csv.Replaces)
	// A release that was itself gone back to replaces a later one.
	if previous == nil || olm.Below(csv.Version, previous.Version) {
		return nil
	}
	return previous
}

func (sc scene) predecessorRan(csv *olm.CSV) bool {
	if old := sc.ns.CSVs.Predecessor(csv); old != nil {
		// OLM begins to replace only a CSV that has succeeded.
		return old.Phase == operators.CSVPhaseReplacing || old.Succeeded()
	}
	// The CSV of a first installation also names one that it replaces.
	return slices.ContainsFunc(sc.ns.Plans, func(p *olm.Plan) bool {
		return p.Complete() && p.Lists(csv.Replaces)
	})
}

// back returns the way from a CSV to the release that ran before it, or nil.
func (sc scene) back(csv *olm.CSV) *remedy.Detour {
	sub := sc.ns.Subscription(csv.Package)
	if sub == nil {
		return nil
	}
	previous := sc.previous(sub, csv)
	if previous == nil {
		return nil
	}
	return &remedy.Detour{Subscription: sub, From: &csv.Release, To: previous, Rollback: true}
}

// WayBack returns the way from a CSV to the release that ran before it, or nil.
func WayBack(r *olm.Reader, ns *olm.Namespace, csv *olm.CSV) *remedy.Detour {
	return scene{r: r, ns: ns}.back(csv)
}

// onward returns the way from a CSV to the release that follows it in the first of some channels that has one, or nil.
func (sc scene) onward(sub *olm.Subscription, csv *olm.CSV, channels ...string) *remedy.Detour {
	o := sc.offer(sub)
	for _, channel := range channels {
		if next := catalog.Onward(o.channel(channel), &csv.Release); next != nil {
			return sc.detour(sub, &csv.Release, next)
		}
	}
	return nil
}

// detour returns the way between two of a Subscription's releases.
func (sc scene) detour(sub *olm.Subscription, from, to *olm.Release) *remedy.Detour {
	d, o := &remedy.Detour{Subscription: sub, From: from, To: to}, sc.offer(sub)
	if o.known() && o.catalog.Has(sub.Package, to.CSV) && !o.has(sub.Channel, to.CSV) {
		d.Channel = o.catalog.Entry(sub.Package, to.CSV).Channel
	}
	return d
}

// wayOut is for a CSV that exists and can never succeed. OLM replaces no such CSV, so a later release has to be installed afresh.
// Without one, the way is back, until the publisher has done its task.
func (sc scene) wayOut(csv *olm.CSV, task string) *remedy.Detour {
	sub := sc.ns.Subscription(csv.Package)
	if sub == nil {
		return nil
	}
	back := sc.back(csv)
	if onward := sc.onward(sub, csv, append([]string{sub.Channel}, sc.offer(sub).channels()...)...); onward != nil {
		onward.Otherwise = inWords(back)
		return onward
	}
	if back != nil {
		back.Lead = sc.awaitPublisher(csv.Package, task) + "; until then, "
	}
	return back
}

// awaitPublisher says that a task is left to the publisher, for lack of a later release.
func (sc scene) awaitPublisher(pkg, task string) string {
	if sub := sc.ns.Subscription(pkg); sub != nil && sc.offer(sub).known() {
		return "no channel has a later release, so " + task
	}
	return "unless the catalog has a later release, " + task
}

// noWayOut is the remedy where wayOut finds none.
func (sc scene) noWayOut(pkg, task string) status.Remedy {
	return status.Refer(status.Publisher, sc.awaitPublisher(pkg, task)+"; to get that release: "+remedy.Reinstall(sc.ns.Name, pkg, "VERSION"))
}

// inWords gives a detour, which may be nil, as another way out.
func inWords(d *remedy.Detour) string {
	if d == nil {
		return ""
	}
	return d.What() + ": " + d.Command()
}
