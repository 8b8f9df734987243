package olm

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// CatalogRequest names one state of a catalog. Any change to its CatalogSource may mean new content.
type CatalogRequest struct {
	types.NamespacedName
	Address  string
	Revision string
	// Packages, separated by spaces, are all that is wanted of a ClusterCatalog. A CatalogSource is read whole.
	Packages string
}

// FromCatalogd reports whether the request is for a ClusterCatalog.
func (c CatalogRequest) FromCatalogd() bool { return c.Packages != "" }

// CatalogAnswer is the outcome of a CatalogRequest: Pending, Known or Unavailable.
type CatalogAnswer struct {
	State   State
	Catalog *Catalog
	Err     error
	// From says where the content was read, and Detour why it was not read in a better place.
	From   string
	Detour error
}

// CatalogOf returns the catalog that a Subscription draws on.
func (r *Reader) CatalogOf(sub *Subscription) CatalogAnswer {
	answer := r.CatalogWith(sub.Catalog, sub.Package)
	// The package server leaves out, without a word, whatever it fails to read.
	if c := answer.Catalog; c != nil && c.Edgeless && c.Channel(sub.Package, sub.Channel) == nil {
		answer.State, answer.Catalog = Unavailable, nil
		answer.Err = fmt.Errorf("its PackageManifests have only the channels %q of %s", c.Channels(sub.Package), sub.Package)
	}
	return answer
}

// Catalog returns the content of a CatalogSource.
func (r *Reader) Catalog(name types.NamespacedName) CatalogAnswer { return r.CatalogWith(name, "") }

// CatalogWith is Catalog for the sake of one package, which the user may have supplied a catalog for.
func (r *Reader) CatalogWith(name types.NamespacedName, pkg string) CatalogAnswer {
	if given := r.givenFor(name, pkg); given != nil {
		answer := CatalogAnswer{State: Known, Catalog: given.Catalog, From: given.From}
		r.wants.Catalogs[CatalogRequest{NamespacedName: name, Address: answer.From}] = answer
		return answer
	}
	request := CatalogRequest{NamespacedName: name}
	switch source := r.CatalogSource(name); {
	case r.Offline(): // a dump may have PackageManifests and no CatalogSources
	case source == nil:
		return CatalogAnswer{State: Unavailable, Err: errors.New("no such CatalogSource was found")}
	case source.Address == "":
		return CatalogAnswer{State: Unavailable, Err: errors.New("it has no address yet")}
	default:
		request = source.request()
	}
	return r.askCatalog(request)
}

func (r *Reader) askCatalog(request CatalogRequest) CatalogAnswer {
	answer, asked := r.wants.Catalogs[request]
	if !asked {
		answer = r.source.Catalog(request)
		r.wants.Catalogs[request] = answer
	}
	r.note(answer.State)
	return answer
}

// Expecting returns a Reader of a cluster as it is expected to be: with another snapshot, and the catalogs that were given for a platform.
func (r *Reader) Expecting(snapshot *Snapshot, platform Minor) *Reader {
	expecting := r.Fork()
	expecting.Snapshot, expecting.expecting, expecting.platform = snapshot, true, platform
	return expecting
}

// Mentions reports whether the cluster has a catalog, a Subscription names it, or a decision has asked for it.
func (r *Reader) Mentions(name types.NamespacedName) bool {
	catalogs, _ := r.ClusterCatalogs()
	return r.CatalogSource(name) != nil || slices.ContainsFunc(catalogs, func(c *ClusterCatalog) bool { return ClusterCatalogName(c.Name) == name }) ||
		slices.ContainsFunc(slices.Collect(maps.Keys(r.wants.Catalogs)), func(asked CatalogRequest) bool { return asked.NamespacedName == name }) ||
		slices.ContainsFunc(r.Namespaces(), func(ns *Namespace) bool {
			return slices.ContainsFunc(ns.Subscriptions, func(sub *Subscription) bool { return sub.Catalog == name })
		})
}

// Doubt asks for a catalog to be read again. Its Service may have answered from a pod with older content than OLM's.
func (r *Reader) Doubt(name types.NamespacedName) {
	if source := r.CatalogSource(name); source != nil {
		r.wants.Doubted[source.request()] = true
	}
}

func (c *CatalogSource) request() CatalogRequest {
	return CatalogRequest{NamespacedName: types.NamespacedName{Namespace: c.Namespace, Name: c.Name}, Address: c.Address, Revision: c.ResourceVersion}
}

// CatalogOrigins says, for people, where each catalog that was asked for has been read, and what that cannot tell.
func (w Wants) CatalogOrigins() (lines []string) {
	for request, answer := range w.Catalogs {
		line := fmt.Sprintf("%s was read from %s.", request.NamespacedName, answer.From)
		switch {
		case errors.Is(answer.Err, ErrNotInDump):
			line = fmt.Sprintf("%s is not in the dump. Give it with --catalog.", request.NamespacedName)
		case answer.Catalog == nil:
			line = fmt.Sprintf("%s could not be read (%v). Give it with --catalog.", request.NamespacedName, answer.Err)
		case answer.Detour != nil:
			line = fmt.Sprintf("%s was read from %s (%v).", request.NamespacedName, answer.From, answer.Detour)
		}
		if answer.Catalog != nil && answer.Catalog.Edgeless {
			line += " They have no upgrade edges or dependencies, so only OLM's plans show each step. For whole routes, use --catalog."
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
