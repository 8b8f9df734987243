package dormancy

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	scaledDown = "ScaledDown"
	scaledUp   = "ScaledUp"
)

// zero scales a CSV down and then its Deployments. The other way round, OLM would scale them up again.
// If its successor is to run, only a Deployment that is certainly still the CSV's own is touched: the caches may not show that successor yet.
func zero(p *decision.Pass, ns *olm.Namespace, csv *olm.CSV, successorRuns bool) {
	// The mark of an earlier rollout is taken over, so that removing this one's rule restores the operator.
	if inherited := csv.ZeroedBy() != "" && csv.ZeroedBy() != p.Rollout.Name; csv.Replicas() > 0 || inherited {
		verdict := scale(p, csv, csv, scaledDown, "keep "+csv.String()+" at zero replicas", csv.Zero(p.Rollout.Name))
		if verdict != decision.Go {
			return
		}
	}
	for _, d := range ns.DeploymentsOf(csv) {
		own, write := ns.Governs(csv, d), d.Zero
		if successorRuns {
			own, write = d.Owner == csv.Name, d.ZeroAsSeen
		}
		if d.Replicas > 0 && own {
			scale(p, csv, d, scaledDown, "scale Deployment "+d.Name+" to zero", write(p.Rollout.Name))
		}
	}
}

// restore brings back the bundle's own counts, wherever a rollout or the admission policy took them away.
func restore(p *decision.Pass, ns *olm.Namespace, csv *olm.CSV) {
	if csv.ZeroedBy() != "" {
		scale(p, csv, csv, scaledUp, "give "+csv.String()+" its own replicas back", csv.Restore())
	}
	for d, own := range ns.ZeroedDeployments(csv) {
		scale(p, csv, d, scaledUp, fmt.Sprintf("scale Deployment %s back to %d", d.Name, own), d.Restore(own))
	}
}

// restoreUnruled restores the operators whose rule has been removed.
func restoreUnruled(p *decision.Pass, inTheWay []*olm.CSV) {
	for _, ns := range p.Reader.Namespaces() {
		for _, csv := range ns.CSVs {
			ref := v1alpha1.PackageRef{Namespace: ns.Name, Package: csv.Package}
			hasRule := slices.ContainsFunc(p.Rollout.Spec.Dormant, func(rule v1alpha1.Dormant) bool { return rule.PackageRef == ref })
			if !hasRule && !slices.Contains(inTheWay, csv) && ns.ZeroedBy(csv) == p.Rollout.Name {
				restore(p, ns, csv)
			}
		}
	}
}

// wakeOwn restores an operator that is needed, if it was this rollout that scaled it down.
func wakeOwn(p *decision.Pass, reader *olm.Reader, spec v1alpha1.Dormant) {
	ns := reader.Namespace(spec.Namespace)
	for _, csv := range ns.CSVs.Of(spec.Package) {
		if ns.ZeroedBy(csv) != p.Rollout.Name {
			continue
		}
		if r := judge(p, reader, spec); r.state == status.Running || !r.versions(csv.Version) {
			restore(p, ns, csv)
		}
	}
}

// scale asks for one write, in a lane of the operator's own so that nothing slower comes first.
func scale(p *decision.Pass, csv *olm.CSV, object olm.Object, reason, message string, write olm.Write) decision.Verdict {
	return p.Correct(decision.Action{
		Reason: reason, Namespace: csv.Namespace, Package: csv.Package, Message: message, Writes: []olm.Write{write},
		Lane:    csv.Namespace + "/" + csv.Package,
		Urgent:  true,
		NoEvent: write.Resource != olm.CSVs.Resource(),
		Attempt: decision.Attempt{Key: "replicas/" + string(object.GetUID()), Scope: reason + "/" + csv.Name},
	}, status.Error)
}
