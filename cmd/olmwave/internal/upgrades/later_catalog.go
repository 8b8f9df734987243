package upgrades

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Dropped is an operator that the catalog of a step's new OpenShift has nothing for.
type Dropped struct {
	Subject
	// Catalog says where that catalog was read.
	Catalog string `json:"catalog"`
	// Channel is the one that it lacks, and Remaining are those that it has. Both are empty if it lacks the whole package.
	Channel   string   `json:"channel,omitempty"`
	Remaining []string `json:"remainingChannels,omitempty"`
}

func (d Dropped) String() string {
	if d.Channel == "" {
		return fmt.Sprintf("%s: %s lacks the package. Wait until it is published there, or give the operator another catalog, or remove it.", d.Name(), d.Catalog)
	}
	return fmt.Sprintf("%s: %s lacks its channel %s, and has only %s. Move the operator to a channel that it has.", d.Name(), d.Catalog, d.Channel, strings.Join(d.Remaining, ", "))
}

// Unchecked is an operator whose catalog was not given for a step's new OpenShift.
type Unchecked struct {
	Subject
	// Catalog names the CatalogSource or the ClusterCatalog.
	Catalog string `json:"catalog"`
}

// subscriber is an operator of either OLM, as a catalog sees it.
type subscriber struct {
	Subject
	// Any of the channels will do, and with none, any at all. So will any of the sources.
	channels []string
	sources  []types.NamespacedName
}

func subscriberOf(sub *olm.Subscription) subscriber {
	s := subscriber{sources: []types.NamespacedName{sub.Catalog}}
	s.PackageRef = v1alpha1.PackageRef{Namespace: sub.Namespace, Package: sub.Package}
	if sub.Channel != "" {
		s.channels = []string{sub.Channel}
	}
	return s
}

func extensionSubscriber(reader *olm.Reader, e *olm.Extension) subscriber {
	s := subscriber{Subject: subjectOf(e), channels: e.Channels}
	suppliers := reader.Offering(e).Catalogs
	catalogs, _ := reader.ClusterCatalogs() // without them, only a catalog that has no name can be the extension's
	var all []types.NamespacedName
	for _, c := range catalogs {
		all = append(all, olm.ClusterCatalogName(c.Name))
		if slices.Contains(suppliers, c.Name) {
			s.sources = append(s.sources, olm.ClusterCatalogName(c.Name))
		}
	}
	// A file that was given without a name does not say which of them it is.
	if len(s.sources) == 0 {
		s.sources = all
	}
	if len(s.sources) == 0 {
		s.sources = []types.NamespacedName{olm.ClusterCatalogName("NAME")}
	}
	return s
}

// laterCatalogs are those that were given for one OpenShift.
type laterCatalogs struct {
	reader   *olm.Reader
	platform olm.Minor
	// extensions are all the cluster's. The reader knows the Subscriptions.
	extensions []olm.Subscriber
}

// lookUp says how an operator is dropped, or that this is unknown. Both are nil if it is kept.
func (l laterCatalogs) lookUp(s subscriber) (dropped *Dropped, unchecked *Unchecked) {
	for _, source := range s.sources {
		given := l.reader.StandIn(l.platform, source, s.Package, l.extensions...)
		if given == nil {
			unchecked = &Unchecked{Subject: s.Subject, Catalog: source.String()}
			continue
		}
		remaining := given.Catalog.Channels(s.Package)
		kept := func(channel string) bool { return len(s.channels) == 0 || slices.Contains(s.channels, channel) }
		switch {
		case slices.ContainsFunc(remaining, kept):
			return nil, nil
		case len(remaining) > 0:
			dropped = &Dropped{Subject: s.Subject, Catalog: given.From, Channel: strings.Join(s.channels, ","), Remaining: remaining}
		case dropped == nil:
			dropped = &Dropped{Subject: s.Subject, Catalog: given.From}
		}
	}
	// The source that is unknown may have it.
	if unchecked != nil {
		return nil, unchecked
	}
	return dropped, nil
}

// checkCatalog notes an operator that the new OpenShift's catalog is not known to have, as it is after the step.
func (s *Step) checkCatalog(operator subscriber) {
	dropped, unchecked := s.later.lookUp(operator)
	if dropped != nil {
		s.Dropped = append(s.Dropped, *dropped)
	}
	if unchecked != nil {
		s.Unchecked = append(s.Unchecked, *unchecked)
	}
	if s.previous == nil {
		return
	}
	// A channel is not missed if this step takes the operator out of it anyway.
	s.previous.Dropped = slices.DeleteFunc(s.previous.Dropped, func(d Dropped) bool {
		return d.Subject == operator.Subject && d.Channel != "" && d.Channel != strings.Join(operator.channels, ",")
	})
}

// keptFirst puts the releases last whose channel the new OpenShift's catalog lacks.
func (s *Step) keptFirst(sub *olm.Subscription, releases []*olm.Entry) []*olm.Entry {
	var kept, others []*olm.Entry
	for _, release := range releases {
		moved := *sub
		moved.Channel = release.Channel
		if dropped, _ := s.later.lookUp(subscriberOf(&moved)); dropped == nil {
			kept = append(kept, release)
		} else {
			others = append(others, release)
		}
	}
	return append(kept, others...)
}

// gone says that the catalog which the step starts with lacks an operator's package, or nothing.
// An earlier catalog would otherwise be asked in its place.
func (s *Step) gone(operator Subject) string {
	if s.previous == nil {
		return ""
	}
	for _, d := range s.previous.Dropped {
		if d.Subject == operator && d.Channel == "" {
			return fmt.Sprintf("the catalog of OpenShift %s lacks the package", s.From)
		}
	}
	return ""
}

// uncheckedLines says which catalogs it would take to check every operator.
func (s *Step) uncheckedLines() (lines []string) {
	if len(s.Unchecked) == 0 {
		return nil
	}
	if !slices.Contains(s.later.reader.LaterPlatforms(), s.To) {
		return []string{fmt.Sprintf("It was not checked whether the catalog of OpenShift %s still has each operator and its channel. Give it with --later-catalog %[1]s=SOURCE.", s.To)}
	}
	names := map[string][]string{}
	for _, u := range s.Unchecked {
		names[u.Catalog] = append(names[u.Catalog], u.Name())
	}
	for catalog, operators := range names {
		lines = append(lines, fmt.Sprintf("It was not checked whether OpenShift %s still has %s, since no catalog is known to be the one for that. Give it with --later-catalog %[1]s=%[3]s=SOURCE.",
			s.To, strings.Join(operators, ", "), catalog))
	}
	slices.Sort(lines)
	return lines
}
