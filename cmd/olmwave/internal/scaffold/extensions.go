package scaffold

import (
	"fmt"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// addExtensions pins each extension that is installed in a namespace, or in any.
func (d *Draft) addExtensions(extensions []*olm.Extension, namespace string) {
	for _, e := range extensions {
		switch {
		case namespace != "" && e.InstallNamespace != namespace:
		case e.Installed == nil:
			d.Notes = append(d.Notes, e.String()+" is left out, since OLM shows no installed version.")
		default:
			entry := v1alpha1.Extension{Name: e.Name, Wave: waveUnlessAnnotated(e.Annotations), Version: olm.Pin(e.Installed.Version)}
			d.Rollout.Spec.Extensions = append(d.Rollout.Spec.Extensions, entry)
			if !e.AtRest() {
				d.Notes = append(d.Notes, fmt.Sprintf("%s has the version %q, so OLM may upgrade it until the mode is Enforce.", e, e.Version))
			}
		}
	}
}
