package catalog

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/operator-framework/operator-registry/alpha/property"
	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/operator-framework/operator-registry/pkg/registry"
)

// The shape of the padding.
const (
	paddingPrefix   = "padding-"
	paddingVersions = 20
	paddingAPIs     = 25
)

// padded makes a catalog as large as a public one. The padding is made as it is sent, so it takes no time to index.
type padded struct {
	registry.GRPCQuery
	bundles int
}

func (p padded) SendBundles(ctx context.Context, stream registry.BundleSender) error {
	for i := range p.bundles {
		if err := stream.Send(paddingBundle(PaddingPackage(i/paddingVersions), i%paddingVersions)); err != nil {
			return err
		}
	}
	return p.GRPCQuery.SendBundles(ctx, stream)
}

func (p padded) GetPackage(ctx context.Context, name string) (*registry.PackageManifest, error) {
	if p.bundles > 0 && strings.HasPrefix(name, paddingPrefix) {
		return &registry.PackageManifest{PackageName: name, DefaultChannelName: DefaultChannel}, nil
	}
	return p.GRPCQuery.GetPackage(ctx, name)
}

func (p padded) GetBundle(ctx context.Context, pkg, channel, csv string) (*api.Bundle, error) {
	var minor int
	if _, err := fmt.Sscanf(strings.TrimPrefix(csv, pkg), ".v1.%d.0", &minor); err != nil || p.bundles == 0 || !strings.HasPrefix(pkg, paddingPrefix) {
		return p.GRPCQuery.GetBundle(ctx, pkg, channel, csv)
	}
	b := paddingBundle(pkg, minor)
	b.Object = []string{fmt.Sprintf(`{"apiVersion": "operators.coreos.com/v1alpha1", "kind": "ClusterServiceVersion", "metadata": {"name": %q}, "spec": {"relatedImages": [{"image": %q}]}}`, csv, Image(pkg, b.Version))}
	return b, nil
}

// PaddingPackage names the i-th package of the padding. Its versions are 1.0.0 to 1.19.0.
func PaddingPackage(i int) string { return fmt.Sprint(paddingPrefix, i) }

func paddingBundle(pkg string, minor int) *api.Bundle {
	version := fmt.Sprintf("1.%d.0", minor)
	b := &api.Bundle{
		CsvName: CSVName(pkg, version), PackageName: pkg, ChannelName: DefaultChannel, Version: version,
		BundlePath: fmt.Sprintf("%s@sha256:%064d", BundleImage(pkg, version), minor),
	}
	if minor > 0 {
		b.Replaces = CSVName(pkg, fmt.Sprintf("1.%d.0", minor-1))
	}
	properties := []property.Property{property.MustBuildPackage(pkg, version)}
	// Each version drops one API and adds one.
	for i := minor; i < minor+paddingAPIs; i++ {
		gvk := &api.GroupVersionKind{Group: pkg + ".operators.example.com", Version: "v1alpha1", Kind: fmt.Sprint("ManagedResource", i)}
		b.ProvidedApis, properties = append(b.ProvidedApis, gvk), append(properties, property.MustBuildGVK(gvk.Group, gvk.Version, gvk.Kind))
	}
	for _, p := range properties {
		b.Properties = append(b.Properties, &api.Property{Type: p.Type, Value: string(p.Value)})
	}
	return b
}

// Withdraw takes a version out of every package, and publishes the rest.
func (c *Catalog) Withdraw(ctx context.Context, version string) error {
	c.bundles = slices.DeleteFunc(c.bundles, func(b *bundle) bool { return b.version() == version })
	return c.Publish(ctx)
}

// Replace publishes bundles in place of all that the catalog has.
func (c *Catalog) Replace(ctx context.Context, bundles ...Bundles) error {
	c.bundles = nil
	return c.Publish(ctx, bundles...)
}
