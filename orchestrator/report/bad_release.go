package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// barredWay words the bad release that keeps an operator from going on.
func (r *reporter) barredWay(o *assess.Operator) status.Finding {
	listed := o.Barred.CSV + " " + o.BadReleases.Why(&o.Barred.Release)
	if o.Fix == nil {
		remedy := "declare another version, or take the release out of badReleases"
		if o.Lock != nil {
			remedy = "run olmwave lock again, which leaves it out, or " + remedy
		}
		return fault(status.BadRelease, status.Refer(status.Owner, remedy), fmt.Sprintf("%s cannot reach %s", o.Package, o.Target), listed)
	}
	return fault(status.BadRelease, r.passThrough(o, o.Barred),
		fmt.Sprintf("%s does not go on to %s", o.Package, o.Fix.Version), "the only way there leads through "+o.Barred.CSV, listed)
}

// barredWayBehind gives that as the cause of another operator's symptom.
func (r *reporter) barredWayBehind(symptom string, o *assess.Operator) status.Finding {
	f := r.barredWay(o)
	f.Chain = status.Chain(symptom, f.Chain)
	return f
}

func (r *reporter) passThrough(o *assess.Operator, bad *olm.Entry) status.Remedy {
	if slices.Contains(o.BadReleases.Unlisted, bad.CSV) {
		return status.Refer(status.Owner, "add "+bad.CSV+" to the OperatorPolicy's versions")
	}
	waiver := v1alpha1.Waiver{CSV: bad.CSV, Check: v1alpha1.Check(status.BadRelease), Namespace: o.Namespace}
	return status.Fix("wait for a release that skips it, or let the upgrade pass through it with a waiver",
		bad.String()+" is installed, and runs until it is replaced", r.Edit().Waive(waiver))
}

// installedBadRelease words a bad release that an operator runs, and has no hop from.
func (m *member) installedBadRelease(o *assess.Operator) status.Finding {
	symptom, why := o.Installed().String()+" "+o.BadReleases.Why(o.Installed()), "nothing that may be installed follows it"
	if m.Extension != nil {
		return fault(status.BadRelease, awaitFix, symptom, why)
	}
	if fix := fixOf(m.ns, o, o.CSV); fix != nil {
		why = fix.String() + " follows it, but cannot be installed yet"
	}
	way := leaveBadRelease(m.ns, o, o.CSV)
	back := diagnosis.WayBack(m.reporter.Reader.Fork(), m.ns.Namespace.Namespace, o.CSV)
	if back != nil && m.ns.mayDeclare(back) {
		way = way.Or(m.ns.detourInWords(back))
	}
	return fault(status.BadRelease, way, symptom, why)
}

// badChildRelease words the bad release that a child would have to follow its parent to.
func (m *member) badChildRelease(bad *olm.Release) status.Finding {
	return fault(status.BadRelease, status.Refer(status.Owner, "declare another version for "+m.Package+", or take the release out of badReleases"),
		fmt.Sprintf("%s %s needs its child at %s", m.Package, bad.Version, bad.CSV), "that "+m.BadReleases.Why(bad))
}

// needsBadRelease words the bad release that keeps another operator from what the member's next hop needs.
func (m *member) needsBadRelease(other *assess.Operator, own, bad *olm.Release) status.Finding {
	symptom := fmt.Sprintf("%s does not work with %s", own, other.CSV)
	if other.Fix != nil {
		return m.reporter.barredWayBehind(symptom, other)
	}
	return fault(status.BadRelease, status.Refer(status.Publisher, "wait for a release that skips it, or declare an earlier version for "+m.Package),
		symptom, "its only upgrade is "+bad.CSV, "that "+m.BadReleases.Why(bad))
}

// reportBarredFixes warns of the good releases that a namespace's operators stop short of. Their waves go on all the same.
func reportBarredFixes(n *namespace) {
	for _, sub := range n.Subscriptions {
		if o := n.Operator(sub.Package); o != nil && o.Fix != nil {
			f := n.reporter.barredWay(o)
			f.Severity, f.Namespace, f.Package, f.Wave = status.Warning, n.Name, o.Package, n.WaveOf(o.Package).Number()
			n.reporter.Report(f)
		}
	}
}

// reportZeroedReleases warns of the operators that are down until the fix for a bad release runs.
func reportZeroedReleases(n *namespace) {
	for _, csv := range n.CSVs {
		if csv.ZeroedBy() == n.reporter.Rollout.Name && n.BadReleases.Lists(&csv.Release) {
			n.reporter.Report(status.Finding{
				Reason: status.BadRelease, Severity: status.Warning, Namespace: n.Name, Package: csv.Package, Wave: n.WaveOf(csv.Package).Number(),
				Chain:  status.Chain(csv.Package+" is down until its fix is installed", csv.String()+" is listed in badReleases, and is kept at zero replicas"),
				Remedy: status.Refer(status.Owner, "let its wave go on, or take the release out of badReleases to start its pods again"),
			})
		}
	}
}

// reportMistypedReleases warns of the entries of badReleases that seem to mean an operator's release, and so keep nothing out.
func reportMistypedReleases(n *namespace) {
	for _, sub := range n.Subscriptions {
		o := n.Operator(sub.Package)
		if o == nil || o.Channel == nil || o.Channel.HeadOnly || o.Channel.Head() == nil {
			continue
		}
		for _, name := range n.BadReleases.Listed {
			if seemsToName(name, o) && !n.isPublished(o, name) && n.CSV(name) == nil {
				n.reporter.Report(status.Finding{
					Reason: status.BadRelease, Severity: status.Warning, Namespace: n.Name, Package: o.Package, Wave: n.WaveOf(o.Package).Number(),
					Chain:  status.Chain(fmt.Sprintf("%q in badReleases keeps nothing out", name), "the catalog has no CSV of that name"),
					Remedy: status.Refer(status.Owner, "write the CSV's whole name, such as "+o.Channel.Head().CSV+", or remove the entry if the release was withdrawn"),
				})
			}
		}
	}
}

// isPublished reports whether an operator's catalog has a CSV now, or as it was given for a later OpenShift.
func (n *namespace) isPublished(o *assess.Operator, csv string) bool {
	reader := n.reporter.Reader
	return o.Catalog.Has(o.Package, csv) || slices.ContainsFunc(reader.LaterPlatforms(), func(platform olm.Minor) bool {
		given := reader.StandIn(platform, o.Subscription.Catalog, o.Package)
		return given != nil && given.Catalog.Has(o.Package, csv)
	})
}

// seemsToName reports whether a text is an operator's package and a version, or only a version that its channel has.
func seemsToName(text string, o *assess.Operator) bool {
	rest, named := strings.CutPrefix(text, o.Package)
	version := strings.TrimLeft(rest, ".-_v")
	if named {
		return version != rest && version != "" && unicode.IsDigit(rune(version[0]))
	}
	return slices.ContainsFunc(o.Channel.Entries, func(e *olm.Entry) bool { return e.Version.String() == version })
}
