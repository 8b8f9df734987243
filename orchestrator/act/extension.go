package act

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/schedule"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// ExtensionState is what there is to do about an extension. OLM v1 takes each by itself, so each has a state of its own.
type ExtensionState int

// The states.
const (
	// ExtensionWaits has nothing that olmwave could do now.
	ExtensionWaits ExtensionState = iota
	// VersionContested has a version that something keeps setting back.
	VersionContested
	// NeedsPin is to be held at its installed version, whatever its wave.
	NeedsPin
	HopDue
)

// ExtensionStep is an extension's state, with its details.
type ExtensionStep struct {
	State  ExtensionState
	Permit schedule.Permit
	// SetBackBy names the field manager that has lately undone a pin, if one has.
	SetBackBy string
}

// Extension returns an extension's step.
func (o Outcome) Extension(name string) ExtensionStep { return o.extensions[name] }

// takeovers lets olmwave replace one value twice: when it first finds it, and after it was set back once.
// Each time that a range comes back OLM may run ahead, so more tries would do harm.
var takeovers = decision.Backoff{Delays: []time.Duration{0, 0}, Forget: 15 * time.Minute}

func takeover(e *assess.Extension) decision.Attempt {
	attempt := decision.Attempt{Key: "pin/" + e.Name, Scope: string(e.UID) + "/" + e.Original()}
	if original, pinnedBefore := e.Annotations[olm.OriginalVersionAnnotation]; pinnedBefore && original == e.Version {
		attempt.Note = cmp.Or(e.Manager, "something else")
	}
	return attempt
}

// moveExtensions takes the next step for each extension.
func (r *run) moveExtensions() {
	r.extensions = map[string]ExtensionStep{}
	for _, e := range r.assessment.Extensions() {
		step := r.extensionState(e)
		switch step.State {
		case NeedsPin:
			r.pin(e)
		case HopDue:
			r.startHop(e, step.Permit)
		case ExtensionWaits, VersionContested:
		}
		r.extensions[e.Name] = step
	}
}

func (r *run) extensionState(e *assess.Extension) ExtensionStep {
	step, attempt := ExtensionStep{Permit: r.schedule.Permit(e.Wave, e.String())}, takeover(e)
	contested := r.Try(&attempt, takeovers) == decision.Exhausted && !e.Pinned()
	step.SetBackBy = r.Tally(&attempt).Note
	switch {
	case e.Owner != "":
	case contested && (e.Unpinned || e.State == assess.UpgradeAvailable):
		step.State, step.SetBackBy = VersionContested, cmp.Or(e.Manager, step.SetBackBy, "something else")
	case e.Unpinned:
		step.State = NeedsPin
	case e.State != assess.UpgradeAvailable || !step.Permit.Granted() || !e.Exists && r.uncreated(e) == nil:
	default:
		if admitted, rest := r.slots.Admit(e.Wave, 1, true); admitted > 0 || e.Active {
			step.State = HopDue
		} else {
			step.Permit = rest
		}
	}
	return step
}

// pin stops OLM from upgrading an extension by itself.
func (r *run) pin(e *assess.Extension) {
	action := versionAction(e, e.Installed)
	action.Reason, action.Urgent = "ExtensionPinned", true
	action.Message = fmt.Sprintf("pin %s to its installed version %s, in place of %q", e, e.Installed.Version, e.Version)
	r.Do(action)
}

// startHop has OLM install the next version. It cannot be undone.
func (r *run) startHop(e *assess.Extension, permit schedule.Permit) {
	next, turn := e.Route[0], e.Wave
	var own olm.Preconditions // a wave's turn includes it
	action := versionAction(e, &next.Release)
	action.Reason, action.Message = decision.HopStarted, fmt.Sprintf("move %s to %s", e, next.Version)
	if !e.Exists {
		action.Message = fmt.Sprintf("create %s from %s, at %s", e, e.Manifest.File.Name, next.Version)
		action.Writes = r.uncreated(e).Apply(manifests.Start{Version: next.Version.String()}).Writes
	}
	change := receipts.Change{
		Package: e.Package, Extension: e.Name, To: next.Version.String(), CSV: next.CSV, Digest: next.Digest(), Locked: e.Lock != nil, Waivers: r.waivers(e.InstallNamespace, next.CSV),
	}
	if e.Installed != nil {
		change.From = e.Installed.Version.String()
	}
	if permit.Expedite != nil {
		if turn, own = unit.Unplaced, r.assessment.OwnBasis(e.Wave); !r.schedule.Wave(e.Wave).Permit.Granted() {
			change.Expedited = permit.Expedite.Reason
			action.Message += fmt.Sprintf(" (it is expedited: %s)", change.Expedited)
		}
	}
	write := action.Writes[0]
	action.Writes = nil
	action.Record(write, receipts.Receipt{Message: action.Message, Changes: []receipts.Change{change}})
	action.Preconditions = slices.Concat(r.turnPreconditions(turn), olm.Preconditions{r.slotPreconditions(e.Wave)}, own)
	if !e.Active {
		r.slots.Take(e.Wave)
	}
	r.Do(action)
}

// uncreated returns the state of an extension's manifest, if that may be applied and its object does not exist, not even as one being deleted.
func (r *run) uncreated(e *assess.Extension) *manifests.State {
	for _, w := range r.assessment.Waves() {
		for _, o := range w.Objects {
			if state := o.Comparison; state != nil && state.Manifest == e.Manifest && state.Outdated && !state.Exists() {
				return state
			}
		}
	}
	return nil
}

func versionAction(e *assess.Extension, to *olm.Release) decision.Action {
	action := decision.Action{Namespace: e.InstallNamespace, Package: e.Package, Lane: e.String(), Writes: []olm.Write{e.Pin(to.Version)}}
	if !e.Pinned() {
		action.Attempt = takeover(e)
	}
	return action
}
