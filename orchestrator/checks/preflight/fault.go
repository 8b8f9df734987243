package preflight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxCauses keeps a finding readable when a bundle has the same fault many times.
const maxCauses = 3

// fault is one thing that a check objects to.
type fault struct {
	// reason is the check's own unless set.
	reason  status.Reason
	warning bool
	cause   string
	remedy  status.Remedy
	// rule is the permission that would let the check be made.
	rule string
}

func (h *hop) run(checks []check) (faults []fault) {
	for _, c := range checks {
		if h.waived(c.reason) {
			continue
		}
		for _, f := range c.find(h) {
			f.reason = cmp.Or(f.reason, c.reason)
			faults = append(faults, f)
		}
	}
	return faults
}

func (h *hop) waived(check status.Reason) bool {
	return v1alpha1.Waives(h.waivers, check, h.next.CSV, h.ns.Name)
}

// waiver is the remedy of last resort.
func (h *hop) waiver(check status.Reason) string {
	return fmt.Sprintf("add {csv: %q, check: %s} to the rollout's waivers", h.next.CSV, check)
}

// unknown is for a read that has not said what exists. On a cluster that holds the plan.
func unknown(query olm.Query, answer olm.Answer) []fault {
	switch {
	case answer.State == olm.Pending:
		return nil
	case errors.Is(answer.Err, olm.ErrNotInDump):
		return notInDump(query.String())
	case answer.State == olm.Forbidden:
		return []fault{{reason: Incomplete, cause: answer.Why(query), rule: status.Rule(answer.Resource.GroupResource(), status.ReadVerbs)}}
	default:
		return []fault{{reason: Incomplete, cause: answer.Why(query), remedy: status.Refer(status.Platform, "restore access to "+query.Kind+"; the read is tried again")}}
	}
}

// unseen is for what the Reader knows nothing of, and gives no reason for.
func (h *hop) unseen(what string) []fault {
	if h.Offline() {
		return notInDump(what)
	}
	return []fault{{reason: Incomplete, cause: what + " could not be read", remedy: status.Refer(status.Platform, "restore olmwave's access to "+what)}}
}

func notInDump(what string) []fault {
	return []fault{{reason: Incomplete, warning: true, cause: "the dump lacks " + what, remedy: status.Refer(status.Owner, "add what is lacking to the dump, or plan on the live cluster")}}
}

// findings makes one finding for each reason. Where that has errors, its warnings can wait.
func (h *hop) findings(faults []fault) (findings []status.Finding) {
	for _, f := range faults {
		outranked := f.warning && slices.ContainsFunc(faults, func(other fault) bool { return other.reason == f.reason && !other.warning })
		if !outranked && !slices.ContainsFunc(findings, func(made status.Finding) bool { return made.Reason == f.reason }) {
			findings = append(findings, h.finding(f, faults))
		}
	}
	return findings
}

func (h *hop) finding(first fault, faults []fault) status.Finding {
	var causes []string
	var remedy status.Remedy
	for _, f := range faults {
		if f.reason != first.reason || f.warning != first.warning || slices.Contains(causes, f.cause) {
			continue
		}
		causes, remedy = append(causes, f.cause), remedy.And(f.remedy)
	}
	if more := len(causes) - maxCauses; more > 0 {
		causes = append(causes[:maxCauses], fmt.Sprintf("and %d more", more))
	}
	severity, symptom := status.Error, "is held back"
	if first.warning {
		severity, symptom = status.Warning, "may misbehave"
		if first.reason == Incomplete {
			symptom = "is not fully checked"
		}
	}
	return status.Finding{
		Reason: first.reason, Severity: severity, Namespace: h.ns.Name, Package: h.next.Package,
		Chain:  status.Chain(h.next.String()+" "+symptom, strings.Join(causes, "; ")),
		Remedy: remedy,
	}
}

// grantOnce gives the first finding about what could not be read one ClusterRole, with every rule that the plan's checks lack.
func grantOnce(findings []status.Finding, faults []fault) {
	var rules []string
	for _, f := range faults {
		if f.rule != "" {
			rules = append(rules, f.rule)
		}
	}
	if len(rules) == 0 {
		return
	}
	grant := status.GrantAll(rules...)
	for i := range findings {
		if f := &findings[i]; f.Reason == Incomplete {
			f.Remedy = f.And(grant)
			if len(grant.Commands) > 0 {
				grant = status.Refer(status.Platform, "give the daemon the ClusterRole in the finding about "+f.Package)
			}
		}
	}
}
