package manifests

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Subscriber is the member whose Subscription is to be created.
type Subscriber struct {
	Spec   v1alpha1.Operator
	Target olm.Target
	Bad    olm.BadReleases
	Env    []corev1.EnvVar
	// Twin is set if the package has another Subscription, live or among the manifests.
	Twin bool
	// Missing are the manifests that the Subscription needs and that do not exist yet.
	Missing   []*Object
	Expedited bool
}

// Start works out how to create the state's Subscription. If it is too soon, it returns false, and the verdict says why.
func (s *State) Start(r *olm.Reader, m Subscriber) (start Start, ready bool) {
	o := s.Manifest
	// OLM backs off from a Subscription that it cannot act on, so it is quicker to make that last.
	switch {
	case m.Twin:
		s.Refuse(ManifestInvalid, fmt.Sprintf("%s has another Subscription in %s, and with two OLM resolves nothing there", m.Spec.Package, o.Namespace),
			"keep one, and give its manifest the name of the Subscription that exists")
		return start, false
	case len(m.Missing) > 0 && m.Missing[0].Wave > o.Wave && !m.Expedited:
		needed := m.Missing[0]
		s.Refuse(status.WaveConflict, fmt.Sprintf("it needs %s, which is in wave %d", needed, needed.Wave), fmt.Sprintf("move %s to wave %d or earlier", needed.File.Name, o.Wave))
		return start, false
	case len(m.Missing) > 0:
		s.Message = "waiting for " + m.Missing[0].String()
		return start, false
	}
	start, waitingFor := m.StartOf(r, o)
	if waitingFor != "" {
		s.Fail(NotCompliant, fmt.Sprintf("waiting for catalog %s, to see where %s starts", waitingFor, m.Spec.Package), "create the CatalogSource, or see why it is not READY")
	}
	return start, waitingFor == ""
}

// StartOf returns what the member's Subscription is created with, beyond its manifest. If a catalog has to be ready first, it names that.
func (m Subscriber) StartOf(r *olm.Reader, o *Object) (start Start, waitingFor string) {
	start.Channel, start.Env = o.Spec("channel"), m.Env
	if start.Channel == "" && len(m.Spec.Channels) > 0 {
		start.Channel = m.Spec.Channels[0].Name
	}
	takesTheHead := m.Target.Latest() && len(m.Bad.Listed) == 0
	if takesTheHead || o.Spec("startingCSV") != "" {
		return start, ""
	}
	name := types.NamespacedName{Namespace: o.Spec("sourceNamespace"), Name: o.Spec("source")}
	answer := r.CatalogOf(&olm.Subscription{Catalog: name, Package: m.Spec.Package, Channel: start.Channel})
	if answer.Catalog != nil {
		start.CSV = m.startingCSV(answer.Catalog.Channel(m.Spec.Package, start.Channel))
	}
	if source := r.CatalogSource(name); answer.State == olm.Pending || source == nil || source.State != "READY" {
		return start, name.String()
	}
	return start, ""
}

// startingCSV returns the best good release that meets the target, or else that does not pass it,
// unless that is the channel's head. Left to itself, OLM would offer a first install nothing else.
func (m Subscriber) startingCSV(channel *olm.Channel) string {
	if channel == nil {
		return ""
	}
	i := slices.IndexFunc(channel.Entries, func(e *olm.Entry) bool { return m.Target.Includes(e.Version) && !m.Bad.Lists(&e.Release) })
	if i < 0 {
		i = slices.IndexFunc(channel.Entries, func(e *olm.Entry) bool { return m.Target.Allows(e.Version) && !m.Bad.Lists(&e.Release) })
	}
	if i > 0 {
		return channel.Entries[i].CSV
	}
	return ""
}
