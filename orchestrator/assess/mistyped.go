package assess

import (
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// MistypedChannel is a channel that a catalog lacks. The zero value means that there is none.
type MistypedChannel struct {
	Name    string
	Catalog types.NamespacedName
	// Offered are the channels that the catalog does have.
	Offered []string
}

// findMistypedChannel looks at every channel that the member is yet to use. Its route meets such a channel only
// once its turn has come, or never if its version is met before that, and whoever wrote it should learn of it now.
func (s *subject) findMistypedChannel() {
	if s.Subscription != nil && !s.ChannelDropped() {
		s.checkChannel(s.Subscription.Catalog, s.Subscription.Channel)
	}
	source, current := s.futureSource()
	if s.Manifest != nil && len(s.Spec.Channels) == 0 {
		s.checkChannels(source, []v1alpha1.Channel{{Name: s.Manifest.Spec("channel")}})
	}
	// What waits for a condition may be waiting for the catalog that comes with it.
	if entryClosed(s) != nil {
		return
	}
	s.checkChannels(source, s.channelsAfter(current))
	for _, entry := range s.Entries[min(s.entry+1, len(s.Entries)):] {
		if entry.When != "" {
			return
		}
		s.checkChannels(source, entry.Channels[entry.ChannelIndex(current)+1:])
	}
}

// futureSource returns the catalog that the member will draw on, and the channel that it is on now.
func (s *subject) futureSource() (source types.NamespacedName, channel string) {
	if s.Subscription != nil {
		source, channel = s.Subscription.Catalog, s.Subscription.Channel
	}
	if s.Manifest != nil && s.Manifest.Spec("source") != "" {
		source = types.NamespacedName{Namespace: s.Manifest.Spec("sourceNamespace"), Name: s.Manifest.Spec("source")}
	}
	return source, channel
}

// checkChannels checks channels in order, up to the first that may come with a later catalog.
func (s *subject) checkChannels(source types.NamespacedName, steps []v1alpha1.Channel) {
	for _, step := range steps {
		if s.closed(step) != nil || s.namedForLaterPlatform(step) {
			return
		}
		s.checkChannel(source, step.Name)
	}
}

func (s *subject) checkChannel(source types.NamespacedName, name string) {
	if name == "" || source.Name == "" || s.Mistyped.Name != "" {
		return
	}
	catalog := s.reader.CatalogOf(&olm.Subscription{Catalog: source, Package: s.Package, Channel: name}).Catalog
	if catalog != nil && len(catalog.Channels(s.Package)) > 0 && catalog.Channel(s.Package, name) == nil {
		s.Mistyped = MistypedChannel{Name: name, Catalog: source, Offered: catalog.Channels(s.Package)}
	}
}
