package olm

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// maxBundleBytes bounds what the megabyte of a ConfigMap may unzip to.
const maxBundleBytes = 64 << 20

// ErrBundleGone means that the ConfigMap of an unpacked bundle does not exist.
var ErrBundleGone = errors.New("it does not exist")

// Content is what a bundle asks of the cluster, beyond what its plan says.
type Content struct {
	CSV            string
	MinKubeVersion string
	InstallModes   []v1alpha1.InstallMode
	Deployments    []DeploymentSpec
	NativeAPIs     []schema.GroupVersionKind
	// Owned holds the versions of CRDs that the CSV waits for as its own.
	Owned []schema.GroupVersionKind
	// CRDs holds those of apiextensions.k8s.io/v1.
	CRDs []*CRD

	// steps name all its objects.
	steps []Step
	err   error
}

// Manifest is one of a bundle's objects, as far as it has been decoded.
type Manifest struct {
	Kind, Name string
	JSON       []byte
	// CSV and CRD are set for those kinds. The CRD may be of any API version.
	CSV *v1alpha1.ClusterServiceVersion
	CRD *CRD
}

// AsOLM decodes a manifest as OLM does, which takes a field's name in any case.
var AsOLM = json.JoinOptions(Lenient, json.MatchCaseInsensitiveNames(true))

// NewContent reads a bundle's manifests, and shows each object to a caller that wants more of it.
func NewContent(manifests []string, visit func(Manifest)) *Content {
	content := &Content{}
	for _, manifest := range manifests {
		object, err := content.take([]byte(manifest))
		content.err = errors.Join(content.err, err)
		if object.Kind != "" {
			visit(object)
		}
	}
	return content
}

var unpacked = TypedView(func(in *corev1.ConfigMap, err error) *Content {
	content := &Content{err: err}
	if err == nil {
		content.err = Unpack(in, content.add)
	}
	return content
})

// Content reads a bundle of a plan that awaits approval, in either form.
// It returns neither content nor an error while the read is pending.
func (r *Reader) Content(b *Bundle) (*Content, error) {
	if b.ConfigMap.Name == "" {
		return b.inline.Get(struct{}{}, b.readSteps).of(b)
	}
	query := b.query()
	contents, answer := Read(r, query, unpacked)
	switch {
	case answer.State == Pending:
		return nil, nil
	case answer.State != Known:
		return nil, fmt.Errorf("%s: %w", query, answer.Err)
	case len(contents) == 0:
		return nil, fmt.Errorf("%s: %w", query, ErrBundleGone)
	}
	content, err := contents[0].of(b)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", query, err)
	}
	return content, nil
}

func (b *Bundle) query() Query {
	return Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: b.ConfigMap.Namespace, Name: b.ConfigMap.Name}
}

var filled = NewView(func(u *unstructured.Unstructured) bool {
	return u.Object["data"] != nil || u.Object["binaryData"] != nil
})

// Unpacked returns the bundle that a plan is going to have for a catalog's entry, with its CRDs as its only steps.
// It returns nil until OLM has unpacked the image and the Reader has read that.
func (r *Reader) Unpacked(e *Entry, catalog types.NamespacedName) *Bundle {
	b := &Bundle{Release: e.Release, ConfigMap: types.NamespacedName{Namespace: catalog.Namespace, Name: UnpackName(e.Image)}}
	// OLM creates the ConfigMap empty. If the content were watched from then on, a plan could be judged by that empty state.
	if states, _ := Read(r, b.query(), filled); !slices.Contains(states, true) {
		return nil
	}
	content, _ := r.Content(b) // preflight reports any fault once there is a plan
	if content == nil {
		return nil
	}
	for _, crd := range content.CRDs {
		b.Steps = append(b.Steps, Step{GroupVersionKind: CRDKind, Name: crd.Name})
	}
	return b
}

