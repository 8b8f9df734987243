package scenarios

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// extensionFault is an extension that is broken in one way, and what diagnose has to say of it.
type extensionFault struct {
	// catalog holds fields of its spec.source.catalog, and upgrade is the version that it is given once 1.0.0 is installed.
	catalog, upgrade string
	reason           status.Reason
	says             string
	// ends is the version that is installed once the remedy has been followed, if that is enough.
	ends string
}

const fromOperators = "selector: {matchLabels: {olm.operatorframework.io/metadata.name: operators}}, "

var extensionFaults = map[string]extensionFault{
	"no-package":   {catalog: fromOperators + "version: 1.0.0", reason: diagnosis.PackageNotFound, says: "has the package no-package"},
	"no-version":   {catalog: fromOperators + "version: 9.0.0", reason: diagnosis.VersionNotFound, says: "no version 9.0.0 in any channel; the newest is 1.0.0"},
	"no-channel":   {catalog: fromOperators + "channels: [beta]", reason: diagnosis.ChannelNotFound, says: `has only ["stable"]`},
	"no-edge":      {upgrade: "2.0.0", reason: diagnosis.NoUpgradePath, says: "no chain of upgrade edges in any channel leads from 1.0.0 to 2.0.0"},
	"two-hops":     {upgrade: "1.2.0", reason: diagnosis.NoUpgradePath, says: "1.2.0 is 2 upgrades away", ends: "1.1.0"},
	"unreachable":  {catalog: "selector: {matchLabels: {olm.operatorframework.io/metadata.name: broken}}", reason: diagnosis.CatalogUnreachable, says: "ClusterCatalog broken is not served"},
	"bystander":    {catalog: "version: 1.0.0", reason: diagnosis.CatalogUnreachable, says: "is in ClusterCatalog operators, but OLM also needs ClusterCatalog broken", ends: "1.0.0"},
	"twice":        {catalog: "selector: {matchExpressions: [{key: olm.operatorframework.io/metadata.name, operator: In, values: [mirror, operators]}]}", reason: diagnosis.CatalogAmbiguous, says: "mirror and operators", ends: "1.0.0"},
	"no-account":   {catalog: fromOperators, reason: diagnosis.InstallerMissing, says: "the ServiceAccount no-account/installer", ends: "1.0.0"},
	"no-rights":    {catalog: fromOperators, reason: diagnosis.InstallerForbidden, says: "no-rights/installer lacks a right"},
	"own-only":     {catalog: fromOperators, reason: preflight.BundleUnsupported, says: "install modes"},
	"dependent":    {catalog: fromOperators, reason: preflight.BundleUnsupported, says: "has a dependency"},
	"unsafe-crd":   {upgrade: "1.1.0", reason: diagnosis.CRDUpgradeUnsafe, says: "changes the CRD widgets.unsafe.test", ends: "1.1.0"},
	"second-owner": {catalog: fromOperators, reason: diagnosis.OwnerConflict, says: "CustomResourceDefinition gadgets.taken.test exists already"},
	"crashing":     {catalog: fromOperators, reason: diagnosis.OperatorNotReady, says: "CrashLoopBackOff"},
}

func publishFaultyExtensions(s *scenario.Extensions) {
	widgets := func(size string) *apiextensionsv1.CustomResourceDefinition {
		crd := catalog.CRD("unsafe.test", "Widget", "v1")
		crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties = map[string]apiextensionsv1.JSONSchemaProps{"size": {Type: size}}
		return crd
	}
	gadgets := catalog.CRD("taken.test", "Gadget", "v1")
	s.ApplyObjects(gadgets)
	bundles := []catalog.Bundles{
		catalog.Package("no-edge", "1.0.0"), catalog.Package("no-edge", "2.0.0").Channels("next"), catalog.Package("two-hops", "1.0.0", "1.1.0", "1.2.0"),
		catalog.Package("own-only", "1.0.0").InstallModes(v1alpha1.InstallModeTypeOwnNamespace), catalog.Package("dependent", "1.0.0").Requires("healthy", ">=1.0.0"),
		catalog.Package("unsafe-crd", "1.0.0").Owns(widgets("string")), catalog.Package("unsafe-crd", "1.1.0").Owns(widgets("integer")),
		catalog.Package("second-owner", "1.0.0").Owns(gadgets), catalog.Package("crashing", "1.0.0").Pods(node.Crash),
	}
	for _, pkg := range []string{"healthy", "no-version", "no-channel", "bystander", "twice", "no-account", "no-rights"} {
		bundles = append(bundles, catalog.Package(pkg, "1.0.0"))
	}
	s.PublishV1(bundles...)
	s.Must(catalog.NewClusterCatalog(s.Cluster, "mirror").Publish(s.Context(), catalog.Package("twice", "1.0.0")))
	_, err := catalog.NewClusterCatalog(s.Cluster, "broken").Point(s.Context(), s.Registry.Host()+"/absent:latest")
	s.Must(err)
}

