package manifests

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Homeless reports whether the object has to wait for its namespace, and then makes that its verdict.
// The read is a watch, so the next decision comes when the namespace does.
func (s *State) Homeless(r *olm.Reader) bool {
	if s.Exists() || !s.answer.Namespaced {
		return false
	}
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind(namespaceKind.Kind), Name: s.Manifest.Namespace}
	found, answer := olm.Read(r, query, olm.Identity)
	if answer.State == olm.Pending || answer.State == olm.Known && (len(found) == 0 || found[0].DeletionTimestamp != nil) {
		s.Fail(NotCompliant, "waiting for "+query.String(), "add the Namespace to this wave or an earlier one")
		return true
	}
	return false
}

// Apply returns the action that applies an outdated manifest. start is used only to create a Subscription.
func (s *State) Apply(start Start) decision.Action {
	o, body := s.Manifest, s.Manifest.Content.Body()
	action := decision.Action{
		Reason: "ManifestApplied", Namespace: o.Namespace, Lane: "manifest/" + o.Group + "/" + s.Name,
		Message: "apply " + s.Name + " from " + s.Source + ": " + status.Clip(s.Message),
	}
	action.Attempt = decision.Attempt{Key: action.Lane, Scope: o.Content.digest[:12]}
	if !s.answer.Namespaced {
		action.Namespace = ""
		delete(child(body, "metadata"), "namespace")
	}
	if o.IsSubscription() {
		// It takes its turn among the other writes to OLM's objects in its namespace.
		action.Lane, action.Package = o.Namespace, o.Spec("name")
		if s.Exists() {
			s.terms.keep(body, s.live.Unstructured)
		} else {
			start.fill(body)
		}
	}
	write := olm.Apply(s.answer.Resource, action.Namespace, o.Name, body, s.force)
	write.Confidential = true
	action.Writes = []olm.Write{write}
	return action
}
