package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// newObject makes the manifest for an object template. While doc is Unfilled, that is only a sketch.
func (p *Policy) newObject(t policy.ObjectTemplate, doc document.Document) (*Object, error) {
	if err := t.Validate(); err != nil {
		return nil, err
	}
	scratch := &File{}
	o := scratch.identify(doc)
	if len(scratch.Problems) > 0 {
		return nil, errors.New(scratch.Problems[0].Message)
	}
	o.File, o.Wave, o.Policy = p.File, p.Wave, p
	o.Selects = t.ObjectSelector != nil && template.Known(o.Name) == ""
	o.Absent = t.ComplianceType == policy.MustNotHave
	_, written := child(doc.Content, "metadata")["name"]
	switch {
	case template.Known(o.Kind) == "" || template.Known(o.GroupVersion().String()) == "":
		return nil, errors.New("an object's apiVersion and kind cannot be templates")
	case o.Name == "" && written && !o.Selects:
		return nil, fmt.Errorf("%s has an empty metadata.name; to mean any object of the kind, leave the field out", o.Kind)
	case o.Absent && o.Selects:
		return nil, fmt.Errorf("mustnothave with an objectSelector cannot be carried over, since olmwave deletes only what a manifest names; name each %s", o.Kind)
	}
	content, err := newContent(o.GroupVersionKind, doc.Content)
	content.merging = merging{true, t.ComplianceType == policy.MustOnlyHave, cmp.Or(t.MetadataComplianceType, t.ComplianceType) == policy.MustOnlyHave}
	switch {
	case o.Name == "" && !o.Selects:
		o.pattern = content
	case o.Absent:
		return o, nil // the name alone says what is meant, so the other fields need not even be valid
	case content.onlyFields || !IsCheck(doc.Content):
		o.Content = content
	}
	if err != nil && !doc.Unfilled {
		return nil, fmt.Errorf("%s: %w", o, err)
	}
	return o, nil
}

// IsCheck reports whether a policy's object is only to be looked at: it has
// nothing but identity, and either a status or a kind that takes more than a name to create.
func IsCheck(content map[string]any) bool {
	kind := (&unstructured.Unstructured{Object: content}).GroupVersionKind()
	switch {
	case !onlyIdentity(content), kind.GroupKind() == namespaceKind:
		return false
	case len(child(content, "status")) > 0:
		return true
	case scheme.Scheme.Recognizes(kind):
		return !slices.Contains([]string{"ServiceAccount", "ConfigMap", "Secret", "Role", "ClusterRole"}, kind.Kind)
	}
	return slices.Contains([]schema.GroupKind{crdKind, csvKind, subscriptionKind, catalogSourceKind, operatorKind}, kind.GroupKind())
}
