package preflight_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/operator-framework/operator-registry/pkg/lib/encoding"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func check(reader *olm.Reader, waivers ...v1alpha1.Waiver) []status.Finding {
	ns := reader.Namespace("apps")
	return preflight.Plan(reader, ns, ns.Plans.Pending(), waivers)
}

func (w world) reader(t *testing.T, f form, states map[string]olm.State) *olm.Reader {
	plan, unpacked := w.pack(t, f)
	snapshot, source := w.dump(t, plan, unpacked)
	return olm.NewReader(snapshot, live{source, states})
}

// requireFinding expects one finding, given as "severity reason: words", or none for the empty string.
func requireFinding(t *testing.T, want string, findings []status.Finding) {
	t.Helper()
	if want == "" {
		require.Empty(t, findings)
		return
	}
	require.Len(t, findings, 1)
	f := findings[0]
	verdict, words, _ := strings.Cut(want, ": ")
	require.Equal(t, verdict+" on apps/db", fmt.Sprintf("%s %s on %s", f.Severity, f.Reason, f.Subject()))
	require.Contains(t, f.Chain+" Remedy: "+f.Text, words)
}

func TestChecks(t *testing.T) {
	w := healthy()
	field := func(schema string) world { return w.with(nextCRD, "size: {type: integer}", schema) }
	upgradeable := func(fields string) world {
		return w.with("condition", "spec: {}", strings.ReplaceAll(fields, "U=", "type: Upgradeable, status: "))
	}
	ships := func(apiVersion, kind string) world {
		return w.plus("bundle/extra", fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: x}}", apiVersion, kind))
	}
	tooSmall := field("size: {type: integer, maximum: 5}")
	for name, c := range map[string]struct {
		world  world
		states map[string]olm.State
		want   string
	}{
		"healthy":            {w, nil, ""},
		"first installation": {w.with("csv", "namespace: apps", "namespace: other").with("crd", "name: gadgets", "name: others"), nil, ""},

		"predecessor failed": {w.with("csv", "Succeeded", "Failed"), nil, "error PredecessorNotHealthy: db 1.0.0 is Failed"},
		"fail-forward":       {w.with("csv", "Succeeded", "Failed").with("group", "spec: {}", "spec: {upgradeStrategy: TechPreviewUnsafeFailForward}"), nil, ""},

		"declared False":    {upgradeable(`spec: {conditions: [{U="False", reason: Busy}]}`), nil, "error NotUpgradeable: reports Upgradeable=False (Busy)"},
		"observed False":    {upgradeable(`status: {conditions: [{U="False", observedGeneration: 2}]}`), nil, "error NotUpgradeable: wait for the operator"},
		"observed Unknown":  {upgradeable(`status: {conditions: [{U=Unknown, observedGeneration: 2}]}`), nil, ""},
		"outdated True":     {upgradeable(`status: {conditions: [{U="True", observedGeneration: 1}]}`), nil, "error NotUpgradeable: outdated"},
		"overridden":        {upgradeable(`spec: {overrides: [{U="True"}]}, status: {conditions: [{U="False"}]}`), nil, ""},
		"override Unknown":  {upgradeable(`spec: {overrides: [{U=Unknown}]}`), nil, "error NotUpgradeable: ask whoever set the override"},
		"another override":  {upgradeable(`spec: {overrides: [{type: Other}], conditions: [{U="False"}]}`), nil, "error NotUpgradeable: /spec/overrides/0"},
		"dormant and False": {upgradeable(`spec: {conditions: [{U="False"}]}`).with("csv", "replicas: 1", "replicas: 0"), nil, "error NotUpgradeable: nothing will clear it"},

		"stored version dropped":  {w.with("crd", "[v1]", "[v1alpha1, v1]"), nil, `error StoredVersionDropped: {"storedVersions":["v1"]}`},
		"stored version unserved": {w.with("crd", "[v1]", "[v0, v1]").with(nextCRD, "versions:", "versions:\n  - {name: v0, schema: {openAPIV3Schema: {type: object}}}"), nil, ""},

		"stricter schema":        {tooSmall, nil, "error SchemaIncompatible: Gadget other/g: spec.size should be less than or equal to 5"},
		"already failing":        {w.with("gadget", "size: 9", "size: big"), nil, "error SchemaIncompatible: spec.size must be of type integer"},
		"required with default":  {field("colour: {type: string, default: red}").with(nextCRD, "spec: {type: object,", "spec: {required: [colour],"), nil, "error SchemaIncompatible: spec.colour is required"},
		"field named as keyword": {field("description: {type: string}").with("gadget", "size:", "description:"), nil, "error SchemaIncompatible: spec.description"},
		"int or string":          {field("port: {x-kubernetes-int-or-string: true}").with("gadget", "80", "true"), nil, "error SchemaIncompatible: spec.port"},
		"known format":           {field("at: {type: string, format: date-time}"), nil, "error SchemaIncompatible: spec.at"},
		"unknown format":         {field("at: {type: string, format: soonish}, port: {type: integer, format: uint16}"), nil, ""},
		"CEL is not run":         {field(`size: {type: integer, x-kubernetes-validations: [{rule: "false"}]}`), nil, ""},
		"conversion webhook":     {tooSmall.with(nextCRD, "  group:", "  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: system, name: hook}}}}\n  group:"), nil, "warning SchemaIncompatible: trusts"},
		"objects forbidden":      {tooSmall, map[string]olm.State{"Gadget": olm.Forbidden}, `warning PreflightIncomplete: resources: ["gadgets"]`},
		"forbidden, same schema": {w.with(nextCRD, "size: {", "size: {description: new, "), map[string]olm.State{"Gadget": olm.Forbidden}, ""},
		"objects unlistable":     {w, map[string]olm.State{"Gadget": olm.Unavailable}, "error PreflightIncomplete: conversion webhook"},
		"CRDs forbidden":         {w, map[string]olm.State{olm.CRDKind.Kind: olm.Forbidden}, "error PreflightIncomplete: may not read"},
		"status gained":          {w.with(nextCRD, "served: true", "served: true\n    subresources: {status: {}}"), nil, "warning StatusSubresourceChanged: gains"},
		"status lost":            {w.with("crd", "served: true", "served: true\n    subresources: {status: {}}"), nil, "warning StatusSubresourceChanged: loses"},

		"kind absent":         {ships("monitoring.coreos.com/v1", "ServiceMonitor"), nil, "error APINotServed: install what provides ServiceMonitor"},
		"kind served":         {ships("monitoring.coreos.com/v1", "ServiceMonitor"), map[string]olm.State{"ServiceMonitor": olm.Known}, ""},
		"version removed":     {ships("policy/v1beta1", "PodDisruptionBudget"), map[string]olm.State{"PodDisruptionBudget": olm.VersionNotServed}, "error APINotServed: not in policy/v1beta1"},
		"old RBAC":            {ships("rbac.authorization.k8s.io/v1beta1", "ClusterRole"), nil, ""},
		"unsupported kind":    {ships("apps/v1", "DaemonSet"), nil, "error APINotServed: OLM installs no such kind"},
		"native API":          {w.with(nextCSV, "  replaces", "  nativeAPIs: [{group: route.openshift.io, version: v1, kind: Route}]\n  replaces"), nil, "error APINotServed: Route"},
		"owned but unserved":  {w.with(nextCSV, "version: v1}", "version: v2}"), nil, "error APINotServed: its own CRD does not serve"},
		"cluster too old":     {w.with(nextCSV, "1.30.4", "v1.31.0"), nil, "error KubeVersionTooLow: the cluster runs v1.30.4-eks-1"},
		"bad minKubeVersion":  {w.with(nextCSV, "1.30.4", `"1.19"`), nil, "error KubeVersionTooLow: cannot parse"},
		"version unknown":     {w.plus("version", ""), nil, "error PreflightIncomplete: the server's version"},
		"install mode":        {w.with("group", "[apps]", `[""]`), nil, "error InstallModeUnsupported: AllNamespaces"},
		"selector":            {w.with(nextCSV, "app: db", "app: new"), nil, "error SelectorChanged: from app=db to app=new"},
		"Deployment replaced": {w.with(nextCSV, "app: db", "app: new").with(nextCSV, "{name: db,", "{name: db2,"), nil, ""},
	} {
		for _, f := range []form{inline, plain, zipped} {
			t.Run(name+"/"+string(f), func(t *testing.T) {
				reader := c.world.reader(t, f, c.states)
				findings := check(reader)
				requireFinding(t, c.want, findings)
				if c.want == "" || findings[0].Reason == preflight.Incomplete {
					return
				}
				waiver := v1alpha1.Waiver{CSV: "db.v1.1.0", Check: v1alpha1.Check(findings[0].Reason)}
				require.Empty(t, check(reader, waiver))
				require.Equal(t, findings, check(reader,
					v1alpha1.Waiver{CSV: "db.v1.0.0", Check: waiver.Check},
					v1alpha1.Waiver{CSV: waiver.CSV, Check: waiver.Check, Namespace: "other"},
					v1alpha1.Waiver{CSV: waiver.CSV, Check: "Another"}))
			})
		}
	}
}

