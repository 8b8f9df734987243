package resolver

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/operator-framework/operator-registry/alpha/property"
	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// TestBothAgreeOnTheSamples asks about every bundle, as installed and as a startingCSV, in its own channel, in the default one and in none.
func TestBothAgreeOnTheSamples(t *testing.T) {
	root := scenario.Sample(t, "catalogs")
	var dirs []string
	for _, pattern := range []string{"*/catalogs/*", "*/operators", "*/catalog-*"} {
		matches, err := filepath.Glob(filepath.Join(root, pattern))
		require.NoError(t, err)
		require.NotEmpty(t, matches, pattern)
		dirs = append(dirs, matches...)
	}
	for _, dir := range dirs {
		t.Run(dir[len(root)+1:], func(t *testing.T) {
			t.Parallel()
			config, err := catalog.RenderDirectory(dir, t.TempDir())
			require.NoError(t, err)
			sources := []*source{
				newSource(t, types.NamespacedName{Namespace: global, Name: "sample"}, 0, config),
				newSource(t, types.NamespacedName{Namespace: global, Name: "needed"}, 0, neededBySamples()),
			}
			asked := 0
			for _, b := range sources[0].bundles {
				for _, q := range questionsAbout(b, sources) {
					ours, theirs := q.compare(t, b.GetCsvName())
					require.Contains(t, theirs, ours, "%s%v", q, q.refusal)
					asked++
				}
			}
			t.Log(asked, "questions")
		})
	}
}

func questionsAbout(b *api.Bundle, sources []*source) (questions []*question) {
	pkg := b.GetPackageName()
	for _, channel := range slices.Compact([]string{b.GetChannelName(), sources[0].defaults[pkg], ""}) {
		upgrade, start := &question{sources: sources}, &question{sources: sources}
		upgrade.subscribe(sources[0], pkg, channel, b)
		start.subscribe(sources[0], pkg, channel, nil).Spec.StartingCSV = b.GetCsvName()
		questions = append(questions, upgrade, start)
	}
	install := &question{sources: sources}
	install.subscribe(sources[0], pkg, b.GetChannelName(), nil)
	return append(questions, install)
}

// neededBySamples has packages that some samples require, and that are no samples themselves.
func neededBySamples() (config declcfg.DeclarativeConfig) {
	for pkg, version := range map[string]string{"ack-rds-controller": "0.1.0", "service-binding-operator": "1.3.0", "security-profiles-operator": "0.8.0"} {
		csv := fmt.Sprint(pkg, ".v", version)
		config.Packages = append(config.Packages, declcfg.Package{Schema: declcfg.SchemaPackage, Name: pkg, DefaultChannel: "stable"})
		config.Channels = append(config.Channels, declcfg.Channel{Schema: declcfg.SchemaChannel, Package: pkg, Name: "stable", Entries: []declcfg.ChannelEntry{{Name: csv}}})
		config.Bundles = append(config.Bundles, declcfg.Bundle{
			Schema: declcfg.SchemaBundle, Package: pkg, Name: csv, Image: pkg + ":" + version, Properties: []property.Property{property.MustBuildPackage(pkg, version)},
		})
	}
	return config
}
