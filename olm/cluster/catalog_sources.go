package cluster

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/go-json-experiment/json"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/olmwave/olmwave/olm"
)

const (
	// addressPatience is how long a command waits for an address, which outside the cluster seldom answers.
	addressPatience = time.Second
	// lastPatience is how much longer it waits if nothing else has the upgrade edges.
	lastPatience = 5 * time.Second
	// outagePatience is how long the daemon waits for an address that has answered before.
	outagePatience = 5 * time.Minute
)

// findCatalog reads a catalog for a command: at its address, through a port-forward, or as PackageManifests.
func (c *Client) findCatalog(ctx context.Context, request olm.CatalogRequest) olm.CatalogAnswer {
	if request.FromCatalogd() {
		return c.findClusterCatalog(ctx, request)
	}
	reader, detour := newCatalogReader(request.Address), fmt.Errorf("its address %s does not answer", request.Address)
	connection, err := connect(request.Address, addressPatience+lastPatience)
	if err != nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
	}
	defer func() { _ = connection.Close() }()
	tried := becomesReady(ctx, connection, addressPatience)
	if tried {
		answer := reader.readFrom(ctx, connection, direct(request.Address))
		detour = answer.Err
		if detour == nil {
			return answer
		}
	}
	answer := c.forwardedCatalog(ctx, request, reader)
	if answer.State == olm.Known {
		return after(detour, answer)
	}
	if !tried && becomesReady(ctx, connection, lastPatience) { // it was only slow
		if whole := reader.readFrom(ctx, connection, direct(request.Address)); whole.State == olm.Known {
			return whole
		}
	}
	detour = fmt.Errorf("%w; no port-forward: %w", detour, answer.Err)
	answer = c.packageManifests(ctx, request.NamespacedName)
	return after(detour, answer)
}

// after adds to an answer why better sources gave none.
func after(detour error, answer olm.CatalogAnswer) olm.CatalogAnswer {
	answer.Detour = detour
	if answer.Err != nil {
		answer.Err = fmt.Errorf("%w; %w", detour, answer.Err)
	}
	return answer
}

// packageManifests reads what the package server says of a catalog.
func (c *Client) packageManifests(ctx context.Context, name types.NamespacedName) olm.CatalogAnswer {
	ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
	defer cancel()
	// It does not page, so the list is compacted as it arrives. A get would return any catalog's package of that name.
	request := c.core.Get().SetHeader("Accept", runtime.ContentTypeJSON).
		AbsPath("/apis", olm.PackageManifestKind.GroupVersion().String(), "namespaces", name.Namespace, "packagemanifests")
	if len(validation.IsValidLabelValue(name.Name)) == 0 {
		request.Param("labelSelector", "catalog="+name.Name)
	}
	var list struct {
		Items []*olm.PackageManifest `json:"items"`
	}
	body, err := request.Stream(ctx)
	if err == nil {
		defer body.Close()
		err = json.UnmarshalRead(body, &list, olm.Lenient)
	}
	// The words are few and fixed, since each change in them would be a status write.
	switch {
	case err == nil:
		return olm.CatalogFromManifests(name, list.Items)
	case apierrors.IsNotFound(err):
		err = errors.New("the cluster serves no PackageManifests")
	case apierrors.IsForbidden(err):
		err = errors.New("olmwave may not list PackageManifests")
	default:
		err = errors.New("the package server does not answer")
	}
	return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
}

// addressRecord is what the daemon knows of one catalog's address, through all states of its CatalogSource.
type addressRecord struct {
	mu       sync.Mutex
	answered bool
	// silentSince is when reads began to fail.
	silentSince time.Time
}

// note records a read, and reports whether the address is to be given up for now.
func (a *addressRecord) note(answered bool) (givenUp bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if answered {
		a.answered, a.silentSince = true, time.Time{}
		return false
	}
	if a.silentSince.IsZero() {
		a.silentSince = time.Now()
	}
	return !a.answered || time.Since(a.silentSince) >= outagePatience
}

type catalogRead = func(context.Context) olm.CatalogAnswer

// withFallback reads one state of a catalog for the daemon. PackageManifests stand in
// neither during a short outage, nor for a graph that has been read in this state.
func withFallback(record *addressRecord, graph, manifests catalogRead) catalogRead {
	var known bool
	return func(ctx context.Context) olm.CatalogAnswer {
		answer := graph(ctx)
		known = known || answer.State == olm.Known
		if ctx.Err() != nil || !record.note(answer.State == olm.Known) || known {
			return answer
		}
		return after(answer.Err, manifests(ctx))
	}
}
