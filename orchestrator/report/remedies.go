package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

const subscriptions = remedy.Subscriptions

var (
	catalogRemedy = status.Refer(status.Platform, "let the daemon reach the catalog's gRPC port, or list its PackageManifests")
	awaitFix      = status.Refer(status.Publisher, "wait for the publisher's fix, which olmwave then installs if the declared version allows it")
)

func (r *reporter) steer() status.Remedy {
	return status.Fix("set spec.steering: WhenNeeded", "olmwave then briefly constrains OLM's resolver wherever a plan cannot be approved", r.Edit().Set("steering", v1alpha1.WhenNeeded))
}

// place puts an operator in a wave.
func (n *namespace) place(verb, pkg string, wave unit.Wave) status.Remedy {
	entry := v1alpha1.Operator{PackageRef: v1alpha1.PackageRef{Namespace: n.Name, Package: pkg}}
	if m := n.Member(pkg); m != nil {
		entry = m.Spec
	}
	// An operator's entries must stay in the order of their waves.
	for _, other := range n.reporter.Rollout.Spec.Operators {
		isEarlier := other.PackageRef == entry.PackageRef && other.Wave != nil && entry.Wave != nil && *other.Wave < *entry.Wave
		if isEarlier && unit.Wave(*other.Wave) >= wave {
			return status.Refer(status.Owner, fmt.Sprintf("join the entries of %s for %s and %s into one, in %s", pkg, other.Version, entry.Version, wave))
		}
	}
	return status.Fix(fmt.Sprintf("%s %s to %s", verb, pkg, wave), pkg+" is upgraded in that wave, which cannot be undone",
		n.reporter.Edit().SetOperator(entry, "wave", wave.Number()))
}

func (m *member) declare(version semver.Version) status.Remedy {
	if m.Lock != nil {
		return status.Refer(status.Owner, fmt.Sprintf("let %s go to %s, and run olmwave lock again", m.Package, version))
	}
	if reachesLaterEntry(m.Member, version) {
		return joinEntries(m.Member)
	}
	return status.Fix(fmt.Sprintf("set the version of %s to %s", m.Package, version), "that version is then installed, or stays, and OLM cannot go back", m.setVersion(version))
}

// reachesLaterEntry reports whether a version would leave the operator's next entry nothing to do, which makes a rollout invalid.
func reachesLaterEntry(m *assess.Member, version semver.Version) bool {
	return slices.ContainsFunc(m.Entries, func(entry v1alpha1.Operator) bool {
		later, err := olm.ParseTarget(entry.Version)
		return err == nil && unit.WaveOf(entry.Wave) > m.Wave && !olm.AnyBuild(version).Before(later)
	})
}

func joinEntries(m *assess.Member) status.Remedy {
	return status.Refer(status.Owner, fmt.Sprintf("join the entries of %s into one, in %s", m.Package, m.Wave))
}

func (m *member) chooseWave() status.Remedy {
	q := m.request()
	return status.Refer(status.Owner, "give it a wave in the rollout, or: "+q.kubectl.Line("annotate", q.resource, q.name, "--overwrite", v1alpha1.WaveAnnotation+"=NUMBER"))
}

// drop is the remedy for a member that is missing.
func (m *member) drop(otherwise string) status.Remedy {
	forget := status.Change{Command: m.forgetCommand(&m.Operator)}
	if m.Origin == v1alpha1.Listed {
		forget.Command += " --unlist"
		forget.YAML = clusterWide.Fragment("remove from", "operatorrollout", m.reporter.Rollout.Name, olm.Fields{"spec": m.entryFields()})
	}
	return status.Fix(otherwise+", or drop the operator from the rollout", "later waves go on without it", forget)
}

