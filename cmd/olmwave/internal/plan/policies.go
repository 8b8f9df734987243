package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Deletion is something that a Policy deletes in its wave.
type Deletion struct {
	Wave   int32  `json:"wave"`
	Object string `json:"object"`
	Policy string `json:"policy"`
	// Hidden is set if only the cluster can tell all that is deleted.
	Hidden bool `json:"hidden,omitempty"`
	// Detail says what is known of the object now, or why nothing is.
	Detail string `json:"detail,omitempty"`
}

func (d Deletion) String() string {
	return strings.TrimSuffix(fmt.Sprintf("wave %d: %s, by %s; %s", d.Wave, d.Object, d.Policy, d.Detail), "; ")
}

const (
	needsNote = "Policies need ACM's config-policy-controller on the cluster, and olmwave's component policies. Each is expected to become compliant in its wave."
	dumpNote  = "A Policy whose ConfigurationPolicy is not in the dump is taken as yet to run."
)

// lookAtPolicies adds what the Policies of every wave delete, and what will stop them. Only the daemon gets the controller's verdicts.
func (p *Preview) lookAtPolicies(d orchestrator.Decision) {
	var unjudged []*manifests.PolicyState
	for _, w := range d.Assessment.Waves() {
		for _, o := range w.Objects {
			if o.Policy == nil {
				continue
			}
			if !o.Policy.Judged {
				unjudged = append(unjudged, o.Policy)
			}
			if !o.Policy.Done {
				p.addDeletions(o.Policy)
			}
		}
	}
	if len(unjudged) == 0 {
		return
	}
	p.Notes = append(slices.Clip(p.Notes), needsNote)
	if p.Reader.Offline() {
		p.Notes = append(p.Notes, dumpNote)
	}
	// The first Policy is where the rollout stops.
	i := slices.IndexFunc(unjudged, func(s *manifests.PolicyState) bool {
		return s.Reason == manifests.PolicyControllerMissing && s.Definite
	})
	if i >= 0 {
		p.foreseeStop(unjudged[i], unjudged[i].Verdict)
	}
}

func (p *Preview) addDeletions(s *manifests.PolicyState) {
	var listed []string
	add := func(deletion Deletion) {
		if !slices.Contains(listed, deletion.Object) {
			deletion.Wave, deletion.Policy = s.Wave, s.Title()
			listed, p.Deletions = append(listed, deletion.Object), append(p.Deletions, deletion)
		}
	}
	for _, o := range s.Absences() {
		if served := p.Reader.Served(o.GroupVersionKind); served.State == olm.KindAbsent || served.State == olm.VersionNotServed {
			p.Warnings = append(p.Warnings, fmt.Sprintf("wave %d: %s has a mustnothave for %s, but %s; see whether its apiVersion and kind are right",
				s.Wave, s.Title(), nameOf(o), served.Why(olm.Query{GroupVersionKind: o.GroupVersionKind})))
		}
		if o.Deletes() {
			add(p.deletionOf(s, o))
		}
	}
	if s.HidesDeletions() {
		add(Deletion{Object: "whatever its object-templates-raw gives as mustnothave", Hidden: true, Detail: "a template hides whether and what it deletes"})
	}
	for _, name := range s.Deletions() {
		add(Deletion{Object: name, Detail: "the controller has found it"})
	}
}

// nameOf names an object, with an ellipsis for what the outline of a raw template cannot tell.
func nameOf(o *manifests.Object) string {
	return strings.ReplaceAll(o.String(), template.Unknown, "…")
}

func (p *Preview) deletionOf(s *manifests.PolicyState, o *manifests.Object) Deletion {
	deletion := Deletion{Object: nameOf(o)}
	if o.Unnamed() {
		deletion.Hidden, deletion.Detail = true, "a template hides which, and how many"
		return deletion
	}
	served := p.Reader.Served(o.GroupVersionKind)
	mayBeNamespaced := served.Namespaced || served.State != olm.Known
	if o.Namespace == "" && s.SelectsNamespaces() && mayBeNamespaced {
		deletion.Hidden, deletion.Detail = true, "in each namespace that the policy selects, if the kind has namespaces"
		return deletion
	}
	switch found, answer := olm.Read(p.Reader, olm.Query{GroupVersionKind: o.GroupVersionKind, Namespace: o.Namespace, Name: o.Name}, olm.Identity); {
	case len(found) > 0:
		deletion.Detail = "it exists"
		p.foreseeRefusal(s, o)
	case answer.State == olm.Known, answer.State == olm.KindAbsent:
		deletion.Detail = "it does not exist now"
	}
	return deletion
}

// foreseeRefusal notes a deletion that the daemon will not allow.
func (p *Preview) foreseeRefusal(s *manifests.PolicyState, o *manifests.Object) {
	if kind := o.Protected(s.MayDelete()); kind != "" {
		var refused manifests.Verdict
		refused.RefuseDeletion(o.String(), o.Kind, kind)
		p.foreseeStop(s, refused)
	}
}

// foreseeStop notes a verdict at which a Policy's wave will stop.
func (p *Preview) foreseeStop(s *manifests.PolicyState, v manifests.Verdict) {
	p.foresee([]status.Finding{{Reason: v.Reason, Severity: status.Error, Object: s.Title(), Wave: new(s.Wave), Chain: v.Message, Remedy: v.Remedy}})
}
