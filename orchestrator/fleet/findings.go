package fleet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reasons of findings about fleets. A cluster whose own daemon is stalled is reported under that daemon's reason.
const (
	FleetInvalid       status.Reason = "FleetInvalid"
	FleetUnreadable    status.Reason = "FleetUnreadable"
	FleetConflict      status.Reason = "FleetConflict"
	StageEmpty         status.Reason = "StageEmpty"
	StageMissing       status.Reason = "StageMissing"
	ClusterMissing     status.Reason = "ClusterMissing"
	ClusterUnavailable status.Reason = "ClusterUnavailable"
	LabelUnusable      status.Reason = "LabelUnusable"
	WorkDeleted        status.Reason = "WorkDeleted"
	DeliveryRefused    status.Reason = "DeliveryRefused"
	RolloutEdited      status.Reason = "RolloutEdited"
	ClusterRecovering  status.Reason = "ClusterRecovering"
	ClusterRegressed   status.Reason = "ClusterRegressed"
	ClusterSilent      status.Reason = "ClusterSilent"
	ClusterTimedOut    status.Reason = "ClusterTimedOut"
)

var hubRoles = status.Refer(status.Platform, "apply the roles in deploy/overlays/hub/rbac.yaml again")

func invalid(field, message string) status.Finding {
	return status.Finding{
		Reason: FleetInvalid, Severity: status.Error, Object: field,
		Chain: status.Chain("no cluster is started", message), Remedy: status.Refer(status.Owner, "correct "+field+" in the FleetRollout"),
	}
}

func unreadable(query olm.Query, answer olm.Answer) status.Finding {
	f := status.Finding{Reason: FleetUnreadable, Severity: status.Error, Object: query.String(), Chain: status.Chain("no cluster is started", answer.Why(query))}
	switch answer.State {
	case olm.Forbidden:
		f.Reason, f.Remedy = decision.PermissionMissing, hubRoles
	case olm.KindAbsent, olm.VersionNotServed:
		f.Remedy = status.Refer(status.Platform, "run olmwave hub on a hub of Open Cluster Management")
	default:
		f.Remedy = status.Refer(status.Platform, "see whether the API server can list the kind")
	}
	return f
}

// culprit is what clusters with one root cause have in common.
type culprit struct {
	reason status.Reason
	object string
}

func (c *cluster) culprit() culprit {
	switch c.fault {
	case ownedElsewhere:
		return culprit{FleetConflict, "FleetRollout " + c.owner}
	case clusterGone:
		return culprit{ClusterMissing, "deleted"}
	case deselected:
		return culprit{ClusterMissing, "no longer selected"}
	case unavailable:
		return culprit{reason: ClusterUnavailable}
	case labelUnusable:
		return culprit{LabelUnusable, c.unusable.Label}
	case workDeleting, workGone:
		return culprit{reason: WorkDeleted}
	case refused:
		return culprit{DeliveryRefused, c.work.refusal.object}
	case edited:
		return culprit{reason: RolloutEdited}
	case daemonStalled:
		return culprit{status.Reason(cmp.Or(c.work.finding.Reason, string(status.Stalled))), c.work.finding.Subject}
	case recovering:
		return culprit{reason: ClusterRecovering}
	case regressed:
		return culprit{reason: ClusterRegressed}
	case silent:
		return culprit{reason: ClusterSilent}
	case timedOut:
		return culprit{reason: ClusterTimedOut}
	case noFault:
	}
	return culprit{}
}

