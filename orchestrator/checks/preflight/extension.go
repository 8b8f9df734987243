package preflight

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// BundleUnsupported is for a bundle that OLM v1 does not install.
const BundleUnsupported status.Reason = "BundleUnsupported"

// Terms is what a rollout says about an extension's hops.
type Terms struct {
	Waivers     []v1alpha1.Waiver
	BadReleases []string
	Lock        *olm.Lock
	// Offering has the bundles that OLM chooses from.
	Offering olm.Offering
}

// Extension checks one hop of an extension by what its catalog says. OLM v1 itself
// passes over minKubeVersion and nativeAPIs, and finds the rest only when it is at that hop.
func Extension(r *olm.Reader, e *olm.Extension, next *olm.Entry, terms Terms) []status.Finding {
	demands := cmp.Or(next.Demands, &olm.Demands{})
	h := extensionHop(r, e, &next.Release, terms.Waivers)
	h.plan, h.bundle, h.content = &olm.Plan{}, &olm.Bundle{}, &olm.Content{MinKubeVersion: demands.MinKubeVersion}
	for _, api := range demands.NativeAPIs {
		h.content.NativeAPIs = append(h.content.NativeAPIs, schema.GroupVersionKind(api))
	}
	return h.findings(h.run([]check{
		{status.BadRelease, terms.badRelease},
		{status.LockedBundleChanged, terms.changedBundle},
		{BundleUnsupported, func(h *hop) []fault { return unsupported(h, e, demands) }},
		{KubeVersionTooLow, kubeVersionTooLow},
		{APINotServed, apiNotServed},
	}))
}

func (t Terms) badRelease(h *hop) []fault {
	if !slices.Contains(t.BadReleases, h.next.CSV) {
		return nil
	}
	return []fault{{
		cause:  "it is listed in badReleases, and no upgrade edge leads round it",
		remedy: status.Refer(status.Publisher, "wait for a release that skips it, or declare an earlier version"),
	}}
}

// changedBundle looks at every bundle of the hop's version, since a pin cannot say which of them OLM is to take.
func (t Terms) changedBundle(h *hop) (faults []fault) {
	locked := t.Lock.Bundle(h.next.CSV)
	for _, e := range t.Offering.Channel.Entries {
		if locked != nil && e.Version.EQ(h.next.Version) && !e.Digests().ProvenBy(locked.Digest) {
			faults = append(faults, fault{
				cause:  fmt.Sprintf("a catalog has %s as %s, and the lock as %q", e.CSV, e.Digest(), locked.Digest),
				remedy: status.Refer(status.Platform, "have the extension select only the catalog that was locked, or if the new content is meant, run olmwave lock again with "+status.Command("--accept", e.CSV)),
			})
		}
	}
	return faults
}

// MayReplaceUnhealthy reports whether a waiver lets a hop replace a release that does not run.
func MayReplaceUnhealthy(e *olm.Extension, next *olm.Entry, waivers []v1alpha1.Waiver) bool {
	return extensionHop(nil, e, &next.Release, waivers).waived(PredecessorNotHealthy)
}

func extensionHop(r *olm.Reader, e *olm.Extension, next *olm.Release, waivers []v1alpha1.Waiver) *hop {
	return &hop{Reader: r, ns: &olm.Namespace{Name: e.InstallNamespace}, next: next, waivers: waivers}
}

func unsupported(h *hop, e *olm.Extension, demands *olm.Demands) (faults []fault) {
	watchesAll := e.Configured || len(demands.InstallModes) == 0 || olm.WatchesAll(demands.InstallModes)
	for _, cause := range ObstaclesToV1(h.next, watchesAll, len(demands.APIServices.Owned) > 0) {
		faults = append(faults, fault{
			cause:  cause,
			remedy: status.Refer(status.Publisher, "declare a version that OLM v1 can install, or if this cluster's OLM can install this one, "+h.waiver(BundleUnsupported)),
		})
	}
	return faults
}

// ObstaclesToV1 says why OLM v1 does not install a release.
func ObstaclesToV1(release *olm.Release, watchesAll, ownsAPIService bool) (causes []string) {
	if len(release.Requires) > 0 {
		causes = append(causes, fmt.Sprintf("it depends on %s, and OLM v1 installs no bundle with dependencies", release.Requires[0]))
	}
	if !watchesAll {
		causes = append(causes, "it does not support the install mode AllNamespaces")
	}
	if ownsAPIService {
		causes = append(causes, "it owns an APIService, which OLM v1 does not install")
	}
	return causes
}
