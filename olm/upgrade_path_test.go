package olm

import (
	"cmp"
	"strings"
	"testing"

	"github.com/blang/semver/v4"
	registry "github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
)

// channelOf chains versions by replaces. One written VERSION:RANGE also has that skipRange.
func channelOf(name string, versions ...string) *Channel {
	var entries []*Entry
	replaces := ""
	for _, text := range versions {
		version, skipRange, _ := strings.Cut(text, ":")
		entries = append(entries, NewEntry(&registry.Bundle{PackageName: "db", ChannelName: name, CsvName: version, Version: version, Replaces: replaces, SkipRange: skipRange}))
		replaces = version
	}
	return NewCatalog(entries, nil).Channel("db", name)
}

func TestUpgradePath(t *testing.T) {
	plain := channelOf("a", "1.0.0", "1.1.0", "1.1.1", "2.0.0")
	next := channelOf("b", "3.0.0:>=1.1.0 <2.0.0", "3.0.1")
	bad := BadReleases{Listed: []string{"1.1.1"}}
	waived := BadReleases{Listed: bad.Listed, Waived: bad.Listed}
	for name, c := range map[string]struct {
		path             UpgradePath
		target           string
		hops, overshoots string
	}{
		"to the head":                           {UpgradePath{Channels: []*Channel{plain}}, "latest", "1.1.0 1.1.1 2.0.0", ""},
		"to the end of a minor":                 {UpgradePath{Channels: []*Channel{plain}}, "1.1.x", "1.1.0 1.1.1", ""},
		"nowhere, being there":                  {UpgradePath{Channels: []*Channel{plain}}, "1.0.0", "", ""},
		"not to a version past the head":        {UpgradePath{Channels: []*Channel{plain}}, "9.9.9", "none", ""},
		"nor to one between two":                {UpgradePath{Channels: []*Channel{plain}}, "1.5.x", "none", ""},
		"unless a channel is yet to come":       {UpgradePath{Channels: []*Channel{plain}, OpenEnded: true}, "9.9.9", "1.1.0 1.1.1 2.0.0", ""},
		"leaving a channel before its dead end": {UpgradePath{Channels: []*Channel{plain, next}}, "3.0.1", "1.1.0 1.1.1 3.0.0 3.0.1", ""},
		"not over a missing edge":               {UpgradePath{Channels: []*Channel{plain, channelOf("b", "3.0.0")}}, "3.0.0", "none", ""},
		"not through what cannot be installed": {
			UpgradePath{Channels: []*Channel{plain}, Installable: func(e *Entry) bool { return e.CSV != "1.1.1" }}, "2.0.0", "none", "",
		},
		"through a prerelease":          {UpgradePath{Channels: []*Channel{channelOf("a", "1.0.0", "1.1.0-rc1", "1.1.0")}}, "1.1.0", "1.1.0-rc1 1.1.0", ""},
		"but not to one":                {UpgradePath{Channels: []*Channel{channelOf("a", "1.0.0", "1.1.0-rc1")}}, "1.1.0", "none", ""},
		"nor onto one at the end":       {UpgradePath{Channels: []*Channel{channelOf("a", "1.0.0", "1.0.1", "1.0.2-rc1")}}, "1.0.x", "1.0.1", ""},
		"up to a bad release":           {UpgradePath{Channels: []*Channel{plain}, Bad: bad}, "latest", "1.1.0", ""},
		"not through it":                {UpgradePath{Channels: []*Channel{plain}, Bad: bad}, "2.0.0", "none", ""},
		"unless it is waived":           {UpgradePath{Channels: []*Channel{plain}, Bad: waived}, "2.0.0", "1.1.0 1.1.1 2.0.0", ""},
		"and then still not to it":      {UpgradePath{Channels: []*Channel{plain}, Bad: waived}, "1.1.x", "1.1.0", ""},
		"round it, where an edge leads": {UpgradePath{Channels: []*Channel{plain, next}, Bad: bad}, "3.0.0", "1.1.0 3.0.0", ""},
		"never down":                    {UpgradePath{Channels: []*Channel{channelOf("a", "1.0.0", "0.9.0")}}, "latest", "", ""},
		"to one build":                  {UpgradePath{Channels: []*Channel{channelOf("a", "1.0.0", "1.1.0-1", "1.1.0-2", "1.1.0-3")}}, "1.1.0-2", "1.1.0-1 1.1.0-2", ""},
		"against OLM's wish":            {UpgradePath{Channels: []*Channel{channelOf("a", "1.0.0", "1.1.0", "1.2.0", "2.0.0:>=1.1.0 <2.0.0")}}, "1.2.0", "1.1.0 1.2.0", "2.0.0"},
	} {
		t.Run(name, func(t *testing.T) {
			var err error
			c.path.Target, err = ParseTarget(c.target)
			require.NoError(t, err)
			installed := &Release{CSV: "1.0.0", Version: semver.MustParse("1.0.0")}
			hops, found := c.path.From(installed)
			var names []string
			for _, hop := range hops {
				names = append(names, hop.CSV)
			}
			if !found {
				names = append(names, "none")
			}
			require.Equal(t, c.hops, strings.Join(names, " "))
			_, offered := c.path.Overshoot(installed, hops)
			require.Equal(t, c.overshoots, cmp.Or(offered, &Entry{}).CSV)
		})
	}
}
