package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// readings are the ways to understand a failure to resolve that no earlier check explains. The first that fits is taken.
var readings = []func(*namespaceDiagnosis, complaint) *Fault{
	complaintOutdated,
	channelBroken,
	bundleDeprecated,
	apiProvidedTwice,
	dependencyUnsatisfiable,
	csvUnreferenced,
	complaintUnknown,
}

func resolutionFailed(e *namespaceDiagnosis) {
	c := e.resolution()
	held := slices.ContainsFunc(e.ns.Holds, func(hold *olm.CSV) bool { return strings.Contains(string(c), hold.Name) })
	if c == "" || e.blocked || held {
		return
	}
	for _, reading := range readings {
		if f := reading(e, c); f != nil {
			if !e.isExplained(f.Package) {
				f.Since, f.Grace = latest(f.Since, e.lastChange()), cacheLag
				e.reportBlocking(*f)
			}
			e.blocked = true
			return
		}
	}
}

// staleComplaint reports whether the resolver's complaint is about something that has changed since.
// What a Subscription still asks for in vain, and a catalog that is down, are for earlier checks to find.
func staleComplaint(s scene) bool {
	c := s.resolution()
	gone := func(csv string) bool { return s.r.Knows(olm.CSVs) && s.ns.CSV(csv) == nil }
	settled := func(csv string) bool { return gone(csv) || s.claimed(csv) }
	mended := func(name types.NamespacedName) bool {
		source := s.r.CatalogSource(name)
		return (source != nil && source.State == "READY") || deleted(s, name)
	}
	return len(c.absences()) > 0 || slices.ContainsFunc(c.unreferenced(), settled) || slices.ContainsFunc(c.twins(), gone) || slices.ContainsFunc(c.catalogs(), mended)
}

// complaintOutdated finds a complaint about something that has changed since. Changes to CSVs do not make OLM look again.
func complaintOutdated(e *namespaceDiagnosis, c complaint) *Fault {
	if !staleComplaint(e.scene) {
		return nil
	}
	f := &Fault{Work: e.work("resolution after " + strings.Join(names(e.ns.CSVs), " ")), Finding: status.Finding{
		Reason: ResolutionOutdated, Package: e.packageIn(c),
		Chain:  "OLM last failed to resolve for a reason that is gone, and has not tried again",
		Remedy: lookAgain(e.ns),
	}}
	if len(e.ns.Awaited()) > 0 || e.ns.Plans.Running() != nil {
		f.Severity = status.Warning
	}
	for _, csv := range e.ns.CSVs {
		if csv.Succeeded() {
			f.Since = latest(f.Since, csv.PhaseSince)
		}
	}
	return f
}

func channelBroken(e *namespaceDiagnosis, c complaint) *Fault {
	match := brokenChannelClause.FindStringSubmatch(string(c))
	if match == nil {
		return nil
	}
	return &Fault{Definite: true, explain: askPublisher(e.scene, match[2], "", "the publisher has to give the channel one head and no cycle"), Finding: status.Finding{
		Reason: DependencyUnsatisfiable, Package: match[2],
		Chain: status.Chain(fmt.Sprintf("the upgrade graph of channel %s of %s is broken", match[1], match[2]), quote(string(c))),
	}}
}

// askPublisher gives a package the remedy for a release that cannot be had.
func askPublisher(s scene, pkg, csv, task string) func(*status.Finding) {
	return func(f *status.Finding) {
		f.Remedy = status.Refer(status.Publisher, task)
		if s.ns.Subscription(pkg) != nil {
			f.Remedy = s.offer(s.ns.Subscription(pkg)).wayRound(csv, task)
		}
	}
}

// bundleDeprecated finds a Subscription that can only be served by a bundle which the catalog has withdrawn.
func bundleDeprecated(e *namespaceDiagnosis, c complaint) *Fault {
	deprecated := c.all(deprecatedClause)
	if len(deprecated) == 0 {
		return nil
	}
	f := &Fault{Definite: true, Finding: status.Finding{Reason: BundleDeprecated, Package: e.packageIn(c), Chain: list(deprecated) + " is deprecated, and OLM installs no such bundle"}}
	if sub := first(e.ns.Subscriptions, func(s *olm.Subscription) bool {
		return s.InstalledCSV == "" && slices.Contains(deprecated, s.StartingCSV)
	}); sub != nil {
		f.Package, f.Remedy = sub.Package, DropStartingCSV(sub)
		f.Chain = status.Chain(fmt.Sprintf("Subscription %s has the startingCSV %s", sub.Name, sub.StartingCSV), "that bundle is deprecated, and OLM installs no such bundle")
		return f
	}
	if sub := first(e.ns.Subscriptions, func(s *olm.Subscription) bool { return c.offers(s.Name, deprecated[0]) }); sub != nil {
		f.Package = sub.Package
	}
	f.explain = askPublisher(e.scene, f.Package, deprecated[0], "the publisher has to offer a release that is not deprecated")
	return f
}

