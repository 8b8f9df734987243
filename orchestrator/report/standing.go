package report

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func say(format string, args ...any) status.Finding {
	return status.Finding{Chain: fmt.Sprintf(format, args...)}
}

func fault(reason status.Reason, remedy status.Remedy, links ...string) status.Finding {
	return status.Finding{Reason: reason, Chain: status.Chain(links...), Remedy: remedy}
}

// describe words a member's standing as a chain. A standing that is a fault also gets a reason and a remedy.
func (m *member) describe(s assess.Standing) status.Finding {
	r, n, o := m.reporter, m.ns, &m.Operator
	if s.Of != "" && s.Of != m.Package {
		o = n.Operator(s.Of)
	}
	switch s.Cause {
	case assess.VersionInvalid:
		return fault(status.RolloutInvalid, status.Refer(status.Owner, "correct its version in the rollout"), s.Err.Error())
	case assess.VersionHidden:
		return fault(status.RolloutInvalid, status.Refer(status.Owner, "give "+m.Package+" an entry with its version under the rollout's operators"), m.Package+" has no usable version", s.Err.Error())
	case assess.WaveInvalid:
		return fault(status.WaveInvalid, m.chooseWave(), m.Package+" has no usable wave", s.Err.Error())
	case assess.WaveNeverGiven:
		return fault(status.WaveMissing, m.chooseWave(),
			m.Package+" has no usable wave", "neither the rollout nor its "+m.requestKind()+" gives it a wave")
	case assess.WaveLost:
		return m.lostWave("its " + m.requestKind() + " has lost the annotation " + v1alpha1.WaveAnnotation)
	case assess.NamespaceDeselected:
		return m.lostWave("its namespace no longer has the labels that adopt selects")
	case assess.NotRequested:
		return m.notRequested()
	case assess.ManifestInOtherWave:
		return fault(status.WaveConflict, m.useManifestsWave(), fmt.Sprintf("%s cannot be installed in %s", m.Package, m.wave),
			fmt.Sprintf("its %s is in wave %d, in %s", m.requestKind(), m.Manifest.Wave, m.Manifest.File.Name))
	case assess.NotObserved, assess.HopFailing, assess.NotReconciled, assess.PodsUnready, assess.NoDeployment, assess.ExtensionUnread,
		assess.OfferingUnread, assess.InstalledRepublished, assess.SelfCertified, assess.HeldByPreflight:
		return m.describeExtension(s)
	case assess.AwaitsManifest:
		return say("its Subscription is yet to be applied from %s", m.Manifest.File.Name)

	case assess.PlanRunning:
		return say("plan %s is installing %s", n.Plans.Running().Name, n.Plans.Running().Bundle(o.Package))
	case assess.PlanFailed:
		return say("plan %s for %s has failed", o.Subscription.PlanName, n.Plan(o.Subscription.PlanName).Bundle(o.Package))
	case assess.CSVArriving:
		return say("%s is being installed", o.Subscription.CurrentCSV)
	case assess.Replacing:
		return say("%s is replacing %s", o.CSV, n.CSVs.Predecessor(o.CSV).Version)
	case assess.Unclaimed:
		return say("the Subscription does not claim %s", o.CSV)
	case assess.NotSucceeded:
		return say("%s has not succeeded", o.CSV)

	case assess.Relapsing:
		return say("%s keeps failing soon after it starts", o.CSV)
	case assess.CertificateInherited:
		return say("%s still uses the certificate of the release before, so OLM is about to install it again", o.CSV)
	case assess.WebhooksMoving:
		return say("%s has just started, and calls to its webhooks may still go to the old pods", o.CSV)
	case assess.ReadingCatalog:
		return say("reading catalog %s", o.Subscription.Catalog)
	case assess.CatalogNotInDump:
		return say("a dump does not show what catalog %s has still to offer", o.Subscription.Catalog)
	case assess.CatalogUnreadable:
		return fault(status.CatalogUnreadable, catalogRemedy, unknownFuture(o), unreadable(o), s.Err.Error())
	case assess.CatalogStale:
		remedy := fmt.Sprintf("see that all pods of catalog %s serve the same content, or if the release was withdrawn, declare an exact version for %s", o.Subscription.Catalog, o.Package)
		return fault(status.CatalogStale, status.Refer(status.Platform, remedy), unknownFuture(o), unexplained(o), "olmwave may have read an older copy of the catalog than OLM did")
	case assess.ConditionUnknown:
		return fault(status.ConditionUnknown, correctCondition, closed(s.Step), s.Err.Error())

	case assess.EntryConditionUnknown:
		return fault(status.ConditionUnknown, correctCondition, m.closedEntry(), s.Err.Error())
	case assess.NotLocked:
		return m.about(o, notLocked(o, m.Declared))
	case assess.OffLockedRoute:
		return m.about(o, offLockedRoute(o))
	case assess.LockedHopGone:
		return m.about(o, lockedHopGone(o, s.Hop))
	case assess.TargetPassed:
		return m.targetPassed()
	case assess.ReinstallDue:
		return say("%s is to be reinstalled", s.Hop)
	case assess.Reinstalling:
		return say("%s is being reinstalled", s.Hop)
	case assess.ReleaseGone:
		if s.Hop != nil {
			return m.releaseBad(s.Hop)
		}
		return m.releaseGone(m.Target.String())
	case assess.RolledBack:
		return m.rolledBack(s.Hop)
	case assess.NoRoute:
		return m.noRoute()
	case assess.ChannelUnusable:
		return m.unusableChannel(o, s.Step.Name)
	case assess.HopRefused:
		return m.about(o, m.refused(o, s.Refusal))
	case assess.LaterHopHeld:
		return fault(s.Held.Reason, s.Held.Remedy, m.cannotReach(), s.Held.Chain)
	case assess.OvershootAhead:
		if m.BadReleases.Lists(s.Hop) {
			return fault(status.BadRelease, r.steer(), m.cannotReach(), fmt.Sprintf("from %s, OLM will offer %s, which %s", s.From, s.Hop.CSV, m.BadReleases.Why(s.Hop)))
		}
		if m.Lock != nil {
			return fault(status.LockMismatch, r.steer().Or(relock.Text), m.cannotReach(), fmt.Sprintf("from %s, OLM will offer %s, which spec.lock does not list", s.From, s.Hop.CSV))
		}
		return fault(status.VersionOvershoot, r.steer().Or(m.declare(s.Hop.Version).Text),
			m.cannotReach(), fmt.Sprintf("from %s, OLM will offer %s, which passes it", s.From, s.Hop.CSV))
	case assess.BadReleaseAhead:
		return r.barredWay(o)
	case assess.NeedsBadRelease:
		return m.about(o, m.needsBadRelease(o, s.From, s.Hop))
	case assess.ChildReleaseBad:
		return m.about(o, m.badChildRelease(s.Hop))
	case assess.BadRelease:
		if o.Fix != nil {
			return m.about(o, r.barredWay(o))
		}
		return m.installedBadRelease(o)

	case assess.HopAvailable:
		if m.Extension != nil {
			return say("moving to %s", m.Next.Version)
		}
		if m.Edgeless() && n.Offered(m.Package) == nil {
			return say("waiting for OLM to offer an upgrade towards %s", m.Next)
		}
		return say("waiting for OLM to offer %s", m.Next)
	case assess.OnlyPassingHop:
		return fault(status.CatalogUnreadable, catalogRemedy, fmt.Sprintf("OLM offers only %s", m.Passing), "olmwave cannot tell whether another release leads to "+m.Target.String(), unreadable(o))
	case assess.CurrentChannelUnusable:
		return say("%s cannot use %s", m.Package, olm.ChannelWords(m.Subscription.Channel))
	case assess.EntryClosed:
		return say("%s", m.closedEntry())
	case assess.VersionAwaitsPlatform:
		return say("waiting for version %s, which comes with the catalog of a later OpenShift", m.Target)
	case assess.ChannelClosed:
		return say("%s", closed(s.Step))
	case assess.ChannelAwaitsPlatform:
		return say("waiting for channel %s, which comes with the catalog of a later OpenShift", s.Step.Name)
	case assess.SwitchDue:
		return say("switching to channel %s", s.Step.Name)
	case assess.FollowerBehind:
		return say("%s has yet to follow it to channel %s", o.Package, m.Subscription.Channel)
	case assess.FollowerCutOff:
		return m.about(o, m.followerCutOff(o, s.Step.Name))
	case assess.DependencyToCome:
		return say("its dependency %s is still to come", s.Hop)
	case assess.DependencyNotInstalled:
		return m.dependencyNotInstalled(o)

	case assess.DependencyVanished:
		return m.about(o, m.vanished(o))
	case assess.ChildBehind:
		return m.about(o, m.childBehind(n.Dependency(o.Package)))
	case assess.ChildMissing:
		return fault(status.ChildMissing, status.Refer(status.Owner, "see why "+m.Package+" does not create it, or if this version has no such child, narrow the child's versions"),
			fmt.Sprintf("%s should have created its child's Subscription to %s in %s, and there is none", m.CSV, s.Child.Package, s.Child.Namespace))
	case assess.ChildUnfinished:
		return say("its child %s in %s is not compliant", s.Child.Package, s.Child.Namespace)
	case assess.ChildrenMayCome:
		return say("%s has until %s to create or move its children", m.CSV, status.Timestamp(s.Until))
	case assess.ParentStopped:
		return say("its parent %s cannot move", m.Parent.Package)
	case assess.NoCause:
	}
	if m.Passing != nil && m.BadReleases.Lists(&m.Passing.Release) {
		return say("%s is available, but %s", m.Passing.Version, m.BadReleases.Why(&m.Passing.Release))
	}
	if m.Passing != nil {
		return say("%s is available, but not asked for", m.Passing.Version)
	}
	return status.Finding{}
}

