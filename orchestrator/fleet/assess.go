package fleet

import (
	"maps"
	"slices"
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// patience is how long a cluster may say nothing about a delivery.
	patience = 10 * time.Minute
	// installPatience lets an agent get past the refusals that come before a new CRD is served and a new role applies.
	installPatience = 2 * time.Minute
	// inheritedStall is how long a daemon may still report the stall that a delivery has come to mend. It counts only while it lasts.
	inheritedStall = 2 * time.Minute
)

// state is where a cluster stands with the revision.
type state int

const (
	// blocked has not started, and cannot.
	blocked state = iota
	waiting
	progressing
	done
	failed
)

// fault is why a cluster is blocked or has failed.
type fault int

const (
	noFault fault = iota
	ownedElsewhere
	clusterGone
	deselected
	unavailable
	labelUnusable
	workDeleting
	workGone
	refused
	edited
	daemonStalled
	recovering
	regressed
	silent
	timedOut
)

// cluster is one member of the roster.
type cluster struct {
	name string
	member
	managed *managedCluster
	// work may be of another revision or fleet.
	work   *work
	values labelValues
	state  state
	fault  fault
	// outdated is set if the cluster needs a delivery, and could take one.
	outdated bool

	// owner is the fleet that has the say instead, and unusable the value that has no label.
	owner    string
	unusable *v1alpha1.LabelValue
}

func (p *pass) workOf(cluster string) *work {
	return p.hub.byPlace[place{cluster, p.fleet.RolloutName()}]
}

// current reports whether a work delivers this fleet's revision.
func (p *pass) current(w *work) bool {
	return w != nil && w.DeletionTimestamp == nil && w.fleet == p.fleet.key() && w.revision == p.revision.name
}

// assess fills the stages with their clusters, and marks on the roster how far each has come.
func (p *pass) assess(all passes) {
	stages := map[string]*stage{}
	for _, s := range p.stages {
		stages[s.Name] = s
	}
	for _, name := range slices.Sorted(maps.Keys(p.roster.members)) {
		c := &cluster{name: name, member: p.roster.members[name], managed: p.hub.clusters[name], work: p.workOf(name)}
		if owner := all.owner(name, p.fleet.RolloutName(), c.work); owner != p {
			c.owner = owner.fleet.key()
		}
		if c.managed != nil {
			c.values, c.unusable = p.revision.valuesOf(c.managed.Labels)
		}
		s := stages[c.Stage]
		p.judge(c, s.Timeout.Or(v1alpha1.DefaultClusterTimeout))
		p.roster.members[name], s.clusters = c.member, append(s.clusters, c)
	}
}

func (p *pass) judge(c *cluster, timeout time.Duration) {
	obstacle, current := p.obstacle(c), p.current(c.work)
	stale := !current || c.unusable != nil || c.work.values != c.values.String() || (c.work.paused && !p.fleet.Spec.Paused)
	c.outdated = stale && obstacle == noFault
	switch {
	case current:
		c.state, c.fault = p.outcome(c, timeout)
	case c.Mark.delivered() && c.owner == "":
		c.state, c.fault = failed, workGone
		if obstacle == clusterGone || obstacle == unavailable {
			c.fault = obstacle
		}
		return
	}
	switch {
	case !current || (stale && c.state == done):
		// What it did with other values, or while it was paused, is done again in its turn.
		c.state, c.fault = waiting, obstacle
		if obstacle != noFault {
			c.state = blocked
		}
		if c.state == blocked || c.Mark != admitted {
			c.Mark = unmarked
		}
	case c.state == done:
		c.Mark = completed
	case c.Mark == completed:
	case c.fault == daemonStalled && p.Reached(c.work.deliveredAt.Add(inheritedStall)):
		c.Mark = stalled
	case !c.Mark.delivered():
		c.Mark = started
	}
}

// obstacle returns what keeps a cluster from taking a delivery. One that is away would start whenever it came back, out of turn.
func (p *pass) obstacle(c *cluster) fault {
	switch {
	case c.owner != "":
		return ownedElsewhere
	case c.managed == nil:
		return clusterGone
	case !c.managed.available:
		return unavailable
	case !p.selected[c.name] && !c.Mark.delivered():
		return deselected
	case c.unusable != nil:
		return labelUnusable
	case c.work != nil && c.work.DeletionTimestamp != nil:
		return workDeleting
	}
	return noFault
}

// outcome judges a cluster that has been given the revision. The status of its work freezes when it goes away, so that comes first.
func (p *pass) outcome(c *cluster, timeout time.Duration) (state, fault) {
	w := c.work
	lasted := func(d time.Duration) bool { return !w.paused && p.Reached(w.deliveredAt.Add(d)) }
	switch {
	case c.managed == nil:
		return failed, clusterGone
	case !c.managed.available:
		return failed, unavailable
	case w.finished():
		return done, noFault
	case w.refusal != nil && (p.revision.install == "" || w.heard || lasted(min(installPatience, timeout))):
		return failed, refused
	case w.edited():
		return failed, edited
	case w.phase == status.Stalled:
		return failed, daemonStalled
	case c.Mark == completed:
		return failed, regressed
	case c.Mark == stalled:
		return failed, recovering
	case !w.heard && lasted(min(patience, timeout)):
		return failed, silent
	case lasted(timeout):
		return failed, timedOut
	}
	return progressing, noFault
}

// active reports whether the cluster takes up one of its stage's slots.
func (c *cluster) active() bool { return c.upgrading() || c.Mark == admitted }

// upgrading reports whether the cluster is at work, which deleting its ManifestWork does not change.
func (c *cluster) upgrading() bool {
	return c.state == progressing || (c.fault == workGone && c.Mark == started)
}

func count(clusters []*cluster) (counts v1alpha1.ClusterCounts) {
	var in [failed + 1]int
	for _, c := range clusters {
		in[c.state]++
	}
	return v1alpha1.ClusterCounts{Total: len(clusters), Waiting: in[waiting], Blocked: in[blocked], Progressing: in[progressing], Done: in[done], Failed: in[failed]}
}
