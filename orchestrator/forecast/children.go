package forecast

import (
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
)

// moveChildren does what a parent does once it runs: it points the children that are released with it at its own channel.
// It reports whether any had to be moved.
func (p *play) moveChildren(n assess.Namespace) (moved bool) {
	for _, d := range n.Dependencies {
		if d.InStepWith == nil {
			continue
		}
		channel := n.Subscription(d.InStepWith.Package).Channel
		if d.Subscription.Channel != channel {
			p.edit(p.subscription(d.Package), func(sub *olm.Subscription) { sub.Channel = channel })
			moved = true
		}
	}
	if moved {
		p.resolve()
	}
	return moved
}
