package cluster

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/redact"
)

// Written is a write that the API server took.
type Written struct {
	olm.Write
	// Version is the object's resourceVersion afterwards. A deletion has none.
	Version string
}

// Write makes one write.
func (c *Client) Write(ctx context.Context, w olm.Write) (Written, error) {
	var result metav1.Object
	var err error
	switch w.Verb {
	case olm.Create:
		object := &unstructured.Unstructured{}
		if err = object.UnmarshalJSON([]byte(w.Body)); err == nil {
			result, err = c.dynamic.Resource(w.Resource).Namespace(w.Namespace).Create(ctx, object, metav1.CreateOptions{FieldManager: olm.FieldManager})
		}
	case olm.Patch:
		result, err = c.patch(ctx, w)
	case olm.Delete:
		options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &w.UID}, PropagationPolicy: new(metav1.DeletePropagationBackground)}
		if w.ResourceVersion != "" {
			options.Preconditions.ResourceVersion = &w.ResourceVersion
		}
		return Written{Write: w}, c.metadata.Resource(w.Resource).Namespace(w.Namespace).Delete(ctx, w.Name, options)
	default:
		err = fmt.Errorf("unknown verb %q", w.Verb)
	}
	if w.Confidential {
		err = redact.Refusal(err, w.Body)
	}
	if err != nil {
		return Written{}, err
	}
	return Written{Write: w, Version: result.GetResourceVersion()}, nil
}

// patch asks for only the metadata back, since CSVs and plans are large.
func (c *Client) patch(ctx context.Context, w olm.Write) (metav1.Object, error) {
	options := metav1.PatchOptions{FieldManager: olm.FieldManager}
	if w.PatchType == types.ApplyPatchType {
		options.Force, options.FieldValidation = &w.Force, metav1.FieldValidationStrict
	}
	var subresources []string
	if w.Subresource != "" {
		subresources = []string{w.Subresource}
	}
	return c.metadata.Resource(w.Resource).Namespace(w.Namespace).Patch(ctx, w.Name, w.PatchType, []byte(w.Body), options, subresources...)
}

// Shows reports whether every cache that holds the written object has caught up with the write.
func (c *Cache) Shows(w Written) bool {
	for kind, informer := range c.informers {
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
		elsewhere := answer.Namespaced && request.Namespace != "" && request.Namespace != w.Namespace || request.Name != "" && request.Name != w.Name
		if answer.State != olm.Known || answer.Resource.Resource != w.Resource.Resource || elsewhere {
			continue
		}
		var object metav1.Object
		if i := slices.IndexFunc(answer.Items, func(item *olm.Item) bool { return item.Namespace == w.Namespace && item.Name == w.Name }); i >= 0 {
			object = answer.Items[i]
		}
		if !w.shownBy(object, request.Selector == "") {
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
