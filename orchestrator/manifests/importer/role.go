package importer

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/template"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// right is one verb on one kind.
type right struct {
	schema.GroupKind
	verb string
}

// rights holds the names that each is needed for. The empty name stands for all.
type rights map[right]sets.Set[string]

func (r rights) add(kind schema.GroupKind, name string, verbs ...string) {
	for _, verb := range verbs {
		key := right{kind, verb}
		if r[key] == nil {
			r[key] = sets.New[string]()
		}
		r[key].Insert(template.Known(name))
	}
}

// role returns the least ClusterRole with which the daemon can run the files.
func (m *importer) role() *rbacv1.ClusterRole {
	needed, counts, plurals := rights{}, map[schema.GroupKind]int{}, maps.Clone(irregularPlurals)
	for _, f := range m.files {
		if f.Placement != manifests.InWave {
			continue
		}
		for _, o := range f.Objects {
			needed.add(o.GroupKind(), o.Name, slices.Concat(status.ReadVerbs, o.WriteVerbs())...)
			// With that many, the daemon watches the kind and not each name.
			if counts[o.GroupKind()]++; counts[o.GroupKind()] > manifests.ManySiblings {
				needed.add(o.GroupKind(), "", status.ReadVerbs...)
			}
			if o.Content != nil && strings.HasSuffix(o.Group, ".k8s.io") {
				needed.delegate(o, plurals)
			}
		}
		for _, p := range f.Policies {
			for _, q := range p.Reads {
				if template.Known(q.GroupVersionKind.String()) == "" {
					m.report(status.Warning, f.Name, p.Line, p.Root.String()+" looks up a kind that only a cluster can tell, so the ClusterRole may lack it")
					continue
				}
				needed.add(q.GroupKind(), q.Name, status.ReadVerbs...)
			}
		}
	}
	role := &rbacv1.ClusterRole{
		TypeMeta:   metav1.TypeMeta{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "ClusterRole"},
		ObjectMeta: m.meta("", "olmwave-import-"+m.Name), Rules: needed.rules(plurals),
	}
	role.Labels[status.AggregationLabel] = "true"
	return role
}

// delegate adds what it takes to hand out rights that the daemon lacks itself, and learns the plural of a CRD.
func (r rights) delegate(o *manifests.Object, plurals map[schema.GroupKind]string) {
	body := o.Content.Body()
	field := func(path ...string) string {
		text, _, _ := unstructured.NestedString(body, path...)
		return text
	}
	switch o.Kind {
	case "CustomResourceDefinition":
		plurals[schema.GroupKind{Group: field("spec", "group"), Kind: field("spec", "names", "kind")}] = field("spec", "names", "plural")
	case "Role", "ClusterRole":
		r.add(o.GroupKind(), o.Name, "escalate")
	case "RoleBinding", "ClusterRoleBinding":
		if kind := field("roleRef", "kind"); kind != "" {
			r.add(schema.GroupKind{Group: rbacv1.GroupName, Kind: cmp.Or(template.Known(kind), "ClusterRole")}, field("roleRef", "name"), "bind")
		}
	}
}

// rules joins the verbs that are for the same objects.
func (r rights) rules(plurals map[schema.GroupKind]string) (rules []rbacv1.PolicyRule) {
	for _, key := range slices.SortedFunc(maps.Keys(r), func(a, b right) int {
		return cmp.Or(strings.Compare(a.Group, b.Group), strings.Compare(a.Kind, b.Kind), strings.Compare(a.verb, b.verb))
	}) {
		rule := rbacv1.PolicyRule{APIGroups: []string{key.Group}, Resources: []string{cmp.Or(plurals[key.GroupKind], plural(key.Kind))}}
		if !r[key].Has("") {
			rule.ResourceNames = sets.List(r[key])
		}
		i := slices.IndexFunc(rules, func(other rbacv1.PolicyRule) bool {
			return other.APIGroups[0] == key.Group && other.Resources[0] == rule.Resources[0] && slices.Equal(other.ResourceNames, rule.ResourceNames)
		})
		if i < 0 {
			i, rules = len(rules), append(rules, rule)
		}
		rules[i].Verbs = append(rules[i].Verbs, key.verb)
	}
	return rules
}

var irregularPlurals = map[schema.GroupKind]string{
	{Kind: "Endpoints"}: "endpoints",
	{Group: "security.openshift.io", Kind: "SecurityContextConstraints"}: "securitycontextconstraints",
	{Group: "k8s.cni.cncf.io", Kind: "NetworkAttachmentDefinition"}:      "network-attachment-definitions",
	{Group: "k8s.cni.cncf.io", Kind: "MultiNetworkPolicy"}:               "multi-networkpolicies",
}

var (
	endsInSibilant = regexp.MustCompile(`(s|x|z|ch|sh)$`)
	endsInY        = regexp.MustCompile(`[^aeiou]y$`)
)

// plural guesses a kind's resource. apimachinery's guess is wrong for kinds such as Gateway and Search.
func plural(kind string) string {
	switch name := strings.ToLower(kind); {
	case endsInSibilant.MatchString(name):
		return name + "es"
	case endsInY.MatchString(name):
		return name[:len(name)-1] + "ies"
	default:
		return name + "s"
	}
}