// explain puts a group's fault into words, by the example of its first cluster.
func (p *pass) explain(group []*cluster) (chain string, remedy status.Remedy) {
	c, rollout := group[0], p.fleet.RolloutName()
	look := status.Command("olmwave", "status", rollout) + " on the cluster"
	switch c.fault {
	case ownedElsewhere:
		return status.Chain("this fleet delivers nothing there", c.owner+" delivers a rollout that is also named "+rollout),
			status.Refer(status.Owner, "take the cluster out of one of the two fleets, or give one template another metadata.name")
	case clusterGone:
		return "its ManagedCluster was deleted during this revision", p.exclude(group)
	case deselected:
		return "it was in the fleet when this revision began, and has left it without being started", p.exclude(group)
	case unavailable:
		return "its ManagedCluster is not available, so nothing that it last said counts",
			status.Refer(status.Platform, "bring the cluster or its klusterlet back").Or(p.exclude(group).Text)
	case labelUnusable:
		return fmt.Sprintf("the value %s needs the label %s with a value of type %s, and the cluster has none", c.unusable.Name, c.unusable.Label, cmp.Or(c.unusable.Type, v1alpha1.StringValue)),
			status.Refer(status.Owner, "label the ManagedCluster, or give the value a default in spec.template.spec.values")
	case workDeleting, workGone:
		return "its ManifestWork was deleted or replaced, and is delivered again once the cluster's agent has let go of it",
			status.Refer(status.Platform, "if this lasts, look at the work: "+status.Kubectl(c.name).Line("describe", "manifestwork", WorkName(rollout)))
	case refused:
		return status.Chain("the cluster's work agent cannot apply this revision", c.work.refusal.message),
			status.Refer(status.Platform, "remove the cause on the cluster, which needs the hub's release of olmwave with deploy/components/work-agent; the agent keeps trying")
	case edited:
		return "the spec of the cluster's rollout is not the one that was delivered",
			status.Refer(status.Owner, "the agent sets changed fields back within minutes; remove any that were added, on the cluster: "+status.Kubectl("").Line("edit", "operatorrollout", rollout))
	case daemonStalled:
		return strings.TrimPrefix(c.work.message, c.work.finding.Reason+": "), status.Remedy{Text: "on the cluster, or in spec.template if it changes the rollout: " + cmp.Or(c.work.finding.Remedy, "run olmwave status")}
	case recovering:
		return status.Chain("it was stalled at this revision, and is not done yet", c.lastWord()), status.Refer(status.Owner, "wait for it, or run "+look)
	case regressed:
		return status.Chain("it was done, and no longer is", c.lastWord()), status.Refer(status.Owner, "run "+look)
	case silent:
		return "no daemon has reported on the revision that was delivered at " + status.Timestamp(c.work.deliveredAt),
			status.Refer(status.Platform, "see that olmwave and the work agent run on the cluster; the agent's account is in "+status.Kubectl(c.name).Line("describe", "manifestwork", WorkName(rollout)))
	case timedOut:
		return status.Chain("it has taken longer than the timeout of stage "+c.Stage, c.lastWord()), status.Refer(status.Owner, "run "+look+", or raise the timeout")
	case noFault:
	}
	return "", remedy
}

// lastWord says what a cluster that has started is doing.
func (c *cluster) lastWord() string {
	switch w := c.work; {
	case w.refusal != nil:
		return "the agent cannot apply " + cmp.Or(w.refusal.object, "the work") + " yet"
	case w.installing:
		return "the Deployment olmwave is not rolled out"
	case w.phase == "":
		return "its daemon has not reported on this rollout yet"
	default:
		return string(w.phase) + ": " + w.message
	}
}

// exclude is the remedy that lets the fleet go on without some clusters.
func (p *pass) exclude(group []*cluster) status.Remedy {
	const maxNames = 20
	names := slices.Clone(p.fleet.Spec.Exclude)
	for _, c := range group {
		names = append(names, c.name)
	}
	if len(names) > maxNames {
		return status.Refer(status.Owner, "to go on without them, add the clusters to spec.exclude")
	}
	return status.Fix("to go on without it, exclude it", "the fleet no longer upgrades or waits for these clusters",
		status.Kubectl(p.fleet.Namespace).Set("fleetrollout", p.fleet.Name, olm.Fields{"spec": olm.Fields{"exclude": names}}))
}

