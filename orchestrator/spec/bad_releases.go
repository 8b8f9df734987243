package spec

import (
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// BadReleases returns a rollout's bad releases, with the waivers that count in a namespace.
func BadReleases(s *v1alpha1.Spec, namespace string) olm.BadReleases {
	bad := olm.BadReleases{Listed: s.BadReleases}
	for _, w := range s.Waivers {
		if status.Reason(w.Check) == status.BadRelease && w.AppliesIn(namespace) {
			bad.Waived = append(bad.Waived, w.CSV)
		}
	}
	return bad
}
