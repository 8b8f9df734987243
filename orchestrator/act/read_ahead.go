package act

import (
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
)

// readAhead starts the reads that preflight will need, while OLM is still making a plan or pointing the Subscriptions at it.
// A large bundle takes far longer to read than to approve. What the checks find is dropped, since they are made again.
func readAhead(n *namespace, state State) {
	reader, plan := n.run.Reader.Fork(), n.Pending
	if state != PlanUnsettled {
		plan = &olm.Plan{Bundles: unpacked(n, reader)}
	}
	preflight.Plan(reader, n.Namespace.Namespace, plan, n.run.Rollout.Spec.Waivers)
}

// unpacked returns the bundles that are due, and that OLM has unpacked for a plan which it has yet to make.
func unpacked(n *namespace, reader *olm.Reader) (bundles []*olm.Bundle) {
	if n.Upgrading() || n.Subscriptions.Condition(operators.SubscriptionBundleUnpacking) == nil {
		return nil
	}
	for _, o := range n.inNeedOfAPlan() {
		if o.Next == nil || o.Channel == nil {
			continue
		}
		if entry := o.Channel.Entry(o.Next.CSV); entry != nil && entry.Image != "" {
			if bundle := reader.Unpacked(entry, o.Subscription.Catalog); bundle != nil {
				bundles = append(bundles, bundle)
			}
		}
	}
	return bundles
}
