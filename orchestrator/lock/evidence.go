package lock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Evidence is what is known of the bundles' content apart from the catalog, which may have changed since they were tested.
type Evidence struct {
	// Earlier is the lock that the rollout has so far.
	Earlier spec.Locks
	// Accepted names the CSVs that are to be locked as the catalog has them now, whatever else is known.
	Accepted []string
	// Pulled holds, by image, the digest of the manifests in each that is named only by a tag and has been read.
	Pulled map[string]string

	planned, receipted map[bundle]string
}

type bundle struct {
	v1alpha1.PackageRef
	csv string
}

// installedOutcomes are those of a release whose content has reached the cluster.
var installedOutcomes = []receipts.Outcome{receipts.Installing, receipts.Succeeded, receipts.AtZero, receipts.Replaced}

// ReadEvidence reads what a cluster's InstallPlans and receipts say that it has installed. It is final once the reader is not pending.
func ReadEvidence(reader *olm.Reader, f *forecast.Forecast, daemonNamespace string) *Evidence {
	e := &Evidence{planned: map[bundle]string{}, receipted: map[bundle]string{}}
	for _, ref := range f.Operators {
		if _, isExtension := f.Extensions[ref]; isExtension {
			continue
		}
		for csv, digest := range reader.InstalledDigests(ref.Namespace) {
			e.planned[bundle{ref, csv}] = digest
		}
		// Of an image with a tag, only what OLM has unpacked says what ran.
		if o := assess.Locate(reader.Namespace(ref.Namespace), reader, ref.Package); o.CSV != nil && o.Catalog != nil {
			e.readUnpacked(reader, bundle{ref, o.CSV.Name}, o.Subscription.Catalog.Namespace, o.Catalog.Entry(ref.Package, o.CSV.Name))
		}
	}
	history, _ := receipts.Read(reader, daemonNamespace) // New names each bundle of which nothing is known
	for _, r := range history {
		// Whoever may edit a Subscription could have written one that is unverified.
		if r.Unverified {
			continue
		}
		for _, change := range r.Changes {
			if slices.Contains(installedOutcomes, cmp.Or(change.Outcome, r.Outcome)) {
				e.receipted[bundle{v1alpha1.PackageRef{Namespace: r.Namespace, Package: change.Package}, change.CSV}] = change.Digest
			}
		}
	}
	return e
}

func (e *Evidence) readUnpacked(reader *olm.Reader, b bundle, catalogNamespace string, entry *olm.Entry) {
	if entry == nil || !entry.NamedByTag() {
		return
	}
	digest := reader.UnpackedDigest(types.NamespacedName{Namespace: catalogNamespace, Name: olm.UnpackName(entry.Image)})
	e.planned[b] = cmp.Or(digest, e.planned[b])
}

// published returns the digests of what a catalog has now. Where a tag was not pulled, the lock so far is all that is known of its manifests.
func (e *Evidence) published(b bundle, entry *olm.Entry, isExtension bool) olm.Digests {
	digests := entry.Digests()
	// OLM v1 shows nobody what it has unpacked, so the daemon could check only the tag.
	if isExtension {
		return digests
	}
	digests.Manifests = e.Pulled[entry.Image]
	if before := e.locked(b).digest; digests.Manifests == "" && strings.HasPrefix(before, olm.ManifestsDigest) {
		digests.Manifests = before
	}
	return digests
}

// record is a digest, with the words for where it comes from.
type record struct{ digest, source string }

func (e *Evidence) locked(b bundle) record {
	// A digest that is damaged says nothing of the content, and locking again is what mends it.
	if before := e.Earlier[b.PackageRef].Bundle(b.csv); before != nil && spec.IsDigest(before.Digest) {
		return record{before.Digest, "the lock so far has"}
	}
	return record{}
}

// ran returns the best record of a bundle that the cluster has installed. Its digest is empty if there is none.
func (e *Evidence) ran(b bundle, isExtension bool) record {
	planned, receipted := record{e.planned[b], "its InstallPlan installed"}, record{e.receipted[b], "its receipt has"}
	records := []record{planned, receipted, e.locked(b)}
	if isExtension {
		// OLM v1 follows the catalog after the receipt is written, so a lock that was accepted since says more.
		records = []record{e.locked(b), receipted}
	}
	for _, r := range records {
		if r.digest != "" {
			return r
		}
	}
	return record{}
}

func (e *Evidence) accepts(csv string) bool { return slices.Contains(e.Accepted, csv) }

// differs says how a record falls short of what a catalog has now.
func (r record) differs(csv string, published olm.Digests) string {
	if published.PartlyProvenBy(r.digest) {
		return fmt.Sprintf("%s: %s an older kind of digest, which does not cover %s", csv, r.source, published.Uncovered)
	}
	return fmt.Sprintf("%s has been published again: %s %s, and the catalog now has %s", csv, r.source, r.digest, published.ToLock())
}

func acceptance(csv string) string {
	return "to lock what the catalog has now, add " + status.Command("--accept", csv) + ", and review the result with olmwave plan --diff"
}
