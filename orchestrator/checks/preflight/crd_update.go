package preflight

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/blang/semver/v4"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/validation"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// checksCABundles is the first Kubernetes that refuses a conversion webhook's caBundle for holding no certificate.
var checksCABundles = semver.Version{Major: 1, Minor: 31}

// crdRefused asks the API server's own validation about each CRD that OLM would update. It leaves the schemas out,
// since the verdict on those depends on the server's version, and compiling their rules can take seconds.
func crdRefused(h *hop) []fault {
	server, _ := semver.ParseTolerant(h.serverVersion())
	return h.eachChange(func(existing, next *olm.CRD) (faults []fault) {
		before, after := asStored(existing), asStored(next.WrittenOver(existing))
		for _, problem := range validation.ValidateCustomResourceDefinitionUpdate(context.Background(), after, before) {
			switch {
			case strings.HasPrefix(problem.Field, "status.storedVersions"):
				// storedVersionDropped has a remedy for that.
			case strings.HasSuffix(problem.Field, "caBundle") && server.Major > 0 && olm.Core(server).LT(checksCABundles):
			default:
				faults = append(faults, fault{
					cause:  status.Chain("the API server would refuse its CRD "+next.Name, fmt.Sprintf("%s: %s", problem.Field, status.Clip(cmp.Or(problem.Detail, problem.Type.String())))),
					remedy: status.Refer(status.Publisher, "wait for a release whose CRD can replace the installed one, or declare an earlier version"),
				})
			}
		}
		return faults
	})
}

// asStored returns a CRD's frame in the form that the API server validates, once it is in use.
func asStored(crd *olm.CRD) *apiextensions.CustomResourceDefinition {
	frame, stored := crd.Frame.DeepCopy(), &apiextensions.CustomResourceDefinition{}
	apiextensionsv1.SetObjectDefaults_CustomResourceDefinition(frame)
	_ = apiextensionsv1.Convert_v1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(frame, stored, nil) // only a schema can fail it
	stored.ResourceVersion = "1"
	stored.Status = apiextensions.CustomResourceDefinitionStatus{
		StoredVersions: crd.StoredVersions,
		Conditions:     []apiextensions.CustomResourceDefinitionCondition{{Type: apiextensions.Established, Status: apiextensions.ConditionTrue}},
	}
	return stored
}
