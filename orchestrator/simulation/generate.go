package simulation

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

const (
	maxWaves  = 3
	maxFaults = 8
)

var namespaces = []string{"red", "green", "blue"}

// Worlds generates worlds. Worlds.Example(seed) is the world of a seed.
var Worlds = rapid.Custom(func(t *rapid.T) World {
	d := dice{t}
	w := World{Schedule: d.flips(16), Rollouts: []Rollout{d.rollout()}}
	if d.oneIn(4) {
		w.Rollouts = append(w.Rollouts, d.rollout())
	}
	w.Operators = d.operators(func(d dice) []Operator { return d.namespace(len(w.Rollouts)) })
	w.Faults = several(d, 0, maxFaults, dice.fault)
	w.Hosted = d.oneIn(5)
	for i, o := range w.Operators {
		w.Operators[i].NoChannel = o.Leader == "" && o.Parent == "" && !w.isParent(o) && d.oneIn(8)
	}
	for i := range w.Rollouts {
		w.Rollouts[i].Pool = pick(d, NoPool, NoPool, NoPool, NoPool, NoPool, NoPool, NoPool, NoPool, NoPool, PoolInFiles, PoolInPolicies, PoolRemoved)
	}
	d.addExtensions(&w)
	for i := range w.Rollouts {
		w.Rollouts[i].Locked = d.oneIn(3) && len(w.Extensions) == 0
	}
	for i, o := range w.Operators {
		if via := versions[1+d.below(max(1, o.Upgrades))]; d.oneIn(4) && o.mayGoVia(via) && !w.isParent(o) {
			w.Operators[i].Via, w.Operators[i].AwaitsPlatform = via, d.oneIn(4)
		}
	}
	if d.oneIn(8) {
		return d.wayBack()
	}
	return w
})

// operators fills some namespaces.
func (d dice) operators(namespace func(dice) []Operator) (all []Operator) {
	for i, operators := range several(d, 1, len(namespaces), namespace) {
		for _, o := range operators {
			o.Namespace = namespaces[i]
			for _, pkg := range []*string{&o.Package, &o.NeededBy, &o.Leader, &o.Parent} {
				*pkg = strings.Replace(*pkg, "#", o.Namespace, 1)
			}
			all = append(all, o)
		}
	}
	return all
}

func (w *World) isParent(o Operator) bool {
	return slices.ContainsFunc(w.Operators, func(child Operator) bool { return child.Parent == o.Package })
}

// mayGoVia reports whether a rollout can have an earlier entry for the operator, at a version.
func (o Operator) mayGoVia(version string) bool {
	last := strings.Replace(cmp.Or(o.Version, "9.9.9"), "x", "9", 1)
	return o.Role == Listed && o.Wave < maxWaves-1 && !o.NoChannel && o.Leader == "" && version < last
}

// dice draws evenly, which rapid's integers do not, and shrinks towards zero.
type dice struct{ t *rapid.T }

var coin = rapid.Bool()

func (d dice) flips(count int) (bits uint64) {
	for range count {
		bits <<= 1
		if coin.Draw(d.t, "") {
			bits++
		}
	}
	return bits
}

func (d dice) below(n int) int { return int(d.flips(8)) * n >> 8 }

func (d dice) oneIn(n int) bool { return d.below(n) == n-1 }

func pick[T any](d dice, choices ...T) T { return choices[d.below(len(choices))] }

// several draws a list from which rapid can drop whole items.
func several[T any](d dice, least, most int, draw func(dice) T) []T {
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) T { return draw(dice{t}) }), least, most).Draw(d.t, "")
}

func (d dice) rollout() Rollout {
	r := Rollout{Steering: !d.oneIn(3), Window: d.oneIn(8), RelinkCSV: d.oneIn(2)}
	for range maxWaves {
		r.Waves = append(r.Waves, Wave{
			Soak: d.oneIn(6), MaxConcurrent: pick[int32](d, 0, 0, 0, 1, 1, 2), ConfigMap: d.oneIn(8), AmongOperators: d.oneIn(2),
			Gate: pick(d, "", "", "", "", "", "", "", "", v1alpha1.Before, v1alpha1.After),
		})
	}
	return r
}

