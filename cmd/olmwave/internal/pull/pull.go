// Package pull reads the manifests of bundle images, as the cluster's nodes would find them.
package pull

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

// patience bounds one try at one registry.
const patience = time.Minute

// Puller pulls images with the user's registry login. It may be used side by side.
type Puller struct {
	mirrors Mirrors
	cache   cache
	// remote keeps a connection and a token for each repository.
	remote *remote.Puller
}

// New returns a Puller that keeps what it has read in a folder. Without one, it keeps nothing.
func New(mirrors Mirrors, cacheFolder string) (*Puller, error) {
	shared, err := remote.NewPuller(remote.WithAuthFromKeychain(authn.DefaultKeychain), remote.WithUserAgent("olmwave"))
	return &Puller{mirrors: mirrors, cache: cache(cacheFolder), remote: shared}, err
}

// Manifests returns the objects of a bundle image, each as JSON.
func (p *Puller) Manifests(ctx context.Context, image string) ([]string, error) {
	var failures []string
	for _, place := range p.mirrors.Of(image) {
		manifests, err := p.from(ctx, place)
		if err == nil {
			return manifests, nil
		}
		failures = append(failures, fmt.Sprintf("%s: %s", place, inWords(err)))
	}
	return nil, errors.New(strings.Join(failures, "; "))
}

func (p *Puller) from(ctx context.Context, image string) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	reference, err := name.ParseReference(image)
	if err != nil {
		return nil, err
	}
	if digest, pinned := reference.(name.Digest); pinned {
		if manifests, cached := p.cache.read(digest.DigestStr()); cached {
			return manifests, nil
		}
	}
	// The library checks what it gets against the digests that name it.
	described, err := p.remote.Get(ctx, reference)
	if err != nil {
		return nil, err
	}
	if manifests, cached := p.cache.read(described.Digest.String()); cached {
		return manifests, nil
	}
	content, err := described.Image()
	if err != nil {
		return nil, err
	}
	manifests, err := manifestsIn(content)
	if err == nil {
		p.cache.write(described.Digest.String(), manifests)
	}
	return manifests, err
}

// inWords leaves out the URLs, which only repeat the image's name, and may have a token in them.
func inWords(err error) string {
	if refusal, refused := errors.AsType[*transport.Error](err); refused {
		switch refusal.StatusCode {
		case http.StatusUnauthorized, http.StatusForbidden:
			return "the registry refuses access; log in to it with podman or docker"
		case http.StatusNotFound:
			return "the registry does not have it"
		}
		return fmt.Sprintf("the registry answers %d %s", refusal.StatusCode, http.StatusText(refusal.StatusCode))
	}
	if failure, failed := errors.AsType[*url.Error](err); failed {
		return failure.Err.Error()
	}
	return err.Error()
}
