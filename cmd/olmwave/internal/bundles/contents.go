// Package bundles says what is in the bundles that a forecast installs, and how each differs from the one before it.
package bundles

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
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
	// Content is what preflight looks at. It is set if the whole bundle is known.
	Content *olm.Content
	// Demands stands in for it, as far as the catalog goes.
	Demands *olm.Demands

	// notes are the CSV's links to its release notes.
	notes                 []string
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

// fromManifests compacts a whole bundle.
func fromManifests(manifests []string) *Contents {
	c := newContents(Whole)
	c.Content = olm.NewContent(manifests, c.add)
	return c
}

// fromCatalog compacts what a catalog has. Only a whole bundle's CSV has Deployments.
func fromCatalog(published olm.Published) *Contents {
	c := fromManifests(published.Manifests)
	c.Images.Insert(published.RelatedImages...)
	switch {
	case len(published.Manifests)+len(published.RelatedImages) == 0:
		c.Depth, c.Content = Nothing, nil
	case c.deployments.Len() == 0 && len(published.Manifests) <= 1:
		c.Depth, c.Content = Summary, nil
		c.Demands = published.AllDemands()
	}
	return c
}

var (
	unpackedView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *Contents {
		manifests := olm.UnpackAll(in)
		// OLM creates the ConfigMap empty, and its Job fills it.
		if len(manifests) == 0 {
			return newContents(Nothing)
		}
		return fromManifests(manifests)
	})
	installedView = olm.TypedView(func(in *operators.ClusterServiceVersion, _ error) *Contents {
		c := newContents(CSV)
		c.addCSV(in)
		return c
	})
)

// add takes in one of the bundle's objects.
func (c *Contents) add(m olm.Manifest) {
	switch {
	case m.CSV != nil:
		c.addCSV(m.CSV)
	case m.CRD != nil:
		c.addCRD(m.CRD)
	default:
		name, canonical := m.Kind+" "+m.Name, jsontext.Value(m.JSON).Clone()
		_ = canonical.Canonicalize(olm.Lenient)
		c.objects[name] = sha256.Sum256(canonical)
		c.addRBAC(m.Kind, name, m.JSON)
	}
}

func (c *Contents) addCRD(crd *olm.CRD) {
	c.shipped[crd.Name] = sets.New[string]()
	for _, version := range crd.Versions {
		if version.Served {
			c.shipped[crd.Name].Insert(version.Name)
		}
	}
}

var aboutTheRelease = regexp.MustCompile(`(?i)release|change ?log|changes|what.s new`)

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
	for _, link := range csv.Spec.Links {
		if aboutTheRelease.MatchString(link.Name) && strings.HasPrefix(link.URL, "http") {
			c.notes = append(c.notes, link.URL)
		}
	}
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
