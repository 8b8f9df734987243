package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
)

// Namespace creates namespaces, each with an OperatorGroup of the same name that targets only itself.
func (s *Scenario) Namespace(names ...string) {
	s.T.Helper()
	for _, name := range names {
		s.namespace(name, []string{name})
	}
}

// GlobalNamespace creates a namespace whose OperatorGroup targets all namespaces.
func (s *Scenario) GlobalNamespace(name string) {
	s.T.Helper()
	s.namespace(name, nil)
}

func (s *Scenario) namespace(name string, targets []string) {
	s.T.Helper()
	s.ApplyObjects(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})
	s.Must(s.Client.Create(s.Context(), &operatorsv1.OperatorGroup{
		ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: name},
		Spec:       operatorsv1.OperatorGroupSpec{TargetNamespaces: targets},
	}))
}

// SubscriptionOption changes a Subscription before it is created.
type SubscriptionOption func(*v1alpha1.Subscription)

// Automatic lets OLM approve plans.
func Automatic(sub *v1alpha1.Subscription) { sub.Spec.InstallPlanApproval = v1alpha1.ApprovalAutomatic }

// Channel picks the channel.
func Channel(name string) SubscriptionOption {
	return func(sub *v1alpha1.Subscription) { sub.Spec.Channel = name }
}

// StartingCSV picks the first CSV to install.
func StartingCSV(name string) SubscriptionOption {
	return func(sub *v1alpha1.Subscription) { sub.Spec.StartingCSV = name }
}

// From picks the catalog.
func From(c *catalog.Catalog) SubscriptionOption {
	return func(sub *v1alpha1.Subscription) {
		sub.Spec.CatalogSourceNamespace, sub.Spec.CatalogSource = c.Namespace, c.Name
	}
}

// Wave sets the wave annotation.
func Wave(wave string) SubscriptionOption {
	return func(sub *v1alpha1.Subscription) {
		metav1.SetMetaDataAnnotation(&sub.ObjectMeta, "ran.openshift.io/ztp-deploy-wave", wave)
	}
}

// Subscribe creates a Manual Subscription, named after its package, to the package's default channel
// in the default catalog.
func (s *Scenario) Subscribe(namespace, pkg string, options ...SubscriptionOption) {
	s.T.Helper()
	sub := &v1alpha1.Subscription{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: pkg},
		Spec: &v1alpha1.SubscriptionSpec{
			Package: pkg, Channel: s.Catalog.ChannelOf(pkg, ""), InstallPlanApproval: v1alpha1.ApprovalManual,
		},
	}
	From(s.Catalog)(sub)
	for _, option := range options {
		option(sub)
	}
	s.Must(s.Client.Create(s.Context(), sub))
}

// SubscribeAt is Subscribe with a starting version, in the first channel that holds it.
func (s *Scenario) SubscribeAt(namespace, pkg, version string, options ...SubscriptionOption) {
	s.T.Helper()
	start := []SubscriptionOption{Channel(s.Catalog.ChannelOf(pkg, version)), StartingCSV(s.Catalog.CSVName(pkg, version))}
	s.Subscribe(namespace, pkg, append(start, options...)...)
}

// Install subscribes at a version, approves its plan and waits until it has succeeded. That plan also
// holds any upgrade that is pending in the namespace, so where operators share one, use InstallTogether.
func (s *Scenario) Install(namespace, pkg, version string, options ...SubscriptionOption) {
	s.T.Helper()
	s.SubscribeAt(namespace, pkg, version, options...)
	s.Approve(namespace, pkg, version)
	s.WaitInstalled(namespace, pkg, version)
}

// InstallTogether installs one version of several packages in a namespace, by one plan.
func (s *Scenario) InstallTogether(namespace, version string, packages ...string) {
	s.T.Helper()
	for _, pkg := range packages {
		s.SubscribeAt(namespace, pkg, version)
	}
	// A plan holds every install that is pending, so the last package's has them all.
	s.Approve(namespace, packages[len(packages)-1], version)
	for _, pkg := range packages {
		s.WaitInstalled(namespace, pkg, version)
	}
}

