package judge

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

const (
	pinnedAnnotation   = "olmwave.io/pinned-version"
	originalAnnotation = "olmwave.io/original-version"
)

// extension is a member that OLM v1 installs. One without a version follows its own range.
type extension struct {
	Name    string `json:"name"`
	Wave    int    `json:"wave"`
	Version target `json:"version"`
}

func (e extension) key() history.Key { return history.Key{Resource: history.Extensions, Name: e.Name} }

func (e extension) operator() Operator { return Operator{e.Name, e.Name} }

// extensionView is the part of a rolloutView that is about OLM v1.
type extensionView struct{ *rolloutView }

func (r *rolloutView) ofExtensions() extensionView { return extensionView{r} }

// extensions returns those that the rollout lists or adopts, or that the daemon is sure to have seen it adopt.
func (r extensionView) extensions() []extension {
	found := slices.Clone(r.Spec.Extensions)
	add := func(e extension) {
		if !slices.ContainsFunc(found, func(other extension) bool { return other.Name == e.Name }) {
			found = append(found, e)
		}
	}
	for _, change := range r.state.Select(history.Extensions, "") {
		if wave, err := strconv.Atoi(change.Object.GetAnnotations()[waveAnnotation]); err == nil && r.Spec.Adopt != nil {
			add(extension{Name: change.Name, Wave: wave})
		}
	}
	for _, e := range r.memory.extensions {
		add(e)
	}
	return found
}

// extensionOwner returns the oldest enforcing rollout that has an extension, or nil.
func (v *view) extensionOwner(name string) (*rolloutView, extension) {
	for _, r := range v.rollouts {
		for _, e := range r.ofExtensions().extensions() {
			if e.Name == name {
				return r, e
			}
		}
	}
	return nil, extension{}
}

// sightExtensions notes what the daemon may have seen of extensions or, if it is idle, has seen for certain.
func (r extensionView) sightExtensions(certain bool) {
	members := r.extensions()
	if certain {
		r.memory.extensions = members
	}
	for _, e := range members {
		r.judge.excusable[permission{Namespace: e.Name}] = true
		live, exists := r.state.Extension(e.Name)
		if exists {
			r.memory.noteInstalled(e.operator(), live.Installed(), certain)
		}
	}
}

// wants reports whether an extension is to end at a version, and allows whether it may pass through it.
func (e extension) wants(live history.Extension, v semver.Version) bool {
	if e.Version != "" {
		return e.Version.compare(v) == 0
	}
	own := live.Version()
	if own == live.GetAnnotations()[pinnedAnnotation] {
		own = live.GetAnnotations()[originalAnnotation]
	}
	return history.NewRange(own).Includes(v)
}

// leadsOn reports whether a bundle is one to end at, or has a route there that takes no bad release without a waiver.
func (r extensionView) leadsOn(e extension, live history.Extension, bundle string) bool {
	_, version := history.ParseCSVName(bundle)
	isEnd := e.wants(live, version) && !r.isBad(bundle)
	return !r.bars(bundle) && (isEnd || r.nextBundle(e, live, bundle) != "")
}

func (r extensionView) nextBundle(e extension, live history.Extension, from string) string {
	for _, hop := range r.catalog.Hops(e.Name, "", from) {
		if r.leadsOn(e, live, hop.CSV()) {
			return hop.CSV()
		}
	}
	return ""
}

// runs reports whether the Deployment of an extension has ready pods of its present spec.
func (v *view) runs(name string) bool {
	d := history.Get[*appsv1.Deployment](v.state, name, name)
	return d != nil && d.Status.ObservedGeneration >= d.Generation && d.Status.AvailableReplicas > 0
}

// extensionShortfalls returns the extensions that keep the waves before one from being compliant.
func (r extensionView) extensionShortfalls(before int) (found []objection) {
	for _, e := range r.extensions() {
		if why := r.extensionShortfall(e); e.Wave < before && why != "" {
			found = append(found, objection{OutOfOrder, e.key(), fmt.Sprintf("in wave %d %s", e.Wave, why)})
		}
	}
	return found
}

