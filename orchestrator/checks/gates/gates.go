// Package gates makes waves wait for live objects that olmwave does not apply, and for Prometheus queries.
package gates

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/expression"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Closed is the reason of a finding about a gate that stays closed.
const Closed status.Reason = "GateClosed"

const source = "gate"

// subject is an object that gates look at.
type subject struct {
	*unstructured.Unstructured
	// answers holds, by expression, why the object fails it. An expression may cost a great deal.
	answers sync.Map
}

var subjectView = olm.NewView(func(u *unstructured.Unstructured) *subject {
	u.SetManagedFields(nil)
	return &subject{Unstructured: u}
})

// Check says whether a gate about objects is open: something matches, and all that matches is compliant.
func Check(r *olm.Reader, gate v1alpha1.Gate) manifests.Verdict {
	query, err := spec.Query(gate.Match())
	v := manifests.Verdict{Object: status.Object{Name: query.String(), Source: source, Compliant: true}}
	if err != nil {
		v.Fail(Closed, "its selector is invalid", "correct the gate")
		return v
	}
	if err := spec.CheckGateForm(gate); err != nil {
		v.Fail(Closed, "it is invalid", "correct the gate")
		return v
	}
	subjects, answer := olm.Read(r, query, subjectView)
	if answer.State != olm.Known {
		v.Unread(Closed, query, answer)
		return v
	}
	var first string
	failing := 0
	for _, s := range subjects {
		err := s.check(r, gate.Expression)
		if err == nil {
			continue
		}
		failing++
		if failing == 1 {
			first = strings.TrimPrefix(s.GetNamespace()+"/"+s.GetName(), "/") + ": " + err.Error()
			// Every object is held against the same facts.
			v.Unknown = errors.Is(err, facts.ErrUnknown)
		}
	}
	switch {
	case len(subjects) == 0:
		v.Fail(Closed, "nothing matches", "create it, or correct the gate")
	case failing > 1:
		first = fmt.Sprintf("%d of %d are not compliant; %s", failing, len(subjects), first)
		fallthrough
	case failing == 1:
		v.Fail(Closed, first, "look at what it waits for: "+manifests.Inspect(query, answer))
	}
	return v
}

// check says why the object does not pass, or nothing.
func (s *subject) check(r *olm.Reader, text string) error {
	if answer, known := s.answers.Load(text); known {
		err, _ := answer.(error)
		return err
	}
	answer := s.evaluate(r, text)
	if condition, err := expression.Compile(text); err != nil || !condition.UsesCluster {
		s.answers.Store(text, answer)
	}
	return answer
}

func (s *subject) evaluate(r *olm.Reader, text string) error {
	if text == "" {
		return s.checkOwnStatus()
	}
	switch holds, err := facts.Holds(r, text, s.Object); {
	case err != nil:
		return fmt.Errorf("the expression failed: %w", err)
	case !holds:
		return errors.New("it is not so that " + text)
	default:
		return nil
	}
}

func (s *subject) checkOwnStatus() error {
	var why string
	if s.GroupVersionKind().GroupKind() == policyKind.GroupKind() {
		why = violation(s.Unstructured)
	} else {
		why = manifests.Unmet(nil, s.Unstructured)
	}
	if why == "" {
		return nil
	}
	return errors.New(why)
}