// Subscription returns a package's Subscription, whatever its name, or nil.
func (s *Scenario) Subscription(namespace, pkg string) *v1alpha1.Subscription {
	s.T.Helper()
	var subs v1alpha1.SubscriptionList
	s.Must(s.Client.List(s.Context(), &subs, client.InNamespace(namespace)))
	for _, sub := range subs.Items {
		if sub.Spec.Package == pkg {
			return &sub
		}
	}
	return nil
}

// Nudge makes OLM resolve a namespace now, by touching a Subscription.
func (s *Scenario) Nudge(namespace, pkg string) {
	s.T.Helper()
	now := strconv.FormatInt(time.Now().UnixNano(), 10)
	s.Patch(s.Subscription(namespace, pkg), fmt.Sprintf("metadata: {annotations: {e2e.olmwave.io/nudge: %q}}", now))
}

// Plans returns a namespace's plans, oldest generation first.
func (s *Scenario) Plans(namespace string) []v1alpha1.InstallPlan {
	s.T.Helper()
	var plans v1alpha1.InstallPlanList
	s.Must(s.Client.List(s.Context(), &plans, client.InNamespace(namespace)))
	slices.SortFunc(plans.Items, func(a, b v1alpha1.InstallPlan) int { return a.Spec.Generation - b.Spec.Generation })
	return plans.Items
}

// PendingPlan returns the newest plan that holds a version and awaits approval, or nil.
func (s *Scenario) PendingPlan(namespace, pkg, version string) (found *v1alpha1.InstallPlan) {
	s.T.Helper()
	for _, plan := range slices.Backward(s.Plans(namespace)) {
		pending := plan.Status.Phase == v1alpha1.InstallPlanPhaseRequiresApproval && !plan.Spec.Approved &&
			slices.Contains(plan.Spec.ClusterServiceVersionNames, s.Catalog.CSVName(pkg, version))
		// OLM 0.28 can resolve a namespace twice at once, and then makes twins.
		if pending && (found == nil || (found.Spec.Generation == plan.Spec.Generation && s.refersTo(&plan))) {
			found = &plan
		}
	}
	return found
}

func (s *Scenario) refersTo(plan *v1alpha1.InstallPlan) bool {
	s.T.Helper()
	var subs v1alpha1.SubscriptionList
	s.Must(s.Client.List(s.Context(), &subs, client.InNamespace(plan.Namespace)))
	return slices.ContainsFunc(subs.Items, func(sub v1alpha1.Subscription) bool {
		return sub.Status.InstallPlanRef != nil && sub.Status.InstallPlanRef.UID == plan.UID
	})
}

// WaitPlan waits for PendingPlan, and for a Subscription to refer to it. It does not nudge OLM.
func (s *Scenario) WaitPlan(namespace, pkg, version string) *v1alpha1.InstallPlan {
	s.T.Helper()
	return s.waitPlan(namespace, pkg, version, func() {})
}

func (s *Scenario) waitPlan(namespace, pkg, version string, meanwhile func()) (plan *v1alpha1.InstallPlan) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("a pending plan for %s %s in %s", pkg, version, namespace), func() bool {
		plan = s.PendingPlan(namespace, pkg, version)
		if plan == nil {
			meanwhile()
			return false
		}
		return s.refersTo(plan)
	})
	return plan
}

// Offer is WaitPlan that nudges OLM now and then. After an upgrade, OLM may otherwise sleep for a
// quarter of an hour before it offers the next.
func (s *Scenario) Offer(namespace, pkg, version string) *v1alpha1.InstallPlan {
	s.T.Helper()
	nudges := time.Tick(10 * time.Second)
	return s.waitPlan(namespace, pkg, version, func() {
		select {
		case <-nudges:
			if s.Subscription(namespace, pkg) != nil {
				s.Nudge(namespace, pkg)
			}
		default:
		}
	})
}

