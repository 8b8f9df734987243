package importer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	clusterKind   = schema.GroupKind{Group: policy.ClusterGroup, Kind: "ManagedCluster"}
	upgradeKind   = schema.GroupKind{Group: "ran.openshift.io", Kind: "ClusterGroupUpgrade"}
	namespaceKind = schema.GroupKind{Kind: "Namespace"}
	configMapKind = schema.GroupKind{Kind: "ConfigMap"}
	secretKind    = schema.GroupKind{Kind: "Secret"}
)

// readHub takes in the hub's objects, which are also found beside the Policies that they serve.
func (m *importer) readHub() {
	for _, input := range m.HubObjects {
		if !manifests.IsKustomization(input.Name) {
			documents, faults := document.ReadStream(input.Data, nil)
			m.hub = append(m.hub, m.itemsOf(input.Name, documents, faults)...)
		}
	}
	policies, homes := map[string]*item{}, map[string]bool{}
	for _, i := range m.items {
		if first := policies[i.String()]; first != nil {
			m.fail(i, "is given twice; it is also at %s:%d", first.file, first.line)
		} else if i.policy {
			policies[i.String()], homes[i.GetNamespace()] = i, (i.GetKind() == policy.Kind && i.GetNamespace() != "") || homes[i.GetNamespace()]
		}
	}
	m.items = slices.DeleteFunc(m.items, func(i *item) bool {
		kind := i.GroupVersionKind().GroupKind()
		switch {
		case policy.IsPlacement(i.Object), kind == upgradeKind:
		case i.policy || i.wave != nil || len(policies) == 0:
			return false
		case kind.Group == policy.ClusterGroup || m.servesPolicies(i, homes):
			m.warn(i, "is taken to be the hub's, and is left out; if it is the cluster's, annotate it with %s", v1alpha1.WaveAnnotation)
		default:
			return false
		}
		m.hub = append(m.hub, i)
		return true
	})
	if m.Cluster != "" && len(m.clusters()) == 0 {
		m.report(status.Error, "", 0, "the hub's objects have no ManagedCluster "+m.Cluster)
	}
}

// servesPolicies tells the namespaces and values that a site keeps beside its Policies. homes are the Policies' namespaces.
func (m *importer) servesPolicies(i *item, homes map[string]bool) bool {
	_, synced := i.annotation(syncWaveAnnotation)
	unordered := !synced && m.DefaultWave == nil
	switch i.GroupVersionKind().GroupKind() {
	case namespaceKind:
		return unordered || homes[i.GetName()]
	case configMapKind, secretKind:
		return unordered || homes[i.GetNamespace()]
	}
	return false
}

func (m *importer) onHub(kind schema.GroupKind) []*item {
	return slices.DeleteFunc(slices.Clone(m.hub), func(i *item) bool { return i.GroupVersionKind().GroupKind() != kind })
}

// clusters returns the ManagedClusters that the import may be for.
func (m *importer) clusters() []*item {
	return slices.DeleteFunc(m.onHub(clusterKind), func(i *item) bool { return m.Cluster != "" && i.GetName() != m.Cluster })
}

// hubContext is what a hub template sees as the dot.
type hubContext struct {
	ManagedClusterName   string
	ManagedClusterLabels map[string]string
	PolicyMetadata       map[string]any
}

// cluster returns what is known of the cluster. The error says why its name is not.
func (m *importer) cluster() (context hubContext, err error) {
	context.ManagedClusterLabels = map[string]string{}
	switch clusters := m.clusters(); len(clusters) {
	case 0:
		err = errors.New("the ManagedCluster is missing: give it with --hub-objects")
	case 1:
		context.ManagedClusterName = clusters[0].GetName()
		maps.Copy(context.ManagedClusterLabels, clusters[0].GetLabels())
	default:
		err = fmt.Errorf("there are %d ManagedClusters: pick one with --managed-cluster", len(clusters))
	}
	maps.Copy(context.ManagedClusterLabels, m.ClusterLabels)
	return context, err
}

func (m *importer) resolveHubTemplates() {
	for _, i := range m.items {
		wrapped := i.templated || (!i.policy && i.wave != nil && isBareCheck(i.Object))
		if wrapped {
			i.wrap()
		}
		if !i.policy || disablesTemplates(i.Object) {
			continue
		}
		var outer policy.Object[policy.Spec]
		var err error
		if i.GetKind() != policy.Kind {
			i.Object, err = m.resolve(i, i.Object, i.GetNamespace())
		} else if policy.Decode(i.Object, &outer) == nil { // loading says what is wrong
			err = m.resolveInside(i, outer.Spec.HubOptions.ServiceAccountName != "")
		}
		if err != nil {
			m.fail(i, "has a hub template that fails: %v", err)
		} else if wrapped {
			i.unwrap()
		}
	}
}

// resolveInside resolves the policies in a Policy. Without a ServiceAccount, the hub lets them read only the Policy's namespace.
func (m *importer) resolveInside(i *item, anyNamespace bool) error {
	namespace := i.GetNamespace()
	if anyNamespace {
		namespace = ""
	}
	templates, _, _ := unstructured.NestedFieldNoCopy(i.Object, "spec", "policy-templates")
	list, _ := templates.([]any)
	var errs []error
	for _, entry := range list {
		fields, _ := entry.(map[string]any)
		if definition, ok := fields["objectDefinition"].(map[string]any); ok {
			resolved, err := m.resolve(i, definition, namespace)
			fields["objectDefinition"], errs = resolved, append(errs, err)
		}
	}
	return cmp.Or(errs...)
}

