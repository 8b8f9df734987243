package preflight_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-registry/pkg/lib/encoding"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

// form is how a plan carries its bundle.
type form string

const (
	inline form = "inline"
	plain  form = "image"
	zipped form = "zipped image"
)

// world is a cluster with a pending plan, as texts by name. Names that start with "bundle/" are the bundle's files.
type world map[string]string

const nextCSV, nextCRD = "bundle/csv", "bundle/crd"

func healthy() world {
	const crd = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gadgets.example.com
spec:
  group: example.com
  names: {kind: Gadget, plural: gadgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer}}}}}
`
	const csv = `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: db.v%s
  namespace: apps
  annotations:
    operatorframework.io/properties: '{"properties": [{"type": "olm.package", "value": {"packageName": "db", "version": "%[1]s"}}]}'
spec:
  installModes: [{type: OwnNamespace, supported: true}]
  customresourcedefinitions: {owned: [{name: gadgets.example.com, kind: Gadget, version: v1}]}
  install: {strategy: deployment, spec: {deployments: [{name: db, spec: {replicas: 1, selector: {matchLabels: {app: db}}}}]}}
`
	return world{
		nextCSV:     fmt.Sprintf(csv, "1.1.0") + "  replaces: db.v1.0.0\n  minKubeVersion: 1.30.4\n",
		nextCRD:     crd,
		"csv":       fmt.Sprintf(csv, "1.0.0") + "status: {phase: Succeeded}\n",
		"crd":       crd + "status: {storedVersions: [v1]}\n",
		"sub":       "{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: apps, name: db}, spec: {name: db}, status: {installedCSV: db.v1.0.0}}",
		"gadget":    "{apiVersion: example.com/v1, kind: Gadget, metadata: {namespace: other, name: g}, spec: {size: 9, port: 80, at: soon}}",
		"group":     "{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: apps, name: og}, spec: {}, status: {namespaces: [apps]}}",
		"condition": "{apiVersion: operators.coreos.com/v2, kind: OperatorCondition, metadata: {namespace: apps, name: db.v1.0.0, generation: 2}, spec: {}}",
		"version":   "serverVersion: {gitVersion: v1.30.4-eks-1}",
	}
}

// with replaces text in one of the world's texts.
func (w world) with(name, old, replacement string) world {
	if !strings.Contains(w[name], old) {
		panic(name + " has no " + old)
	}
	return w.plus(name, strings.Replace(w[name], old, replacement, 1))
}

func (w world) plus(name, text string) world {
	w = maps.Clone(w)
	w[name] = text
	return w
}

// pack returns the plan and the ConfigMap that OLM would make of the bundle.
func (w world) pack(t testing.TB, f form) (*v1alpha1.InstallPlan, *corev1.ConfigMap) {
	const pointer = `{"kind": "ConfigMap", "namespace": "olm", "name": "unpacked", "replaces": "db.v1.0.0",
		"properties": "{\"properties\": [{\"type\": \"olm.package\", \"value\": {\"packageName\": \"db\", \"version\": \"1.1.0\"}}]}"}`
	plan := &v1alpha1.InstallPlan{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.InstallPlanAPIVersion, Kind: v1alpha1.InstallPlanKind},
		ObjectMeta: metav1.ObjectMeta{Namespace: "apps", Name: "install"},
		Status:     v1alpha1.InstallPlanStatus{Phase: v1alpha1.InstallPlanPhaseRequiresApproval},
	}
	unpacked := &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Namespace: "olm", Name: "unpacked"},
		Data:       map[string]string{}, BinaryData: map[string][]byte{},
	}
	var csv metav1.PartialObjectMetadata
	require.NoError(t, yaml.Unmarshal([]byte(w[nextCSV]), &csv))
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(w)), func(name string) bool { return name == nextCSV || !strings.HasPrefix(name, "bundle/") })
	for _, name := range append([]string{nextCSV}, others...) {
		manifest, err := yaml.YAMLToJSON([]byte(w[name]))
		require.NoError(t, err)
		var object metav1.PartialObjectMetadata
		require.NoError(t, json.Unmarshal(manifest, &object))
		kind := object.GroupVersionKind()
		resource := v1alpha1.StepResource{Group: kind.Group, Version: kind.Version, Kind: kind.Kind, Name: object.Name, Manifest: pointer}
		switch f {
		case inline:
			resource.Manifest = string(manifest)
		case plain:
			unpacked.Data[name] = w[name]
		case zipped:
			unpacked.Annotations = map[string]string{"olm.contentEncoding": "gzip+base64"}
			unpacked.BinaryData[name], err = encoding.GzipBase64Encode([]byte(w[name]))
			require.NoError(t, err)
		}
		plan.Status.Plan = append(plan.Status.Plan, &v1alpha1.Step{Resolving: csv.Name, Resource: resource})
	}
	return plan, unpacked
}

// dump returns the world's objects, and further ones, as a dump.
func (w world) dump(t testing.TB, objects ...any) (*olm.Snapshot, olm.Source) {
	var texts []string
	for name, text := range w {
		if !strings.HasPrefix(name, "bundle/") {
			texts = append(texts, text)
		}
	}
	for _, object := range objects {
		data, err := json.Marshal(object)
		require.NoError(t, err)
		texts = append(texts, string(data))
	}
	snapshot, source, err := dump.Read([]string{dump.Stdin}, strings.NewReader(strings.Join(texts, "\n---\n")))
	require.NoError(t, err)
	return snapshot, source
}

// live makes a dump answer as a cluster does: what it lacks is not there. The states, by kind, go before that.
type live struct {
	olm.Source
	states map[string]olm.State
}

func (l live) Answer(request olm.Request) olm.Answer {
	answer := l.Source.Answer(request)
	if state, set := l.states[request.Kind]; set {
		return olm.Answer{State: state, Resource: answer.Resource, Err: fmt.Errorf("no %s for you", request.Kind)}
	}
	if answer.State != olm.Known {
		return olm.Answer{State: olm.KindAbsent}
	}
	return answer
}
