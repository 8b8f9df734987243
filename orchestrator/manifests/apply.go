package manifests

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// AwaitsNamespace reports whether the object has to wait for its namespace, and then makes that its verdict.
// The read is a watch, so the next decision comes when the namespace does.
func (s *State) AwaitsNamespace(r *olm.Reader) bool {
	if s.Exists() || !s.answer.Namespaced {
		return false
	}
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind(namespaceKind.Kind), Name: s.Manifest.Namespace}
	found, answer := olm.Read(r, query, olm.Identity)
	if answer.State != olm.Known && answer.State != olm.Pending {
		// The namespace cannot be read, so the write itself has to tell.
		return false
	}
	if answer.State == olm.Known && len(found) > 0 && found[0].DeletionTimestamp == nil {
		return false
	}
	s.Fail(NotCompliant, "waiting for "+query.String(), "add the Namespace to this wave or an earlier one")
	return true
}

// Apply returns the action that mends an outdated manifest. start is used only to create a Subscription or a ClusterExtension.
func (s *State) Apply(start Start) decision.Action {
	o := s.Manifest
	action := decision.Action{Reason: "ManifestApplied", Lane: "manifest/" + o.Group + "/" + s.Name}
	action.Attempt.Key = action.Lane
	if s.answer.Namespaced {
		action.Namespace = o.Namespace
	}
	if o.GroupKind() == subscriptionKind {
		// It takes its turn among the other writes to OLM's objects in its namespace.
		action.Lane = o.Namespace
	}
	if o.IsExtension() {
		action.Lane = olm.ExtensionName(o.Name)
	}
	if o.IsSubscription() {
		action.Package = o.Spec("name")
	}
	action.Message = "apply " + s.Name + " from " + s.Source + ": " + status.Clip(s.Message)
	// New content starts the count of corrections again.
	action.Attempt.Scope = o.Content.digest[:12]
	write := s.write(action.Namespace, start)
	write.Confidential = true
	action.Writes = []olm.Write{write}
	return action
}

func (s *State) write(namespace string, start Start) olm.Write {
	o, content := s.Manifest, s.Manifest.Content
	if s.Exists() {
		content = s.terms.content(o, s.live.Unstructured)
	}
	body := content.Body()
	// An apply would set the controller's fields back if it had them, and might remove them if it did not.
	if s.Exists() && o.shared {
		patch := olm.Fields(withoutFields(body, o.taken))
		patch["metadata"] = olm.Fields(without(child(patch, "metadata")))
		return olm.MergePatch(s.answer.Resource, s.live, patch)
	}
	if namespace == "" {
		delete(child(body, "metadata"), "namespace")
	}
	switch {
	case (o.IsSubscription() || o.IsExtension()) && s.Exists():
		child(body, "metadata")["resourceVersion"] = s.live.GetResourceVersion()
	case o.IsSubscription():
		start.fill(body)
	case o.IsExtension():
		start.pin(body)
	}
	// A policy takes its fields from whoever has them.
	return olm.Apply(s.answer.Resource, namespace, o.Name, body, s.source.Force || o.Policy != nil)
}

// writeVerbs returns what the daemon must be allowed, besides reading, to mend the object.
func (o *Object) writeVerbs() []string {
	if o.Content == nil || o.Handed {
		return nil
	}
	return []string{string(olm.Create), string(olm.Patch)}
}
