package olm

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/blang/semver/v4"
	registry "github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
)

func releaseAt(version string) *Release {
	return &Release{CSV: version, Package: "db", Version: semver.MustParse(version)}
}

func namesOf(entries []*Entry) string {
	var names []string
	for _, e := range entries {
		names = append(names, e.CSV)
	}
	return strings.Join(names, " ")
}

func TestNoChannelIsAllOfThemWithTheDefaultFirst(t *testing.T) {
	in := func(channel, version, replaces, skipRange string) *Entry {
		return NewEntry(&registry.Bundle{PackageName: "db", ChannelName: channel, CsvName: version, Version: version, Replaces: replaces, SkipRange: skipRange})
	}
	entries := []*Entry{
		in("beta", "3.0.0", "", "<3.0.0"), in("alpha", "2.0.0", "", "<2.0.0"), in("unconnected", "9.0.0", "", ""),
		in("stable", "1.0.0", "", ""), in("stable", "1.1.0", "1.0.0", ""), in("stable", "3.0.0", "1.1.0", ""),
	}
	defaults := map[string]string{"db": "stable"}
	all := NewCatalog(entries, defaults).Channel("db", "")
	require.Equal(t, "1.1.0 2.0.0 3.0.0", namesOf(all.Hops(releaseAt("1.0.0"))))
	require.True(t, all.Prefers(releaseAt("1.0.0"), "2.0.0", "3.0.0"), "stable has 3.0.0 too, but with no edge from here")
	require.True(t, all.Prefers(releaseAt("1.1.0"), "3.0.0", "2.0.0"))
	require.Equal(t, "9.0.0", all.Head().CSV)
	require.Equal(t, "alpha", all.Line(releaseAt("2.0.0")).Name)
	require.Equal(t, "stable", all.Line(releaseAt("0.1.0")).Name)

	broken := NewCatalog(append(entries, in("beta", "4.0.0", "", "")), defaults)
	require.Contains(t, broken.Channel("db", "").Broken, `in channel "beta", it has 2 heads`)
	require.Nil(t, broken.Channel("web", ""))
}

func TestPackageManifestsRuleOutOnlyWhatCannotBe(t *testing.T) {
	var manifests []*PackageManifest
	require.NoError(t, json.Unmarshal([]byte(`[
		{"metadata": {"name": "db"}, "status": {"catalogSource": "other", "catalogSourceNamespace": "olm", "channels": [{"name": "a", "currentCSV": "9.0.0"}]}},
		{"metadata": {"name": "db"}, "status": {"catalogSource": "ours", "catalogSourceNamespace": "olm", "channels": [
			{"name": "old", "currentCSV": "1.2.0", "currentCSVDesc": {"version": "1.2.0"}},
			{"name": "a", "currentCSV": "1.2.0-1", "entries": [
				{"name": "1.2.0", "version": "1.2.0"}, {"name": "1.2.0-1", "version": "1.2.0-1"},
				{"name": "1.0.0", "version": "1.0.0"}, {"name": "1.1.0", "version": "1.1.0"}]}]}}]`), &manifests))
	require.Equal(t, Unavailable, CatalogFromManifests(types.NamespacedName{Namespace: "elsewhere", Name: "ours"}, manifests).State)
	catalog := CatalogFromManifests(types.NamespacedName{Namespace: "olm", Name: "ours"}, manifests).Catalog
	channel, old := catalog.Channel("db", "a"), catalog.Channel("db", "old")

	for from, want := range map[string]string{"1.0.0": "1.2.0-1 1.2.0 1.1.0", "1.2.0": "1.2.0-1", "1.2.0-1": ""} {
		require.Equal(t, want, namesOf(channel.Hops(releaseAt(from))), from)
	}
	require.False(t, channel.Prefers(releaseAt("1.0.0"), "1.2.0-1", "1.1.0"), "OLM's plan is the best that is known")
	require.True(t, channel.Lacks(&Subscription{}, "1.0.5"))
	require.False(t, old.Lacks(&Subscription{}, "1.1.0"), "an older OLM lists only heads")
}
