// Package upgrades answers `olmwave upgrades`: where each installed operator can go, and what keeps OpenShift from a later version.
package upgrades

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm/catalog"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// Survey is what can be upgraded in a cluster.
type Survey struct {
	Operators []Operator `json:"operators"`
	// Catalogs says where each catalog was read.
	Catalogs []string `json:"catalogs,omitempty"`
	// Unseen says why extensions are left out, if they are.
	Unseen []string `json:"unseen,omitempty"`
}

// Operator is one that is installed.
type Operator struct {
	Subject
	Installed string `json:"installed"`
	// Channel lists an extension's channels with commas.
	Channel string `json:"channel"`
	// Options has its own channel first, and then each other that ends in a newer release.
	Options      []Option `json:"options"`
	Deprecations []string `json:"deprecations,omitempty"`
	// Unfinished says that the installed CSV has not succeeded, or has not taken over, if so.
	Unfinished string `json:"unfinished,omitempty"`
	// Unknown says why nothing can be told, if so.
	Unknown string `json:"unknown,omitempty"`
	// OnV1 is nil for an extension.
	OnV1 *Fitness `json:"onOLMv1,omitempty"`
}

// Subject names an operator of either OLM.
type Subject struct {
	v1alpha1.PackageRef
	Extension string `json:"extension,omitempty"`
}

// Name is for people.
func (s Subject) Name() string {
	return (&forecast.Hop{PackageRef: s.PackageRef, Extension: s.Extension}).Name()
}

// Option is the newest release in one channel, and the way there.
type Option struct {
	Channel string `json:"channel"`
	Newest  string `json:"newest"`
	Route

	// newest is nil for an extension.
	newest *olm.Release
}

// Route is the way to one release.
type Route struct {
	// Entry is what a rollout needs for it. It is nil if there is nothing to do, or no way.
	Entry *v1alpha1.Operator `json:"entry,omitempty"`
	// ExtensionEntry takes its place for an extension.
	ExtensionEntry *v1alpha1.Extension `json:"extensionEntry,omitempty"`
	// Hops include those of the dependencies.
	Hops []*forecast.Hop `json:"hops,omitempty"`
	// With names the parent, for an operator that moves only with one. Any entry and hops are then the parent's.
	With string `json:"with,omitempty"`
	// Obstacle says why the release cannot be reached, or why that is unknown.
	Obstacle string `json:"obstacle,omitempty"`
}

// New surveys one namespace, or all.
func New(reader *olm.Reader, rules Rules, namespace string, now time.Time) *Survey {
	s := &Survey{Operators: []Operator{}}
	for _, ns := range reader.Namespaces() {
		if cmp.Or(namespace, ns.Name) == ns.Name {
			s.Operators = append(s.Operators, surveyNamespace(reader, rules, ns, now)...)
		}
	}
	extensions, unseen := installedExtensions(reader, namespace)
	for _, e := range extensions {
		s.Operators = append(s.Operators, surveyExtension(reader, rules, e, now))
	}
	s.Unseen = unseen
	s.Catalogs = reader.Wants().CatalogOrigins()
	return s
}

// Incomplete reports whether anything could not be worked out.
func (s *Survey) Incomplete() bool {
	return slices.ContainsFunc(s.Operators, func(o Operator) bool { return o.Unknown != "" })
}

func surveyNamespace(reader *olm.Reader, rules Rules, ns *olm.Namespace, now time.Time) (found []Operator) {
	f := familyIn(ns)
	for _, sub := range ns.Subscriptions {
		if o := assess.Locate(ns, reader, sub.Package); o.CSV != nil && o.Subscription == sub {
			found = append(found, survey(reader, rules, f, o, now))
		}
	}
	attachToParents(f, found)
	return found
}

func survey(reader *olm.Reader, rules Rules, f family, o assess.Operator, now time.Time) Operator {
	ns, sub := f.ns, o.Subscription
	found := Operator{Installed: o.CSV.Version.String(), Channel: sub.Channel, Options: []Option{}, OnV1: fitness(ns, o.CSV)}
	found.PackageRef = v1alpha1.PackageRef{Namespace: ns.Name, Package: o.Package}
	found.Unfinished = unfinished(ns, o.CSV)
	switch {
	case o.Catalog == nil:
		found.Unknown = fmt.Sprintf("catalog %s cannot be read", sub.Catalog)
	case len(o.Catalog.Channels(o.Package)) == 0:
		found.Unknown = fmt.Sprintf("catalog %s does not have it", sub.Catalog)
	default:
		cluster := forecast.NewCluster(reader, related(f, o), now)
		for _, channel := range options(o) {
			newest := newestIn(channel, o.Installed())
			option := Option{Channel: channel.Name, Newest: newest.Version.String(), newest: &newest.Release}
			switch {
			case newest.CSV == o.CSV.Name, olm.Below(newest.Version, o.CSV.Version):
			case f.owner(o.Package) != "":
				option.With = f.owner(o.Package)
			default:
				option.Route, _ = rules.routeTo(cluster, o, newest)
			}
			found.Options = append(found.Options, option)
		}
	}
	found.Deprecations = deprecations(o, found.Options)
	return found
}

