package e2e

import (
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/scenario"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/preflight"
)

// planCases keep a plan from completing.
var planCases = []stuckCase{
	abandonedChannel,
	interruptedPlan("interrupted"),
	{
		name: "automatic", reason: diagnosis.AwaitingApproval, says: "Manual for Subscription automatic-neighbour, which makes it so for the whole namespace",
		bundles: bundles(present("automatic"), present("automatic-neighbour")),
		produce: func(s stuck) {
			s.Install(s.name, "automatic-neighbour", "1.0.0")
			s.Subscribe(s.name, s.name, scenario.Automatic)
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionInstallPlanPending)
		},
	},
	{
		name: "duplicate", reason: diagnosis.AwaitingApproval, blocks: []string{"duplicate-later"}, says: "(duplicate-later 1.0.0, duplicate 1.0.0) is not approved",
		bundles: bundles(present("duplicate"), present("duplicate-later")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.WaitPlan(s.name, s.name, "1.0.0")
			s.Subscribe(s.name, "duplicate-later")
			s.WaitSubscriptionCondition(s.name, "duplicate-later", v1alpha1.SubscriptionInstallPlanPending)
		},
	},
	{
		name: "empty", reason: diagnosis.EmptyPlan, says: "that plan has no status", bundles: bundles(present("empty")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.PatchStatus(s.WaitPlan(s.name, s.name, "1.0.0"), "status: null")
		},
	},
	{
		name: "stored", reason: preflight.StoredVersionDropped, says: "risk of data loss",
		bundles: bundles(present("stored").Owns(widgetsOf("stored", "v1alpha1")), coming("stored").Owns(widgetsOf("stored", "v1"))),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "schema", reason: preflight.SchemaIncompatible, says: "too restrictive",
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
		name: "conversion", reason: diagnosis.ConversionWebhookUnreachable, says: "conversion webhook",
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
		bundles: bundles(present("api"), coming("api").Mutate(needsRole).Objects(scenario.Object("monitoring.coreos.com/v1", "ServiceMonitor", "", "api"))),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "forbidden", reason: diagnosis.PlanForbidden, says: "installer", bundles: bundles(present("forbidden")),
		produce: func(s stuck) {
			s.ApplyObjects(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "installer"}})
			s.patchGroup("spec: {serviceAccountName: installer}")
			s.Subscribe(s.name, s.name, scenario.Automatic)
		},
	},
}
