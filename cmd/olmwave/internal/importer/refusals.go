package importer

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// hooks run at a moment that no wave stands for, such as when a release is deleted.
var hooks = []struct{ annotation, name string }{{"argocd.argoproj.io/hook", "an Argo CD hook"}, {"helm.sh/hook", "a Helm hook"}}

const secretRemedy = "which would end up in a ConfigMap; create the Secret on the cluster by other means, such as an ExternalSecret or a SealedSecret, " +
	`or take each value from a Secret that is there, with '{{ fromSecret "NAMESPACE" "NAME" "KEY" }}'`

var (
	secretInText = regexp.MustCompile(`\bkind["']?\s*:\s*["']?Secret\b`)
	dataInText   = regexp.MustCompile(`\b(data|stringData)["']?\s*:`)
)

// refuse fails an item that is or has a hook, or a Secret's values.
func (m *importer) refuse(i *item) {
	walk(i.Object, place{}, func(value any, at place) {
		switch value := value.(type) {
		case opaque:
			m.refuseText(i, string(value))
		case map[string]any:
			m.refuseObject(i, &item{Unstructured: unstructured.Unstructured{Object: value}}, at)
		}
	})
}

func (m *importer) refuseObject(i, object *item, at place) {
	if object.GetKind() == "" {
		return
	}
	is, has := "is", "has values written out"
	if at.path != "" {
		is, has = "has "+object.String()+", which is", "has "+object.String()+" with values written out"
	}
	for _, hook := range hooks {
		if _, found := object.annotation(hook.annotation); found && !at.absent {
			m.fail(i, "%s %s and cannot be carried over; leave it out, or take %s off to have it applied in its wave", is, hook.name, hook.annotation)
		}
	}
	if object.GroupVersionKind().GroupKind() != secretKind {
		return
	}
	applied, _ := object.annotation(corev1.LastAppliedConfigAnnotation)
	if isSpelledOut(object.Object["data"], at) || isSpelledOut(object.Object["stringData"], at) || dataInText.MatchString(applied) {
		m.fail(i, "%s, %s", has, secretRemedy)
	}
}

// refuseText judges object-templates-raw by its words alone.
func (m *importer) refuseText(i *item, text string) {
	for _, hook := range hooks {
		if regexp.MustCompile(regexp.QuoteMeta(hook.annotation) + `["']?\s*:`).MatchString(text) {
			m.fail(i, "has %s in %s, which cannot be carried over; leave it out, or take %s off", hook.name, rawField, hook.annotation)
		}
	}
	if secretInText.MatchString(text) && dataInText.MatchString(text) {
		m.fail(i, "has a Secret in %s that is no YAML until it is evaluated, so its values may be written out, %s; give the Secret a policy of its own", rawField, secretRemedy)
	}
}

// isSpelledOut reports whether a Secret's data, or one of its values, is in the input and does not come from the cluster.
func isSpelledOut(value any, at place) bool {
	switch value := value.(type) {
	case nil:
		return false
	case map[string]any:
		for _, field := range value {
			if isSpelledOut(field, at) {
				return true
			}
		}
		return false
	case string:
		// The text around a template is taken to be its frame, such as the rest of a configuration file.
		return slices.ContainsFunc(sketches(value, at.evaluated), func(sketch string) bool {
			fromCluster := at.evaluated && strings.Contains(sketch, template.Unknown)
			return strings.TrimSpace(sketch) != "" && !fromCluster
		})
	}
	return true
}
