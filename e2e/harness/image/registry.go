package image

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// blobs are shared by all registries of this program. Each has its own names.
var blobs = registry.NewInMemoryBlobHandler()

// Registry is an image registry on loopback. It serves once Start or StartTLS is called.
type Registry struct{ *httptest.Server }

// NewRegistry returns an empty registry.
func NewRegistry() *Registry {
	return &Registry{httptest.NewUnstartedServer(registry.New(registry.WithBlobHandler(blobs), registry.Logger(log.New(io.Discard, "", 0))))}
}

// Host returns the registry's part of an image's name.
func (r *Registry) Host() string { return r.Listener.Addr().String() }

// ServeSocket also serves the registry on a Unix socket, until ctx ends.
func (r *Registry) ServeSocket(ctx context.Context, path string) error {
	listener, err := net.Listen("unix", path)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	go func() { _ = http.Serve(listener, r.Config.Handler) }() // It returns when the listener is closed.
	return nil
}

// Push stores an image under a repository and tag, and returns its digest.
func (r *Registry) Push(ctx context.Context, repository string, content Image) (digest string, err error) {
	tag, err := name.NewTag(r.Host() + "/" + repository)
	if err != nil {
		return "", err
	}
	image, err := content.build()
	if err != nil {
		return "", err
	}
	hash, err := image.Digest()
	if err != nil {
		return "", err
	}
	return hash.String(), remote.Write(tag, image, remote.WithContext(ctx), remote.WithTransport(r.Client().Transport))
}

// CopyFrom fetches an image from another registry. Its name may have a tag, a digest or both.
func (r *Registry) CopyFrom(ctx context.Context, other *Registry, repository string) error {
	from, fromErr := name.ParseReference(other.Host() + "/" + repository)
	to, toErr := name.ParseReference(r.Host() + "/" + repository)
	if err := errors.Join(fromErr, toErr); err != nil {
		return err
	}
	image, err := remote.Image(from, remote.WithContext(ctx))
	if err != nil {
		return err
	}
	return remote.Write(to, image, remote.WithContext(ctx))
}

// Has reports whether the registry has an image.
func (r *Registry) Has(ctx context.Context, repository string) bool {
	reference, err := name.ParseReference(r.Host() + "/" + repository)
	if err == nil {
		_, err = remote.Head(reference, remote.WithContext(ctx))
	}
	return err == nil
}