func TestPredecessorReadsNothing(t *testing.T) {
	reader := healthy().with("csv", "Succeeded", "Pending").reader(t, plain, nil)
	requireFinding(t, "error PredecessorNotHealthy: is Pending", preflight.Predecessor(reader, reader.Namespace("apps"), &olm.Release{Package: "db", CSV: "db.v2"}, nil))
	require.Empty(t, reader.Wants().Objects)
}

func TestUnreadableBundle(t *testing.T) {
	bomb, err := encoding.GzipBase64Encode(make([]byte, 65<<20))
	require.NoError(t, err)
	for want, damage := range map[string]func(*corev1.ConfigMap){
		"delete installplan install":     func(c *corev1.ConfigMap) { c.Name = "another" },
		"CRD gadgets.example.com is mis": func(c *corev1.ConfigMap) { delete(c.BinaryData, nextCRD) },
		"CSV db.v1.1.0 is missing":       func(c *corev1.ConfigMap) { c.BinaryData = nil },
		"bundle/crd: unexpected EOF":     func(c *corev1.ConfigMap) { c.BinaryData[nextCRD] = c.BinaryData[nextCRD][:100] },
		"unzips to more than 64 MiB":     func(c *corev1.ConfigMap) { c.BinaryData["bomb"] = bomb },
	} {
		plan, unpacked := healthy().pack(t, zipped)
		damage(unpacked)
		snapshot, source := healthy().dump(t, plan, unpacked)
		requireFinding(t, "error BundleUnreadable: "+want, check(olm.NewReader(snapshot, live{Source: source})))
	}
	requireFinding(t, "error BundleUnreadable: no ConfigMap for you", check(healthy().reader(t, zipped, map[string]olm.State{"ConfigMap": olm.Forbidden})))
}