// Approve has OLM offer a version and approves the plan, as an administrator would by hand.
func (s *Scenario) Approve(namespace, pkg, version string) *v1alpha1.InstallPlan {
	s.T.Helper()
	plan := s.Offer(namespace, pkg, version)
	s.Patch(plan, "spec: {approved: true}")
	return plan
}

// CSV returns the CSV of a version, or nil. A CSV's name may stand for the version.
func (s *Scenario) CSV(namespace, pkg, version string) *v1alpha1.ClusterServiceVersion {
	s.T.Helper()
	return Get[v1alpha1.ClusterServiceVersion](s, namespace, s.Catalog.CSVName(pkg, version))
}

// WaitCSV waits until the CSV of a version is in a phase.
func (s *Scenario) WaitCSV(namespace, pkg, version string, phase v1alpha1.ClusterServiceVersionPhase) (csv *v1alpha1.ClusterServiceVersion) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("%s %s in %s to be %s", pkg, version, namespace, phase), func() bool {
		csv = s.CSV(namespace, pkg, version)
		return csv != nil && csv.Status.Phase == phase
	})
	return csv
}

// Installed reports whether a version has succeeded, its predecessor is gone, and its Subscription
// names it as installed. OLM may have gone on to install it again, as it does for new certificates or replicas.
func (s *Scenario) Installed(namespace, pkg, version string) bool {
	s.T.Helper()
	csv := s.soleCSV(namespace, pkg, version)
	return csv != nil && len(s.History().In(namespace).Of(csv.Name).Successes()) > 0
}

// Runs is Installed for a CSV that is in the phase Succeeded now.
func (s *Scenario) Runs(namespace, pkg, version string) bool {
	s.T.Helper()
	csv := s.soleCSV(namespace, pkg, version)
	return csv != nil && csv.Status.Phase == v1alpha1.CSVPhaseSucceeded
}

// soleCSV returns a version's CSV if that is claimed and its predecessor is gone.
func (s *Scenario) soleCSV(namespace, pkg, version string) *v1alpha1.ClusterServiceVersion {
	s.T.Helper()
	csv, sub := s.CSV(namespace, pkg, version), s.Subscription(namespace, pkg)
	if csv == nil || sub == nil || sub.Status.InstalledCSV != csv.Name ||
		(csv.Spec.Replaces != "" && Get[v1alpha1.ClusterServiceVersion](s, namespace, csv.Spec.Replaces) != nil) {
		return nil
	}
	return csv
}

// WaitInstalled waits for Runs.
func (s *Scenario) WaitInstalled(namespace, pkg, version string) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("%s %s to be installed in %s", pkg, version, namespace), func() bool { return s.Runs(namespace, pkg, version) })
}

// WaitSubscriptionCondition waits until a condition of a package's Subscription is true.
func (s *Scenario) WaitSubscriptionCondition(namespace, pkg string, kind v1alpha1.SubscriptionConditionType) (condition v1alpha1.SubscriptionCondition) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("%s on the Subscription to %s in %s", kind, pkg, namespace), func() bool {
		if sub := s.Subscription(namespace, pkg); sub != nil {
			condition = sub.Status.GetCondition(kind)
		}
		return condition.Status == corev1.ConditionTrue
	})
	return condition
}

// WaitPass returns once OLM has ended the pass over a namespace that it may be in. That keeps to the Subscriptions as it first read them.
// Each pass ends by clearing the condition that this sets.
func (s *Scenario) WaitPass(namespace, pkg string) {
	s.T.Helper()
	s.PatchStatus(s.Subscription(namespace, pkg), `status: {conditions: [{type: ResolutionFailed, status: "True", reason: AwaitsPass}]}`)
	s.Eventually("OLM to end a pass over "+namespace, func() bool {
		return s.Subscription(namespace, pkg).Status.GetCondition(v1alpha1.SubscriptionResolutionFailed).Reason != "AwaitsPass"
	})
}
