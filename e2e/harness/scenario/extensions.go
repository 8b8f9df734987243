package scenario

import (
	"context"
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/olm"
)

const needsNamespaces = "needs user and network namespaces to run OLM v1"

// Extensions is a scenario on a cluster with OLM v1.
type Extensions struct {
	*Scenario
	// ClusterCatalog is where extensions find their packages.
	ClusterCatalog *catalog.ClusterCatalog
}

// WithOLMv1 plays a test on a cluster of its own that has OLM v1. It skips the test where namespaces are not allowed.
func WithOLMv1(t *testing.T, options cluster.Options, play func(*Extensions)) {
	t.Helper()
	isolate(t, func() []string {
		binary, err := Binary()
		if err == nil {
			err = cluster.Build(t.Context())
		}
		if err == nil {
			_, err = cluster.BuildOLMv1(t.Context())
		}
		if err == nil {
			_, err = toolchain.Kubectl.Path(t.Context())
		}
		if err != nil {
			t.Fatal(err)
		}
		return []string{"OLMWAVE_BINARY=" + binary}
	}, func() {
		options.OLMv1 = true
		c := start(t, options)
		t.Cleanup(func() { stop(t, c) })
		s := &Extensions{On(t, c), catalog.NewClusterCatalog(c, catalog.DefaultName)}
		t.Cleanup(func() {
			if t.Failed() {
				s.describe()
			}
		})
		play(s)
	})
}

func (s *Extensions) describe() {
	list := &unstructured.UnstructuredList{}
	list.SetGroupVersionKind(olm.ExtensionKind)
	if err := s.Client.List(context.WithoutCancel(s.Context()), list); err != nil {
		s.T.Logf("%v", err)
	}
	for i := range list.Items {
		e := olm.NewExtension(&list.Items[i])
		s.T.Logf("%s: version %q, installed %v, observed %t: %s", e, e.Version, e.Installed, e.Observed(), e.Progressing.Message)
	}
	s.T.Logf("operator-controller:\n%s", process.Tail(s.Process(toolchain.OperatorController).Log(), 3))
}

// PublishV1 adds bundles to the default ClusterCatalog.
func (s *Extensions) PublishV1(bundles ...catalog.Bundles) {
	s.T.Helper()
	s.Must(s.ClusterCatalog.Publish(s.Context(), bundles...))
}

// Installer creates a namespace with the ServiceAccount "installer", which may do anything.
func (s *Extensions) Installer(namespace string) {
	s.T.Helper()
	s.Apply(`
{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: %[1]s, name: installer}}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: %[1]s-installer}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{kind: ServiceAccount, namespace: %[1]s, name: installer}]`, namespace)
}

// ExtensionYAML returns a ClusterExtension whose namespace and package have its own name. catalog holds further fields of spec.source.catalog.
func ExtensionYAML(name, catalog string) string {
	return fmt.Sprintf(`apiVersion: olm.operatorframework.io/v1
kind: ClusterExtension
metadata: {name: %[1]s}
spec:
  namespace: %[1]s
  serviceAccount: {name: installer}
  source: {sourceType: Catalog, catalog: {packageName: %[1]s, %[2]s}}
`, name, catalog)
}

// ExtensionObject refers to a ClusterExtension, for Exists, Patch and Delete.
func ExtensionObject(name string) *unstructured.Unstructured {
	return Object("olm.operatorframework.io/v1", "ClusterExtension", "", name)
}

// InstallExtension creates an extension with its installer, and waits until it has installed a version.
func (s *Extensions) InstallExtension(name, catalog, version string) {
	s.T.Helper()
	s.Installer(name)
	s.Must(s.TryApply(ExtensionYAML(name, catalog)))
	s.WaitInstalled(name, version)
}

// WaitInstalled waits until OLM v1 says that an extension has a version installed.
func (s *Extensions) WaitInstalled(name, version string) {
	s.T.Helper()
	s.Eventually(name+" to be at "+version, func() bool { return s.Installed(name) == version })
}

// Installed returns an extension's installed version, or nothing.
func (s *Extensions) Installed(name string) string {
	return s.field(name, "status", "install", "bundle", "version")
}

// Pinned returns an extension's spec.source.catalog.version.
func (s *Extensions) Pinned(name string) string {
	return s.field(name, "spec", "source", "catalog", "version")
}

func (s *Extensions) field(name string, path ...string) string {
	s.T.Helper()
	object := ExtensionObject(name)
	s.Exists(object)
	text, _, _ := unstructured.NestedString(object.Object, path...)
	return text
}

// Ran returns the images that an extension's pods have had, in order.
func (s *Extensions) Ran(name string) (images []string) {
	for _, pod := range s.PodsCreated(name, name) {
		if image := pod.Spec.Containers[0].Image; len(images) == 0 || images[len(images)-1] != image {
			images = append(images, image)
		}
	}
	return images
}

// WaitAvailable waits until an extension's Deployment has a pod that is ready.
func (s *Extensions) WaitAvailable(name string) {
	s.T.Helper()
	s.Eventually(name+" to be available", func() bool {
		d := Get[appsv1.Deployment](s.Scenario, name, name)
		return d != nil && d.Status.AvailableReplicas > 0
	})
}
