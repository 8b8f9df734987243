package orchestrator

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// enlistManifests makes each Subscription among the manifests a member, in its file's wave
// and at latest unless the rollout says otherwise.
func (r *rollout) enlistManifests(operators map[v1alpha1.PackageRef]v1alpha1.Operator) {
	r.sources = manifests.ReadSources(r.unplaced.reader, &r.Rollout.Spec, r.DaemonNamespace)
	r.unmanaged = append(r.unmanaged, r.sources.Unmanaged...)
	for _, o := range r.sources.Subscriptions {
		ref := v1alpha1.PackageRef{Namespace: o.Namespace, Package: o.Spec("name")}
		operator := operators[ref]
		operator.PackageRef, operator.Version, operator.Wave = ref, cmp.Or(operator.Version, "latest"), cmp.Or(operator.Wave, &o.File.Wave)
		operators[ref] = operator
	}
}

// linkManifests tells the members which manifest their Subscription comes from.
func (r *rollout) linkManifests() {
	for _, o := range r.sources.Subscriptions {
		if m := r.member(o.Namespace, o.Spec("name")); m.manifest == nil {
			m.manifest, r.subscribed = o, append(r.subscribed, m)
		}
	}
}

// member returns the member for a package, or nil.
func (r *rollout) member(namespace, pkg string) *member {
	if s := r.site(namespace); s != nil {
		return s.byPackage[pkg]
	}
	return nil
}

// awaitManifest judges a member whose Subscription olmwave has yet to create.
func (r *rollout) awaitManifest(m *member) {
	file := m.manifest.File
	m.set(held, "its Subscription is yet to be applied from "+file.Name)
	if m.wave.rank() < int64(file.Wave) {
		r.Report(status.Finding{
			Reason: WaveConflict, Severity: status.Error, Namespace: m.site.Name, Package: m.pkg, Wave: m.wave.number,
			Chain:  status.Chain(fmt.Sprintf("%s cannot be installed in %s", m.pkg, m.wave), fmt.Sprintf("its Subscription is in wave %d, in %s", file.Wave, file.Name)),
			Remedy: r.edit("take the operator's wave out, so that it has its file's"),
		})
	}
}

// terms says what the rollout adds to a Subscription whose manifest is in wave w.
func (r *rollout) terms(m *member, w *wave) manifests.Terms {
	if m == nil {
		return manifests.Terms{}
	}
	follows := slices.ContainsFunc(m.site.members, func(other *member) bool { return slices.Contains(other.spec.Followers, m.pkg) })
	return manifests.Terms{
		Channel: len(m.spec.Channels) > 0 || follows,
		Env:     len(m.spec.Env) > 0,
		Held:    m.signal == met || m.wave.rank() > w.rank(),
	}
}

// applyManifests applies what is outdated and due. An expedited member takes along its Subscription and what that needs.
func (r *rollout) applyManifests(states map[*manifests.Object]*manifests.State) {
	expedited := map[*manifests.Object]bool{}
	for _, m := range r.subscribed {
		if m.expedited != "" && m.mayGo() {
			for _, o := range append(slices.Clone(r.sources.Needs(m.manifest)), m.manifest) {
				expedited[o] = true
			}
		}
	}
	reader := r.Reader.Fork()
	for _, w := range r.waves {
		turn := w
		if w.wait != "" {
			turn = r.unplaced
		}
		for _, state := range w.manifests {
			o := state.Manifest
			if s := r.site(o.Namespace); !state.Outdated || w.wait != "" && !expedited[o] || s != nil && s.foreign {
				continue
			}
			var start manifests.Start
			if o.IsSubscription() && !state.Exists() {
				start = r.start(state, states, reader, expedited[o])
			}
			if state.Outdated && !state.Homeless(reader) {
				action := state.Apply(start)
				action.Preconditions = r.confirmation(turn)
				r.Correct(action, status.Error)
			}
		}
	}
}

// start works out how to create a Subscription. If it is too soon, its state says why and is no longer outdated.
func (r *rollout) start(state *manifests.State, states map[*manifests.Object]*manifests.State, reader *olm.Reader, expedited bool) (start manifests.Start) {
	o := state.Manifest
	m := r.member(o.Namespace, o.Spec("name"))
	state.Outdated = false
	if m.manifest != o || m.sub != nil && m.sub.Name != o.Name {
		state.Refuse(manifests.ManifestInvalid, fmt.Sprintf("%s has another Subscription in %s, and with two OLM resolves nothing there", m.pkg, o.Namespace),
			"keep one, and give its manifest the name of the Subscription that exists")
		return start
	}
	// OLM backs off from a Subscription that it cannot act on, so it is quicker to make that last.
	for _, needed := range r.sources.Needs(o) {
		if states[needed].Exists() {
			continue
		}
		if needed.File.Wave > o.File.Wave && !expedited {
			state.Refuse(WaveConflict, fmt.Sprintf("it needs %s, which is in wave %d", needed, needed.File.Wave), fmt.Sprintf("move %s to wave %d or earlier", needed.File.Name, o.File.Wave))
		} else {
			state.Message = "waiting for " + needed.String()
		}
		return start
	}
	if start.Channel = o.Spec("channel"); start.Channel == "" && len(m.spec.Channels) > 0 {
		start.Channel = m.spec.Channels[0].Name
	}
	if m.env != nil {
		start.Env = m.env.wanted
	}
	if !m.target.Latest() && o.Spec("startingCSV") == "" {
		name := types.NamespacedName{Namespace: o.Spec("sourceNamespace"), Name: o.Spec("source")}
		answer := reader.Catalog(name)
		if source := reader.CatalogSource(name); answer.State == olm.Pending || source == nil || source.State != "READY" {
			state.Fail(manifests.NotCompliant, fmt.Sprintf("waiting for catalog %s, to see where %s starts", name, m.pkg), "create the CatalogSource, or see why it is not READY")
			return start
		}
		start.CSV = m.startingCSV(answer.Catalog, start.Channel)
	}
	state.Outdated = true
	return start
}

// startingCSV returns the best release that does not pass the target, if the channel's head does.
// Left to itself, OLM would offer a first install nothing but the head.
func (m *member) startingCSV(catalog *olm.Catalog, name string) string {
	if catalog == nil {
		return ""
	}
	if channel := catalog.Channel(m.pkg, name); channel != nil {
		if allowed := m.allowed(channel.Entries); len(allowed) > 0 && allowed[0] != channel.Entries[0] {
			return allowed[0].CSV
		}
	}
	return ""
}
