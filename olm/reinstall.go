package olm

import (
	"encoding/json"
	"slices"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/types"
)

// ReinstallAnnotation holds a Reinstall, on the InstallPlan that olmwave has written for it or on a ClusterExtension.
const ReinstallAnnotation = "olmwave.io/reinstall"

// Reinstall is the record of a move to a release that no upgrade edge leads to. Whoever finds it can finish that move.
type Reinstall struct {
	Package string           `json:"package"`
	To      InstalledRelease `json:"to"`
	// Leaves are the releases that were there when it began.
	Leaves []InstalledRelease `json:"leaves,omitempty"`
	// Subscription is the one that is to claim the release.
	Subscription types.UID      `json:"subscription,omitempty"`
	Cause        ReinstallCause `json:"cause"`
	// Failure is what OnFailure was the answer to.
	Failure string `json:"failure,omitempty"`
	// Generation is that of an extension when it began.
	Generation int64 `json:"generation,omitempty"`
	// Lifted is set while an extension's upgrade constraints are lifted for it. Refusal is what OLM v1 said if it was given up.
	Lifted  bool   `json:"lifted,omitempty"`
	Refusal string `json:"refusal,omitempty"`
}

// InstalledRelease is one installation of a release. It has no UID if it has no CSV.
type InstalledRelease struct {
	CSV     string         `json:"csv"`
	Version semver.Version `json:"version"`
	UID     types.UID      `json:"uid,omitempty"`
}

// ReinstallCause says who asked for a reinstall.
type ReinstallCause string

// The causes.
const (
	ByHand    ReinstallCause = "Command"
	FromSpec  ReinstallCause = "ReinstallFrom"
	OnFailure ReinstallCause = "OnFailure"
)

// reinstallIn returns nil unless some annotations have a record that can be read.
func reinstallIn(annotations map[string]string) *Reinstall {
	var r Reinstall
	if text, found := annotations[ReinstallAnnotation]; !found || json.Unmarshal([]byte(text), &r) != nil {
		return nil
	}
	return &r
}

// Text returns the record as its annotation has it.
func (r *Reinstall) Text() string { return encode(r) }

// Abandoned returns the releases that the reinstall goes back from.
func (r *Reinstall) Abandoned() []InstalledRelease {
	return slices.DeleteFunc(slices.Clone(r.Leaves), func(left InstalledRelease) bool { return !Below(r.To.Version, left.Version) })
}

// Latest returns the latest of the releases that the reinstall leaves, or nil.
func (r *Reinstall) Latest() *InstalledRelease { return Latest(r.Leaves) }

// Latest returns the latest of some releases, or nil.
func Latest(releases []InstalledRelease) (latest *InstalledRelease) {
	for i, release := range releases {
		if latest == nil || Below(latest.Version, release.Version) {
			latest = &releases[i]
		}
	}
	return latest
}

// GoesBack reports whether the reinstall leaves a later release.
func (r *Reinstall) GoesBack() bool { return len(r.Abandoned()) > 0 }

func (r *Reinstall) leaves(csv *CSV) bool {
	return slices.ContainsFunc(r.Leaves, func(left InstalledRelease) bool { return left.CSV == csv.Name && left.UID == csv.UID })
}

// Reinstallation is how far a reinstall has come in its namespace.
type Reinstallation struct {
	*Reinstall
	Plan *Plan
	// Target is nil until the plan has created it.
	Target *CSV
	// Leaving are the other CSVs of the package.
	Leaving CSVList

	ns *Namespace
}

// Reinstallation returns a package's latest reinstall, finished or not. It returns nil once anything else has been installed or subscribed to since.
func (ns *Namespace) Reinstallation(pkg string) *Reinstallation {
	var plan *Plan
	for _, p := range ns.Plans {
		if p.Reinstall != nil && p.Reinstall.Package == pkg {
			plan = p
		}
	}
	if sub := ns.Subscription(pkg); plan == nil || sub == nil || sub.UID != plan.Reinstall.Subscription {
		return nil
	}
	r := &Reinstallation{Reinstall: plan.Reinstall, Plan: plan, ns: ns}
	for _, csv := range ns.CSVs.Of(pkg) {
		switch {
		case csv.Name == r.To.CSV:
			r.Target = csv
		case r.leaves(csv):
			r.Leaving = append(r.Leaving, csv)
		default:
			return nil
		}
	}
	if r.Target == nil && plan.Complete() {
		return nil
	}
	return r
}

// UnderWay reports whether the plan has been started, has not failed, and has left something to do.
func (r *Reinstallation) UnderWay() bool {
	if r == nil {
		return false
	}
	return r.Plan.Running() || (r.Plan.Complete() && !r.Finished())
}

// Finished reports whether OLM holds the release as it does after any upgrade. That says nothing of its health.
func (r *Reinstallation) Finished() bool {
	if r == nil || !r.Plan.Complete() || len(r.Leaving) > 0 {
		return false
	}
	return r.Claimed() && r.confirmed() && !r.Target.Replaced() && !r.NamesAbandoned() && len(r.StalePlans()) == 0
}

// Claimed reports whether the Subscription has taken the release for its own.
func (r *Reinstallation) Claimed() bool {
	sub := r.ns.Subscription(r.Package)
	// One that has lost a CSV goes on waiting for it.
	awaitsLost := sub.CurrentCSV != r.To.CSV && sub.PlanName != "" && r.ns.Plan(sub.PlanName).predates(r.Plan)
	return sub.InstalledCSV == r.To.CSV && !awaitsLost
}

// confirmed reports whether OLM has seen the claim. Until then, a pass that began earlier may write the old status over it.
func (r *Reinstallation) confirmed() bool {
	sub := r.ns.Subscription(r.Package)
	return sub.CurrentCSV != r.To.CSV || sub.State != v1alpha1.SubscriptionStateUpgradePending
}

// predates reports whether a plan is older than another. One that is gone is not known to be.
func (p *Plan) predates(other *Plan) bool { return p != nil && p.Number < other.Number }

// NamesAbandoned reports whether the release still says that it replaces a later one. OLM could then never install that one again.
func (r *Reinstallation) NamesAbandoned() bool {
	return slices.ContainsFunc(r.Abandoned(), func(left InstalledRelease) bool { return left.CSV == r.Target.Replaces })
}

// StalePlans returns the unapproved plans that would upgrade a release which the reinstall leaves.
func (r *Reinstallation) StalePlans() []*Plan {
	return filter(r.ns.Plans, func(p *Plan) bool {
		b := p.Bundle(r.Package)
		if b == nil || !p.AwaitsApproval() {
			return false
		}
		return p.predates(r.Plan) || slices.ContainsFunc(r.Leaves, func(left InstalledRelease) bool { return left.CSV == b.Replaces })
	})
}
