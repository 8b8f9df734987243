package forecast

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// A wave may begin with a Subscription that is applied from a manifest, or wait for a condition. A forecast takes each to come about.

// maxMinors is how many upgrades of OpenShift a condition is given to come true.
const maxMinors = 10

// platformStep is a wave that does not begin before OpenShift has reached a version. That holds for every namespace.
type platformStep struct {
	wave     int32
	platform olm.Minor
}

func platformSteps(reader *olm.Reader, s *v1alpha1.Spec) (steps []platformStep) {
	current, err := facts.Platform(reader)
	for _, o := range s.Operators {
		if o.When == "" || o.Wave == nil || err != nil {
			continue
		}
		if platform, found := firstPlatform(reader, current, o.When); found && platform != current {
			steps = append(steps, platformStep{*o.Wave, platform})
		}
	}
	slices.SortFunc(steps, func(a, b platformStep) int {
		return cmp.Or(cmp.Compare(a.wave, b.wave), a.platform.Compare(b.platform))
	})
	return steps
}

// firstPlatform returns the earliest OpenShift, from a given one on, where a condition holds.
func firstPlatform(reader *olm.Reader, platform olm.Minor, condition string) (_ olm.Minor, found bool) {
	names := []olm.Minor{platform}
	for range maxMinors {
		for _, name := range names {
			if facts.HoldsOn(reader, name, condition) {
				return name, true
			}
		}
		// A condition may hold under only one of a release's names. The one that has a catalog is tried first.
		platform = reader.NextPlatform(platform)
		names = append([]olm.Minor{platform}, platform.Names()...)
	}
	return platform, false
}

// manifest is a member's Subscription as its wave will apply it.
type manifest struct {
	wave unit.Wave
	olm.Subscription
	// keepsChannel is set if the rollout says which channel it is on, once it exists.
	keepsChannel bool
	object       *manifests.Object
	subscriber   manifests.Subscriber
	// takesOver is set for a later wave's, which gives the member its own wave and version.
	takesOver bool
}

func subscriptionManifest(n assess.Namespace, m *assess.Member, file *manifests.Object, wave unit.Wave) manifest {
	follows := slices.ContainsFunc(n.Members, func(other *assess.Member) bool { return slices.Contains(other.Spec.Followers, m.Package) })
	return manifest{
		wave: wave, keepsChannel: follows || len(m.Spec.Channels) > 0, object: file, subscriber: manifests.Subscriber{Spec: m.Spec, Target: m.Target, Bad: m.BadReleases},
		Subscription: olm.Subscription{
			Package: m.Package, Channel: file.Spec("channel"), StartingCSV: file.Spec("startingCSV"),
			Catalog: types.NamespacedName{Namespace: file.Spec("sourceNamespace"), Name: file.Spec("source")},
		},
	}
}

// beginWave brings about the next thing that comes with the current wave or before it, and reports whether there was any. No wave means all.
func (p *play) beginWave(current *int32) bool {
	if len(p.steps) > 0 && current != nil && p.steps[0].wave <= *current && (len(p.manifests) == 0 || unit.Wave(p.steps[0].wave) <= p.manifests[0].wave) {
		if p.platform.Before(p.steps[0].platform) {
			p.noteConditions()
			p.Upgrade(p.steps[0].platform)
		}
		p.steps = p.steps[1:]
		return true
	}
	if len(p.manifests) == 0 || p.manifests[0].wave > unit.WaveOf(current) {
		return false
	}
	for wave := p.manifests[0].wave; len(p.manifests) > 0 && p.manifests[0].wave == wave; p.manifests = p.manifests[1:] {
		p.apply(p.manifests[0])
	}
	return true
}

func (p *play) apply(file manifest) {
	if file.takesOver {
		p.takeOver(file)
	}
	i := p.subscription(file.Package)
	if i < 0 {
		start, _ := file.subscriber.StartOf(p.read(), file.object) // a catalog that cannot be read is reported with the Subscription
		file.Channel, file.StartingCSV = start.Channel, cmp.Or(file.StartingCSV, start.CSV)
		p.subscribe(file.Subscription)
		p.resolve()
		return
	}
	before := p.subscriptions[i]
	p.edit(i, func(sub *olm.Subscription) {
		if file.Catalog.Name != "" {
			sub.Catalog = file.Catalog
		}
		if !file.keepsChannel {
			sub.Channel = cmp.Or(file.Channel, sub.Channel)
		}
	})
	if after := p.subscriptions[i]; after.Channel != before.Channel || after.Catalog != before.Catalog {
		p.resolve()
	}
}

// noteConditions records, before the platform moves, which of the entries that are in force have been waiting.
func (p *play) noteConditions() {
	for _, o := range p.rollout.Spec.Operators {
		if o.When != "" && ptr.Deref(o.Wave, 0) == p.steps[0].wave {
			p.after[o.Package] = o.When
		}
	}
}

// passCondition lets the first member go on that waits for a condition or a later OpenShift, and reports whether there was one.
func (p *play) passCondition(current *int32, n assess.Namespace) bool {
	for _, m := range n.Members {
		if m.Wave > unit.WaveOf(current) {
			break
		}
		switch m.Cause { //nolint:exhaustive // no other cause is a condition
		case assess.EntryClosed, assess.EntryConditionUnknown:
			p.assume(m, m.Spec.When)
			return true
		case assess.ChannelClosed, assess.ConditionUnknown:
			p.assume(m, m.Step.When)
			return true
		case assess.ChannelAwaitsPlatform, assess.VersionAwaitsPlatform:
			return p.awaitPlatform(m)
		}
	}
	return false
}

// assume takes a member's condition as true from now on, on the first OpenShift where it is.
func (p *play) assume(m *assess.Member, condition string) {
	p.after[m.Package] = condition
	if current, err := facts.Platform(p.reader); err == nil {
		if platform, found := firstPlatform(p.real, current, condition); found && platform != current {
			p.Upgrade(platform)
		}
	}
	for i := range p.rollout.Spec.Operators {
		o := &p.rollout.Spec.Operators[i]
		if o.Package != m.Package {
			continue
		}
		if o.When == condition {
			o.When = ""
		}
		for j := range o.Channels {
			if o.Channels[j].When == condition {
				o.Channels[j].When = ""
			}
		}
	}
}

// awaitPlatform goes on to the next OpenShift if its catalog was given.
func (p *play) awaitPlatform(m *assess.Member) bool {
	current, _ := facts.Platform(p.reader) // it was known, or the member would not wait for it
	for next, i := p.real.NextPlatform(current), 0; i < maxMinors; next, i = p.real.NextPlatform(next), i+1 {
		if p.real.HasCatalogOf(m.Subscription, next) {
			p.after[m.Package] = "OpenShift " + next.String()
			p.Upgrade(next)
			return true
		}
	}
	p.awaitCatalog(m.Spec.Namespace, int32(m.Wave), p.real.NextPlatform(current))
	return false
}
