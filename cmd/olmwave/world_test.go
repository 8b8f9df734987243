package main

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// published is a bundle, written as "PACKAGE VERSION [KEY=VALUE ...]". Without a key, it is in the channel
// stable and replaces the bundle of its package before it. The keys are channel, skipRange, needs (PACKAGE:RANGE), max and build.
// replaces and skips name versions, and any names the packages of which one is needed.
// kube is a minKubeVersion in the catalog's summary, and kubeInCSV one that only the CSV in the catalog has. selectorInCSV gives that CSV a Deployment.
type published string

func (b published) name() (pkg, version string) {
	words := strings.Fields(string(b))
	return words[0], words[1]
}

func (b published) csv() string {
	pkg, version := b.name()
	return pkg + ".v" + version
}

func (b published) values(key string) (values []string) {
	for word := range strings.FieldsSeq(string(b)) {
		if value, found := strings.CutPrefix(word, key+"="); found {
			values = append(values, strings.ReplaceAll(value, ",", " "))
		}
	}
	return values
}

func (b published) channel() string { return append(b.values("channel"), "stable")[0] }

func (b published) digest() string {
	return fmt.Sprintf("sha256:%x", sha256.Sum256(fmt.Append(nil, b.csv(), b.values("build"))))
}

func (b published) properties() []olm.Fields {
	pkg, version := b.name()
	properties := []olm.Fields{{"type": "olm.package", "value": olm.Fields{"packageName": pkg, "version": version}}}
	for _, need := range b.values("needs") {
		name, versions, _ := strings.Cut(need, ":")
		properties = append(properties, olm.Fields{"type": "olm.package.required", "value": olm.Fields{"packageName": name, "versionRange": versions}})
	}
	if packages := b.values("any"); packages != nil {
		var parts []olm.Fields
		for _, part := range packages {
			name, versions, _ := strings.Cut(part, ":")
			parts = append(parts, olm.Fields{"package": olm.Fields{"packageName": name, "versionRange": cmp.Or(versions, ">=1.0.0")}})
		}
		properties = append(properties, olm.Fields{"type": "olm.constraint", "value": olm.Fields{"any": olm.Fields{"constraints": parts}}})
	}
	for _, ceiling := range b.values("max") {
		properties = append(properties, olm.Fields{"type": "olm.maxOpenShiftVersion", "value": ceiling})
	}
	for _, version := range b.values("kube") {
		properties = append(properties, olm.Fields{"type": "olm.csv.metadata", "value": olm.Fields{"minKubeVersion": version}})
	}
	for _, version := range b.values("kubeInCSV") {
		properties = append(properties, b.csvProperty(olm.Fields{"minKubeVersion": version}))
	}
	for _, label := range b.values("selectorInCSV") {
		deployment := olm.Fields{"name": pkg, "spec": olm.Fields{"selector": olm.Fields{"matchLabels": olm.Fields{"app": label}}}}
		properties = append(properties, b.csvProperty(olm.Fields{"install": olm.Fields{"strategy": "deployment", "spec": olm.Fields{"deployments": []olm.Fields{deployment}}}}))
	}
	return properties
}

// csvProperty holds the bundle's CSV, as older catalogs do.
func (b published) csvProperty(spec olm.Fields) olm.Fields {
	spec["installModes"] = []olm.Fields{{"type": "AllNamespaces", "supported": true}}
	csv := status.JSON(olm.Fields{"kind": "ClusterServiceVersion", "metadata": olm.Fields{"name": b.csv()}, "spec": spec})
	return olm.Fields{"type": "olm.bundle.object", "value": olm.Fields{"data": []byte(csv)}}
}

// rendered returns a catalog as opm render prints it, with its images in a registry.
func rendered(registry string, bundles ...published) string {
	var text strings.Builder
	last, entries := map[string]string{}, map[[2]string][]olm.Fields{}
	var channels [][2]string
	for _, b := range bundles {
		pkg, version := b.name()
		if last[pkg] == "" {
			fmt.Fprintln(&text, status.JSON(olm.Fields{"schema": "olm.package", "name": pkg, "defaultChannel": b.channel()}))
		}
		channel := [2]string{pkg, b.channel()}
		if entries[channel] == nil {
			channels = append(channels, channel)
		}
		entry := olm.Fields{"name": b.csv(), "replaces": last[pkg], "skipRange": strings.Join(b.values("skipRange"), "")}
		for _, replaced := range b.values("replaces") {
			entry["replaces"] = pkg + ".v" + replaced
		}
		for _, skipped := range b.values("skips") {
			entry["skips"] = []string{pkg + ".v" + skipped}
		}
		entries[channel] = append(entries[channel], entry)
		last[pkg] = b.csv()
		fmt.Fprintln(&text, status.JSON(olm.Fields{
			"schema": "olm.bundle", "name": b.csv(), "package": pkg, "image": registry + "/" + pkg + "-bundle@" + b.digest(), "properties": b.properties(),
			"relatedImages": []olm.Fields{{"image": registry + "/" + pkg + ":" + version + "@" + b.digest()}},
		}))
	}
	for _, channel := range channels {
		fmt.Fprintln(&text, status.JSON(olm.Fields{"schema": "olm.channel", "package": channel[0], "name": channel[1], "entries": entries[channel]}))
	}
	return text.String()
}

// running returns the dump of a namespace in which bundles are installed.
func running(namespace string, bundles ...published) string {
	text := fmt.Sprintf("---\n{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: %s, name: all, uid: g}}\n", namespace)
	for _, b := range bundles {
		pkg, version := b.name()
		text += fmt.Sprintf(`---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: %[1]s, name: %[2]s, uid: s},
 spec: {name: %[2]s, channel: %[3]s, source: operators, sourceNamespace: olm, installPlanApproval: Manual}, status: {installedCSV: %[4]s, currentCSV: %[4]s, state: AtLatestKnown}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, spec: {version: %[5]s, installModes: [{type: AllNamespaces, supported: true}]}, status: {phase: Succeeded},
 metadata: {namespace: %[1]s, name: %[4]s, uid: c, annotations: {operatorframework.io/properties: '%[6]s'}}}
`, namespace, pkg, b.channel(), b.csv(), version, status.JSON(olm.Fields{"properties": b.properties()}))
	}
	return text
}

const openShift416 = `---
{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version, uid: v}, status: {history: [{state: Completed, version: 4.16.3}]}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: olm, name: operators, uid: o}, spec: {image: "registry.example/index:v4.16"}}
`

func rolloutOf(lines ...string) string {
	return "apiVersion: olmwave.io/v1alpha1\nkind: OperatorRollout\nmetadata: {name: r}\nspec:\n  " + strings.Join(lines, "\n  ") + "\n"
}

func writeFiles(t testing.TB, namesAndTexts ...string) {
	t.Helper()
	for pair := range slices.Chunk(namesAndTexts, 2) {
		require.NoError(t, os.WriteFile(pair[0], []byte(pair[1]), 0o600))
	}
}
