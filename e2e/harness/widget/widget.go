// Package widget has the bundles of a small real operator, whose code is in the folder operator. It runs only on a real node.
package widget

import (
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
)

// Package is the operator's name, and that of its Deployment.
const Package = "widget-operator"

// Fault is a way in which a release is broken that only this operator has. Bundles.Pods has the others.
type Fault string

// The faults.
const (
	// AwaitsLock is not ready until it leads, and the pod that it replaces keeps the lock until then.
	AwaitsLock Fault = "lock"
	// FailsToReconcile is healthy, and counts an error for every Widget.
	FailsToReconcile Fault = "errors"
)

// Releases returns a bundle for each version. Its Widgets have some optional text fields beside spec.replicas, which v1alpha1 calls spec.count.
func Releases(versions []string, fields ...string) catalog.Bundles {
	// OLM allows a conversion webhook only in an operator for all namespaces.
	bundles := catalog.Package(Package, versions...).Owns(crd(fields)).InstallModes(v1alpha1.InstallModeTypeAllNamespaces).Probes()
	return bundles.Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
		strategy := &csv.Spec.InstallStrategy.StrategySpec
		pod := &strategy.DeploymentSpecs[0].Spec.Template.Spec
		pod.ServiceAccountName, pod.Containers[0].Args = Package, []string{"--widgets"}
		pod.Containers[0].Env = []corev1.EnvVar{{
			Name: "POD_NAMESPACE", ValueFrom: &corev1.EnvVarSource{FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.namespace"}},
		}}
		strategy.Permissions = []v1alpha1.StrategyDeploymentPermissions{{ServiceAccountName: Package, Rules: []rbacv1.PolicyRule{
			{APIGroups: []string{"coordination.k8s.io"}, Resources: []string{"leases"}, Verbs: []string{"get", "create", "update"}},
			{APIGroups: []string{""}, Resources: []string{"events"}, Verbs: []string{"create"}},
		}}}
		strategy.ClusterPermissions = []v1alpha1.StrategyDeploymentPermissions{{ServiceAccountName: Package, Rules: []rbacv1.PolicyRule{
			{APIGroups: []string{"example.com"}, Resources: []string{"widgets", "widgets/status"}, Verbs: []string{"get", "list", "watch", "patch"}},
		}}}
		csv.Spec.WebhookDefinitions = webhooks()
	})
}

// Broken gives releases a fault.
func Broken(releases catalog.Bundles, fault Fault) catalog.Bundles {
	return releases.MutatePods(func(pod *corev1.PodSpec) {
		pod.Containers[0].Args = append(pod.Containers[0].Args, "--fault="+string(fault))
	})
}

func webhooks() []v1alpha1.WebhookDescription {
	served := func(kind v1alpha1.WebhookAdmissionType, name string) v1alpha1.WebhookDescription {
		return v1alpha1.WebhookDescription{
			Type: kind, GenerateName: name + ".widgets.example.com", WebhookPath: new("/" + name),
			DeploymentName: Package, ContainerPort: 443, TargetPort: new(intstr.FromInt32(9443)),
			AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone),
		}
	}
	validating, conversion := served(v1alpha1.ValidatingAdmissionWebhook, "validate"), served(v1alpha1.ConversionWebhook, "convert")
	validating.FailurePolicy, validating.TimeoutSeconds = new(admissionv1.Fail), new(int32(5))
	validating.Rules = []admissionv1.RuleWithOperations{{
		Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
		Rule:       admissionv1.Rule{APIGroups: []string{"example.com"}, APIVersions: []string{"v1"}, Resources: []string{"widgets"}},
	}}
	conversion.ConversionCRDs = []string{"widgets.example.com"}
	return []v1alpha1.WebhookDescription{validating, conversion}
}

func crd(fields []string) *apiextensionsv1.CustomResourceDefinition {
	type properties = map[string]apiextensionsv1.JSONSchemaProps
	definition := catalog.CRD("example.com", "Widget", "v1alpha1", "v1")
	for i, replicas := range []string{"count", "replicas"} {
		spec := properties{replicas: {Type: "integer"}}
		for _, field := range fields {
			spec[field] = apiextensionsv1.JSONSchemaProps{Type: "string"}
		}
		version := &definition.Spec.Versions[i]
		version.Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
		version.Schema.OpenAPIV3Schema = &apiextensionsv1.JSONSchemaProps{Type: "object", Properties: properties{
			"spec":   {Type: "object", Properties: spec},
			"status": {Type: "object", Properties: properties{"operator": {Type: "string"}}},
		}}
	}
	// The Service is a placeholder, as in any bundle that kubebuilder made. OLM points the CRD at its own.
	definition.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{
		Strategy: apiextensionsv1.WebhookConverter,
		Webhook: &apiextensionsv1.WebhookConversion{
			ConversionReviewVersions: []string{"v1"},
			ClientConfig:             &apiextensionsv1.WebhookClientConfig{Service: &apiextensionsv1.ServiceReference{Namespace: "system", Name: "webhook-service", Path: new("/convert")}},
		},
	}
	return definition
}
