package olm

import (
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Annotations on Subscriptions.
const (
	// GeneratedByAnnotation names the plan that created a dependency's Subscription.
	GeneratedByAnnotation = "olm.generated-by"
	// OriginalApprovalAnnotation records the approval mode that olmwave replaced with Manual.
	OriginalApprovalAnnotation = "olmwave.io/original-approval"
	// SwitchedAnnotation names the channel that olmwave last switched to.
	SwitchedAnnotation = "olmwave.io/switched-to"
	// NudgeAnnotation changes whenever olmwave wakes OLM's resolver.
	NudgeAnnotation = "olmwave.io/nudged"
)

// Subscription is a compacted Subscription.
type Subscription struct {
	metav1.ObjectMeta
	Package     string
	Channel     string
	Catalog     types.NamespacedName
	StartingCSV string
	Manual      bool
	Env         []corev1.EnvVar

	State v1alpha1.SubscriptionState
	// InstalledCSV only means that a CSV of that name existed, in whatever phase.
	InstalledCSV string
	// CurrentCSV is the next hop, not the channel's head.
	CurrentCSV  string
	PlanName    string
	PlanUID     types.UID
	LastUpdated time.Time
	// Conditions holds those that are true.
	Conditions []v1alpha1.SubscriptionCondition
}

// NewSubscription compacts a Subscription.
func NewSubscription(in *v1alpha1.Subscription) *Subscription {
	s := &Subscription{
		ObjectMeta:   annotated(in),
		State:        in.Status.State,
		InstalledCSV: in.Status.InstalledCSV,
		CurrentCSV:   in.Status.CurrentCSV,
		LastUpdated:  in.Status.LastUpdated.Time,
	}
	if spec := in.Spec; spec != nil {
		s.Package, s.Channel, s.StartingCSV = spec.Package, spec.Channel, spec.StartingCSV
		s.Catalog = types.NamespacedName{Namespace: spec.CatalogSourceNamespace, Name: spec.CatalogSource}
		s.Manual = spec.InstallPlanApproval == v1alpha1.ApprovalManual
		if spec.Config != nil {
			s.Env = spec.Config.Env
		}
	}
	if ref := in.Status.InstallPlanRef; ref != nil {
		s.PlanName, s.PlanUID = ref.Name, ref.UID
	}
	for _, c := range in.Status.Conditions {
		if c.Status == corev1.ConditionTrue {
			s.Conditions = append(s.Conditions, c)
		}
	}
	return s
}

func (s *Subscription) addTo(ns *Namespace) { ns.Subscriptions = append(ns.Subscriptions, s) }

// Condition returns the condition of that type if it is true, and otherwise nil.
func (s *Subscription) Condition(kind v1alpha1.SubscriptionConditionType) *v1alpha1.SubscriptionCondition {
	for i := range s.Conditions {
		if s.Conditions[i].Type == kind {
			return &s.Conditions[i]
		}
	}
	return nil
}

// RefersTo reports whether the Subscription points at the plan. That does not make the plan current.
func (s *Subscription) RefersTo(p *Plan) bool { return s.PlanName == p.Name && s.PlanUID == p.UID }

// Awaits reports whether the Subscription is waiting for the plan to run.
func (s *Subscription) Awaits(p *Plan) bool {
	return s.RefersTo(p) && s.State == v1alpha1.SubscriptionStateUpgradePending
}

// Generated reports whether the Subscription still depends on the plan that created it.
func (s *Subscription) Generated() bool {
	_, generated := s.Annotations[GeneratedByAnnotation]
	return generated
}

// Resettable reports whether OLM would reset the Subscription if its plan were gone. It saves that
// only if it also clears a condition, which a pass that was under way may have overwritten already.
func (s *Subscription) Resettable() bool {
	return s.Condition(v1alpha1.SubscriptionInstallPlanPending) != nil || s.Condition(v1alpha1.SubscriptionInstallPlanFailed) != nil
}
