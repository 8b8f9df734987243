package judge

import (
	"fmt"
	"slices"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

var rolloutsKey = history.Key{Resource: history.Rollouts}

// against returns the objections to a write that may be made only in its turn: an approval, a reinstall, a channel switch or a manifest.
func (v *view) against(change *history.Change) []objection {
	before := v.judge.state.Object(change.Key)
	switch object := change.Object.(type) {
	case *v1alpha1.InstallPlan:
		if Approves(v.judge.state, change) {
			return v.againstApproval(object)
		}
		if startsReinstall(v.judge.state, change) {
			return v.againstReinstall(object)
		}
	case *v1alpha1.Subscription:
		if before, _ := before.(*v1alpha1.Subscription); before == nil {
			return v.againstManifest(change)
		} else if before.Spec.Channel != object.Spec.Channel {
			return v.againstSwitch(Operator{object.Namespace, object.Spec.Package})
		}
	case *corev1.ConfigMap:
		if !isHelper(object) && !onlyMarks(before, object) {
			return v.againstManifest(change)
		}
	case nil:
	default:
		if change.Resource == history.Policies {
			return v.againstEnforcing(change)
		}
		if change.Resource == history.Rollouts {
			return v.againstTakeover(change)
		}
	}
	return v.againstHop(change)
}

func unowned(what string) []objection {
	return []objection{{Uninvited, rolloutsKey, "no enforcing rollout has " + what}}
}

func (v *view) againstSwitch(o Operator) []objection {
	r := v.owner(o.Namespace)
	if r == nil {
		// The rest of a switch has no live check, so it may come just after its rollout has stopped.
		switching := slices.ContainsFunc(history.List[*v1alpha1.Subscription](v.state, o.Namespace), func(sub *v1alpha1.Subscription) bool {
			return sub.Spec.Package != o.Package && sub.Annotations[switchedAnnotation] != ""
		})
		if switching && v.judge.excusable[permission{Namespace: o.Namespace}] {
			return nil
		}
		return unowned("a member there")
	}
	var leaders []*member
	for _, m := range r.members {
		// A switch that has begun is finished whatever happens.
		if slices.Contains(r.leftBehind(m), o) && r.subscription(m.Operator).Annotations[switchedAnnotation] != "" {
			return nil
		}
		if m.Operator == o || (m.Namespace == o.Namespace && slices.Contains(m.Followers, o.Package)) {
			leaders = append(leaders, m)
		}
	}
	found := r.noneDue(o, leaders)
	if m, sub := r.member(o), r.subscription(o); m != nil && len(m.Channels) > 0 && sub != nil && !r.mayReach(m, sub.Status.InstalledCSV, m.path(sub.Spec.Channel)) {
		found = append(found, objection{Unreachable, o.key(), fmt.Sprintf("its channels do not lead %s to %s", o, m.Version)})
	}
	return found
}

// noneDue returns why an operator may move for the sake of none of some members.
func (r *rolloutView) noneDue(o Operator, members []*member) []objection {
	found := []objection{{BystanderMoved, o.key(), o.String() + " is neither a member nor a dependency of one"}}
	for i, m := range members {
		why := []objection{{NotDue, m.key(), m.String() + " has no wave"}}
		if m.Wave != nil {
			why = r.notDue(*m.Wave, r.isExpedited(m))
		}
		if !r.mayEnter(channel{When: m.When}) {
			why = append(why, objection{NotDue, history.Key{Resource: history.ClusterVersions}, m.String() + " waits until " + m.When})
		}
		if i == 0 || len(why) < len(found) {
			found = why
		}
	}
	return found
}

// notDue returns why a wave may start nothing now.
func (r *rolloutView) notDue(wave int, expedited bool) (found []objection) {
	if r.Spec.Paused {
		found = append(found, objection{NotDue, rolloutsKey, "the rollout is paused"})
	}
	if expedited {
		return found
	}
	if !r.isWindowOpen() {
		found = append(found, objection{NotDue, rolloutsKey, "the windows are shut"})
	}
	if _, upgrading := r.platform(); upgrading {
		found = append(found, objection{NotDue, history.Key{Resource: history.ClusterVersions}, "the platform is upgrading"})
	}
	for _, g := range r.Spec.Gates {
		if g.Wave == wave && g.When == "Before" && !r.isOpen(g) {
			found = append(found, objection{NotDue, g.key(), "the gate " + g.Name + " is closed"})
		}
	}
	return append(found, r.shortfalls(wave)...)
}

func (r *rolloutView) isWindowOpen() bool {
	now := r.judge.now
	return len(r.Spec.Windows) == 0 || slices.ContainsFunc(r.Spec.Windows, func(w window) bool { return w.open(now) || w.open(now.Add(-slack)) })
}

func (r *rolloutView) isExpedited(m *member) bool {
	return m.earlier == nil && slices.ContainsFunc(r.Spec.Expedite, func(e expedite) bool { return e.Operator == m.Operator && e.Until.Add(slack).After(r.judge.now) })
}
