package lint

import (
	"fmt"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// subscription is a Subscription as a file has it.
type subscription struct {
	file                 string
	line                 int
	namespace, name, pkg string
	manual, waved        bool
	// mayBeManifest says that its file could be one of a rollout's manifests.
	mayBeManifest bool
}

func (l *linter) noteSubscriptions(file string, documents []document.Document, mayBeManifest bool) {
	for _, doc := range documents {
		object := unstructured.Unstructured{Object: doc.Content}
		pkg, _, _ := unstructured.NestedString(doc.Content, "spec", "name")
		approval, _, _ := unstructured.NestedString(doc.Content, "spec", "installPlanApproval")
		_, waved := object.GetAnnotations()[v1alpha1.WaveAnnotation]
		if object.GroupVersionKind().GroupKind() == olm.Subscriptions.GroupKind() && pkg != "" {
			l.subscriptions = append(l.subscriptions, subscription{
				file: file, line: doc.LineOf("spec", "installPlanApproval"), namespace: object.GetNamespace(), name: object.GetName(), pkg: pkg,
				manual: approval == string(operators.ApprovalManual), waved: waved, mayBeManifest: mayBeManifest,
			})
		}
	}
}

// checkSubscriptions looks at the members' Subscriptions that something other than olmwave creates,
// and reports whether there are any. olmwave creates those of its own manifests as Manual.
func (l *linter) checkSubscriptions() (found bool) {
	for _, s := range l.subscriptions {
		if (s.mayBeManifest && l.hasSources()) || !slices.ContainsFunc(l.specs, s.isMemberOf) {
			continue
		}
		found = true
		if !s.manual {
			l.Problems = append(l.Problems, manifests.Problem{File: s.file, Line: s.line, Severity: status.Warning, Message: fmt.Sprintf(
				"Subscription %s is Automatic whenever it is created, so OLM can upgrade %s past its version and wave; set installPlanApproval: Manual", s.name, s.pkg)})
		}
	}
	return found
}

// isMemberOf allows for a Subscription whose namespace is left to kustomize.
func (s subscription) isMemberOf(spec *v1alpha1.Spec) bool {
	return (spec.Adopt != nil && s.waved) || slices.ContainsFunc(spec.Operators, func(o v1alpha1.Operator) bool {
		return o.Package == s.pkg && (o.Namespace == s.namespace || s.namespace == "")
	})
}

// hasSources reports whether some rollout applies manifests.
func (l *linter) hasSources() bool {
	return slices.ContainsFunc(l.specs, func(s *v1alpha1.Spec) bool { return len(s.Manifests) > 0 })
}
