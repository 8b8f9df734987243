package policy

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Namespace is where ACM's controller runs the policies that do not come from a hub.
const Namespace = "open-cluster-management-policies"

// ConfigurationGVK is the kind that is handed to it.
var ConfigurationGVK = schema.GroupVersionKind{Group: Group, Version: "v1", Kind: ConfigurationKind}

// Status is the controller's verdict on a ConfigurationPolicy. Its messages are left out, since they can quote any value.
type Status struct {
	// Compliance keeps its value after an edit, until LastEvaluatedGeneration has caught up.
	Compliance              Compliance       `json:"compliant"`
	LastEvaluatedGeneration int64            `json:"lastEvaluatedGeneration"`
	Templates               []TemplateStatus `json:"compliancyDetails"`
	Related                 []Related        `json:"relatedObjects"`
}

// TemplateStatus is the verdict on one object template.
type TemplateStatus struct {
	Compliance Compliance `json:"Compliant"`
	Conditions []struct {
		Reason string `json:"reason"`
	} `json:"conditions"`
}

// Related is an object that a policy is about, once its templates and selectors are resolved.
type Related struct {
	Object struct {
		APIVersion string `json:"apiVersion"`
		Kind       string `json:"kind"`
		Metadata   struct {
			Namespace string `json:"namespace"`
			Name      string `json:"name"`
		} `json:"metadata"`
	} `json:"object"`
	Compliance Compliance `json:"compliant"`
	// Reason is one of a few fixed sentences.
	Reason string `json:"reason"`
}

// GroupKind returns the object's kind.
func (r *Related) GroupKind() schema.GroupKind {
	return schema.FromAPIVersionAndKind(r.Object.APIVersion, r.Object.Kind).GroupKind()
}

// Named is false for an entry that stands for several objects, or for any. The controller only reports on those.
func (r *Related) Named() bool { return r.Object.Metadata.Name != "" && r.Object.Metadata.Name != "-" }

// Unwanted reports whether enforcing the policy would delete the object. The status says so in no other way than by this sentence.
func (r *Related) Unwanted() bool {
	return r.Named() && r.Reason == "Resource found but should not exist"
}

func (r *Related) String() string {
	if !r.Named() {
		return r.Object.Kind
	}
	return r.Object.Kind + " " + strings.TrimPrefix(r.Object.Metadata.Namespace+"/"+r.Object.Metadata.Name, "/")
}

// Violations returns the objects that are not as the policy says.
func (s *Status) Violations() (found []*Related) {
	for i := range s.Related {
		if s.Related[i].Compliance != Compliant {
			found = append(found, &s.Related[i])
		}
	}
	return found
}

// Failures returns a reason for each template that is not compliant. One that cannot be resolved has no related object.
func (s *Status) Failures() (reasons []string) {
	for _, t := range s.Templates {
		if t.Compliance == Compliant {
			continue
		}
		reason := "it is not compliant"
		if len(t.Conditions) > 0 {
			reason = t.Conditions[len(t.Conditions)-1].Reason
		}
		reasons = append(reasons, reason)
	}
	return reasons
}