func apiProvidedTwice(e *namespaceDiagnosis, c complaint) *Fault {
	apis := c.all(sameAPIClause)
	if len(apis) == 0 || len(c.needs()) > 0 {
		return nil
	}
	// Two versions of one package provide the same APIs too.
	if subs := c.all(subscriptionClause); len(subs) < 2 && len(c.unreferenced()) > 0 {
		return nil
	}
	return &Fault{Definite: true, Finding: status.Finding{
		Reason: OwnerConflict, Package: e.packageIn(c),
		Chain:  status.Chain("two operators provide "+list(apis), quote(string(c))),
		Remedy: status.Refer(status.Owner, "only one operator in a namespace may provide an API: remove one of the two Subscriptions"),
	}}
}

var dependencyRemedy = status.Refer(status.Owner, "add a catalog that has the dependency, or move a Subscription that holds it back to a channel with a fitting version")

func dependencyUnsatisfiable(e *namespaceDiagnosis, c complaint) *Fault {
	needs := c.needs()
	if len(needs) == 0 {
		return nil
	}
	f := &Fault{Definite: !e.ns.Upgrading(), Finding: status.Finding{Reason: DependencyUnsatisfiable, Remedy: dependencyRemedy}}
	var wants []string
	for _, n := range needs {
		wants = append(wants, n.csv+" requires "+n.what)
		if sub := first(e.ns.Subscriptions, func(s *olm.Subscription) bool { return c.offers(s.Name, n.csv) }); sub != nil {
			f.Package = cmp.Or(f.Package, sub.Package)
		} else if csv := e.ns.CSV(n.csv); csv != nil {
			f.Package = cmp.Or(f.Package, csv.Package)
		}
	}
	f.Package = cmp.Or(f.Package, e.packageIn(c))
	f.Chain = status.Chain(list(wants), "no catalog offers that in a version that fits the namespace's other operators")
	for _, sub := range e.ns.Subscriptions {
		isNeeded := slices.ContainsFunc(needs, func(n need) bool { return strings.HasPrefix(n.what, sub.Package+" ") })
		if isNeeded && sub.StartingCSV != "" && e.ns.CSVs.Newest(sub.Package) == nil && c.offers(sub.Name, sub.StartingCSV) {
			f.Chain, f.Remedy = status.Chain(list(wants), fmt.Sprintf("Subscription %s has the startingCSV %s", sub.Name, sub.StartingCSV)), DropStartingCSV(sub)
		}
	}
	return f
}

// csvUnreferenced finds a CSV in the resolver's way when the CSVs themselves do not show it.
func csvUnreferenced(e *namespaceDiagnosis, c complaint) *Fault {
	unreferenced := slices.DeleteFunc(append(c.unreferenced(), c.twins()...), e.claimed)
	if len(unreferenced) == 0 {
		return nil
	}
	name, pkg := unreferenced[0], e.packageIn(c)
	sub, csv := e.ns.Subscription(pkg), e.ns.CSV(name)
	switch {
	case sub != nil && sub.InstalledCSV == "" && sub.CurrentCSV == "" && (csv == nil || csv.Package == ""):
		return new(unclaimed(e, sub, name))
	case sub != nil && !e.r.Knows(olm.CSVs):
		return &Fault{Work: e.work(sub.CurrentCSV), Finding: status.Finding{
			Reason: ReplacementStuck, Package: pkg,
			Chain:  fmt.Sprintf("%s has not finished replacing %s", sub.CurrentCSV, name),
			Remedy: status.Refer(status.Platform, "the cause is on the CSVs, Deployments and pods, which could not be read: "+e.kubectl().Line("describe", remedy.CSVs, sub.CurrentCSV)),
		}}
	}
	return &Fault{Finding: status.Finding{
		Reason: UnclaimedCSV, Package: pkg,
		Chain:  status.Chain("no Subscription claims "+name+", so OLM has to keep it", quote(string(c))),
		Remedy: status.Fix("if it is a leftover, delete it", "its Deployments go with it", e.kubectl().Run("delete", remedy.CSVs, name), remedy.Nudge(e.ns)),
	}}
}

func complaintUnknown(e *namespaceDiagnosis, c complaint) *Fault {
	return &Fault{Finding: status.Finding{
		Reason: Unknown, Package: e.packageIn(c), Chain: status.Chain("OLM cannot resolve the namespace", quote(string(c))),
		Remedy: status.Refer(status.Platform, "read OLM's whole message: "+e.kubectl().Line("describe", remedy.Subscriptions, e.ns.Subscriptions[0].Name)),
	}}
}

// packageIn returns the package that a complaint is most likely about. Of several Subscriptions it takes the newest.
func (sc scene) packageIn(c complaint) string {
	if packages := c.all(samePackageClause); len(packages) > 0 {
		return packages[0]
	}
	suspects := sc.ns.Subscriptions
	if named := c.all(subscriptionClause); len(named) > 0 {
		suspects = slices.DeleteFunc(slices.Clone(suspects), func(s *olm.Subscription) bool { return !slices.Contains(named, s.Name) })
	} else if len(suspects) > 1 {
		return ""
	}
	if len(suspects) == 0 {
		return ""
	}
	return slices.MaxFunc(suspects, func(a, b *olm.Subscription) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) }).Package
}

func first[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
