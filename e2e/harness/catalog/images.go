package catalog

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing/fstest"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// On a real node, a catalog, its bundles and their operators are images.

// operatorProgram returns the path of the program in every operator's image, which it brings up to date once.
var operatorProgram = sync.OnceValues(func() (string, error) {
	path := filepath.Join(toolchain.Root(), "bin", "widget-operator")
	return path, toolchain.Build(context.Background(), filepath.Join(toolchain.Root(), "e2e"), "./harness/widget/operator", path, "-ldflags=-s -w")
})

// entrypoints give that program each behaviour. An image that fails to pull is not pushed.
var entrypoints = map[node.Behaviour][]string{
	node.NeverReady:  {"/bin/manager", "--fault=unready"},
	node.Crash:       {"/bin/manager", "--fault=crash"},
	node.EndAtOnce:   {"/bin/manager", "--fault=end"},
	node.Hang:        {"/bin/manager", "--fault=hang"},
	node.FailToStart: {"/manager"},
}

// configsImage returns an image with a file-based catalog, and nothing to serve it.
func configsImage(rendered []byte) image.Image {
	content := image.Image{Files: fstest.MapFS{
		"configs/catalog.json": {Data: rendered, Mode: 0o644},
		"tmp":                  {Mode: fs.ModeDir | fs.ModeSticky | 0o777},
	}}
	content.Labels = map[string]string{"operators.operatorframework.io.index.configs.v1": "/configs"}
	return content
}

// serveFromPod pushes what a catalog needs, and waits until OLM has connected to a pod with its new image.
func (c *Catalog) serveFromPod(ctx context.Context, content *content, added Bundles) error {
	err := c.bundles.push(ctx, c.cluster.Registry, content, added)
	if err != nil {
		return err
	}
	return c.Serve(ctx, content.config)
}

// Serve has a real node's catalog serve some content, whose images it leaves to the caller. It waits until OLM has connected.
func (c *Catalog) Serve(ctx context.Context, config declcfg.DeclarativeConfig) error {
	var text bytes.Buffer
	if err := declcfg.WriteJSON(config, &text); err != nil {
		return err
	}
	c.rendered = text.Bytes()
	reference, err := c.ServeImage(ctx, c.rendered)
	if err != nil {
		return err
	}
	err = wait.PollUntilContextTimeout(ctx, 200*time.Millisecond, connectTimeout, false, func(ctx context.Context) (bool, error) { return c.connectedToPod(ctx, reference) })
	if err != nil {
		return fmt.Errorf("waiting for OLM to connect to catalog %s: %w", c.Name, err)
	}
	return nil
}

// ServeImage points the CatalogSource at an image in which opm serves a file, whatever that holds. It returns the image's name.
func (c *Catalog) ServeImage(ctx context.Context, rendered []byte) (string, error) {
	opm, err := cluster.OPMImage(ctx)
	if err != nil {
		return "", err
	}
	content := configsImage(rendered)
	content.Programs, content.Entrypoint = opm.Programs, opm.Entrypoint
	content.Cmd = []string{"serve", "/configs", "--cache-dir=/tmp/cache", "--cache-enforce-integrity=false"}
	reference, err := c.cluster.Push(ctx, Image(c.Name+"-catalog", "latest"), content)
	if err != nil {
		return "", err
	}
	return reference, c.cluster.Apply(ctx, &v1alpha1.CatalogSource{
		ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: c.Name},
		Spec: v1alpha1.CatalogSourceSpec{
			SourceType: v1alpha1.SourceTypeGrpc, Image: reference,
			GrpcPodConfig: &v1alpha1.GrpcPodConfig{SecurityContextConfig: v1alpha1.Restricted},
		},
	})
}

// connectedToPod reports whether the catalog's only pod has an image, and OLM has connected since that became ready.
func (c *Catalog) connectedToPod(ctx context.Context, reference string) (bool, error) {
	pods, err := c.cluster.Kube.CoreV1().Pods(c.Namespace).List(ctx, metav1.ListOptions{LabelSelector: "olm.catalogSource=" + c.Name})
	if err != nil || len(pods.Items) != 1 || pods.Items[0].Spec.Containers[0].Image != reference {
		return false, err
	}
	source, err := c.cluster.OLM.OperatorsV1alpha1().CatalogSources(c.Namespace).Get(ctx, c.Name, metav1.GetOptions{})
	if err != nil {
		return false, err
	}
	state := source.Status.GRPCConnectionState
	for _, condition := range pods.Items[0].Status.Conditions {
		if condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue {
			return state != nil && state.LastObservedState == "READY" && !state.LastConnectTime.Before(&condition.LastTransitionTime), nil
		}
	}
	return false, nil
}

// push stores the bundles' images, and the operators of some of them. It gives the content their real names.
func (bs Bundles) push(ctx context.Context, registry *image.Registry, content *content, operators Bundles) error {
	for _, b := range operators {
		if err := b.pushOperator(ctx, registry); err != nil {
			return err
		}
	}
	for i, b := range bs {
		if err := b.push(ctx, registry, &content.config.Bundles[i], content.directoryByImage); err != nil {
			return err
		}
	}
	return nil
}

func (b *bundle) pushOperator(ctx context.Context, registry *image.Registry) error {
	name := Image(b.pkg, b.version())
	if b.behaviours[name] == node.FailToPull {
		return nil
	}
	program, err := operatorProgram()
	if err != nil {
		return err
	}
	content := image.Image{Programs: map[string]string{"manager": program}}
	content.User, content.Env, content.Entrypoint = "65532", []string{"RELEASE=" + b.version()}, []string{"/bin/manager"}
	if entrypoint, found := entrypoints[b.behaviours[name]]; found {
		content.Entrypoint = entrypoint
	}
	_, err = registry.Push(ctx, cluster.Repository(name), content)
	return err
}

// push gives the bundle's entry the name of its real image. One that crashes its unpack Job has no manifests.
func (b *bundle) push(ctx context.Context, registry *image.Registry, entry *declcfg.Bundle, directoryByImage map[string]string) error {
	name, _, _ := strings.Cut(entry.Image, "@")
	content := image.Image{Files: os.DirFS(directoryByImage[entry.Image])}
	switch {
	case b.inline, b.behaviours[name] == node.FailToPull:
		return nil
	case b.behaviours[name] == node.Crash:
		content.Files = fstest.MapFS{"README": {Mode: 0o644}}
	}
	digest, err := registry.Push(ctx, cluster.Repository(name), content)
	entry.Image = b.imageWith(digest)
	return err
}
