package cluster

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/resourceversion"

	"github.com/olmwave/olmwave/olm"
)

const (
	// shelfLife is how long a live read serves other checks. The API server answers consistent
	// lists of a kind only once in 100 ms, so a retry that read again would wait for that long.
	shelfLife = 50 * time.Millisecond
	// manyLists is where a kind's lists no longer all reach the API server at once, so that the later ones would wait too.
	manyLists = 8
	// A check vouches for a write for maxAge after its first read was sent, and for agePerRead longer for each of its reads.
	// Without that, a check of a thousand namespaces could never end in time.
	maxAge     = 3 * time.Second
	agePerRead = 5 * time.Millisecond
)

// Checker makes the live check: it confirms that a decision was not made on a cache that is behind the API server.
type Checker struct {
	// fetch reads a selection as of a revision, where none means the latest.
	fetch func(ctx context.Context, s olm.Selection, revision string) (liveObjects, error)

	mu     sync.Mutex
	shared map[olm.Selection]*liveRead
}

// liveRead is a consistent read that is under way or has ended.
type liveRead struct {
	freshness
	result func() (liveObjects, error)
	// madeFor is the check that first needed it.
	madeFor *liveCheck
}

// liveCheck is one call of Check.
type liveCheck struct {
	freshness
	began      time.Time
	fetch      fetchFunc
	selections map[olm.Selection]bool
	// repeated remembers the answers of repeats.
	repeated map[*liveCheck]bool
}

// repeats reports whether the check needs all that another has just read. It may then use even that one's oldest
// read, since its own first read would be as old by the time of its last. Each write of a wave would otherwise read all earlier waves again.
func (c *liveCheck) repeats(other *liveCheck) bool {
	if _, known := c.repeated[other]; !known {
		all := !other.expired()
		for selection := range other.selections {
			all = all && c.selections[selection]
		}
		c.repeated[other] = all
	}
	return c.repeated[other]
}

// freshness lasts until shelfLife after its end.
type freshness struct{ endedAt atomic.Pointer[time.Time] }

func (f *freshness) end() { f.endedAt.Store(new(time.Now())) }

func (f *freshness) expired() bool {
	endedAt := f.endedAt.Load()
	return endedAt != nil && time.Since(*endedAt) > shelfLife
}

// NewChecker makes a Checker.
func NewChecker(client *Client) *Checker {
	return &Checker{fetch: client.readLive, shared: map[olm.Selection]*liveRead{}}
}

// Check succeeds only if the cache had all that consistent reads show. It returns until when a write may rely on that.
// Any error is an *olm.CheckError.
func (c *Checker) Check(ctx context.Context, preconditions olm.Preconditions) (validUntil time.Time, err error) {
	groups := preconditions.BySelection()
	life := maxAge + time.Duration(len(groups))*agePerRead
	ctx, cancel := context.WithTimeout(ctx, life)
	defer cancel()
	c.dropExpired()
	check := &liveCheck{began: time.Now(), fetch: c.fetcher(ctx, groups), selections: map[olm.Selection]bool{}, repeated: map[*liveCheck]bool{}}
	defer func() {
		check.repeated = nil // or each check would keep all earlier ones in memory
		check.end()
	}()
	for _, group := range groups {
		check.selections[group[0].Selection] = true
	}
	errs, began := make([]error, len(groups)), make([]time.Time, len(groups))
	var reads errgroup.Group
	reads.SetLimit(concurrentReads)
	for i, group := range groups {
		reads.Go(func() error {
			read := c.read(check, group)
			errs[i], began[i] = read.confirm(group), read.madeFor.began
			return nil
		})
	}
	_ = reads.Wait()
	// The first in order and not in time, so that a lasting failure keeps one description.
	if i := slices.IndexFunc(errs, func(err error) bool { return err != nil }); i >= 0 {
		return validUntil, &olm.CheckError{Selection: groups[i][0].Selection, Err: errs[i]}
	}
	// A read that is shared is as old as the check that made it.
	return slices.MinFunc(append(began, check.began), time.Time.Compare).Add(life), nil
}

type fetchFunc func(olm.Selection) (liveObjects, error)

// fetcher returns how one check reads. Where it lists one of OLM's kinds in many namespaces,
// it takes the latest revision from one list and makes the others as of that, which never waits.
func (c *Checker) fetcher(ctx context.Context, groups [][]olm.ObservedObjects) fetchFunc {
	lists, first := map[schema.GroupVersionResource]int{}, map[schema.GroupVersionResource]func() (liveObjects, error){}
	for _, group := range groups {
		if s := group[0].Selection; s.Name == "" && s.Resource.Group == olm.CSVs.Group {
			lists[s.Resource]++
			if first[s.Resource] == nil {
				first[s.Resource] = sync.OnceValues(func() (liveObjects, error) { return c.fetch(ctx, s, "") })
			}
		}
	}
	return func(s olm.Selection) (liveObjects, error) {
		if s.Name != "" || lists[s.Resource] <= manyLists {
			return c.fetch(ctx, s, "")
		}
		latest, err := first[s.Resource]()
		if err != nil {
			return latest, err
		}
		return c.fetch(ctx, s, latest.revision)
	}
}

// confirm confirms what was seen of one selection.
func (r *liveRead) confirm(group []olm.ObservedObjects) error {
	live, err := r.result()
	if err == nil && slices.ContainsFunc(group, live.contradict) {
		return olm.ErrCacheStale
	}
	return err
}

// read returns a read that is under way or fresh, or else one that has yet to be made.
func (c *Checker) read(check *liveCheck, group []olm.ObservedObjects) *liveRead {
	c.mu.Lock()
	defer c.mu.Unlock()
	selection := group[0].Selection
	if read := c.shared[selection]; read != nil && (!read.expired() || check.repeats(read.madeFor)) {
		return read
	}
	read := &liveRead{madeFor: check}
	read.result = sync.OnceValues(func() (liveObjects, error) {
		live, err := check.fetch(selection)
		read.end()
		// Nothing that was seen before the read can be newer than it, unless etcd has been restored since.
		for _, observed := range group {
			if err == nil && slices.ContainsFunc(observed.Seen, live.predate) {
				err = olm.ErrCacheStale
			}
		}
		return live, err
	})
	c.shared[selection] = read
	return read
}

func (c *Checker) dropExpired() {
	c.mu.Lock()
	defer c.mu.Unlock()
	maps.DeleteFunc(c.shared, func(_ olm.Selection, read *liveRead) bool { return read.expired() && read.madeFor.expired() })
}

// Reset makes the next checks read afresh. It is for after a write that may or may not have been made.
func (c *Checker) Reset() {
	c.mu.Lock()
	defer c.mu.Unlock()
	clear(c.shared)
}

// contradict reports whether a cache lacked a live object or a change to one, or still had one that is gone.
func (live liveObjects) contradict(observed olm.ObservedObjects) bool {
	found := 0
	for _, seen := range observed.Seen {
		current, exists := live.byUID[seen.GetUID()]
		if exists {
			found++
		}
		same := exists && (current.resourceVersion == seen.GetResourceVersion() || (observed.SpecOnly && current.generation == seen.GetGeneration()))
		if !same && !live.predate(seen) {
			return true
		}
	}
	return found != len(live.byUID)
}

// predate reports whether an object was created or changed after the read.
func (live liveObjects) predate(object metav1.Object) bool {
	readAt := live.revision
	if current, exists := live.byUID[object.GetUID()]; exists {
		readAt = current.resourceVersion
	}
	order, err := resourceversion.CompareResourceVersion(object.GetResourceVersion(), readAt)
	return err == nil && order > 0
}
