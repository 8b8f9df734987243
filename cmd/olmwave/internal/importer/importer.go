// Package importer turns what ACM or Argo CD would run into a rollout and its ConfigMaps.
package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Options are what the files cannot say.
type Options struct {
	// Name is the rollout's, and starts the names of the other objects.
	Name            string
	DaemonNamespace string
	// HubObjects are what hub templates read.
	HubObjects []lint.Input
	// Cluster picks one of several ManagedClusters. With it or with ClusterLabels, Placements select the Policies.
	Cluster       string
	ClusterLabels map[string]string
	// Values fill the placeholders of source files.
	Values      values.Set
	DefaultWave *int32
	MayDelete   []v1alpha1.ProtectedKind
	// Site is what an earlier import wrote, if this one is to update that.
	Site *Site
}

// Result is the outcome of an import.
type Result struct {
	// YAML is empty if one of the problems is an error.
	YAML     []byte
	Problems []manifests.Problem
}

// item is one object of the input.
type item struct {
	unstructured.Unstructured
	file string
	line int
	// policy is set for one that is run, and templated for a source file's object that has ACM's templates.
	policy, templated bool
	wave              *int32
}

func (i *item) String() string {
	return i.GetKind() + " " + strings.TrimPrefix(i.GetNamespace()+"/"+i.GetName(), "/")
}

// annotation reads one whatever the others are.
func (i *item) annotation(name string) (text string, found bool) {
	return annotationOf(i.Object, name)
}

func annotationOf(object map[string]any, name string) (text string, found bool) {
	value, found, _ := unstructured.NestedFieldNoCopy(object, "metadata", "annotations", name)
	text, _ = value.(string)
	return text, found
}

func (i *item) annotate(name, text string) {
	annotations := map[string]string{}
	maps.Copy(annotations, i.GetAnnotations())
	annotations[name] = text
	i.SetAnnotations(annotations)
}

type importer struct {
	Options
	problems []manifests.Problem
	// items are to be carried over, and hub are those that say how.
	items, hub []*item
	// files are the items as the daemon will load them.
	files []file
}

// Import converts files. An error means that the options make no valid rollout, and all else is among the problems.
func Import(inputs []lint.Input, options Options) (*Result, error) {
	m := &importer{Options: options}
	if m.Site != nil {
		m.MayDelete = union(m.Site.settings().MayDelete, m.MayDelete)
	}
	if generator := m.read(inputs); generator != nil {
		return &Result{Problems: []manifests.Problem{*generator}}, nil
	}
	// A step goes on after a problem, so that one run names many. The next would only repeat them.
	for _, step := range []func(){m.readHub, orderer{m}.order, placer{m}.selectPolicies, m.resolveHubTemplates, m.load} {
		if !m.failed() {
			step()
		}
	}
	var result Result
	var err error
	if !m.failed() {
		result.YAML, err = m.write()
	}
	slices.SortStableFunc(m.problems, func(a, b manifests.Problem) int { return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line) })
	seen := map[manifests.Problem]bool{}
	for _, p := range m.problems {
		if !seen[p] {
			result.Problems, seen[p] = append(result.Problems, p), true
		}
	}
	return &result, err
}

func (m *importer) failed() bool {
	return slices.ContainsFunc(m.problems, func(p manifests.Problem) bool { return p.Severity == status.Error })
}

func (m *importer) report(severity status.Severity, file string, line int, message string) {
	m.problems = append(m.problems, manifests.Problem{File: file, Line: line, Severity: severity, Message: message})
}

func (m *importer) fail(i *item, format string, args ...any) {
	m.report(status.Error, i.file, i.line, i.String()+" "+fmt.Sprintf(format, args...))
}

func (m *importer) warn(i *item, format string, args ...any) {
	m.report(status.Warning, i.file, i.line, i.String()+" "+fmt.Sprintf(format, args...))
}

// read takes in the files, unless one is a generator's.
func (m *importer) read(inputs []lint.Input) *manifests.Problem {
	for _, input := range inputs {
		documents, faults := document.ReadStream(input.Data, nil)
		if generator := manifests.FindGenerator(input.Name, documents); generator != nil {
			return generator
		}
		if manifests.IsKustomization(input.Name) {
			m.checkKustomization(input.Name, documents)
			continue
		}
		// Only ZTP's source files have placeholders. To Argo CD, a $ is text.
		if slices.ContainsFunc(documents, isSourceFile) || len(m.Values) > 0 {
			set := values.Set{}
			maps.Copy(set, m.Values)
			documents, faults = document.ReadStream(input.Data, set)
		}
		items := m.itemsOf(input.Name, documents, faults)
		m.inheritWave(items)
		m.items = append(m.items, items...)
	}
	return nil
}

func isSourceFile(doc document.Document) bool {
	_, waved := annotationOf(doc.Content, v1alpha1.WaveAnnotation)
	return waved && !doc.Policy
}

func (m *importer) itemsOf(name string, documents []document.Document, faults []document.Fault) (items []*item) {
	for _, fault := range faults {
		switch fault.Cause {
		case document.Template:
		case document.Unfilled:
			m.report(status.Error, name, fault.Line, strings.Replace(fault.Message, "declare it in values", "give it with --value NAME=VALUE", 1))
		default:
			m.report(status.Error, name, fault.Line, fault.Message)
		}
	}
	for _, doc := range documents {
		i := &item{Unstructured: unstructured.Unstructured{Object: doc.Content}, file: name, line: doc.Line, policy: doc.Policy, templated: doc.Templated}
		annotations, _, _ := unstructured.NestedFieldNoCopy(doc.Content, "metadata", "annotations")
		switch _, isMap := annotations.(map[string]any); {
		case i.GetKind() == "" || i.GetAPIVersion() == "":
			m.report(status.Error, name, doc.Line, "not a Kubernetes object: it needs both apiVersion and kind")
		case annotations != nil && !isMap:
			m.fail(i, "has metadata.annotations that are not a map")
		case i.GroupVersionKind().Group == policy.Group && i.Object["spec"] != nil && !i.policy && !policy.IsPlacement(i.Object) && i.GetAnnotations()[document.ApplyAnnotation] != "true":
			m.fail(i, "cannot be carried over: olmwave runs only a %s, a %s or an %s", policy.Kind, policy.ConfigurationKind, policy.OperatorKind)
		case i.GroupVersionKind().Group == v1alpha1.GroupVersion.Group:
			m.fail(i, "needs no import: apply it with kubectl")
		default:
			items = append(items, i)
		}
	}
	return items
}

// checkKustomization refuses one that would change the files beside it.
func (m *importer) checkKustomization(name string, documents []document.Document) {
	const remedy = "to use it, run kustomize build --enable-alpha-plugins DIR | olmwave import - --into FILE"
	for _, doc := range documents {
		for _, field := range slices.Sorted(maps.Keys(doc.Content)) {
			if !slices.Contains([]string{"apiVersion", "kind", "metadata", "resources"}, field) {
				m.report(status.Error, name, doc.LineOf(field), "import does not apply a kustomization's "+field+"; "+remedy)
				return
			}
		}
	}
	m.report(status.Warning, name, 1, "every file is imported, whether or not the kustomization lists it; "+remedy)
}
