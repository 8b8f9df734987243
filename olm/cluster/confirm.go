package cluster

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// ErrBehind means that the API server shows something other than what a decision saw.
var ErrBehind = errors.New("the cache is behind the API server")

const (
	// manyNamespaces is where one list of all namespaces gets cheaper than a list of each.
	manyNamespaces = 4
	// shelfLife is how long one live read may serve the actions of one decision.
	shelfLife = 50 * time.Millisecond
)

// Check compares the evidence of one decision with the API server. Actions that run side by side share its reads.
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
}

// NewCheck starts a Check. It must be made after the decision's snapshot.
func (c *Client) NewCheck() *Check { return &Check{client: c, reads: map[selection]*liveRead{}} }

// Confirm returns nil only if consistent reads show the very objects, at the very versions, that the evidence names.
func (c *Check) Confirm(ctx context.Context, evidence []olm.Evidence) error {
	namespaces := map[selection]map[string]bool{}
	for _, e := range evidence {
		everywhere := selection{e.Resource, "", e.Name, e.Selector}
		if namespaces[everywhere] == nil {
			namespaces[everywhere] = map[string]bool{}
		}
		namespaces[everywhere][e.Namespace] = true
	}
	grouped := map[selection][]olm.Evidence{}
	for _, e := range evidence {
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
			live, err := c.read(ctx, s)
			for _, e := range group {
				if err == nil && !live.match(e) {
					err = fmt.Errorf("%w: %s in %q", ErrBehind, e.Resource.Resource, e.Namespace)
				}
			}
			return err
		})
	}
	return reads.Wait()
}

func (live versions) match(e olm.Evidence) bool {
	count := len(live[e.Namespace])
	if e.Namespace == "" {
		count = 0
		for _, objects := range live {
			count += len(objects)
		}
	}
	for _, object := range e.Seen {
		if live[object.GetNamespace()][object.GetUID()] != object.GetResourceVersion() {
			return false
		}
	}
	return count == len(e.Seen)
}

func (c *Check) read(ctx context.Context, s selection) (versions, error) {
	c.mu.Lock()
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
	c.mu.Unlock()
	return read.result()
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
	list, err := resource.List(ctx, selecting(metav1.ListOptions{}, s.name, s.selector))
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("%w: %s is no longer served", ErrBehind, s.resource.Resource)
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
