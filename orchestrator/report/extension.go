package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/act"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// extension is all that the stages say of one extension.
type extension struct {
	*assess.Extension
	reporter *reporter
	wave     *wave
	step     act.ExtensionStep
	// words are its state as a chain. If that is a fault, they have a reason and a remedy.
	words diagnosis.Fault
}

func newExtension(r *reporter, assessed *assess.Extension, w *wave) *extension {
	e := &extension{Extension: assessed, reporter: r, wave: w, step: r.Outcome.Extension(assessed.Name)}
	if e.words = e.describe(); e.step.State == act.VersionContested {
		if e.words = e.conflict(); e.State != assess.Compliant {
			e.State = assess.Blocked
		}
	}
	return e
}

// canStall reports whether the extension's work is due or has begun.
func (e *extension) canStall() bool {
	switch due := e.step.Permit.Granted(); e.State {
	case assess.Compliant:
		return false
	case assess.Installing:
		return true
	case assess.Unhealthy:
		return due || e.wave.Turn.Granted() || e.Wave == unit.Unplaced
	case assess.UpgradeAvailable:
		return due && e.reporter.Enforcing()
	case assess.Unknown, assess.Missing, assess.NotDue, assess.Blocked, assess.Settling:
	}
	return e.step.Permit.Granted() || e.Wave == unit.Unplaced
}

func (e *extension) report(f status.Finding) {
	f = diagnosis.About(e.Extension.Extension, f)
	f.Wave = e.wave.number()
	e.reporter.Report(f)
}

// reportExtension reports what is wrong with an extension's place, and what keeps it from becoming compliant.
func reportExtension(e *extension) {
	for _, f := range e.placementFaults() {
		f.Severity = status.ErrorIf(f.Reason != status.NamespaceConflict || e.reporter.Enforcing())
		e.report(f)
	}
	if e.Owner != "" {
		return
	}
	if e.step.SetBackBy != "" && e.step.State != act.VersionContested {
		warning := e.conflict().Finding
		warning.Severity = status.Warning
		e.report(warning)
	}
	for _, f := range e.Preflight {
		if f.Severity == status.Warning {
			e.report(f)
		}
	}
	if fault := e.fault(); fault != nil {
		reportExtensionFault(e, fault)
	}
}

// fault returns what the rollout knows to be wrong, or else what the diagnosis finds, or else that nothing moves.
func (e *extension) fault() *diagnosis.Fault {
	r := e.reporter
	if e.words.Reason != "" {
		e.words.Work = string(e.words.Reason) + "/" + e.Version
		return &e.words
	}
	if acting := r.Enforcing() && (e.step.State == act.NeedsPin || e.step.State == act.HopDue); e.Exists && !acting {
		if fault := diagnosis.Extension(r.Reader.Fork(), e.Extension.Extension); fault != nil {
			return fault
		}
	}
	reported := slices.ContainsFunc(r.Findings, func(f status.Finding) bool {
		return f.Severity == status.Error && f.Namespace == e.InstallNamespace && f.Package == e.Package
	})
	if !e.canStall() || reported {
		return nil
	}
	return &diagnosis.Fault{Work: e.Version, Finding: fault(diagnosis.Unknown,
		status.Refer(status.Platform, "see what OLM says: "+clusterWide.Line("describe", extensions, e.Name)), e.Package+" makes no progress", e.words.Chain)}
}

func reportExtensionFault(e *extension, fault *diagnosis.Fault) {
	severity := status.ErrorIf(e.canStall() || e.Cause == assess.PastTarget || e.Cause == assess.InstalledRepublished)
	fault.Work = decision.Fingerprint(fault.Work, severity)
	since, lasted := fault.Lasted(e.reporter.Pass, e.String())
	if !lasted && e.State != assess.Missing {
		return
	}
	f := fault.Explain()
	// A ClusterExtension may be on its way.
	if f.Since, f.Severity = since, severity; !lasted {
		f.Severity = status.Warning
	}
	if f.Reason == diagnosis.OperatorNotReady && e.Cause == assess.PodsUnready {
		f.Remedy = e.leaveBadRelease(f.Remedy)
	}
	e.report(f)
}

// entry returns the extension as it is published.
func (e *extension) entry(before *status.Member, now time.Time) status.Member {
	state, message := e.State, e.words.Chain
	switch permit := e.step.Permit; {
	case state != assess.UpgradeAvailable:
	case e.Owner != "":
		state, message = assess.NotDue, "the rollout "+e.Owner+" manages it"
	case !permit.Granted():
		state, message = assess.NotDue, e.reporter.waitingFor(permit)
	case !e.reporter.Enforcing():
		state, message = assess.NotDue, fmt.Sprint("Enforce would move it to ", e.Route[0].Version)
	}
	entry := status.Member{PackageRef: e.Ref(), Extension: e.Name, Phase: phaseOf(state, before.Phase), Message: message, Target: e.Wanted(), Channel: strings.Join(e.Channels, ",")}
	if e.step.Permit.Expedite != nil {
		entry.Expedited = e.step.Permit.Expedite.Reason
	}
	if e.Installed != nil {
		entry.Installed, entry.CSV = e.Installed.Version.String(), e.Installed.CSV
	}
	for _, hop := range e.Route[:min(listedHops, len(e.Route))] {
		entry.Hops = append(entry.Hops, status.Hop{Version: hop.Version.String(), Channel: entry.Channel})
	}
	return withHistory(entry, before, now)
}

// leaveBadRelease adds the rollout's way out to the remedy for a release that does not run.
func (e *extension) leaveBadRelease(diagnosed status.Remedy) status.Remedy {
	r, line := e.reporter, "badReleases: ["+e.Installed.CSV+"]"
	if len(e.Route) > 0 {
		return status.Fix(fmt.Sprintf("get its pods to run, or go on to %s: add %s to the rollout's spec", e.Route[0], line),
			e.Route[0].String()+" is installed over a release that may never have run", r.Edit().Condemn(e.Installed.CSV))
	}
	return diagnosed.Or("if the release is at fault, add " + line + " to the rollout's spec, and olmwave goes on to the publisher's fix if " + cmp.Or(e.Range, "its version") + " allows it")
}
