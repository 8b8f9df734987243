package olm

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
)

const (
	// ApprovedByAnnotation on a plan names the rollout that approved it.
	ApprovedByAnnotation = "olmwave.io/approved-by"
	// ReceiptAnnotation has the ID of the receipt for a plan's approval, a Subscription's last switch or an extension's last hop.
	ReceiptAnnotation = "olmwave.io/receipt"
)

// WithReceipt makes a merge patch or an apply leave a receipt's ID on its object, which shows that it was made.
func (w Write) WithReceipt(id string) Write {
	var body Fields
	decoder := json.NewDecoder(strings.NewReader(w.Body))
	decoder.UseNumber() // a manifest's large numbers must stay as they are
	if err := decoder.Decode(&body); err != nil {
		panic(err) // the body came from encode
	}
	body.child("metadata").child("annotations")[ReceiptAnnotation] = id
	w.Body = encode(body)
	return w
}

// child returns a field of decoded JSON that is an object, and adds it if it is absent.
func (f Fields) child(name string) Fields {
	child, found := f[name].(map[string]any)
	if !found {
		child = map[string]any{}
		f[name] = child
	}
	return child
}

// Approve lets the plan run. It cannot be undone.
func (p *Plan) Approve(rollout string) Write {
	return MergePatch(InstallPlans.Resource(), p, Fields{
		"metadata": annotations(Fields{ApprovedByAnnotation: rollout}),
		"spec":     Fields{"approved": true},
	})
}

// SetManual makes the namespace's plans wait for approval, and records what the mode was.
func (s *Subscription) SetManual() Write {
	return LoosePatch(Subscriptions.Resource(), s, Fields{
		"metadata": annotations(Fields{OriginalApprovalAnnotation: v1alpha1.ApprovalAutomatic}),
		"spec":     Fields{"installPlanApproval": v1alpha1.ApprovalManual},
	})
}

// TakenOver reports whether SetManual was applied to the Subscription.
func (s *Subscription) TakenOver() bool { return s.Annotations[OriginalApprovalAnnotation] != "" }

// SetAutomatic undoes SetManual.
func (s *Subscription) SetAutomatic() Write {
	return LoosePatch(Subscriptions.Resource(), s, Fields{
		"metadata": annotations(Fields{OriginalApprovalAnnotation: nil, NudgeAnnotation: nil, ReplanningAnnotation: nil}),
		"spec":     Fields{"installPlanApproval": v1alpha1.ApprovalAutomatic},
	})
}

// SwitchChannel moves the Subscription to another channel. If followers are to come along, it records that the switch has begun.
func (s *Subscription) SwitchChannel(channel string, followers []string) Write {
	notes := Fields{}
	if len(followers) > 0 {
		notes[SwitchedAnnotation], notes[SwitchingAnnotation] = channel, strings.Join(followers, ",")
	}
	return LoosePatch(Subscriptions.Resource(), s, Fields{"metadata": annotations(notes), "spec": Fields{"channel": channel}})
}

// EndSwitch removes the record that a switch has begun.
func (s *Subscription) EndSwitch() Write {
	return LoosePatch(Subscriptions.Resource(), s, Fields{"metadata": annotations(Fields{SwitchedAnnotation: nil, SwitchingAnnotation: nil})})
}

// FollowChannel moves a follower to another channel, and records that olmwave did so.
func (s *Subscription) FollowChannel(channel string) Write {
	return LoosePatch(Subscriptions.Resource(), s, Fields{
		"metadata": annotations(Fields{SwitchedAnnotation: channel}),
		"spec":     Fields{"channel": channel},
	})
}

// MarkReplanning records that the Subscription's plan is about to be discarded without the catalog explaining it.
func (s *Subscription) MarkReplanning(now time.Time) Write {
	return LoosePatch(Subscriptions.Resource(), s, Fields{"metadata": annotations(Fields{ReplanningAnnotation: now.UTC().Format(time.RFC3339)})})
}

// SetEnv replaces the environment that the Subscription gives its operator.
func (s *Subscription) SetEnv(env []corev1.EnvVar) Write {
	write := MergePatch(Subscriptions.Resource(), s, Fields{"spec": Fields{"config": Fields{"env": env}}})
	write.Confidential = true
	return write
}

// Nudge makes OLM resolve the namespace, which changes to CSVs never do. It
// prefers a Manual Subscription, as one that olmwave may already have written to.
func (l SubscriptionList) Nudge(now time.Time) []Write {
	if len(l) == 0 {
		return nil
	}
	sub := cmp.Or(find(l, func(s *Subscription) bool { return s.Manual }), l[0])
	return []Write{LoosePatch(Subscriptions.Resource(), sub, Fields{
		"metadata": annotations(Fields{NudgeAnnotation: now.UTC().Format(time.RFC3339Nano)}),
	})}
}

// ForgetGenerator cuts a generated Subscription loose from the plan that created it. Left
// tied to that plan and without one of its own, it stops its whole namespace from resolving.
func (s *Subscription) ForgetGenerator() Write {
	return LoosePatch(Subscriptions.Resource(), s, Fields{"metadata": annotations(Fields{GeneratedByAnnotation: nil})})
}

// Discard returns the writes that make OLM forget unapproved plans and plan afresh, or false
// if it is too soon: OLM resets a Subscription only if that also clears its InstallPlanPending.
func (l SubscriptionList) Discard(plans ...*Plan) ([]Write, bool) {
	var unties, deletions []Write
	for _, plan := range plans {
		for _, sub := range l.Awaiting(plan) {
			if sub.Condition(v1alpha1.SubscriptionInstallPlanPending) == nil {
				return nil, false
			}
			if sub.Generated() {
				unties = append(unties, sub.ForgetGenerator())
			}
		}
		deletions = append(deletions, Remove(InstallPlans.Resource(), plan))
	}
	return append(unties, deletions...), true
}
