package importer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// file is one key of a ConfigMap.
type file struct {
	*manifests.File
	key, text string
}

var notInKey = regexp.MustCompile(`[^a-z0-9.]+`)

// fileName returns a name for an object's file that a ConfigMap takes as a key, less its ending.
func fileName(object *unstructured.Unstructured) string {
	parts := []string{object.GetKind(), object.GetNamespace(), object.GetName()}
	if object.GroupVersionKind().Group == policy.Group {
		parts = parts[2:]
	}
	name := notInKey.ReplaceAllString(strings.ToLower(strings.Join(parts, "-")), "-")
	return cmp.Or(strings.Trim(name[:min(len(name), 200)], "-."), "object")
}

// load has the daemon's loader judge each item, and reports its problems where the item came from.
func (m *importer) load() {
	for _, i := range m.items {
		// What was saved from a cluster differs from one day to the next.
		manifests.DropServerMetadata(i.Object)
		unstructured.RemoveNestedField(i.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
		if i.policy {
			delete(i.Object, "status")
		}
		m.refuse(i)
		if !i.policy && (manifests.Mentions(i.Object, "$") || manifests.Mentions(i.Object, template.Start)) {
			i.annotate(document.LiteralAnnotation, "true") // its placeholders have been filled, or are none
		}
		for _, text := range split(i.Object) {
			m.files = append(m.files, file{m.loadFile(i, text), fileName(&i.Unstructured), text})
		}
	}
	slices.SortStableFunc(m.files, func(a, b file) int {
		return cmp.Or(cmp.Compare(a.Wave, b.Wave), strings.Compare(a.key, b.key), strings.Compare(a.text, b.text))
	})
	loaded, taken := make([]*manifests.File, len(m.files)), map[string]bool{"kustomization": true}
	for n := range m.files {
		f := &m.files[n]
		for base, count := f.key, 2; taken[f.key]; count++ {
			f.key = fmt.Sprint(base, "-", count)
		}
		taken[f.key], f.key, loaded[n] = true, f.key+".yaml", f.File
	}
	m.problems = append(m.problems, manifests.Conflicts(loaded)...)
	if !slices.ContainsFunc(m.files, func(f file) bool { return f.Placement != manifests.Unmanaged }) {
		m.report(status.Warning, "", 0, "nothing is in a wave, so the rollout has nothing to do")
	}
}

func (m *importer) loadFile(i *item, text string) *manifests.File {
	if len(text) > document.MaxBytes {
		m.fail(i, "has an object of more than %d MiB, which is all that a ConfigMap holds", document.MaxBytes>>20)
		return &manifests.File{}
	}
	f := manifests.Load("", []byte(text), values.Set{})
	f.Name = i.file
	for _, p := range f.Problems {
		m.report(p.Severity, i.file, i.line, p.Message)
	}
	for _, p := range f.Policies {
		p.Line = i.line
	}
	for _, o := range f.Objects {
		o.Line = i.line
		if o.Protected(m.MayDelete) != "" {
			m.fail(i, "deletes %s, which takes other things with it; allow that with --may-delete %s", o, o.Protected(m.MayDelete))
		}
	}
	return f
}

// split encodes an object. A policy that is too large becomes several of one name, which count as one.
func split(object map[string]any) []string {
	first, second := halve(object)
	// JSON is quicker to write and hardly ever longer, so it shows what need not be tried.
	if data, _ := json.Marshal(object); first == nil || len(data) <= maxApplied {
		if text := string(yamldoc.Encode(object)); first == nil || appliedSize(text) <= maxApplied {
			return []string{text}
		}
	}
	return append(split(first), split(second)...)
}

// halve returns two copies of a policy that share its templates between them, or nils.
func halve(object map[string]any) (first, second map[string]any) {
	if (&unstructured.Unstructured{Object: object}).GroupVersionKind().Group != policy.Group {
		return nil, nil
	}
	spec, _ := object["spec"].(map[string]any)
	for _, field := range []string{"policy-templates", "object-templates"} {
		list, _ := spec[field].([]any)
		having := func(items ...any) map[string]any { return with(object, "spec", with(spec, field, items)) }
		if len(list) > 1 {
			return having(list[:len(list)/2]...), having(list[len(list)/2:]...)
		}
		for _, only := range list {
			entry, _ := only.(map[string]any)
			inner, _ := entry["objectDefinition"].(map[string]any)
			first, second = halve(inner)
			if first != nil && field == "policy-templates" {
				return having(with(entry, "objectDefinition", first)), having(with(entry, "objectDefinition", second))
			}
		}
	}
	return nil, nil
}

func with(fields map[string]any, name string, value any) map[string]any {
	changed := maps.Clone(fields)
	changed[name] = value
	return changed
}
