package manifests

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// newObject makes the manifest for an object template. doc is Unfilled if it has templates.
func (p *Policy) newObject(t policy.ObjectTemplate, doc document.Document) (*Object, error) {
	if err := t.Validate(); err != nil {
		return nil, err
	}
	scratch := &File{}
	o := scratch.identify(doc)
	if len(scratch.Problems) > 0 {
		return nil, errors.New(scratch.Problems[0].Message)
	}
	o.File, o.Wave, o.Policy, o.template = p.File, p.Wave, p, &t
	o.Absent = t.ComplianceType == policy.MustNotHave
	selects := t.ObjectSelector != nil && template.Known(o.Name) == ""
	_, written := child(doc.Content, "metadata")["name"]
	switch {
	case template.Hides(o.Kind) || template.Hides(o.GroupVersion().String()):
		return nil, errors.New("an object's apiVersion and kind cannot be templates")
	case o.Name == "" && written && !selects:
		return nil, fmt.Errorf("%s has an empty metadata.name; to mean any object of the kind, leave the field out", o.Kind)
	case p.InformOnly, o.Name == "" && !selects:
		return o, nil // the controller only reports on it
	case o.Absent && selects:
		return nil, fmt.Errorf("mustnothave with an objectSelector cannot be carried over, since olmwave lets a policy delete only what it names; name each %s", o.Kind)
	case o.Absent:
		// The name alone says what is meant, so the other fields need not even be valid.
		return o, o.checkNamespaceField(doc.Content)
	case t.ComplianceType == policy.MustHave && IsCheck(doc.Content):
		return o, nil
	}
	var err error
	if o.Content, err = newContent(o.GroupVersionKind, doc.Content); err != nil && !doc.Unfilled {
		return nil, fmt.Errorf("%s: %w", o, err)
	}
	return o, nil
}