// resolve evaluates the hub templates of one policy. It returns the policy as it was if it has none, or if one fails.
func (m *importer) resolve(i *item, definition map[string]any, namespace string) (map[string]any, error) {
	if disablesTemplates(definition) || !manifests.Mentions(definition, template.HubStart) {
		return definition, nil
	}
	context, err := m.cluster()
	if err != nil && (manifests.Mentions(definition, ".ManagedClusterName") || (len(m.ClusterLabels) == 0 && manifests.Mentions(definition, ".ManagedClusterLabels"))) {
		return definition, err
	}
	context.PolicyMetadata, _ = i.Object["metadata"].(map[string]any)
	reader := &hubReader{importer: m, item: i, namespace: namespace, gaps: missingLabels(definition, context.ManagedClusterLabels)}
	resolved, err := reader.evaluate(definition, context)
	if err != nil {
		return definition, err
	}
	m.judgeGaps(i, resolved, reader.gaps, func(g gap) map[string]any {
		// What goes wrong with the probe is no problem of the user's.
		again := &hubReader{importer: &importer{Options: m.Options, hub: m.hub}, item: i, namespace: namespace, probed: g}
		probed, _ := again.evaluate(definition, context)
		return probed
	})
	return resolved, nil
}

func (r *hubReader) evaluate(definition map[string]any, context hubContext) (resolved map[string]any, err error) {
	if r.probed.key != "" && r.probed.configMap == "" {
		context.ManagedClusterLabels = labels.Merge(context.ManagedClusterLabels, labels.Set{r.probed.key: probe})
	}
	data, _ := json.Marshal(definition) // a document holds only JSON values
	data, err = hubEvaluator{read: r.read, namespace: r.namespace, context: context, functions: map[string]any{"fromConfigMap": r.fromConfigMap}}.evaluate(data)
	if missing, isMissing := errors.AsType[hubError](err); isMissing {
		return nil, missing
	}
	if err != nil {
		return nil, err
	}
	err = utiljson.Unmarshal(data, &resolved)
	return resolved, err
}

// hubError is an object that a hub template cannot have.
type hubError string

func (e hubError) Error() string { return string(e) }

// hubReader gives one item's templates the hub's objects.
type hubReader struct {
	*importer
	item      *item
	namespace string
	// gaps are what the templates have asked for in vain, and probed is one that is to be filled.
	gaps   []gap
	probed gap
}

// read fails for a missing object even where the hub would not, since it may only have been forgotten.
func (r *hubReader) read(q olm.Query) (found []*unstructured.Unstructured, err error) {
	if q.GroupKind() == secretKind {
		return nil, hubError(fmt.Sprintf("it reads %s, whose values would end up in a ConfigMap; create the Secret on the cluster, and read it there with {{ fromSecret ... }}", q))
	}
	selector, err := labels.Parse(q.Selector)
	if err != nil {
		return nil, err
	}
	for _, i := range r.onHub(q.GroupKind()) {
		// A file may leave its namespace to kustomize.
		if (q.Namespace == "" || i.GetNamespace() == "" || i.GetNamespace() == q.Namespace) && (q.Name == "" || i.GetName() == q.Name) && selector.Matches(labels.Set(i.GetLabels())) {
			found = append(found, asOnHub(i))
		}
	}
	if q.GroupKind() == clusterKind {
		q.Namespace = ""
	}
	switch {
	case q.Name != "" && len(found) == 0:
		return nil, hubError(fmt.Sprintf("%s is missing: give it with --hub-objects", q))
	case q.Name != "" && len(found) > 1:
		return nil, hubError(fmt.Sprintf("the hub's objects have %s %d times", q, len(found)))
	case len(found) == 0:
		r.warn(r.item, "has a hub template that lists %s, and the hub's objects have none", q)
	}
	return found, nil
}

// asOnHub gives a ManagedCluster the labels and annotations that a real one always has some of.
func asOnHub(i *item) *unstructured.Unstructured {
	object := i.DeepCopy()
	if metadata, ok := object.Object["metadata"].(map[string]any); ok && i.GroupVersionKind().GroupKind() == clusterKind {
		for _, name := range []string{"labels", "annotations"} {
			if metadata[name] == nil {
				metadata[name] = map[string]any{}
			}
		}
	}
	return object
}

// fromConfigMap is ACM's, but it notes a missing key, for which that gives empty text.
func (r *hubReader) fromConfigMap(namespace, name, key string) (string, error) {
	namespace = cmp.Or(namespace, r.namespace)
	if r.namespace != "" && namespace != r.namespace {
		return "", fmt.Errorf("the hub lets it read only the namespace %s", r.namespace)
	}
	if name == "" || key == "" {
		return "", errors.New("it needs a name and a key")
	}
	query := olm.Query{GroupVersionKind: configMapKind.WithVersion("v1"), Namespace: namespace, Name: name}
	found, err := r.read(query)
	if err != nil {
		return "", err
	}
	value, exists, err := unstructured.NestedString(found[0].Object, "data", key)
	if err != nil {
		return "", hubError(fmt.Sprintf("the key %s of %s is not text: put quotes around its value", key, query))
	}
	missing := gap{query.String(), key}
	if missing == r.probed {
		return probe, nil
	}
	if !exists && !slices.Contains(r.gaps, missing) {
		r.gaps = append(r.gaps, missing)
	}
	return value, nil
}
