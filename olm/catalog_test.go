package olm

import (
	"slices"
	"strings"
	"testing"

	"github.com/blang/semver/v4"
	registry "github.com/operator-framework/operator-registry/pkg/api"
)

func entry(version, replaces, skipRange string, skips ...string) *Entry {
	return NewEntry(&registry.Bundle{
		CsvName: version, PackageName: "db", ChannelName: "stable", Version: version, Replaces: replaces, SkipRange: skipRange, Skips: skips,
	})
}

func TestHopsAreInTheResolversOrder(t *testing.T) {
	entries := []*Entry{
		entry("1.1.0", "1.0.0", ""), entry("1.3.0", "1.2.0", "<1.3.0"), entry("1.0.0", "", ""),
		entry("1.2.0", "1.1.0", "", "1.1.1"), entry("1.1.1", "1.1.0", ""),
	}
	defaults := map[string]string{"db": "stable"}
	catalog := NewCatalog(entries, defaults)
	for from, want := range map[string][]string{
		"1.0.0": {"1.3.0", "1.1.0"},
		"1.1.0": {"1.3.0", "1.2.0"}, // never to the skipped 1.1.1
		"1.1.1": {"1.3.0", "1.2.0"},
		"1.3.0": nil,
	} {
		var got []string
		for _, hop := range catalog.Channel("db", "").Hops(&Release{CSV: from, Version: semver.MustParse(from)}) {
			got = append(got, hop.CSV)
		}
		if !slices.Equal(got, want) {
			t.Errorf("from %s: %v, want %v", from, got, want)
		}
	}
	slices.Reverse(entries)
	if NewCatalog(entries, defaults).Digest != catalog.Digest || NewCatalog(entries[1:], defaults).Digest == catalog.Digest {
		t.Error("the digest should follow the content and not its order")
	}
}

func TestAChannelThatOLMCannotOrderOffersNothing(t *testing.T) {
	for want, entries := range map[string][]*Entry{
		"2 heads": {entry("1.0.0", "", ""), entry("2.0.0", "", "")},
		"0 heads": {entry("1.0.0", "2.0.0", ""), entry("2.0.0", "1.0.0", "")},
		"circle":  {entry("1.0.0", "2.0.0", ""), entry("2.0.0", "1.0.0", ""), entry("3.0.0", "2.0.0", "")},
	} {
		channel := NewCatalog(entries, nil).Channel("db", "stable")
		if !strings.Contains(channel.Broken, want) || len(channel.Hops(nil)) > 0 {
			t.Errorf("broken: %q with %d hops, want %q", channel.Broken, len(channel.Hops(nil)), want)
		}
	}
}

func release(properties ...string) *Release {
	r := &Release{}
	r.addProperties(`{"properties": [` + strings.Join(properties, ",") + `]}`)
	return r
}

func ofPackage(pkg string) string {
	return `{"type": "olm.package", "value": {"packageName": "` + pkg + `", "version": "1.0.0"}}`
}

func TestDependenciesComeFromPackagesAPIsAndConstraints(t *testing.T) {
	const disk = `{"group": "example.com", "version": "v1", "kind": "Disk"}`
	releases := []*Release{
		release(ofPackage("app"), `{"type": "olm.package.required", "value": {"packageName": "db", "versionRange": "<2.0.0"}}`),
		release(ofPackage("db"), `{"type": "olm.constraint", "value": {"all": {"constraints": [{"gvk": `+disk+`},
			{"not": {"constraints": [{"package": {"packageName": "rival", "versionRange": ">0.0.0"}}]}}]}}}`),
		release(ofPackage("disk"), `{"type": "olm.gvk", "value": `+disk+`}`),
		release(ofPackage("rival")),
	}
	graph := NewGraph(releases)
	if got := graph.Dependencies("app", func(string) bool { return false }); !slices.Equal(got, []string{"db", "disk"}) {
		t.Errorf("app depends on %v", got)
	}
	if got := graph.Dependencies("app", func(pkg string) bool { return pkg == "db" }); len(got) > 0 {
		t.Errorf("what a member needs is that member's, but app got %v", got)
	}
}
