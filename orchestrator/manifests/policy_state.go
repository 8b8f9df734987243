package manifests

import (
	"fmt"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// PolicyState is where a handover stands, by the controller's word.
type PolicyState struct {
	Verdict
	*Handover
	Stage Stage
	// Writable is set if the cluster has a place for it, and it is known what is there.
	Writable bool
	// Judged is set if the controller's verdict is about the policy as it is now. Met is set if that verdict is good.
	Judged, Met bool
	// Done is set if this content has been compliant in its turn.
	Done bool
	// Pending says that it waits for a dependency.
	Pending bool

	live      *livePolicy
	mayDelete []v1alpha1.ProtectedKind
	// violations leaves out those that are excused.
	violations []*policy.Related
	// overtaken are the violations, excused or not, that a later wave has written since, and that cannot be left out of the policy.
	overtaken []*policy.Related
}

const installController = "install ACM's configuration policy controller, config-policy-controller, which runs the policies in the namespace " + policy.Namespace

// Judge says where a policy stands.
func (c *Comparer) Judge(h *Handover) *PolicyState {
	s := &PolicyState{Handover: h, mayDelete: c.sources.origins[h.File].MayDelete}
	s.Object = status.Object{Name: h.Title(), Source: h.File.Name}
	query := olm.Query{GroupVersionKind: policy.ConfigurationGVK, Namespace: policy.Namespace, Name: h.ObjectName}
	found, answer := olm.Read(c.reader, query, policyView)
	switch {
	case answer.State == olm.KindAbsent:
		s.refuseWithoutPlace("the cluster has no kind ConfigurationPolicy")
	case answer.State != olm.Known:
		s.Unread(NotCompliant, query, answer)
	case len(found) == 0:
		s.findPlace(c.reader)
	default:
		s.live, s.Writable = found[0], found[0].DeletionTimestamp == nil
		s.Stage, s.Done = h.stageOf(s.live), !h.InformOnly && s.live.covers(h.allDigests())
		s.Judged = s.Stage != Outdated && s.live.judged()
		c.weigh(s)
	}
	return s
}

// findPlace judges a policy that is not on the cluster.
func (s *PolicyState) findPlace(r *olm.Reader) {
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind(namespaceKind.Kind), Name: policy.Namespace}
	found, answer := olm.Read(r.Fork(), query, olm.Identity)
	if answer.State == olm.Known && len(found) == 0 {
		s.refuseWithoutPlace("the cluster has no namespace " + policy.Namespace)
		return
	}
	s.Writable = answer.State != olm.Pending
	s.Fail(NotCompliant, "it has yet to be handed to ACM's policy controller", "see the other findings")
}

// refuseWithoutPlace is the verdict where the cluster cannot hold a policy. Whatever removed the kind or the namespace took the records too.
func (s *PolicyState) refuseWithoutPlace(why string) {
	s.Refuse(PolicyControllerMissing, why, installController)
	s.Remedy.Risk = "a policy that had finished here has lost its record, and is enforced again with its deletions; if there is one, pause the rollout first"
}

// weigh turns the controller's verdict into the wave's.
func (c *Comparer) weigh(s *PolicyState) {
	if s.Stage == Outdated {
		s.Fail(NotCompliant, "it has yet to be handed to ACM's policy controller as it is now", "see the other findings")
		s.Reading = true
		return
	}
	if !s.Judged {
		s.Fail(PolicyControllerMissing, "waiting for the verdict of ACM's policy controller", "see that it runs, or "+installController)
		s.Reading = true
		return
	}
	all := s.live.status.Violations()
	s.violations = slices.DeleteFunc(slices.Clone(all), func(r *policy.Related) bool { return c.excused(s, r) })
	s.overtaken = slices.DeleteFunc(slices.Clone(all), func(r *policy.Related) bool { return !c.sources.takenLater(s.Handover, keyOf(r)) })
	// A template that cannot be resolved fails without an object, and nothing excuses that.
	explained := len(all) > 0 && len(s.live.status.Failures()) <= len(all)
	s.Met = s.live.status.Compliance == policy.Compliant || (explained && len(s.violations) == 0)

	// Only a verdict from its own turn shows what the earlier waves have made of its objects. Inform mode has no turns.
	hadItsTurn := (s.Stage == Checking && s.InformOnly) || (s.Stage == Finished && s.Done)
	switch {
	case s.Met && (hadItsTurn || s.rollout.Spec.Mode != v1alpha1.Enforce):
		s.Compliant = true
	case s.Met:
		s.Fail(NotCompliant, "it is compliant now, which has to be confirmed in its wave", "see what its wave waits for")
	case s.Done:
		s.Fail(PolicyDrifted, "it was compliant, and is no longer enforced: "+s.describe(), "")
		s.Notable, s.Remedy = true, s.enforceAgain()
	default:
		s.Fail(NotCompliant, s.describe(), "see what the controller says: "+s.kubectl("describe"))
	}
}

