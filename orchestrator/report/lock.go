package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	relock             = status.Refer(status.Owner, "run olmwave lock again, and review what it changes")
	serveLockedCatalog = status.Refer(status.Platform, "serve the catalog that was locked, or run olmwave lock again")
)

func notLocked(o *assess.Operator, target olm.Target) status.Finding {
	if len(o.Lock.Bundles) == 0 {
		return fault(status.LockMismatch, relock, "nothing is approved for "+o.Package, "spec.lock has no entry for it")
	}
	return fault(status.LockMismatch, relock, "nothing is approved for "+o.Package, fmt.Sprintf("its locked route, %s, does not lead to %s", lockedRoute(o.Lock), target))
}

func offLockedRoute(o *assess.Operator) status.Finding {
	return fault(status.LockMismatch, status.Refer(status.Owner, "bring it to a version on that route first, or run olmwave lock against this cluster"),
		"the lock does not fit this cluster", fmt.Sprintf("%s is installed, which is not on its locked route, %s", o.Installed().CSV, lockedRoute(o.Lock)))
}

func lockedRoute(lock *olm.Lock) string {
	versions := make([]string, len(lock.Bundles))
	for i, b := range lock.Bundles {
		versions[i] = b.Version.String()
	}
	return strings.Join(versions, " → ")
}

// changedContent words a bundle that has a locked name, and content that the lock does not vouch for.
func changedContent(locked *olm.LockedBundle, where, digest string) status.Finding {
	accept := "run olmwave lock again with " + status.Command("--accept", locked.CSV) + ", and review the result with olmwave plan --diff before you apply it"
	if strings.HasPrefix(digest, olm.InlineDigest) && strings.HasPrefix(locked.Digest, "sha256:") {
		return fault(status.LockedBundleChanged, status.Refer(status.Owner, accept),
			locked.CSV+" is not known to be the bundle that was reviewed",
			"the lock has an older kind of digest, for only the CRDs and the install strategy of an inline bundle, and "+where+" has more or other content")
	}
	why := fmt.Sprintf("%s has it as %s, and the lock as %s", where, digest, locked.Digest)
	if locked.Digest == "" {
		why = "the lock has no digest for it"
	}
	return fault(status.LockedBundleChanged, status.Refer(status.Platform, "serve the catalog that was locked, or if the new content is meant, "+accept),
		locked.CSV+" is not the bundle that was reviewed", why)
}

// lockedHopGone words a locked bundle that the catalog does not lead to.
func lockedHopGone(o *assess.Operator, hop *olm.Release) status.Finding {
	why := "no upgrade edge leads there in the channels that it may use"
	if o.Subscription == nil {
		why = "it has no Subscription"
	} else if o.Catalog != nil && !o.Catalog.Has(o.Package, hop.CSV) {
		why = fmt.Sprintf("catalog %s lacks it, or skips it", o.Subscription.Catalog)
	}
	return fault(status.LockMismatch, serveLockedCatalog, o.Package+" is locked to go to "+hop.CSV, why)
}

// firstMissing returns the first of an operator's locked hops that its catalog lacks, or else the very first.
func firstMissing(o *assess.Operator, hops []*olm.LockedBundle) *olm.Release {
	return &hops[max(0, slices.IndexFunc(hops, func(b *olm.LockedBundle) bool { return !o.Catalog.Has(o.Package, b.CSV) }))].Release
}

// listNewer lists the releases that a namespace's catalogs offer beyond the lock.
func listNewer(report *status.Report, n *namespace) {
	for _, sub := range n.Subscriptions {
		if o := n.Operator(sub.Package); o != nil && o.Subscription == sub {
			if e := o.Newer(); e != nil {
				report.Newer = append(report.Newer, status.Offer{PackageRef: v1alpha1.PackageRef{Namespace: n.Name, Package: o.Package}, Version: e.Version.String()})
			}
		}
	}
}
