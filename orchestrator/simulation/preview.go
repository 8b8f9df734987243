package simulation

import (
	"fmt"
	"maps"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/lock"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

// settle lets a command read the cluster as it is now, until it has all that it asks for.
func (r *run) settle(command func(*olm.Reader)) {
	c, asked := newCache(r), map[olm.Request]olm.Answer{}
	for pending := true; pending; {
		reader := c.reader()
		command(reader)
		pending = c.follow(reader)
		maps.Copy(asked, c.followed)
		c.followed = asked
	}
}

// reachingCatalog runs a command on a machine that can reach the catalog, though the daemon may not.
func (r *run) reachingCatalog(command func()) {
	hosted := r.Hosted
	r.Hosted = false
	command()
	r.Hosted = hosted
}

// foresee is olmwave plan.
func (r *run) foresee(rollout *v1alpha1.OperatorRollout) (f *forecast.Forecast, last *olm.Reader) {
	r.settle(func(reader *olm.Reader) {
		d := orchestrator.Decide(orchestrator.Input{Rollout: rollout, DaemonNamespace: daemonNamespace, DryRun: true}, reader, r.server.Now)
		last = reader
		if !reader.Pending() {
			f = forecast.Of(d, reader, r.server.Now)
		}
	})
	return f, last
}

// lock is olmwave lock. A rollout that would stall stays without one.
func (r *run) lock(rollout *v1alpha1.OperatorRollout) {
	if _, made := r.locks[rollout.Name]; !made {
		r.reachingCatalog(func() {
			f, reader := r.foresee(rollout)
			r.locks[rollout.Name], _, _ = lock.New(f, reader, nil)
		})
	}
	rollout.Spec.Lock = r.locks[rollout.Name]
}

// republish gives the newest release of an operator other content under the same name.
func republish(r *run, o *Operator) func() {
	rebuild := func(csv string, builds int) {
		catalog := *r.server.State.Catalog()
		catalog.Entries = slices.Clone(catalog.Entries)
		i := slices.Index(catalog.Entries, catalog.Entry(csv))
		catalog.Entries[i] = new(*catalog.Entries[i])
		catalog.Entries[i].Build += builds
		r.server.Replace(&catalog)
		r.touchCatalogSource()
	}
	csv := history.CSVName(o.Package, versions[1+o.Upgrades])
	rebuild(csv, 1)
	return func() { rebuild(csv, -1) }
}

// checkReceipts expects the history's ConfigMaps to have each of the daemon's approvals, whatever crashed or was deleted,
// and to give no approval as made that was not.
func (r *run) checkReceipts() {
	var kept receipts.History
	r.settle(func(reader *olm.Reader) {
		kept, _ = receipts.Read(reader.Expecting(olm.NewSnapshot(nil), olm.Minor{}), daemonNamespace)
	})
	violate := func(format string, args ...any) {
		r.judge.Violations = append(r.judge.Violations, judge.Violation{Kind: judge.Unrecorded, Detail: fmt.Sprintf(format, args...)})
	}
	unrecorded := maps.Clone(r.approvals)
	for _, receipt := range kept {
		if receipt.Action != decision.Approved {
			continue
		}
		plan, made := r.approvals[receipt.ID]
		delete(unrecorded, receipt.ID)
		switch {
		case made && plan.UID != receipt.Plan:
			violate("the receipt for plan %s is about another: %s", plan.Name, receipt.Text())
		case !made && receipt.Outcome != receipts.Unconfirmed:
			violate("a receipt is for an approval that was never made: %s", receipt.Text())
		case receipt.Outcome == receipts.Unconfirmed && len(r.Faults) == 0 && r.CrashAtWrite == 0:
			violate("nothing went wrong, yet a receipt is unconfirmed: %s", receipt.Text())
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unrecorded)) {
		violate("there is no receipt for the approval of %v", unrecorded[id].Spec.ClusterServiceVersionNames)
	}
}
