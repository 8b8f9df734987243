package simulation

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// Extension is a package that OLM v1 installs, in a namespace of the same name. Of an operator's fields it has those
// about its catalog, its wave and its version. Its role is Listed or Adopted.
type Extension struct {
	Operator `json:",inline"`
	// Range is what its ClusterExtension allows at first. The default is the installed version alone.
	Range string `json:"range,omitempty"`
}

// addExtensions draws last, so that a seed's operators and their faults do not depend on it.
func (d dice) addExtensions(w *World) {
	if !d.oneIn(3) {
		return
	}
	for i, e := range several(d, 1, 3, dice.extension) {
		e.Package, e.Rollout = fmt.Sprint("extension", i), e.Rollout%len(w.Rollouts)
		e.Namespace = e.Package
		w.Extensions = append(w.Extensions, e)
	}
	kinds := slices.Sorted(maps.Keys(extensionFaults))
	for _, f := range several(d, 0, 3, dice.fault) {
		f.Kind = pick(d, kinds...)
		w.Faults = slices.Insert(w.Faults, d.below(len(w.Faults)+1), f)
	}
}

func (d dice) extension() Extension {
	o := d.operator()
	e := Extension{Operator: Operator{
		Upgrades: o.Upgrades, Skips: o.Skips, BadRelease: o.BadRelease, Crashes: o.Crashes && o.Dormancy == Awake, Expedited: o.Expedited,
		Version: o.Version, Rollout: d.below(2), Wave: d.below(maxWaves),
	}}
	e.Range = pick(d, "", "", ">=1.0.0", "<1.2.0")
	if o.Role == Adopted {
		e.Role, e.Version = Adopted, ""
	}
	return e
}

func (e *Extension) object() *unstructured.Unstructured {
	object := newObject(olmmodel.V1API, "ClusterExtension", e.Package, nil)
	object.Object["spec"] = map[string]any{"namespace": e.Namespace, "source": map[string]any{"catalog": map[string]any{
		"packageName": e.Package, "version": cmp.Or(e.Range, versions[1]),
	}}}
	if e.Role == Adopted {
		object.SetAnnotations(inWave(e.Wave))
	}
	return object
}

// installExtensions creates them while the catalog has only their first versions.
func (r *run) installExtensions() {
	r.server.Create(newObject(olmmodel.V1API, "ClusterCatalog", olmmodel.CatalogName, nil))
	for i := range r.Extensions {
		r.publish(&r.Extensions[i].Operator, 2)
		r.server.Create(r.Extensions[i].object())
	}
	r.serveClusterCatalog()
}

// serveClusterCatalog is catalogd after it has pulled the catalog's latest image, or has failed to.
func (r *run) serveClusterCatalog() {
	status := map[string]any{"conditions": []any{map[string]any{"type": "Progressing", "status": "True", "reason": "Retrying", "message": "the image cannot be pulled"}}}
	if r.unserved == 0 {
		status = map[string]any{
			"conditions":     []any{map[string]any{"type": "Serving", "status": "True"}},
			"urls":           map[string]any{"base": "https://catalogd"},
			"resolvedSource": map[string]any{"image": map[string]any{"ref": fmt.Sprint("catalog@", len(r.server.State.Catalog().Entries))}},
		}
	}
	if len(r.Extensions) > 0 {
		r.edit(history.Key{Resource: history.ClusterCatalogs, Name: olmmodel.CatalogName}, func(u *unstructured.Unstructured) { u.Object["status"] = status })
	}
}

func (e *Extension) declare(spec *v1alpha1.Spec) {
	if e.BadRelease {
		spec.BadReleases = append(spec.BadReleases, history.CSVName(e.Package, versions[badRelease]))
	}
	if e.Expedited {
		ref := v1alpha1.PackageRef{Namespace: e.Namespace, Package: e.Package}
		spec.Expedite = append(spec.Expedite, v1alpha1.Expedite{PackageRef: ref, Reason: "a fix", Until: metav1.NewTime(start.Add(time.Minute))})
	}
	if e.Role == Adopted {
		spec.Adopt = &v1alpha1.Adopt{}
		return
	}
	spec.Extensions = append(spec.Extensions, v1alpha1.Extension{Name: e.Package, Wave: new(int32(e.Wave)), Version: cmp.Or(e.Version, "latest")})
}

// followCatalogd reads what a decision asked of catalogd, and has not got. It reports whether that has changed an answer.
func (c *cache) followCatalogd(wants olm.Wants) (news bool) {
	maps.DeleteFunc(c.served, func(request olm.CatalogRequest, _ olm.CatalogAnswer) bool {
		_, wanted := wants.Catalogs[request]
		return !wanted
	})
	for request, answer := range wants.Catalogs {
		switch {
		case !request.FromCatalogd() || answer.State == olm.Known:
		case c.catalogDown > 0:
			c.served[request] = olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("catalogd does not answer")}
		default:
			c.served[request], news = olm.CatalogAnswer{State: olm.Known, Catalog: compactCatalog(c.server.State.Catalog())}, true
		}
	}
	return news
}

// extensionFaults strike only in worlds that have extensions. Their target is one of those.
var extensionFaults = map[FaultKind]fault{
	"lagExtensions":    {strike: lag(history.Extensions, history.ClusterCatalogs), brief: true},
	"publishExtension": {strike: func(r *run, o *Operator) func() { r.publish(o, 1); return nil }},
	"unreadyExtension": {strike: func(r *run, o *Operator) func() { return r.olm.SetUnready(o.Namespace, o.Package) }, mayLast: true},
	"forbidInstaller":  {strike: func(r *run, o *Operator) func() { return r.olm.SetForbidden(o.Package) }, mayLast: true},
	"unserveCatalog":   {strike: unserveCatalog, mayLast: true},
	"deleteExtension":  {strike: deleteExtension, mayLast: true},
	"gitOps":           {strike: startGitOps, mayLast: true},
}

func (r *run) extension(o *Operator) *Extension {
	return &r.Extensions[slices.IndexFunc(r.Extensions, func(e Extension) bool { return e.Package == o.Package })]
}

func unserveCatalog(r *run, _ *Operator) func() {
	r.unserved++
	r.serveClusterCatalog()
	return func() {
		r.unserved--
		r.serveClusterCatalog()
	}
}

func deleteExtension(r *run, o *Operator) func() {
	r.server.Delete(history.Key{Resource: history.Extensions, Name: o.Package})
	return func() { r.server.Create(r.extension(o).object()) }
}

// startGitOps starts a controller that keeps an extension's version as it was at first.
func startGitOps(r *run, o *Operator) func() {
	key, active := history.Key{Resource: history.Extensions, Name: o.Package}, true
	insist := func() {
		r.as(rival, func() {
			r.edit(key, func(u *unstructured.Unstructured) {
				must(u, unstructured.SetNestedField(u.Object, cmp.Or(r.extension(o).Range, versions[1]), history.VersionField...))
			})
		})
	}
	r.server.Watch(func(change *history.Change) {
		if active && r.actor == theDaemon && change.Key == key {
			r.react(insist)
		}
	})
	insist()
	return func() { active = false }
}
