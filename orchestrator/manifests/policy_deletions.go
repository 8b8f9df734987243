package manifests

import (
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// Absences returns the mustnothaves that the files show of a policy, less those that a later wave has overtaken.
func (h *Handover) Absences() []*Object {
	return slices.DeleteFunc(slices.Clone(h.objects), func(o *Object) bool { return !o.Absent || o.void })
}

// HidesDeletions reports whether a policy's object-templates-raw may give mustnothaves that the files do not show.
func (h *Handover) HidesDeletions() bool {
	raw := h.settings.Raw
	if raw == "" || h.InformOnly {
		return false
	}
	if len(h.objects) == 0 || strings.Count(strings.ToLower(raw), string(policy.MustNotHave)) > len(h.Absences()) {
		return true
	}
	// A template that prints at the margin gives whole entries of the list.
	for line := range strings.Lines(raw) {
		if strings.HasPrefix(line, template.Start) && !strings.Contains(line, "indent") {
			if outline, _ := template.Outline("x" + line); strings.HasPrefix(outline, "x"+template.Unknown) {
				return true
			}
		}
	}
	return false
}

// SelectsNamespaces reports whether a policy has a namespaceSelector, which counts for its objects that name no namespace.
func (h *Handover) SelectsNamespaces() bool { return h.settings.NamespaceSelector != nil }

// MayDelete returns the protected kinds that the policy's source lets it delete.
func (s *PolicyState) MayDelete() []v1alpha1.ProtectedKind { return s.mayDelete }
