package reinstall

import (
	"fmt"
	"slices"
	"time"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// OLM unpacks a bundle only for a Subscription that could install it, and only OLM has the cluster's mirrors and pull secrets.
// So a bundle that was never installed gets a Subscription in an empty namespace, whose plan is never approved.

// UnpackNamespace is that namespace. It exists only while a bundle is being unpacked, and for one at a time.
const UnpackNamespace = "olmwave-unpack"

// unpackPatience outlasts the ten minutes that OLM gives its Job.
const unpackPatience = 12 * time.Minute

var namespaceKind = corev1.SchemeGroupVersion.WithKind("Namespace")

// scratch returns the namespace for unpacking if it exists, and whether that is known.
func scratch(r *olm.Reader) (_ *metav1.ObjectMeta, known bool) {
	found, answer := olm.Read(r.Fork(), olm.Query{GroupVersionKind: namespaceKind, Name: UnpackNamespace}, olm.Identity)
	if len(found) == 0 {
		return nil, answer.State == olm.Known
	}
	return found[0], true
}

func (o *operator) awaitUnpacking() {
	if o.sub.Catalog.Namespace == o.ns.Name && o.reader.GlobalNamespace() != o.ns.Name {
		o.refuse(preflight.BundleUnreadable, status.Refer(status.Platform, "serve the catalog from OLM's global namespace, and point the Subscription there"),
			fmt.Sprintf("OLM has not unpacked its bundle, and can be asked to only for a global catalog, which %s is not", o.sub.Catalog))
		return
	}
	o.Awaits = "OLM to unpack " + o.To.Image
	subs := o.reader.Namespace(UnpackNamespace).Subscriptions
	if existing, known := scratch(o.reader); len(subs) == 0 && known && (existing == nil || existing.DeletionTimestamp == nil) {
		o.Unpack = &Step{fmt.Sprintf("have OLM unpack %s, for a Subscription in %s that installs nothing", o.To, UnpackNamespace), o.unpackWrites()}
	}
	if len(subs) == 0 || subs[0].StartingCSV != o.To.CSV {
		return
	}
	for _, kind := range []operators.SubscriptionConditionType{operators.SubscriptionBundleUnpackFailed, operators.SubscriptionResolutionFailed} {
		// A catalog that cannot be reached for a moment gives another reason.
		if c := subs[0].Condition(kind); c != nil && c.Reason != "ErrorPreventedResolution" {
			o.refuse(preflight.BundleUnreadable, status.Refer(status.Platform, "see what OLM says: "+status.Command("olmwave", "diagnose", "-n", UnpackNamespace)),
				"OLM cannot unpack its bundle", status.Clip(c.Message))
			return
		}
	}
}

func (o *operator) unpackWrites() []olm.Write {
	const name = "unpack"
	meta := metav1.ObjectMeta{Namespace: UnpackNamespace, Name: name}
	typeOf := func(kind *olm.Kind) metav1.TypeMeta {
		return metav1.TypeMeta{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind}
	}
	namespace := olm.Fields{"apiVersion": "v1", "kind": namespaceKind.Kind, "metadata": olm.Fields{"name": UnpackNamespace}}
	// OLM runs a plan as the group's account. This one does not exist, so nothing is installed even if someone approves.
	group := olm.Fields{"apiVersion": operatorsv1.GroupVersion.String(), "kind": olm.OperatorGroups.Kind, "metadata": meta, "spec": operatorsv1.OperatorGroupSpec{
		TargetNamespaces: []string{UnpackNamespace}, ServiceAccountName: "nobody",
	}}
	return []olm.Write{
		olm.Apply(namespaceKind.GroupVersion().WithResource("namespaces"), "", UnpackNamespace, namespace, true),
		olm.Apply(olm.OperatorGroups.Resource(), UnpackNamespace, name, group, true),
		olm.New(olm.Subscriptions.Resource(), &operators.Subscription{TypeMeta: typeOf(olm.Subscriptions), ObjectMeta: meta, Spec: &operators.SubscriptionSpec{
			CatalogSourceNamespace: o.sub.Catalog.Namespace, CatalogSource: o.sub.Catalog.Name, Package: o.sub.Package,
			Channel: o.To.Channel, StartingCSV: o.To.CSV, InstallPlanApproval: operators.ApprovalManual,
		}}),
	}
}

// EndUnpacking returns the step that removes the namespace for unpacking, once that has served or has had its time.
func EndUnpacking(r *olm.Reader, clock Clock) *Step {
	ns := r.Namespace(UnpackNamespace)
	if len(ns.Groups) == 0 || len(ns.CSVs) > 0 {
		return nil
	}
	served := slices.ContainsFunc(ns.Subscriptions, func(sub *olm.Subscription) bool { return sub.PlanName != "" })
	if !served && !clock.Reached(ns.Groups[0].CreationTimestamp.Add(unpackPatience)) {
		return nil
	}
	existing, _ := scratch(r)
	if existing == nil || existing.DeletionTimestamp != nil {
		return nil
	}
	return &Step{"delete the namespace " + UnpackNamespace, []olm.Write{olm.Remove(namespaceKind.GroupVersion().WithResource("namespaces"), existing)}}
}
