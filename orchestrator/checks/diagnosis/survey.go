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
var intentChecks = []func(*namespaceDiagnosis){planUnapproved, noUpgradePath}

// Survey is the diagnosis of a whole cluster at one moment.
type Survey struct {
	Findings []status.Finding `json:"findings"`
	// Catalogs says where each catalog was read.
	Catalogs []string `json:"-"`
	// Passing holds the states that healthy upgrades go through, and that have not lasted long enough to be stalls.
	Passing []status.Finding `json:"-"`
	// Subscriptions and Extensions count those that were examined.
	Subscriptions, Extensions int `json:"-"`
	// Unknown lists the kinds that could not be read.
	Unknown []string `json:"-"`
	// WithoutWorkloads lists the namespaces with operators that a dump has no Deployments of, though it has those of others.
	WithoutWorkloads []string `json:"-"`
	// Enforced lists the namespaces whose approvals were not judged, because a rollout decides on them.
	Enforced []string `json:"-"`
}

// Cluster examines one namespace, or all. It has no memory, so objects' timestamps say how long a state has lasted.
func Cluster(r *olm.Reader, namespace string, now time.Time, stallAfter time.Duration) Survey {
	survey := Survey{Findings: []status.Finding{}}
	for _, kind := range olm.Kinds {
		if !r.Knows(kind) {
			survey.Unknown = append(survey.Unknown, kind.Kind)
		}
	}
	var faults []Fault
	for _, ns := range r.Namespaces() {
		if namespace != "" && ns.Name != namespace {
			continue
		}
		e := namespaceDiagnosis{scene: scene{r: r, ns: ns, now: now, survey: true}}
		// The daemon needs no such check, since it takes that step.
		reinstallInterrupted(&e)
		e.run(checks)
		if enforced(&e) {
			survey.Enforced = append(survey.Enforced, ns.Name)
		} else {
			e.run(intentChecks)
		}
		leftAtZero(&e)
		if len(ns.CSVs) > 0 && r.Knows(olm.Deployments) && !r.KnowsDeployments(ns.Name) {
			survey.WithoutWorkloads = append(survey.WithoutWorkloads, ns.Name)
		}
		faults = append(faults, e.faults...)
		survey.Subscriptions += len(ns.Subscriptions)
	}
	faults = append(faults, survey.examineExtensions(r, namespace, now)...)
	// Errors go first, so that a lesser view of the same fault joins them and is not listed as passing.
	slices.SortStableFunc(faults, func(a, b Fault) int { return cmp.Compare(a.Severity, b.Severity) })
	for _, f := range faults {
		survey.add(&f, now, stallAfter)
	}
	status.SortFindings(survey.Findings)
	status.SortFindings(survey.Passing)
	survey.Catalogs = r.Wants().CatalogOrigins()
	return survey
}

func (s *Survey) add(f *Fault, now time.Time, stallAfter time.Duration) {
	finding := f.Explain()
	finding.Since, finding.Blocks = cmp.Or(f.Since, now).UTC().Truncate(time.Second), append([]string{}, finding.Blocks...)
	switch {
	case Merge(s.Findings, finding):
	case f.Definite || !now.Before(f.Since.Add(stallAfter)): // a state without a date cannot be shown to be passing
		s.Findings = append(s.Findings, finding)
	case !Merge(s.Passing, finding):
		s.Passing = append(s.Passing, finding)
	}
}

// Include adds what rollouts report about one namespace, or all. They know what is meant, so their finding of a fault replaces the survey's.
func (s *Survey) Include(findings []status.Finding, namespace string) {
	for _, f := range findings {
		same := func(other status.Finding) bool { return other.Key() == f.Key() }
		if namespace != "" && f.Namespace != namespace && !slices.ContainsFunc(s.Findings, same) {
			continue
		}
		if i := slices.IndexFunc(s.Findings, same); i >= 0 {
			f.Severity = min(f.Severity, s.Findings[i].Severity)
		}
		s.Findings, s.Passing = append(slices.DeleteFunc(s.Findings, same), f), slices.DeleteFunc(s.Passing, same)
	}
	status.SortFindings(s.Findings)
}

// Merge adds what another namespace saw of a fault to that fault's finding, and reports whether there is one.
func Merge(findings []status.Finding, seen status.Finding) bool {
	i := slices.IndexFunc(findings, func(f status.Finding) bool { return f.Key() == seen.Key() })
	if i < 0 {
		return false
	}
	f := &findings[i]
	if seen.Severity == status.Error && f.Severity != status.Error {
		*f, seen = seen, *f
	}
	if len(f.Blocks) > 0 {
		blocks := union(f.Blocks, seen.Blocks)
		f.Chain, f.Blocks = strings.Replace(f.Chain, noPlan(f.Blocks), noPlan(blocks), 1), blocks
	} else {
		f.Blocks = append([]string{}, seen.Blocks...)
	}
	if seen.Wave != nil && (f.Wave == nil || *seen.Wave < *f.Wave) {
		f.Wave = seen.Wave
	}
	return true
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

var rollouts = olm.TypedView(func(in *v1alpha1.OperatorRollout, _ error) *v1alpha1.OperatorRollout { return in })

func readRollouts(r *olm.Reader) ([]*v1alpha1.OperatorRollout, olm.Answer) {
	return olm.Read(r, olm.Query{GroupVersionKind: v1alpha1.RolloutKind}, rollouts)
}

// enforced reports whether a rollout decides which of the namespace's plans are approved. Advice to approve one would undercut it.
func enforced(e *namespaceDiagnosis) bool {
	found, _ := readRollouts(e.r)
	return slices.ContainsFunc(found, func(rollout *v1alpha1.OperatorRollout) bool {
		return rollout.Spec.Mode == v1alpha1.Enforce && hasOperatorsIn(&rollout.Spec, e.ns)
	})
}
