package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/redact"
)

// Written is a write that the API server took.
type Written struct {
	olm.Write
	// Version is the object's resourceVersion afterwards. A deletion has none.
	Version string
	// Labels are the object's afterwards.
	Labels labels.Set
}

// Write makes one write.
func (c *Client) Write(ctx context.Context, w olm.Write) (Written, error) {
	var written Written
	var err error
	switch operators := c.operators.OperatorsV1alpha1(); w.Resource {
	case olm.InstallPlans.Resource():
		written, err = send(ctx, operators.InstallPlans(w.Namespace), w)
	case olm.Subscriptions.Resource():
		written, err = send(ctx, operators.Subscriptions(w.Namespace), w)
	case olm.CSVs.Resource():
		written, err = send(ctx, operators.ClusterServiceVersions(w.Namespace), w)
	case olm.CatalogSources.Resource():
		written, err = send(ctx, operators.CatalogSources(w.Namespace), w)
	case olm.OperatorGroups.Resource():
		written, err = send(ctx, c.operators.OperatorsV1().OperatorGroups(w.Namespace), w)
	default:
		written, err = send(ctx, anyKind{c.dynamic.Resource(w.Resource).Namespace(w.Namespace)}, w)
	}
	if w.Confidential {
		err = redact.Refusal(err, w.Body)
	}
	if err != nil {
		return Written{}, err
	}
	return written, nil
}

// writer is what a generated client has for writing one kind.
type writer[T metav1.Object] interface {
	Create(context.Context, T, metav1.CreateOptions) (T, error)
	Patch(context.Context, string, types.PatchType, []byte, metav1.PatchOptions, ...string) (T, error)
	Delete(context.Context, string, metav1.DeleteOptions) error
}

// anyKind is the writer for a kind that is not OLM's.
type anyKind struct{ dynamic.ResourceInterface }

func (k anyKind) Create(ctx context.Context, object *unstructured.Unstructured, options metav1.CreateOptions) (*unstructured.Unstructured, error) {
	return k.ResourceInterface.Create(ctx, object, options)
}

func (k anyKind) Delete(ctx context.Context, name string, options metav1.DeleteOptions) error {
	return k.ResourceInterface.Delete(ctx, name, options)
}

// send makes a write.
func send[T metav1.Object](ctx context.Context, client writer[T], w olm.Write) (written Written, err error) {
	var object T
	switch w.Verb {
	case olm.Create:
		if err = json.Unmarshal([]byte(w.Body), &object); err == nil {
			object, err = client.Create(ctx, object, metav1.CreateOptions{FieldManager: olm.FieldManager})
		}
	case olm.Patch:
		options := metav1.PatchOptions{FieldManager: olm.FieldManager}
		if w.PatchType == types.ApplyPatchType {
			options.Force = &w.Force
		}
		// A user's mistyped field would be dropped without a word.
		if w.PatchType == types.ApplyPatchType || w.Confidential {
			options.FieldValidation = metav1.FieldValidationStrict
		}
		object, err = client.Patch(ctx, w.Name, w.PatchType, []byte(w.Body), options, strings.Fields(w.Subresource)...)
	case olm.Delete:
		options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &w.UID}, PropagationPolicy: new(metav1.DeletePropagationBackground)}
		if w.ResourceVersion != "" {
			options.Preconditions.ResourceVersion = &w.ResourceVersion
		}
		return Written{Write: w}, client.Delete(ctx, w.Name, options)
	default:
		err = fmt.Errorf("unknown verb %q", w.Verb)
	}
	if err != nil {
		return written, err
	}
	return Written{Write: w, Version: object.GetResourceVersion(), Labels: object.GetLabels()}, nil
}

// Shows reports whether every cache that holds the written object has caught up with the write.
func (c *Cache) Shows(w Written) bool {
	for kind, informer := range c.informers.byKind {
		if kind.Resource().GroupResource() != w.Resource.GroupResource() {
			continue
		}
		// The store changes before the handlers hear of it, and the next Snapshot must not be the old one.
		c.dirty.Store(true)
		cached, _, _ := informer.GetStore().GetByKey(cache.NewObjectName(w.Namespace, w.Name).String())
		object, _ := cached.(metav1.Object)
		if !w.shownBy(object, kind.Selector == "" || kind == olm.CSVs) {
			return false
		}
	}
	for request, watcher := range c.objects.all {
		if request.View == nil || request.Group != w.Resource.Group {
			continue
		}
		answer := watcher.answer()
		elsewhere := (answer.Namespaced && request.Namespace != "" && request.Namespace != w.Namespace) || (request.Name != "" && request.Name != w.Name)
		if answer.State != olm.Known || answer.Resource.Resource != w.Resource.Resource || elsewhere {
			continue
		}
		var object metav1.Object
		if i := slices.IndexFunc(answer.Items, func(item *olm.Item) bool { return item.Namespace == w.Namespace && item.Name == w.Name }); i >= 0 {
			object = answer.Items[i]
		}
		if selector, err := labels.Parse(request.Selector); !w.shownBy(object, err == nil && selector.Matches(w.Labels)) {
			return false
		}
	}
	return true
}

// shownBy reports whether a cache's copy of the object, or nil, reflects the write. A cache with a selector may never get a new object.
func (w Written) shownBy(object metav1.Object, expected bool) bool {
	switch {
	case object == nil:
		return !w.Creates() || !expected
	case w.Verb == olm.Delete:
		return object.GetUID() != w.UID || object.GetDeletionTimestamp() != nil
	}
	order, err := resourceversion.CompareResourceVersion(object.GetResourceVersion(), w.Version)
	return err != nil || order >= 0
}
