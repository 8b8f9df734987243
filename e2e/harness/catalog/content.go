package catalog

import (
	"fmt"
	"slices"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
)

// content is a file-based catalog, with the directories that stand in for its bundle images.
type content struct {
	config           declcfg.DeclarativeConfig
	directoryByImage map[string]string
}

// render turns bundles into a catalog, and keeps their directories under parent.
func (bs Bundles) render(parent string) (*content, error) {
	c := &content{directoryByImage: map[string]string{}}
	for _, b := range bs {
		entry, dir, err := b.render(parent)
		if err != nil {
			return nil, fmt.Errorf("rendering %s: %w", b.csv.Name, err)
		}
		c.config.Bundles = append(c.config.Bundles, entry)
		c.directoryByImage[entry.Image] = dir
		for _, name := range b.channels {
			channel := c.channel(b.pkg, name)
			channel.Entries = append(channel.Entries, bs.channelEntry(b, channel.Entries))
		}
		if slices.Contains(b.channels, b.defaultChannel) {
			c.pkg(b.pkg).DefaultChannel = b.defaultChannel
		}
	}
	return c, nil
}

// pkg finds or adds a package.
func (c *content) pkg(name string) *declcfg.Package {
	packages := &c.config.Packages
	i := slices.IndexFunc(*packages, func(p declcfg.Package) bool { return p.Name == name })
	if i < 0 {
		i = len(*packages)
		*packages = append(*packages, declcfg.Package{Schema: declcfg.SchemaPackage, Name: name})
	}
	return &(*packages)[i]
}

// channel finds or adds a channel. A package's first channel becomes its default.
func (c *content) channel(pkg, name string) *declcfg.Channel {
	config := &c.config
	if p := c.pkg(pkg); p.DefaultChannel == "" {
		p.DefaultChannel = name
	}
	i := slices.IndexFunc(config.Channels, func(c declcfg.Channel) bool { return c.Package == pkg && c.Name == name })
	if i < 0 {
		i = len(config.Channels)
		config.Channels = append(config.Channels, declcfg.Channel{Schema: declcfg.SchemaChannel, Package: pkg, Name: name})
	}
	return &config.Channels[i]
}

func (bs Bundles) channelEntry(b *bundle, earlier []declcfg.ChannelEntry) declcfg.ChannelEntry {
	entry := declcfg.ChannelEntry{Name: b.csv.Name, SkipRange: b.skipRange}
	if b.replaces != nil {
		entry.Replaces = bs.csvName(b.pkg, *b.replaces)
	} else if len(earlier) > 0 {
		entry.Replaces = earlier[len(earlier)-1].Name
	}
	for _, skipped := range b.skips {
		entry.Skips = append(entry.Skips, bs.csvName(b.pkg, skipped))
	}
	return entry
}

// csvName resolves a version to its CSV's name. Anything else is taken to be a name already.
func (bs Bundles) csvName(pkg, versionOrName string) string {
	for _, b := range bs {
		if b.pkg == pkg && b.version() == versionOrName {
			return b.csv.Name
		}
	}
	if _, err := semver.Parse(versionOrName); err == nil {
		return CSVName(pkg, versionOrName)
	}
	return versionOrName
}
