package preflight

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Changes are what some hops leave in the cluster for the hops after them. The zero value has none, and takes none.
type Changes struct {
	// written is what hops have written. shipped is what the installed releases came with, and stands in for what the cluster does not show.
	written, shipped objects
	apis             sets.Set[schema.GroupVersionKind]
}

type objects struct {
	crds      map[string]*olm.CRD
	selectors map[types.NamespacedName]*metav1.LabelSelector
}

func newObjects() objects {
	return objects{map[string]*olm.CRD{}, map[types.NamespacedName]*metav1.LabelSelector{}}
}

func (o objects) addDeployments(namespace string, content *olm.Content) {
	for _, deployment := range content.Deployments {
		o.selectors[types.NamespacedName{Namespace: namespace, Name: deployment.Name}] = deployment.Selector
	}
}

// NoChanges returns the Changes before the first hop.
func NoChanges() Changes {
	return Changes{written: newObjects(), shipped: newObjects(), apis: sets.New[schema.GroupVersionKind]()}
}

// Installed notes the bundle of a release that runs.
func (c Changes) Installed(namespace string, content *olm.Content) {
	for _, crd := range content.CRDs {
		c.shipped.crds[crd.Name] = crd.WrittenOver(nil)
	}
	c.shipped.addDeployments(namespace, content)
}

// Provide notes the APIs of a release that comes with the next hop, or before it.
func (c Changes) Provide(release *olm.Release) { c.apis.Insert(release.Provides...) }

// Ahead is a hop that OLM has no plan for yet.
type Ahead struct {
	*olm.Release
	Namespace string
	// Content is nil if only Demands are known, which is what its catalog says of it.
	Content *olm.Content
	Demands *olm.Demands
	// Kubernetes is the version that the cluster will have by then, if that is another.
	Kubernetes string
}

// Take checks a hop's bundle against the cluster as the hops before will have left it, and then adds what this one changes.
func (c Changes) Take(r *olm.Reader, next Ahead, waivers []v1alpha1.Waiver) []status.Finding {
	if next.Content == nil {
		return Demanded(r, next, waivers)
	}
	ns, bundle := r.Namespace(next.Namespace), olm.BundleWith(next.Release, next.Content)
	h := &hop{
		Reader: r, ns: ns, next: next.Release, waivers: waivers, installed: ns.CSVs.Newest(next.Package),
		plan: &olm.Plan{Bundles: []*olm.Bundle{bundle}}, bundle: bundle, content: next.Content, before: c, kubernetes: next.Kubernetes,
	}
	if _, err := r.Content(bundle); err != nil {
		return h.findings([]fault{h.unreadable(err)})
	}
	findings := h.findings(h.run(bundleChecks))
	for _, crd := range next.Content.CRDs {
		existing, _ := h.existingCRD(crd.Name)
		c.written.crds[crd.Name] = crd.WrittenOver(existing)
	}
	c.written.addDeployments(ns.Name, next.Content)
	return findings
}

// Demanded checks a hop by what its catalog says of it. That leaves out APIs, which may have come by then.
func Demanded(r *olm.Reader, next Ahead, waivers []v1alpha1.Waiver) []status.Finding {
	if next.Demands == nil {
		return nil
	}
	h := &hop{
		Reader: r, ns: r.Namespace(next.Namespace), next: next.Release, waivers: waivers,
		content: &olm.Content{MinKubeVersion: next.Demands.MinKubeVersion}, kubernetes: next.Kubernetes,
	}
	checks := []check{{KubeVersionTooLow, kubeVersionTooLow}}
	// A catalog need not list them.
	if len(next.Demands.InstallModes) > 0 {
		h.content.CSV, h.content.InstallModes = next.CSV, next.Demands.InstallModes
		checks = append(checks, check{InstallModeUnsupported, installModeUnsupported})
	}
	return h.findings(h.run(checks))
}
