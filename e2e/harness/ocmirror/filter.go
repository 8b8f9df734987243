// Package ocmirror cuts a catalog down to an ImageSetConfiguration, with the library that oc-mirror uses for that.
package ocmirror

import (
	"context"
	"fmt"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
	filter "github.com/sherine-k/catalog-filter/pkg/filter/mirror-config/v1alpha1"
	"sigs.k8s.io/yaml"
)

type imageSet struct {
	Mirror struct {
		Operators []struct {
			Packages []struct {
				Name, DefaultChannel string
				Channels             []struct{ Name, MinVersion, MaxVersion string }
			}
		}
	}
}

// Filter returns what is mirrored of a catalog, which it may change. The configuration must be for that catalog alone.
func Filter(ctx context.Context, configuration string, catalog *declcfg.DeclarativeConfig) (*declcfg.DeclarativeConfig, error) {
	var set imageSet
	if err := yaml.Unmarshal([]byte(configuration), &set); err != nil {
		return nil, err
	}
	if len(set.Mirror.Operators) != 1 {
		return nil, fmt.Errorf("the configuration has %d catalogs", len(set.Mirror.Operators))
	}
	var wanted filter.FilterConfiguration
	for _, p := range set.Mirror.Operators[0].Packages {
		pkg := filter.Package{Name: p.Name, DefaultChannel: p.DefaultChannel}
		for _, c := range p.Channels {
			pkg.Channels = append(pkg.Channels, filter.Channel{Name: c.Name, VersionRange: ">=" + c.MinVersion + " <=" + c.MaxVersion})
		}
		wanted.Packages = append(wanted.Packages, pkg)
	}
	return filter.NewMirrorFilter(wanted).FilterCatalog(ctx, catalog)
}

// Images returns those that oc-mirror copies for a catalog.
func Images(catalog *declcfg.DeclarativeConfig) (images []string) {
	for _, b := range catalog.Bundles {
		images = append(images, b.Image)
		for _, related := range b.RelatedImages {
			images = append(images, related.Image)
		}
	}
	return images
}