func createFaultyExtensions(s *scenario.Extensions) {
	s.InstallExtension("healthy", fromOperators, "1.0.0")
	for name, fault := range extensionFaults {
		switch {
		case fault.upgrade != "":
			s.InstallExtension(name, fromOperators+"version: 1.0.0", "1.0.0")
			s.WaitAvailable(name)
			fault.catalog = fromOperators + "version: " + fault.upgrade
		default:
			s.Installer(name)
		}
		switch name {
		case "no-rights":
			s.Delete(scenario.Object("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "", name+"-installer"))
		case "no-account":
			s.Delete(scenario.Object("v1", "ServiceAccount", name, "installer"))
		}
		s.Must(s.TryApply(scenario.ExtensionYAML(name, fault.catalog)))
	}
}

func TestExtensionFaultsAreToldApartLiveAndFromDumps(t *testing.T) {
	scenario.WithOLMv1(t, cluster.Options{WithoutOLM: true, CatalogdByName: true}, func(s *scenario.Extensions) {
		s.Must(catalog.RunCatalogdInPod(s.Context(), s.Cluster))
		publishFaultyExtensions(s)
		createFaultyExtensions(s)
		diagnose := func(args ...string) map[string]status.Finding {
			out := s.CLI(append([]string{"diagnose", "-o", "json", "--stall-after", "0s"}, args...)...)
			var survey diagnosis.Survey
			require.NoError(t, json.Unmarshal([]byte(out.Stdout), &survey), out.Stderr)
			byName := map[string]status.Finding{}
			for _, f := range survey.Findings {
				byName[f.Extension] = f
			}
			return byName
		}
		// wrong holds the findings that are not as they should be.
		wrong := func(found map[string]status.Finding) map[string]status.Finding {
			found = maps.Clone(found)
			for name, fault := range extensionFaults {
				if f := found[name]; f.Reason == fault.reason && strings.Contains(f.Chain, fault.says) && f.Text != "" {
					delete(found, name)
				} else {
					found[name] = f
				}
			}
			return found
		}
		var live map[string]status.Finding
		t.Cleanup(func() {
			if t.Failed() {
				t.Logf("%+v", wrong(live))
			}
		})
		s.Eventually("every fault to be named", func() bool {
			live = diagnose()
			return len(wrong(live)) == 0
		})

		collected := filepath.Join(t.TempDir(), "dump.yaml")
		t.Log(s.CLI("diagnose", "--stall-after", "0s", "--collect", collected).Stdout)
		assert.Empty(t, wrong(diagnose("-f", collected)), "from what --collect wrote")

		listed := s.WriteFile("listed.yaml", runTool(t, toolchain.Kubectl, "--kubeconfig="+s.Kubeconfig, "get", "clusterextensions,clustercatalogs,deployments,pods", "--all-namespaces", "-o", "yaml"))
		assert.Equal(t, diagnosis.BundleNotFound, diagnose("-f", listed)["no-version"].Reason, "without the catalog it does not guess")
		assert.Empty(t, wrong(diagnose("-f", listed, "--catalog", "clustercatalog/operators="+s.WriteFile("catalog.json", s.ClusterCatalog.Rendered()))), "from kubectl get")

		for _, name := range slices.Sorted(maps.Keys(extensionFaults)) {
			if version := extensionFaults[name].ends; version != "" {
				s.Follow(live[name])
				s.Patch(scenario.ExtensionObject(name), "{metadata: {labels: {retry: now}}}") // or OLM's back-off would be waited out
				s.WaitInstalled(name, version)
			}
		}
	})
}
