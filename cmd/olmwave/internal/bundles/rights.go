package bundles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Right is one verb on one resource.
type Right struct {
	// Holder is a service account, a binding's user or group, or a role that the bundle ships.
	Holder      string `json:"holder"`
	ClusterWide bool   `json:"clusterWide"`
	Group       string `json:"group"`
	// Resource may also be a URL's path.
	Resource string `json:"resource"`
	// Name is set if the right is for one object only.
	Name string `json:"name,omitempty"`
	Verb string `json:"verb"`
	// Role is set in place of a resource and a verb, for all the rights of a role that the bundle binds and does not ship.
	Role string `json:"role,omitempty"`
	Risk Risk   `json:"risk,omitempty"`
}

// Risk says why a right deserves a closer look.
type Risk string

// The risks.
const (
	Wildcard Risk = "wildcard"
	Secrets  Risk = "Secrets"
	// Escalation is a right through which others can be had.
	Escalation Risk = "escalation"
)

var gravestFirst = []Risk{Wildcard, Secrets, Escalation, ""}

func rightsOf(holder string, clusterWide bool, rules []rbacv1.PolicyRule) (rights []Right) {
	for _, rule := range rules {
		add := func(group, resource, name string) {
			for _, verb := range rule.Verbs {
				r := Right{Holder: holder, ClusterWide: clusterWide, Group: group, Resource: resource, Name: name, Verb: verb}
				r.Risk = r.risk()
				rights = append(rights, r)
			}
		}
		for _, url := range rule.NonResourceURLs {
			add("", url, "")
		}
		for _, group := range rule.APIGroups {
			for _, resource := range rule.Resources {
				if len(rule.ResourceNames) == 0 {
					add(group, resource, "")
				}
				for _, name := range rule.ResourceNames {
					add(group, resource, name)
				}
			}
		}
	}
	return rights
}

var (
	escalatingVerbs = []string{"bind", "escalate", "impersonate", "approve", "use"}
	// escalatingResources escalate through any verb that does not merely read.
	escalatingResources = []string{
		"roles", "rolebindings", "clusterroles", "clusterrolebindings", "serviceaccounts/token", "pods/ephemeralcontainers",
		"mutatingwebhookconfigurations", "validatingwebhookconfigurations", "securitycontextconstraints",
	}
	// shellResources let a client into a container or a node, even through get.
	shellResources = []string{"pods/exec", "pods/attach", "nodes/proxy"}
)

func (r Right) risk() Risk {
	reads := slices.Contains([]string{"get", "list", "watch"}, r.Verb)
	switch {
	case strings.Contains(r.Group+r.Resource+r.Verb, "*"):
		return Wildcard
	case r.Group == "" && r.Resource == "secrets":
		return Secrets
	case slices.Contains(escalatingVerbs, r.Verb), slices.Contains(shellResources, r.Resource), !reads && slices.Contains(escalatingResources, r.Resource):
		return Escalation
	}
	return ""
}

// beyond returns the rights that none of the others implies, each once.
func beyond(rights, others []Right) []Right {
	held := sets.New[Right]()
	for _, r := range others {
		r.Risk = ""
		held.Insert(r)
	}
	gained := slices.DeleteFunc(sets.New(rights...).UnsortedList(), func(r Right) bool { return r.impliedBy(held) })
	slices.SortFunc(gained, func(a, b Right) int {
		return cmp.Or(
			slices.Index(gravestFirst, a.Risk)-slices.Index(gravestFirst, b.Risk), strings.Compare(a.holding(), b.holding()),
			strings.Compare(a.object(), b.object()), strings.Compare(a.Verb, b.Verb),
		)
	})
	return gained
}

// impliedBy tries each way in which RBAC lets a wider right stand for this one.
func (r Right) impliedBy(held sets.Set[Right]) bool {
	if r.Role != "" && held.HasAny(Right{Holder: r.Holder, ClusterWide: r.ClusterWide, Role: r.Role}, Right{Holder: r.Holder, ClusterWide: true, Role: r.Role}) {
		return true
	}
	resources := []string{r.Resource, "*"}
	if _, subresource, found := strings.Cut(r.Resource, "/"); found {
		resources = append(resources, "*/"+subresource)
	}
	for _, clusterWide := range []bool{r.ClusterWide, true} {
		for _, group := range []string{r.Group, "*"} {
			for _, resource := range resources {
				for _, name := range []string{r.Name, ""} {
					wider := Right{Holder: r.Holder, ClusterWide: clusterWide, Group: group, Resource: resource, Name: name, Verb: r.Verb}
					anyVerb := wider
					anyVerb.Verb = "*"
					if held.HasAny(wider, anyVerb) {
						return true
					}
				}
			}
		}
	}
	return false
}

func (r Right) holding() string {
	if r.ClusterWide {
		return r.Holder + ", cluster-wide"
	}
	return r.Holder + ", in the namespaces that it watches"
}

func (r Right) resource() string { return strings.TrimSuffix(r.Resource+"."+r.Group, ".") }

func (r Right) object() string { return r.resource() + " " + r.Name + r.Role }

// summarise spells out the risky rights, and counts the others for each holder. They are ordered as beyond leaves them.
func summarise(rights []Right) (lines []string) {
	for _, run := range runs(rights, func(r Right) string { return string(r.Risk) + r.holding() }) {
		if run[0].Risk == "" {
			groups := sets.New[string]()
			for _, r := range run {
				groups.Insert(cmp.Or(r.Group, "the core group"))
			}
			lines = append(lines, fmt.Sprintf("%s: %d more, in %s", run[0].holding(), len(run), some(sets.List(groups))))
			continue
		}
		for _, line := range spellOut(run) {
			lines = append(lines, fmt.Sprintf("(%s) %s: %s", run[0].Risk, run[0].holding(), line))
		}
	}
	return lines
}

// spellOut gives one line to all resources with the same verbs, and one to all names of a resource.
func spellOut(rights []Right) (lines []string) {
	var openings []string
	objects := map[string][]string{}
	for _, same := range runs(rights, Right.object) {
		var verbs []string
		for _, r := range same {
			verbs = append(verbs, r.Verb)
		}
		opening, object := strings.Join(verbs, ", ")+" on ", same[0].resource()
		if name := same[0].Name; name != "" {
			opening, object = opening+object+" named ", name
		}
		if role := same[0].Role; role != "" {
			opening, object = "every right of ", role
		}
		if objects[opening] == nil {
			openings = append(openings, opening)
		}
		objects[opening] = append(objects[opening], object)
	}
	for _, opening := range openings {
		lines = append(lines, opening+strings.Join(objects[opening], ", "))
	}
	return lines
}

// runs splits rights wherever their key changes.
func runs(rights []Right, key func(Right) string) (split [][]Right) {
	for i, r := range rights {
		if i == 0 || key(r) != key(rights[i-1]) {
			split = append(split, nil)
		}
		split[len(split)-1] = append(split[len(split)-1], r)
	}
	return split
}

func some(names []string) string {
	const shown = 6
	if len(names) > shown+1 {
		return fmt.Sprintf("%s and %d other groups", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return strings.Join(names, ", ")
}
