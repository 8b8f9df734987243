package preflight

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// BundleUnsupported is for a bundle that OLM v1 does not install.
const BundleUnsupported status.Reason = "BundleUnsupported"

// Extension checks one hop of an extension by what its catalog says. OLM v1 itself
// passes over minKubeVersion and nativeAPIs, and finds the rest only when it is at that hop.
func Extension(r *olm.Reader, e *olm.Extension, next *olm.Entry, waivers []v1alpha1.Waiver) []status.Finding {
	demands := cmp.Or(next.Demands, &olm.Demands{})
	h := extensionHop(r, e, &next.Release, waivers)
	h.plan, h.bundle, h.content = &olm.Plan{}, &olm.Bundle{}, &olm.Content{MinKubeVersion: demands.MinKubeVersion}
	for _, api := range demands.NativeAPIs {
		h.content.NativeAPIs = append(h.content.NativeAPIs, schema.GroupVersionKind(api))
	}
	return h.findings(h.run([]check{
		{BundleUnsupported, func(h *hop) []fault { return unsupported(h, e, demands) }},
		{KubeVersionTooLow, kubeVersionTooLow},
		{APINotServed, apiNotServed},
	}))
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
