package bench

import (
	"fmt"
	"iter"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

const (
	modelPackage   = "ocs-client-operator"
	modelVersion   = "4.16.0"
	modelNamespace = "model-namespace"
	// sharedNamespace holds every tenth operator, as openshift-operators does. The others have one each.
	sharedNamespace = "shared"

	// What the large case has for each of its operators.
	plansEach  = 4
	copiesEach = 20
	// unrelatedEach is the number of unrelated pods, and of unrelated Deployments.
	unrelatedEach = 20
)

// model is what real OLM made of a real bundle. OLM is too slow to make hundreds, so the large case is cloned from it.
type model struct {
	group template
	// own is what each operator has.
	own []template
	// copied is a CSV as OLM copies it to other namespaces, and unrelated are objects that no CSV owns.
	copied    template
	unrelated []template
}

// template is one of the model's objects, as text in which names can be replaced.
type template struct {
	resource   schema.GroupVersionResource
	json, yaml string
	// status is set if the status is written too, which takes a second request.
	status bool
}

// clone is a template for another operator.
type clone struct {
	template
	namespace, pkg string
}

func (c clone) fill(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, modelNamespace, c.namespace), modelPackage, c.pkg)
}

func namespaceOf(operator int) string {
	if operator%10 == 0 {
		return sharedNamespace
	}
	return operatorName(operator)
}

func workloadNamespace(i int) string { return fmt.Sprint("workload-", i) }

// installModel has OLM install the sample, and takes the templates from it.
func installModel(s *scenario.Scenario) *model {
	s.Publish(readSample(s, modelPackage+"-4.16"), catalog.Package("csi-addons", "0.9.1").Inline())
	s.Namespace(modelNamespace)
	s.Install(modelNamespace, modelPackage, modelVersion)
	s.WaitInstalled(modelNamespace, "csi-addons", "0.9.1")
	s.Eventually("the model's plan to complete", func() bool {
		return s.Plans(modelNamespace)[0].Status.Phase == v1alpha1.InstallPlanPhaseComplete
	})
	csvName, plans := s.Catalog.CSVName(modelPackage, modelVersion), s.Plans(modelNamespace)
	get := func(apiVersion, kind, name string) *unstructured.Unstructured {
		object := scenario.Object(apiVersion, kind, modelNamespace, name)
		s.Must(s.Client.Get(s.Context(), client.ObjectKeyFromObject(object), object))
		return object
	}
	const olm = v1alpha1.ClusterServiceVersionAPIVersion
	planName := func(i int) string { return fmt.Sprint("install-", modelPackage, "-", i) }

	sub, csv, plan := get(olm, "Subscription", modelPackage), get(olm, "ClusterServiceVersion", csvName), get(olm, "InstallPlan", plans[0].Name)
	for _, reference := range []string{"installPlanRef", "installplan"} {
		s.Must(unstructured.SetNestedField(sub.Object, planName(plansEach-1), "status", reference, "name"))
	}
	// The clones have no dependency beside them, and a member that lacks one is never compliant.
	unstructured.RemoveNestedField(csv.Object, "metadata", "annotations", "operatorframework.io/properties")
	unstructured.RemoveNestedField(csv.Object, "spec", "customresourcedefinitions", "required")
	manager := get("apps/v1", "Deployment", modelPackage+"-controller-manager")
	m := &model{group: newTemplate(s, get("operators.coreos.com/v1", "OperatorGroup", modelNamespace), true)}
	for _, object := range []*unstructured.Unstructured{
		sub, csv, manager, get("apps/v1", "Deployment", modelPackage+"-console"), get("operators.coreos.com/v2", "OperatorCondition", csvName),
	} {
		m.own = append(m.own, newTemplate(s, object, true))
	}
	for i := range plansEach {
		plan.SetName(planName(i))
		m.own = append(m.own, newTemplate(s, plan, true))
	}

	csv.SetLabels(map[string]string{v1alpha1.CopiedLabelKey: sharedNamespace})
	m.copied = newTemplate(s, csv, false)
	for _, pod := range s.Node.Created() {
		if strings.HasPrefix(pod.Name, manager.GetName()) && m.unrelated == nil {
			manager.SetLabels(nil)
			m.unrelated = []template{newTemplate(s, manager, false), newTemplate(s, get("v1", "Pod", pod.Name), false)}
		}
	}
	progress("the model has a CSV of %d kB and plans of %d kB", len(m.own[1].json)/1000, len(m.own[len(m.own)-1].json)/1000)
	return m
}

func newTemplate(s *scenario.Scenario, object *unstructured.Unstructured, status bool) template {
	object.SetResourceVersion("")
	object.SetManagedFields(nil)
	asJSON, err := object.MarshalJSON()
	s.Must(err)
	asYAML, err := yaml.JSONToYAML(asJSON)
	s.Must(err)
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupVersionKind())
	return template{resource: resource, json: string(asJSON), yaml: string(asYAML), status: status && object.Object["status"] != nil}
}

// operators returns the objects of n operators.
func (m *model) operators(n int) (clones []clone) {
	for i := range n {
		if i == 0 || namespaceOf(i) != sharedNamespace {
			clones = append(clones, clone{m.group, namespaceOf(i), operatorName(i)})
		}
		for _, t := range m.own {
			clones = append(clones, clone{t, namespaceOf(i), operatorName(i)})
		}
	}
	return clones
}

// spread yields clones of templates in several workload namespaces, for each of n operators.
func spread(n, namespaces int, templates ...template) iter.Seq[clone] {
	return func(yield func(clone) bool) {
		for i := range n * namespaces {
			for _, t := range templates {
				if !yield(clone{t, workloadNamespace(i % namespaces), operatorName(i / namespaces)}) {
					return
				}
			}
		}
	}
}

// load creates clones through the API server.
func load(s *scenario.Scenario, clones iter.Seq[clone]) {
	writes, ctx := errgroup.WithContext(s.Context())
	writes.SetLimit(8)
	for c := range clones {
		writes.Go(func() error {
			object, objects := &unstructured.Unstructured{}, s.Dynamic.Resource(c.resource).Namespace(c.namespace)
			if err := object.UnmarshalJSON([]byte(c.fill(c.json))); err != nil {
				return err
			}
			created, err := objects.Create(ctx, object, metav1.CreateOptions{})
			if err == nil && c.status {
				created.Object["status"] = object.Object["status"]
				_, err = objects.UpdateStatus(ctx, created, metav1.UpdateOptions{})
			}
			return err
		})
	}
	s.Must(writes.Wait())
}
