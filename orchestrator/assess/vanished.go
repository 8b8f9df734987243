package assess

import "github.com/olmwave/olmwave/olm"

// findVanished adds to the graph the children and followers that were seen, and returns those that have lost their Subscription.
// Nothing else would tie them to a member any more, and a wave would end because they were deleted.
func (a memberAssessor) findVanished(n *Namespace, graph olm.Graph) map[string]bool {
	vanished := map[string]bool{}
	for _, seen := range a.seenIn(n.Name) {
		if seen.Parent == "" || a.isDeclaredChild(seen.Ref()) {
			continue
		}
		graph.Add(seen.Parent, seen.Package)
		vanished[seen.Package] = n.Subscription(seen.Package) == nil
	}
	for _, m := range n.Members {
		for _, follower := range m.Spec.Followers {
			if n.Subscription(follower) == nil && a.seenBefore(n.Name, follower).Follower {
				graph.Add(m.Package, follower)
				vanished[follower] = true
			}
		}
	}
	return vanished
}
