package act

import (
	"cmp"
	"fmt"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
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
	// HopDue is to be pinned to its next version.
	HopDue
	// ExtensionReinstallDue is to leave its release without an upgrade edge, and ExtensionReinstalling is doing so.
	ExtensionReinstallDue
	ExtensionReinstalling
)

// ExtensionStep is an extension's state, with its details.
type ExtensionStep struct {
	State ExtensionState
	// SetBackBy names the field manager that has lately undone a pin, if one has.
	SetBackBy string
}

// Extension returns an extension's step.
func (o Outcome) Extension(m *assess.Member) ExtensionStep { return o.extensions[m.Name()] }

// pins lets olmwave replace one value twice: when it first finds it, and after it was set back once.
// Each time that a range comes back OLM may run ahead, so more tries would do harm.
var pins = decision.Backoff{Delays: []time.Duration{0, 0}, Forget: 15 * time.Minute}

func pinAttempt(e *assess.Extension) decision.Attempt {
	attempt := decision.Attempt{Key: "pin/" + e.Name, Scope: string(e.UID) + "/" + e.Original()}
	if original, pinnedBefore := e.Annotations[olm.OriginalVersionAnnotation]; pinnedBefore && original == e.Version {
		attempt.Note = cmp.Or(e.Manager, "something else")
	}
	return attempt
}

// moveExtensions takes the next step for each extension.
func (r *run) moveExtensions() {
	r.extensions = map[string]ExtensionStep{}
	for _, m := range r.assessment.Extensions() {
		step := r.extensionState(m)
		switch step.State {
		case NeedsPin:
			r.pin(m)
		case HopDue:
			r.startHop(m)
		case ExtensionReinstallDue:
			r.beginReinstall(m, r.Reinstall(m), m.Name())
		case ExtensionReinstalling:
			r.continueReinstall(reinstall.NextForExtension(m.Extension.Extension, r.Pass), decision.Action{Namespace: m.Namespace, Package: m.Package, Lane: m.Name()})
		case ExtensionWaits, VersionContested:
		}
		r.extensions[m.Name()] = step
	}
}

func (r *run) extensionState(m *assess.Member) ExtensionStep {
	e, attempt := m.Extension, pinAttempt(m.Extension)
	contested := r.Try(&attempt, pins) == decision.Exhausted && !e.Pinned()
	step := ExtensionStep{SetBackBy: r.Tally(&attempt).Note}
	switch {
	case m.Owner != "":
	case e.Reinstalling():
		step.State = ExtensionReinstalling
	case r.dueReinstall(m) != nil:
		step.State = ExtensionReinstallDue
	case contested && (e.Unpinned || m.State == assess.UpgradeAvailable):
		step.State, step.SetBackBy = VersionContested, cmp.Or(e.Manager, step.SetBackBy, "something else")
	case e.Unpinned:
		step.State = NeedsPin
	case m.Cause != assess.HopAvailable, !r.due(m):
	case !e.Exists && r.uncreated(m) == nil:
	default:
		r.admit([]*assess.Member{m}, nil)
		if r.due(m) {
			step.State = HopDue
		}
	}
	return step
}

// pin stops OLM from upgrading an extension by itself.
func (r *run) pin(m *assess.Member) {
	action := versionAction(m, m.Installed())
	action.Reason, action.Urgent = "ExtensionPinned", true
	action.Message = fmt.Sprintf("pin %s to its installed version %s, in place of %q", m.Name(), m.Installed().Version, m.Extension.Version)
	r.Do(action)
}

// startHop has OLM install the next version. It cannot be undone.
func (r *run) startHop(m *assess.Member) {
	next := m.Route[0]
	action := versionAction(m, &next.Release)
	action.Reason, action.Message = decision.HopStarted, fmt.Sprintf("move %s to %s", m.Name(), next.Version)
	if !m.Extension.Exists {
		action.Message = fmt.Sprintf("create %s from %s, at %s", m.Name(), m.Manifest.File.Name, next.Version)
		action.Writes = r.uncreated(m).Apply(manifests.Start{Version: next.Version.String()}).Writes
	}
	change := r.change(&m.Operator, &next.Release, next.Digest(), m)
	change.Extension = m.Extension.Name
	if change.Expedited != "" {
		action.Message += fmt.Sprintf(" (it is expedited: %s)", change.Expedited)
	}
	write := action.Writes[0]
	action.Writes = nil
	action.Record(write, receipts.Receipt{Message: action.Message, Changes: []receipts.Change{change}})
	action.Preconditions = r.duePreconditions(m)
	// A wave's turn includes how its own extensions stand, and an expedited one does not rely on that turn.
	if r.Permit(m).Expedite != nil {
		action.Preconditions = append(action.Preconditions, r.assessment.OwnBasis(m.Wave)...)
	}
	r.takeSlots(m)
	r.Do(action)
}

// uncreated returns the state of an extension's manifest, if that may be applied and its object does not exist, not even as one being deleted.
func (r *run) uncreated(m *assess.Member) *manifests.State {
	for _, w := range r.assessment.Waves() {
		for _, o := range w.Objects {
			if state := o.Comparison; state != nil && state.Manifest == m.Manifest && state.Outdated && !state.Exists() {
				return state
			}
		}
	}
	return nil
}

func versionAction(m *assess.Member, to *olm.Release) decision.Action {
	action := decision.Action{Namespace: m.Namespace, Package: m.Package, Lane: m.Name(), Writes: []olm.Write{m.Extension.Pin(to.Version)}}
	if !m.Extension.Pinned() {
		action.Attempt = pinAttempt(m.Extension)
	}
	return action
}
