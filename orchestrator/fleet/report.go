package fleet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// maxFindings and maxNames keep the report within its share of a ConfigMap.
	maxFindings = 20
	maxNames    = 2000
	maxSlowest  = 3
)

func (p *pass) report(t turns) *status.FleetReport {
	r := &status.FleetReport{
		SchemaVersion: status.SchemaVersion, Namespace: p.fleet.Namespace, Name: p.fleet.Name, ObservedGeneration: p.fleet.Generation,
		Revision: p.roster.revision, Paused: p.fleet.Spec.Paused, MaxFailures: t.budget, Stages: []status.Stage{},
	}
	findings := p.writeFindings()
	for _, obstacle := range p.obstacles {
		findings = append(findings, status.FleetFinding{Finding: obstacle})
	}
	var clusters []*cluster
	if p.judged() {
		for _, s := range p.stages {
			r.Stages, clusters = append(r.Stages, s.entry(t)), append(clusters, s.clusters...)
		}
		findings = slices.Concat(findings, p.stageFindings(), p.excludeFindings(), p.clusterFindings(t))
	}
	r.Clusters = count(clusters)
	p.list(r, findings)
	p.conclude(r, t, clusters)
	return r
}

func (s *stage) entry(t turns) status.Stage {
	w := t.Wave(s.wave)
	entry := status.Stage{Name: s.Name, Canary: s.canary, Phase: w.Phase, MaxConcurrent: s.slots(), Clusters: count(s.clusters)}
	if !w.SoakEnd.IsZero() {
		entry.SoakEnd = new(w.SoakEnd.UTC().Truncate(time.Second))
	}
	busy := slices.DeleteFunc(slices.Clone(s.clusters), func(c *cluster) bool { return c.state != progressing })
	slices.SortStableFunc(busy, func(a, b *cluster) int { return a.work.deliveredAt.Compare(b.work.deliveredAt) })
	for _, c := range busy[:min(len(busy), maxSlowest)] {
		entry.Slowest = append(entry.Slowest, status.ClusterProgress{Cluster: c.name, Since: c.work.deliveredAt.UTC().Truncate(time.Second), Message: c.lastWord()})
	}
	return entry
}

// clusterFindings groups the clusters that are blocked or have failed by their root cause.
func (p *pass) clusterFindings(t turns) (findings []status.FleetFinding) {
	groups, stopping := map[culprit][]*cluster{}, map[*cluster]bool{}
	for _, s := range p.stages {
		counts := count(s.clusters)
		stuck := t.Wave(s.wave).First && (s.canary || counts.Waiting+counts.Progressing == 0)
		for _, c := range s.clusters {
			if c.fault != noFault {
				groups[c.culprit()] = append(groups[c.culprit()], c)
				stopping[c] = t.holding[c] && (stuck || (c.state == failed && t.overBudget()))
			}
		}
	}
	// Where each cluster names an object of its own, the reason is what they have in common.
	if len(groups) > maxFindings {
		byReason := map[culprit][]*cluster{}
		for key, group := range groups {
			key.object = ""
			byReason[key] = append(byReason[key], group...)
		}
		groups = byReason
	}
	for key, group := range groups {
		slices.SortFunc(group, func(a, b *cluster) int { return strings.Compare(a.name, b.name) })
		f := status.FleetFinding{Count: len(group), Finding: status.Finding{Reason: key.reason, Severity: status.Warning, Object: key.object}}
		f.Chain, f.Remedy = p.explain(group)
		for _, c := range group {
			f.Clusters = append(f.Clusters, c.name)
			if stopping[c] {
				f.Severity = status.Error
			}
		}
		findings = append(findings, f)
	}
	return findings
}

// list puts the findings into the report: errors first, and then those with the most clusters.
func (p *pass) list(r *status.FleetReport, findings []status.FleetFinding) {
	slices.SortFunc(findings, func(a, b status.FleetFinding) int {
		return cmp.Or(cmp.Compare(a.Severity, b.Severity), cmp.Compare(b.Count, a.Count), strings.Compare(a.Key(), b.Key()), strings.Compare(a.Chain, b.Chain))
	})
	r.Findings, r.Omitted = []status.FleetFinding{}, max(0, len(findings)-maxFindings)
	findings = findings[:len(findings)-r.Omitted]
	room := maxNames - len(findings)
	for _, f := range findings {
		named := min(len(f.Clusters), room+1)
		room -= max(0, named-1)
		f.Clusters, f.Chain, f.Blocks = f.Clusters[:named], status.Clip(f.Chain), []string{}
		f.Since = p.Since("finding/" + f.Key()).UTC().Truncate(time.Second)
		r.Findings = append(r.Findings, f)
	}
}

// conclude sums the fleet up in a phase and a sentence.
func (p *pass) conclude(r *status.FleetReport, t turns, clusters []*cluster) {
	r.Phase, r.Message = status.Complete, fmt.Sprintf("%d of %d clusters are done", r.Clusters.Done, r.Clusters.Total)
	// A soak matters only to the clusters that come after it, unless it is the last stage's.
	awaited := r.Clusters.Waiting > 0
	for i, s := range r.Stages {
		busy := s.Clusters.Waiting+s.Clusters.Progressing > 0 || !isDone(t.Wave(p.stages[i].wave))
		if soaking := s.SoakEnd != nil && (awaited || i == len(r.Stages)-1); busy || soaking {
			r.Phase, r.CurrentStage = status.Progressing, s.Name
			if !busy {
				r.Message += fmt.Sprintf("; stage %s soaks until %s", s.Name, status.Timestamp(*s.SoakEnd))
			} else {
				r.Message += fmt.Sprintf("; stage %s has %d in progress and %d waiting", s.Name, s.Clusters.Progressing, s.Clusters.Waiting)
			}
			break
		}
	}
	switch {
	case len(r.Findings) > 0 && r.Findings[0].Severity == status.Error:
		r.Phase, r.Message = status.Stalled, r.Findings[0].Title()+": "+r.Findings[0].Chain
		if t.canaryFailed {
			r.Message = "a canary has failed; " + r.Message
		} else if t.overBudget() {
			r.Message = fmt.Sprintf("%d failed, and maxFailures allows %d; %s", t.failed, t.budget, r.Message)
		}
	case r.Phase == status.Complete && slices.ContainsFunc(clusters, func(c *cluster) bool { return c.state == done && c.work.phase == status.Informing }):
		r.Phase, r.Message = status.Informing, fmt.Sprintf("%d of %d clusters have reported, and the template's mode is Inform", r.Clusters.Done, r.Clusters.Total)
	case r.Phase == status.Complete && r.Clusters.Done < r.Clusters.Total:
		r.Message += ", and the fleet has gone on without the rest"
	case r.Phase != status.Complete && r.Paused:
		r.Phase = status.Paused
	}
}
