// Package release undoes what olmwave changed for its own purposes, where no rollout is at work any more. It
// works from the marks on the objects themselves, so it needs no rollout and can be repeated.
package release

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/remedy"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Plan is what is left to undo.
type Plan struct {
	// Steps are to be made in order.
	Steps []Step `json:"steps"`
	// Notes say what will still wait for someone afterwards.
	Notes []string `json:"notes"`
	// Postponed lists the namespaces that cannot be handed back until a plan has landed.
	Postponed []string `json:"postponed"`

	scope Scope
}

// Step is one change.
type Step struct {
	Namespace string      `json:"namespace"`
	Message   string      `json:"message"`
	Writes    []olm.Write `json:"-"`
}

// New finds all that olmwave has left in a cluster, or in a part of it.
func New(r *olm.Reader, scope Scope, now time.Time) (*Plan, error) {
	for _, kind := range []*olm.Kind{olm.InstallPlans, olm.CSVs, olm.Deployments} {
		if !r.Knows(kind) {
			return nil, fmt.Errorf("cannot tell what olmwave changed without the right to list %s", kind.Plural)
		}
	}
	p := &Plan{Steps: []Step{}, Notes: []string{}, Postponed: []string{}, scope: scope}
	namespaces := []*olm.Namespace{r.Namespace(scope.Namespace)}
	if scope == (Scope{}) {
		if err := p.removeParameters(r); err != nil {
			return nil, err
		}
		namespaces = r.Namespaces()
	}
	for _, ns := range namespaces {
		// A hold is the whole namespace's.
		if scope.Package != "" {
			ns = new(*ns)
			ns.Holds = nil
		}
		// Without its hold, OLM would resolve again and leave the new CSV unclaimed.
		if len(ns.Holds) > 0 && ns.PlanInProgress() {
			p.Postponed = append(p.Postponed, ns.Name)
			continue
		}
		p.restoreReplicas(ns)
		for _, hold := range ns.Holds {
			p.add(ns.Name, "delete the hold "+hold.Name, hold.Lift()...)
		}
		p.restoreApproval(ns)
		p.noteWaitingPlan(ns)
		// Last, or OLM would make a Manual plan that nobody is left to approve.
		if len(ns.Holds) > 0 && len(ns.Subscriptions) > 0 {
			p.add(ns.Name, "have OLM resolve the namespace again", ns.Subscriptions.Nudge(now)...)
		}
	}
	return p, p.restoreVersions(r)
}

// removeParameters goes first, or the admission policies would zero the Deployments again, and refuse Automatic plans. A daemon that runs keeps them right itself.
func (p *Plan) removeParameters(r *olm.Reader) error {
	for _, kind := range []decision.Parameters{decision.DormantOperators, decision.ManualNamespaces} {
		query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Selector: kind.Label}
		parameters, answer := olm.Read(r, query, olm.Identity)
		if answer.State != olm.Known {
			return errors.New(answer.Why(query))
		}
		for _, configMap := range parameters {
			p.add(configMap.Namespace, "delete the admission policy's ConfigMap "+configMap.Name, olm.Remove(answer.Resource, configMap))
		}
	}
	return nil
}

func (p *Plan) add(namespace, message string, writes ...olm.Write) {
	p.Steps = append(p.Steps, Step{Namespace: namespace, Message: message, Writes: writes})
}

func (p *Plan) restoreReplicas(ns *olm.Namespace) {
	for _, csv := range ns.CSVs {
		if !p.scope.covers(csv.Package) {
			continue
		}
		if csv.ZeroedBy() != "" {
			p.add(ns.Name, "give "+csv.String()+" its own replicas back", csv.Restore())
		}
		for d, own := range ns.ZeroedDeployments(csv) {
			p.add(ns.Name, fmt.Sprintf("scale Deployment %s from %d to %d", d.Name, d.Replicas, own), d.Restore(own))
		}
	}
}

func (p *Plan) restoreApproval(ns *olm.Namespace) {
	if !slices.ContainsFunc(ns.Subscriptions, p.restores) {
		return
	}
	for _, sub := range ns.Subscriptions {
		switch {
		case p.restores(sub):
			p.add(ns.Name, "set Subscription "+sub.Name+" back to Automatic approval", sub.SetAutomatic())
		case sub.TakenOver():
			p.Notes = append(p.Notes, fmt.Sprintf("%s: every plan will still need approval, since Subscription %s stays Manual", ns.Name, sub.Name))
		case sub.Manual:
			p.Notes = append(p.Notes, fmt.Sprintf("%s: every plan will still need approval, since someone else set Subscription %s to Manual", ns.Name, sub.Name))
		}
	}
}

func (p *Plan) restores(sub *olm.Subscription) bool {
	return sub.TakenOver() && p.scope.covers(sub.Package)
}

// noteWaitingPlan also covers a namespace that is all Automatic. A pass
// of OLM's that was under way during an earlier run can have made its plan.
func (p *Plan) noteWaitingPlan(ns *olm.Namespace) {
	expected := ns.Subscriptions.Manual() && !slices.ContainsFunc(ns.Subscriptions, p.restores)
	plan := ns.Plans.Pending()
	if plan == nil || expected || ns.Stale(plan) != "" {
		return
	}
	note := fmt.Sprintf("%s: plan %s, which installs %s, was made under Manual approval and goes on waiting for it", ns.Name, plan.Name, plan.Contents())
	// A plan that also moves what a rollout still manages is that rollout's to approve.
	if p.scope.Package == "" || (len(plan.Bundles) == 1 && plan.Bundle(p.scope.Package) != nil) {
		note += ": " + remedy.Approve(ns.Name, plan.Name).Command
	}
	p.Notes = append(p.Notes, note)
}
