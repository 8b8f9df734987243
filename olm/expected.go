package olm

import (
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// These make the objects that OLM is expected to make, for a preview.

var everyInstallMode = []v1alpha1.InstallMode{
	{Type: v1alpha1.InstallModeTypeOwnNamespace, Supported: true}, {Type: v1alpha1.InstallModeTypeSingleNamespace, Supported: true},
	{Type: v1alpha1.InstallModeTypeMultiNamespace, Supported: true}, {Type: v1alpha1.InstallModeTypeAllNamespaces, Supported: true},
}

// ExpectedBundle returns the bundle that a plan would have for a catalog's entry. Nothing is known of its manifests, so they are taken to fit.
func ExpectedBundle(e *Entry, catalog types.NamespacedName, replaces string, subscribes bool) *Bundle {
	b := &Bundle{Release: e.Release, Replaces: replaces, Catalog: catalog, Subscribes: subscribes, Lookup: Lookup{Image: e.Image, Namespace: catalog.Namespace}}
	b.inline.Get(struct{}{}, func() *Content { return &Content{CSV: e.CSV, InstallModes: everyInstallMode} })
	b.inlineDigests.Get(struct{}{}, e.Digests)
	return b
}

// BundleWith returns the bundle that a plan would have for a release whose manifests are known.
func BundleWith(release *Release, content *Content) *Bundle {
	b := &Bundle{Release: *release, Steps: content.steps}
	b.inline.Get(struct{}{}, func() *Content { return content })
	return b
}

// ExpectedCSV returns the CSV of a release that has been installed and has succeeded.
func ExpectedCSV(namespace string, r *Release) *CSV {
	return &CSV{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: r.CSV}, Release: *r, Phase: v1alpha1.CSVPhaseSucceeded}
}

// AtRest returns the Subscription as it is once a CSV is installed, or none is, and no plan is pending.
func (s Subscription) AtRest(installed string) *Subscription {
	s.State, s.InstalledCSV, s.CurrentCSV, s.PlanName, s.PlanUID, s.Conditions = v1alpha1.SubscriptionStateAtLatest, installed, installed, "", "", nil
	return &s
}

// Awaiting returns the Subscription as it is once OLM has pointed it at a plan's bundle.
func (s Subscription) Awaiting(p *Plan, b *Bundle) *Subscription {
	s.State, s.CurrentCSV, s.PlanName, s.PlanUID = v1alpha1.SubscriptionStateUpgradePending, b.CSV, p.Name, p.UID
	s.Conditions = []v1alpha1.SubscriptionCondition{{Type: v1alpha1.SubscriptionInstallPlanPending, Status: corev1.ConditionTrue}}
	return &s
}

// At returns the extension as it is once a release is installed.
func (e Extension) At(release *Release) *Extension {
	e.Installed, e.Version = release, release.Version.String()
	return &e
}

// ExpectingExtension returns a Reader that sees a ClusterExtension as it is expected to be.
func (r *Reader) ExpectingExtension(e *Extension) *Reader {
	expecting := r.Fork()
	expecting.expected = e
	return expecting
}
