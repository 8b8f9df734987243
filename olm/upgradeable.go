package olm

import (
	"strings"

	operatorsv2 "github.com/operator-framework/api/pkg/operators/v2"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// VetoSource says which of OLM's rules refuses an upgrade.
type VetoSource int

// The rules, in the order in which OLM applies them.
const (
	// VetoOverride is an administrator's override that is not True.
	VetoOverride VetoSource = iota
	// VetoOutdated is a status that is behind the spec, which OLM refuses whatever it says.
	VetoOutdated
	// VetoOperator is the operator's own Upgradeable=False.
	VetoOperator
)

// Veto is why OLM would not let a CSV's successor install.
type Veto struct {
	Source    VetoSource
	Condition metav1.Condition
}

// Veto applies OLM's rules for Upgradeable, and returns nil if they pass. A nil OperatorCondition passes.
// It also heeds a False that the operator has declared and OLM is yet to copy to the status.
func (c *OperatorCondition) Veto() *Veto {
	if c == nil {
		return nil
	}
	if override := meta.FindStatusCondition(c.Overrides, operatorsv2.Upgradeable); override != nil {
		if override.Status == metav1.ConditionTrue {
			return nil
		}
		return &Veto{VetoOverride, *override}
	}
	declared := meta.FindStatusCondition(c.Declared, operatorsv2.Upgradeable)
	observed := meta.FindStatusCondition(c.Observed, operatorsv2.Upgradeable)
	switch {
	case declared != nil && declared.Status == metav1.ConditionFalse:
		return &Veto{VetoOperator, *declared}
	case observed == nil:
		return nil
	case observed.ObservedGeneration != c.Generation:
		return &Veto{VetoOutdated, *observed}
	case observed.Status == metav1.ConditionFalse:
		return &Veto{VetoOperator, *observed}
	}
	return nil
}

// String continues a sentence whose subject is the operator.
func (v *Veto) String() string {
	state := "Upgradeable=" + string(v.Condition.Status)
	words := strings.Trim(v.Condition.Reason+": "+v.Condition.Message, ": ")
	if words != "" {
		words = " (" + words + ")"
	}
	switch v.Source {
	case VetoOverride:
		return "has the override " + state + words
	case VetoOutdated:
		return "has an outdated " + state + ", which OLM does not accept"
	default:
		return "reports " + state + words
	}
}

// OverrideArgs returns the kubectl command with which an administrator lets the
// upgrade go ahead all the same. It leaves the overrides of other conditions alone.
func (c *OperatorCondition) OverrideArgs() []string {
	const override = `{"type":"Upgradeable","status":"True","reason":"Overridden","message":"overridden by an administrator"}`
	command := []string{"kubectl", "-n", c.Namespace, "patch", "operatorcondition", c.Name}
	if len(c.Overrides) == 0 {
		return append(command, "--type=merge", "-p", `{"spec":{"overrides":[`+override+`]}}`)
	}
	// OLM heeds the first entry of a type.
	return append(command, "--type=json", "-p", `[{"op":"add","path":"/spec/overrides/0","value":`+override+`}]`)
}