// dependencyNotInstalled is a fault if nothing is going to install the dependency. OLM makes a plan only where some Subscription has a hop.
func (m *member) dependencyNotInstalled(o *assess.Operator) status.Finding {
	symptom := fmt.Sprintf("its dependency %s is not installed", o.Package)
	// A plan from before its Subscription was deleted does not bring that back.
	planned := m.ns.Pending.Bundle(o.Package)
	if o.Subscription != nil || m.ns.Member(o.Package) != nil || (planned != nil && planned.Subscribes) {
		return say("%s", symptom)
	}
	return m.about(o, fault(status.SubscriptionMissing, status.Refer(status.Owner, "create a Subscription to "+o.Package),
		symptom, fmt.Sprintf("there is no Subscription to %s in %s, and OLM makes no plan for a dependency alone", o.Package, m.ns.Name)))
}

// unlisted names some packages that the namespace does subscribe to, since one of them may have been misspelt.
func unlisted(n *namespace) string {
	const shown = 5
	var packages []string
	for _, sub := range n.Subscriptions {
		if n.Operator(sub.Package) == nil && len(packages) < shown {
			packages = append(packages, sub.Package)
		}
	}
	if len(packages) == 0 {
		return ""
	}
	return ", though there is one to " + strings.Join(packages, " and to ")
}

var correctCondition = status.Refer(status.Owner, "correct the expression, or let the daemon read the facts that it uses")

func (m *member) closedEntry() string { return "waiting until " + m.Spec.When }

// about places a fault on the member, or on the dependency that it is about.
func (m *member) about(o *assess.Operator, f status.Finding) status.Finding {
	f.Package = o.Package
	if o.Package != m.Package {
		f.Blocks = []string{m.Package}
	}
	return f
}

func closed(step v1alpha1.Channel) string {
	return fmt.Sprintf("channel %s is not entered until %s", step.Name, step.When)
}

func (m *member) lostWave(how string) status.Finding {
	return fault(status.WaveMissing, m.drop("undo that"), fmt.Sprintf("%s was in %s, which still waits for it", m.Package, m.wave), how)
}
