package cluster

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// The daemon's identity, as deploy/base declares it.
const (
	DaemonNamespace      = "olmwave"
	DaemonServiceAccount = "olmwave"
)

// InstallOlmwave applies deploy/base without the daemon's Deployment, and the admission policy where
// the API server has that API.
func (c *Cluster) InstallOlmwave(ctx context.Context) error {
	dirs := []string{"base", "validating-policies"}
	if c.ServesAdmissionPolicy() {
		dirs = append(dirs, "components/admission-policy")
	}
	for _, dir := range dirs {
		objects, err := Manifests(dir)
		if err != nil {
			return err
		}
		if err := c.Apply(ctx, objects...); err != nil {
			return err
		}
	}
	return nil
}

// ServesAdmissionPolicy reports whether the API server has the MutatingAdmissionPolicy API.
func (c *Cluster) ServesAdmissionPolicy() bool {
	_, err := c.Client.RESTMapper().RESTMapping(schema.GroupKind{Group: "admissionregistration.k8s.io", Kind: "MutatingAdmissionPolicy"}, "v1")
	return !meta.IsNoMatchError(err)
}

// Manifests reads a directory under deploy/, Namespace first. It leaves out what only runs the daemon
// as a pod, and what is meant for kustomize.
func Manifests(dir string) ([]client.Object, error) {
	files, err := filepath.Glob(filepath.Join(toolchain.Root(), "deploy", dir, "*.yaml"))
	if err != nil {
		return nil, err
	}
	var manifests []client.Object
	for _, file := range files {
		if filepath.Base(file) == "kustomization.yaml" {
			continue
		}
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		objects, err := Decode(string(text))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		for _, object := range objects {
			switch object.GetObjectKind().GroupVersionKind().Kind {
			case "Deployment", "PodDisruptionBudget":
			case "Namespace":
				manifests = slices.Insert(manifests, 0, object)
			default:
				manifests = append(manifests, object)
			}
		}
	}
	return manifests, nil
}
