package assess

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Extension is a member that OLM v1 installs.
type Extension struct {
	// Extension is the ClusterExtension. If that does not exist, it is what is known of it.
	*olm.Extension
	Exists bool
	// Manifest is the ClusterExtension's, if it has one.
	Manifest *manifests.Object
	Spec     v1alpha1.Extension
	Origin   v1alpha1.Origin
	Wave     unit.Wave
	// Placement says what is wrong with its wave or version, if anything is.
	Placement Standing
	// Owner names the older rollout that has the say over it, if one does.
	Owner string
	// Target is the declared version. Without one, Range is what the ClusterExtension's owner allows.
	Target olm.Target
	Range  string
	// Lock, if the rollout has one, narrows the target to one version.
	Lock *olm.Lock
	// Highest is the highest version that was seen installed.
	Highest string

	State OperatorState
	Cause ExtensionCause
	// Unread says what cannot be read, and Grant mends that where a right is missing.
	Unread string
	Grant  status.Remedy
	// Unpinned is set if its spec lets OLM install what olmwave has not chosen, or no longer would.
	Unpinned bool
	// Active is set while it takes up one of its wave's slots.
	Active bool

	Offering olm.Offering
	// Route holds the hops to the target. The first is to be taken if the state is UpgradeAvailable.
	Route []*olm.Entry
	// Reachable is set if the route ends at the target.
	Reachable bool
	// Preflight is about the first hop of the route that anything speaks against.
	Preflight []status.Finding
	// Beyond holds the hops after a route that ends before a held hop, and HeldBeyond what speaks against that hop.
	Beyond     []*olm.Entry
	HeldBeyond []status.Finding
	// Republished is the installed release as a catalog has it now, if that is not what the lock has.
	Republished *olm.Entry
	// SoakErr is what is wrong with its soak annotation.
	SoakErr error

	availableSince time.Time
}

// Ref names the extension as expedite, the lock and the metrics do.
func (e *Extension) Ref() v1alpha1.PackageRef {
	return v1alpha1.PackageRef{Namespace: e.InstallNamespace, Package: e.Package}
}

// Wanted is the version that it is to reach, as people wrote it.
func (e *Extension) Wanted() string { return cmp.Or(e.Range, e.Target.String()) }

// Includes reports whether v is a version that the extension is to reach.
func (e *Extension) Includes(v semver.Version) bool {
	return e.Target.Includes(v) && olm.ExtensionRange(e.Range)(v)
}

// lockedEnd returns the last locked bundle that the extension may end at, or nil.
func (e *Extension) lockedEnd() *olm.LockedBundle {
	for _, b := range slices.Backward(e.Lock.After(nil)) {
		if e.Includes(b.Version) {
			return b
		}
	}
	return nil
}

// Extensions returns the extensions that are members, by wave and name.
func (a Assessment) Extensions() (all []*Extension) {
	for _, w := range a.waves {
		all = append(all, copies(w.extensions)...)
	}
	return all
}

// extensionAssessor gathers the extensions, and works out where they stand.
type extensionAssessor struct{ *assessor }

// assessExtensions finds the extensions that are members, and where each stands.
func (a extensionAssessor) assessExtensions() {
	spec := &a.Rollout.Spec
	if len(spec.Extensions)+len(a.sources.Extensions())+len(a.before.Extensions) == 0 && spec.Adopt == nil {
		return
	}
	// Every wave confirms this read, so no hop is missed when slots are counted.
	live, answer := a.unplaced.reader.Extensions()
	known := answer.State == olm.Known || answer.State == olm.KindAbsent
	if spec.Adopt != nil && !known && !errors.Is(answer.Err, olm.ErrNotInDump) {
		verdict := Object{}
		verdict.Name, verdict.Source = "every ClusterExtension", "adopt"
		verdict.Unread(manifests.NotCompliant, olm.AllExtensions, answer)
		a.unplaced.Objects = append(a.unplaced.Objects, verdict)
	}
	members := a.gatherExtensions(live)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		e := members[name]
		a.placeExtension(e)
		w := a.wave(e.Wave)
		w.extensions = append(w.extensions, e)
		if e.Exists {
			e.SoakErr = a.annotatedSoak(e.Annotations, w)
		}
		if w.reader.Extensions(); known {
			a.judgeExtension(e, w.reader)
		} else {
			e.unread(olm.AllExtensions, answer)
		}
		a.recordExtension(e)
	}
}

