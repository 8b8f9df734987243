package scenarios

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// hazard is an upgrade from 1.0.0 to 1.1.0 that OLM cannot finish. It has a namespace to itself, named as its package.
type hazard struct {
	pkg string
	// shape changes the two bundles, and prepare changes the cluster once the first is installed.
	shape   func(installed, next catalog.Bundles)
	prepare func(s *scenario.Scenario)
	reason  status.Reason
	// chain is in olmwave's finding, and breakage is in what OLM says once the plan has run all the same.
	chain, breakage string
}

func gadgets(pkg string, versions ...string) *apiextensionsv1.CustomResourceDefinition {
	return catalog.CRD(pkg+".example.com", "Gadget", versions...)
}

func createGadget(s *scenario.Scenario, pkg string) {
	s.Eventually("Gadgets to be served", func() bool {
		return s.TryApply(fmt.Sprintf("{apiVersion: %s.example.com/v1, kind: Gadget, metadata: {namespace: default, name: old}, spec: {size: 9}}", pkg)) == nil
	})
}

func smallGadgets(pkg string) *apiextensionsv1.CustomResourceDefinition {
	crd := gadgets(pkg, "v1")
	crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties = map[string]apiextensionsv1.JSONSchemaProps{
		"spec": {Type: "object", Properties: map[string]apiextensionsv1.JSONSchemaProps{"size": {Type: "integer", Maximum: new(5.0)}}},
	}
	return crd
}

var stricterSchema = hazard{
	pkg: "schema", reason: preflight.SchemaIncompatible,
	shape: func(installed, next catalog.Bundles) {
		installed.Owns(gadgets("schema", "v1"))
		next.Owns(smallGadgets("schema"))
	},
	prepare: func(s *scenario.Scenario) {
		createGadget(s, "schema")
		s.Grant("schema.example.com", "gadgets", status.ReadVerbs...)
	},
	chain: "Gadget default/old: spec.size should be less than or equal to 5", breakage: "updated validation is too restrictive",
}

func TestPreflightOnImageBundles(t *testing.T) {
	holdThenWaive(t, false, stricterSchema, hazard{
		pkg: "stored", reason: preflight.StoredVersionDropped,
		shape: func(installed, next catalog.Bundles) {
			installed.Owns(gadgets("stored", "v1"))
			next.Owns(gadgets("stored", "v2"))
		},
		chain: "gadgets.stored.example.com drops v1", breakage: "risk of data loss",
	}, hazard{
		pkg: "beta", reason: preflight.APINotServed,
		shape: func(_, next catalog.Bundles) {
			crd := scenario.Object("apiextensions.k8s.io/v1beta1", "CustomResourceDefinition", "", "gadgets.beta.example.com")
			crd.Object["spec"] = map[string]any{"group": "beta.example.com", "version": "v1", "names": map[string]any{"kind": "Gadget", "plural": "gadgets"}}
			next.Objects(crd)
		},
		chain: "not in apiextensions.k8s.io/v1beta1", breakage: "api-server resource not found",
	}, hazard{
		pkg: "selector", reason: preflight.SelectorChanged,
		shape: func(_, next catalog.Bundles) {
			next.Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
				csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs[0].Spec.Selector.MatchLabels["tier"] = "control"
			})
		},
		chain: "from app=selector to app=selector,tier=control", breakage: "field is immutable",
	})
}

func TestPreflightAsksTheAPIServersOwnValidationAboutCRDs(t *testing.T) {
	hazards := []hazard{{
		pkg: "scope", reason: preflight.CRDRefused,
		shape: func(installed, next catalog.Bundles) {
			global := gadgets("scope", "v1")
			global.Spec.Scope = apiextensionsv1.ClusterScoped
			installed.Owns(gadgets("scope", "v1"))
			next.Owns(global)
		},
		chain: "spec.scope", breakage: "field is immutable",
	}, {
		pkg: "bundle", reason: preflight.CRDRefused,
		shape: func(installed, next catalog.Bundles) {
			converted := gadgets("bundle", "v1")
			converted.Spec.Conversion = &apiextensionsv1.CustomResourceConversion{Strategy: apiextensionsv1.WebhookConverter, Webhook: &apiextensionsv1.WebhookConversion{
				ConversionReviewVersions: []string{"v1"},
				ClientConfig:             &apiextensionsv1.WebhookClientConfig{CABundle: []byte("\n"), Service: &apiextensionsv1.ServiceReference{Namespace: "system", Name: "webhook"}},
			}}
			installed.Owns(gadgets("bundle", "v1"))
			next.Owns(converted)
		},
		chain: "caBundle", breakage: "caBundle",
	}}
	// Kubernetes 1.30 takes any caBundle.
	if scenario.OldOLM() {
		hazards = hazards[:1]
	}
	holdThenWaive(t, false, hazards...)
}

