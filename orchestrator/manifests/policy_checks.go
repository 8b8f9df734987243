package manifests

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// A file shows only part of what a policy with templates and selectors does. The controller's verdict in inform shows all of it.

// Objection returns why a policy that has been judged must not be enforced, if anything speaks against it.
// owners names the older rollout that manages each namespace.
func (s *PolicyState) Objection(owners map[string]string) (v Verdict, objects bool) {
	v.Object = s.Object
	violations := s.live.status.Violations()
	if s.settings.Raw != "" && !s.Met && len(violations) == 0 {
		// Nothing of a raw template is enforced while it fails, and nobody knows what it will give once it no longer does.
		return s.Verdict, true
	}
	for _, r := range violations {
		key := keyOf(r)
		kind, protected := protectedKinds[key.GroupKind]
		switch {
		case !r.Named() || s.onlyChecks(key):
			continue
		case slices.Contains(s.overtaken, r):
			v.Refuse(status.WaveConflict, fmt.Sprintf("enforcing it again would undo what a later wave has made of %s, which a template or a selector gives", s.nameOf(r)),
				"undo the edit and put what is new in a policy of its own, or to go through the later wave again too, delete that wave's ConfigurationPolicy in "+policy.Namespace)
		case r.Unwanted() && protected && !slices.Contains(s.mayDelete, kind):
			v.RefuseDeletion(s.nameOf(r), r.Object.Kind, kind)
		case owners[namespaceOf(key)] != "":
			v.Refuse(status.NamespaceConflict, fmt.Sprintf("it would change %s, whose namespace the older rollout %s manages", s.nameOf(r), owners[namespaceOf(key)]),
				"move the policy to the rollout "+owners[namespaceOf(key)])
		case !r.Unwanted() && decidesVersions(key) && !s.shows(r):
			v.Refuse(ManifestInvalid, fmt.Sprintf("a template gives %s, which could get round the rollout's versions", s.nameOf(r)),
				"write that object out in the policy, with its kind and its fields")
		default:
			continue
		}
		return v, true
	}
	return v, false
}

// onlyChecks reports whether the files show that an object is not written.
func (s *PolicyState) onlyChecks(key objectKey) bool {
	named := slices.DeleteFunc(slices.Clone(s.objects), func(o *Object) bool { return o.key() != key })
	return s.settings.Raw == "" && len(named) > 0 && !slices.ContainsFunc(named, (*Object).Writes)
}

func decidesVersions(key objectKey) bool {
	switch key.GroupKind {
	case subscriptionKind, csvKind, olm.InstallPlans.GroupKind(), olm.ExtensionKind.GroupKind():
		return true
	}
	return writesPolicies(key.GroupKind)
}

// shows reports whether the files have an object that may be that one, and so was checked when they were read.
func (s *PolicyState) shows(r *policy.Related) bool {
	return slices.ContainsFunc(s.objects, func(o *Object) bool {
		if o.Absent || o.GroupKind() != r.GroupKind() {
			return false
		}
		return mayBe(o.Name, r.Object.Metadata.Name) && mayBe(o.Namespace, r.Object.Metadata.Namespace)
	})
}

// mayBe reports whether a name in a file can stand for one on the cluster. One that is left to a template or a selector can stand for any.
func mayBe(written, found string) bool { return template.Known(written) == "" || written == found }
