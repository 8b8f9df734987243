package olmmodel

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	// V1API is the API of OLM v1.
	V1API          = "olm.operatorframework.io/v1"
	extensionLabel = "olm.operatorframework.io/owner-name"
)

// SetForbidden keeps OLM v1 from applying another bundle of an extension, until the function that it returns is called.
func (o *OLM) SetForbidden(name string) (undo func()) {
	add := func(reasons int) {
		o.forbidden[name] += reasons
		o.enqueue(task{operatorController, name})
	}
	add(1)
	return func() { add(-1) }
}

func (o *OLM) noticeV1(change *history.Change) {
	for _, e := range o.server.State.Select(history.Extensions, "") {
		if change.Resource == history.ClusterCatalogs || change.Key == e.Key {
			o.enqueue(task{operatorController, e.Name})
		}
	}
}

// reconcileExtension follows operator-controller v1.5. It installs the newest bundle that the spec allows and that one edge
// leads to, takes no notice of health, and writes the status only after the objects. Its Deployment stands for its Helm release.
func (o *OLM) reconcileExtension(name string) {
	e, exists := o.server.State.Extension(name)
	if !exists {
		return
	}
	installed, deployment := "", history.Get[*appsv1.Deployment](o.server.State, name, name)
	if deployment != nil && deployment.OwnerReferences[0].UID == e.GetUID() {
		installed = deployment.Labels[ownerLabel]
	}
	bundle, failure := o.resolveExtension(e, installed)
	if bundle != nil && bundle.CSV() != installed {
		if o.forbidden[name] == 0 {
			o.deployExtension(e, bundle, deployment)
			o.enqueue(task{operatorController, name})
			return
		}
		failure = fmt.Sprintf(`error for resolved bundle %q: deployments.apps is forbidden: cannot patch resource "deployments"`, bundle.CSV())
	}
	apiserver.Update(o.server, e.Unstructured, func(u *unstructured.Unstructured) {
		u.Object["status"] = extensionStatus(u.GetGeneration(), installed, failure)
	})
}

func (o *OLM) resolveExtension(e history.Extension, installed string) (bundle *history.Entry, failure string) {
	if !ClusterCatalogServes(o.server.State) {
		return nil, fmt.Sprintf(`error walking catalogs: error getting package %q from catalog %q: it is not being served`, e.GetName(), CatalogName)
	}
	catalog := o.server.State.Catalog()
	candidates := catalog.Hops(e.GetName(), "", installed)
	if installed != "" {
		candidates = append(candidates, catalog.Entry(installed))
	}
	if i := slices.IndexFunc(candidates, func(c *history.Entry) bool {
		return e.Version() == "" || history.NewRange(e.Version()).Includes(c.Version)
	}); i >= 0 {
		return candidates[i], ""
	}
	return nil, fmt.Sprintf("no bundles found for package %q matching version %q", e.GetName(), e.Version())
}

// ClusterCatalogServes reports whether catalogd serves the one ClusterCatalog.
func ClusterCatalogServes(state history.State) bool {
	catalog := state.Object(history.Key{Resource: history.ClusterCatalogs, Name: CatalogName}).(*unstructured.Unstructured)
	_, serves, _ := unstructured.NestedMap(catalog.Object, "status", "urls")
	return serves
}

func (o *OLM) deployExtension(e history.Extension, bundle *history.Entry, existing *appsv1.Deployment) {
	name := e.GetName()
	deployment := &appsv1.Deployment{Spec: appsv1.DeploymentSpec{Replicas: new(int32(1)), Selector: &metav1.LabelSelector{MatchLabels: map[string]string{"app": name}}}}
	deployment.ObjectMeta = metav1.ObjectMeta{
		Namespace: name, Name: name, OwnerReferences: []metav1.OwnerReference{{Name: name, UID: e.GetUID()}},
		Labels: map[string]string{ownerLabel: bundle.CSV(), extensionLabel: name, "olm.operatorframework.io/owner-kind": "ClusterExtension"},
	}
	if existing == nil {
		o.server.Create(deployment)
		return
	}
	deployment.UID, deployment.CreationTimestamp, deployment.Status = existing.UID, existing.CreationTimestamp, existing.Status
	deployment.Generation = existing.Generation + 1
	o.server.Replace(deployment)
}

func extensionStatus(generation int64, installed, failure string) map[string]any {
	condition := func(kind, holds, reason, message string) any {
		return map[string]any{"type": kind, "status": holds, "reason": reason, "message": message, "observedGeneration": generation}
	}
	progressing := condition("Progressing", "True", "Succeeded", "desired state reached")
	if failure != "" {
		progressing = condition("Progressing", "True", "Retrying", failure)
	}
	if installed == "" {
		return map[string]any{"conditions": []any{progressing, condition("Installed", "False", "Failed", "No bundle installed")}}
	}
	_, version := history.ParseCSVName(installed)
	return map[string]any{
		"conditions": []any{progressing, condition("Installed", "True", "Succeeded", "")},
		"install":    map[string]any{"bundle": map[string]any{"name": installed, "version": version.String()}},
	}
}
