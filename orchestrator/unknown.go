package orchestrator

import (
	"fmt"

	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Unknown lists what could not be worked out, and which a decision with more to read might therefore judge otherwise.
func (d Decision) Unknown() (parts []string) {
	for _, m := range d.Report.Members {
		if m.Phase == status.MemberUnknown {
			parts = append(parts, m.Name()+": "+m.Message)
		}
	}
	for _, n := range d.Assessment.Namespaces() {
		for _, m := range n.Members {
			if m.State != assess.Unknown && m.RouteUnknown() {
				parts = append(parts, fmt.Sprintf("%s: without catalog %s, it is unknown whether any route leads to %s", m.Name(), m.Subscription.Catalog, m.Target))
			}
		}
		for _, dependency := range n.Dependencies {
			if sub := dependency.Subscription; sub != nil && dependency.Catalog == nil && dependency.Next == nil && n.Offered(sub.Package) == nil {
				parts = append(parts, fmt.Sprintf("%s/%s: without catalog %s, olmwave cannot tell which upgrades are left for this dependency", n.Name, sub.Package, sub.Catalog))
			}
		}
	}
	for _, w := range d.Assessment.Waves() {
		if w.Unread != "" {
			parts = append(parts, fmt.Sprintf("%s: %s", w.Wave, w.Unread))
		}
		for _, o := range w.Objects {
			if o.Unknown {
				parts = append(parts, o.Name+": "+o.Message)
			}
		}
	}
	return parts
}
