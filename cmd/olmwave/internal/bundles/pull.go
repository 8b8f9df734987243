package bundles

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// concurrentPulls hides a registry's round trips, with few bundles in memory at once.
const concurrentPulls = 8

// Puller reads bundle images.
type Puller struct {
	// Manifests returns those of an image.
	Manifests func(ctx context.Context, image string) ([]string, error)
	// Progress is told how many images have been tried, of how many.
	Progress func(done, all int)
}

// each pulls images side by side, and returns why those that failed did.
func (p *Puller) each(ctx context.Context, images []string, compact func(image string, manifests []string) (keep func())) map[string]error {
	var pulls errgroup.Group
	var mu sync.Mutex
	failures, done := map[string]error{}, 0
	pulls.SetLimit(concurrentPulls)
	for _, image := range images {
		pulls.Go(func() error {
			manifests, err := p.Manifests(ctx, image)
			keep := func() { failures[image] = err }
			if err == nil {
				keep = compact(image, manifests)
			}
			mu.Lock()
			defer mu.Unlock()
			keep()
			done++
			p.Progress(done, len(images))
			return nil
		})
	}
	_ = pulls.Wait() // a failure is an answer too
	return failures
}

// Pull adds the bundles of a forecast that are not wholly known. It says which of those that are to be installed could not be read.
func (l Library) Pull(ctx context.Context, f *forecast.Forecast, puller *Puller) (unread []string) {
	wanted := map[string][]bundle{}
	for _, hop := range f.Hops {
		for _, e := range entriesOf(hop) {
			b := bundle{hop.PackageRef, e.CSV}
			if e.Image != "" && l.of(b).Depth < Whole {
				wanted[e.Image] = append(wanted[e.Image], b)
			}
		}
	}
	failures := puller.each(ctx, slices.Sorted(maps.Keys(wanted)), func(image string, manifests []string) func() {
		contents := fromManifests(manifests)
		return func() {
			for _, b := range wanted[image] {
				l.add(b, contents)
			}
		}
	})
	return unreadHops(f, failures)
}

// Digests returns, by image, the digest of the manifests in each of some images.
func (p *Puller) Digests(ctx context.Context, f *forecast.Forecast, images []string) (digests map[string]string, unread []string) {
	digests = map[string]string{}
	failures := p.each(ctx, images, func(image string, manifests []string) func() {
		digest := olm.DigestOfManifests(manifests)
		return func() { digests[image] = digest }
	})
	return digests, unreadHops(f, failures)
}

func unreadHops(f *forecast.Forecast, failures map[string]error) (unread []string) {
	for _, hop := range f.Hops {
		if err := failures[hop.Entry.Image]; err != nil {
			unread = append(unread, fmt.Sprintf("%s: the bundle of %s cannot be pulled: %v", hop.Name(), hop.CSV, err))
		}
	}
	if len(unread) > 0 {
		unread = append(unread, "To pull from another registry, pass --mirror SOURCE=MIRROR. To do without the bundles, pass --pull=false.")
	}
	return unread
}
