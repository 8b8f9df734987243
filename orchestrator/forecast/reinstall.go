package forecast

import (
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// reinstall plays the reinstall that an entry of the current wave consents to, and reports whether there is one.
func (p *play) reinstall(wave *int32, n assess.Namespace) bool {
	i := slices.IndexFunc(n.Members, func(m *assess.Member) bool { return m.ReinstallTo != nil && m.Wave == unit.WaveOf(wave) })
	if i < 0 {
		return false
	}
	m := n.Members[i]
	to := m.ReinstallTo
	if sub := p.origin.Subscription(m.Package); sub != nil && len(p.Hops) == 0 {
		p.holdReinstall(m, reinstall.Operator(p.real, sub, reinstall.Request{To: to, Cause: olm.FromSpec, Waivers: p.rollout.Spec.Waivers}, p.now))
	}
	hop := &Hop{
		Wave: int32(m.Wave), PackageRef: m.Spec.PackageRef, To: to.Version.String(), CSV: to.CSV, Channel: m.Subscription.Channel, Digest: to.Digest(), Reinstall: true,
		Installed: m.Installed(), Entry: to, Catalog: m.Catalog, Source: m.Subscription.Catalog, Platform: p.platform,
	}
	if hop.Installed != nil {
		hop.From = hop.Installed.Version.String()
	}
	p.Hops = append(p.Hops, hop)
	p.replace(&to.Release)
	for i, seen := range p.rollout.Status.Operators {
		if seen.Ref() == hop.PackageRef {
			p.rollout.Status.Operators[i].Highest = hop.To
		}
	}
	p.resolve()
	return true
}

// holdReinstall keeps what speaks against a reinstall. What could not be read says nothing of what the daemon will find.
func (f *Forecast) holdReinstall(m *assess.Member, proposal *reinstall.Proposal) {
	for _, refusal := range proposal.Refusals {
		if !slices.Contains([]status.Reason{preflight.Incomplete, preflight.BundleUnreadable, preflight.NotUpgradeable}, refusal.Reason) {
			refusal.Wave = m.Wave.Number()
			f.Holds = append(f.Holds, refusal)
		}
	}
}
