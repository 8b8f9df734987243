package simulation

import (
	"cmp"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// regrets are the faults that only a world with a way back has. In most, an administrator wants the first version back.
var regrets = map[FaultKind]fault{
	"prometheusDown":  {strike: takePrometheusDown, mayLast: true},
	"goBack":          {strike: goBack(func(installed string) string { return installed }), mayLast: true},
	"goBackFromOther": {strike: goBack(func(string) string { return versions[len(versions)-1] }), mayLast: true},
	"lowerVersion":    {strike: goBack(func(string) string { return "" }), mayLast: true},
}

// goBack lowers a member's version. When it is raised again, the line with reinstallFrom is forgotten there.
func goBack(from func(installed string) string) func(*run, *Operator) func() {
	return func(r *run, o *Operator) func() {
		set := func(change func(*v1alpha1.Operator)) {
			r.editRollout(rolloutName(o.Rollout), func(rollout *v1alpha1.OperatorRollout) {
				for i := range rollout.Spec.Operators {
					if entry := &rollout.Spec.Operators[i]; entry.Package == o.Package {
						change(entry)
					}
				}
			})
		}
		set(func(entry *v1alpha1.Operator) {
			entry.Version, entry.ReinstallFrom = versions[1], from(r.latestInstalled(o))
		})
		return func() { set(func(entry *v1alpha1.Operator) { entry.Version = cmp.Or(o.Version, "latest") }) }
	}
}

// leaveErringReleases is the administrator's answer to a query that fails.
func (r *run) leaveErringReleases() {
	for i := range r.Operators {
		if o := &r.Operators[i]; o.Errs && r.server.State.Errs(o.Namespace) {
			regrets["goBack"].strike(r, o)
		}
	}
}

func (r *run) latestInstalled(o *Operator) (latest string) {
	for _, csv := range history.List[*operators.ClusterServiceVersion](r.server.State, o.Namespace) {
		if pkg, version := history.ParseCSVName(csv.Name); pkg == o.Package {
			latest = version.String()
		}
	}
	return latest
}

// wayBackFaults are what goes wrong in a world with a way back.
var wayBackFaults = []FaultKind{
	"crash", "crash", "loseStatus", "refuseWrite", "loseAnswer", "lagSubscriptions", "lagPlans", "lagCSVs", "lagOthers", "publish", "deletePlans",
	"unready", "unready", "pause", "inform", "prometheusDown", "goBack", "goBack", "goBack", "goBackFromOther", "lowerVersion",
}

// wayBack returns a world in which releases fail or are regretted.
func (d dice) wayBack() World {
	rollout := Rollout{Steering: !d.oneIn(3), Window: d.oneIn(8), Locked: d.oneIn(3)}
	for range maxWaves {
		rollout.Waves = append(rollout.Waves, Wave{Soak: d.oneIn(3), Rollback: !d.oneIn(3), Timeout: d.oneIn(2)})
	}
	w := World{Schedule: d.flips(16), WayBack: true, Rollouts: []Rollout{rollout}, Operators: d.operators(dice.regrettable)}
	w.Faults = several(d, 0, maxFaults, func(d dice) Fault {
		f := d.fault()
		f.Kind, f.ForGood = pick(d, wayBackFaults...), d.oneIn(3)
		return f
	})
	// Each of a reinstall's writes is the daemon's last in some world.
	if d.oneIn(2) {
		w.CrashAtWrite = 1 + d.below(40)
	}
	return w
}

// regrettable returns an operator whose upgrades may fail or bring data, and at times one that it needs.
func (d dice) regrettable() []Operator {
	first := Operator{
		Package: "#0", Wave: d.below(maxWaves), Upgrades: pick(d, 1, 1, 2, 3), Skips: d.oneIn(2), Webhook: d.oneIn(6),
		Data: pick(d, NoData, Settings, NewField, NewVersion), BadRelease: d.oneIn(2),
	}
	first.ListedLate, first.Errs = first.BadRelease, !first.BadRelease && d.oneIn(2)
	if d.oneIn(2) {
		first.Version = versions[1+first.Upgrades]
	}
	if !d.oneIn(4) {
		return []Operator{first}
	}
	return []Operator{first, {Package: "#1", NeededBy: first.Package, Lockstep: d.oneIn(2), Upgrades: first.Upgrades, Wave: first.Wave, Role: pick(d, Listed, Unmanaged)}}
}
