package cluster

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/olmwave/olmwave/olm"
)

// BehindError means that the API server shows something other than what a decision saw.
type BehindError struct {
	Resource, Namespace string
	// Missed holds the changes to known objects that the cache lacked.
	Missed []Written
}

func (e *BehindError) Error() string {
	return fmt.Sprintf("the cache is behind the API server: %s in %q", e.Resource, e.Namespace)
}

const (
	// manyNamespaces is where one list of all namespaces gets cheaper than a list of each.
	manyNamespaces = 4
	// shelfLife is how long one live read may serve.
	shelfLife = 50 * time.Millisecond
)

// Check confirms that a decision was not made on a cache that is behind the API server.
// Actions that run side by side share its reads.
type Check struct {
	client *Client
	mu     sync.Mutex
	reads  map[selection]*liveRead
}

type selection struct {
	resource                  schema.GroupVersionResource
	namespace, name, selector string
}

// versions holds resourceVersions by namespace and UID.
type versions map[string]map[types.UID]string

type liveRead struct {
	result func() (versions, error)
	// done is zero while the read is under way.
	done time.Time
	// cached holds, by UID, the resourceVersion that each object had in the cache when it was first compared.
	cached sync.Map
}

// NewCheck starts a Check. It must be made after the decision's snapshot.
func (c *Client) NewCheck() *Check { return &Check{client: c, reads: map[selection]*liveRead{}} }

// Confirm returns nil only if consistent reads show the very objects that the evidence names, and no later state of any.
func (c *Check) Confirm(ctx context.Context, evidence olm.Preconditions) error {
	observed := slices.Concat(evidence...)
	namespaces := map[selection]map[string]bool{}
	for _, e := range observed {
		everywhere := selection{e.Resource, "", e.Name, e.Selector}
		if namespaces[everywhere] == nil {
			namespaces[everywhere] = map[string]bool{}
		}
		namespaces[everywhere][e.Namespace] = true
	}
	grouped := map[selection][]olm.ObservedObjects{}
	for _, e := range observed {
		s := selection{e.Resource, "", e.Name, e.Selector}
		if wide := namespaces[s][""] || len(namespaces[s]) > manyNamespaces && olm.Watched(e.Resource); !wide {
			s.namespace = e.Namespace
		}
		grouped[s] = append(grouped[s], e)
	}
	var reads errgroup.Group
	reads.SetLimit(concurrentReads)
	for s, group := range grouped {
		reads.Go(func() error {
			read := c.read(ctx, s)
			live, err := read.result()
			if err != nil {
				return err
			}
			for _, e := range group {
				err = cmp.Or(err, read.compare(live, e))
			}
			return err
		})
	}
	return reads.Wait()
}

func (live versions) count(namespace string) (count int) {
	if namespace != "" {
		return len(live[namespace])
	}
	for _, objects := range live {
		count += len(objects)
	}
	return count
}

// compare lets an object be newer than the read only if its watch has delivered it since. A cache
// that is ahead without having moved is left over from before a restore of etcd.
func (r *liveRead) compare(live versions, e olm.ObservedObjects) error {
	behind, confirmed := BehindError{Resource: e.Resource.Resource, Namespace: e.Namespace}, live.count(e.Namespace) == len(e.Seen)
	for _, object := range e.Seen {
		seen := object.GetResourceVersion()
		first, _ := r.cached.LoadOrStore(object.GetUID(), seen)
		current, exists := live[object.GetNamespace()][object.GetUID()]
		confirmed = confirmed && exists && (seen == current || seen != first && newer(seen, current))
		if newer(current, seen) {
			change := olm.Write{Verb: olm.Patch, Resource: e.Resource, Namespace: object.GetNamespace(), Name: object.GetName()}
			behind.Missed = append(behind.Missed, Written{change, current})
		}
	}
	if confirmed {
		return nil
	}
	return &behind
}

func newer(a, b string) bool {
	order, err := resourceversion.CompareResourceVersion(a, b)
	return err == nil && order > 0
}

// read returns a read that is under way or fresh, or else one that has yet to be made.
func (c *Check) read(ctx context.Context, s selection) *liveRead {
	c.mu.Lock()
	defer c.mu.Unlock()
	read := c.reads[s]
	if read == nil || !read.done.IsZero() && time.Since(read.done) > shelfLife {
		read = &liveRead{}
		read.result = sync.OnceValues(func() (versions, error) {
			live, err := c.client.versions(ctx, s)
			c.mu.Lock()
			defer c.mu.Unlock()
			read.done = time.Now()
			return live, err
		})
		c.reads[s] = read
	}
	return read
}

// versions reads metadata with no resourceVersion, for which the API server guarantees the latest state.
func (c *Client) versions(ctx context.Context, s selection) (versions, error) {
	resource, live := c.metadata.Resource(s.resource).Namespace(s.namespace), versions{}
	// A list waits for up to 100 ms after anyone's last, and OLM lists OperatorGroups all the time. A get goes straight to etcd.
	if s.resource == olm.OperatorGroups.Resource() && s.namespace != "" && s.name != "" && s.selector == "" {
		object, err := resource.Get(ctx, s.name, metav1.GetOptions{})
		if err == nil {
			return versions{s.namespace: {object.UID: object.ResourceVersion}}, nil
		} else if !apierrors.IsNotFound(err) {
			return nil, err
		}
	}
	var options metav1.ListOptions
	narrow(&options, s.name, s.selector)
	list, err := resource.List(ctx, options)
	if apierrors.IsNotFound(err) {
		return nil, &BehindError{Resource: s.resource.Resource, Namespace: s.namespace} // it is no longer served
	} else if err != nil {
		return nil, err
	}
	for i := range list.Items {
		object := &list.Items[i]
		if live[object.Namespace] == nil {
			live[object.Namespace] = map[types.UID]string{}
		}
		live[object.Namespace][object.UID] = object.ResourceVersion
	}
	return live, nil
}
