package fbc

import (
	"cmp"
	"slices"

	"github.com/blang/semver/v4"
	registry "github.com/operator-framework/operator-registry/pkg/api"

	"github.com/olmwave/olmwave/olm"
)

// The schemas that make the graph. A catalog may have any others.
const (
	packageSchema      = "olm.package"
	channelSchema      = "olm.channel"
	bundleSchema       = "olm.bundle"
	deprecationsSchema = "olm.deprecations"
)

func inGraph(schema string) bool {
	return schema == packageSchema || schema == channelSchema || schema == bundleSchema
}

// document is the union of those schemas.
type document struct {
	Schema         string         `json:"schema" yaml:"schema"`
	Name           string         `json:"name" yaml:"name"`
	Package        string         `json:"package" yaml:"package"`
	DefaultChannel string         `json:"defaultChannel" yaml:"defaultChannel"`
	Image          string         `json:"image" yaml:"image"`
	Entries        []channelEntry `json:"entries" yaml:"entries"`
	Properties     []property     `json:"properties" yaml:"properties"`
	RelatedImages  []struct {
		Image string `json:"image" yaml:"image"`
	} `json:"relatedImages" yaml:"relatedImages"`
}

// channelEntry is also an entry among deprecations, which has the last two fields.
type channelEntry struct {
	Name      string   `json:"name" yaml:"name"`
	Replaces  string   `json:"replaces" yaml:"replaces"`
	Skips     []string `json:"skips" yaml:"skips"`
	SkipRange string   `json:"skipRange" yaml:"skipRange"`

	Reference struct {
		Schema string `json:"schema" yaml:"schema"`
		Name   string `json:"name" yaml:"name"`
	} `json:"reference" yaml:"reference"`
	Message string `json:"message" yaml:"message"`
}

type property struct {
	Type  string        `json:"type" yaml:"type"`
	Value propertyValue `json:"value" yaml:"value"`
}

// bulky are the properties that hold manifests and descriptions, which are nearly all of a catalog.
var bulky = []string{objectProperty, metadataProperty}

const (
	objectProperty   = "olm.bundle.object"
	metadataProperty = "olm.csv.metadata"
)

type identity struct{ schema, pkg, name string }

// graph collects documents, which may come in any order and from any file.
type graph struct {
	places       map[identity]place
	packages     []*document
	channels     []*document
	bundles      map[identity]*olm.Entry
	deprecations map[olm.Deprecated]string
	apis         olm.APILists
	// wanted, if set, picks the documents to keep.
	wanted func(*document) bool
}

func newGraph() *graph {
	return &graph{places: map[identity]place{}, bundles: map[identity]*olm.Entry{}, deprecations: map[olm.Deprecated]string{}}
}

func (d *document) identity() identity { return identity{d.Schema, d.Package, d.Name} }

func (g *graph) add(doc *document, at place) error {
	switch first, repeated := g.places[doc.identity()]; {
	case g.wanted != nil && !g.wanted(doc):
		return nil
	case doc.Schema == "" && doc.Name != "" && cmp.Or(doc.Package, doc.DefaultChannel) != "":
		return at.fault("%s has no schema", doc.Name)
	case doc.Schema == deprecationsSchema:
		g.deprecate(doc)
		return nil
	case !inGraph(doc.Schema):
		return nil
	case doc.Name == "":
		return at.fault("this %s has no name", doc.Schema)
	case doc.Package == "" && doc.Schema != packageSchema:
		return at.fault("the %s %s names no package", doc.Schema, doc.Name)
	case repeated:
		return at.fault("the %s %s is also at %s", doc.Schema, doc.Name, first)
	}
	g.places[doc.identity()] = at
	switch doc.Schema {
	case packageSchema:
		g.packages, doc.Properties = append(g.packages, doc), nil
	case channelSchema:
		g.channels, doc.Properties = append(g.channels, doc), nil
	default:
		bundle := &registry.Bundle{CsvName: doc.Name, BundlePath: doc.Image}
		if doc.Image == "" {
			bundle.Object = doc.published().Manifests
		}
		for _, p := range doc.Properties {
			if !slices.Contains(bulky, p.Type) {
				bundle.Properties = append(bundle.Properties, &registry.Property{Type: p.Type, Value: string(p.Value)})
			}
		}
		entry := olm.NewEntry(bundle)
		if entry.Package != doc.Package || !hasVersion(doc.Properties) {
			return at.fault("the bundle %s needs a property olm.package with the packageName %s and a version such as 1.2.3", doc.Name, doc.Package)
		}
		entry.Demands = cmp.Or(entry.Demands, g.demands(doc.Properties))
		entry.Provides = g.apis.Share(entry.Provides)
		g.bundles[doc.identity()] = entry
	}
	return nil
}

func (g *graph) deprecate(doc *document) {
	for _, entry := range doc.Entries {
		what := olm.Deprecated{Package: doc.Package}
		switch entry.Reference.Schema {
		case channelSchema:
			what.Channel = entry.Reference.Name
		case bundleSchema:
			what.CSV = entry.Reference.Name
		}
		g.deprecations[what] = entry.Message
	}
}

// demands opens a bundle's manifests only if its package is wanted, since that is slow.
func (g *graph) demands(properties []property) *olm.Demands {
	for _, p := range properties {
		if p.Type == "olm.csv.metadata" || g.wanted != nil {
			if demands := olm.ReadDemands(p.Type, p.Value); demands != nil {
				return demands
			}
		}
	}
	return nil
}

func hasVersion(properties []property) bool {
	return slices.ContainsFunc(properties, func(p property) bool {
		if p.Type != packageSchema {
			return false
		}
		_, err := semver.Parse(p.Value.version())
		return err == nil
	})
}

// catalog checks what the documents say of each other, so that a catalog that was cut short is not taken for a whole one.
func (g *graph) catalog() (*olm.Catalog, error) {
	defaults := map[string]string{}
	for _, pkg := range g.packages {
		if _, found := g.places[identity{channelSchema, pkg.Name, pkg.DefaultChannel}]; !found {
			return nil, g.places[pkg.identity()].fault("the package %s lacks its default channel %q", pkg.Name, pkg.DefaultChannel)
		}
		defaults[pkg.Name] = pkg.DefaultChannel
	}
	var entries []*olm.Entry
	for _, channel := range g.channels {
		at := g.places[channel.identity()]
		if defaults[channel.Package] == "" {
			return nil, at.fault("channel %s is of the package %s, which has no olm.package", channel.Name, channel.Package)
		} else if len(channel.Entries) == 0 {
			return nil, at.fault("channel %s of %s has no entries", channel.Name, channel.Package)
		}
		for _, listed := range channel.Entries {
			entry := g.bundles[identity{bundleSchema, channel.Package, listed.Name}]
			if entry == nil {
				return nil, at.fault("channel %s of %s lists %q, which has no olm.bundle", channel.Name, channel.Package, listed.Name)
			}
			if entry.Channel != "" {
				entry = new(*entry)
			}
			entry.Channel, entry.Replaces, entry.Skips, entry.SkipRange = channel.Name, listed.Replaces, listed.Skips, listed.SkipRange
			entries = append(entries, entry)
		}
	}
	catalog := olm.NewCatalog(entries, defaults)
	catalog.Deprecations = g.deprecations
	return catalog, nil
}
