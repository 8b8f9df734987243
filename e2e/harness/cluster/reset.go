package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/metadata"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const resetTimeout = 90 * time.Second

// swept is what Reset deletes, in order. Everything else goes with its namespace or its CRD.
var swept = []struct {
	apiVersion string
	resources  []string
	namespace  string
}{
	{"admissionregistration.k8s.io/v1", []string{
		"validatingwebhookconfigurations", "mutatingwebhookconfigurations",
		"validatingadmissionpolicybindings", "validatingadmissionpolicies",
		"mutatingadmissionpolicybindings", "mutatingadmissionpolicies",
	}, ""},
	{"olmwave.io/v1alpha1", []string{"operatorrollouts"}, ""},
	{"operators.coreos.com/v1alpha1", []string{"subscriptions", "installplans", "clusterserviceversions", "catalogsources"}, ""},
	{"operators.coreos.com/v1", []string{"operatorgroups", "operators"}, ""},
	{"v1", []string{"namespaces"}, ""},
	{"apiregistration.k8s.io/v1", []string{"apiservices"}, ""},
	{"apiextensions.k8s.io/v1", []string{"customresourcedefinitions"}, ""},
	{"rbac.authorization.k8s.io/v1", []string{"clusterrolebindings", "clusterroles"}, ""},
	{"scheduling.k8s.io/v1", []string{"priorityclasses"}, ""},
	{"storage.k8s.io/v1", []string{"storageclasses"}, ""},
	{"v1", []string{"configmaps", "secrets", "events"}, DaemonNamespace},
	{"v1", []string{"events"}, metav1.NamespaceDefault},
	{"coordination.k8s.io/v1", []string{"leases"}, DaemonNamespace},
	{"rbac.authorization.k8s.io/v1", []string{"rolebindings", "roles"}, DaemonNamespace},
}

// baseline holds the objects of a new cluster.
type baseline map[objectKey]bool

type objectKey struct {
	resource schema.GroupVersionResource
	types.NamespacedName
}

func (c *Cluster) recordBaseline(ctx context.Context) error {
	c.baseline = baseline{}
	return c.visitSwept(ctx, func(key objectKey, _ *metav1.PartialObjectMetadata, _ metadata.ResourceInterface) error {
		c.baseline[key] = true
		return nil
	})
}

// Reset brings the cluster back to how it started, so that another test can use it.
func (c *Cluster) Reset(ctx context.Context) error {
	if exited := c.Exited(); len(exited) > 0 {
		return fmt.Errorf("%s is not running", exited[0].Name)
	}
	// The daemon writes into some of the objects that deploy/ ships, and tests take permissions away.
	err := c.Kube.CoreV1().ConfigMaps(DaemonNamespace).DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{})
	if err != nil {
		return err
	}
	if err := c.InstallOlmwave(ctx); err != nil {
		return err
	}

	// A sweep fails while a webhook that it has just deleted is still in force.
	var (
		left     []objectKey
		sweepErr error
	)
	err = wait.PollUntilContextTimeout(ctx, time.Second, resetTimeout, true, func(ctx context.Context) (bool, error) {
		left, sweepErr = c.sweep(ctx)
		return len(left) == 0 && sweepErr == nil, nil
	})
	if err != nil {
		return fmt.Errorf("deleting %v: %w", left, errors.Join(err, sweepErr))
	}
	c.Node.Reset()
	// A client remembers the kinds that it has seen, and would not wait for a CRD that is created again.
	if c.Client, err = c.newClient(); err != nil {
		return err
	}
	return os.Truncate(c.file(auditLogFile), 0)
}

// sweep deletes what is not in the baseline, and returns what it found.
func (c *Cluster) sweep(ctx context.Context) (found []objectKey, err error) {
	err = c.visitSwept(ctx, func(key objectKey, object *metav1.PartialObjectMetadata, objects metadata.ResourceInterface) error {
		if c.baseline[key] {
			return nil
		}
		found = append(found, key)
		if object.DeletionTimestamp == nil {
			return client.IgnoreNotFound(objects.Delete(ctx, key.Name, metav1.DeleteOptions{}))
		}
		// The daemon has stopped, and OLM's finalizer only deletes what this sweep deletes too.
		if key.resource.Resource == "operatorrollouts" || key.resource.Resource == "clusterserviceversions" {
			_, err := objects.Patch(ctx, key.Name, types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
			return client.IgnoreNotFound(err)
		}
		return nil
	})
	return found, err
}

func (c *Cluster) visitSwept(ctx context.Context, visit func(objectKey, *metav1.PartialObjectMetadata, metadata.ResourceInterface) error) error {
	objects, err := metadata.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	for _, group := range swept {
		version, err := schema.ParseGroupVersion(group.apiVersion)
		if err != nil {
			return err
		}
		for _, name := range group.resources {
			resource := version.WithResource(name)
			list, err := objects.Resource(resource).Namespace(group.namespace).List(ctx, metav1.ListOptions{})
			if apierrors.IsNotFound(err) {
				continue
			} else if err != nil {
				return err
			}
			for _, object := range list.Items {
				key := objectKey{resource, client.ObjectKeyFromObject(&object)}
				if err := visit(key, &object, objects.Resource(resource).Namespace(object.Namespace)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
