package importer

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
)

// syncWaveAnnotation is Argo CD's.
const syncWaveAnnotation = "argocd.argoproj.io/sync-wave"

// readWave returns the wave in one of an item's annotations, or nil.
func (m *importer) readWave(i *item, annotation string) *int32 {
	text, annotated := i.annotation(annotation)
	if !annotated {
		return nil
	}
	wave, err := v1alpha1.ParseWave(text)
	if err != nil {
		m.fail(i, "has %s: %q, which is not an integer", annotation, text)
	}
	return &wave
}

// inheritWave reads the ZTP waves of one file. If its source objects have just one, those without take it.
func (m *importer) inheritWave(items []*item) {
	var waves []int32
	for _, i := range items {
		i.wave = m.readWave(i, v1alpha1.WaveAnnotation)
		if i.wave != nil && !slices.Contains(waves, *i.wave) {
			waves = append(waves, *i.wave)
		}
	}
	if len(waves) != 1 || slices.ContainsFunc(items, func(i *item) bool { return i.policy }) {
		return
	}
	for _, i := range items {
		if _, synced := i.annotation(syncWaveAnnotation); i.wave == nil && !synced {
			i.wave = &waves[0]
		}
	}
}

// orderer gives a wave to whatever has none of its own.
type orderer struct{ *importer }

// order gives a wave to what has none: by a ClusterGroupUpgrade, by Argo CD's annotation, or by default.
func (m orderer) order() {
	for _, upgrade := range m.upgrades() {
		m.orderBy(upgrade)
	}
	fallback := m.DefaultWave
	synced := slices.ContainsFunc(m.items, func(i *item) bool { return !i.policy && i.wave == nil && m.readWave(i, syncWaveAnnotation) != nil })
	if fallback == nil && synced {
		fallback = new(int32(0)) // as in Argo CD
	}
	for _, i := range m.items {
		if i.wave != nil {
			continue
		}
		i.wave = m.readWave(i, syncWaveAnnotation)
		if !i.policy && synced {
			delete(i.Object, "status") // Argo CD passes over it, so it is no check
		}
		switch {
		case i.wave != nil:
		case m.DefaultWave != nil || (!i.policy && synced):
			i.wave = fallback
		case i.policy:
		case i.GetKind() == manifests.MachineConfig:
			m.warn(i, "has no wave, so it is listed as unmanaged and never applied; --default-wave gives it one")
		default:
			m.fail(i, "has no wave; annotate it with %s or %s, or use --default-wave", v1alpha1.WaveAnnotation, syncWaveAnnotation)
		}
	}
	for _, i := range m.items {
		if i.wave != nil {
			i.annotate(v1alpha1.WaveAnnotation, strconv.Itoa(int(*i.wave)))
		}
	}
}

// upgrade is a ClusterGroupUpgrade.
type upgrade struct {
	*item
	spec struct {
		ManagedPolicies []string    `json:"managedPolicies"`
		BlockingCRs     []reference `json:"blockingCRs"`
	}
}

// upgrades returns the ClusterGroupUpgrades, each after those that block it.
func (m orderer) upgrades() (ordered []*upgrade) {
	var waiting []*upgrade
	for _, i := range m.onHub(upgradeKind) {
		u := &upgrade{item: i}
		if m.decode(i, i.Object["spec"], &u.spec) {
			waiting = append(waiting, u)
			m.warn(i, "only orders the Policies: its clusters, batches, timeout, pre-caching and actions are not carried over")
		}
	}
	blocked := func(u *upgrade) bool {
		for _, blocker := range u.spec.BlockingCRs {
			if slices.ContainsFunc(waiting, func(other *upgrade) bool { return other.GetName() == blocker.Name }) {
				return true
			}
		}
		return false
	}
	for len(waiting) > 0 {
		next := slices.IndexFunc(waiting, func(u *upgrade) bool { return !blocked(u) })
		if next < 0 {
			m.fail(waiting[0].item, "can never start, since blockingCRs go round in a circle")
			break
		}
		ordered = append(ordered, waiting[next])
		waiting = slices.Delete(waiting, next, next+1)
	}
	return ordered
}

// decode reads the fields that import needs of one of the hub's objects.
func (m *importer) decode(i *item, part, into any) bool {
	data, _ := json.Marshal(part) // a document holds only JSON values
	err := json.Unmarshal(data, into)
	if err != nil {
		m.fail(i, "does not fit its kind's schema: %v", err)
	}
	return err == nil
}

// orderBy gives each listed Policy without a wave the one after its predecessor's.
func (m orderer) orderBy(u *upgrade) {
	var listed []*item
	for _, name := range u.spec.ManagedPolicies {
		named := slices.DeleteFunc(slices.Clone(m.items), func(i *item) bool { return !i.isPolicyNamed(name) })
		if len(named) != 1 {
			m.fail(u.item, "lists the Policy %s, and the input has %d of that name", name, len(named))
			return
		}
		listed = append(listed, named[0])
	}
	last := m.waveBefore(listed)
	var order []string
	for _, i := range listed {
		if i.wave == nil {
			i.wave = new(last + 1)
		}
		order = append(order, fmt.Sprintf("%s in wave %d", i.GetName(), *i.wave))
		if *i.wave < last {
			m.fail(u.item, "has an order that the waves do not allow: %s; change one, or leave room between the waves", strings.Join(order, ", then "))
			return
		}
		last = *i.wave
	}
}

// isPolicyNamed also takes the name NAMESPACE.NAME, which a hub gives to its copies of a Policy.
func (i *item) isPolicyNamed(name string) bool {
	return i.policy && i.GetKind() == policy.Kind && (i.GetName() == name || i.GetNamespace()+"."+i.GetName() == name)
}

// waveBefore returns where a list starts: just before the first that has a wave, or else after all waves.
func (m orderer) waveBefore(listed []*item) (wave int32) {
	if first := slices.IndexFunc(listed, func(i *item) bool { return i.wave != nil }); first >= 0 {
		return *listed[first].wave - int32(first) - 1
	}
	for _, i := range m.items {
		if i.wave != nil {
			wave = max(wave, *i.wave)
		}
	}
	return wave
}
