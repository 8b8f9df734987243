// Package lock answers `olmwave lock`: it records each bundle that a rollout is expected to install.
package lock

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// maxHops keeps a rollout under a megabyte.
const maxHops = 6000

// locker chooses each bundle's digest, and collects what has to be said about that.
type locker struct {
	*Evidence
	forecast *forecast.Forecast
	reader   *olm.Reader

	warnings []string
	// refusals are the bundles that cannot be locked, and unproven the installed ones that only the catalog speaks for.
	refusals, unproven []string
}

// New locks a forecast's operators to their routes. What an earlier lock has below the installed
// versions stays, so that a cluster that is still on its way through that lock can use this one.
// Without evidence, every bundle is locked as its catalog has it.
func New(f *forecast.Forecast, reader *olm.Reader, evidence *Evidence) (lock []v1alpha1.LockedOperator, warnings []string, err error) {
	if !f.Complete() {
		return nil, nil, incomplete(f)
	}
	l := &locker{Evidence: cmp.Or(evidence, &Evidence{}), forecast: f, reader: reader}
	hops := map[v1alpha1.PackageRef][]*forecast.Hop{}
	for _, route := range f.Routes() {
		hops[route[0].PackageRef] = route
	}
	for _, ref := range slices.SortedFunc(slices.Values(f.Operators), v1alpha1.PackageRef.Compare) {
		locked := v1alpha1.LockedOperator{PackageRef: ref, Bundles: l.installed(ref)}
		for _, hop := range hops[ref] {
			// A reinstall may go back to one that is listed.
			locked.Bundles = slices.DeleteFunc(locked.Bundles, func(b v1alpha1.LockedBundle) bool { return b.CSV == hop.CSV })
			locked.Bundles = append(locked.Bundles, v1alpha1.LockedBundle{CSV: hop.CSV, Version: hop.To, Digest: l.digestToCome(hop)})
		}
		lock = append(lock, locked)
	}
	switch {
	case len(l.refusals) > 0:
		return nil, nil, errors.New("nothing was locked:\n" + strings.Join(l.refusals, "\n"))
	case len(f.Hops) > maxHops:
		return nil, nil, fmt.Errorf("the rollout has %d upgrades, and a lock of more than %d would not fit in it: split the rollout", len(f.Hops), maxHops)
	case len(lock) == 0:
		return nil, nil, errors.New("the rollout has no operators in this cluster, so there is nothing to lock")
	}
	if len(l.unproven) > 0 {
		l.warnings = append(l.warnings, "no InstallPlan or receipt shows the content of these installed bundles, so they are locked as the catalog has them now: "+
			strings.Join(slices.Compact(slices.Sorted(slices.Values(l.unproven))), ", "))
	}
	return lock, l.warnings, nil
}

// digestToCome returns the digest of a bundle that is still to come, and notes what speaks against locking that.
func (l *locker) digestToCome(hop *forecast.Hop) string {
	b := bundle{hop.PackageRef, hop.CSV}
	before, published := l.locked(b), l.published(b, hop.Entry, hop.Extension != "")
	changed := before.digest != "" && !published.ProvenBy(before.digest)
	switch {
	case hop.Digest == "":
		l.refusals = append(l.refusals, fmt.Sprintf("%s cannot be locked, since catalog %s has neither an image nor manifests for it", hop.CSV, hop.Source))
	case changed && !l.accepts(hop.CSV):
		l.refusals = append(l.refusals, before.differs(hop.CSV, published)+"; "+acceptance(hop.CSV))
	case strings.HasPrefix(published.ToLock(), olm.TagDigest):
		l.warnings = append(l.warnings, fmt.Sprintf("%s is locked only by its tag, which its publisher can move: %s", hop.CSV, hop.Entry.Image))
	}
	return published.ToLock()
}

// installed returns the start of an operator's route, up to what runs now or is being installed.
func (l *locker) installed(ref v1alpha1.PackageRef) (bundles []v1alpha1.LockedBundle) {
	start, isExtension := l.forecast.Extensions[ref]
	var coming *olm.Release
	if !isExtension {
		start, coming = subscribed(l.reader, ref)
	}
	var releases []*olm.Release
	for _, b := range l.Earlier[ref].After(nil) {
		if start.Installed != nil && b.CSV != start.Installed.CSV && olm.Below(b.Version, start.Installed.Version) {
			releases = append(releases, &b.Release)
		}
	}
	for _, r := range append(releases, start.Installed, coming) {
		if r == nil {
			continue
		}
		var published olm.Digests
		if start.Catalog != nil && start.Catalog.Has(ref.Package, r.CSV) {
			published = l.published(bundle{ref, r.CSV}, start.Catalog.Entry(ref.Package, r.CSV), isExtension)
		}
		digest := l.digestThatRan(bundle{ref, r.CSV}, published, isExtension)
		// Nothing could ever be approved on the way to a bundle of unknown content.
		if digest == "" {
			bundles = nil
		}
		bundles = append(bundles, v1alpha1.LockedBundle{CSV: r.CSV, Version: r.Version.String(), Digest: digest})
	}
	return bundles
}

// digestThatRan returns the digest of a bundle as it was installed, which need not be as it is published now.
func (l *locker) digestThatRan(b bundle, published olm.Digests, isExtension bool) string {
	ran := l.ran(b, isExtension)
	if before := l.locked(b); before.digest != "" && published.ProvenBy(ran.digest) && !published.ProvenBy(before.digest) {
		l.warnings = append(l.warnings, before.differs(b.csv, published)+"; that is locked, since this cluster has run it")
	}
	switch {
	case published.OfKind(ran.digest) == "":
		return ran.digest
	case l.accepts(b.csv), published.ProvenBy(ran.digest):
		return published.ToLock()
	case ran.digest != "":
		l.warnings = append(l.warnings, ran.differs(b.csv, published)+"; the former is locked, so the latter will not be approved; "+acceptance(b.csv))
		return ran.digest
	case !isExtension: // OLM v1 keeps an extension at what the catalog has
		l.unproven = append(l.unproven, b.csv)
	}
	return published.ToLock()
}

// subscribed returns what OLM v0 has installed of an operator, and what it is installing.
func subscribed(reader *olm.Reader, ref v1alpha1.PackageRef) (start forecast.Start, coming *olm.Release) {
	ns := reader.Namespace(ref.Namespace)
	o := assess.Locate(ns, reader, ref.Package)
	start.Catalog = o.Catalog
	if o.CSV != nil {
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