// excused reports whether an object's violation is none to the rollout.
func (c *Comparer) excused(s *PolicyState, r *policy.Related) bool {
	key := keyOf(r)
	// After an edit nobody can tell whether it differs in what was taken over, or in what is new.
	edited := s.live.enforced && !s.Done
	if !edited && c.sources.takenLater(s.Handover, key) {
		return true
	}
	// TALM's policies ask every Subscription to be at its channel's head. Before the policy is enforced, more than that may differ.
	if key.GroupKind != subscriptionKind || (s.Stage < Enforcing && !s.InformOnly) {
		return false
	}
	wantsTheHead := slices.ContainsFunc(s.objects, func(o *Object) bool {
		return o.GroupKind() == subscriptionKind && !o.IsSubscription() && o.Expectation["state"] == string(operators.SubscriptionStateAtLatest)
	})
	for _, sub := range c.reader.Namespace(key.namespace).Subscriptions {
		if wantsTheHead && sub.Name == key.name && sub.State != operators.SubscriptionStateAtLatest {
			return c.terms(sub.Namespace, sub.Package).Held
		}
	}
	return false
}

// takenLater reports whether a later wave has an object that a policy cannot simply leave out, since a template or a selector gives it.
func (s *Sources) takenLater(h *Handover, key objectKey) bool {
	leftOut := h.settings.Raw == "" && slices.ContainsFunc(h.objects, func(o *Object) bool { return o.key() == key })
	if wave, found := s.reached[key.String()]; found && wave > h.Wave && !leftOut {
		return true
	}
	for _, live := range s.running {
		relates := slices.ContainsFunc(live.status.Related, func(r policy.Related) bool { return keyOf(&r) == key })
		if live.enforced && relates && s.waveOf(live) > h.Wave && s.mayWrite(live, key, leftOut) {
			return true
		}
	}
	return false
}

// mayWrite tells a policy that writes one of its related objects from one that only checks it.
func (s *Sources) mayWrite(live *livePolicy, key objectKey, leftOut bool) bool {
	later := s.handover(live)
	if later == nil {
		return !leftOut || !slices.Contains(live.taken, key.String())
	}
	return slices.ContainsFunc(later.objects, func(o *Object) bool {
		if o.key() == key {
			return o.Writes() && !leftOut
		}
		hidden := o.Unnamed() || (o.Namespace == "" && o.Name == key.name)
		return o.Writes() && hidden && o.GroupKind() == key.GroupKind
	})
}

func keyOf(r *policy.Related) objectKey {
	return objectKey{r.GroupKind(), r.Object.Metadata.Namespace, r.Object.Metadata.Name}
}

// describe names what is not compliant, in the controller's fixed phrases and never by its messages.
func (s *PolicyState) describe() string {
	const shown = 3
	var parts []string
	for _, r := range s.violations[:min(shown, len(s.violations))] {
		parts = append(parts, s.nameOf(r)+": "+r.Reason)
	}
	if more := len(s.violations) - shown; more > 0 {
		parts = append(parts, fmt.Sprintf("and %d more", more))
	}
	if failures := s.live.status.Failures(); len(parts) == 0 && len(failures) > 0 {
		return "the controller cannot evaluate it: " + failures[0]
	}
	return strings.Join(parts, "; ")
}

// nameOf leaves out a name that a template may have made of a Secret's value.
func (s *PolicyState) nameOf(r *policy.Related) string {
	written := slices.ContainsFunc(s.objects, func(o *Object) bool {
		return o.Name == r.Object.Metadata.Name && (o.Namespace == "" || o.Namespace == r.Object.Metadata.Namespace)
	})
	if s.mentionsSecrets && !written {
		return "a " + r.Object.Kind
	}
	return r.String()
}

