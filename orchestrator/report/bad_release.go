package report

import (
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// barredWay words the bad release that keeps an operator from going on.
func barredWay(n *namespace, o *assess.Operator) status.Finding {
	listed := o.Barred.CSV + " is listed in badReleases"
	if o.Fix == nil {
		return fault(status.BadRelease, status.Refer(status.Owner, "declare another version, or take the release out of badReleases"),
			fmt.Sprintf("%s cannot reach %s", o.Package, n.Target(o.Package)), listed)
	}
	waiver := v1alpha1.Waiver{CSV: o.Barred.CSV, Check: v1alpha1.Check(status.BadRelease), Namespace: n.Name}
	pass := status.Fix("wait for a release that skips it, or let the upgrade pass through it with a waiver",
		o.Barred.String()+" is installed and runs until it is replaced, and OLM cannot go back", n.reporter.Edit().Waive(waiver))
	return fault(status.BadRelease, pass, fmt.Sprintf("%s does not go on to %s", o.Package, o.Fix.Version), "the only way there leads through "+o.Barred.CSV, listed)
}

// needsBadRelease words the bad release that keeps another operator from what the member's next hop needs.
func (m *member) needsBadRelease(other *assess.Operator, bad *olm.Release) status.Finding {
	symptom := fmt.Sprintf("%s does not work with %s", m.Next, other.CSV)
	if other.Fix != nil {
		f := barredWay(m.ns, other)
		f.Chain = status.Chain(symptom, f.Chain)
		return f
	}
	return fault(status.BadRelease, status.Refer(status.Publisher, "wait for a release that skips it, or declare an earlier version for "+m.Package),
		symptom, "its only upgrade is "+bad.CSV, "that is listed in badReleases")
}

// reportBarredFixes warns of the good releases that operators stop short of. Their waves go on all the same.
func reportBarredFixes(n *namespace) {
	for _, sub := range n.Subscriptions {
		o := n.Operator(sub.Package)
		if o == nil || o.Fix == nil {
			continue
		}
		f := barredWay(n, o)
		f.Severity, f.Namespace, f.Package, f.Wave = status.Warning, n.Name, o.Package, n.WaveOf(o.Package).Number()
		n.reporter.Report(f)
	}
}
