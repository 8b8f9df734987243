package orchestrator

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const holdPlaced = "HoldPlaced"

// steerings spaces the tries after a hold that did not lead to an approval.
var steerings = decision.Backoff{Delays: []time.Duration{0, 10 * time.Second, time.Minute, 5 * time.Minute}, Forget: time.Hour}

// steer places a hold, so that OLM's own resolver offers a plan that can be approved. tendHold takes it from there.
func (r *rollout) steer(s *site, movers []*operator) {
	if len(s.Holds) > 0 {
		r.abandonHold(s, r.steeringFailure(s, "OLM offered "+s.plan.Contents()+" in spite of it"))
		return
	}
	if _, ready := s.Discard(s.Awaited()...); !ready || r.Enforcing() && !s.Manual() {
		return
	}
	var failures []status.Finding
	for _, mover := range movers {
		if mover.next == nil {
			continue
		}
		reader := r.Reader.Fork()
		hold := s.holdFor(mover, reader)
		findings := preflight.Predecessor(reader, s.Namespace, mover.next, r.Rollout.Spec.Waivers)
		if reader.Pending() {
			return
		}
		if failure, failed := r.lastFailure(s, hold); failed {
			failures = append(failures, failure)
		} else if r.applyPreflight(s, findings) == nil {
			r.place(s, hold, mover)
			return
		}
	}
	for _, failure := range failures {
		r.Report(failure)
		s.tell(refused, failure.Chain)
	}
}

// needsHoldToLand reports whether the pending plan may be one that OLM made under a hold that has since been lifted.
// OLM's next pass would then choose another hop, and if that comes after the approval, the new CSV is left unclaimed.
func (r *rollout) needsHoldToLand(s *site) bool {
	if len(s.Holds) > 0 || s.AllAwaitPlans() || !r.mayRemove(s, nil) {
		return false
	}
	return slices.ContainsFunc(s.movers(), func(o *operator) bool {
		hops := o.hops()
		return o.sub != nil && (o.catalog == nil && !r.Reader.Offline() || len(hops) > 0 && hops[0].CSV != s.plan.Bundle(o.pkg).CSV)
	})
}

func (r *rollout) place(s *site, hold olm.Hold, mover *operator) {
	message := fmt.Sprintf("steer OLM to %s instead of %s", mover.next, s.plan.Contents())
	r.occupy(s)
	r.Do(decision.Action{
		Reason: holdPlaced, Namespace: s.Name, Package: mover.pkg, Message: message + ", by holding " + hold.String(),
		Writes: []olm.Write{hold.Place(s.Name, decision.Owner(r.Rollout))}, Preconditions: r.siteConfirmation(s),
	})
	if r.Enforcing() {
		s.tell(wanted, "steering OLM to "+mover.next.String())
	} else {
		s.tell(held, "Enforce would "+message)
	}
}

// holdFor returns the hold that makes an operator take its next hop and lets nothing else go too
// far. It does not depend on the pending plan, so it is the same before and after that is discarded.
func (s *site) holdFor(mover *operator, reader *olm.Reader) olm.Hold {
	hold := olm.Hold{Moves: mover.pkg}
	if s.plan != nil {
		hold.After = s.plan.Number
	}
	for _, sub := range s.Subscriptions {
		o, m := s.look(sub.Package, reader), s.byPackage[sub.Package]
		var allowed string
		switch {
		case o.pkg == mover.pkg:
			allowed = olm.Exactly(mover.next.Version)
		case o.csv != nil && o.channel != nil && len(o.hops()) == 0:
			// It has nowhere to go, and a hold names no more than it must.
		case s.mayRunFree(&o), o.csv == nil:
			if m != nil && !m.target.Latest() {
				allowed = m.target.Range()
			}
		default:
			allowed = olm.Exactly(o.csv.Version)
		}
		if allowed != "" {
			hold.Ranges = append(hold.Ranges, olm.Requirement{Package: o.pkg, Range: allowed})
		}
	}
	return hold
}

// mayRunFree reports whether any hop that OLM picks for an operator, within its target, could be approved.
func (s *site) mayRunFree(o *operator) bool {
	m := s.byPackage[o.pkg]
	if !slices.ContainsFunc(s.owners(o.pkg), func(m *member) bool { return m.mayGo() && !m.stopped }) || m != nil && m.wave.pace.MaxConcurrent > 0 {
		return false
	}
	return !slices.ContainsFunc(o.hops(), func(hop *olm.Entry) bool {
		return s.operator(o.pkg).goesBack(&hop.Release) || m != nil && m.target.Allows(hop.Version) && !m.leadsOn(&hop.Release)
	})
}

// steeringAttempt counts the failures of one hold under one spec and one state of the catalogs.
func (r *rollout) steeringAttempt(s *site, hold olm.Hold) decision.Attempt {
	return decision.Attempt{
		Key:   "steer/" + s.Name + "/" + hold.Moves,
		Scope: decision.Fingerprint(r.Rollout.Generation, hold, r.circumstances(s)),
	}
}

// lastFailure returns why a hold failed before, unless it is time to try it again.
func (r *rollout) lastFailure(s *site, hold olm.Hold) (failure status.Finding, failed bool) {
	attempt := r.steeringAttempt(s, hold)
	if json.Unmarshal([]byte(r.Tally(&attempt).Note), &failure) != nil {
		return failure, false
	}
	if failure.Reason == diagnosis.NoUpgradePath {
		return failure, true
	}
	verdict := r.Try(&attempt, steerings)
	if verdict == decision.Exhausted {
		failure.Severity = status.Error
	}
	failure.Remedy += "; to try again at once: " + r.RetryCommand()
	return failure, verdict != decision.Go
}

func (r *rollout) steeringFailure(s *site, why string) *status.Finding {
	return &status.Finding{
		Reason: SteeringFailed, Severity: status.Warning,
		Chain:  status.Chain("the hold on "+s.Holds[0].Hold().String()+" led to no plan that can be approved", why),
		Remedy: "see what OLM says: " + status.Command("kubectl", "describe", "subscription.operators.coreos.com", "-n", s.Name),
	}
}
