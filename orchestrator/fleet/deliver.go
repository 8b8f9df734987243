package fleet

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// Reasons of the hub's actions.
const (
	Delivered   = "Delivered"
	Paused      = "Paused"
	Released    = "Released"
	reportGone  = "ReportDeleted"
	publishLane = "status/"
)

const (
	// settleTime lets a change to a fleet, its ConfigMaps and its canaries arrive whole, before any cluster gets it.
	settleTime = 3 * time.Second
	// maxWrites bounds the writes that are under way, and so the memory that they take and how old their decision can get.
	maxWrites = 32
)

func laneOf(cluster, rollout string) string { return "work/" + cluster + "/" + rollout }

// deliver gives the revision to the clusters whose turn it is. It reports whether some wait for the roster to be stored.
func (p *pass) deliver(t turns) (awaited bool) {
	clock := "revision/" + p.revision.name
	if first := p.stages[0]; first.canary {
		clock += fmt.Sprint("/", first.count(func(c *cluster) bool { return !c.Late })) // canaries are labelled one after the other
	}
	if !p.Lasted(clock, settleTime) || p.fleet.Spec.Paused {
		return false
	}
	recorded, slots, unseen := p.stored.recall(p.fleet.UID).roster, t.Slots(), 0
	for _, s := range p.stages {
		due := t.Wave(s.wave).Permit.Granted()
		var unfinished, others []*cluster
		// The stage may have fewer slots than it had when a cluster was admitted.
		room := s.slots() - s.count((*cluster).upgrading)
		for _, c := range s.clusters {
			switch {
			case !c.outdated:
			case c.state == failed:
				p.give(c) // it has had the revision, and may be what stops the fleet
			case !due:
			case c.upgrading():
				p.give(c)
			case c.Mark == admitted:
				room--
				if room >= 0 {
					p.give(c)
					unseen++
				}
			case recorded.revision != p.roster.revision || recorded.members[c.name].Stage != c.Stage:
				awaited = true // the next leader has to know who the canaries were
			case c.work != nil && !c.work.finished():
				unfinished = append(unfinished, c)
			default:
				others = append(others, c)
			}
		}
		// Those that an earlier revision left at work go first, so that they do not upgrade beside a full stage.
		queue := slices.Concat(unfinished, others)
		free, _ := slots.Admit(s.wave, len(queue), true)
		for _, c := range queue[:max(0, min(free, maxWrites-unseen))] {
			c.Mark = admitted
			p.roster.members[c.name] = c.member
			p.give(c)
			unseen++
		}
	}
	return awaited
}

func (p *pass) give(c *cluster) {
	if len(p.Actions) >= maxWrites {
		return
	}
	p.Do(decision.Action{
		Reason: Delivered, Namespace: c.name, Lane: laneOf(c.name, p.fleet.RolloutName()), Message: "deliver revision " + p.revision.name,
		// maxWrites bounds them already, and a slow API server would make a queue of them.
		Urgent:        true,
		Writes:        []olm.Write{p.revision.deliver(p.fleet.key(), c, p.Now)},
		Preconditions: olm.Preconditions{{p.fleet.unchanged(), unchanged(clusterResource, c.managed, false)}},
	})
}

// pause pauses the clusters that are at work, on whichever revision. It needs nothing but the works, so that it stops a fleet that is invalid too.
func (p *pass) pause() {
	if !p.fleet.Spec.Paused {
		return
	}
	for _, w := range p.hub.works {
		if w.fleet == p.fleet.key() && w.revision != "" && w.DeletionTimestamp == nil && !w.paused && !w.finished() && len(p.Actions) < maxWrites {
			p.Do(decision.Action{Reason: Paused, Namespace: w.Namespace, Lane: laneOf(w.Namespace, w.rollout), Message: "pause the rollout", Writes: []olm.Write{w.pause()}})
		}
	}
}

// tidy deletes the works that no fleet wants, which leaves their clusters as they are, and the reports on fleets that are gone.
func tidy(p *decision.Pass, h *hub, all passes) Decision {
	remove := func(a decision.Action, write olm.Write) {
		a.Writes, a.Preconditions, a.Cleanup = []olm.Write{write}, h.listed, true
		if len(p.Actions) < maxWrites {
			p.Do(a)
		}
	}
	for _, w := range h.works {
		if w.orphans && w.DeletionTimestamp == nil && all.owner(w.Namespace, w.rollout, w) == nil {
			remove(decision.Action{Reason: Released, Namespace: w.Namespace, Lane: laneOf(w.Namespace, w.rollout), Message: "leave the rollout " + w.rollout + " to its cluster"},
				olm.Remove(workResource, w))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(h.stored)) {
		if !slices.ContainsFunc(h.fleets, func(f *fleetRollout) bool { return f.key() == key }) {
			remove(decision.Action{Reason: reportGone, Lane: publishLane + key, Message: "delete the report on " + key},
				olm.Remove(configMapResource, h.stored[key]))
		}
	}
	return Decision{Actions: p.Actions, Wake: p.Wake, Memory: Memory{Memory: p.NextMemory()}}
}
