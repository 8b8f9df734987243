package dormancy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// doubt is why an entry of unless can be neither confirmed nor ruled out.
type doubt struct {
	why    string
	remedy status.Remedy
	// absent is set when nothing of the entry's API group is installed.
	absent bool
}

// judge decides whether an operator is needed. Unknown is never taken for "not needed".
func judge(p *decision.Pass, reader *olm.Reader, dormant v1alpha1.Dormant) *rule {
	r := &rule{Dormant: dormant, ns: reader.Namespace(dormant.Namespace), state: status.AtZero}
	var err error
	if r.versions, err = olm.ParseVersions(dormant.Versions); err != nil {
		r.versions, r.state, r.why = func(semver.Version) bool { return true }, status.Undecided, err.Error()
		return r
	}
	reader = reader.Fork()
	var worst *doubt
	for _, entry := range dormant.Unless {
		match, d := findMatch(reader, r.ns, entry)
		if match != "" {
			r.state, r.why = status.Running, match+" needs it"
			return r
		}
		if d != nil && (worst == nil || (worst.absent && !d.absent)) {
			worst = d
		}
	}
	if worst == nil {
		return r
	}
	if worst.absent && !r.seenReady(p) {
		p.Report(status.Finding{
			Reason: DormancyKindAbsent, Severity: status.Warning, Namespace: r.Namespace, Package: r.Package,
			Chain: status.Chain(r.Package+" is kept at zero", "an entry of unless can match nothing", worst.why), Remedy: worst.remedy,
		})
		return r
	}
	r.state, r.why, r.sparing = status.Undecided, worst.why, worst.absent
	if !reader.Pending() {
		p.Report(status.Finding{
			Reason: DormancyUnknown, Severity: status.Error, Namespace: r.Namespace, Package: r.Package,
			Chain: status.Chain("the replicas of "+r.Package+" are left as they are", "it is unknown whether it is needed", worst.why), Remedy: worst.remedy,
		})
	}
	return r
}

// seenReady reports whether the operator has had a ready pod while a kind was absent. That may be
// a typo, which must not stop a working operator, not even in the moment that its pod restarts.
func (r *rule) seenReady(p *decision.Pass) bool {
	clock := "ready/" + r.Namespace + "/" + r.Package
	ready := (p.Running(clock) && len(r.deployments()) > 0) || slices.ContainsFunc(r.deployments(), func(d *olm.Deployment) bool {
		return d.Replicas > 0 && d.Status.ReadyReplicas > 0
	})
	if ready {
		p.Since(clock)
	}
	return ready
}

// findMatch returns an object that an entry matches, or else any doubt that there is none.
func findMatch(reader *olm.Reader, ns *olm.Namespace, entry v1alpha1.ObjectMatch) (match string, d *doubt) {
	correct := status.Refer(status.Owner, "correct the entry of unless")
	query, err := spec.Query(entry)
	if err != nil {
		return "", &doubt{why: err.Error(), remedy: correct}
	}
	objects, answer := olm.Read(reader, query, olm.Whole)
	switch answer.State {
	case olm.Known:
	case olm.KindAbsent:
		kindComing, groupComing := arriving(ns, query.GroupKind())
		if kindComing {
			return "", nil
		}
		d = &doubt{why: answer.Why(query), remedy: correct.Or("remove it if that kind is never installed here"), absent: !answer.GroupServed && !groupComing}
		if !d.absent {
			d.why += ", though that group has other kinds"
		}
		return "", d
	case olm.Forbidden:
		return "", &doubt{why: answer.Why(query), remedy: status.Grant(answer.Resource.GroupResource(), status.ReadVerbs)}
	default:
		return "", &doubt{why: answer.Why(query), remedy: correct}
	}
	for _, object := range objects {
		name, holds := entry.Kind+" "+object.GetName(), true
		if entry.Expression != "" {
			if holds, err = facts.Holds(reader, entry.Expression, object.Object); err != nil {
				d = &doubt{why: fmt.Sprintf("the expression fails on %s: %v", name, err), remedy: correct.Or("guard a field that may be absent with has()")}
				continue
			}
		}
		if holds {
			return name, nil
		}
	}
	return "", d
}

// arriving reports whether a kind, and whether any kind of its group, is among the CRDs of the namespace's plans or CSVs.
func arriving(ns *olm.Namespace, kind schema.GroupKind) (sameKind, sameGroup bool) {
	releases := ns.CSVs.Installed()
	for _, plan := range ns.Plans {
		for _, b := range plan.Bundles {
			releases = append(releases, &b.Release)
			sameGroup = sameGroup || slices.ContainsFunc(b.Steps, func(s olm.Step) bool {
				_, group, _ := strings.Cut(s.Name, ".")
				return s.Kind == olm.CRDKind.Kind && group == kind.Group
			})
		}
	}
	for _, release := range releases {
		for _, api := range release.Provides {
			sameKind, sameGroup = sameKind || api.GroupKind() == kind, sameGroup || api.Group == kind.Group
		}
	}
	return sameKind, sameGroup
}
