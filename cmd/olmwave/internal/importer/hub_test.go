package importer_test

import (
	"testing"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
)

func TestPlacementsSelectByClusterAndSet(t *testing.T) {
	cluster := func(name, labels string) string {
		return object("cluster.OCM/v1", "ManagedCluster", name+", labels: {"+labels+"}", "", "")
	}
	on := func(name string, more ...string) importer.Options {
		return importer.Options{Cluster: name, HubObjects: stream(append(more, cluster("one", "cluster.OCM/clusterset: east, du: ''"), cluster("two", ""))...)}
	}
	site := func(spec string) []string {
		return []string{policy("a", "ZTP: 1", ""), placed("Placement", "Policy a", spec), policy("b", "ZTP: 2", ""), placed("PlacementRule", "Policy b", "")}
	}
	bound := func(set string) string {
		return object("cluster.OCM/v1beta2", "ManagedClusterSetBinding", set, "", "spec: {clusterSet: "+set+"}")
	}
	byLabels := object("cluster.OCM/v1beta2", "ManagedClusterSet", "radio", "", "spec: {clusterSelector: {selectorType: LabelSelector, labelSelector: {matchLabels: {du: ''}}}}")
	both, onlyB := []string{"1 a", "2 b"}, []string{"2 b"}
	const left = "warning: Policy ns/a is left out"
	check(t, map[string]example{
		"the cluster's labels":   {input: site(byLabel), options: on("one"), order: both},
		"another's labels":       {input: site(byLabel), options: on("two"), order: onlyB, problem: left},
		"its set":                {input: site("clusterSets: [west, east]"), options: on("one"), order: both},
		"another set":            {input: site("clusterSets: [west], " + byLabel), options: on("one"), order: onlyB, problem: left},
		"the global set":         {input: site("clusterSets: [global]"), options: on("two"), order: both},
		"the default set":        {input: site("clusterSets: [default]"), options: on("two"), order: both},
		"a set by labels":        {input: site("clusterSets: [radio]"), options: on("one", byLabels), order: both},
		"outside that":           {input: site("clusterSets: [radio]"), options: on("two", byLabels), order: onlyB, problem: left},
		"a bound set":            {input: site(""), options: on("one", bound("east")), order: both},
		"outside the bound sets": {input: site(""), options: on("two", bound("east")), order: onlyB, problem: left},
		"a set that is unbound":  {input: site("clusterSets: [east]"), options: on("one", bound("west")), order: onlyB, problem: left},
		"an unknown set":         {input: site("clusterSets: [east]"), options: importer.Options{ClusterLabels: map[string]string{"du": ""}}, problem: "error: Placement ns/a selects from the cluster set east"},
		"no bindings":            {input: []string{policy("b", "ZTP: 2", "")}, options: on("one"), order: onlyB, problem: "warning: there is no PlacementBinding"},
		"disabled, for another":  {input: append(site("clusterSets: [west]")[1:], disabled(policy("a", "ZTP: 1", ""))), options: on("one"), order: onlyB, problem: left, without: "disabled"},
	})
}

func TestAMissingHubKeyMustNotFeedAnIdentity(t *testing.T) {
	const key, fed = `fromConfigMap "" "site" "k"`, " from the key k, which ConfigMap ns/site lacks"
	hub := importer.Options{HubObjects: stream(object("cluster.OCM/v1", "ManagedCluster", "edge-1", "", ""), configMap("site", "", "other: a"))}
	thing := func(spec string) []string {
		return []string{having(template("musthave", "Thing", "t", "spec: {"+spec+"}"))}
	}
	examples := map[string]example{
		"part of a name": {input: []string{having(template("mustnothave", "Thing", "'data{{hub "+key+" hub}}'", ""))}, problem: "error: Policy ns/p takes its name" + fed},
		"a number":       {input: thing("channel: 'stable-4.{{hub " + key + " | toInt hub}}'"), problem: "takes its channel" + fed},
		"in a list":      {input: thing("versions: ['db.v{{hub " + key + " hub}}']"), problem: "takes its versions" + fed},
		"raw":            {input: []string{raw("- " + template("musthave", "Thing", "t", "spec: {image: 'a:{{hub "+key+" hub}}', b: '{{ .c }}'}"))}, problem: "takes its image" + fed},
		"a source file":  {input: []string{object("v1", "Thing", "t", "ZTP: 1", "spec: {channel: '{{hub "+key+" hub}}'}")}, problem: "takes its channel from the key k"},
		"a label":        {input: thing(`channel: 'stable-{{hub index .ManagedClusterLabels "v" hub}}'`), problem: "takes its channel from the label v"},
		"a field":        {input: thing(`version: '{{hub (lookup "v1" "ConfigMap" "ns" "site").data.k hub}}'`), problem: `error: Policy ns/p has a hub template that gives "<no value>" in its version`},
		"a default":      {input: thing("channel: '{{hub " + key + ` | default "stable" hub}}'`), order: []string{"1 t"}, problem: "warning: ", output: "channel: stable"},
		"another field":  {input: thing("channel: a, url: '{{hub " + key + " hub}}'"), order: []string{"1 t"}, problem: "warning: Policy ns/p asks for the key k", without: "7193"},
	}
	for _, field := range []string{"version", "name", "channel", "namespace", "source", "sourceNamespace", "image", "startingCSV"} {
		examples[field] = example{input: thing(field + ": '{{hub " + key + " hub}}'"), problem: "error: Policy ns/p takes its " + field + fed}
	}
	for name, c := range examples {
		c.options = hub
		examples[name] = c
	}
	check(t, examples)
}
