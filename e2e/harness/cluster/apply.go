package cluster

import (
	"context"
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// untilServed covers the moment between the creation of a CRD and its appearance in discovery.
var untilServed = wait.Backoff{Duration: 200 * time.Millisecond, Steps: 100}

// Decode reads the objects in a YAML or JSON stream.
func Decode(text string) ([]client.Object, error) {
	var objects []client.Object
	for part := range yamldoc.Split(strings.NewReader(text)) {
		var object *unstructured.Unstructured
		if err := yaml.Unmarshal(part.Text, &object); err != nil {
			return nil, err
		}
		if object != nil {
			objects = append(objects, object)
		}
	}
	return objects, nil
}

// Apply applies objects in order, as kubectl apply --server-side --force-conflicts does.
func (c *Cluster) Apply(ctx context.Context, objects ...client.Object) error {
	for _, object := range objects {
		kind, err := c.Client.GroupVersionKindFor(object)
		if err != nil {
			return err
		}
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object.DeepCopyObject())
		if err != nil {
			return err
		}
		applied := &unstructured.Unstructured{Object: fields}
		applied.SetGroupVersionKind(kind)
		err = retry.OnError(untilServed, meta.IsNoMatchError, func() error {
			return c.Client.Apply(ctx, client.ApplyConfigurationFromUnstructured(applied), client.FieldOwner("admin"), client.ForceOwnership)
		})
		if err != nil {
			return fmt.Errorf("applying %s %s: %w", kind.Kind, object.GetName(), err)
		}
	}
	return nil
}