func (s *PolicyState) kubectl(verb string, args ...string) string {
	return status.Kubectl(policy.Namespace).Line(append([]string{verb, "configurationpolicy", s.ObjectName}, args...)...)
}

func (s *PolicyState) enforceAgain() status.Remedy {
	risk := "all of the policy is enforced in its wave, less what later waves have taken over"
	what := "put the objects right, change the policy, or have it enforced once more"
	if deletions := s.Deletions(); len(deletions) > 0 {
		risk = "that deletes " + strings.Join(deletions, ", ")
		what = "if what it deleted is still terminating, see which finalizer holds that; otherwise " + what
	}
	return status.Fix(what, risk, status.Change{Command: s.kubectl("annotate", finishedAnnotation+"-")})
}

// Deletions names the objects that enforcing the policy would delete now.
func (s *PolicyState) Deletions() (names []string) {
	if !s.Judged || s.InformOnly {
		return nil
	}
	for _, r := range s.live.status.Violations() {
		if s.deletes(r) {
			names = append(names, s.nameOf(r))
		}
	}
	return names
}

// deletes reports whether enforcing the policy would delete an object. A mustnothave without a name finds objects too, and deletes none.
func (s *PolicyState) deletes(r *policy.Related) bool {
	if !r.Unwanted() {
		return false
	}
	return s.HidesDeletions() || slices.ContainsFunc(s.objects, func(o *Object) bool {
		return o.Deletes() && o.GroupKind() == r.GroupKind() && (template.Hides(o.Name) || o.Name == r.Object.Metadata.Name)
	})
}

// OutdatedInEnforce returns the ConfigurationPolicy if the controller is enforcing other content than the files have, or nil.
func (s *PolicyState) OutdatedInEnforce() metav1.Object {
	if s.live == nil || s.Stage != Outdated || !s.live.isEnforced() {
		return nil
	}
	return s.live
}

// Lost names the objects of which later waves have taken some fields, or all.
func (h *Handover) Lost() (names []string) {
	for _, o := range h.objects {
		if o.SupersededBy != nil {
			names = append(names, o.String())
		}
	}
	return names
}

// compliance is how the policy stands for one that depends on it.
func (s *PolicyState) compliance(comesFirst bool) policy.Compliance {
	switch {
	case !s.Judged:
		return ""
	case !s.Met:
		return policy.NonCompliant
	case comesFirst && !s.Compliant:
		return "" // that is about to be confirmed
	}
	return policy.Compliant
}

// accepts reports whether the controller has found an object as the policy says.
func (s *PolicyState) accepts(key objectKey) bool {
	return s.Judged && slices.ContainsFunc(s.live.status.Related, func(r policy.Related) bool { return keyOf(&r) == key && r.Compliance == policy.Compliant })
}

// NeedsNoEnforcing reports whether the policy is compliant already, and has nothing to take over from an earlier wave.
func (s *PolicyState) NeedsNoEnforcing() bool {
	return s.Met && len(s.taken(s.live.record)) == 0
}

// Displaced returns the objects whose takeover the rollout has to record before the policy is enforced, or olmwave would set them back.
func (s *PolicyState) Displaced() (objects []*Object) {
	for _, o := range s.objects {
		if o.displaces {
			objects = append(objects, o)
		}
	}
	return objects
}

// Enter returns the action that puts the ConfigurationPolicy in a stage.
func (s *PolicyState) Enter(stage Stage) decision.Action {
	var before record
	if s.live != nil {
		before = s.live.record
	}
	object := s.object(stage, s.entering(stage, before))
	if s.live != nil {
		// The verdict that this rests on must still be the last. Without the UID, an apply would bring back a policy that was deleted.
		object.UID, object.ResourceVersion = s.live.UID, s.live.ResourceVersion
	}
	write := olm.Apply(PolicyResource, policy.Namespace, s.ObjectName, object, true)
	write.Confidential = true
	return decision.Action{
		Lane: "policy/" + s.ObjectName, Writes: []olm.Write{write}, Component: "policies",
		Attempt: decision.Attempt{Key: "policy/" + s.ObjectName, Scope: object.Annotations[DigestAnnotation]},
	}
}

// PolicyResource is that of ConfigurationPolicies.
var PolicyResource = policy.ConfigurationGVK.GroupVersion().WithResource("configurationpolicies")

// Generation changes whenever the controller owes a new verdict.
func (s *PolicyState) Generation() string { return fmt.Sprint(s.live.UID, "/", s.live.Generation) }
