package reinstall

import (
	"fmt"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
)

// checkCRDs decides for each CRD whether it stays as it is or becomes the release's own.
func (o *operator) checkCRDs() {
	var atRisk []*unstructured.Unstructured
	var shipped []string
	for _, object := range o.bundle.objects {
		if object.crd == nil {
			continue
		}
		shipped = append(shipped, object.name)
		live := o.liveCRD(object.name)
		if live == nil {
			continue
		}
		if why := o.reasonToKeep(live, object.crd); why != "" {
			o.keepCRD(object, live, why)
		} else {
			atRisk = append(atRisk, o.refuseHarm(o.harmOf(live, object.crd))...)
		}
	}
	for _, name := range o.convertedByLeaving() {
		if slices.Contains(shipped, name) {
			continue
		}
		if live := o.liveCRD(name); live != nil {
			atRisk = append(atRisk, o.refuseHarm(o.harmOfDesertion(live))...)
		}
	}
	o.save(atRisk)
}

func (e *examination) liveCRD(name string) *crd {
	query := olm.Query{GroupVersionKind: olm.CRDKind, Name: name}
	found, answer := olm.Read(e.reader, query, liveCRDs)
	if answer.State != olm.Known {
		e.refuseUnread(query, answer, "the CRD "+name)
	}
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

var conversions = olm.TypedView(func(in *operators.ClusterServiceVersion, _ error) (crds []string) {
	for _, webhook := range in.Spec.WebhookDefinitions {
		crds = append(crds, webhook.ConversionCRDs...)
	}
	return crds
})

// convertedByLeaving names the CRDs whose objects a release that goes converts.
func (o *operator) convertedByLeaving() (names []string) {
	for _, csv := range o.leaving {
		if !csv.HasWebhooks {
			continue
		}
		query := olm.Query{GroupVersionKind: olm.CSVs.GroupVersionKind, Namespace: csv.Namespace, Name: csv.Name}
		found, answer := olm.Read(o.reader, query, conversions)
		if answer.State != olm.Known {
			o.refuseUnread(query, answer, "the webhooks of "+csv.String())
		}
		names = append(names, slices.Concat(found...)...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// reasonToKeep says why the cluster's CRD stays, or nothing. One that is not written can hide nothing.
func (o *operator) reasonToKeep(live, own *crd) string {
	switch {
	case o.goesForward(), !o.canWorkWith(live, own):
		return ""
	case live.covers(own):
		return "it has all that " + o.To.String() + " needs"
	}
	harm := o.harmOf(live, own)
	if harm.unread != nil {
		return "its objects cannot be checked against the one of " + o.To.String()
	}
	if len(harm.causes) > 0 {
		return "with the one of " + o.To.String() + ", " + harm.causes[0].text
	}
	return ""
}

// canWorkWith reports whether the release can run under the cluster's CRD.
func (o *operator) canWorkWith(live, own *crd) bool {
	for _, owned := range o.bundle.csv.Spec.CustomResourceDefinitions.Owned {
		if owned.Name == live.Name && !live.Serves(owned.Version) {
			return false
		}
	}
	if !live.ConvertsByWebhook || len(live.Versions) == 1 {
		return true
	}
	// Its webhook would be asked for every version.
	return o.bundle.converts(live.Name) && !slices.ContainsFunc(live.Versions, func(v *olm.CRDVersion) bool { return own.Version(v.Name) == nil })
}

// alongside starts the annotations that name the CSVs with which OLM has written a CRD.
const alongside = "operatorframework.io/installed-alongside-"

func (o *operator) keepCRD(object *object, live *crd, why string) {
	o.kept[object] = true
	o.note("The CRD %s stays as it is, since %s.", live.Name, why)
	csv, named := o.ns.Name+"/"+o.To.CSV, false
	for key, value := range live.meta.Annotations {
		named = named || (strings.HasPrefix(key, alongside) && value == csv)
	}
	// OLM holds a CSV back while a CRD is marked as only its predecessor's.
	if !named && len(o.leaving) > 0 {
		marks := olm.Fields{fmt.Sprintf("%s%.16s", alongside, hashOf([]string{csv})): csv}
		o.prepare(fmt.Sprintf("mark the CRD %s as that of %s too", live.Name, o.To),
			olm.LoosePatch(olm.CRDKind.GroupVersion().WithResource("customresourcedefinitions"), &live.meta, olm.Fields{"metadata": olm.Fields{"annotations": marks}}))
	}
}
