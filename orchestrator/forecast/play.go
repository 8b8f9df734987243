package forecast

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm/catalog"

	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// A rollout that has done nothing in maxWaits waits of this length has outlasted every grace period, and its stallAfter.
	wait     = v1alpha1.DefaultStallAfter + time.Minute
	maxWaits = 3
	// maxDetours bounds the decisions between two approvals, which may each try a hold or switch a channel.
	maxDetours = 500
)

// play is one rollout as it runs on a Cluster.
type play struct {
	*Cluster
	Forecast
	rollout *v1alpha1.OperatorRollout
	memory  decision.Memory
	// after holds, by member, the condition that its next hop has waited for.
	after map[string]string
	// channels holds, by package, the channel of its last hop, or the one that it began in.
	channels map[string]string
}

// Play runs a rollout whose members are all in the copy's namespace, until it is complete or stalls.
func (c *Cluster) Play(rollout *v1alpha1.OperatorRollout) *Forecast {
	p := &play{Cluster: c, rollout: rollout.DeepCopy(), after: map[string]string{}, channels: map[string]string{}}
	for _, sub := range c.subscriptions {
		p.channels[sub.Package] = sub.Channel
	}
	p.rollout.Spec.Mode = v1alpha1.Enforce
	for waits, detours := 0, 0; ; detours++ {
		d := orchestrator.Decide(orchestrator.Input{Rollout: p.rollout, Memory: p.memory}, c.read(), c.now)
		n, hops := d.Assessment.Namespaces()[0], len(p.Hops)
		p.memory, p.rollout.Status.Seen = d.Memory, d.Assessment.Seen()
		p.noteOperators(n)
		p.noteArrived(n)
		switch {
		case d.Provisional || p.lacksCatalog(n):
			return &p.Forecast
		case p.beginWave(d.Report.CurrentWave), p.reinstall(d.Report.CurrentWave, n), p.act(d, n):
		case p.passCondition(d.Report.CurrentWave, n), p.moveChildren(n):
		case d.Report.Phase == status.Complete || len(p.Unknown) > 0:
			return &p.Forecast
		case waits < maxWaits:
			c.now, waits = c.now.Add(wait), waits+1
		default:
			detours = maxDetours
		}
		if len(p.Hops) > hops {
			waits, detours = 0, 0
		} else if detours >= maxDetours {
			p.stall(d.Report, n)
			return &p.Forecast
		}
	}
}

func (p *play) noteOperators(n assess.Namespace) {
	note := func(pkg string) {
		if ref := (v1alpha1.PackageRef{Namespace: n.Name, Package: pkg}); !slices.Contains(p.Operators, ref) {
			p.Operators = append(p.Operators, ref)
		}
	}
	for _, m := range n.Members {
		note(m.Package)
	}
	for _, d := range n.Dependencies {
		if d.CSV != nil {
			note(d.Package)
		}
	}
}

// noteArrived forgets what earlier decisions have said, since a later catalog may give a member more to do.
func (p *play) noteArrived(n assess.Namespace) {
	p.Arrived = nil
	for _, m := range n.Members {
		if m.State == assess.Compliant {
			p.Arrived = append(p.Arrived, m.Spec.PackageRef)
		}
	}
}

// lacksCatalog notes the operators whose hops cannot be told. One that has reached an exact version has none.
func (p *play) lacksCatalog(n assess.Namespace) bool {
	for _, sub := range n.Subscriptions {
		o, m := n.Operator(sub.Package), n.Member(sub.Package)
		if o == nil || (m != nil && m.Reached() && m.Target.Exact()) {
			continue
		}
		if o.Catalog == nil || o.Catalog.Edgeless {
			p.Unread = append(p.Unread, fmt.Sprintf("%s/%s: the upgrade edges of catalog %s are unknown; give it with --catalog", n.Name, sub.Package, sub.Catalog))
		}
	}
	return len(p.Unread) > 0
}

// act makes a decision's actions, and reports whether there were any that matter.
func (p *play) act(d orchestrator.Decision, n assess.Namespace) (acted bool) {
	replan := false
	for _, a := range d.Actions {
		if a.Namespace != n.Name {
			continue
		}
		if a.Reason == decision.Nudged {
			acted = p.nudge() || acted
			continue
		}
		acted = true
		p.memory.Succeeded(&a, p.now)
		if a.Reason == decision.Approved {
			p.approve(n)
			replan = true
			continue
		}
		for _, w := range a.Writes {
			replan = p.write(w) || replan
		}
	}
	if replan {
		p.resolve()
	}
	return acted
}

