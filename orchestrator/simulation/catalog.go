package simulation

import (
	"fmt"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

func (o *Operator) channel(minor uint64) string {
	if o.Channels {
		return fmt.Sprint("stable-1.", minor)
	}
	return "stable"
}

// csv returns the name of one of an operator's versions.
func (o *Operator) csv(i int) string { return history.CSVName(o.Package, versions[i]) }

// badRelease is the index of the version that an operator with a BadRelease cannot run.
const badRelease = 2

// tooNew is the index of the version that needs a later Kubernetes, for an operator that has one.
const tooNew = 3

// afterCandidate is the index of the version that an operator with a Candidate has a release candidate of.
const afterCandidate = 3

// published returns the entries that are published with one of an operator's versions.
func (w *World) published(o *Operator, i int) []*history.Entry {
	entries := []*history.Entry{w.entry(o, i)}
	if !o.Candidate {
		return entries
	}
	candidate := w.entry(o, afterCandidate)
	candidate.Version = semver.MustParse(versions[afterCandidate] + "-rc1")
	if o.Skips {
		candidate.SkipRange = history.NewRange("<" + candidate.Version.String())
	}
	switch i {
	case afterCandidate - 1:
		entries = append(entries, candidate)
	case afterCandidate:
		entries[0].Replaces = candidate.CSV()
	}
	return entries
}

// entry returns the catalog's entry for one of an operator's versions.
func (w *World) entry(o *Operator, i int) *history.Entry {
	version := semver.MustParse(versions[i])
	e := &history.Entry{Package: o.Package, Channel: o.channel(version.Minor), Version: version, Webhook: o.Webhook, Manifests: o.manifests(i)}
	e.Crashes = (o.Crashes && i > 1) || (o.BadRelease && i == badRelease)
	e.Errs = o.Errs && i == badRelease
	e.TooNew = o.TooNew && i == tooNew
	if i > 0 {
		e.Replaces = history.CSVName(o.Package, versions[i-1])
	}
	if i > 1 && o.Skips {
		e.SkipRange = history.NewRange("<" + versions[i])
	}
	for _, needed := range w.Operators {
		// What is installed needs only what is installed, so the other kind arrives as a new dependency.
		if needed.NeededBy != o.Package || (needed.NotInstalled && i <= 1) {
			continue
		}
		if needed.Dropped && i > 2 {
			continue
		}
		allowed := ">=1.0.0"
		if needed.Lockstep {
			allowed = fmt.Sprintf(">=1.%d.0 <1.%d.0", version.Minor, version.Minor+1)
		}
		e.Requires = append(e.Requires, history.Requirement{Package: needed.Package, Range: history.NewRange(allowed)})
	}
	return e
}