// stageFindings finds the stages without clusters, and the clusters without a stage.
func (p *pass) stageFindings() (findings []status.FleetFinding) {
	if len(p.selected)+len(p.roster.members) == 0 {
		why := "no ManagedCluster matches spec.clusterSelector and is not excluded"
		if placement := p.fleet.Spec.Placement; placement != "" {
			why = "no PlacementDecision of the Placement " + p.fleet.Namespace + "/" + placement + " names a cluster that is not excluded"
		}
		return []status.FleetFinding{{Finding: status.Finding{
			Reason: StageEmpty, Severity: status.Error, Object: "the fleet", Chain: status.Chain("the fleet has no cluster", why),
			Remedy: status.Refer(status.Owner, "correct the selection; the clusters' labels are in: kubectl get managedclusters --show-labels"),
		}}}
	}
	for _, s := range p.stages {
		if len(s.clusters) == 0 && !s.selector.Empty() {
			effect := "the stage is passed over"
			if s.canary {
				effect = "no cluster is started without a canary"
			}
			findings = append(findings, status.FleetFinding{Finding: status.Finding{
				Reason: StageEmpty, Severity: status.ErrorIf(s.canary), Object: "stage " + s.Name,
				Chain:  status.Chain(effect, "no cluster of the fleet is left that matches "+s.selector.String()),
				Remedy: status.Refer(status.Owner, "label a ManagedCluster, or correct the stage's clusterSelector"),
			}})
		}
	}
	var unstaged []string
	for name := range p.selected {
		if _, enrolled := p.roster.members[name]; !enrolled && p.hub.clusters[name] != nil {
			unstaged = append(unstaged, name)
		}
	}
	slices.Sort(unstaged)
	if len(unstaged) > 0 {
		findings = append(findings, status.FleetFinding{Count: len(unstaged), Clusters: unstaged, Finding: status.Finding{
			Reason: StageMissing, Severity: status.ErrorIf(len(p.roster.members) == 0), Chain: "it is in the fleet, but gets nothing because no stage selects it",
			Remedy: status.Refer(status.Owner, "add a last stage without a clusterSelector, or label the ManagedCluster"),
		}})
	}
	return findings
}

// excludeFindings warns of a misspelt name, since the cluster that was meant is not left out.
func (p *pass) excludeFindings() []status.FleetFinding {
	unknown := slices.DeleteFunc(slices.Clone(p.fleet.Spec.Exclude), func(name string) bool { return p.hub.clusters[name] != nil })
	if len(unknown) == 0 {
		return nil
	}
	return []status.FleetFinding{{Count: len(unknown), Clusters: unknown, Finding: status.Finding{
		Reason: FleetInvalid, Severity: status.Warning, Object: "spec.exclude", Chain: "it is excluded, but there is no such ManagedCluster",
		Remedy: status.Refer(status.Owner, "correct the name, or remove it if the cluster has been deleted"),
	}}}
}

// writeFindings groups what the hub's own API server refused by its reason.
func (p *pass) writeFindings() (findings []status.FleetFinding) {
	if p.unstored != nil {
		findings = append(findings, status.FleetFinding{Finding: status.Finding{
			Reason: decision.WriteRejected, Severity: status.Error, Object: "the status ConfigMap",
			Chain:  status.Chain("the hub starts no cluster that it has not recorded", p.unstored.Error()),
			Remedy: status.Refer(status.Platform, "remove the cause; the hub keeps trying"),
		}})
	}
	for _, f := range p.Findings {
		i := slices.IndexFunc(findings, func(known status.FleetFinding) bool { return known.Reason == f.Reason && known.Count > 0 })
		if i < 0 {
			first := status.Finding{Reason: f.Reason, Severity: f.Severity, Object: "the hub", Chain: f.Chain, Remedy: f.Remedy}
			switch f.Reason {
			case decision.PermissionMissing:
				first.Remedy = hubRoles
			case decision.LiveCheckFailing:
				first.Remedy = status.Refer(status.Platform, "if the API server answers, restart the hub: "+status.Kubectl(p.DaemonNamespace).Line("rollout", "restart", "deployment/olmwave-hub"))
			default:
			}
			i, findings = len(findings), append(findings, status.FleetFinding{Finding: first})
		}
		findings[i].Count, findings[i].Clusters = findings[i].Count+1, append(findings[i].Clusters, f.Namespace)
	}
	return findings
}
