// Package bundles says what is in the bundles that a forecast installs, and how each differs from the one before it.
package bundles

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/yamldoc"
)

// Depth is how much of a bundle is known.
type Depth int

// The depths.
const (
	Nothing Depth = iota
	// Summary is what a recent catalog has: the CRDs that the CSV owns, and the images.
	Summary
	// CSV adds the Deployments, the webhooks and the CSV's own rights.
	CSV
	// Whole adds the other manifests.
	Whole
)

// Contents is the part of a bundle that a review looks at.
type Contents struct {
	Depth  Depth
	Images sets.Set[string]

	deployments, webhooks sets.Set[string]
	// owned holds the versions of CRDs that the CSV names, and shipped those that the CRDs' manifests serve.
	owned, shipped map[string]sets.Set[string]
	// rights are those of the CSV's service accounts, and roles those of the Roles and ClusterRoles beside it.
	rights, roles []Right
	// rules are those of each role that is shipped, and objects holds a hash of all that is neither a CSV nor a CRD. Both go by kind and name.
	rules    map[string][]rbacv1.PolicyRule
	objects  map[string][sha256.Size]byte
	bindings []binding
}

func newContents(depth Depth) *Contents {
	return &Contents{
		Depth: depth, Images: sets.New[string](), deployments: sets.New[string](), webhooks: sets.New[string](),
		owned: map[string]sets.Set[string]{}, shipped: map[string]sets.Set[string]{},
		rules: map[string][]rbacv1.PolicyRule{}, objects: map[string][sha256.Size]byte{},
	}
}

// fromCatalog compacts what a catalog has. Only a whole bundle's CSV has Deployments.
func fromCatalog(published olm.Published) *Contents {
	c := newContents(Summary)
	for _, manifest := range published.Manifests {
		c.add([]byte(manifest))
	}
	c.Images.Insert(published.RelatedImages...)
	if c.deployments.Len() > 0 || len(published.Manifests) > 1 {
		c.Depth = Whole
	} else if len(published.Manifests)+len(published.RelatedImages) == 0 {
		c.Depth = Nothing
	}
	return c
}

var (
	unpackedView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *Contents {
		c := newContents(Whole)
		// OLM creates the ConfigMap empty, and its Job fills it.
		if err := olm.Unpack(in, func(manifest []byte) error { c.add(manifest); return nil }); err != nil || len(in.Data)+len(in.BinaryData) == 0 {
			return newContents(Nothing)
		}
		return c
	})
	installedView = olm.TypedView(func(in *operators.ClusterServiceVersion, _ error) *Contents {
		c := newContents(CSV)
		c.addCSV(in)
		return c
	})
)

// asOLM reads a CSV as OLM does, which takes a field's name in any case.
var asOLM = json.JoinOptions(olm.Lenient, json.MatchCaseInsensitiveNames(true))

// add takes in one manifest. Like OLM, it passes over a file that holds no object.
func (c *Contents) add(manifest []byte) {
	var object struct {
		Kind     string            `json:"kind"`
		Metadata metav1.ObjectMeta `json:"metadata"`
	}
	data := yamldoc.ManifestJSON(manifest)
	_ = json.Unmarshal(data, &object, olm.Lenient)
	switch object.Kind {
	case "":
	case operators.ClusterServiceVersionKind:
		var csv operators.ClusterServiceVersion
		_ = json.Unmarshal(data, &csv, asOLM)
		c.addCSV(&csv)
	case olm.CRDKind.Kind:
		c.addCRD(object.Metadata.Name, data)
	default:
		name, canonical := object.Kind+" "+object.Metadata.Name, jsontext.Value(data).Clone()
		_ = canonical.Canonicalize(olm.Lenient)
		c.objects[name] = sha256.Sum256(canonical)
		c.addRBAC(object.Kind, name, data)
	}
}

func (c *Contents) addCRD(name string, data []byte) {
	var crd struct {
		Spec struct {
			Versions []struct {
				Name   string `json:"name"`
				Served bool   `json:"served"`
			} `json:"versions"`
		} `json:"spec"`
	}
	_ = json.Unmarshal(data, &crd, olm.Lenient)
	c.shipped[name] = sets.New[string]()
	for _, version := range crd.Spec.Versions {
		if version.Served {
			c.shipped[name].Insert(version.Name)
		}
	}
}

func (c *Contents) addCSV(csv *operators.ClusterServiceVersion) {
	install := csv.Spec.InstallStrategy.StrategySpec
	for _, d := range install.DeploymentSpecs {
		c.deployments.Insert(d.Name)
		for _, container := range append(d.Spec.Template.Spec.InitContainers, d.Spec.Template.Spec.Containers...) {
			c.Images.Insert(container.Image)
		}
	}
	for _, related := range csv.Spec.RelatedImages {
		c.Images.Insert(related.Image)
	}
	c.Images.Delete("")
	for _, crd := range csv.Spec.CustomResourceDefinitions.Owned {
		c.owned[crd.Name] = sets.New(crd.Version).Union(c.owned[crd.Name])
	}
	for _, w := range csv.Spec.WebhookDefinitions {
		kind := strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(string(w.Type), "Webhook"), "Admission"))
		c.webhooks.Insert(fmt.Sprintf("%s (%s)", cmp.Or(w.GenerateName, w.DeploymentName), kind))
	}
	for _, p := range install.Permissions {
		c.rights = append(c.rights, rightsOf(p.ServiceAccountName, false, p.Rules)...)
	}
	for _, p := range install.ClusterPermissions {
		c.rights = append(c.rights, rightsOf(p.ServiceAccountName, true, p.Rules)...)
	}
}