// unfinished leaves the phase out, since a CSV that fails goes round several.
func unfinished(ns *olm.Namespace, csv *olm.CSV) string {
	if old := ns.CSVs.Predecessor(csv); old != nil {
		return fmt.Sprintf("%s has not taken over from %s", csv.Version, old.Version)
	}
	if !csv.Succeeded() {
		return fmt.Sprintf("%s has not succeeded", csv.Version)
	}
	return ""
}

// newestIn returns a channel's head. For a Subscription without a channel it is where OLM would end up, since the other heads need not be meant for it.
func newestIn(channel *olm.Channel, installed *olm.Release) *olm.Entry {
	if channel.Name != "" || channel.Edgeless {
		return channel.Head()
	}
	if hops, _ := (catalog.Path{Channels: []*olm.Channel{channel}}).From(installed); len(hops) > 0 {
		return hops[len(hops)-1]
	}
	return channel.Line(installed).Head()
}

// options returns an operator's own channel, and then those that end in a newer release, oldest first.
func options(o assess.Operator) (channels []*olm.Channel) {
	for _, name := range o.Catalog.Channels(o.Package) {
		if c := o.Catalog.Channel(o.Package, name); c != o.Channel && c.Head() != nil && olm.Below(o.CSV.Version, c.Head().Version) {
			channels = append(channels, c)
		}
	}
	slices.SortStableFunc(channels, func(a, b *olm.Channel) int { return a.Head().Version.Compare(b.Head().Version) })
	if o.Channel != nil && o.Channel.Head() != nil {
		channels = slices.Insert(channels, 0, o.Channel)
	}
	return channels
}

// related returns a namespace without the operators that can have nothing to do with one, which would only slow its forecasts down.
func related(f family, o assess.Operator) *olm.Namespace {
	ns := f.ns
	needs := slices.ContainsFunc(o.Catalog.Channel(o.Package, "").Entries, func(e *olm.Entry) bool { return len(e.Requires) > 0 })
	isNeeded := slices.ContainsFunc(ns.CSVs, func(csv *olm.CSV) bool { return csv.Needs(o.Installed()) })
	if needs || isNeeded || len(f.below(o.Package)) > 0 {
		return ns
	}
	return &olm.Namespace{Name: ns.Name, Groups: ns.Groups, Subscriptions: olm.SubscriptionList{o.Subscription}, CSVs: olm.CSVList{o.CSV}}
}

// deprecations returns the publisher's warnings about the operator, and about the channels and releases that it could go to.
func deprecations(o assess.Operator, options []Option) (warnings []string) {
	add := func(what string, subject olm.Deprecated, condition operators.SubscriptionConditionType) {
		var message string
		if c := o.Subscription.Condition(condition); c != nil {
			message = c.Message
		}
		subject.Package = o.Package
		if o.Catalog != nil {
			message = cmp.Or(o.Catalog.Deprecations[subject], message)
		}
		if warning := what + ": " + strings.TrimSpace(message); message != "" && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	add("the package", olm.Deprecated{}, operators.SubscriptionPackageDeprecated)
	if channel := o.Subscription.Channel; channel != "" {
		add("channel "+channel, olm.Deprecated{Channel: channel}, operators.SubscriptionChannelDeprecated)
	}
	add(o.CSV.Name, olm.Deprecated{CSV: o.CSV.Name}, operators.SubscriptionBundleDeprecated)
	for _, option := range options {
		if option.Channel != o.Subscription.Channel {
			add("channel "+option.Channel, olm.Deprecated{Channel: option.Channel}, "")
		}
		for _, hop := range option.Hops {
			if hop.Package == o.Package {
				add(hop.CSV, olm.Deprecated{CSV: hop.CSV}, "")
			}
		}
	}
	return warnings
}