// reroute names other channels that lead to the member's target, before it leaves that to the publisher.
func (m *member) reroute() status.Remedy {
	if len(m.OtherWay) == 0 {
		all := m.Catalog.Channels(m.Package)
		if !slices.ContainsFunc(all, func(name string) bool { return m.hasTarget(m.Catalog.Channel(m.Package, name)) }) {
			return status.Refer(status.Owner, "no channel has that version, so correct it in the rollout, or wait until it is published")
		}
		return status.Refer(status.Publisher, "no other channel leads there either, so ask the publisher for an upgrade edge, or declare a version that can be reached")
	}
	last := m.OtherWay[len(m.OtherWay)-1]
	if channel := m.Catalog.Channel(m.Package, last); channel.Edgeless && m.passesOver(channel) {
		return status.Refer(status.Owner, "channel "+last+" has it, but PackageManifests show no edges, so list every channel on the way under channels")
	}
	listed, before := m.Path.Channels[1:], m.OtherWay[:len(m.OtherWay)-1]
	if !slices.EqualFunc(listed, before, func(c *olm.Channel, name string) bool { return c.Name == name }) {
		return status.Refer(status.Owner, "list every channel on the way under channels: "+strings.Join(m.OtherWay, ", "))
	}
	return status.Fix("go on to channel "+last+", which leads there", "the Subscription stays on that channel",
		m.reporter.Edit().SetOperator(m.Spec, "channels", append(slices.Clone(m.Spec.Channels), v1alpha1.Channel{Name: last})))
}

func (m *member) hasTarget(channel *olm.Channel) bool {
	return slices.ContainsFunc(channel.Entries, func(e *olm.Entry) bool { return m.Target.Includes(e.Version) })
}

// passesOver reports whether another channel ends between one and the last of the member's own.
func (m *member) passesOver(channel *olm.Channel) bool {
	from := m.Path.Channels[len(m.Path.Channels)-1].Head()
	if from == nil {
		return false
	}
	oldest := channel.Entries[len(channel.Entries)-1]
	return slices.ContainsFunc(m.Catalog.Channels(m.Package), func(name string) bool {
		head := m.Catalog.Channel(m.Package, name).Head()
		return head != nil && olm.Below(from.Version, head.Version) && olm.Below(head.Version, oldest.Version)
	})
}

// unsubscribe adds to the deletion of a member's Subscription, which the rollout would otherwise miss.
func (m *member) unsubscribe(deletion status.Remedy) status.Remedy {
	drop := m.drop("")
	deletion.Text += " && " + drop.Commands[0]
	deletion.Commands = slices.Concat(deletion.Commands, drop.Commands)
	deletion.YAML = strings.TrimSuffix(deletion.YAML+"---\n"+drop.YAML, "---\n")
	deletion.Risk += "; it leaves the rollout, and " + drop.Risk
	return deletion
}

// unreadyRemedy adds the rollout's ways out to the remedy for a release that does not become ready. back may be nil.
func unreadyRemedy(n *namespace, csv *olm.CSV, diagnosed status.Remedy, back *remedy.Detour) status.Remedy {
	o := n.Operator(csv.Package)
	if o == nil {
		return diagnosed
	}
	// Commands of the diagnosis are for a cause that need not be the release, so they stay in front.
	cures := len(diagnosed.Commands) > 0
	if cures {
		back = diagnosis.WayBack(n.reporter.Reader.Fork(), n.Namespace.Namespace, csv)
	}
	// The rollout would approve a dependency's release again, or refuse the one before.
	if back != nil && !n.mayDeclare(back) {
		back = nil
	}
	// Such a CSV does not succeed at zero replicas, so badReleases cannot get past it.
	if csv.OwnsAPIService {
		if back != nil && !cures {
			return n.detour(back)
		}
		return diagnosed.Or(n.detourInWords(back))
	}
	way := leaveBadRelease(n, o, csv)
	switch {
	case cures:
	case len(way.Commands) > 0:
		return way.Or(n.detourInWords(back))
	case back != nil && fixOf(n, o, csv) == nil:
		return n.detour(back).Or("if the release is at fault, " + way.Text)
	}
	return diagnosed.Or("if the release is at fault, " + way.Text).Or(n.detourInWords(back))
}

