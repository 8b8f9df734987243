package act

import (
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// Conflict is a due hop that cannot be taken unless a member of a later wave moves too.
type Conflict struct {
	// Due and Later are the two members' packages.
	Due, Later string
	// Requirer does not work with Other. Without an Other, it needs the later member installed.
	Requirer, Other *olm.Release
}

func wavesConflict(n *namespace) *Step {
	var conflicts []Conflict
	for _, m := range n.Members {
		if !n.due(m) || m.Next == nil || m.State != assess.UpgradeAvailable {
			continue
		}
		hops := []*olm.Release{m.Next}
		for _, pkg := range m.Dependencies {
			if b, d := n.Offered(pkg), n.Dependency(pkg); b != nil && (d.CSV == nil || !m.Next.Accepts(d.Installed())) {
				hops = append(hops, &b.Release)
			}
		}
		for _, later := range n.Members {
			if n.due(later) || later.Wave <= m.Wave {
				continue
			}
			if requirer, other := tie(later, hops); requirer != nil {
				conflicts = append(conflicts, Conflict{m.Package, later.Package, requirer, other})
			}
		}
	}
	if len(conflicts) == 0 {
		return nil
	}
	return &Step{State: WavesConflict, Conflicts: conflicts}
}

// tie finds one of the hops that cannot be taken while the member stays where it is.
func tie(m *assess.Member, hops []*olm.Release) (requirer, other *olm.Release) {
	for _, hop := range hops {
		switch {
		case m.CSV == nil && m.Next != nil && hop.Needs(m.Next):
			return hop, nil
		case m.CSV == nil:
		case !hop.Accepts(m.Installed()):
			return hop, m.Installed()
		case !m.CSV.Accepts(hop):
			return m.Installed(), hop
		}
	}
	return nil, nil
}
