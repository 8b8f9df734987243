package assess

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Extension is what is read of a member that OLM v1 installs.
type Extension struct {
	// Extension is the ClusterExtension. If that does not exist, it is what is known of it.
	*olm.Extension
	Exists bool
	// Grant mends what cannot be read, where a right is missing.
	Grant status.Remedy
	// Unpinned is set if its spec lets OLM install what olmwave has not chosen, or no longer would.
	Unpinned bool
	Offering olm.Offering
	// Reachable is set if the member's route ends at its target.
	Reachable bool
	// Preflight is about the first hop of the route that anything speaks against.
	Preflight []status.Finding
	// Beyond holds the hops after a route that ends before a held hop, and HeldBeyond what speaks against that hop.
	Beyond     []*olm.Entry
	HeldBeyond []status.Finding

	availableSince time.Time
}

// readExtensions reads the ClusterExtensions, if the rollout may have any.
func (a *assessor) readExtensions() {
	adopts := a.Rollout.Spec.Adopt != nil
	if len(a.Rollout.Spec.Extensions)+len(a.sources.Extensions())+len(a.before.Extensions) == 0 && !adopts {
		return
	}
	// Every wave confirms this read, so no hop is missed when slots are counted.
	live, answer := a.unplaced.reader.Extensions()
	a.extensions = slices.DeleteFunc(live, func(e *olm.Extension) bool { return e.DeletionTimestamp != nil })
	a.extensionsAnswer = answer
	if adopts && !a.knowsExtensions() && !errors.Is(answer.Err, olm.ErrNotInDump) {
		verdict := Object{}
		verdict.Name, verdict.Source = "every ClusterExtension", "adopt"
		verdict.Unread(manifests.NotCompliant, olm.AllExtensions, answer)
		a.unplaced.Objects = append(a.unplaced.Objects, verdict)
	}
}

func (a *assessor) knowsExtensions() bool {
	return a.extensionsAnswer.State == olm.Known || a.extensionsAnswer.State == olm.KindAbsent
}

// locateExtension gives a member its ClusterExtension, or else its manifest's, or else what was last seen of it.
func (a *assessor) locateExtension(m *Member) {
	name := m.id.extension
	switch i := slices.IndexFunc(a.extensions, func(e *olm.Extension) bool { return e.Name == name }); {
	case i >= 0:
		m.Extension, m.request = &Extension{Extension: a.extensions[i], Exists: true}, extensionRequest(a.extensions[i])
	case m.Manifest != nil:
		m.Extension = &Extension{Extension: m.Manifest.Extension()}
	default:
		seen := a.recalled(m.id)
		m.Extension = &Extension{Extension: &olm.Extension{InstallNamespace: seen.Namespace, Package: cmp.Or(seen.Package, name)}}
		m.Extension.Name = name
	}
	m.Spec.PackageRef = v1alpha1.PackageRef{Namespace: m.Extension.InstallNamespace, Package: m.Extension.Package}
}

// inspectExtension is inspect for an extension.
func (a memberAssessor) inspectExtension(m *Member) Operator {
	o := Operator{Namespace: m.Spec.Namespace, Package: m.Spec.Package, installed: m.Extension.Installed}
	o.Lock, o.BadReleases = a.locks.Of(o.Namespace, o.Package), spec.BadReleases(&a.Rollout.Spec, o.Namespace)
	o.Target = lockedTarget(m.Declared, o.Lock)
	seen := a.recalled(m.id)
	// The name may have been given to another package since.
	if seen.Package != o.Package {
		seen = v1alpha1.SeenOperator{}
	}
	r, id, finished := m.Extension.wentBack()
	seen = afterGoingBack(seen, r, id, finished)
	o.BadReleases = a.withRolledBack(o.BadReleases, o.Namespace, seen.RolledBack, func(csv string) bool { return o.installed != nil && o.installed.CSV == csv })
	o.recall(seen)
	return o
}

// revision changes with whatever should start a soak again.
func (e *Extension) revision() string {
	if e.Installed == nil {
		return ""
	}
	return string(e.UID) + "/" + e.Installed.CSV
}