func (a extensionAssessor) gatherExtensions(live []*olm.Extension) map[string]*Extension {
	members := map[string]*Extension{}
	enlist := func(spec v1alpha1.Extension, origin v1alpha1.Origin) {
		seen := a.seenExtension(spec.Name)
		absent := &olm.Extension{InstallNamespace: seen.Namespace, Package: cmp.Or(seen.Package, spec.Name)}
		absent.Name = spec.Name
		members[spec.Name] = &Extension{Extension: absent, Spec: spec, Origin: origin, Owner: a.Owners[absent.String()]}
	}
	if a.Rollout.Spec.Adopt != nil {
		for _, e := range live {
			if _, annotated := e.Annotations[v1alpha1.WaveAnnotation]; annotated && a.selects(e.InstallNamespace) && e.DeletionTimestamp == nil {
				enlist(v1alpha1.Extension{Name: e.Name}, v1alpha1.Adopted)
			}
		}
		for _, seen := range a.before.Extensions {
			if seen.Origin == v1alpha1.Adopted && a.staysAdopted(seen.Namespace) {
				enlist(v1alpha1.Extension{Name: seen.Name}, v1alpha1.Adopted)
			}
		}
	}
	// A manifest that cannot be read now has not let its extension go.
	for _, seen := range a.before.Extensions {
		if seen.Origin == v1alpha1.Manifest && a.sources.Partial() {
			enlist(v1alpha1.Extension{Name: seen.Name, Wave: seen.Wave}, v1alpha1.Manifest)
		}
	}
	for _, listed := range a.Rollout.Spec.Extensions {
		enlist(listed, v1alpha1.Listed)
	}
	for _, o := range a.sources.Extensions() {
		if members[o.Name] == nil || members[o.Name].Origin != v1alpha1.Listed {
			enlist(v1alpha1.Extension{Name: o.Name}, v1alpha1.Manifest)
		}
		m := members[o.Name]
		m.Extension, m.Manifest, m.Spec.Wave = o.Extension(), o, cmp.Or(m.Spec.Wave, &o.Wave)
	}
	for _, e := range live {
		if m := members[e.Name]; m != nil && e.DeletionTimestamp == nil {
			m.Extension, m.Exists = e, true
		}
	}
	return members
}

// placeExtension reads an extension's target and finds its wave.
func (a extensionAssessor) placeExtension(e *Extension) {
	switch {
	case e.Spec.Version != "":
	case e.Manifest != nil:
		e.Range = e.Manifest.Extension().Version
	default:
		e.Range = e.Original()
	}
	var err error
	if e.Target, err = olm.ParseTarget(cmp.Or(e.Spec.Version, "latest")); err != nil {
		e.Wave, e.Placement = unit.Unplaced, Standing{Cause: VersionInvalid, Err: err}
		return
	}
	if e.Lock = a.locks.Of(e.InstallNamespace, e.Package); e.lockedEnd() != nil {
		e.Target, e.Range = olm.Only(e.lockedEnd().Version), ""
	}
	seen := a.seenExtension(e.Name)
	if seen.Package == e.Package {
		e.Highest = seen.Highest
	}
	if e.Installed != nil {
		e.Highest = decision.Highest(e.Highest, e.Installed.Version.String())
	}
	if e.Wave = unit.WaveOf(cmp.Or(e.Spec.Wave, seen.Wave)); e.Spec.Wave == nil && e.Exists {
		e.Wave, e.Placement = a.annotatedWave(e.InstallNamespace, e.Annotations, e.Origin, e.Wave)
	}
}

func (a extensionAssessor) seenExtension(name string) v1alpha1.SeenExtension {
	if i := slices.IndexFunc(a.before.Extensions, func(seen v1alpha1.SeenExtension) bool { return seen.Name == name }); i >= 0 {
		return a.before.Extensions[i]
	}
	return v1alpha1.SeenExtension{}
}

func (a extensionAssessor) recordExtension(e *Extension) {
	a.seen.Extensions = append(a.seen.Extensions, v1alpha1.SeenExtension{
		Name: e.Name, Origin: e.Origin, Namespace: e.InstallNamespace, Package: e.Package,
		Wave: cmp.Or(e.Wave.Number(), a.seenExtension(e.Name).Wave), Highest: e.Highest,
	})
}

func (e *Extension) unit(expedites []v1alpha1.Expedite) unit.Unit {
	u := unit.Unit{Name: e.String(), Health: e.State.health(), Active: e.Active, Owner: e.Owner}
	u.HasWork = u.Health == unit.Unfinished || e.State == Missing || len(e.Route) > 0
	if i := slices.IndexFunc(expedites, func(x v1alpha1.Expedite) bool { return x.PackageRef == e.Ref() }); i >= 0 {
		u.Expedite = &expedites[i]
	}
	return u
}

// revision changes with whatever should start a soak again.
func (e *Extension) revision() string {
	if e.Installed == nil {
		return ""
	}
	return string(e.UID) + "/" + e.Installed.CSV
}
