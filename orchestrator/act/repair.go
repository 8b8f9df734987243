package act

import (
	"slices"

	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
)

// repair diagnoses a namespace, and makes the repair of each fault that has lasted.
func repair(n *namespace) []diagnosis.Fault {
	if n.Owner != "" {
		return nil
	}
	r := n.run
	faults := slices.DeleteFunc(diagnosis.Namespace(r.Reader.Fork(), n.Namespace.Namespace, r.Now), func(f diagnosis.Fault) bool {
		return len(n.Holds) > 0 && !f.Definite && !n.Upgrading() // that is the hold's doing, and steering deals with it
	})
	// A reinstall passes through states that are faults at any other time. Only pods that do not run are one still.
	if r.steps[n.Name].State == Reinstalling {
		return slices.DeleteFunc(faults, func(f diagnosis.Fault) bool { return f.Reason != diagnosis.OperatorNotReady })
	}
	for _, f := range faults {
		if len(f.RepairAction.Writes) == 0 {
			continue
		}
		if _, lasted := f.Lasted(r.Pass, n.Name); lasted && f.Own {
			r.RepairOwn(f.Repair, f.RepairAction)
		} else if lasted {
			r.Repair(f.Repair, f.RepairAction)
		}
	}
	return faults
}
