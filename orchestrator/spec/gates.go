package spec

import (
	"errors"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/promql"
)

func (ps *problems) addGate(gate v1alpha1.Gate, field string) {
	ps.add(CheckGateForm(gate), "%s", field)
	if gate.Query == "" {
		ps.addMatch(gate.Match(), field)
		return
	}
	_, err := promql.Parse(gate.Query)
	ps.add(err, "%s.query", field)
}

// CheckGateForm says why a gate is neither a query nor about objects. The CRD has the same rules, but no API server has seen a file.
func CheckGateForm(gate v1alpha1.Gate) error {
	if gate.Query == "" {
		if gate.APIVersion == "" || gate.Kind == "" {
			return errors.New("set either query, or apiVersion and kind")
		}
		return nil
	}
	if gate.Match() != (v1alpha1.ObjectMatch{}) {
		return errors.New("a gate with a query takes only wave and when beside it")
	}
	return nil
}
