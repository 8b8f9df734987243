package orchestrator_test

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
)

// policies returns the ConfigurationPolicies that were handed over, by name.
func (s *site) policies() (all []*unstructured.Unstructured) {
	for _, name := range slices.Sorted(maps.Keys(s.objects)) {
		if strings.HasPrefix(name, policy.Namespace+"/") {
			all = append(all, s.parse(s.objects[name]))
		}
	}
	return all
}

// actions returns the remediationAction of each of them.
func (s *site) actions() (actions []policy.Action) {
	for _, p := range s.policies() {
		actions = append(actions, s.specOf(p).RemediationAction)
	}
	return actions
}

func (s *site) specOf(p *unstructured.Unstructured) (spec policy.ConfigurationSpec) {
	require.NoError(s.t, json.Unmarshal([]byte(s.field(nameOf(p), "spec")), &spec))
	return spec
}

// runController stands in for ACM's controller. To it an object is compliant if a merge patch would not change it.
func (s *site) runController() (writes []string, judged bool) {
	if s.controllerDown {
		return nil, false
	}
	for _, p := range s.policies() {
		spec := s.specOf(p)
		if spec.Raw != "" {
			require.NoError(s.t, yaml.Unmarshal([]byte("["+strings.Join(s.rawGives, ", ")+"]"), &spec.Templates))
		}
		verdict := policy.Status{Compliance: policy.Compliant, LastEvaluatedGeneration: p.GetGeneration()}
		if len(spec.Templates) == 0 && spec.Raw != "" {
			verdict.Compliance, verdict.Templates = policy.NonCompliant, []policy.TemplateStatus{{Compliance: policy.NonCompliant}}
		}
		for _, t := range spec.Templates {
			if spec.RemediationAction == policy.Enforce {
				writes = append(writes, s.enforce(t)...)
			}
			related := s.judge(t)
			verdict.Related, verdict.Templates = append(verdict.Related, related), append(verdict.Templates, policy.TemplateStatus{Compliance: related.Compliance})
			if related.Compliance != policy.Compliant {
				verdict.Compliance = policy.NonCompliant
			}
		}
		before := s.field(nameOf(p), "status")
		p.Object["status"] = verdict
		s.store(p)
		judged = judged || s.field(nameOf(p), "status") != before
	}
	return writes, judged
}

func (s *site) enforce(t policy.ObjectTemplate) (writes []string) {
	wanted := &unstructured.Unstructured{Object: maps.Clone(t.Definition)}
	delete(wanted.Object, "status")
	name := nameOf(wanted)
	live, exists := s.objects[name]
	switch {
	case t.ComplianceType == policy.MustNotHave && exists:
		delete(s.objects, name)
		return []string{"delete " + name}
	case t.ComplianceType == policy.MustNotHave, manifests.IsCheck(t.Definition):
		return nil
	case !exists:
		s.store(wanted)
	case jsonpatch.Equal(live, s.merged(live, wanted)):
		return nil
	default:
		s.objects[name] = s.merged(live, wanted)
	}
	return []string{name}
}

func (s *site) merged(live []byte, wanted *unstructured.Unstructured) []byte {
	patch, err := wanted.MarshalJSON()
	require.NoError(s.t, err)
	merged, err := jsonpatch.MergePatch(live, patch)
	require.NoError(s.t, err)
	return merged
}

func (s *site) judge(t policy.ObjectTemplate) (r policy.Related) {
	wanted := &unstructured.Unstructured{Object: t.Definition}
	r.Object.APIVersion, r.Object.Kind = wanted.GetAPIVersion(), wanted.GetKind()
	r.Object.Metadata.Namespace, r.Object.Metadata.Name = wanted.GetNamespace(), wanted.GetName()
	r.Compliance = policy.NonCompliant
	switch live, exists := s.objects[nameOf(wanted)]; {
	case t.ComplianceType == policy.MustNotHave && exists:
		r.Reason = "Resource found but should not exist"
	case t.ComplianceType == policy.MustNotHave:
		r.Compliance = policy.Compliant
	case !exists:
		r.Reason = "Resource not found but should exist"
	case !jsonpatch.Equal(live, s.merged(live, wanted)):
		r.Reason = "Resource found but does not match"
	default:
		r.Compliance = policy.Compliant
	}
	return r
}
