// Package image builds container images, and serves them on loopback.
package image

import (
	"archive/tar"
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"runtime"
	"slices"
	"sync"
	"testing/fstest"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// Image is what an image holds, and how it runs.
type Image struct {
	// Programs are put in /bin. They are the paths of files, by the names that they get there.
	Programs map[string]string
	Files    fs.FS
	v1.Config
}

// programLayers holds a layer for each program. They are large, and many images share them.
var programLayers sync.Map

func (i Image) build() (v1.Image, error) {
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{OS: "linux", Architecture: runtime.GOARCH, RootFS: v1.RootFS{Type: "layers"}, Config: i.Config})
	if err != nil {
		return nil, err
	}
	var layers []v1.Layer
	for _, name := range slices.Sorted(maps.Keys(i.Programs)) {
		layer, err := programLayer(name, i.Programs[name])
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	if i.Files != nil {
		layer, err := layerOf(i.Files)
		if err != nil {
			return nil, err
		}
		layers = append(layers, layer)
	}
	return mutate.AppendLayers(image, layers...)
}

func programLayer(name, path string) (v1.Layer, error) {
	build, _ := programLayers.LoadOrStore([2]string{name, path}, sync.OnceValues(func() (v1.Layer, error) {
		program, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		return layerOf(fstest.MapFS{"bin/" + name: {Data: program, Mode: 0o755}})
	}))
	return build.(func() (v1.Layer, error))()
}

// layerOf does not compress, since loopback is faster than gzip.
func layerOf(files fs.FS) (v1.Layer, error) {
	var archive bytes.Buffer
	writer := tar.NewWriter(&archive)
	if err := errors.Join(writer.AddFS(files), writer.Close()); err != nil {
		return nil, err
	}
	return static.NewLayer(archive.Bytes(), types.DockerUncompressedLayer), nil
}
