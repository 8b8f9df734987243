package apiserver

import (
	"cmp"
	"encoding/json"
	"errors"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	kubejson "k8s.io/apimachinery/pkg/util/json"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

var errModified = errors.New("the object has been modified")

// Write makes one of the daemon's writes.
func (s *Server) Write(w olm.Write) error {
	key := history.Key{Resource: w.Resource.Resource, Namespace: w.Namespace, Name: w.Name}
	current := s.State.Object(key)
	switch {
	case current == nil && w.Creates():
		object, err := decode(key, []byte(w.Body))
		if err != nil {
			return err
		}
		if object.GetUID() != "" && w.PatchType == types.ApplyPatchType {
			return apierrors.NewConflict(w.Resource.GroupResource(), w.Name, errModified)
		}
		s.Create(object)
		return nil
	case current == nil:
		return apierrors.NewNotFound(w.Resource.GroupResource(), w.Name)
	case w.Verb == olm.Create:
		return apierrors.NewAlreadyExists(w.Resource.GroupResource(), w.Name)
	case w.Verb == olm.Patch:
		return s.patch(key, current, w)
	case w.UID != current.GetUID() || (w.ResourceVersion != "" && w.ResourceVersion != current.GetResourceVersion()):
		return apierrors.NewConflict(w.Resource.GroupResource(), w.Name, errModified)
	}
	s.Delete(key)
	return nil
}

func (s *Server) patch(key history.Key, current metav1.Object, w olm.Write) error {
	// The daemon is the only one to apply a ConfigMap, so keys that it leaves out go.
	if configMap, ok := current.(*corev1.ConfigMap); ok && w.PatchType == types.ApplyPatchType {
		var applied corev1.ConfigMap
		err := jsonv2.Unmarshal([]byte(w.Body), &applied)
		Update(s, configMap, func(c *corev1.ConfigMap) {
			c.Labels, c.Annotations, c.OwnerReferences, c.Data = applied.Labels, applied.Annotations, applied.OwnerReferences, applied.Data
		})
		return err
	}
	object, err := patched(key, current, w)
	if err != nil {
		return apierrors.NewBadRequest(err.Error())
	}
	if object.GetUID() != current.GetUID() || object.GetResourceVersion() != current.GetResourceVersion() {
		return apierrors.NewConflict(w.Resource.GroupResource(), w.Name, errModified)
	}
	if !equality.Semantic.DeepEqual(object, current) {
		s.Replace(object)
	}
	return nil
}

func patched(key history.Key, current metav1.Object, w olm.Write) (metav1.Object, error) {
	// Nobody else writes a policy's spec or annotations either.
	if key.Resource == history.Policies && w.PatchType == types.ApplyPatchType {
		return reapplied(key, current.(*unstructured.Unstructured), w)
	}
	// Most patches are to a rollout's status. Leaving the rest of it unencoded saves a tenth of a world's time.
	if u, ok := current.(*unstructured.Unstructured); ok && w.PatchType == types.MergePatchType {
		var patch map[string]any
		err := kubejson.Unmarshal([]byte(w.Body), &patch)
		return &unstructured.Unstructured{Object: merged(u.DeepCopy().Object, patch)}, err
	}
	document, err := json.Marshal(current)
	if err != nil {
		return nil, err
	}
	var operations jsonpatch.Patch
	if w.PatchType != types.JSONPatchType {
		document, err = jsonpatch.MergePatch(document, []byte(w.Body))
	} else if operations, err = jsonpatch.DecodePatch([]byte(w.Body)); err == nil {
		document, err = operations.Apply(document)
	}
	if err != nil {
		return nil, err
	}
	return decode(key, document)
}

// reapplied returns an applied object with what the server keeps of the one before it.
func reapplied(key history.Key, current *unstructured.Unstructured, w olm.Write) (metav1.Object, error) {
	object, err := decode(key, []byte(w.Body))
	if err != nil {
		return nil, err
	}
	object.SetUID(cmp.Or(object.GetUID(), current.GetUID()))
	object.SetResourceVersion(cmp.Or(object.GetResourceVersion(), current.GetResourceVersion()))
	object.SetGeneration(current.GetGeneration())
	object.SetCreationTimestamp(current.GetCreationTimestamp())
	if status, found := current.Object["status"]; found {
		object.(*unstructured.Unstructured).Object["status"] = status
	}
	return object, nil
}

func merged(fields, patch map[string]any) map[string]any {
	if fields == nil {
		fields = map[string]any{}
	}
	for name, value := range patch {
		switch value := value.(type) {
		case nil:
			delete(fields, name)
		case map[string]any:
			child, _ := fields[name].(map[string]any)
			fields[name] = merged(child, value)
		default:
			fields[name] = value
		}
	}
	return fields
}

func decode(key history.Key, data []byte) (metav1.Object, error) {
	var object metav1.Object
	switch key.Resource {
	case "subscriptions":
		object = &v1alpha1.Subscription{}
	case "installplans":
		object = &v1alpha1.InstallPlan{}
	case "clusterserviceversions":
		object = &v1alpha1.ClusterServiceVersion{}
	case "deployments":
		object = &appsv1.Deployment{}
	case "configmaps":
		object = &corev1.ConfigMap{}
	default:
		object = &unstructured.Unstructured{}
	}
	if err := jsonv2.Unmarshal(data, object); err != nil {
		return nil, apierrors.NewBadRequest(err.Error())
	}
	object.SetNamespace(key.Namespace)
	return object, nil
}

func deepCopy(object metav1.Object) metav1.Object {
	return object.(runtime.Object).DeepCopyObject().(metav1.Object)
}
