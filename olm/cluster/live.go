package cluster

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

const metadataPageSize = 500

// liveObjects is the latest state of a selection.
type liveObjects struct {
	byUID map[types.UID]objectState
	// revision is the resourceVersion of a list. A get has none.
	revision string
}

type objectState struct {
	resourceVersion string
	generation      int64
}

func (live liveObjects) add(object metav1.Object) {
	live.byUID[object.GetUID()] = objectState{object.GetResourceVersion(), object.GetGeneration()}
}

// readLive reads metadata. With no revision the API server guarantees the latest state. A get
// then goes straight to etcd, while a list waits for up to 100 ms after anyone's last list of that kind.
func (c *Client) readLive(ctx context.Context, s olm.Selection, revision string) (liveObjects, error) {
	if _, refused := c.listOnly.Load(s.Resource); refused || s.Name == "" || s.Selector != "" || (s.Namespace == "" && s.Namespaced) {
		return c.listLive(ctx, s, revision)
	}
	live := liveObjects{byUID: map[types.UID]objectState{}}
	object, err := c.metadata.Resource(s.Resource).Namespace(s.Namespace).Get(ctx, s.Name, metav1.GetOptions{})
	switch {
	case err == nil:
		live.add(object)
	case apierrors.IsForbidden(err):
		// To watch a kind takes only list and watch, so that may be all that was granted.
		c.listOnly.Store(s.Resource, true)
		return c.listLive(ctx, s, revision)
	case !apierrors.IsNotFound(err):
		return live, err
	}
	return live, nil
}

func (c *Client) listLive(ctx context.Context, s olm.Selection, revision string) (liveObjects, error) {
	live := liveObjects{byUID: map[types.UID]objectState{}}
	options := metav1.ListOptions{Limit: metadataPageSize}
	narrow(&options, s.Name, s.Selector)
	if revision != "" {
		options.ResourceVersion, options.ResourceVersionMatch = revision, metav1.ResourceVersionMatchExact
	}
	for {
		page, err := c.metadata.Resource(s.Resource).Namespace(s.Namespace).List(ctx, options)
		switch {
		case apierrors.IsNotFound(err) && s.Resource.Group == olm.Subscriptions.Group:
			return liveObjects{}, nil // a cluster with OLM v1 alone has none
		case apierrors.IsNotFound(err):
			return live, olm.ErrCacheStale // the kind is no longer served
		case err != nil:
			return live, err
		}
		for i := range page.Items {
			live.add(&page.Items[i])
		}
		live.revision, options.Continue = page.ResourceVersion, page.Continue
		if page.Continue == "" {
			return live, nil
		}
		options.ResourceVersion, options.ResourceVersionMatch = "", "" // the token has the revision
	}
}
