package olmmodel

import (
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

func certificateKey(csv *v1alpha1.ClusterServiceVersion) history.Key {
	return history.Key{Resource: "secrets", Namespace: csv.Namespace, Name: csv.Spec.WebhookDefinitions[0].DeploymentName + "-service-cert"}
}

// lacksCertificate reports whether a CSV has a webhook, and there is no Secret to serve it with.
func (o *OLM) lacksCertificate(csv *v1alpha1.ClusterServiceVersion) bool {
	return len(csv.Spec.WebhookDefinitions) > 0 && o.server.State.Object(certificateKey(csv)) == nil
}

// issueCertificate makes the Secret of a CSV that lacks one, and returns the CSV with its status to be.
// A Secret that exists is used as it is. It keeps its owner, and so is collected with the CSV before.
func (o *OLM) issueCertificate(csv *v1alpha1.ClusterServiceVersion) *v1alpha1.ClusterServiceVersion {
	if !o.lacksCertificate(csv) {
		return csv
	}
	secret := &unstructured.Unstructured{Object: map[string]any{"apiVersion": "v1", "kind": "Secret"}}
	secret.SetNamespace(csv.Namespace)
	secret.SetName(certificateKey(csv).Name)
	secret.SetOwnerReferences([]metav1.OwnerReference{ownedBy(csv)})
	secret.SetManagedFields(WrittenBy("olm"))
	o.server.Create(secret)
	issued := *csv
	issued.Status.CertsLastUpdated = new(o.server.Timestamp())
	return &issued
}
