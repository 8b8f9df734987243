package fleetsim

import (
	"errors"
	"slices"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/loop"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var errBroken = errors.New("the connection broke")

// hub drives the real loop of one leader step by step, and stands in for its cache and its executor.
type hub struct {
	*run
	// cached is how far the watches have come.
	cached snapshot
	items  map[*history.Change]*olm.Item
	loop   *loop.Loop
	fleets *loop.Fleets
	// jobs are those that have yet to finish.
	jobs []*job
	// last is the result of the last turn, and seen is the judge's note of what that could know.
	last    loop.Result
	seen    decided
	reports map[string]*status.FleetReport
	woken   bool
}

// job is a loop.Job. Each action is one step, with its live check and all its writes.
type job struct {
	hub   *hub
	batch *loop.Batch
	// decidedOn is what the turn that started it could know.
	decidedOn decided
	// written is the revision that the cache has to show before the lane is free.
	written    int64
	finishedAt time.Time
}

func (j *job) FinishedAt() time.Time { return j.finishedAt }
func (j *job) Shown() bool           { return j.written <= j.hub.cached.revision }

func (r *run) startHub() {
	h := &hub{run: r, cached: r.snapshot(), items: map[*history.Change]*olm.Item{}, fleets: &loop.Fleets{Namespace: hubNamespace}, woken: true}
	h.loop = loop.New(h, h.fleets, logr.Discard())
	r.hub = h
}

// The hub is a loop.Driver. Its cache has everything, so there is nothing to follow.

func (h *hub) Now() time.Time      { return h.server.Now }
func (h *hub) Reader() *olm.Reader { return olm.NewReader(olm.NewSnapshot(nil), h) }
func (h *hub) Follow(*olm.Reader)  {}

func (h *hub) Start(b *loop.Batch) loop.Job {
	j := &job{hub: h, batch: b, decidedOn: h.seen}
	h.jobs = append(h.jobs, j)
	return j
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

func (h *hub) due() bool {
	if h.woken {
		return true
	}
	return !h.last.Wake.IsZero() && !h.last.Wake.After(h.server.Now)
}

func (h *hub) turn() {
	h.woken, h.seen = false, h.judge.saw(h.cached.truth, h.server.Now)
	h.last = h.loop.Turn()
	if !h.last.Decided {
		panic("the hub could not read its own cache")
	}
	h.reports = map[string]*status.FleetReport{}
	for _, report := range h.fleets.Reports() {
		h.reports[report.Name] = report
	}
	if report := h.reports[fleetName]; report != nil && report.Phase == status.Complete {
		h.judge.saidComplete(h.seen)
	}
}

// work performs a job's next action.
func (h *hub) work(j *job) {
	a := j.batch.Next()
	failed, err := h.perform(j, a)
	j.batch.Record(failed, err)
	if err == nil {
		h.result.Actions[a.Reason]++
	}
	if j.batch.Next() == nil {
		j.finishedAt, h.woken = h.server.Now, true
		h.jobs = slices.DeleteFunc(h.jobs, func(other *job) bool { return other == j })
	}
}

// perform makes an action's live check and its writes.
func (h *hub) perform(j *job, a *decision.Action) (failed olm.Write, err error) {
	mishap := h.mishap
	h.mishap = none
	if err := h.check(a.Preconditions); err != nil {
		return olm.Write{}, err
	}
	if err := h.last.Requests.Review(j.batch); err != nil {
		return olm.Write{}, err
	}
	for _, write := range a.Writes {
		if mishap == refused {
			return write, errBroken
		}
		err := h.write(j, write)
		if mishap == unanswered {
			return write, errBroken
		}
		if err != nil && !loop.AlreadyGone(a, err) {
			return write, err
		}
		j.written = h.server.Revision
	}
	return olm.Write{}, nil
}

func (h *hub) check(preconditions olm.Preconditions) error {
	for _, observed := range slices.Concat(preconditions...) {
		live := slices.DeleteFunc(slices.Clone(h.server.State.Select(observed.Resource.Resource, observed.Namespace)), func(c *history.Change) bool {
			return observed.Name != "" && c.Name != observed.Name
		})
		same := len(live) == len(observed.Seen)
		for i := 0; same && i < len(live); i++ {
			now, seen := live[i].Object, observed.Seen[i]
			sameState := now.GetResourceVersion() == seen.GetResourceVersion()
			sameSpec := observed.SpecOnly && now.GetGeneration() == seen.GetGeneration()
			same = now.GetUID() == seen.GetUID() && (sameState || sameSpec)
		}
		if !same {
			return &olm.CheckError{Selection: observed.Selection, Err: olm.ErrCacheStale}
		}
	}
	return nil
}

// write makes one write, and shows the judge what it did to a work.
func (h *hub) write(j *job, write olm.Write) error {
	key := history.Key{Resource: write.Resource.Resource, Namespace: write.Namespace, Name: write.Name}
	before := h.server.State.Object(key)
	if err := h.server.Write(write); err != nil || key.Resource != "manifestworks" {
		return err
	}
	cluster, after := write.Namespace, h.server.State.Object(key)
	h.site(cluster).steady = false
	if after == nil {
		h.judge.deleted(j.decidedOn, cluster, before.(*unstructured.Unstructured))
		delete(h.truth.works, cluster)
		return nil
	}
	if before != nil {
		after.SetGeneration(before.GetGeneration() + 1) // the server here does not count them
	}
	fact := h.truth.works[cluster]
	fact.version, fact.refused = after.GetResourceVersion(), false
	fact.paused = write.PatchType == types.JSONPatchType
	if !fact.paused {
		fact.delivery = deliveryOf(after.(*unstructured.Unstructured), j.decidedOn.at)
		h.judge.delivered(j.decidedOn, cluster, fact.delivery, h.truth)
	}
	h.truth.works[cluster] = fact
	return nil
}