func TestWhatADumpLacksIsAWarning(t *testing.T) {
	w := healthy()
	plan, unpacked := w.pack(t, zipped)
	requireFinding(t, "warning PreflightIncomplete: kubectl -n olm get configmap unpacked", check(olm.NewReader(w.dump(t, plan))))
	for _, name := range []string{"csv", "crd", "group", "condition", "version"} {
		requireFinding(t, "warning PreflightIncomplete: the dump lacks", check(olm.NewReader(w.plus(name, "").dump(t, plan, unpacked))))
	}
}

func TestReadsAreAskedForTogether(t *testing.T) {
	w := healthy().plus("bundle/extra", "{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: x}}")
	reader := w.reader(t, zipped, map[string]olm.State{"ConfigMap": olm.Pending, olm.CRDKind.Kind: olm.Pending, "PodDisruptionBudget": olm.Pending})
	require.Empty(t, check(reader))
	require.True(t, reader.Pending())
	require.Len(t, reader.Wants().Objects, 3)
}

func TestAnUnpackedBundleTakesTheReadsThatItsPlanWill(t *testing.T) {
	entry, catalog := &olm.Entry{Release: olm.Release{CSV: "db.v1.1.0"}, Image: "registry.example/db-bundle"}, types.NamespacedName{Namespace: "olm"}
	plan, configMap := healthy().pack(t, zipped)
	configMap.Name = olm.UnpackName(entry.Image)
	for _, step := range plan.Status.Plan {
		step.Resource.Manifest = strings.Replace(step.Resource.Manifest, "unpacked", configMap.Name, 1)
	}
	reads := func(check func(*olm.Reader)) (queries []string) {
		reader := olm.NewReader(healthy().dump(t, plan, configMap))
		check(reader)
		for request := range reader.Wants().Objects {
			queries = append(queries, request.String())
		}
		return queries
	}
	needed := reads(func(r *olm.Reader) { preflight.Plan(r, r.Namespace("apps"), r.Namespace("apps").Plans[0], nil) })
	require.Contains(t, needed, "Gadget")
	assert.Subset(t, reads(func(r *olm.Reader) {
		preflight.Plan(r, r.Namespace("apps"), &olm.Plan{Bundles: []*olm.Bundle{r.Unpacked(entry, catalog)}}, nil)
	}), needed)

	configMap.BinaryData = nil
	assert.Len(t, reads(func(r *olm.Reader) { assert.Nil(t, r.Unpacked(entry, catalog)) }), 1, "the content is not watched while it is empty")
}

