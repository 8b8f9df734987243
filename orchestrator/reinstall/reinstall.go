// Package reinstall moves an operator to a release that no upgrade edge leads to, older or newer, and loses nothing on the way.
//
// OLM's resolver would never plan that, but the rest of OLM can carry it out. So olmwave writes the InstallPlan, in which the release
// replaces what is installed, and OLM hands over the Deployment, the webhooks and the rights as in any upgrade.
// Like the stages, this package is pure. The daemon and the commands make its writes.
package reinstall

import (
	"fmt"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reasons for which a reinstall is refused, besides those of preflight.
const (
	// DataLoss and RequirementBroken can be waived.
	DataLoss          status.Reason = "DataLoss"
	RequirementBroken status.Reason = "RequirementBroken"
	// ReleaseUnavailable is for a release that the catalog no longer has.
	ReleaseUnavailable status.Reason = "ReleaseUnavailable"
	// Failed is for a reinstall that OLM could not carry out.
	Failed status.Reason = "ReinstallFailed"
)

// Request asks for one reinstall.
type Request struct {
	To    *olm.Entry
	Cause olm.ReinstallCause
	// Failure says how an upgrade has failed, if that is the cause.
	Failure string
	Waivers []v1alpha1.Waiver
	// Lock is nil unless a rollout has one.
	Lock *olm.Lock
}

// Step is one thing to do.
type Step struct {
	// Message starts with a verb in the imperative.
	Message string
	Writes  []olm.Write
}

// Proposal is what a reinstall would take. It may begin if it has Steps.
type Proposal struct {
	Record olm.Reinstall
	// Refusals say what speaks against it.
	Refusals []status.Finding
	// Awaits says what it has to wait for. Unpack is the step that ends that wait, if one does.
	Awaits string
	Unpack *Step

	// Steps begin it. Only the last cannot be undone, and its first write is to carry the receipt.
	Steps []Step
	// Resumed is set if an earlier run has left the receipt.
	Resumed bool
	Receipt receipts.Receipt
	// Notes say what is kept, what is lost by a waiver, and what cannot be known.
	Notes []string
	// Preconditions are what the checks relied on.
	Preconditions olm.Preconditions
}

// Summary says in one line what the reinstall does.
func (p *Proposal) Summary() string {
	verb := "reinstall"
	if p.Record.GoesBack() {
		verb = "roll back"
	}
	var versions []string
	for _, left := range p.Record.Leaves {
		versions = append(versions, left.Version.String())
	}
	if len(versions) == 0 {
		return fmt.Sprintf("%s %s at %s", verb, p.Record.Package, p.Record.To.Version)
	}
	return fmt.Sprintf("%s %s from %s to %s", verb, p.Record.Package, strings.Join(versions, " and "), p.Record.To.Version)
}

// Unknowable is what no check can rule out on the way back.
const Unknowable = "olmwave cannot know whether the later release has migrated its operands or their data, whether the earlier one keeps fields " +
	"that it does not know when it writes an object, or whether the publisher supports going back."

// examination is a proposal in the making.
type examination struct {
	Request
	Proposal
	reader    *olm.Reader
	namespace string
	now       time.Time
}

func (e *examination) refuse(reason status.Reason, remedy status.Remedy, causes ...string) {
	e.Refusals = append(e.Refusals, status.Finding{
		Reason: reason, Severity: status.Error, Namespace: e.namespace, Package: e.To.Package,
		Chain: status.Chain(append([]string{e.To.String() + " is not reinstalled"}, causes...)...), Remedy: remedy,
	})
}

// refuseUnlessWaived reports whether the check is waived, and then only notes what it has found.
func (e *examination) refuseUnlessWaived(reason status.Reason, advice, cause string) (waived bool) {
	if v1alpha1.Waives(e.Waivers, reason, e.To.CSV, e.namespace) {
		e.note("%s is waived: %s.", reason, cause)
		return true
	}
	waiver := fmt.Sprintf("add {csv: %q, check: %s} to the rollout's waivers", e.To.CSV, reason)
	if e.Cause == olm.ByHand {
		waiver = "pass --waive " + string(reason)
	}
	e.refuse(reason, status.Refer(status.Owner, advice+"; or, to accept this, "+waiver), cause)
	return false
}

func (e *examination) note(format string, args ...any) {
	e.Notes = append(e.Notes, fmt.Sprintf(format, args...))
}

func (e *examination) prepare(message string, writes ...olm.Write) {
	e.Steps = append(e.Steps, Step{message, writes})
}

// conclude leaves steps only in a proposal that nothing speaks against.
func (e *examination) conclude() *Proposal {
	if e.reader.Pending() {
		e.Refusals, e.Awaits, e.Unpack = nil, "the checks", nil
	}
	if len(e.Refusals) > 0 || e.Awaits != "" {
		e.Steps = nil
	}
	if e.Record.GoesBack() {
		e.note("%s", Unknowable)
	}
	e.Receipt = e.receipt()
	return &e.Proposal
}

// some names a few things, and counts the rest.
func some(names []string) string {
	const most = 5
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// Writes returns those of all steps, and how many of them only prepare for the last step.
func (p *Proposal) Writes() (writes []olm.Write, prelude int) {
	for _, s := range p.Steps {
		writes, prelude = append(writes, s.Writes...), len(writes)
	}
	return writes, prelude
}
