package report

import (
	"fmt"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// These are the only words about a member that depend on which OLM it is asked of.

const (
	clusterWide = status.Kubectl("")
	extensions  = "clusterextension"
)

// request is a member's Subscription or ClusterExtension, which has to exist.
type request struct {
	kubectl              status.Kubectl
	kind, resource, name string
}

func (q request) String() string { return q.kind + " " + q.name }

func (m *member) request() request {
	if m.Extension != nil {
		return request{clusterWide, olm.ExtensionKind.Kind, extensions, m.Extension.Name}
	}
	return request{status.Kubectl(m.Namespace), olm.Subscriptions.Kind, subscriptions, m.Subscription.Name}
}

func (m *member) requestKind() string {
	if m.Extension != nil {
		return olm.ExtensionKind.Kind
	}
	return olm.Subscriptions.Kind
}

// notRequested words a member that has no Subscription or ClusterExtension.
func (m *member) notRequested() status.Finding {
	if m.Extension != nil {
		return fault(status.ExtensionMissing, m.drop("create it"), "there is no "+m.Name())
	}
	return fault(status.SubscriptionMissing, m.drop("correct the namespace or the package in the rollout, create the Subscription"),
		fmt.Sprintf("there is no Subscription to %s in %s", m.Package, m.Namespace)+unlisted(m.ns))
}

// forgetCommand has the rollout forget the member, or one of its dependencies.
func (m *member) forgetCommand(o *assess.Operator) string {
	if m.Extension != nil {
		return m.reporter.ForgetExtensionCommand(m.Extension.Name)
	}
	return m.reporter.ForgetCommand(o.Namespace, o.Package)
}

// entryFields picks the member's entry out of a rollout's spec.
func (m *member) entryFields() olm.Fields {
	if m.Extension != nil {
		return olm.Fields{"extensions": []olm.Fields{{"name": m.Extension.Name}}}
	}
	return olm.Fields{"operators": []v1alpha1.PackageRef{m.Spec.PackageRef}}
}

func (m *member) setVersion(version semver.Version) status.Change {
	if m.Extension != nil {
		return m.reporter.Edit().SetExtensionVersion(m.Extension.Name, version.String())
	}
	return m.reporter.Edit().SetOperator(m.Spec, "version", version.String())
}

// useManifestsWave is the remedy for a member whose entry puts it in a wave that does not have its manifest.
func (m *member) useManifestsWave() status.Remedy {
	if m.Extension != nil {
		return status.Refer(status.Owner, "take the wave out of its entry in spec.extensions, so that it has its manifest's")
	}
	return status.Fix("take the operator's wave out, so that it has its file's", "it is installed later", m.reporter.Edit().SetOperator(m.Spec, "wave", nil))
}

// progress changes whenever OLM gets further with the member, or with one of its dependencies. Its loop through Failed and Pending changes nothing.
func (m *member) progress(pkg string) (marks []string) {
	if m.Extension != nil {
		return []string{m.Extension.Version}
	}
	for _, csv := range m.ns.CSVs.Of(pkg) {
		marks = append(marks, csv.Name)
	}
	if sub := m.ns.Subscription(pkg); sub != nil {
		marks = append(marks, sub.Channel, sub.CurrentCSV)
	}
	return marks
}

// describeCommand shows what OLM says of the member.
func (m *member) describeCommand() string {
	if m.Extension != nil {
		return clusterWide.Line("describe", extensions, m.Extension.Name)
	}
	return status.Kubectl(m.Namespace).Line("describe", subscriptions+",installplan,csv")
}
