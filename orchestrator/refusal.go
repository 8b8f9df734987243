package orchestrator

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const steeringRemedy = "set spec.steering: WhenNeeded"

// immovable reports whether an obstacle is in every plan that OLM could offer: a Subscription's first install.
func (s *site) immovable(o obstacle) bool {
	return !o.Subscribes && s.CSV(o.Replaces) == nil && !o.passes() || o.goesBack && s.CSV(o.Replaces) == nil
}

// mayRemove reports whether steering is allowed and could rid the plan of its obstacles.
func (r *rollout) mayRemove(s *site, obstacles []obstacle) bool {
	return r.Rollout.Spec.Steering == v1alpha1.WhenNeeded && !slices.ContainsFunc(obstacles, s.immovable) &&
		slices.ContainsFunc(s.movers(), func(o *operator) bool { return o.next != nil })
}

// refuse says of each obstacle why it keeps the pending plan from being approved.
func (r *rollout) refuse(s *site, obstacles []obstacle, movers []*operator) {
	// A new dependency is only there because of another hop, which is then the one to name.
	if culprits := slices.DeleteFunc(slices.Clone(obstacles), func(o obstacle) bool { return o.Subscribes && s.byPackage[o.Package] == nil }); len(culprits) > 0 {
		obstacles = culprits
	}
	if r.Rollout.Spec.Steering == v1alpha1.WhenNeeded && slices.ContainsFunc(obstacles, s.immovable) {
		obstacles = slices.DeleteFunc(obstacles, func(o obstacle) bool { return !s.immovable(o) })
	}
	first := s.owners(movers[0].pkg)[0]
	for i, o := range obstacles {
		f := status.Finding{Severity: status.Error, Namespace: s.Name, Package: o.Package, Wave: first.wave.number}
		for _, mover := range movers {
			if mover.pkg != o.Package {
				f.Blocks = append(f.Blocks, mover.pkg)
			}
		}
		var why, edit string
		switch {
		case o.goesBack:
			f.Reason = Downgrade
			f.Chain, f.Remedy = r.explainDowngrade(s, s.operator(o.Package), &o.Release)
			r.Report(f)
			s.tell(refused, f.Chain)
			continue
		case o.passes() && o.owner.target.Allows(o.Version):
			f.Reason, why = VersionOvershoot, fmt.Sprintf("it does not lead to the declared version %s", o.owner.target)
			edit = fmt.Sprintf("set the version of %s to %s", o.Package, o.Version)
		case o.passes():
			f.Reason, why = VersionOvershoot, fmt.Sprintf("it passes the declared version %s", o.owner.target)
			edit = fmt.Sprintf("raise the version of %s to %s", o.Package, o.Version)
		case o.owner == nil:
			f.Reason, why = BystanderInPlan, o.Package+" is neither a member nor a dependency of one"
			edit = fmt.Sprintf("add %s to %s", o.Package, first.wave)
		case o.owner.mayGo():
			f.Reason, why = WaveConflict, fmt.Sprintf("%s cannot move (%s)", o.owner.pkg, o.owner.message)
			edit = "clear what stops " + o.owner.pkg
		default:
			f.Reason, why = WaveConflict, fmt.Sprintf("%s is in %s, and not due (%s)", o.owner.pkg, o.owner.wave, o.owner.wait)
			edit = fmt.Sprintf("move %s to %s", o.owner.pkg, first.wave)
		}
		if s.immovable(o) {
			why += ", and OLM plans all first installs in a namespace together"
		} else if r.Rollout.Spec.Steering != v1alpha1.WhenNeeded {
			edit = steeringRemedy + ", or " + edit
		}
		f.Chain, f.Remedy = status.Chain("plan "+s.plan.Name+" is refused", "it holds "+o.CSV, why), r.edit(edit)
		if r.Report(f); i == 0 {
			s.tell(refused, f.Chain)
		}
	}
}

// reportWaveConflicts finds due hops that cannot be taken unless a member of a later wave moves too.
func (r *rollout) reportWaveConflicts(s *site) (found bool) {
	for _, m := range s.members {
		if !m.mayGo() || m.next == nil || m.signal != wanted {
			continue
		}
		hops := []*olm.Release{m.next}
		for _, d := range m.dependencies {
			if b := s.offered(d.pkg); b != nil && (d.csv == nil || !m.next.Accepts(d.installed())) {
				hops = append(hops, &b.Release)
			}
		}
		for _, later := range s.members {
			if later.mayGo() || later.wave.rank() <= m.wave.rank() {
				continue
			}
			if why := later.tiedTo(hops); why != "" {
				chain := status.Chain(fmt.Sprintf("%s in %s cannot go before %s in %s", m.pkg, m.wave, later.pkg, later.wave), why)
				r.Report(status.Finding{
					Reason: WaveConflict, Severity: status.Error, Namespace: s.Name, Package: later.pkg, Wave: m.wave.number, Blocks: []string{m.pkg},
					Chain: chain, Remedy: r.edit(fmt.Sprintf("move %s to %s", later.pkg, m.wave)),
				})
				m.set(refused, chain)
				found = true
			}
		}
	}
	return found
}

// tiedTo says why one of the hops cannot be taken while the member stays where it is, or nothing.
func (m *member) tiedTo(hops []*olm.Release) string {
	for _, hop := range hops {
		switch {
		case m.csv == nil && m.next != nil && hop.Needs(m.next):
			return fmt.Sprintf("%s needs %s installed", hop, m.pkg)
		case m.csv == nil:
		case !hop.Accepts(m.installed()):
			return fmt.Sprintf("%s does not work with %s", hop, m.csv)
		case !m.csv.Accepts(hop):
			return fmt.Sprintf("%s does not work with %s", m.csv, hop)
		}
	}
	return ""
}
