package catalog

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/operator-framework/operator-registry/alpha/declcfg"
)

// PublishDirectory serves a directory in place of whatever was published before. The directory may
// hold a file-based catalog and bundle directories, at any depth. A bundle directory stands in for
// the image of the bundle with its CSV's name, and supplies any entries that the catalog leaves out.
func (c *Catalog) PublishDirectory(ctx context.Context, dir string) error {
	content, err := loadDirectory(dir, c.bundleDir())
	if err != nil {
		return err
	}
	c.bundles = nil
	return c.serve(ctx, content)
}

// RenderDirectory returns the catalog that PublishDirectory would serve. It needs a scratch directory for the bundles.
func RenderDirectory(dir, scratch string) (declcfg.DeclarativeConfig, error) {
	content, err := loadDirectory(dir, scratch)
	if err != nil {
		return declcfg.DeclarativeConfig{}, err
	}
	return content.config, nil
}

func loadDirectory(dir, bundleDir string) (*content, error) {
	bundles, files, err := readDirectory(dir)
	if err != nil {
		return nil, err
	}
	declared := &declcfg.DeclarativeConfig{}
	err = declcfg.WalkFS(files, func(name string, config *declcfg.DeclarativeConfig, err error) error {
		if err != nil {
			return fmt.Errorf("%s: %w", filepath.Join(dir, name), err)
		}
		declared.Merge(config)
		return nil
	})
	if err != nil {
		return nil, err
	}
	content, err := bundles.render(bundleDir)
	if err != nil {
		return nil, err
	}
	content.overlay(declared)
	if len(content.config.Bundles) == 0 {
		return nil, fmt.Errorf("%s holds no bundle directory and no olm.bundle entry", dir)
	}
	return content, nil
}

// readDirectory returns the bundles under root, oldest first, and the catalog files outside them.
func readDirectory(root string) (bundles Bundles, files fstest.MapFS, err error) {
	if _, err := os.ReadDir(root); err != nil {
		return nil, nil, err
	}
	files = fstest.MapFS{}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		hidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return err
		case entry.IsDir() && hidden:
			return fs.SkipDir
		case entry.IsDir() && isBundle(path):
			bundle, err := ReadBundle(path)
			if err != nil {
				return err
			}
			bundles = append(bundles, bundle...)
			return fs.SkipDir
		case entry.Name() == ".indexignore", !entry.IsDir() && !hidden && isCatalogFile(name):
			data, err := os.ReadFile(path)
			files[name] = &fstest.MapFile{Data: data}
			return err
		}
		return nil
	})
	slices.SortStableFunc(bundles, func(a, b *bundle) int { return a.csv.Spec.Version.Compare(b.csv.Spec.Version.Version) })
	return bundles, files, err
}

func isBundle(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, annotationsFile))
	return err == nil
}

func isCatalogFile(name string) bool {
	return slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(name)))
}

// overlay lets what a file-based catalog declares take the place of what was derived from bundles.
func (c *content) overlay(declared *declcfg.DeclarativeConfig) {
	config := &c.config
	config.Deprecations = declared.Deprecations
	config.Channels = slices.DeleteFunc(config.Channels, func(derived declcfg.Channel) bool {
		return slices.ContainsFunc(declared.Channels, func(channel declcfg.Channel) bool { return channel.Package == derived.Package })
	})
	config.Channels = append(config.Channels, declared.Channels...)
	for _, pkg := range declared.Packages {
		*c.pkg(pkg.Name) = pkg
	}
	derived := config.Bundles
	for _, bundle := range declared.Bundles {
		i := slices.IndexFunc(derived, func(b declcfg.Bundle) bool { return b.Package == bundle.Package && b.Name == bundle.Name })
		if i >= 0 {
			bundle.Image = derived[i].Image
			config.Bundles[i] = bundle
			continue
		}
		if len(bundle.Objects) > 0 {
			bundle.Image = "" // No image can be pulled here, but the entry carries the manifests.
		}
		config.Bundles = append(config.Bundles, bundle)
	}
}
