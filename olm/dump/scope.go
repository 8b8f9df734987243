package dump

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/olm"
)

// Scope is what a collection is about. The zero Scope is the whole cluster.
type Scope struct {
	Namespace string
	// Rollouts are those that have a say in the namespace.
	Rollouts []string
	// Findings is all that is said of the namespace. It names the objects elsewhere that are at fault.
	Findings string
}

// catalogsOf returns the catalogs that a namespace's Subscriptions use, or that OLM consults for them.
func catalogsOf(r *olm.Reader, ns *olm.Namespace) sets.Set[types.NamespacedName] {
	used := sets.New[types.NamespacedName]()
	for _, sub := range ns.Subscriptions {
		used.Insert(sub.Catalog)
		for _, source := range r.Namespace(sub.GlobalNamespace).Catalogs {
			used.Insert(types.NamespacedName{Namespace: source.Namespace, Name: source.Name})
		}
	}
	return used
}

// narrow drops what belongs to other namespaces. The checks have to list that, to pick out their own.
func (c *Collection) narrow(r *olm.Reader, scope Scope) {
	catalogs := catalogsOf(r, r.Namespace(scope.Namespace))
	keep := func(wanted func(kind string, item listItem) bool) {
		for kind, items := range c.objects {
			maps.DeleteFunc(items, func(_ types.NamespacedName, item listItem) bool {
				return item.object.Namespace != scope.Namespace && !wanted(kind.Kind, item)
			})
		}
	}
	keep(func(kind string, item listItem) bool {
		switch kind {
		case "OperatorRollout":
			return slices.Contains(scope.Rollouts, item.object.Name)
		case "ConfigMap":
			return slices.Contains(scope.Rollouts, item.reportOf)
		case olm.CatalogSources.Kind:
			return catalogs.Has(item.object)
		case "Job":
			return strings.Contains(scope.Findings, item.object.String())
		}
		return true
	})
	keep(func(kind string, item listItem) bool {
		return kind != "Event" || c.has(item.about, item.object.Namespace)
	})
}

// subject is what an Event is about.
type subject struct{ kind, name string }

// has reports whether an Event's subject has been collected. A Job's pods may be gone by then.
func (c *Collection) has(about subject, namespace string) bool {
	for kind, items := range c.objects {
		for _, item := range items {
			if item.object.Namespace == namespace && about.isOf(kind, item.object.Name) {
				return true
			}
		}
	}
	return false
}

func (s subject) isOf(kind schema.GroupVersionKind, name string) bool {
	if kind.Kind == "Job" && s.kind == "Pod" {
		// A pod's name has room for only so much of its Job's.
		const room = 58
		return strings.HasPrefix(s.name, name[:min(len(name), room)])
	}
	return s == subject{kind.Kind, name}
}
