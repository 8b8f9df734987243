package olm

import (
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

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
	// SwitchingAnnotation lists the followers that a switch has yet to bring along.
	SwitchingAnnotation = "olmwave.io/switching"
	// ReplanningAnnotation says when olmwave discarded a plan that the catalog did not explain.
	ReplanningAnnotation = "olmwave.io/replanning"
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
	// AutomaticAtSource says that whatever made the Subscription would make it Automatic again.
	AutomaticAtSource bool

	// MadeByOLM says that OLM created the Subscription, for a dependency.
	MadeByOLM bool
	// GlobalNamespace has the catalogs that all namespaces see. It is empty unless OLM has reported on one of those.
	GlobalNamespace string

	State v1alpha1.SubscriptionState
	// InstalledCSV only means that a CSV of that name existed, in whatever phase.
	InstalledCSV string
	// CurrentCSV is the next hop, not the channel's head.
	CurrentCSV  string
	PlanName    string
	PlanUID     types.UID
	LastUpdated time.Time
	// Visible lists the catalogs that OLM considers. It is kept only while a condition is true.
	Visible []types.NamespacedName
	// Conditions holds those that are true.
	Conditions []v1alpha1.SubscriptionCondition
}

// NewSubscription compacts a Subscription.
func NewSubscription(in *v1alpha1.Subscription) *Subscription {
	var applied v1alpha1.Subscription
	appliedErr := json.Unmarshal([]byte(in.Annotations[corev1.LastAppliedConfigAnnotation]), &applied, Lenient)
	s := &Subscription{
		ObjectMeta:   annotated(in),
		State:        in.Status.State,
		InstalledCSV: in.Status.InstalledCSV,
		CurrentCSV:   in.Status.CurrentCSV,
		LastUpdated:  in.Status.LastUpdated.Time,
	}
	s.OwnerReferences, s.MadeByOLM = in.OwnerReferences, s.Generated()
	if spec := in.Spec; spec != nil {
		s.Package, s.Channel, s.StartingCSV = spec.Package, spec.Channel, spec.StartingCSV
		s.Catalog = types.NamespacedName{Namespace: spec.CatalogSourceNamespace, Name: spec.CatalogSource}
		s.Manual = spec.InstallPlanApproval == v1alpha1.ApprovalManual
		if spec.Config != nil {
			s.Env = spec.Config.Env
		}
	}
	s.AutomaticAtSource = !s.Manual || s.TakenOver()
	if s.Manual && appliedErr == nil && applied.Spec != nil {
		s.AutomaticAtSource = applied.Spec.InstallPlanApproval != v1alpha1.ApprovalManual
	}
	if ref := in.Status.InstallPlanRef; ref != nil {
		s.PlanName, s.PlanUID = ref.Name, ref.UID
	}
	for _, c := range in.Status.Conditions {
		if c.Status == corev1.ConditionTrue {
			s.Conditions = append(s.Conditions, c)
		}
	}
	for _, health := range in.Status.CatalogHealth {
		ref := health.CatalogSourceRef
		if ref == nil {
			continue
		}
		if ref.Namespace != s.Namespace {
			s.GlobalNamespace = ref.Namespace
		}
		if len(s.Conditions) > 0 {
			s.Visible = append(s.Visible, types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name})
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

// Replanning returns when olmwave last discarded a plan of the Subscription's that the catalog did not explain, if ever.
func (s *Subscription) Replanning() (since time.Time) {
	if text := s.Annotations[ReplanningAnnotation]; text != "" {
		since, _ = time.Parse(time.RFC3339, text)
	}
	return since
}

// Switching reports whether a channel switch has begun that is to bring a follower along.
func (s *Subscription) Switching(follower string) bool {
	return s.Annotations[SwitchedAnnotation] == s.Channel && slices.Contains(strings.Split(s.Annotations[SwitchingAnnotation], ","), follower)
}
