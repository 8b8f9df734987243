package scenario

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

// Apply applies YAML as the administrator. The text is a format for fmt.Sprintf.
func (s *Scenario) Apply(format string, args ...any) {
	s.T.Helper()
	s.Must(s.TryApply(fmt.Sprintf(format, args...)))
}

// TryApply applies YAML as the administrator and returns the API server's objection, if any.
func (s *Scenario) TryApply(text string) error {
	objects, err := cluster.Decode(text)
	if err != nil {
		return err
	}
	return s.Cluster.Apply(s.Context(), objects...)
}

// ApplyObjects applies typed or unstructured objects as the administrator.
func (s *Scenario) ApplyObjects(objects ...client.Object) {
	s.T.Helper()
	s.Must(s.Cluster.Apply(s.Context(), objects...))
}

// ApplyComponent applies deploy/components/name.
func (s *Scenario) ApplyComponent(name string) {
	s.T.Helper()
	objects, err := cluster.Manifests("components/" + name)
	s.Must(err)
	if len(objects) == 0 {
		s.T.Fatalf("deploy/components/%s holds no manifests", name)
	}
	s.ApplyObjects(objects...)
}

// Object refers to an object of any kind, for Exists, Patch and Delete.
func Object(apiVersion, kind, namespace, name string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	object.SetAPIVersion(apiVersion)
	object.SetKind(kind)
	object.SetNamespace(namespace)
	object.SetName(name)
	return object
}

// Get reads a typed object, or returns nil if there is none:
//
//	scenario.Get[appsv1.Deployment](s, "storage", "db")
func Get[O any, P interface {
	*O
	client.Object
}](s *Scenario, namespace, name string) *O {
	s.T.Helper()
	object := P(new(O))
	object.SetNamespace(namespace)
	object.SetName(name)
	if !s.Exists(object) {
		return nil
	}
	return object
}

// Exists reports whether an object exists, and fills it with its present content if so.
func (s *Scenario) Exists(object client.Object) bool {
	s.T.Helper()
	err := s.Client.Get(s.Context(), client.ObjectKeyFromObject(object), object)
	if apierrors.IsNotFound(err) {
		return false
	}
	s.Must(err)
	return true
}

// Patch applies a merge patch, written in YAML or JSON.
func (s *Scenario) Patch(object client.Object, patch string) {
	s.T.Helper()
	s.Must(s.Client.Patch(s.Context(), object, s.mergePatch(patch)))
}

// PatchStatus is Patch for the status subresource.
func (s *Scenario) PatchStatus(object client.Object, patch string) {
	s.T.Helper()
	s.Must(s.Client.Status().Patch(s.Context(), object, s.mergePatch(patch)))
}

func (s *Scenario) mergePatch(text string) client.Patch {
	s.T.Helper()
	patch, err := yaml.YAMLToJSON([]byte(text))
	s.Must(err)
	return client.RawPatch(types.MergePatchType, patch)
}

// Delete deletes an object, and what it owns in the background, as kubectl does.
func (s *Scenario) Delete(object client.Object) {
	s.T.Helper()
	s.Must(s.Client.Delete(s.Context(), object, client.PropagationPolicy(metav1.DeletePropagationBackground)))
}

// Replicas returns the replicas that a Deployment asks for, or -1 if it does not exist.
func (s *Scenario) Replicas(namespace, name string) int32 {
	s.T.Helper()
	scale, err := s.Kube.AppsV1().Deployments(namespace).GetScale(s.Context(), name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return -1
	}
	s.Must(err)
	return scale.Spec.Replicas
}

// PodsCreated returns every pod that was ever created for a Deployment that catalog.Package or
// Bundles.Deployment defined.
func (s *Scenario) PodsCreated(namespace, deployment string) []*corev1.Pod {
	var pods []*corev1.Pod
	for _, pod := range s.Node.Created() {
		if pod.Namespace == namespace && pod.Labels["app"] == deployment {
			pods = append(pods, pod)
		}
	}
	return pods
}
