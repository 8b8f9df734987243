package fleetsim

import (
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/fleet"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var errBroken = errors.New("the connection broke")

// hub stands in for the loop, the cache and the executor of one leader.
type hub struct {
	*run
	// cached is how far the watches have come.
	cached   snapshot
	items    map[*history.Change]*olm.Item
	memories map[types.UID]fleet.Memory
	lanes    []*lane
	reports  map[string]*status.FleetReport
	woken    bool
	wake     time.Time
}

// lane is an action that is under way, or whose write the cache does not show yet.
type lane struct {
	decision.Action
	owner types.UID
	// decidedOn is the judge's note of what the hub could know.
	decidedOn decided
	madeAt    int64
}

func (r *run) startHub() {
	r.hub = &hub{run: r, cached: r.snapshot(), items: map[*history.Change]*olm.Item{}, memories: map[types.UID]fleet.Memory{}, woken: true}
}

// Answer implements olm.Source.
func (h *hub) Answer(request olm.Request) olm.Answer {
	resource, _ := meta.UnsafeGuessKindToResource(request.GroupVersionKind)
	answer, selector := olm.Answer{State: olm.Known, Resource: resource, Namespaced: request.Kind != "ManagedCluster"}, must(labels.Parse(request.Selector))
	for _, change := range h.cached.state.Select(resource.Resource, request.Namespace) {
		if (request.Name == "" || request.Name == change.Name) && selector.Matches(labels.Set(change.Object.GetLabels())) {
			if h.items[change] == nil {
				h.items[change] = request.View.Item(&unstructured.Unstructured{Object: plain(change.Object)})
			}
			answer.Items = append(answer.Items, h.items[change])
		}
	}
	return answer
}

// Catalog implements olm.Source.
func (h *hub) Catalog(olm.CatalogRequest) olm.CatalogAnswer { return olm.CatalogAnswer{} }

// ServerVersion implements olm.Source.
func (h *hub) ServerVersion() string { return "" }

func (h *hub) behind() bool { return h.cached.revision < h.server.Revision }

func (h *hub) catchUp() { h.cached, h.woken = h.snapshot(), true }

func (h *hub) due() bool { return h.woken || !h.wake.IsZero() && !h.wake.After(h.server.Now) }

func (h *hub) decide() {
	h.lanes = slices.DeleteFunc(h.lanes, func(l *lane) bool { return l.madeAt > 0 && l.madeAt <= h.cached.revision })
	decisions := must(fleet.Decide(fleet.Input{Namespace: hubNamespace, Memories: h.memories}, olm.NewReader(olm.NewSnapshot(nil), h), h.server.Now))
	seen := h.judge.saw(h.cached.truth, h.server.Now)
	h.woken, h.wake, h.memories, h.reports = false, time.Time{}, map[types.UID]fleet.Memory{}, map[string]*status.FleetReport{}
	for _, d := range decisions {
		if h.memories[d.UID] = d.Memory; !d.Wake.IsZero() && (h.wake.IsZero() || d.Wake.Before(h.wake)) {
			h.wake = d.Wake
		}
		if d.Report != nil {
			h.reports[d.Report.Name], d.Actions = d.Report, append(d.Actions, d.Publish())
		}
		for _, a := range d.Actions {
			if len(a.Writes) > 0 && !slices.ContainsFunc(h.lanes, func(l *lane) bool { return l.Lane == a.Lane }) {
				h.lanes = append(h.lanes, &lane{Action: a, owner: d.UID, decidedOn: seen})
			}
		}
	}
	if report := h.reports[fleetName]; report != nil && report.Phase == status.Complete {
		h.judge.saidComplete(seen)
	}
}

// perform makes a lane's live check and its writes.
func (h *hub) perform(l *lane) {
	var write olm.Write
	err, mishap := h.check(l.Preconditions), h.mishap
	h.mishap = none
	for i := 0; i < len(l.Writes) && err == nil; i++ {
		if write, err = l.Writes[i], errBroken; mishap != refused {
			err = h.write(l, write)
		}
		if mishap == unanswered {
			err = errBroken
		}
	}
	memory, remembered := h.memories[l.owner]
	if h.woken, l.madeAt = true, h.server.Revision; err == nil {
		memory.Succeeded(&l.Action, h.server.Now)
		h.result.Actions[l.Reason]++
	} else {
		memory.Failed(&l.Action, write, err, h.server.Now)
		l.madeAt = 1
	}
	if remembered {
		h.memories[l.owner] = memory
	}
}

func (h *hub) check(preconditions olm.Preconditions) error {
	for _, observed := range slices.Concat(preconditions...) {
		live := slices.DeleteFunc(slices.Clone(h.server.State.Select(observed.Resource.Resource, observed.Namespace)), func(c *history.Change) bool {
			return observed.Name != "" && c.Name != observed.Name
		})
		same := len(live) == len(observed.Seen)
		for i := 0; same && i < len(live); i++ {
			now, seen := live[i].Object, observed.Seen[i]
			same = now.GetUID() == seen.GetUID() && (now.GetResourceVersion() == seen.GetResourceVersion() || observed.SpecOnly && now.GetGeneration() == seen.GetGeneration())
		}
		if !same {
			return &olm.CheckError{Selection: observed.Selection, Err: olm.ErrCacheStale}
		}
	}
	return nil
}

// write makes one write, and shows the judge what it did to a work.
func (h *hub) write(l *lane, write olm.Write) error {
	key := history.Key{Resource: write.Resource.Resource, Namespace: write.Namespace, Name: write.Name}
	before := h.server.State.Object(key)
	if err := h.server.Write(write); err != nil || key.Resource != "manifestworks" {
		return err
	}
	cluster, after := write.Namespace, h.server.State.Object(key)
	h.site(cluster).steady = false
	if after == nil {
		h.judge.deleted(l.decidedOn, cluster, before.(*unstructured.Unstructured))
		delete(h.truth.works, cluster)
		return nil
	}
	if before != nil {
		after.SetGeneration(before.GetGeneration() + 1) // the server here does not count them
	}
	fact := h.truth.works[cluster]
	fact.version, fact.refused = after.GetResourceVersion(), false
	if fact.paused = write.PatchType == types.JSONPatchType; !fact.paused {
		fact.delivery = deliveryOf(after.(*unstructured.Unstructured), l.decidedOn.at)
		h.judge.delivered(l.decidedOn, cluster, fact.delivery, h.truth)
	}
	h.truth.works[cluster] = fact
	return nil
}