// leaveBadRelease gives what the rollout still lacks for an operator to get past a release that does not work.
func leaveBadRelease(n *namespace, o *assess.Operator, csv *olm.CSV) status.Remedy {
	r, line := n.reporter, "badReleases: ["+csv.Name+"]"
	listed := slices.Contains(r.Rollout.Spec.BadReleases, csv.Name)
	var changes []status.Change
	fix, what := fixOf(n, o, csv), "add "+line+" to the rollout's spec"
	switch {
	case fix == nil && listed:
		return awaitFix
	case fix == nil:
		return status.Refer(status.Publisher, what+", and olmwave goes on to the publisher's fix once the channel has one")
	case !listed:
		changes = append(changes, r.Edit().Condemn(csv.Name))
	}
	// A lock cannot be made for a route that starts at a release which never succeeds.
	onward := &remedy.Detour{Subscription: o.Subscription, From: &csv.Release, To: fix, Lead: "get its pods to run, or "}
	switch locked := o.Lock.Lists(fix); {
	case !locked && !csv.Succeeded() && declarable(n.Member(o.Package), onward):
		return n.detour(onward)
	case !locked && listed:
		return status.Refer(status.Owner, fmt.Sprintf("get its pods to run, or go on to %s: run olmwave lock again", fix))
	case !locked:
		return status.Refer(status.Owner, fmt.Sprintf("get its pods to run, or go on to %s: %s, and run olmwave lock again", fix, what))
	}
	if m := n.Member(o.Package); m != nil && !m.Target.Allows(fix.Version) {
		if reachesLaterEntry(m, fix.Version) {
			return status.Refer(status.Owner, fmt.Sprintf("get its pods to run, or go on to %s: see that badReleases has %s, and %s", fix, csv.Name, joinEntries(m).Text))
		}
		changes = append(changes, r.Edit().SetOperator(m.Spec, "version", fix.Version.String()))
		if listed {
			what = "raise its version"
		} else {
			what += ", and raise its version"
		}
	}
	if len(changes) > 0 {
		return status.Fix(fmt.Sprintf("get its pods to run, or go on to %s: %s", fix, what), remedy.ZeroRisk, changes...)
	}
	if o.InTheWay != nil {
		steer := r.steer()
		steer.Text = fmt.Sprintf("OLM would plan %s together with %s, which may not be installed, so %s", fix, o.InTheWay, steer.Text)
		return steer
	}
	return status.Refer(status.Owner, "let its wave go on, and olmwave replaces it with "+fix.String())
}

// fixOf returns the release that would replace a bad one, if there is any.
func fixOf(n *namespace, o *assess.Operator, csv *olm.CSV) *olm.Release {
	if next := n.CSVs.Successor(csv); next != nil {
		return &next.Release
	}
	if m := n.Member(o.Package); m != nil && len(m.Route) > 0 {
		return &m.Route[0].Release
	}
	hops := slices.DeleteFunc(slices.Clone(o.Hops()), func(e *olm.Entry) bool { return n.BadReleases.Bars(&e.Release) })
	if len(hops) > 0 {
		return &hops[len(hops)-1].Release
	}
	return nil
}

// preflightRemedy gives the remedies of preflight that are changes to the rollout.
func preflightRemedy(n *namespace, f status.Finding) status.Remedy {
	r, hop := n.reporter, n.Pending.Bundle(f.Package)
	switch csv := n.CSVs.Newest(f.Package); {
	case f.Reason == preflight.PredecessorNotHealthy && csv != nil:
		return unreadyRemedy(n, csv, f.Remedy, nil)
	case f.Reason == preflight.StoredVersionDropped && hop != nil:
		way := diagnosis.CatchUp(r.Reader.Fork(), n.Namespace.Namespace, hop)
		switch {
		case way == nil, !n.wanted(way):
		case way.SwitchesChannel():
			return n.detour(way)
		default:
			// The daemon keeps to the upgrade edges for as long as they lead there.
			return n.detour(way, r.Edit().Condemn(hop.CSV))
		}
	case f.Reason == preflight.SchemaIncompatible && f.Severity == status.Error && csv != nil:
		return f.Or(fmt.Sprintf("if the installed CRD refuses the correction, add that release to badReleases, and declare a later version with reinstallFrom: %s", csv.Version))
	case f.Reason == preflight.SelectorChanged && hop != nil:
		return status.Fix("enable the repair RecreateDeployment, whose rights are in deploy/components/repairs, and waive the check", remedy.SideBySideRisk,
			r.Edit().Enable(v1alpha1.RecreateDeployment), r.Edit().Waive(v1alpha1.Waiver{CSV: hop.CSV, Check: v1alpha1.Check(f.Reason), Namespace: n.Name}))
	}
	return f.Remedy
}
