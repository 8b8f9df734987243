package assess

import (
	"cmp"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
)

// memberID tells members apart. An extension goes by its name alone, since nothing else is known of one that is missing.
type memberID struct {
	v1alpha1.PackageRef
	extension string
}

func operatorID(namespace, pkg string) memberID {
	return memberID{PackageRef: v1alpha1.PackageRef{Namespace: namespace, Package: pkg}}
}

func manifestID(o *manifests.Object) memberID {
	if o.IsExtension() {
		return memberID{extension: o.Name}
	}
	return operatorID(o.Namespace, o.Spec("name"))
}

// compare puts operators before extensions.
func (id memberID) compare(other memberID) int {
	return cmp.Or(strings.Compare(id.extension, other.extension), id.Compare(other.PackageRef))
}

func (id memberID) String() string {
	if id.extension != "" {
		return olm.ExtensionName(id.extension)
	}
	return id.Namespace + "/" + id.Package
}

// request is the object that asks OLM for an operator: a Subscription or a ClusterExtension.
type request struct {
	id          memberID
	namespace   string
	annotations map[string]string
}

func subscriptionRequest(sub *olm.Subscription) *request {
	return &request{operatorID(sub.Namespace, sub.Package), sub.Namespace, sub.Annotations}
}

func extensionRequest(e *olm.Extension) *request {
	return &request{memberID{extension: e.Name}, e.InstallNamespace, e.Annotations}
}

// requests returns all that the cluster has.
func (a *assessor) requests() (all []*request) {
	for _, ns := range a.Reader.Namespaces() {
		for _, sub := range ns.Subscriptions {
			all = append(all, subscriptionRequest(sub))
		}
	}
	for _, e := range a.extensions {
		all = append(all, extensionRequest(e))
	}
	return all
}

// locate gives a member its name, and finds its request.
func (a *assessor) locate(m *Member, id memberID) {
	m.id, m.name = id, id.String()
	if id.extension != "" {
		a.locateExtension(m)
	} else if sub := a.Reader.Namespace(id.Namespace).Subscription(id.Package); sub != nil {
		m.request = subscriptionRequest(sub)
	}
	m.Owner = a.Owners[m.Claim()]
}
