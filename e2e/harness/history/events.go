package history

import (
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// Events are in the order in which they were stored.
type Events []Event

// Where returns the events that match.
func (es Events) Where(match func(Event) bool) Events {
	return slices.DeleteFunc(slices.Clone(es), func(e Event) bool { return !match(e) })
}

// In returns the events of one namespace.
func (es Events) In(namespace string) Events {
	return es.Where(func(e Event) bool { return e.Namespace == namespace })
}

// Of returns the events of a CSV and of the plans that hold it.
func (es Events) Of(csv string) Events {
	return es.Where(func(e Event) bool { return slices.Contains(e.CSVs, csv) })
}

// Approvals returns the approvals of plans.
func (es Events) Approvals() Events {
	return es.Where(func(e Event) bool { return e.Kind == PlanApproved })
}

// Successes returns the moments at which CSVs entered the phase Succeeded.
func (es Events) Successes() Events {
	return es.Where(func(e Event) bool { return e.Kind == CSVPhase && e.Phase == string(v1alpha1.CSVPhaseSucceeded) })
}

// CSVs returns the CSV names of each event, joined by commas.
func (es Events) CSVs() []string {
	var names []string
	for _, e := range es {
		names = append(names, strings.Join(e.CSVs, ","))
	}
	return names
}

// Precede reports whether both lists have events, and the first of es came before the first of later.
func (es Events) Precede(later Events) bool {
	return len(es) > 0 && len(later) > 0 && es[0].Revision < later[0].Revision
}

func (es Events) String() string {
	var text strings.Builder
	for _, e := range es {
		text.WriteString(e.String() + "\n")
	}
	return text.String()
}
