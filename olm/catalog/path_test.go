package catalog

import (
	"cmp"
	"encoding/json"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"

	"github.com/blang/semver/v4"
	registry "github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
)

// channelOf chains versions by replaces. One written VERSION:RANGE also has that skipRange.
func channelOf(name string, versions ...string) *olm.Channel {
	var entries []*olm.Entry
	replaces := ""
	for _, text := range versions {
		version, skipRange, _ := strings.Cut(text, ":")
		entries = append(entries, olm.NewEntry(&registry.Bundle{PackageName: "db", ChannelName: name, CsvName: version, Version: version, Replaces: replaces, SkipRange: skipRange}))
		replaces = version
	}
	return olm.NewCatalog(entries, nil).Channel("db", name)
}

func TestPath(t *testing.T) {
	plain := channelOf("a", "1.0.0", "1.1.0", "1.1.1", "2.0.0")
	next := channelOf("b", "3.0.0:>=1.1.0 <2.0.0", "3.0.1")
	isBad := func(r *olm.Release) bool { return r.CSV == "1.1.1" }
	isGood := func(r *olm.Release) bool { return !isBad(r) }
	for name, c := range map[string]struct {
		path             Path
		target           string
		hops, overshoots string
	}{
		"to the head":                           {Path{Channels: []*olm.Channel{plain}}, "latest", "1.1.0 1.1.1 2.0.0", ""},
		"to the end of a minor":                 {Path{Channels: []*olm.Channel{plain}}, "1.1.x", "1.1.0 1.1.1", ""},
		"nowhere, being there":                  {Path{Channels: []*olm.Channel{plain}}, "1.0.0", "", ""},
		"not to a version past the head":        {Path{Channels: []*olm.Channel{plain}}, "9.9.9", "none", ""},
		"nor to one between two":                {Path{Channels: []*olm.Channel{plain}}, "1.5.x", "none", ""},
		"unless a channel is yet to come":       {Path{Channels: []*olm.Channel{plain}, OpenEnded: true}, "9.9.9", "1.1.0 1.1.1 2.0.0", ""},
		"leaving a channel before its dead end": {Path{Channels: []*olm.Channel{plain, next}}, "3.0.1", "1.1.0 1.1.1 3.0.0 3.0.1", ""},
		"not over a missing edge":               {Path{Channels: []*olm.Channel{plain, channelOf("b", "3.0.0")}}, "3.0.0", "none", ""},
		"not through what cannot be installed": {
			Path{Channels: []*olm.Channel{plain}, Installable: func(e *olm.Entry) bool { return e.CSV != "1.1.1" }}, "2.0.0", "none", "",
		},
		"through a prerelease":          {Path{Channels: []*olm.Channel{channelOf("a", "1.0.0", "1.1.0-rc1", "1.1.0")}}, "1.1.0", "1.1.0-rc1 1.1.0", ""},
		"but not to one":                {Path{Channels: []*olm.Channel{channelOf("a", "1.0.0", "1.1.0-rc1")}}, "1.1.0", "none", ""},
		"nor onto one at the end":       {Path{Channels: []*olm.Channel{channelOf("a", "1.0.0", "1.0.1", "1.0.2-rc1")}}, "1.0.x", "1.0.1", ""},
		"up to a bad release":           {Path{Channels: []*olm.Channel{plain}, Allows: isGood, Bad: isBad}, "latest", "1.1.0", ""},
		"not through it":                {Path{Channels: []*olm.Channel{plain}, Allows: isGood, Bad: isBad}, "2.0.0", "none", ""},
		"unless it is waived":           {Path{Channels: []*olm.Channel{plain}, Bad: isBad}, "2.0.0", "1.1.0 1.1.1 2.0.0", ""},
		"and then still not to it":      {Path{Channels: []*olm.Channel{plain}, Bad: isBad}, "1.1.x", "1.1.0", ""},
		"round it, where an edge leads": {Path{Channels: []*olm.Channel{plain, next}, Allows: isGood, Bad: isBad}, "3.0.0", "1.1.0 3.0.0", ""},
		"never down":                    {Path{Channels: []*olm.Channel{channelOf("a", "1.0.0", "0.9.0")}}, "latest", "", ""},
		"to one build":                  {Path{Channels: []*olm.Channel{channelOf("a", "1.0.0", "1.1.0-1", "1.1.0-2", "1.1.0-3")}}, "1.1.0-2", "1.1.0-1 1.1.0-2", ""},
		"against OLM's wish":            {Path{Channels: []*olm.Channel{channelOf("a", "1.0.0", "1.1.0", "1.2.0", "2.0.0:>=1.1.0 <2.0.0")}}, "1.2.0", "1.1.0 1.2.0", "2.0.0"},
	} {
		t.Run(name, func(t *testing.T) {
			var err error
			c.path.Target, err = olm.ParseTarget(c.target)
			require.NoError(t, err)
			installed := &olm.Release{CSV: "1.0.0", Version: semver.MustParse("1.0.0")}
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
			require.Equal(t, c.overshoots, cmp.Or(offered, &olm.Entry{}).CSV)
		})
	}
}

// edgeless has 1.0.0, 1.1.0, 1.2.0 and the head 1.2.0-1, as PackageManifests list them.
func edgeless(t *testing.T) *olm.Channel {
	var manifests []*olm.PackageManifest
	require.NoError(t, json.Unmarshal([]byte(`[{"metadata": {"name": "db"}, "status": {"catalogSource": "ours", "channels": [
		{"name": "a", "currentCSV": "1.2.0-1", "entries": [{"name": "1.2.0", "version": "1.2.0"}, {"name": "1.2.0-1", "version": "1.2.0-1"},
			{"name": "1.0.0", "version": "1.0.0"}, {"name": "1.1.0", "version": "1.1.0"}]}]}}]`), &manifests))
	return olm.CatalogFromManifests(types.NamespacedName{Name: "ours"}, manifests).Catalog.Channel("db", "a")
}

func TestWithoutEdgesOnlyAnUnlistedVersionIsOutOfReach(t *testing.T) {
	for version, reachable := range map[string]bool{"1.1.0": true, "1.1.x": true, "latest": true, "1.0.5": false, "9.0.0": false} {
		target, err := olm.ParseTarget(version)
		require.NoError(t, err)
		_, found := Path{Channels: []*olm.Channel{edgeless(t)}, Target: target}.From(&olm.Release{CSV: "1.0.0", Version: semver.MustParse("1.0.0")})
		require.Equal(t, reachable, found, version)
	}
}