// namespace returns up to three operators, of which the later may serve the earlier. Their names have # for the namespace's.
func (d dice) namespace(rollouts int) []Operator {
	first := d.operator()
	first.Package, first.Rollout, first.Wave = "#0", d.below(rollouts), d.below(maxWaves)
	first.Channels = d.oneIn(3) && first.Role != Adopted
	first.AwaitsPlatform = first.Channels && d.oneIn(4)
	operators := []Operator{first}
	if d.oneIn(2) {
		operators = append(operators, several(d, 1, 2, func(d dice) Operator { return d.neighbour(first, rollouts) })...)
	}
	if first.Channels && !first.NotInstalled && !first.Candidate && len(operators) < 3 && d.oneIn(3) {
		operators = append(operators, Operator{Parent: first.Package, Declared: d.oneIn(2), Role: Unmanaged, Rollout: first.Rollout, Upgrades: first.Upgrades, Channels: true, Skips: true})
	}
	for i := range operators {
		operators[i].Package = fmt.Sprint("#", i)
		if operators[i].NeededBy == operators[i].Package {
			operators[i].NeededBy = first.Package
		}
	}
	return operators
}

// neighbour returns an operator that shares a namespace with another, and mostly its rollout and its wave too.
func (d dice) neighbour(first Operator, rollouts int) Operator {
	o := d.operator()
	o.Rollout, o.Wave = first.Rollout, first.Wave
	if d.oneIn(3) {
		o.Wave = d.below(maxWaves)
	}
	if d.oneIn(6) {
		o.Rollout = d.below(rollouts)
	}
	if d.oneIn(2) {
		o.NeededBy, o.Lockstep = pick(d, "#0", "#1"), d.oneIn(2)
	}
	if first.Channels && d.oneIn(2) {
		o.Channels, o.Leader = true, first.Package
	}
	if d.oneIn(2) {
		o.Role = Unmanaged
	}
	if o.NeededBy != "" && o.Role == Unmanaged && o.Leader == "" && d.oneIn(4) {
		o.NotInstalled, o.Dropped = true, true
	}
	if (o.Lockstep || o.Channels) && !d.oneIn(4) {
		o.Upgrades = first.Upgrades
	}
	return o
}

func (d dice) operator() Operator {
	o := Operator{
		Upgrades: pick(d, 0, 1, 1, 1, 2, 2, 3, 4), Skips: d.oneIn(3),
		NotInstalled: d.oneIn(8), Automatic: d.oneIn(12), StartingCSV: d.oneIn(3), Expedited: d.oneIn(16),
		Role: pick(d, Listed, Listed, Listed, Annotated, Adopted, Adopted, Manifest),
	}
	if d.oneIn(2) {
		// Mostly a version that the catalog has.
		o.Version = versions[1+max(d.below(o.Upgrades+1), d.below(o.Upgrades+1))]
		o.Version = pick(d, o.Version, o.Version[:4]+"x")
		if d.oneIn(12) {
			o.Version = pick(d, "1.2.1", "1.0.7", "9.9.9")
		}
	}
	if d.oneIn(6) {
		o.Dormancy, o.Crashes = pick(d, Dormant, Dormant, UnlessProvider, UnlessProvider, UnlessProvider, UnlessMistyped), d.oneIn(2)
	} else {
		roll := d.below(64)
		o.Crashes, o.BadRelease = roll == 63, roll >= 56 && roll < 63
		o.ListedLate, o.Webhook = o.BadRelease && d.oneIn(3), !o.BadRelease && d.oneIn(6)
	}
	o.Candidate = !o.BadRelease && d.oneIn(12)
	if o.Candidate && d.oneIn(2) {
		o.Version = versions[afterCandidate]
	}
	return o
}

var faultKinds = slices.Sorted(maps.Keys(faults))

func (d dice) fault() Fault {
	return Fault{Kind: pick(d, faultKinds...), After: d.below(64), Target: d.below(8), Seconds: pick(d, 0, 1, 3, 20, 90, 1200), ForGood: d.oneIn(8)}
}
