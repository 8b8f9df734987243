// Package fleet decides what a hub does about FleetRollouts. It is pure, and has the stages of a decision about
// one cluster: it assesses each cluster, has package schedule say whose turn it is, delivers, and reports.
package fleet

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Memory is what the hub remembers about one fleet. Without it, soaks start again and the roster is drawn up afresh.
type Memory struct {
	decision.Memory
	roster roster
	// Unstored is why the API server will not take the status ConfigMap, while that is so.
	Unstored error
}

// Input is all that a decision depends on, besides the hub's objects and the time.
type Input struct {
	// Namespace holds the status ConfigMaps.
	Namespace string
	// Memories are by the UID of the last Decisions. A fleet without one recalls what is stored.
	Memories map[types.UID]Memory
}

// Decision is what to do about one fleet, or about what fleets have left behind.
type Decision struct {
	// UID is the FleetRollout's. The decision about leftovers has none, and no Report.
	UID     types.UID
	Actions []decision.Action
	// Report is nil while a read is under way.
	Report *status.FleetReport
	Memory Memory
	// Wake is when to decide again if nothing changes. Zero means never.
	Wake time.Time
	// Awaited is set if no cluster can start until the Memory has been published.
	Awaited bool

	fleet     *v1alpha1.FleetRollout
	stored    *stored
	namespace string
	now       time.Time
}

// pass is one decision about one fleet in the making.
type pass struct {
	*decision.Pass
	fleet  *fleetRollout
	hub    *hub
	stored *stored
	// obstacles keep the fleet from being judged at all.
	obstacles []status.Finding
	revision  *revision
	stages    []*stage
	selected  map[string]bool
	roster    roster
	unstored  error
}

// newPass borrows the clocks and the back-off of a rollout's decision.
func newPass(memory decision.Memory, namespace string, reader *olm.Reader, now time.Time) *decision.Pass {
	enforcing := &v1alpha1.OperatorRollout{Spec: v1alpha1.Spec{Mode: v1alpha1.Enforce}}
	return decision.NewPass(decision.Input{Rollout: enforcing, Memory: memory, DaemonNamespace: namespace}, reader.Fork(), now)
}

// Decide works out what to do about every fleet. It returns an error, and no decision, until the fleets and their memories can be read.
func Decide(in Input, reader *olm.Reader, now time.Time) ([]Decision, error) {
	h, err := readHub(reader.Fork(), in.Namespace)
	if err != nil {
		return nil, err
	}
	passes := make([]*pass, len(h.fleets))
	for i, f := range h.fleets {
		p := &pass{fleet: f, hub: h, stored: h.stored[f.key()], stages: stagesOf(&f.Spec)}
		memory, remembered := in.Memories[f.UID]
		if !remembered {
			memory = p.stored.recall(f.UID)
		}
		p.Pass, p.roster, p.unstored = newPass(memory.Memory, in.Namespace, reader, now), memory.roster, memory.Unstored
		p.gather()
		passes[i] = p
	}
	decisions := make([]Decision, len(passes))
	for i, p := range passes {
		decisions[i] = p.decide(passes)
	}
	return append(decisions, tidy(newPass(in.Memories[""].Memory, in.Namespace, reader, now), h, passes)), nil
}

// judged reports whether all is known that the fleet's clusters are judged by.
func (p *pass) judged() bool { return len(p.obstacles) == 0 }

// gather reads the fleet's revision and its clusters, and brings the roster up to date.
func (p *pass) gather() {
	p.revision, p.obstacles = p.fleet.revision(p.Reader)
	p.obstacles = slices.Concat(p.hub.obstacles, p.obstacles, p.readSelection())
	if p.judged() {
		p.roster = p.enrol()
	}
}

func (p *pass) decide(all passes) Decision {
	d := Decision{UID: p.fleet.UID, fleet: p.fleet.FleetRollout, stored: p.stored, namespace: p.DaemonNamespace, now: p.Now}
	var turns turns
	if p.judged() {
		p.assess(all)
		turns = p.schedule()
		d.Awaited = p.deliver(turns)
	} else {
		// A soak knows by itself whether its clusters changed meanwhile.
		kept := p.Memory.Essentials()
		if p.hub.pending {
			kept = p.Memory
		}
		for clock := range kept.Clocks {
			p.Since(clock)
		}
	}
	p.pause()
	if !p.Reader.Pending() && !p.hub.pending {
		d.Report = p.report(turns)
	}
	d.Actions, d.Wake, d.Memory = p.Actions, p.Wake, Memory{p.NextMemory(), p.roster, p.unstored}
	return d
}

// passes are those of all fleets, oldest first.
type passes []*pass

// owner returns the fleet that has the say over a rollout on a cluster: the one that has delivered it, and else the oldest.
func (all passes) owner(cluster, rollout string, delivered *work) (owner *pass) {
	for _, p := range all {
		_, enrolled := p.roster.members[cluster]
		incumbent := delivered != nil && delivered.fleet == p.fleet.key()
		switch {
		case p.fleet.RolloutName() != rollout:
		case incumbent && (enrolled || !p.judged()):
			return p
		case enrolled:
			owner = cmp.Or(owner, p)
		}
	}
	return owner
}