func TestNoRouteIsStartedThatItsCatalogShowsMustFail(t *testing.T) {
	s := scenario.New(t)
	route := func(pkg string) catalog.Bundles {
		releases := catalog.Package(pkg, "1.0.0", "1.1.0", "1.2.0")
		releases[2:].Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "1.99.0" })
		return releases
	}
	s.Publish(route("image"), route("inline").Inline())
	installFirstVersions(s, "image", "inline")
	s.StartDaemon()
	s.Rollout("r", "%s", strings.ReplaceAll(upgradeAll("image", "inline"), "1.1.0", "1.2.0"))
	for _, pkg := range []string{"image", "inline"} {
		s.WaitPlan(pkg, pkg, "1.1.0")
		require.Contains(t, waitPreflight(s, pkg, preflight.KubeVersionTooLow, status.Error).Chain, pkg+" 1.2.0")
	}
	s.Refrains("no plan is approved", func() bool { return len(s.Writes("installplans")) == 0 })

	s.Rollout("r", "%s", upgradeAll("image", "inline"))
	s.WaitInstalled("image", "image", "1.1.0")
	s.WaitInstalled("inline", "inline", "1.1.0")
}

func TestPreflightOnInlineBundles(t *testing.T) {
	holdThenWaive(t, true, stricterSchema, hazard{
		pkg: "monitor", reason: preflight.APINotServed,
		shape: func(_, next catalog.Bundles) {
			next.Objects(scenario.Object("monitoring.coreos.com/v1", "ServiceMonitor", "", "metrics"))
		},
		chain: "no kind ServiceMonitor", breakage: "ServiceMonitor",
	}, hazard{
		pkg: "kube", reason: preflight.KubeVersionTooLow,
		shape: func(_, next catalog.Bundles) {
			next.Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "1.99.0" })
		},
		chain: "needs Kubernetes 1.99.0", breakage: "minKubeVersion (1.99.0) > server version",
	}, hazard{
		pkg: "mode", reason: preflight.InstallModeUnsupported,
		shape: func(_, next catalog.Bundles) { next.InstallModes(v1alpha1.InstallModeTypeAllNamespaces) },
		chain: "OwnNamespace InstallModeType not supported", breakage: "UnsupportedOperatorGroup",
	})
}

// holdThenWaive shows that each hazard holds its plan. It then waives the checks, which is the control: OLM breaks.
func holdThenWaive(t *testing.T, inline bool, hazards ...hazard) {
	s := scenario.New(t)
	var bundles []catalog.Bundles
	var packages, waivers []string
	for _, h := range hazards {
		both := catalog.Package(h.pkg, "1.0.0", "1.1.0")
		h.shape(both[:1], both[1:])
		if inline {
			both.Inline()
		}
		bundles, packages = append(bundles, both), append(packages, h.pkg)
		waivers = append(waivers, fmt.Sprintf("{csv: %s.v1.1.0, check: %s}", h.pkg, h.reason))
	}
	s.Publish(bundles...)
	installFirstVersions(s, packages...)
	for _, h := range hazards {
		if h.prepare != nil {
			h.prepare(s)
		}
	}
	s.StartDaemon()
	s.Rollout("r", "%s", upgradeAll(packages...))
	for _, h := range hazards {
		finding := waitPreflight(s, h.pkg, h.reason, status.Error)
		require.Contains(t, finding.Chain, h.chain)
		require.Equal(t, inline, len(s.WaitPlan(h.pkg, h.pkg, "1.1.0").Status.BundleLookups) == 0)
	}
	require.Empty(t, s.Writes("installplans"))

	s.Rollout("r", "%swaivers: [%s]", upgradeAll(packages...), strings.Join(waivers, ", "))
	for _, h := range hazards {
		waitBreakage(s, h.pkg, h.breakage)
	}
}

func installFirstVersions(s *scenario.Scenario, packages ...string) {
	s.Namespace(packages...)
	for _, pkg := range packages {
		s.SubscribeAt(pkg, pkg, "1.0.0")
	}
	for _, pkg := range packages {
		s.Approve(pkg, pkg, "1.0.0")
	}
	for _, pkg := range packages {
		s.WaitInstalled(pkg, pkg, "1.0.0")
	}
}

