// Package lock answers `olmwave lock`: it records each bundle that a rollout is expected to install, and writes that into the rollout's file.
package lock

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// maxHops keeps a rollout under a megabyte.
const maxHops = 6000

// New locks a forecast's operators to their routes. What an earlier lock has below the installed
// versions stays, so that a cluster that is still on its way through that lock can use this one.
func New(f *forecast.Forecast, reader *olm.Reader, earlier spec.Locks) (lock []v1alpha1.LockedOperator, warnings []string, err error) {
	if !f.Complete() {
		return nil, nil, incomplete(f)
	}
	hops := map[v1alpha1.PackageRef][]*forecast.Hop{}
	for _, route := range f.Routes() {
		hops[route[0].PackageRef] = route
	}
	for _, ref := range slices.SortedFunc(slices.Values(f.Operators), v1alpha1.PackageRef.Compare) {
		locked := v1alpha1.LockedOperator{PackageRef: ref, Bundles: installed(f, reader, ref, earlier[ref])}
		for _, hop := range hops[ref] {
			if hop.Digest == "" {
				return nil, nil, fmt.Errorf("%s cannot be locked, since catalog %s has neither an image nor manifests for it", hop.CSV, hop.Source)
			}
			if strings.HasPrefix(hop.Digest, olm.TagDigest) {
				warnings = append(warnings, fmt.Sprintf("%s is locked only by its tag, which its publisher can move: %s", hop.CSV, hop.Entry.Image))
			}
			locked.Bundles = append(locked.Bundles, v1alpha1.LockedBundle{CSV: hop.CSV, Version: hop.To, Digest: hop.Digest})
		}
		lock = append(lock, locked)
	}
	if len(f.Hops) > maxHops {
		return nil, nil, fmt.Errorf("the rollout has %d upgrades, and a lock of more than %d would not fit in it: split the rollout", len(f.Hops), maxHops)
	}
	if len(lock) == 0 {
		return nil, nil, errors.New("the rollout has no operators in this cluster, so there is nothing to lock")
	}
	return lock, warnings, nil
}

// installed returns the start of an operator's route, up to what runs now or is being installed.
func installed(f *forecast.Forecast, reader *olm.Reader, ref v1alpha1.PackageRef, earlier *olm.Lock) (bundles []v1alpha1.LockedBundle) {
	o, isExtension := f.Extensions[ref]
	var coming *olm.Release
	if !isExtension {
		o, coming = subscribed(reader, ref)
	}
	releases := slices.DeleteFunc([]*olm.Release{o.Installed, coming}, func(r *olm.Release) bool { return r == nil })
	for _, b := range earlier.After(nil) {
		if o.Installed != nil && b.CSV != o.Installed.CSV && olm.Below(b.Version, o.Installed.Version) {
			bundles = append(bundles, v1alpha1.LockedBundle{CSV: b.CSV, Version: b.Version.String(), Digest: b.Digest})
		}
	}
	for _, r := range releases {
		b := v1alpha1.LockedBundle{CSV: r.CSV, Version: r.Version.String()}
		if before := earlier.Bundle(r.CSV); before != nil && before.Digest != "" {
			b.Digest = before.Digest
		} else if o.Catalog != nil && o.Catalog.Has(ref.Package, r.CSV) {
			b.Digest = o.Catalog.Entry(ref.Package, r.CSV).Digest()
		}
		// Nothing could ever be approved on the way to a bundle of unknown content.
		if b.Digest == "" {
			bundles = nil
		}
		bundles = append(bundles, b)
	}
	return bundles
}

// subscribed returns what OLM v0 has installed of an operator, and what it is installing.
func subscribed(reader *olm.Reader, ref v1alpha1.PackageRef) (start forecast.Start, coming *olm.Release) {
	ns := reader.Namespace(ref.Namespace)
	o := assess.Locate(ns, reader, ref.Package)
	if start.Catalog = o.Catalog; o.CSV != nil {
		start.Installed = o.Installed()
	}
	if running := ns.Plans.Running().Bundle(ref.Package); running != nil && ns.CSV(running.CSV) == nil {
		coming = &running.Release
	}
	return start, coming
}

func incomplete(f *forecast.Forecast) error {
	lines := slices.Concat([]string{"nothing was locked, since the rollout cannot be followed to its end:"}, f.Unread, f.Unknown)
	for _, stall := range f.Stalls {
		lines = append(lines, fmt.Sprintf("%s: %s (%s)", stall.Subject(), stall.Chain, stall.Text))
	}
	return errors.New(strings.Join(lines, "\n"))
}
