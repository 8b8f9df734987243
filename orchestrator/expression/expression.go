// Package expression evaluates the CEL conditions of a rollout.
package expression

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/interpreter"
	"k8s.io/utils/lru"

	"github.com/olmwave/olmwave/olm/redact"
)

// CostLimit bounds one evaluation. It is the API server's limit for a validation rule.
const CostLimit = 1_000_000

// Variables are what an expression can refer to.
type Variables struct {
	// Self is the object that is tested.
	Self any
	// Cluster holds the cluster's facts.
	Cluster map[string]any
}

// Condition is a compiled expression.
type Condition struct {
	program cel.Program
	text    string
	// UsesCluster is set if the expression refers to the cluster's facts.
	UsesCluster bool
}

var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(
		cel.Variable("self", cel.DynType), cel.Variable("cluster", cel.DynType),
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), ext.Strings(),
	)
})

type compilation struct {
	condition *Condition
	err       error
}

// compiled spares every decision the compiling of the same few expressions.
var compiled = lru.New(4096)

// Compile checks an expression, which must give true or false.
func Compile(text string) (*Condition, error) {
	cached, found := compiled.Get(text)
	if !found {
		condition, err := compile(text)
		cached = compilation{condition, err}
		compiled.Add(text, cached)
	}
	result := cached.(compilation)
	return result.condition, result.err
}

func compile(text string) (*Condition, error) {
	env, err := environment()
	if err != nil {
		return nil, err
	}
	ast, issues := env.Compile(text)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return nil, fmt.Errorf("column %d: %s", first.Location.Column()+1, first.Message)
	}
	if output := ast.OutputType(); output != cel.BoolType && output != cel.DynType {
		return nil, fmt.Errorf("it gives a %s, not true or false", output)
	}
	condition := &Condition{text: text}
	for _, reference := range ast.NativeRep().ReferenceMap() {
		condition.UsesCluster = condition.UsesCluster || reference.Name == "cluster"
	}
	condition.program, err = env.Program(ast, cel.CostLimit(CostLimit))
	return condition, err
}

// Holds evaluates the condition. An error means that the answer is unknown.
func (c *Condition) Holds(v Variables) (bool, error) {
	value, _, err := c.program.Eval(map[string]any{"self": v.Self, "cluster": v.Cluster})
	if err != nil {
		return false, c.withoutValues(err, v)
	}
	holds, isBool := value.Value().(bool)
	if !isBool {
		return false, errors.New("it gave a " + value.Type().TypeName() + ", not true or false")
	}
	return holds, nil
}

// withoutValues ends an error where it starts to quote an operand, which may be any part of a value,
// unless the expression itself spells that operand.
func (c *Condition) withoutValues(err error, v Variables) error {
	if _, cancelled := errors.AsType[interpreter.EvalCancelledError](err); cancelled {
		return err
	}
	message := err.Error()
	if end := strings.IndexAny(message, ":\"`"); end >= 0 {
		if strings.Contains(c.text, strings.Trim(message[end:], ": \"`")) {
			return err
		}
		message = strings.TrimSpace(message[:end]) + ": " + redact.Mark
	}
	return errors.New(redact.Values(message, map[string]any{"self": v.Self}))
}
