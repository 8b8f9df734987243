package packaging

import (
	"archive/tar"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// placeholder is the image that deploy/base names.
const placeholder = "registry.example.com/olmwave"

// Image builds an image for each platform. Its one layer holds the binary and the licence.
func (b Builder) Image(ctx context.Context, platforms ...Platform) (v1.ImageIndex, error) {
	var index v1.ImageIndex = empty.Index
	for _, platform := range platforms {
		goos, goarch := platform.split()
		layer, err := b.layer(ctx, platform)
		if err != nil {
			return nil, err
		}
		base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
		image, err := mutate.ConfigFile(base, &v1.ConfigFile{
			OS: goos, Architecture: goarch, Created: v1.Time{Time: epoch}, RootFS: v1.RootFS{Type: "layers"},
			Config: v1.Config{
				Entrypoint: []string{"/olmwave"},
				// A number, since the kubelet cannot tell whether a name is root.
				User: "65532:65532",
				Labels: map[string]string{
					"org.opencontainers.image.version":  b.Version,
					"org.opencontainers.image.source":   "https://github.com/olmwave/olmwave",
					"org.opencontainers.image.licenses": "Apache-2.0",
				},
			},
		})
		if err != nil {
			return nil, err
		}
		if image, err = mutate.AppendLayers(image, layer); err != nil {
			return nil, err
		}
		index = mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: goos, Architecture: goarch}}})
	}
	return index, nil
}

func (b Builder) layer(ctx context.Context, platform Platform) (v1.Layer, error) {
	binary, compileErr := b.compile(ctx, platform)
	terms, licenseErr := b.license()
	var content bytes.Buffer
	if err := errors.Join(compileErr, licenseErr, writeTar(&content, file{name: "olmwave", mode: 0o755, content: binary}, terms)); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching, tarball.WithCompressionLevel(6))
}

// Save writes an image as an OCI archive, and returns its path.
func (b Builder) Save(index v1.ImageIndex) (string, error) {
	dir, err := os.MkdirTemp("", "olmwave-image-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	tree, err := layout.Write(dir, empty.Index)
	if err != nil {
		return "", err
	}
	if err := tree.AppendIndex(index, layout.WithAnnotations(map[string]string{"org.opencontainers.image.ref.name": b.Version})); err != nil {
		return "", err
	}
	var content bytes.Buffer
	archive := tar.NewWriter(&content)
	if err := errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close()); err != nil {
		return "", err
	}
	return b.save("olmwave_"+b.Version+"_image.tar", content.Bytes())
}

// Destination reads where to push to. The tag defaults to the version, but the registry has no default.
func (b Builder) Destination(text string) (name.Tag, error) {
	tag, err := name.NewTag(text, name.WithDefaultRegistry(""), name.WithDefaultTag(b.Version))
	if err == nil && tag.RegistryStr() == "" {
		err = fmt.Errorf("%q names no registry: write it like %s", text, placeholder)
	}
	return tag, err
}

// Push uploads an image with the credentials of docker login or podman login, and returns its name
// with its digest. It leaves a kustomization in Dir that installs exactly that image.
func (b Builder) Push(ctx context.Context, index v1.ImageIndex, tag name.Tag) (string, error) {
	if err := remote.WriteIndex(tag, index, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return "", err
	}
	digest, digestErr := index.Digest()
	base, baseErr := filepath.Rel(b.Dir, filepath.Join(b.Checkout, "deploy"))
	if err := errors.Join(digestErr, baseErr); err != nil {
		return "", err
	}
	_, err := b.save("kustomization.yaml", fmt.Appendf(nil, `# Written by make image.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- %q
images:
- name: %s
  newName: %q
  digest: %s
`, base, placeholder, tag.Context().Name(), digest))
	return tag.Name() + "@" + digest.String(), err
}
