package upgrades

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm/catalog"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// installedExtensions returns those in one namespace or in all, or else why they are unknown.
func installedExtensions(reader *olm.Reader, namespace string) (_ []*olm.Extension, unseen []string) {
	all, answer := reader.Extensions()
	if answer.State != olm.Known && answer.State != olm.KindAbsent && !errors.Is(answer.Err, olm.ErrNotInDump) {
		return nil, []string{"Extensions are left out, since " + answer.Why(olm.AllExtensions) + "."}
	}
	return slices.DeleteFunc(all, func(e *olm.Extension) bool {
		return e.Installed == nil || cmp.Or(namespace, e.InstallNamespace) != e.InstallNamespace
	}), nil
}

func subjectOf(e *olm.Extension) Subject {
	return Subject{PackageRef: v1alpha1.PackageRef{Namespace: e.InstallNamespace, Package: e.Package}, Extension: e.Name}
}

func surveyExtension(reader *olm.Reader, rules Rules, e *olm.Extension, now time.Time) Operator {
	found := Operator{Subject: subjectOf(e), Installed: e.Installed.Version.String(), Channel: strings.Join(e.Channels, ","), Options: []Option{}}
	offering := reader.Offering(e)
	switch {
	case offering.State != olm.Known:
		found.Unknown = offering.Err.Error()
		return found
	case len(offering.Suppliers) == 0:
		found.Unknown = "no ClusterCatalog that it selects has " + e.Package
		return found
	}
	best := e.Installed
	if newest := newestFor(e, offering); newest != nil {
		option := Option{Channel: found.Channel, Newest: newest.Version.String()}
		if olm.Below(best.Version, newest.Version) {
			option.Route, best = rules.extensionRoute(reader, e, newest, now), &newest.Release
		}
		found.Options = append(found.Options, option)
	}
	for _, channel := range offering.Channels {
		other := *e
		other.Channels = []string{channel}
		if newest := newestFor(e, reader.Offering(&other)); olm.Below(best.Version, newest.Version) {
			found.Options = append(found.Options, Option{Channel: channel, Newest: newest.Version.String(), Route: Route{Obstacle: "add that channel to the ClusterExtension first"}})
		}
	}
	found.Deprecations = extensionDeprecations(e, offering, found.Options)
	return found
}

// newestFor returns the newest release in the catalogs that OLM would upgrade an extension from, or nil.
func newestFor(e *olm.Extension, offering olm.Offering) *olm.Entry {
	var latest olm.Target
	entries := catalog.Matching(offering, e.Installed, latest).Entries
	if len(entries) == 0 {
		return nil
	}
	return slices.MaxFunc(entries, func(a, b *olm.Entry) int { return a.Version.Compare(b.Version) })
}

// extensionRoute writes the entry that takes an extension to a release, and asks the daemon's question about it.
func (r Rules) extensionRoute(reader *olm.Reader, e *olm.Extension, release *olm.Entry, now time.Time) Route {
	entry := v1alpha1.Extension{Name: e.Name, Wave: new(int32(1)), Version: olm.Pin(release.Version)}
	rollout := r.rollout()
	rollout.Spec.Extensions = []v1alpha1.Extension{entry}
	reader = reader.ExpectingExtension(e)
	f := forecast.Of(orchestrator.Decide(orchestrator.Input{Rollout: rollout}, reader.Fork(), now), reader, now)
	if stops := slices.Concat(f.Stalls, f.Holds); len(stops) > 0 {
		return Route{Obstacle: stops[0].Chain}
	}
	if !f.Complete() {
		return Route{Obstacle: strings.TrimPrefix(slices.Concat(f.Unread, f.Unknown)[0], e.String()+": ")}
	}
	return Route{ExtensionEntry: &entry, Hops: f.Hops}
}

func extensionDeprecations(e *olm.Extension, offering olm.Offering, options []Option) (warnings []string) {
	add := func(what string, subject olm.Deprecated) {
		subject.Package = e.Package
		for _, supplier := range offering.Suppliers {
			if message := supplier.Deprecations[subject]; message != "" {
				warnings = append(warnings, what+": "+strings.TrimSpace(message))
				return
			}
		}
	}
	add("the package", olm.Deprecated{})
	for _, channel := range e.Channels {
		add("channel "+channel, olm.Deprecated{Channel: channel})
	}
	add(e.Installed.CSV, olm.Deprecated{CSV: e.Installed.CSV})
	for _, option := range options {
		for _, hop := range option.Hops {
			add(hop.CSV, olm.Deprecated{CSV: hop.CSV})
		}
	}
	return warnings
}

// clearExtension moves a copy of an extension to the first minor version that clears each step.
func (p *Platform) clearExtension(reader *olm.Reader, e *olm.Extension, now time.Time) {
	subscriber := extensionSubscriber(reader, e)
	for i, step := range p.Steps {
		step.checkCatalog(subscriber)
		if i > 0 {
			reader = reader.Expecting(reader.Snapshot, step.From)
		}
		offering := reader.Offering(e)
		if _, entry := offering.SupplierOf(e.Installed); entry != nil {
			e = e.At(&entry.Release)
		} else if i == 0 {
			step.Blockers = append(step.Blockers, Blocker{Subject: subjectOf(e), Installed: e.Installed.Version.String(), Route: Route{
				Obstacle: fmt.Sprintf("only a catalog that has %s can tell whether it blocks; give one with --catalog", e.Installed.CSV),
			}})
			return
		}
		if e.Installed.RunsOn(step.To) {
			continue
		}
		b := step.moveExtension(reader, e, now)
		step.Blockers = append(step.Blockers, b)
		if len(b.Hops) > 0 {
			e = e.At(&b.Hops[len(b.Hops)-1].Entry.Release)
		}
	}
}

// moveExtension finds a release that clears the step, and that the daemon would take an extension to.
func (s *Step) moveExtension(reader *olm.Reader, e *olm.Extension, now time.Time) Blocker {
	b := Blocker{Subject: subjectOf(e), Installed: e.Installed.Version.String(), MaxOpenShiftVersion: e.Installed.MaxOpenShiftVersion}
	b.Obstacle = s.gone(b.Subject)
	if b.Obstacle != "" {
		return b
	}
	var latest olm.Target
	releases := s.clearing(e.Installed, catalog.Matching(reader.Offering(e), e.Installed, latest))
	// An extension is in all of its channels at once.
	anyChannel := func(_, _ *olm.Entry) bool { return true }
	b.findRoute(releases, anyChannel, func(release *olm.Entry) Route { return s.rules.extensionRoute(reader, e, release, now) })
	if b.Least == "" {
		b.Obstacle = cmp.Or(b.Obstacle, fmt.Sprintf("its channels have no release that supports OpenShift %s", s.To))
	}
	return b
}
