package plan

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Hop is an expected hop, with what it changes if that was asked for.
type Hop struct {
	*forecast.Hop
	Diff *bundles.Diff `json:"diff,omitempty"`
}

// lookAhead adds a forecast to the preview. What will stop a later wave becomes an error, where the daemon would not report it yet.
func (p *Preview) lookAhead(f *forecast.Forecast) {
	p.Forecast, p.LaterEntries, p.Unknown = f, f.Later, append(p.Unknown, f.Unknown...)
	for _, hop := range f.Hops {
		p.Hops = append(p.Hops, Hop{Hop: hop})
	}
	p.foresee(slices.Concat(f.Stalls, f.Holds))
}

func (p *Preview) foresee(stalls []status.Finding) {
	for _, stall := range stalls {
		// The real fault is better worded than its echo in the forecast, even under another reason.
		if slices.ContainsFunc(p.Findings, func(now status.Finding) bool {
			return now.Severity == status.Error && (now.Key() == stall.Key() || now.Subject() == stall.Subject() || (now.Reason == status.RolloutInvalid && stall.Reason == now.Reason))
		}) {
			continue
		}
		p.Findings = slices.DeleteFunc(p.Findings, func(now status.Finding) bool { return now.Key() == stall.Key() })
		p.addStall(stall)
	}
}

func (p *Preview) addStall(stall status.Finding) {
	stall.Since = p.now
	if stall.Wave != nil {
		stall.Chain = status.Chain(fmt.Sprintf("wave %d will stall", *stall.Wave), stall.Chain)
	}
	if stall.Blocks == nil {
		stall.Blocks = []string{}
	}
	p.Findings = append(p.Findings, stall)
	status.SortFindings(p.Findings)
}

// Compare gives each hop its diff.
func (p *Preview) Compare() {
	for i, hop := range p.Hops {
		p.Hops[i].Diff = new(p.Library.Diff(hop.Hop))
	}
}
