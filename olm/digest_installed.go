package olm

import (
	"cmp"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// approvedPlan is the content of each bundle that a plan was allowed to install, by its CSV.
type approvedPlan struct {
	number  int
	digests map[string]string
}

var approvedPlanView = TypedView(func(in *v1alpha1.InstallPlan, _ error) approvedPlan {
	plan := approvedPlan{in.Spec.Generation, map[string]string{}}
	if !in.Spec.Approved {
		return plan
	}
	manifests := map[string][]string{}
	for _, step := range in.Status.Plan {
		if step != nil {
			manifests[step.Resolving] = append(manifests[step.Resolving], step.Resource.Manifest)
		}
	}
	for csv, ofBundle := range manifests {
		plan.digests[csv] = inlineDigests(ofBundle).Whole
	}
	for _, lookup := range in.Status.BundleLookups {
		// A bundle that was never unpacked has no steps, and has installed nothing.
		if manifests[lookup.Identifier] != nil {
			plan.digests[lookup.Identifier] = imageDigest(lookup.Path)
		}
	}
	return plan
})

// InstalledDigests returns, by CSV, the digest of what a namespace's InstallPlans last installed under that name.
// It reads the plans whole, since a Snapshot keeps nothing of a complete one. OLM keeps only the last five.
func (r *Reader) InstalledDigests(namespace string) map[string]string {
	plans, _ := Read(r, Query{GroupVersionKind: InstallPlans.GroupVersionKind, Namespace: namespace}, approvedPlanView)
	slices.SortStableFunc(plans, func(a, b approvedPlan) int { return cmp.Compare(a.number, b.number) })
	digests := map[string]string{}
	for _, plan := range plans {
		for csv, digest := range plan.digests {
			digests[csv] = cmp.Or(digest, digests[csv])
		}
	}
	return digests
}
