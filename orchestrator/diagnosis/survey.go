package diagnosis

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// intentChecks find what is a fault only if nobody means it. The daemon knows what is meant, and has its own.
var intentChecks = []func(*exam){planUnapproved, noUpgradePath, webhookWithoutPods}

// Survey is the diagnosis of a whole cluster at one moment.
type Survey struct {
	Findings []status.Finding `json:"findings"`
	// Passing holds the states that healthy upgrades go through, and that have not lasted long enough to be stalls.
	Passing []status.Finding `json:"passing,omitempty"`
}

// Cluster examines the named namespaces, or all. It has no memory, so objects' timestamps say how long a state has lasted.
func Cluster(r *olm.Reader, namespaces []string, now time.Time, stallAfter time.Duration) Survey {
	var faults []Fault
	for _, ns := range r.Namespaces() {
		if len(namespaces) > 0 && !slices.Contains(namespaces, ns.Name) {
			continue
		}
		e := exam{r: r, ns: ns, now: now, survey: true}
		e.run(checks)
		if !e.enforced() {
			e.run(intentChecks)
		}
		faults = append(faults, e.faults...)
	}
	survey := Survey{Findings: []status.Finding{}}
	for _, f := range Merge(faults) {
		finding := f.Explain()
		// A state without a date cannot be shown to be passing.
		lasting := f.Definite || !now.Before(f.Since.Add(stallAfter))
		finding.Since = cmp.Or(f.Since, now).UTC().Truncate(time.Second)
		if finding.Blocks == nil {
			finding.Blocks = []string{}
		}
		if lasting {
			survey.Findings = append(survey.Findings, finding)
		} else {
			survey.Passing = append(survey.Passing, finding)
		}
	}
	return survey
}

// Merge makes one fault of what several namespaces saw of it, and puts errors first.
func Merge(faults []Fault) []Fault {
	faults = slices.Clone(faults)
	slices.SortStableFunc(faults, func(a, b Fault) int {
		return cmp.Or(strings.Compare(string(a.Severity), string(b.Severity)), strings.Compare(a.Subject(), b.Subject()))
	})
	var merged []Fault
	index := map[string]int{}
	for _, f := range faults {
		i, seen := index[f.Key()]
		if !seen {
			index[f.Key()], merged = len(merged), append(merged, f)
			continue
		}
		into := &merged[i]
		blocks := slices.Compact(slices.Sorted(slices.Values(slices.Concat(into.Blocks, f.Blocks))))
		if len(into.Blocks) > 0 {
			into.Chain = strings.Replace(into.Chain, noPlan(into.Blocks), noPlan(blocks), 1)
		}
		into.Blocks, into.Definite = blocks, into.Definite || f.Definite
	}
	return merged
}

var rollouts = olm.TypedView(func(in *v1alpha1.OperatorRollout, _ error) *v1alpha1.OperatorRollout { return in })

// enforced reports whether a rollout decides which of the namespace's plans are approved. Advice to approve one would undercut it.
func (e *exam) enforced() bool {
	found, _ := olm.Read(e.r, olm.Query{GroupVersionKind: v1alpha1.RolloutKind}, rollouts)
	return slices.ContainsFunc(found, func(rollout *v1alpha1.OperatorRollout) bool {
		spec := &rollout.Spec
		named := slices.ContainsFunc(spec.Operators, func(o v1alpha1.Operator) bool { return o.Namespace == e.ns.Name })
		adopted := (spec.Adopt != nil || len(spec.Manifests) > 0) &&
			slices.ContainsFunc(e.ns.Subscriptions, func(s *olm.Subscription) bool { return s.Annotations[v1alpha1.WaveAnnotation] != "" })
		return spec.Mode == v1alpha1.Enforce && (named || adopted)
	})
}