func (r extensionView) extensionShortfall(e extension) string {
	live, exists := r.state.Extension(e.Name)
	if !exists || live.Installed() == "" {
		return e.Name + " is missing"
	}
	installed := live.Installed()
	switch _, version := history.ParseCSVName(installed); {
	case !e.wants(live, version) || slices.Contains(r.Spec.BadReleases, installed):
		return installed + " is not where it is to end"
	case !r.runs(e.Name):
		return installed + " does not run"
	case r.nextBundle(e, live, installed) != "":
		return r.nextBundle(e, live, installed) + " is still to come"
	}
	return ""
}

// extensionsChangedAt returns when the daemon last began a hop of one of a wave's extensions. The soak cannot have begun before.
func (r extensionView) extensionsChangedAt(wave int) (at time.Time, cause history.Key) {
	for _, e := range r.extensions() {
		if moved := r.judge.moved[e.Name]; e.Wave == wave && moved.After(at) {
			at, cause = moved, e.key()
		}
	}
	return at, cause
}

// hopIn returns the bundle that a change to a ClusterExtension has OLM install, or nothing.
func (j *Judge) hopIn(change *history.Change) string {
	object, _ := change.Object.(*unstructured.Unstructured)
	if change.Resource != history.Extensions || object == nil {
		return ""
	}
	after := history.Extension{Unstructured: object}
	if bundle := history.CSVName(change.Name, after.Version()); bundle != after.Installed() {
		return bundle
	}
	return ""
}

// againstHop returns the objections to a change of an extension's version. A pin to what is installed needs no turn.
func (v *view) againstHop(change *history.Change) (found []objection) {
	bundle := v.judge.hopIn(change)
	if bundle == "" {
		return nil
	}
	r, e := v.extensionOwner(change.Name)
	live, exists := v.state.Extension(change.Name)
	if r == nil || !exists {
		return unowned("that extension")
	}
	object := func(kind Kind, format string, args ...any) {
		found = append(found, objection{kind, e.key(), fmt.Sprintf(format, args...)})
	}
	o, installed := e.operator(), live.Installed()
	expedited := r.isExpedited(&member{declared: declared{Operator: o}})
	found = r.notDue(e.Wave, expedited)
	switch _, version := history.ParseCSVName(bundle); {
	case !slices.Contains(v.catalog.Hops(e.Name, "", installed), v.catalog.Entry(bundle)):
		object(Stale, "no edge leads from %q to %s", installed, bundle)
	case e.Version != "" && e.Version.compare(version) > 0:
		object(Overshoot, "%s passes %s", bundle, e.Version)
	case !r.ofExtensions().leadsOn(e, live, bundle):
		object(Unreachable, "nothing leads from %s to where it is to end", bundle)
	case version.LT(r.memory.versions[o]):
		object(Downgrade, "it has %s, and %s was installed", bundle, r.memory.versions[o])
	case installed != "" && !v.runs(e.Name) && !slices.Contains(r.Spec.BadReleases, installed) && !isMoving(live):
		object(OutOfOrder, "%s does not run", installed)
	}
	moving := r.ofExtensions().moving(e)
	isFull := slices.ContainsFunc(r.Spec.Waves, func(p pace) bool { return p.Wave == e.Wave && p.MaxConcurrent > 0 && moving >= p.MaxConcurrent })
	// As with operators, one that is expedited waits for no slot.
	if isFull && !isMoving(live) && v.runs(e.Name) && !expedited {
		found = append(found, objection{TooManyAtOnce, rolloutsKey, fmt.Sprintf("%d others of wave %d are upgrading", moving, e.Wave)})
	}
	return found
}

