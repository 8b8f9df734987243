package manifests

import (
	"cmp"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/olm"
)

var (
	approvalField = []string{"spec", "installPlanApproval"}
	channelField  = []string{"spec", "channel"}
	startField    = []string{"spec", "startingCSV"}
	envField      = []string{"spec", "config", "env"}
	originalField = []string{"metadata", "annotations", olm.OriginalApprovalAnnotation}
)

// Terms is what a rollout says about a Subscription beyond its manifest. Fields that the
// rollout sets are neither compared nor set back, so that the two never undo each other.
type Terms struct {
	// Member is set if the rollout approves the Subscription's plans.
	Member bool
	// Listed is set if the rollout gives its version.
	Listed bool
	// Channel is set for a member with channels, and for a follower.
	Channel bool
	Env     bool
	// Pinned is set for a ClusterExtension. One that is applied is always a member.
	Pinned bool
	// Held is set for an operator that is where the rollout wants it for now, whatever else is on offer.
	Held bool
}

func (t Terms) ceded() [][]string {
	var fields [][]string
	if t.Member {
		fields = append(fields, approvalField, originalField)
	}
	if t.Pinned {
		fields = append(fields, versionField, pinnedField, originalVersionField)
	}
	if t.Channel {
		fields = append(fields, channelField)
	}
	if t.Env {
		fields = append(fields, envField)
	}
	return fields
}

// expectation leaves out what a plan that waits on purpose would keep from being met.
func (t Terms) expectation(o *Object) map[string]any {
	refs, _ := child(o.Expectation, "components")["refs"].([]any)
	switch {
	case t.Held && o.Expectation["state"] == string(operators.SubscriptionStateAtLatest):
		return without(o.Expectation, "state")
	case t.Held && len(refs) > 0:
		return withFields(o.Expectation, map[string]any{"components": map[string]any{"refs": slices.DeleteFunc(slices.Clone(refs), func(ref any) bool {
			fields, _ := ref.(map[string]any)
			return fields["kind"] == operators.InstallPlanKind
		})}})
	}
	return o.Expectation
}

// content returns what is to be written to an object that exists.
func (t Terms) content(o *Object, live *unstructured.Unstructured) *Content {
	if o.GroupKind() != subscriptionKind && !t.Pinned {
		return o.Content
	}
	body := runtime.DeepCopyJSON(o.Content.body)
	t.keep(body, live)
	if len(child(body, "spec", "config")) == 0 {
		delete(child(body, "spec"), "config")
	}
	// olmwave also owns what it once applied on the rollout's behalf, so owning a field proves nothing.
	return &Content{body: body, wanted: compared(body), digest: o.Content.digest, literal: true}
}

// keep writes the ceded fields as they are: to leave out a field that olmwave once applied would remove it.
func (t Terms) keep(body map[string]any, live *unstructured.Unstructured) {
	fields := t.ceded()
	if child(body, "spec")["startingCSV"] == nil {
		fields = append(fields, startField)
	}
	for _, field := range fields {
		if value, found, _ := unstructured.NestedFieldNoCopy(live.Object, field...); found {
			setField(body, value, field)
		} else {
			unstructured.RemoveNestedField(body, field...)
		}
	}
}

// Start is what a rollout adds to a Subscription that it creates. Empty fields add nothing.
type Start struct {
	Channel string
	CSV     string
	Env     []corev1.EnvVar
	// Version is for a ClusterExtension.
	Version string
}

// fill makes the Subscription Manual from birth, or OLM would install whatever it found first.
func (s Start) fill(body map[string]any) {
	if approval, _ := child(body, "spec")["installPlanApproval"].(string); approval != string(operators.ApprovalManual) {
		setField(body, cmp.Or(approval, string(operators.ApprovalAutomatic)), originalField)
		setField(body, operators.ApprovalManual, approvalField)
	}
	if s.Channel != "" {
		setField(body, s.Channel, channelField)
	}
	if s.CSV != "" {
		setField(body, s.CSV, startField)
	}
	if len(s.Env) > 0 {
		setField(body, s.Env, envField)
	}
}

// setField takes any value that encodes to JSON, which unstructured.SetNestedField does not.
func setField(fields map[string]any, value any, path []string) {
	last := len(path) - 1
	for _, name := range path[:last] {
		if child(fields, name) == nil {
			fields[name] = map[string]any{}
		}
		fields = child(fields, name)
	}
	fields[path[last]] = value
}

// Env returns the environment that a Subscription's manifest gives its operator.
func (o *Object) Env() []corev1.EnvVar {
	var config struct {
		Env []corev1.EnvVar `json:"env"`
	}
	if runtime.DefaultUnstructuredConverter.FromUnstructured(child(o.Content.body, "spec", "config"), &config) != nil {
		return nil // the API server says what is wrong with it
	}
	return config.Env
}
