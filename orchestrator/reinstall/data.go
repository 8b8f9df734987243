package reinstall

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

// A plan overwrites the ConfigMaps and Secrets of its bundle, and those of the bundle before go with their CSV.
// That is right for one that is as OLM wrote it. One that somebody has written to since holds data.

var (
	configMapKind = corev1.SchemeGroupVersion.WithKind("ConfigMap")
	secretKind    = corev1.SchemeGroupVersion.WithKind("Secret")
)

// bundleSecret is the kind that a plan gives a bundle's Secret.
const bundleSecret = "BundleSecret"

// holder is a ConfigMap or a Secret, without its content.
type holder struct {
	metav1.ObjectMeta
	// writers are the field managers of its data.
	writers []string
}

var holders = olm.NewView(func(u *unstructured.Unstructured) *holder {
	h := &holder{ObjectMeta: metav1.ObjectMeta{
		Namespace: u.GetNamespace(), Name: u.GetName(), UID: u.GetUID(), ResourceVersion: u.GetResourceVersion(), OwnerReferences: u.GetOwnerReferences(),
	}}
	for _, entry := range u.GetManagedFields() {
		if entry.FieldsV1 == nil {
			continue
		}
		if fields := entry.FieldsV1.GetRawBytes(); bytes.Contains(fields, []byte(`"f:data"`)) || bytes.Contains(fields, []byte(`"f:binaryData"`)) {
			h.writers = append(h.writers, entry.Manager)
		}
	}
	// Without that record, as after some restores, anyone may have written it.
	if len(u.GetManagedFields()) == 0 {
		h.writers = []string{"someone"}
	}
	return h
})

// editors returns those who have written the data, besides some programs.
func (h *holder) editors(programs ...string) []string {
	return slices.DeleteFunc(slices.Clone(h.writers), func(writer string) bool { return slices.Contains(programs, writer) })
}

func (o *operator) keepData() {
	o.keepEdited(configMapKind)
	// The daemon has no right to read Secrets, and few bundles have any.
	if o.bundle.shipsSecret() || slices.ContainsFunc(o.leaving, o.mayOwnSecret) {
		o.keepEdited(secretKind)
	}
}

func (o *operator) keepEdited(kind schema.GroupVersionKind) {
	query := olm.Query{GroupVersionKind: kind, Namespace: o.ns.Name}
	listing := o.reader.Fork()
	found, answer := olm.Read(listing, query, holders)
	// A leader's lock may change every other second. So it is confirmed that none is missing here, and the content only of those that matter.
	o.Preconditions = append(o.Preconditions, listing.Preconditions().SpecOnly()...)
	if answer.State != olm.Known {
		o.refuseUnread(query, answer, "what its "+kind.Kind+"s hold")
	}
	for _, live := range found {
		shipped := slices.IndexFunc(o.bundle.objects, func(object *object) bool { return object.GroupVersionKind == kind && object.name == live.Name })
		owners := slices.DeleteFunc(slices.Clone(live.OwnerReferences), func(owner metav1.OwnerReference) bool {
			return slices.ContainsFunc(o.leaving, func(csv *olm.CSV) bool { return csv.UID == owner.UID })
		})
		owned := len(owners) < len(live.OwnerReferences)
		if shipped < 0 && !owned {
			continue
		}
		// These are the names of OLM's two programs.
		editors := live.editors("catalog", "olm")
		if len(editors) == 0 {
			o.confirm(answer, live)
			continue
		}
		o.note("The %s %s stays as it is, since %s has written to it.", kind.Kind, live.Name, strings.Join(editors, " and "))
		if shipped >= 0 {
			o.kept[o.bundle.objects[shipped]] = true
		}
		if owned {
			write := olm.MergePatch(answer.Resource, live, olm.Fields{"metadata": olm.Fields{"ownerReferences": owners}})
			o.prepare(fmt.Sprintf("take the %s %s from its CSV, so that it is not deleted with that", kind.Kind, live.Name), write)
		}
	}
}

// confirm has the reinstall begin only if nobody has written to an object since it was read.
func (e *examination) confirm(answer olm.Answer, object metav1.Object) {
	e.Preconditions = append(e.Preconditions, []olm.ObservedObjects{{
		Selection: olm.Selection{Resource: answer.Resource, Namespaced: true, Namespace: object.GetNamespace(), Name: object.GetName()},
		Seen:      []metav1.Object{object},
	}})
}

// shippedSecrets says, by CSV, whether its bundle had a Secret.
var shippedSecrets = olm.TypedView(func(in *operators.InstallPlan, _ error) map[string]bool {
	ships := map[string]bool{}
	for _, step := range in.Status.Plan {
		if step != nil {
			ships[step.Resolving] = ships[step.Resolving] || step.Resource.Kind == bundleSecret
		}
	}
	return ships
})

// mayOwnSecret is false only if the plan that installed a CSV, or else its bundle, shows that it has none.
func (o *operator) mayOwnSecret(csv *olm.CSV) bool {
	plans, answer := olm.Read(o.reader.Fork(), olm.Query{GroupVersionKind: olm.InstallPlans.GroupVersionKind, Namespace: o.ns.Name}, shippedSecrets)
	for _, ships := range plans {
		if has, known := ships[csv.Name]; known {
			return has
		}
	}
	if answer.State == olm.Pending {
		return false
	}
	// OLM keeps only five plans, and none beyond its Subscription.
	catalog := o.reader.CatalogOf(o.sub).Catalog
	if catalog == nil || !catalog.Has(o.sub.Package, csv.Name) {
		return true
	}
	b, answer := o.bundleOf(o.reader.Fork(), catalog.Entry(o.sub.Package, csv.Name))
	if b == nil || b.csv == nil {
		return answer.State != olm.Pending
	}
	return b.shipsSecret()
}
