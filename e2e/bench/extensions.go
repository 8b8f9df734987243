package bench

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	extensionVersions = 20
	sinceEver         = `lastTransitionTime: "2026-01-01T00:00:00Z", observedGeneration: 1, message: ""`
)

// measureExtensions has the daemon start the upgrade of as many extensions as there are operators. OLM v1 does not run: its objects are written here.
func (c scale) measureExtensions() {
	content := extensionCatalog(c.operators * bundlesEach / extensionVersions)
	catalogd := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, content) }))
	defer catalogd.Close()
	c.StopNode()
	c.Process(toolchain.ControllerManager).Kill()
	c.Must(c.ApplyOLMv1(c.Context(), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: catalogd.Certificate().Raw})))
	c.Apply("{apiVersion: olm.operatorframework.io/v1, kind: ClusterCatalog, metadata: {name: operators}, spec: {source: {type: Image, image: {ref: registry.example/index:v1}}}}")
	c.PatchStatus(scenario.Object("olm.operatorframework.io/v1", "ClusterCatalog", "", "operators"),
		fmt.Sprintf(`status: {urls: {base: %q}, conditions: [{type: Serving, status: "True", reason: Available, %s}]}`, catalogd.URL, sinceEver))

	var entries []string
	for i := range c.operators {
		c.standInExtension(extensionName(i))
		entries = append(entries, fmt.Sprintf("{name: %s, wave: 1, version: latest}", extensionName(i)))
	}
	c.Rollout(rolloutName, "{mode: Enforce, extensions: [%s]}", strings.Join(entries, ", "))
	c.measureDaemon("extensions_", func() {
		c.awaitProgress(status.Progressing)
		for i := range c.operators {
			c.Eventually("an extension to be moved", func() bool {
				return (&scenario.Extensions{Scenario: c.Scenario}).Pinned(extensionName(i)) != standInVersion
			})
		}
	})
}

func extensionName(i int) string { return fmt.Sprint("extension-", i) }

// extensionCatalog returns what catalogd would serve.
func extensionCatalog(packages int) string {
	var text strings.Builder
	for i := range packages {
		pkg, previous, entries := extensionName(i), "", []string{}
		fmt.Fprintf(&text, `{"schema": "olm.package", "name": %q, "defaultChannel": "stable"}`+"\n", pkg)
		for minor := range extensionVersions {
			version := fmt.Sprintf("1.%d.0", minor)
			csv := catalog.CSVName(pkg, version)
			fmt.Fprintf(&text, `{"schema": "olm.bundle", "name": %q, "package": %q, "image": %q, "properties": [{"type": "olm.package", "value": {"packageName": %[2]q, "version": %[4]q}}]}`+"\n",
				csv, pkg, catalog.BundleImage(pkg, version), version)
			entries, previous = append(entries, fmt.Sprintf(`{"name": %q, "replaces": %q}`, csv, previous)), csv
		}
		fmt.Fprintf(&text, `{"schema": "olm.channel", "package": %q, "name": "stable", "entries": [%s]}`+"\n", pkg, strings.Join(entries, ", "))
	}
	return text.String()
}

// standInExtension writes what OLM v1 would have left of an extension that runs.
func (c scale) standInExtension(name string) {
	c.Apply(`%[2]s---
{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {namespace: %[1]s, name: %[1]s, labels: {olm.operatorframework.io/owner-kind: ClusterExtension, olm.operatorframework.io/owner-name: %[1]s}}
spec:
  selector: {matchLabels: {app: %[1]s}}
  template: {metadata: {labels: {app: %[1]s}}, spec: {containers: [{name: manager, image: registry.example/operator}]}}
`, name, scenario.ExtensionYAML(name, "version: "+standInVersion))
	c.PatchStatus(scenario.Object("apps/v1", "Deployment", name, name),
		`status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, conditions: [{type: Available, status: "True"}]}`)
	c.PatchStatus(scenario.ExtensionObject(name), fmt.Sprintf(`status: {install: {bundle: {name: %s, version: %s}}, conditions: [
  {type: Installed, status: "True", reason: Succeeded, %[3]s}, {type: Progressing, status: "True", reason: Succeeded, %[3]s}]}`, catalog.CSVName(name, standInVersion), standInVersion, sinceEver))
}
