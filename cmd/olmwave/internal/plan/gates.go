package plan

import (
	"fmt"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
)

// unaskedGates says of each gate with a query that the preview has not asked it.
func unaskedGates(s *v1alpha1.Spec) (notes []string) {
	for _, gate := range s.Gates {
		if gate.Query != "" {
			notes = append(notes, fmt.Sprintf("wave %d: %s is not known in advance, and is expected to pass", gate.Wave, gates.QueryName(gate.Query)))
		}
	}
	return notes
}
