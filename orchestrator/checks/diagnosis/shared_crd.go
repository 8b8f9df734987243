package diagnosis

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
)

// installedCRD is what explains a plan that has stopped at a CRD.
type installedCRD struct {
	// writers are the CSVs that OLM has installed it for, each as NAMESPACE/NAME.
	writers []string
	schemas []map[string]any
}

var installedCRDs = olm.NewView(func(u *unstructured.Unstructured) *installedCRD {
	crd := &installedCRD{}
	for key, writer := range u.GetAnnotations() {
		if strings.HasPrefix(key, "operatorframework.io/installed-alongside-") {
			crd.writers = append(crd.writers, writer)
		}
	}
	slices.Sort(crd.writers)
	versions, _, _ := unstructured.NestedSlice(u.Object, "spec", "versions")
	for _, version := range versions {
		fields, _ := version.(map[string]any)
		schema, _, _ := unstructured.NestedMap(fields, "schema", "openAPIV3Schema")
		crd.schemas = append(crd.schemas, schema)
	}
	return crd
})

func (sc scene) readCRD(name string) *installedCRD {
	found, _ := olm.Read(sc.r, olm.Query{GroupVersionKind: olm.CRDKind, Name: name}, installedCRDs)
	if len(found) == 0 {
		return nil
	}
	return found[0]
}

// installedCRD returns the CRD that the plan stopped at, or nil.
func (s stoppage) installedCRD() *installedCRD {
	if s.step().Kind != olm.CRDKind.Kind {
		return nil
	}
	return s.readCRD(s.step().Name)
}

// newerCopy is a later release of the same operator in another namespace. All namespaces share its CRDs.
type newerCopy struct {
	namespace string
	release   *olm.Release
}

func (c newerCopy) String() string {
	return fmt.Sprintf("%s in namespace %s shares the CRD, and has written its own", c.release, c.namespace)
}

// newestCopy returns the latest release that runs elsewhere, if it is later than a bundle.
func (sc scene) newestCopy(sub *olm.Subscription, bundle *olm.Bundle) (newest newerCopy, found bool) {
	newest.release = &bundle.Release
	consider := func(namespace string, release *olm.Release) {
		if release != nil && namespace != sc.ns.Name && olm.Below(newest.release.Version, release.Version) {
			newest, found = newerCopy{namespace, release}, true
		}
	}
	for _, ns := range sc.r.Namespaces() {
		for _, csv := range ns.CSVs.Of(sub.Package) {
			consider(ns.Name, &csv.Release)
		}
	}
	if found {
		return newest, true
	}
	// Whoever examines one namespace does not see the others' CSVs, but their CRDs name them.
	for _, step := range bundle.Steps {
		if step.Kind != olm.CRDKind.Kind {
			continue
		}
		if crd := sc.readCRD(step.Name); crd != nil {
			for _, writer := range crd.writers {
				namespace, csv, _ := strings.Cut(writer, "/")
				consider(namespace, sc.release(sub, csv))
			}
		}
	}
	return newest, found
}

// catchUp returns the way to the release that has written a bundle's CRDs from another namespace, or nil. The bundle's own would break that one.
func (sc scene) catchUp(bundle *olm.Bundle) *remedy.Detour {
	sub := sc.ns.Subscription(sc.packageOf(bundle))
	if sub == nil {
		return nil
	}
	newer, found := sc.newestCopy(sub, bundle)
	if !found {
		return nil
	}
	way := sc.detour(sub, sc.offer(sub).installed, newer.release)
	way.Lead = "keep up with namespace " + newer.namespace + ", and "
	return way
}

// CatchUp is for a bundle that drops a stored version. It returns the way to the later release that stores it in another namespace, or nil.
func CatchUp(r *olm.Reader, ns *olm.Namespace, bundle *olm.Bundle) *remedy.Detour {
	return scene{r: r, ns: ns}.catchUp(bundle)
}
