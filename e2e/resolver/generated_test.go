package resolver

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/constraints"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/operator-framework/operator-registry/alpha/property"
	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	seedCount = flag.Uint64("catalogs", 400, "how many seeds, each of which has up to five catalogs")
)

const lostTrack = "OLM passes over a plan that it prefers"

func TestBothAgreeOnGeneratedCatalogs(t *testing.T) {
	outcomes := map[string]uint64{}
	for i := range *seedCount {
		seed := *firstSeed + i
		q := generator{rand.New(rand.NewPCG(seed, 0))}.question(t)
		given, theirs := q.compare(t, fmt.Sprint("seed ", seed))
		switch {
		case !slices.Contains(theirs, given):
			// When OLM's search backs out of a dead end, it does not go back to the better candidates of other
			// requirements that it passed over in there. Without the dead ends, it has to prefer olmwave's answer.
			require.NotEqual(t, unsatisfiable, given, "seed %d:\n%sOLM: %v", seed, q, theirs)
			require.Contains(t, q.withOnly(append(theirs, given)...).answers(t, given), given, "seed %d:\n%sOLM: %v %v", seed, q, theirs, q.refusal)
			outcomes[lostTrack]++
		case given == unsatisfiable:
			outcomes["no plan is possible"]++
		case strings.Contains(string(given), " in "):
			outcomes["a dependency is added"]++
		case given == answerOf(nil):
			outcomes["nothing moves"]++
		default:
			outcomes["only Subscriptions move"]++
		}
	}
	t.Log(outcomes)
	// Catalogs in which nothing resolves would agree too.
	if *seedCount >= 400 {
		require.Less(t, outcomes[lostTrack], *seedCount/100)
		require.Positive(t, outcomes["no plan is possible"])
		require.Greater(t, outcomes["a dependency is added"], *seedCount/5)
	}
}

var (
	packageNames = []string{"a", "b", "c", "d", "e", "f"}
	channelNames = []string{"alpha", "fast", "stable"}
	// places are for catalogs. OLM sees none in the last.
	places = []types.NamespacedName{
		{Namespace: global, Name: "main"}, {Namespace: global, Name: "extra"}, {Namespace: own, Name: "local"}, {Namespace: own, Name: "test"}, {Namespace: "others", Name: "private"},
	}
)

const minors = 4

type generator struct{ *rand.Rand }

func (g generator) percent(n int) bool { return g.IntN(100) < n }

func pick[T any](g generator, items ...T) T { return items[g.IntN(len(items))] }

func (g generator) question(t *testing.T) *question {
	q := &question{excludeGlobal: g.percent(5)}
	for i, place := range places {
		if i == 0 || g.percent(60) {
			q.sources = append(q.sources, newSource(t, place, pick(g, -400, 0, 0, 100), g.catalog(place.Name)))
		}
	}
	usable := slices.DeleteFunc(slices.Clone(q.sources), func(s *source) bool {
		return s.Namespace == "others" || (q.excludeGlobal && s.Namespace == global)
	})
	if len(usable) == 0 {
		q.excludeGlobal, usable = false, q.sources[:1]
	}
	for range 1 + g.IntN(3) {
		from := pick(g, usable...)
		g.install(q, from, pick(g, from.bundles...))
	}
	return q
}

// install gives a bundle's package a Subscription, a CSV or both, unless it has either.
func (g generator) install(q *question, from *source, b *api.Bundle) {
	pkg := b.GetPackageName()
	if q.subscribes(pkg) || slices.ContainsFunc(q.installed, func(other *api.Bundle) bool { return other.GetPackageName() == pkg }) {
		return
	}
	channel := b.GetChannelName()
	if g.percent(20) {
		channel = pick(g, append([]string{""}, channelNames...)...)
	}
	switch {
	case len(q.subscriptions) > 0 && g.percent(15):
		q.installed = append(q.installed, b)
	case g.percent(60):
		q.subscribe(from, pkg, channel, b)
	case g.percent(25):
		q.subscribe(from, pkg, channel, nil).Spec.StartingCSV = b.GetCsvName()
	default:
		q.subscribe(from, pkg, channel, nil)
	}
}

func (g generator) catalog(name string) (config declcfg.DeclarativeConfig) {
	for i, pkg := range packageNames {
		if i > 0 && g.percent(25) {
			continue
		}
		channels := slices.DeleteFunc(slices.Clone(channelNames), func(channel string) bool { return channel != "stable" && g.percent(60) })
		config.Packages = append(config.Packages, declcfg.Package{Schema: declcfg.SchemaPackage, Name: pkg, DefaultChannel: pick(g, channels...)})
		used := map[int]bool{}
		for _, channel := range channels {
			config.Channels = append(config.Channels, g.channel(pkg, channel, used))
		}
		for minor := range minors {
			if used[minor] {
				config.Bundles = append(config.Bundles, declcfg.Bundle{
					Schema: declcfg.SchemaBundle, Package: pkg, Name: csvName(pkg, minor), Image: name + "/" + pkg + ":" + versionOf(minor), Properties: g.properties(pkg, minor),
				})
			}
		}
	}
	return config
}