func (p *play) approve(n assess.Namespace) {
	if len(p.Hops) == 0 {
		p.preflightPendingPlan(n)
	}
	for _, offered := range p.offer {
		owner := n.Owners(offered.Package)[0]
		hop := &Hop{
			Wave: int32(owner.Wave), PackageRef: v1alpha1.PackageRef{Namespace: n.Name, Package: offered.Package},
			To: offered.Version.String(), CSV: offered.CSV, Channel: offered.Entry.Channel, Digest: offered.Entry.Digest(), After: p.after[offered.Package], Steered: p.hold != nil,
			Entry: offered.Catalog.Entry(offered.Package, offered.CSV), Catalog: offered.Catalog, Source: offered.Source, Platform: p.platform,
		}
		if sub := n.Subscription(offered.Package); sub != nil {
			hop.Channel = sub.Channel
		}
		before, subscribed := p.channels[offered.Package]
		hop.Switches, p.channels[offered.Package] = subscribed && before != hop.Channel, hop.Channel
		if from := n.CSVs.Newest(offered.Package); from != nil {
			hop.Installed, hop.From = &from.Release, from.Version.String()
		}
		// A dependency's hop can send its member back to an earlier entry, and sorting by wave must keep a route in order.
		for _, earlier := range p.Hops {
			if earlier.Package == hop.Package {
				hop.Wave = max(hop.Wave, earlier.Wave)
			}
		}
		if owner.Package != offered.Package {
			hop.For = owner.Package
		}
		delete(p.after, offered.Package)
		p.Hops = append(p.Hops, hop)
	}
	p.install()
}

// preflightPendingPlan checks the first plan, if OLM has made it already. No later one has been unpacked.
func (p *play) preflightPendingPlan(n assess.Namespace) {
	plan := p.origin.Plans.Pending()
	if plan == nil || !slices.EqualFunc(plan.Bundles, p.offer, func(b *olm.Bundle, offered catalog.Candidate) bool { return b.CSV == offered.CSV }) {
		return
	}
	for _, f := range preflight.Plan(p.real, p.origin, plan, p.rollout.Spec.Waivers) {
		// An operator's health, and its own veto, may well be different by then.
		if f.Severity == status.Error && f.Reason != preflight.PredecessorNotHealthy && f.Reason != preflight.NotUpgradeable {
			f.Wave = n.WaveOf(f.Package).Number()
			p.Holds = append(p.Holds, f)
		}
	}
}

// stall records why a rollout has come to a stop. On a platform whose catalog was not given, that may be no stop at all.
func (p *play) stall(report *status.Report, n assess.Namespace) {
	dropped := p.droppedSubscriptions(n, report.CurrentWave)
	lacksCatalog := func(sub *olm.Subscription) bool { return n.Operator(sub.Package) != nil && !p.KnowsCatalogOf(sub) }
	if slices.ContainsFunc(n.Subscriptions, lacksCatalog) {
		p.awaitCatalog(n.Name, ptr.Deref(report.CurrentWave, 0), p.platform)
		p.Stalls = append(p.Stalls, dropped...)
		return
	}
	for _, f := range report.Findings {
		// That nothing moves is only the symptom of a dropped Subscription.
		if f.Reason == diagnosis.Unknown && len(dropped) > 0 {
			continue
		}
		if f.Severity == status.Error {
			// Commands would name the copy's objects.
			if strings.Contains(f.Text, expectedPlan) || (len(f.Commands) > 0 && strings.Contains(f.Text, "/spec/")) {
				what, _, _ := strings.Cut(f.Text, ": kubectl")
				f.Remedy = status.Remedy{Text: what, Risk: f.Risk, YAML: f.YAML, Needs: status.Owner}
			}
			p.Stalls = append(p.Stalls, f)
		}
	}
	for _, f := range dropped {
		isExplained := slices.ContainsFunc(p.Stalls, func(other status.Finding) bool { return other.Package == f.Package })
		if !isExplained {
			p.Stalls = append(p.Stalls, f)
		}
	}
	if len(p.Stalls) == 0 {
		p.Unknown = append(p.Unknown, fmt.Sprintf("%s: it could not be followed beyond this point: %s", n.Name, report.Message))
	}
}

func (p *play) awaitCatalog(namespace string, wave int32, platform olm.Minor) {
	p.Unknown = append(p.Unknown, fmt.Sprintf("%s: only the catalog of OpenShift %s can tell how wave %d goes on; give it with --later-catalog %[2]s=SOURCE", namespace, platform, wave))
}
