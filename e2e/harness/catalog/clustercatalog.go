package catalog

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/image"
)

// ClusterCatalog is a catalog image, and the ClusterCatalog that has catalogd serve it to OLM v1.
type ClusterCatalog struct {
	Name string

	cluster  *cluster.Cluster
	bundles  Bundles
	rendered []byte
}

// NewClusterCatalog returns an empty catalog. Its object is created when something is first published.
func NewClusterCatalog(c *cluster.Cluster, name string) *ClusterCatalog {
	return &ClusterCatalog{Name: name, cluster: c}
}

// Publish adds bundles, in place of any with the same CSV name, and waits until catalogd serves the new content.
func (c *ClusterCatalog) Publish(ctx context.Context, bundles ...Bundles) error {
	c.bundles = c.bundles.with(bundles).Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
		metav1.SetMetaDataAnnotation(&csv.ObjectMeta, "capabilities", "Basic Install") // operator-controller panics at a CSV without annotations
	})
	setBehaviours(c.cluster.Node, bundles)
	content, err := c.bundles.render(filepath.Join(c.cluster.Processes.Dir, "bundles"))
	if err != nil {
		return err
	}
	for i, b := range content.config.Bundles {
		content.config.Bundles[i].RelatedImages = []declcfg.RelatedImage{{Image: Image(b.Package, strings.TrimPrefix(b.Name, b.Package+".v"))}}
		if content.config.Bundles[i].Image, err = c.push(ctx, b.Package+"-bundle", image.Image{Files: os.DirFS(content.directoryByImage[b.Image])}); err != nil {
			return err
		}
	}
	var text bytes.Buffer
	if err := declcfg.WriteJSON(content.config, &text); err != nil {
		return err
	}
	c.rendered = text.Bytes()
	pushed, err := c.push(ctx, c.Name, configsImage(c.rendered))
	if err != nil {
		return err
	}
	object, err := c.Point(ctx, pushed)
	if err != nil {
		return err
	}
	err = wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, connectTimeout, false, func(ctx context.Context) (bool, error) {
		err := c.cluster.Client.Get(ctx, client.ObjectKeyFromObject(object), object)
		served, _, _ := unstructured.NestedString(object.Object, "status", "resolvedSource", "image", "ref")
		return served == pushed, err
	})
	if err != nil {
		return fmt.Errorf("waiting for catalogd to serve %s: %w: %v", c.Name, err, object.Object["status"])
	}
	return nil
}

// push stores an image, and returns its name by digest.
func (c *ClusterCatalog) push(ctx context.Context, repository string, content image.Image) (string, error) {
	digest, err := c.cluster.Registry.Push(ctx, repository, content)
	return c.cluster.Registry.Host() + "/" + repository + "@" + digest, err
}

// Point applies the ClusterCatalog with an image, which need not exist.
func (c *ClusterCatalog) Point(ctx context.Context, reference string) (*unstructured.Unstructured, error) {
	object := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "olm.operatorframework.io/v1", "kind": "ClusterCatalog",
		"spec": map[string]any{"source": map[string]any{"type": "Image", "image": map[string]any{"ref": reference}}},
	}}
	object.SetName(c.Name)
	object.SetLabels(map[string]string{"olm.operatorframework.io/metadata.name": c.Name})
	return object, c.cluster.Apply(ctx, object)
}

// Rendered returns the catalog as opm render prints it.
func (c *ClusterCatalog) Rendered() string { return string(c.rendered) }
