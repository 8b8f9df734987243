package chaos

import (
	"net/http"
	"slices"
	"sort"
	"time"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

// checkLife is how old a live check may be when its write is sent.
const checkLife = 4 * time.Second

// evidence shows the judge what etcd stored, and tells it from the proxy's log which writes were the daemon's and what it read before them.
type evidence struct {
	*judge.Judge
	// judged are the changes that the judge has had, and states holds the cluster after each.
	judged []*history.Change
	states []history.State
	begun  bool
}

func newEvidence(catalog *history.Catalog) *evidence {
	e := &evidence{Judge: judge.New()}
	e.Observe(&history.Change{Key: history.KeyOf(catalog), Object: catalog})
	return e
}

// present hands over the changes that are new, up to the first that may be due to a write that has yet to be answered.
func (e *evidence) present(changes []*history.Change, log []proxy.Exchange) {
	for _, change := range changes[len(e.judged):] {
		if slices.ContainsFunc(log, func(x proxy.Exchange) bool { return x.Forwarded && !x.Done && aimsAt(x, change) }) {
			return
		}
		switch i := slices.IndexFunc(log, func(x proxy.Exchange) bool { return e.made(x, change) }); {
		case i >= 0:
			e.DaemonWrote(change, func(cause history.Key) []history.State { return e.checked(log[:i], log[i], cause) })
		case change.Resource == history.Rollouts || (e.begun && change.Resource == "configmaps"):
			e.AdminWrote(change)
			if !e.begun {
				e.begun = true
				e.Begin()
			}
		case e.begun && judge.Approves(e.State(), change):
			e.DaemonWrote(change, func(history.Key) []history.State { return nil }) // nobody else may
		default:
			e.Observe(change)
		}
		e.judged, e.states = append(e.judged, change), append(e.states, e.State())
	}
}

func aimsAt(x proxy.Exchange, change *history.Change) bool {
	return x.Writes(change.Resource) && x.Namespace == change.Namespace && (x.Name == change.Name || x.Name == "") && x.At.Before(change.At)
}

// made reports whether a request made a change. A deletion's answer has no revision, and an answer may be lost with its API server.
func (e *evidence) made(x proxy.Exchange, change *history.Change) bool {
	switch {
	case !aimsAt(x, change) || !x.Forwarded:
		return false
	case x.Status == 0:
		return judge.Approves(e.State(), change) && x.Method == http.MethodPatch && change.At.Sub(x.At) < patience
	case change.Object == nil:
		return x.Method == http.MethodDelete && x.Succeeded() && change.At.Sub(x.At) < checkLife
	}
	// A patch that changes nothing is answered with the revision of someone else's write.
	return x.Revision == change.Revision && (e.State().Object(change.Key) != nil || x.Status == http.StatusCreated)
}

// checked returns the states that a replica's consistent reads of a namespace showed shortly before a write, if any read the cause's kind.
func (e *evidence) checked(log []proxy.Exchange, write proxy.Exchange, cause history.Key) (states []history.State) {
	covered := false
	for _, x := range slices.Backward(log) {
		if x.Replica != write.Replica {
			continue
		}
		// A check serves one try, and the next only if that lost a race.
		earlierTry := x.Writes(write.Resource) && x.Namespace == write.Namespace && x.Name == write.Name && x.Told != http.StatusConflict
		if earlierTry || write.At.Sub(x.At) > checkLife {
			break
		}
		if !x.Live || x.Namespace != cause.Namespace {
			continue
		}
		covered = covered || x.Resource == cause.Resource
		// Only a list says which revision it shows.
		shown := sort.Search(len(e.judged), func(i int) bool {
			return (x.Name == "" && e.judged[i].Revision > x.Revision) || (x.Name != "" && e.judged[i].At.After(x.At))
		})
		states = append(states, e.states[max(0, shown-1)])
	}
	if !covered {
		return nil
	}
	return states
}
