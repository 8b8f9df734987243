package catalog

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/operator-registry/alpha/declcfg"
	"github.com/operator-framework/operator-registry/alpha/property"
	"github.com/operator-framework/operator-registry/pkg/image"
	"github.com/operator-framework/operator-registry/pkg/registry"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/node"
)

const (
	skipRangeAnnotation = "olm.skipRange"
	annotationsFile     = "metadata/annotations.yaml"
)

// dependency is an entry of metadata/dependencies.yaml.
type dependency struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

func packageDependency(pkg, versions string) dependency {
	return dependency{Type: property.TypePackage, Value: property.MustBuildPackage(pkg, versions).Value}
}

// ReadBundle reads a bundle directory, which holds manifests/ and metadata/. The bundle keeps its own
// channels and upgrade edges until they are changed.
func ReadBundle(dir string) (Bundles, error) {
	input, err := registry.NewImageInput(image.SimpleReference(""), dir)
	if err != nil {
		return nil, fmt.Errorf("reading the bundle in %s: %w", dir, err)
	}
	b := &bundle{
		pkg: input.Bundle.Package, channels: input.Bundle.Channels, defaultChannel: input.Bundle.Annotations.DefaultChannelName,
		properties: input.Bundle.Properties, behaviours: map[string]node.Behaviour{},
	}
	for _, object := range input.Bundle.Objects {
		if object.GetKind() != v1alpha1.ClusterServiceVersionKind {
			b.objects = append(b.objects, object)
		} else if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &b.csv); err != nil {
			return nil, fmt.Errorf("reading the CSV in %s: %w", dir, err)
		}
	}
	for _, required := range input.Bundle.Dependencies {
		b.requires = append(b.requires, dependency{Type: required.Type, Value: required.Value})
	}
	if b.csv.Spec.Replaces != "" {
		b.replaces = &b.csv.Spec.Replaces
	}
	b.skips, b.skipRange = b.csv.Spec.Skips, b.csv.Annotations[skipRangeAnnotation]
	return Bundles{b}, nil
}

// write stores the bundle as a directory under parent that is named after a digest of its content.
func (b *bundle) write(parent string) (dir string, err error) {
	documents := map[string]any{
		"manifests/csv.yaml":         b.csv,
		"metadata/dependencies.yaml": map[string][]dependency{"dependencies": b.requires},
		"metadata/properties.yaml":   registry.PropertiesFile{Properties: b.properties},
		annotationsFile: registry.AnnotationsFile{
			Annotations: registry.Annotations{PackageName: b.pkg, Channels: strings.Join(b.channels, ",")},
		},
	}
	for i, object := range b.objects {
		documents[fmt.Sprintf("manifests/object-%02d.yaml", i)] = object
	}
	content, err := json.Marshal(documents)
	if err != nil {
		return "", err
	}
	dir = filepath.Join(parent, fmt.Sprintf("%x", sha256.Sum256(content)))
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	for name, document := range documents {
		text, err := yaml.Marshal(document)
		if err != nil {
			return "", err
		}
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return "", err
		}
		if err := os.WriteFile(path, text, 0o644); err != nil {
			return "", err
		}
	}
	return dir, nil
}

// render writes the bundle under parent and derives its catalog entry, as "opm render" does.
func (b *bundle) render(parent string) (entry declcfg.Bundle, dir string, err error) {
	if dir, err = b.write(parent); err != nil {
		return entry, "", err
	}
	input, err := registry.NewImageInput(image.SimpleReference(""), dir)
	if err != nil {
		return entry, "", err
	}
	entry = declcfg.Bundle{Schema: declcfg.SchemaBundle, Name: b.csv.Name, Package: b.pkg}
	if _, entry.Properties, err = registry.ObjectsAndPropertiesFromBundle(input.Bundle); err != nil {
		return entry, "", err
	}
	for _, related := range b.csv.Spec.RelatedImages {
		entry.RelatedImages = append(entry.RelatedImages, declcfg.RelatedImage{Name: related.Name, Image: related.Image})
	}
	if !b.inline {
		// OLM unpacks an image once, so other content needs another reference.
		entry.Image = b.imageWith("sha256:" + filepath.Base(dir))
		entry.Properties = slices.DeleteFunc(entry.Properties, func(p property.Property) bool { return p.Type == property.TypeBundleObject })
		entry.Properties = append(entry.Properties, property.MustBuildCSVMetadata(*b.csv))
	}
	return entry, dir, nil
}

// imageWith returns the name that a catalog has for the bundle's image.
func (b *bundle) imageWith(digest string) string {
	if b.tagged {
		return BundleImage(b.pkg, b.version())
	}
	return BundleImage(b.pkg, b.version()) + "@" + digest
}
