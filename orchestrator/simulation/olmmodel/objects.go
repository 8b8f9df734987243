package olmmodel

import (
	"encoding/json"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	propertiesAnnotation  = "operatorframework.io/properties"
	generatedByAnnotation = "olm.generated-by"
	requiredProperty      = "olm.package.required"
)

// Property is one of a bundle's properties.
type Property struct {
	Type  string `json:"type"`
	Value struct {
		PackageName  string `json:"packageName"`
		Version      string `json:"version,omitempty"`
		VersionRange string `json:"versionRange,omitempty"`
	} `json:"value"`
}

type propertyList struct {
	Properties []Property `json:"properties"`
}

// Properties returns the properties of an entry's bundle.
func Properties(e *history.Entry) []Property {
	properties := make([]Property, 1+len(e.Requires))
	properties[0].Type, properties[0].Value.PackageName, properties[0].Value.Version = "olm.package", e.Package, e.Version.String()
	for i, q := range e.Requires {
		p := &properties[1+i]
		p.Type, p.Value.PackageName, p.Value.VersionRange = requiredProperty, q.Package, q.Range.Text
	}
	return properties
}

// NewSubscription returns a Subscription that OLM has yet to see.
func NewSubscription(namespace, pkg, channel string, approval v1alpha1.Approval) *v1alpha1.Subscription {
	return &v1alpha1.Subscription{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.SubscriptionCRDAPIVersion, Kind: v1alpha1.SubscriptionKind},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: pkg},
		Spec: &v1alpha1.SubscriptionSpec{
			CatalogSourceNamespace: CatalogNamespace, CatalogSource: CatalogName, Package: pkg, Channel: channel, InstallPlanApproval: approval,
		},
	}
}

// NewCSV returns the CSV of an entry's bundle. It has one Deployment, which is named after its package.
func NewCSV(namespace string, e *history.Entry, replaces string) *v1alpha1.ClusterServiceVersion {
	csv := &v1alpha1.ClusterServiceVersion{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.ClusterServiceVersionAPIVersion, Kind: v1alpha1.ClusterServiceVersionKind},
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: e.CSV(), Annotations: map[string]string{propertiesAnnotation: encode(propertyList{Properties(e)})}},
	}
	csv.Spec.Version.Version, csv.Spec.Replaces = e.Version, replaces
	csv.Spec.InstallModes = []v1alpha1.InstallMode{{Type: v1alpha1.InstallModeTypeOwnNamespace, Supported: true}}
	csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs = []v1alpha1.StrategyDeploymentSpec{{Name: e.Package, Spec: appsv1.DeploymentSpec{
		Replicas: new(int32(1)), Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": e.Package}},
	}}}
	for _, manifest := range e.Manifests {
		if crd := history.AsCRD(manifest); crd != nil {
			csv.Spec.CustomResourceDefinitions.Owned = []v1alpha1.CRDDescription{{Name: crd.Name, Kind: crd.Spec.Names.Kind, Version: history.Owned(crd)}}
		}
	}
	if e.Webhook {
		csv.Spec.WebhookDefinitions = []v1alpha1.WebhookDescription{{GenerateName: e.Package, Type: v1alpha1.ValidatingAdmissionWebhook, DeploymentName: e.Package}}
	}
	return csv
}

func encode(value any) string {
	data, _ := json.Marshal(value) // only API types get here
	return string(data)
}

func ownedBy(owner metav1.Object) metav1.OwnerReference {
	return metav1.OwnerReference{Name: owner.GetName(), UID: owner.GetUID()}
}