func versionOf(minor int) string { return fmt.Sprintf("1.%d.0", minor) }

func csvName(pkg string, minor int) string { return pkg + ".v" + versionOf(minor) }

// channel chains some of a package's releases, and notes which.
func (g generator) channel(pkg, name string, used map[int]bool) declcfg.Channel {
	channel := declcfg.Channel{Schema: declcfg.SchemaChannel, Package: pkg, Name: name}
	for minor := g.IntN(2); minor < minors; minor++ {
		entry := declcfg.ChannelEntry{Name: csvName(pkg, minor)}
		if count := len(channel.Entries); count > 0 {
			if g.percent(20) {
				continue
			}
			last := channel.Entries[count-1]
			entry.Replaces = last.Name
			if last.Replaces != "" && g.percent(20) {
				entry.Replaces, entry.Skips = last.Replaces, append([]string{last.Name}, last.Skips...)
			}
		}
		if g.percent(25) {
			entry.SkipRange = "<" + versionOf(minor)
		}
		channel.Entries, used[minor] = append(channel.Entries, entry), true
	}
	return channel
}

func newProperty(kind string, value any) property.Property {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return property.Property{Type: kind, Value: text}
}

func (g generator) properties(pkg string, minor int) []property.Property {
	all := []property.Property{property.MustBuildPackage(pkg, versionOf(minor))}
	// Most APIs are a package's own, and change their version on the way. One is shared.
	if g.percent(70) {
		all = append(all, property.MustBuildGVK("example.com", fmt.Sprint("v", 1+minor/2), strings.ToUpper(pkg)))
	}
	if g.percent(12) {
		all = append(all, property.MustBuildGVK("example.com", "v1", "Shared"))
	}
	if g.percent(25) {
		all = append(all, newProperty("certified", true), newProperty("olm.label", map[string]string{"label": pick(g, "gold", "silver")}))
	}
	if g.percent(2) {
		all = append(all, newProperty("olm.deprecated", struct{}{}))
	}
	for range pick(g, 0, 0, 0, 1, 1, 2) {
		all = append(all, g.requirement())
	}
	return property.Deduplicate(all)
}

func (g generator) requirement() property.Property {
	switch {
	case g.percent(35):
		p := g.packageRange()
		return property.MustBuildPackageRequired(p.PackageName, p.VersionRange)
	case g.percent(30):
		api := g.api()
		return property.MustBuildGVKRequired(api.Group, api.Version, api.Kind)
	case g.percent(10):
		return newProperty("olm.label.required", map[string]string{"label": "gold"})
	}
	return newProperty(constraints.OLMConstraintType, g.constraint(2))
}

func (g generator) packageRange() *constraints.PackageConstraint {
	return &constraints.PackageConstraint{PackageName: pick(g, packageNames...), VersionRange: pick(g, ">=", ">=", "<=", "=", "!=") + versionOf(g.IntN(minors))}
}

func (g generator) api() *constraints.GVKConstraint {
	if g.percent(25) {
		return &constraints.GVKConstraint{Group: "example.com", Version: "v1", Kind: "Shared"}
	}
	return &constraints.GVKConstraint{Group: "example.com", Version: pick(g, "v1", "v2"), Kind: strings.ToUpper(pick(g, packageNames...))}
}

func (g generator) constraint(depth int) constraints.Constraint {
	if depth == 0 || g.percent(25) {
		return pick(g, constraints.Constraint{Package: g.packageRange()}, constraints.Constraint{GVK: g.api()}, constraints.Constraint{Cel: g.rule()})
	}
	parts := &constraints.CompoundConstraint{}
	for range 1 + g.IntN(2) {
		parts.Constraints = append(parts.Constraints, g.constraint(depth-1))
	}
	return pick(g, constraints.Constraint{Any: parts}, constraints.Constraint{Any: parts}, constraints.Constraint{All: parts}, constraints.Constraint{Not: parts})
}

func (g generator) rule() *constraints.Cel {
	return &constraints.Cel{Rule: pick(g,
		`properties.exists(p, p.type == "certified")`,
		fmt.Sprintf(`properties.exists(p, p.type == "olm.gvk" && p.value.kind == %q)`, g.api().Kind),
		fmt.Sprintf(`properties.exists(p, p.type == "olm.package" && p.value.packageName == %q && semver_compare(p.value.version, %q) >= 0)`, pick(g, packageNames...), versionOf(g.IntN(minors))),
		`properties.exists(p, p.type == "olm.package.required")`,
	)}
}
