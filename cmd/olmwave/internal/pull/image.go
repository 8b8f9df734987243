package pull

import (
	"archive/tar"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// OLM cannot unpack a bundle whose manifests take more than a megabyte when compressed, so these are generous.
const (
	maxImageBytes    = 256 << 20
	maxManifestBytes = 64 << 20
	maxFiles         = 10_000
	maxLayers        = 128
)

// manifestsLabel names the folder of a bundle's manifests.
const manifestsLabel = "operators.operatorframework.io.bundle.manifests.v1"

var errTooLarge = fmt.Errorf("it is larger than %d MiB, which is no bundle", maxImageBytes>>20)

// folder collects the files of one folder from an image's layers. Nothing is written to disk, so no path can lead anywhere.
type folder struct {
	name  string
	files map[string]string
	// These are what the layers that are still to come may hold.
	imageBytes, manifestBytes int64
	entries                   int
}

// manifestsIn returns those of a bundle image, each as JSON and in the order of their files' names.
func manifestsIn(image v1.Image) (manifests []string, err error) {
	if err := checkSize(image); err != nil {
		return nil, err
	}
	config, err := image.ConfigFile()
	if err != nil {
		return nil, err
	}
	layers, err := image.Layers()
	if err != nil {
		return nil, err
	}
	f := &folder{
		name: path.Join("/", cmp.Or(config.Config.Labels[manifestsLabel], "manifests")), files: map[string]string{},
		imageBytes: maxImageBytes, manifestBytes: maxManifestBytes, entries: maxFiles,
	}
	for _, layer := range layers {
		if err := f.apply(layer); err != nil {
			return nil, err
		}
	}
	if len(f.files) == 0 {
		return nil, fmt.Errorf("it has no files in %s, so it is no bundle", f.name)
	}
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		manifests = append(manifests, string(yamldoc.ManifestJSON([]byte(f.files[name]))))
	}
	return manifests, nil
}

// checkSize goes by what the image says of itself, so that a large one is refused before any of it is fetched.
func checkSize(image v1.Image) error {
	manifest, err := image.Manifest()
	if err != nil {
		return err
	}
	if len(manifest.Layers) > maxLayers {
		return fmt.Errorf("it has more than %d layers, which is no bundle", maxLayers)
	}
	left := int64(maxImageBytes)
	for _, part := range append(manifest.Layers, manifest.Config) {
		if part.Size < 0 || part.Size > left {
			return errTooLarge
		}
		// The library would fetch such a layer from wherever the image says.
		if len(part.URLs) > 0 {
			return errors.New("it has a layer outside its registry")
		}
		left -= part.Size
	}
	return nil
}

// apply lays a layer over those before. What it deletes is only theirs.
func (f *folder) apply(layer v1.Layer) error {
	content, err := layer.Uncompressed()
	if err != nil {
		return err
	}
	defer content.Close()
	limited, added := &io.LimitedReader{R: content, N: f.imageBytes + 1}, map[string]string{}
	err = f.walk(tar.NewReader(limited), added)
	if err == nil {
		// The layer's digest is checked only at its end.
		_, err = io.Copy(io.Discard, limited)
	}
	if limited.N == 0 {
		return errTooLarge
	}
	f.imageBytes = limited.N - 1
	maps.Copy(f.files, added)
	return err
}

func (f *folder) walk(archive *tar.Reader, added map[string]string) error {
	for ; f.entries > 0; f.entries-- {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		parent, name := path.Split(path.Join("/", header.Name))
		deleted, isWhiteout := strings.CutPrefix(name, ".wh.")
		switch {
		case isWhiteout && path.Join(parent, deleted) == f.name:
			clear(f.files)
		case path.Clean(parent) != f.name, header.Typeflag == tar.TypeDir:
		case deleted == ".wh..opq":
			clear(f.files)
		case isWhiteout:
			delete(f.files, deleted)
		default:
			added[name], err = f.read(header, archive)
		}
		if err != nil {
			return err
		}
	}
	return fmt.Errorf("it has more than %d files, which is no bundle", maxFiles)
}

func (f *folder) read(header *tar.Header, content io.Reader) (string, error) {
	if header.Typeflag != tar.TypeReg {
		return "", fmt.Errorf("its manifest %s is not a plain file", header.Name)
	}
	f.manifestBytes -= header.Size
	if f.manifestBytes < 0 {
		return "", fmt.Errorf("its manifests take more than %d MiB", maxManifestBytes>>20)
	}
	text, err := io.ReadAll(content)
	return string(text), err
}