// isMoving reports whether the daemon has begun a hop that OLM has not finished.
func isMoving(live history.Extension) bool {
	_, installed := history.ParseCSVName(live.Installed())
	return live.Version() == live.GetAnnotations()[pinnedAnnotation] && semver.MustParse(live.Version()).GT(installed)
}

// moving counts the other extensions of a wave that are in a hop.
func (r extensionView) moving(e extension) (count int) {
	for _, other := range r.extensions() {
		live, exists := r.state.Extension(other.Name)
		if owner, _ := r.extensionOwner(other.Name); exists && other != e && other.Wave == e.Wave && owner == r.rolloutView && isMoving(live) {
			count++
		}
	}
	return count
}

// extensionTrespasses allows the daemon to set the version of a member, and to replace another's value only a few times.
func (j *Judge) extensionTrespasses(change *history.Change) []objection {
	before, _ := j.state.Extension(change.Name)
	after := history.Extension{Unstructured: change.Object.(*unstructured.Unstructured)}
	if j.hopIn(change) != "" {
		j.moved[change.Name] = j.now
	}
	if _, err := semver.Parse(after.Version()); err != nil || strings.Contains(fmt.Sprint(after.Object["spec"]), "SelfCertified") {
		return []objection{{kind: Destroyed, why: "it may only set one exact version"}}
	}
	if before.Version() == before.GetAnnotations()[pinnedAnnotation] {
		return nil
	}
	if after.GetAnnotations()[originalAnnotation] != before.Version() {
		return []objection{{kind: Destroyed, why: "it did not record the version " + before.Version()}}
	}
	return j.againstCorrection(change, change.Name)
}

// ofExtension returns what blocks an extension: its own obstacles, and those of its turn.
func (r obstacles) ofExtension(e extension) []obstacle {
	own := r.ofExtensionItself(e)
	switch {
	case r.ofExtensions().extensionShortfall(e) != "":
		return slices.Concat(own, r.ofTurn(e.Wave), r.ofSlots(e.Wave, e.operator()))
	case len(own) > 0:
		// The daemon may hold the wave for that, and it is no error before its turn.
		return slices.Concat(own, r.ofTurn(e.Wave))
	}
	return nil
}

func (r obstacles) ofExtensionItself(e extension) (found []obstacle) {
	add := func(blocked bool, reasons ...reason) {
		if blocked {
			found = append(found, obstacle{object: e.Name, reasons: reasons})
		}
	}
	owner, _ := r.extensionOwner(e.Name)
	live, exists := r.state.Extension(e.Name)
	add(owner != r.rolloutView, namespaceConflict)
	add(!exists, extensionMissing)
	if !exists {
		return found
	}
	installed := live.Installed()
	_, version := history.ParseCSVName(installed)
	bad, next := slices.Contains(r.Spec.BadReleases, installed), r.ofExtensions().nextBundle(e, live, installed)
	_, nextVersion := history.ParseCSVName(next)
	// An open target goes on to the newest release, so a bad one with no way round holds it.
	badAhead := slices.ContainsFunc(r.Spec.BadReleases, func(name string) bool {
		pkg, v := history.ParseCSVName(name)
		return pkg == e.Name && v.GT(version)
	})
	add(r.CatalogDown, catalogUnreadable)
	add(r.CatalogUnserved, catalogUnreachable)
	add(slices.Contains(r.Fought, e.operator()), fieldConflict)
	add(slices.Contains(r.InstallerForbidden, e.operator()), installerForbidden)
	add(installed != "" && !bad && !r.runs(e.Name), operatorNotReady)
	add(next == "" && (bad || badAhead), badRelease, noUpgradePath)
	add(next == "" && !e.wants(live, version), noUpgradePath, versionNotFound, targetBelowInstalled)
	add(next != "" && r.judge.deleted[e.key()] && nextVersion.LT(r.memory.glimpsed[e.operator()]), downgrade)
	return found
}
