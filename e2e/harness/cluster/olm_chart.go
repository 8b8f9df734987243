package cluster

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	pauseImage = ImageHost + "/pause:1"
	olmImage   = ImageHost + "/olm:1"
	opmImage   = ImageHost + "/opm:1"
)

func programs(ctx context.Context, tools ...toolchain.Tool) (paths map[string]string, err error) {
	paths = map[string]string{}
	for _, tool := range tools {
		if paths[tool.Name], err = tool.Path(ctx); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// OPMImage returns the image that unpack Jobs run, and that catalogs are built on.
func OPMImage(ctx context.Context) (opm image.Image, err error) {
	opm.Programs, err = programs(ctx, toolchain.OPM, toolchain.HealthProbe)
	opm.Entrypoint = []string{"/bin/opm"}
	return opm, err
}

// baseImages returns the images that a real node and OLM need, by name.
func baseImages(ctx context.Context) (map[string]image.Image, error) {
	debian, err := toolchain.Debian.Path(ctx)
	if err != nil {
		return nil, err
	}
	busybox := filepath.Join(debian, "bin", "busybox") // it does what its name says
	pause := image.Image{Programs: map[string]string{"sleep": busybox}}
	pause.User, pause.Entrypoint = "65535", []string{"/bin/sleep", "infinity"}

	var olm image.Image
	if olm.Programs, err = programs(ctx, toolchain.OLMOperator, toolchain.CatalogOperator, toolchain.StockPackageServer, toolchain.CopyBundle); err != nil {
		return nil, err
	}
	olm.User, olm.Programs["cp"] = "1001", busybox

	opm, err := OPMImage(ctx)
	return map[string]image.Image{pauseImage: pause, olmImage: olm, opmImage: opm}, err
}

// installOLMChart installs OLM from its own chart, and waits until its package server answers, which olm-operator has then installed.
func (c *Cluster) installOLMChart(ctx context.Context) error {
	source, err := toolchain.OLMOperator.Source(ctx, toolchain.OLMModule)
	if err != nil {
		return err
	}
	helm, err := toolchain.Helm.Path(ctx)
	if err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, helm, "template", "--include-crds", "deploy/chart", "--values=deploy/upstream/values.yaml",
		"--set=olm.image.ref="+olmImage, "--set=catalog.image.ref="+olmImage, "--set=package.image.ref="+olmImage,
		"--set=catalog.opmImageArgs=--opmImage="+opmImage, "--set=package.replicaCount=1")
	var complaints strings.Builder
	cmd.Dir, cmd.Stderr = source, &complaints
	rendered, err := cmd.Output()
	if err != nil {
		return fmt.Errorf("rendering OLM's chart: %w: %s", err, &complaints)
	}
	objects, err := Decode(string(rendered))
	if err != nil {
		return err
	}
	// The chart's own catalog is in a public registry.
	objects = slices.DeleteFunc(objects, func(o client.Object) bool { return o.GetObjectKind().GroupVersionKind().Kind == "CatalogSource" })
	if err := c.Apply(ctx, objects...); err != nil {
		return err
	}
	return c.awaitOnNode(ctx, "OLM", func() bool { return c.answers(ctx, packageManifests) })
}