// checkNamespaceField refuses a mustnothave that may have lost its namespace to a typo. It would delete in every namespace that its policy selects.
func (o *Object) checkNamespaceField(content map[string]any) error {
	if o.Namespace != "" {
		return nil
	}
	if content["namespace"] != nil {
		return fmt.Errorf("%s has a namespace outside its metadata", o)
	}
	if err := policy.CheckNames[metav1.ObjectMeta](without(child(content, "metadata"), template.Unknown)); err != nil {
		return fmt.Errorf("the metadata of %s: %w", o, err)
	}
	return nil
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

// add gives each of a policy's objects to olmwave or to the controller. No policy may decide an operator's version by itself.
func (l policyLoader) add(objects []*Object) error {
	if slices.ContainsFunc(objects, (*Object).approves) {
		return l.leaveOut(objects)
	}
	for _, o := range objects {
		if err := o.checkSubscription(); err != nil {
			return fmt.Errorf("%s: %w", o, err)
		}
		if o.GroupKind() == subscriptionKind && !o.Absent && !l.InformOnly && o.bounds == nil {
			o.bounds = boundsOfSubscription(o)
		}
		if !o.isOlmwaves() {
			if err := l.hand(o); err != nil {
				return fmt.Errorf("%s: %w", o, err)
			}
		}
		l.File.Objects = append(l.File.Objects, o)
	}
	return nil
}

// checkSubscription refuses a field that a Subscription does not have. It may be a bound with a typo, which would count as none.
func (o *Object) checkSubscription() error {
	if o.GroupKind() != subscriptionKind || o.Absent {
		return nil
	}
	spec := without(child(o.template.Definition, "spec"), template.Unknown)
	return cmp.Or(policy.CheckNames[operators.SubscriptionSpec](spec), policy.CheckNames[operators.SubscriptionStatus](child(o.template.Definition, "status")))
}

// approves reports whether enforcing the object could approve an InstallPlan.
func (o *Object) approves() bool {
	return o.GroupKind() == olm.InstallPlans.GroupKind() && o.Content != nil && o.Content.body["spec"] != nil
}

// leaveOut drops a policy that approves plans. olmwave approves those that it should.
func (l policyLoader) leaveOut(objects []*Object) error {
	if i := slices.IndexFunc(objects, func(o *Object) bool { return o.GroupKind() != olm.InstallPlans.GroupKind() }); i >= 0 {
		return fmt.Errorf("it approves InstallPlans, which would get round the rollout's versions, and also has %s; take the InstallPlans out", objects[i])
	}
	l.warn("it approves InstallPlans, which would get round the rollout's versions, so it is not run; olmwave approves the plans of the rollout's operators")
	l.settings.Raw, l.digests = "", nil
	l.File.Approvers = append(l.File.Approvers, l.Ref)
	return nil
}

// isOlmwaves reports whether olmwave applies or checks one of a policy's objects itself, as it would a plain manifest.
func (o *Object) isOlmwaves() bool {
	switch kind := o.GroupKind(); {
	case o.unfilled || o.Name == "" || o.Absent:
		return false
	case kind == operatorKind, kind == subscriptionKind && o.Namespace != "" && onlyIdentity(o.template.Definition):
		// Only olmwave knows that a plan waits on purpose, which such a check would take for a fault.
		return onlyIdentity(o.template.Definition)
	case o.Policy.InformOnly:
		return false
	case kind == subscriptionKind:
		return o.IsSubscription() && o.Namespace != ""
	}
	return o.IsExtension() || o.Policy.Kind == policy.OperatorKind
}

// hand makes an object the controller's.
func (l policyLoader) hand(o *Object) error {
	o.Handed = true
	if o.Content != nil {
		if err := o.disarm(); err != nil {
			return err
		}
	}
	if l.settings.Raw == "" {
		o.digest = l.digest(o.template)
		l.digests = append(l.digests, o.digest)
	}
	return nil
}

// disarm sees that the controller installs no operator by writing an object, or else refuses it.
func (o *Object) disarm() error {
	spec := child(o.Content.body, "spec")
	switch kind := o.GroupKind(); {
	case kind == subscriptionKind:
		return o.disarmSubscription()
	case kind == olm.ExtensionKind.GroupKind():
		return errors.New("olmwave has to create it with a version of its own choice, so it cannot have templates or selectors")
	case kind == csvKind && (spec["version"] != nil || spec["replaces"] != nil):
		return errors.New("a CSV with a version installs an operator without a plan; subscribe to that operator")
	case writesPolicies(kind):
		return errors.New("it would run outside the rollout's waves and versions; make it a Policy of its own")
	}
	return nil
}

// writesPolicies reports whether an object of a kind gets things done by itself, in the way that a policy does.
func writesPolicies(kind schema.GroupKind) bool {
	if kind.Group == policy.Group {
		return kind.Kind == policy.ConfigurationKind || kind.Kind == policy.OperatorKind
	}
	return kind.Group == v1alpha1.GroupVersion.Group
}

var manualApproval = regexp.MustCompile(`installPlanApproval["']?: *["']?Manual\b`)

// disarmSubscription keeps the controller from making a Subscription Automatic, and from stripping what olmwave writes to it.
func (o *Object) disarmSubscription() error {
	const approval, manual = "installPlanApproval", string(operators.ApprovalManual)
	t := *o.template
	t.Definition = runtime.DeepCopyJSON(t.Definition)
	spec := child(t.Definition, "spec")
	if spec == nil && t.Definition["spec"] != nil {
		return errors.New("its spec has to be written out, so that olmwave can keep its approval Manual")
	}
	t.ComplianceType, t.MetadataComplianceType = policy.MustHave, ""
	switch {
	case spec["name"] != nil:
		spec[approval] = manual // with a package it may be created, and would be Automatic by default
	case spec[approval] != manual:
		delete(spec, approval)
	}
	if o.IsSubscription() {
		delete(t.Definition, "status") // it is a member's, which olmwave checks
	}
	if o.Policy.settings.Raw == "" {
		o.template = &t
		return nil
	}
	// The text of a raw template cannot be changed.
	// Its outline shows only one branch of each choice.
	raw := o.Policy.settings.Raw
	alwaysManual := len(manualApproval.FindAllString(raw, -1)) == strings.Count(raw, approval)
	if !alwaysManual || spec[approval] != child(o.template.Definition, "spec")[approval] || o.template.ComplianceType != policy.MustHave {
		return errors.New("in object-templates-raw with templates, a Subscription must be a musthave with installPlanApproval: Manual")
	}
	return nil
}
