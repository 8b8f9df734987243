package catalog

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/image"
)

// PushBundles stores the images of all that is published in a registry. Only those that are Tagged have the same name there.
func (c *Catalog) PushBundles(ctx context.Context, registry *image.Registry) error {
	content, err := c.bundles.render(c.bundleDir())
	if err != nil {
		return err
	}
	return c.bundles.push(ctx, registry, content, nil)
}

// PublishElsewhere returns the catalog with more bundles, and stores all its images in a registry that the cluster knows nothing of.
func (c *Catalog) PublishElsewhere(ctx context.Context, registry *image.Registry, added ...Bundles) (declcfg.DeclarativeConfig, error) {
	all := slices.Clone(c.bundles).with(added)
	content, err := all.render(c.bundleDir())
	if err != nil {
		return declcfg.DeclarativeConfig{}, err
	}
	// opm render lists the images of a bundle's Deployments.
	for i, b := range all {
		entry := &content.config.Bundles[i]
		entry.RelatedImages = append(entry.RelatedImages, declcfg.RelatedImage{Image: Image(b.pkg, b.version())})
	}
	return content.config, all.push(ctx, registry, content, all)
}

// DeclareMirror says, as OpenShift would, that a registry has the images of cluster.ImageHost. Only olmwave's commands read that.
func DeclareMirror(ctx context.Context, c *cluster.Cluster, registry *image.Registry) error {
	// This is the one kind of the three whose group does not make OLM take the cluster for OpenShift.
	crd := CRD("operator.openshift.io", "ImageContentSourcePolicy", "v1alpha1")
	crd.Spec.Scope = apiextensionsv1.ClusterScoped
	policy := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "operator.openshift.io/v1alpha1", "kind": crd.Spec.Names.Kind, "metadata": map[string]any{"name": "local"},
		"spec": map[string]any{"repositoryDigestMirrors": []any{
			map[string]any{"source": cluster.ImageHost, "mirrors": []any{registry.Host()}, "mirrorSourcePolicy": "NeverContactSource"},
		}},
	}}
	if err := c.Apply(ctx, crd); err != nil {
		return err
	}
	var refusal error
	err := wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		refusal = c.Apply(ctx, policy) // until its kind is served
		return refusal == nil, nil
	})
	return errors.Join(err, refusal)
}
