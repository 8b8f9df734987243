package scenarios

import (
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
)

// planCases keep a plan from completing.
var planCases = []stuckCase{
	abandonedChannel,
	interruptedPlan("interrupted"),
	{
		name: "automatic", reason: diagnosis.AwaitingApproval, says: "Manual for Subscription automatic-neighbour, which makes it so for the whole namespace",
		ends:    "1.0.0",
		bundles: bundles(present("automatic"), present("automatic-neighbour")),
		produce: func(s stuck) {
			s.Install(s.name, "automatic-neighbour", "1.0.0")
			s.Subscribe(s.name, s.name, scenario.Automatic)
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionInstallPlanPending)
		},
	},
	{
		name: "duplicate", reason: diagnosis.AwaitingApproval, blocks: []string{"duplicate-later"}, says: "(duplicate-later 1.0.0, duplicate 1.0.0) is not approved",
		ends:    "1.0.0",
		bundles: bundles(present("duplicate"), present("duplicate-later")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.WaitPlan(s.name, s.name, "1.0.0")
			s.Subscribe(s.name, "duplicate-later")
			s.WaitSubscriptionCondition(s.name, "duplicate-later", v1alpha1.SubscriptionInstallPlanPending)
		},
	},
	// This is the one tight loop here. With the one of changedSelector, it would starve OLM.
	{
		name: "looping", reason: diagnosis.InstallFailed, says: "must support only AllNamespaces", referred: true,
		bundles: bundles(present("looping").Owns(widgetsOf("looping", "v1")).Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
			csv.Spec.WebhookDefinitions = []v1alpha1.WebhookDescription{{
				Type: v1alpha1.ConversionWebhook, GenerateName: "convert.example.com", DeploymentName: "looping", ContainerPort: 443,
				AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone), ConversionCRDs: []string{"widgets.looping.example.com"},
			}}
		})),
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.Automatic) },
		then:    func(s stuck) { s.Delete(s.CSV(s.name, s.name, "1.0.0")) },
	},
	{
		name: "empty", reason: diagnosis.EmptyPlan, says: "that plan has no status", bundles: bundles(present("empty")),
		ends: "1.0.0",
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.PatchStatus(s.WaitPlan(s.name, s.name, "1.0.0"), "status: null")
		},
	},
	{
		name: "stored", reason: preflight.StoredVersionDropped, says: "risk of data loss",
		ends:    "1.1.0",
		bundles: bundles(present("stored").Owns(widgetsOf("stored", "v1alpha1", "v1")), coming("stored").Owns(widgetsOf("stored", "v1"))),
		produce: func(s stuck) {
			s.install()
			s.createWidget("v1")
			s.PatchStatus(widgetsOf(s.name), "status: {storedVersions: [v1alpha1, v1]}")
			s.upgrade()
			s.waitPlanFailed()
		},
	},
	{
		name: "immutable", reason: diagnosis.ImmutableField, says: "an immutable field of RoleBinding workload", ends: "1.1.0",
		bundles: bundles(present("immutable").Objects(bindingTo("view")), coming("immutable").Mutate(needsRole).Objects(bindingTo("edit"))),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "invalid", reason: diagnosis.BundleInvalid, says: "spec.ports: Required value", ends: "1.1.1",
		bundles: bundles(present("invalid"), coming("invalid").Mutate(needsRole).Objects(scenario.Object("v1", "Service", "", "portless")),
			inline("invalid", "1.1.1").Channels("next")),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "large", reason: diagnosis.PlanTooLarge, says: "cannot store a plan for large.v1.1.0", ends: "1.1.1",
		bundles: bundles(present("large"), coming("large").Inline().Objects(ballast("a"), ballast("b")), inline("large", "1.1.1").Channels("slim").Replaces("1.0.0")),
		produce: func(s stuck) {
			s.install()
			s.switchTo(s.name, "next")
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionBundleUnpackFailed)
		},
	},
	{
		name: "schema", reason: preflight.SchemaIncompatible, says: "too restrictive",
		ends: "1.1.0", first: func(s stuck) { s.Delete(scenario.Object("schema.example.com/v1", "Widget", s.name, "old")) },
		bundles: bundles(present("schema").Owns(widgetsOf("schema", "v1")), coming("schema").Owns(func() *apiextensionsv1.CustomResourceDefinition {
			crd := widgetsOf("schema", "v1")
			crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Required = []string{"spec"}
			return crd
		}())),
		produce: func(s stuck) {
			s.install()
			s.createWidget("v1")
			s.upgrade()
			s.waitPlanFailed()
		},
	},
	{
		name: "conversion", reason: diagnosis.ConversionWebhookUnreachable, says: "Service conversion/absent does not exist, though the operator's pods are ready",
		ends: "1.1.0", first: func(s stuck) { s.Patch(widgetsOf(s.name), "spec: {conversion: {strategy: None, webhook: null}}") },
		bundles: bundles(present("conversion").Owns(widgetsOf("conversion", "v1", "v2")), coming("conversion").Owns(widgetsOf("conversion", "v1", "v2"))),
		produce: func(s stuck) {
			s.install()
			s.createWidget("v2")
			s.Patch(widgetsOf(s.name), `spec: {conversion: {strategy: Webhook,
  webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: conversion, name: absent}}}}}`)
			s.upgrade()
			s.waitPlanFailed()
		},
	},
	{
		name: "api", reason: preflight.APINotServed, says: "ServiceMonitor",
		ends: "1.1.0", first: func(s stuck) { s.ApplyObjects(catalog.CRD("monitoring.coreos.com", "ServiceMonitor", "v1")) },
		bundles: bundles(present("api"), coming("api").Mutate(needsRole).Objects(scenario.Object("monitoring.coreos.com/v1", "ServiceMonitor", "", "api"))),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "forbidden", reason: diagnosis.PlanForbidden, says: "installer", bundles: bundles(present("forbidden")),
		// OLM 0.28 gives up at once, for lack of a token Secret.
		ends: "1.0.0", referred: !scenario.OldOLM(), first: func(s stuck) {
			if scenario.OldOLM() {
				s.createTokenSecret("installer")
			}
			s.Apply(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: forbidden, name: installer},
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}, subjects: [{kind: ServiceAccount, namespace: forbidden, name: installer}]}`)
		},
		produce: func(s stuck) {
			s.ApplyObjects(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "installer"}})
			s.patchGroup("spec: {serviceAccountName: installer}")
			s.Subscribe(s.name, s.name, scenario.Automatic)
		},
	},
}

// createTokenSecret also fills it in, since no token controller runs.
func (s stuck) createTokenSecret(account string) {
	s.Apply(`{apiVersion: v1, kind: Secret, type: kubernetes.io/service-account-token, stringData: {token: %q},
  metadata: {namespace: %s, name: %[3]s, annotations: {kubernetes.io/service-account.name: %[3]s}}}`, tokenOf(s.Scenario, s.name, account), s.name, account)
}

func bindingTo(role string) *unstructured.Unstructured {
	binding := scenario.Object("rbac.authorization.k8s.io/v1", "RoleBinding", "", "workload")
	binding.Object["roleRef"] = map[string]any{"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role}
	return binding
}

// ballast is a little more than half of what etcd takes in one object.
func ballast(name string) *unstructured.Unstructured {
	configMap := scenario.Object("v1", "ConfigMap", "", name)
	configMap.Object["data"] = map[string]any{"ballast": strings.Repeat("x", 800<<10)}
	return configMap
}
