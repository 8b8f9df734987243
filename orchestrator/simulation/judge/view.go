package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	subscriptions = "subscriptions"
	csvs          = "clusterserviceversions"

	waveAnnotation        = "ran.openshift.io/ztp-deploy-wave"
	switchedAnnotation    = "olmwave.io/switched-to"
	generatedByAnnotation = "olm.generated-by"
	ownerLabel            = "olm.owner"
	holdLabel             = "olmwave.io/hold"
)

// view is the cluster at one moment, with one version of the catalog.
type view struct {
	judge   *Judge
	state   history.State
	catalog *history.Catalog
	// rollouts are those that enforce, oldest first.
	rollouts []*rolloutView
}

// rolloutView is a rollout at one moment.
type rolloutView struct {
	*view
	*rollout
	memory    *memory
	members   []*member
	manifests []manifest
	// unread holds the ConfigMaps of manifests that do not exist.
	unread []history.Key
}

type member struct {
	declared
	// remembered is set if nothing gives the member its wave any more, and vanished if the daemon is sure to have seen it there.
	remembered, vanished bool
	// earlier and later are the operator's other entry, and final is the version of its last.
	earlier *member
	later   *declared
	final   target
}

func (j *Judge) view(state history.State, catalog *history.Catalog) *view {
	v := &view{judge: j, state: state, catalog: catalog}
	for _, change := range state.Select(history.Rollouts, "") {
		if r := j.decode(change.Object); r.Spec.Mode == "Enforce" {
			v.rollouts = append(v.rollouts, v.of(r))
		}
	}
	slices.SortStableFunc(v.rollouts, func(a, b *rolloutView) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	return v
}

// inEitherMode returns all rollouts, those that only inform too.
func (v *view) inEitherMode() []*rolloutView {
	all := slices.Clone(v.rollouts)
	for _, change := range v.state.Select(history.Rollouts, "") {
		if r := v.judge.decode(change.Object); r.Spec.Mode != "Enforce" {
			all = append(all, v.of(r))
		}
	}
	return all
}

func (v *view) of(r *rollout) *rolloutView {
	rv := &rolloutView{view: v, rollout: r, memory: v.judge.memory(r)}
	rv.ofManifests().readManifests()
	rv.findMembers()
	rv.finishEntries()
	return rv
}

func (r *rolloutView) findMembers() {
	enlist := func(o Operator) *member {
		if r.member(o) == nil {
			r.members = append(r.members, &member{declared: declared{Operator: o, Version: "latest"}, final: "latest"})
		}
		return r.member(o)
	}
	for _, d := range r.Spec.Operators {
		r.declare(d)
	}
	for _, file := range r.manifests {
		if file.key.Resource == subscriptions {
			m := enlist(Operator{file.key.Namespace, file.key.Name})
			m.Wave = cmp.Or(m.Wave, &file.wave)
		}
	}
	for _, sub := range history.List[*v1alpha1.Subscription](r.state, "") {
		o := Operator{sub.Namespace, sub.Spec.Package}
		if text := sub.Annotations[waveAnnotation]; text != "" && (r.Spec.Adopt != nil || r.member(o) != nil) {
			wave, err := strconv.Atoi(text)
			must(0, err)
			m := enlist(o)
			m.Wave = cmp.Or(m.Wave, &wave)
		}
	}
	for _, seen := range r.memory.members {
		if !seen.certain && r.member(seen.Operator) == nil {
			continue
		}
		if m := enlist(seen.Operator); m.Wave == nil {
			m.Wave, m.remembered, m.vanished = &seen.wave, true, seen.certain
		}
	}
}

func (r *rolloutView) member(o Operator) *member {
	return find(r.members, func(m *member) bool { return m.Operator == o })
}

func (r *rolloutView) claims(namespace string) bool {
	return slices.ContainsFunc(r.members, func(m *member) bool { return m.Namespace == namespace }) ||
		slices.ContainsFunc(r.Spec.Dormant, func(d dormant) bool { return d.Namespace == namespace })
}

// owner returns the oldest enforcing rollout that has a member or a dormancy rule in a namespace, or nil.
func (v *view) owner(namespace string) *rolloutView {
	return find(v.rollouts, func(r *rolloutView) bool { return r.claims(namespace) })
}

func (v *view) subscription(o Operator) *v1alpha1.Subscription {
	return find(history.List[*v1alpha1.Subscription](v.state, o.Namespace), func(sub *v1alpha1.Subscription) bool { return sub.Spec.Package == o.Package })
}

func (v *view) csvs(o Operator) []*v1alpha1.ClusterServiceVersion {
	return slices.DeleteFunc(history.List[*v1alpha1.ClusterServiceVersion](v.state, o.Namespace), func(csv *v1alpha1.ClusterServiceVersion) bool {
		return packageOf(csv.Name) != o.Package
	})
}

// installed returns the names of a namespace's CSVs, less its holds.
func (v *view) installed(namespace string) (names []string) {
	for _, change := range v.state.Select(csvs, namespace) {
		if change.Object.GetLabels()[holdLabel] == "" {
			names = append(names, change.Name)
		}
	}
	return names
}

// offered returns the CSVs of a namespace's newest plan, if that awaits approval.
func (v *view) offered(namespace string) []string {
	var newest *v1alpha1.InstallPlan
	for _, plan := range history.List[*v1alpha1.InstallPlan](v.state, namespace) {
		if plan.Status.Phase != "" && (newest == nil || plan.Spec.Generation > newest.Spec.Generation) {
			newest = plan
		}
	}
	if newest == nil || newest.Spec.Approved {
		return nil
	}
	return newest.Spec.ClusterServiceVersionNames
}

func (m objectMatch) key() history.Key {
	resource, _ := meta.UnsafeGuessKindToResource(schema.FromAPIVersionAndKind(m.APIVersion, m.Kind))
	return history.Key{Resource: resource.Resource, Name: m.Name}
}

func (v *view) isOpen(g gate) bool {
	if g.Query != "" {
		return !v.judge.isBlind() && !v.state.Errs(g.measured())
	}
	object, _ := v.state.Object(g.key()).(*unstructured.Unstructured)
	if object == nil {
		return false
	}
	open, _, _ := unstructured.NestedBool(object.Object, "status", "open")
	return open
}

// platform returns the minor version that OpenShift last completed, and whether it is on its way to another.
func (v *view) platform() (minor int, upgrading bool) {
	for _, change := range v.state.Select(history.ClusterVersions, "") {
		updates, _, _ := unstructured.NestedSlice(change.Object.(*unstructured.Unstructured).Object, "status", "history")
		for _, update := range updates {
			if update := update.(map[string]any); update["state"] == "Completed" {
				must(fmt.Sscanf(update["version"].(string), "4.%d.0", &minor))
				return minor, upgrading
			}
			upgrading = true
		}
	}
	return 0, upgrading
}

func (v *view) mayEnter(c channel) bool {
	var needed int
	if c.When != "" {
		must(fmt.Sscanf(c.When, "cluster.version.minor >= %d", &needed))
	}
	minor, _ := v.platform()
	return minor >= needed
}

func packageOf(csv string) string {
	pkg, _, _ := strings.Cut(csv, ".v")
	return pkg
}

func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