// of returns the content if it holds all that the plan's steps promise.
func (c *Content) of(b *Bundle) (*Content, error) {
	if c.err != nil {
		return nil, c.err
	}
	if c.CSV != b.CSV {
		return nil, fmt.Errorf("the manifest of the CSV %s is missing", b.CSV)
	}
	for _, step := range b.Steps {
		if step.GroupVersionKind == CRDKind && !slices.ContainsFunc(c.CRDs, func(crd *CRD) bool { return crd.Name == step.Name }) {
			return nil, fmt.Errorf("the manifest of the CRD %s is missing", step.Name)
		}
	}
	return c, nil
}

func (b *Bundle) readSteps() *Content {
	content := &Content{}
	for _, step := range b.Steps {
		if step.Kind == v1alpha1.ClusterServiceVersionKind || step.GroupVersionKind == CRDKind {
			content.err = errors.Join(content.err, content.add([]byte(step.Manifest)))
		}
	}
	return content
}

// Unpack visits the files in the ConfigMap of an unpacked bundle. A file's bytes last only for the call.
func Unpack(in *corev1.ConfigMap, visit func(manifest []byte) error) error {
	if in.Annotations["olm.contentEncoding"] != "gzip+base64" {
		for _, name := range slices.Sorted(maps.Keys(in.Data)) {
			if err := visit([]byte(in.Data[name])); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		return nil
	}
	left := int64(maxBundleBytes)
	var manifest bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(in.BinaryData)) {
		manifest.Reset()
		zipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(in.BinaryData[name])))
		if err == nil {
			_, err = manifest.ReadFrom(io.LimitReader(zipped, left+1))
		}
		left -= int64(manifest.Len())
		if left < 0 {
			return fmt.Errorf("it unzips to more than %d MiB", maxBundleBytes>>20)
		}
		if err == nil {
			err = visit(manifest.Bytes())
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// UnpackAll returns the files in the ConfigMap of an unpacked bundle, or none if any cannot be read.
func UnpackAll(in *corev1.ConfigMap) (manifests []string) {
	err := Unpack(in, func(manifest []byte) error {
		manifests = append(manifests, string(manifest))
		return nil
	})
	if err != nil {
		return nil
	}
	return manifests
}

func (c *Content) add(manifest []byte) error {
	_, err := c.take(manifest)
	return err
}

// take adds one of the bundle's files. Like OLM, it reads the first document
// alone, and passes over a file that holds no object.
func (c *Content) take(manifest []byte) (Manifest, error) {
	data := yamldoc.ManifestJSON(manifest)
	var object crdManifest
	err := kubejson.Unmarshal(data, &object) // which keeps a schema's whole numbers whole
	m := Manifest{Kind: object.Kind, Name: object.Metadata.Name, JSON: data}
	if object.Kind != "" {
		c.steps = append(c.steps, Step{GroupVersionKind: object.GroupVersionKind(), Name: m.Name})
	}
	switch object.Kind {
	case v1alpha1.ClusterServiceVersionKind:
		m.CSV = &v1alpha1.ClusterServiceVersion{}
		if err := json.Unmarshal(data, m.CSV, AsOLM); err != nil {
			return m, err
		}
		c.addCSV(m.CSV)
	case CRDKind.Kind:
		m.CRD = object.compact()
		if object.GroupVersionKind() == CRDKind {
			c.CRDs = append(c.CRDs, m.CRD)
			return m, err
		}
	}
	return m, nil
}

func (c *Content) addCSV(in *v1alpha1.ClusterServiceVersion) {
	c.CSV, c.MinKubeVersion, c.InstallModes, c.Deployments = in.Name, in.Spec.MinKubeVersion, in.Spec.InstallModes, NewCSV(in).Deployments
	for _, api := range in.Spec.NativeAPIs {
		c.NativeAPIs = append(c.NativeAPIs, schema.GroupVersionKind(api))
	}
	for _, crd := range in.Spec.CustomResourceDefinitions.Owned {
		c.Owned = append(c.Owned, crdAPI(crd))
	}
}
