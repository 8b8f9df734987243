package manifests

import (
	"cmp"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
)

// loadOperator reads an OperatorPolicy as the objects that it stands for. ACM's own controller for that kind would approve plans.
func (l policyLoader) loadOperator() error {
	var operator policy.Object[policy.OperatorSpec]
	spec := &operator.Spec
	if err := cmp.Or(policy.Decode(without(l.doc.Content, "metadata", "status"), &operator), spec.Validate()); err != nil {
		return err
	}
	l.InformOnly = l.InformOnly || spec.RemediationAction == policy.InformOnly

	var objects []*Object
	for _, definition := range operatorDefinitions(spec, l.InformOnly) {
		t := policy.ObjectTemplate{ComplianceType: policy.MustHave, Definition: definition}
		objects = append(objects, l.read(t, document.Document{Line: l.Line, Content: definition})...)
	}
	for _, o := range objects {
		switch o.GroupKind() {
		case subscriptionKind:
			o.bounds = boundsOfOperator(spec)
		case operatorGroupKind:
			o.implied = spec.OperatorGroup == nil
		default:
			o.implied = true
		}
	}
	// Only for a namespace that is known can olmwave see whether it has a group already, and a second one would break it.
	return l.add(slices.DeleteFunc(objects, func(o *Object) bool {
		return o.implied && (l.InformOnly || template.Hides(o.Namespace))
	}))
}

// operatorDefinitions returns the Subscription of an OperatorPolicy, its OperatorGroup and its Namespace.
func operatorDefinitions(spec *policy.OperatorSpec, informOnly bool) []map[string]any {
	namespace, fields := spec.Namespace(), without(spec.Subscription, "namespace")
	subscription := map[string]any{
		"apiVersion": operators.SubscriptionCRDAPIVersion, "kind": subscriptionKind.Kind, "spec": fields,
		"metadata": map[string]any{"namespace": namespace, "name": fields["name"]},
	}
	// The rollout does not manage an operator that is only reported on.
	if !informOnly {
		fields["installPlanApproval"] = string(operators.ApprovalManual)
		subscription["status"] = map[string]any{"state": string(operators.SubscriptionStateAtLatest)}
	}
	return []map[string]any{
		subscription,
		{
			"apiVersion": olm.OperatorGroups.GroupVersion().String(), "kind": operatorGroupKind.Kind, "spec": without(spec.OperatorGroup, "name", "namespace"),
			"metadata": map[string]any{"namespace": namespace, "name": cmp.Or(spec.OperatorGroup["name"], any(namespace))},
		},
		{"apiVersion": "v1", "kind": namespaceKind.Kind, "metadata": map[string]any{"name": namespace}},
	}
}

// withoutSpare leaves out the Namespaces and OperatorGroups that OperatorPolicies imply, where there is one anyway.
func withoutSpare(objects []*Object, snapshot *olm.Snapshot) []*Object {
	if !slices.ContainsFunc(objects, func(o *Object) bool { return o.implied }) {
		return objects
	}
	providers := earliest(objects)
	return slices.DeleteFunc(objects, func(o *Object) bool {
		switch {
		case !o.implied || o.Handed:
			return false
		case providers[o.provides()] != o:
			return true
		}
		return o.GroupKind() == operatorGroupKind && len(snapshot.Namespace(o.Namespace).Groups) > 0
	})
}