func upgradeAll(packages ...string) string {
	spec := "mode: Enforce\noperators:\n"
	for _, pkg := range packages {
		spec += fmt.Sprintf("- {namespace: %s, package: %[1]s, wave: 1, version: 1.1.0}\n", pkg)
	}
	return spec
}

func waitPreflight(s *scenario.Scenario, pkg string, reason status.Reason, severity status.Severity) status.Finding {
	s.T.Helper()
	matches := func(f status.Finding) bool { return f.Package == pkg && f.Reason == reason && f.Severity == severity }
	report := s.WaitReport("r", fmt.Sprintf("the %s %s on %s", severity, reason, pkg), func(r *status.Report) bool { return slices.ContainsFunc(r.Findings, matches) })
	return report.Findings[slices.IndexFunc(report.Findings, matches)]
}

// waitBreakage waits until OLM has created the CSV of 1.1.0, so that there is no way back, and complains of it or its plan.
func waitBreakage(s *scenario.Scenario, pkg, words string) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("OLM to say %q about %s", words, pkg), func() bool {
		csv, plans := s.CSV(pkg, pkg, "1.1.0"), s.Plans(pkg)
		last := plans[len(plans)-1].Status
		return csv != nil && strings.Contains(fmt.Sprint(csv.Status, last.Message, last.Conditions), words)
	})
}

func TestPreflightWarnsWithoutHolding(t *testing.T) {
	s := scenario.New(t)
	next := gadgets("status", "v1")
	next.Spec.Versions[0].Subresources = &apiextensionsv1.CustomResourceSubresources{Status: &apiextensionsv1.CustomResourceSubresourceStatus{}}
	s.Publish(
		catalog.Package("status", "1.0.0").Owns(gadgets("status", "v1")), catalog.Package("status", "1.1.0").Owns(next),
		catalog.Package("secret", "1.0.0").Owns(gadgets("secret", "v1")), catalog.Package("secret", "1.1.0").Owns(smallGadgets("secret")),
	)
	installFirstVersions(s, "status", "secret")
	createGadget(s, "status")
	createGadget(s, "secret")
	statusSticks := func() bool {
		gadget, phase := scenario.Object("status.example.com/v1", "Gadget", "default", "old"), time.Now().String()
		s.Patch(gadget, fmt.Sprintf("status: {phase: %q}", phase))
		written, _, _ := unstructured.NestedString(gadget.Object, "status", "phase")
		return written == phase
	}
	require.True(t, statusSticks())

	s.StartDaemon()
	s.Offer("status", "status", "1.1.0")
	s.Offer("secret", "secret", "1.1.0")
	s.Rollout("r", "%spaused: true", upgradeAll("status", "secret"))
	require.Contains(t, waitPreflight(s, "status", preflight.StatusSubresourceChanged, status.Warning).Chain, "gains the status subresource")
	require.Contains(t, waitPreflight(s, "secret", preflight.Incomplete, status.Warning).Text, `apiGroups: ["secret.example.com"], resources: ["gadgets"]`)

	s.Rollout("r", "%s", upgradeAll("status", "secret"))
	s.WaitInstalled("status", "status", "1.1.0")
	require.False(t, statusSticks(), "the same write is now dropped without an error")
	waitBreakage(s, "secret", stricterSchema.breakage)
	s.WaitReport("r", "the approvals to keep their warnings", func(r *status.Report) bool {
		record := fmt.Sprint(r.Recent)
		return strings.Contains(record, "gains the status subresource") && strings.Contains(record, `resources: ["gadgets"]`)
	})
}

func TestPreflightHoldsAPlanWhoseBundleIsGone(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0"))
	installFirstVersions(s, "db")
	plan := s.Offer("db", "db", "1.1.0")
	var bundle struct{ Namespace, Name string }
	require.NoError(t, json.Unmarshal([]byte(plan.Status.Plan[0].Resource.Manifest), &bundle))
	s.Delete(scenario.Object("v1", "ConfigMap", bundle.Namespace, bundle.Name))

	s.StartDaemon()
	s.Rollout("r", "%srepairs: {disable: [ReplacePlan]}", upgradeAll("db"))
	require.Contains(t, waitPreflight(s, "db", preflight.BundleUnreadable, status.Error).Chain, bundle.Name)
	require.Empty(t, s.Writes("installplans"))

	s.Patch(plan, "spec: {approved: true}")
	s.Eventually("OLM to miss the bundle", func() bool {
		return s.Exists(plan) && strings.Contains(fmt.Sprint(plan.Status.Message, plan.Status.Conditions), "unpacked bundle configmap")
	})
}