func TestObjectsAreEvidenceOnlyIfTheirSchemaChanges(t *testing.T) {
	for resources, w := range map[int]world{1: healthy(), 2: healthy().with(nextCRD, "type: integer", "type: number")} {
		reader := w.reader(t, inline, nil)
		require.Empty(t, check(reader))
		require.Len(t, reader.Preconditions()[0], resources)
	}
}

// kubeVirt is the upgrade between the two sample releases.
func kubeVirt(t testing.TB) world {
	w := healthy()
	delete(w, nextCRD)
	w = w.with("version", "v1.30.4", "v1.36.0").with("group", "[apps]", `[""]`)
	for release, prefix := range map[string]string{"1.17.0": "", "1.18.0": "bundle/"} {
		paths, _ := filepath.Glob("../../../../shared/samples/bundles/kubevirt-hyperconverged-" + release + "/manifests/*")
		if len(paths) == 0 {
			t.Skip("the sample bundles are not beside the checkout")
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			if !strings.HasSuffix(path, ".clusterserviceversion.yaml") {
				w[prefix+filepath.Base(path)] = string(text)
			} else if prefix != "" {
				w[nextCSV] = string(text)
			}
		}
	}
	return w.plus("hco", "{apiVersion: hco.kubevirt.io/v1beta1, kind: HyperConverged, metadata: {namespace: apps, name: kubevirt-hyperconverged}, spec: {evictionStrategy: None}}")
}

func TestKubeVirtUpgrade(t *testing.T) {
	w := kubeVirt(t)
	requireFinding(t, "", check(w.reader(t, zipped, nil)))
	requireFinding(t, "error SchemaIncompatible: spec.evictionStrategy should be one of", check(w.with("hco", "None", "Sometimes").reader(t, zipped, nil)))
}

// BenchmarkPlan times the first check of a plan, which parses all it reads, and each later one.
func BenchmarkPlan(b *testing.B) {
	for name, build := range map[string]func(testing.TB) world{"small": func(testing.TB) world { return healthy() }, "KubeVirt": kubeVirt} {
		b.Run(name, func(b *testing.B) {
			w := build(b)
			plan, unpacked := w.pack(b, zipped)
			snapshot, source := w.dump(b, plan, unpacked)
			b.Run("first", func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					snapshot, source = w.dump(b, plan, unpacked)
					b.StartTimer()
					check(olm.NewReader(snapshot, live{Source: source}))
				}
			})
			b.Run("again", func(b *testing.B) {
				for b.Loop() {
					check(olm.NewReader(snapshot, live{Source: source}))
				}
			})
		})
	}
}

func TestOneClusterRoleHasEveryMissingRule(t *testing.T) {
	w, forbidden := healthy(), map[string]olm.State{}
	for i := range 8 {
		rename := strings.NewReplacer("gadgets", fmt.Sprintf("gadget%ds", i), "Gadget", fmt.Sprint("Gadget", i))
		w = w.plus(fmt.Sprint("crd", i), rename.Replace(w["crd"])).plus(fmt.Sprint("gadget", i), rename.Replace(w["gadget"])).
			plus(fmt.Sprint(nextCRD, i), strings.Replace(rename.Replace(w[nextCRD]), "type: integer", "type: number", 1))
		forbidden[fmt.Sprint("Gadget", i)] = olm.Forbidden
	}
	findings := check(w.reader(t, inline, forbidden))
	requireFinding(t, "warning PreflightIncomplete: kind: ClusterRole", findings)
	var role rbacv1.ClusterRole
	require.NoError(t, yaml.UnmarshalStrict([]byte(findings[0].YAML), &role))
	require.Len(t, role.Rules, len(forbidden))
	require.Equal(t, "true", role.Labels[status.AggregationLabel])
	require.Len(t, findings[0].Commands, 1)
}
