package reinstall

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/yamldoc"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// bundle is a release's manifests.
type bundle struct {
	csv *operators.ClusterServiceVersion
	// objects are all the others.
	objects []*object
	err     error
}

type object struct {
	schema.GroupVersionKind
	name, manifest string
	// crd is set for a CustomResourceDefinition.
	crd *crd
}

var unpacked = olm.TypedView(func(in *corev1.ConfigMap, err error) *bundle {
	b := &bundle{}
	b.err = errors.Join(err, olm.Unpack(in, b.add))
	return b
})

// add takes in a manifest. Like OLM, it passes over a file that holds no object, and over any CSV but the first.
func (b *bundle) add(manifest []byte) error {
	data := yamldoc.ManifestJSON(manifest)
	u := &unstructured.Unstructured{}
	_ = kubejson.Unmarshal(data, &u.Object) // what is no object has no kind
	switch kind := u.GetKind(); {
	case kind == operators.ClusterServiceVersionKind && b.csv == nil:
		b.csv = &operators.ClusterServiceVersion{}
		return json.Unmarshal(data, b.csv)
	case kind == "", kind == operators.ClusterServiceVersionKind:
		return nil
	}
	o := &object{GroupVersionKind: u.GroupVersionKind(), name: u.GetName(), manifest: string(data)}
	if o.name == "" {
		o.name = u.GetGenerateName()
	}
	if o.GroupVersionKind == olm.CRDKind {
		o.crd = newCRD(u)
	}
	b.objects = append(b.objects, o)
	return nil
}

// converts reports whether the release has a conversion webhook for a CRD.
func (b *bundle) converts(name string) bool {
	return slices.ContainsFunc(b.csv.Spec.WebhookDefinitions, func(w operators.WebhookDescription) bool {
		return w.Type == operators.ConversionWebhook && slices.Contains(w.ConversionCRDs, name)
	})
}

// configMap selects the ConfigMap into which OLM unpacks the release's image.
func (o *operator) configMap() olm.Query { return o.configMapOf(o.To) }

func (o *operator) configMapOf(e *olm.Entry) olm.Query {
	return olm.Query{GroupVersionKind: configMapKind, Namespace: o.sub.Catalog.Namespace, Name: olm.UnpackName(e.Image)}
}

// bundleOf returns a release's manifests, or nil if OLM has not unpacked them or they cannot be read.
func (o *operator) bundleOf(r *olm.Reader, e *olm.Entry) (*bundle, olm.Answer) {
	if e.Image == "" {
		b := &bundle{}
		for _, manifest := range e.Inline() {
			b.err = errors.Join(b.err, b.add([]byte(manifest)))
		}
		return b, olm.Answer{State: olm.Known}
	}
	found, answer := olm.Read(r, o.configMapOf(e), unpacked)
	// OLM creates the ConfigMap empty, and its Job fills it.
	if len(found) == 0 || (found[0].csv == nil && found[0].err == nil) {
		return nil, answer
	}
	return found[0], answer
}

func (b *bundle) shipsSecret() bool {
	return slices.ContainsFunc(b.objects, func(o *object) bool { return o.GroupVersionKind == secretKind })
}

// readBundle reports whether the release's manifests are at hand. If not, it says why.
func (o *operator) readBundle() bool {
	var answer olm.Answer
	o.bundle, answer = o.bundleOf(o.reader, o.To)
	if answer.State != olm.Known {
		o.refuseUnread(o.configMap(), answer, "its bundle")
		return false
	}
	if o.bundle == nil {
		o.awaitUnpacking()
		return false
	}
	publisher := status.Refer(status.Publisher, "choose another release, or have the publisher correct this one")
	switch {
	case o.bundle.err != nil:
		o.refuse(preflight.BundleUnreadable, publisher, "its bundle cannot be read", o.bundle.err.Error())
	case o.bundle.csv == nil:
		o.refuse(preflight.BundleUnreadable, status.Refer(status.Platform, "let olmwave reach the catalog's gRPC port, since PackageManifests name no bundles"),
			fmt.Sprintf("catalog %s does not show where its bundle is", o.sub.Catalog))
	case o.bundle.csv.Name != o.To.CSV:
		o.refuse(preflight.BundleUnreadable, publisher, "its bundle has the CSV "+o.bundle.csv.Name+" in its place")
	default:
		return true
	}
	return false
}

// refuseUnread is for a read that has not said what exists.
func (e *examination) refuseUnread(q olm.Query, answer olm.Answer, what string) {
	remedy := status.Refer(status.Platform, "restore access to "+q.Kind+", and if its CRD has a conversion webhook, see that its pods run")
	if answer.State == olm.Forbidden && e.Cause != olm.ByHand {
		remedy = status.Grant(answer.Resource.GroupResource(), status.ReadVerbs)
	}
	e.refuse(preflight.Incomplete, remedy, what+" cannot be checked", answer.Why(q))
}
