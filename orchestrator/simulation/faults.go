package simulation

import (
	"cmp"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const longestLag = 35 // seconds, which outlasts a lane's wait for its writes

// FaultKind names a fault.
type FaultKind string

// fault strikes, and returns what ends it, if anything does.
type fault struct {
	strike func(*run, *Operator) (undo func())
	// mayLast is set if it need never be undone.
	mayLast bool
	// brief is set if it never lasts longer than longestLag. The daemon tries again every second meanwhile, which is costly to simulate.
	brief bool
}

var faults = map[FaultKind]fault{
	"crash":              {strike: (*run).crash},
	"loseStatus":         {strike: (*run).loseStatus},
	"refuseWrite":        {strike: func(r *run, _ *Operator) func() { r.nextWrite = refused; return nil }},
	"loseAnswer":         {strike: func(r *run, _ *Operator) func() { r.nextWrite = unanswered; return nil }},
	"lagSubscriptions":   {strike: lag("subscriptions"), brief: true},
	"lagPlans":           {strike: lag("installplans"), brief: true},
	"lagCSVs":            {strike: lag("clusterserviceversions", "deployments"), brief: true},
	"lagOthers":          {strike: lag(history.Rollouts, "configmaps", "gates", "providers", "catalogsources", history.ClusterVersions), brief: true},
	"forbidReads":        {strike: (*run).forbidReads},
	"catalogDown":        {strike: (*run).takeCatalogDown},
	"publish":            {strike: func(r *run, o *Operator) func() { r.publish(o, 1); return nil }},
	"publishOnOffer":     {strike: (*run).publishOnOffer},
	"staleReplica":       {strike: (*run).publishToOneReplica},
	"unready":            {strike: func(r *run, o *Operator) func() { return r.olm.SetUnready(o.Namespace, o.Package) }},
	"deleteSubscription": {strike: (*run).deleteSubscription, mayLast: true},
	"reinstall":          {strike: (*run).reinstall, mayLast: true},
	"deleteCSV":          {strike: func(r *run, o *Operator) func() { r.deleteCSVs(o); return nil }},
	"deleteCSVOnArrival": {strike: (*run).deleteCSVOnArrival},
	"deletePlans":        {strike: (*run).deletePlans},
	"approveByHand":      {strike: (*run).approveByHand},
	"dropWave":           {strike: (*run).dropWave, mayLast: true},
	"resetChannel":       {strike: (*run).resetChannel},
	"deleteManifest":     {strike: (*run).deleteManifest},
	"closeGate":          {strike: (*run).closeGate, mayLast: true},
	"createProvider":     {strike: (*run).createProvider, mayLast: true},
	"upgradePlatform":    {strike: (*run).upgradePlatform},
	"pause":              {strike: setSpec("paused", true, false), mayLast: true},
	"inform":             {strike: setSpec("mode", string(v1alpha1.Inform), string(v1alpha1.Enforce)), mayLast: true},
	"retarget":           {strike: (*run).retarget, mayLast: true},
	"deleteRollout":      {strike: (*run).deleteRollout, mayLast: true},
	"rival":              {strike: (*run).startRival},
}

func (r *run) strike(f Fault) {
	r.transcript.note(r.server.Now, "fault %+v", f)
	kind := faults[f.Kind]
	if kind.brief {
		f.Seconds = min(f.Seconds, longestLag)
	}
	if undo := kind.strike(r, &r.Operators[f.Target%len(r.Operators)]); undo != nil && (!f.ForGood || !kind.mayLast) {
		r.after(time.Duration(f.Seconds)*time.Second+stepTime, undo)
	}
}

func (r *run) crash(*Operator) func() {
	r.daemon = nil
	r.judge.ResetCorrections()
	return func() {
		if r.daemon == nil {
			r.daemon = newDaemon(r)
		}
	}
}

func (r *run) loseStatus(o *Operator) func() {
	r.server.Delete(history.Key{Resource: "configmaps", Namespace: daemonNamespace, Name: status.ConfigMapName(rolloutName(o.Rollout))})
	return r.crash(o)
}

func lag(resources ...string) func(*run, *Operator) func() {
	return func(r *run, _ *Operator) func() {
		if r.daemon == nil {
			return nil
		}
		cache := r.daemon.cache
		cache.delay(resources, 1)
		return func() { cache.delay(resources, -1) }
	}
}

// count raises a count of reasons until the function that it returns is called. Either is news to the daemon.
func (r *run) count(reasons *int) func() {
	add := func(n int) {
		if *reasons += n; r.daemon != nil {
			r.daemon.woken = true
		}
	}
	add(1)
	return func() { add(-1) }
}

func (r *run) forbidReads(*Operator) func() { return r.count(&r.forbidden) }

func (r *run) takeCatalogDown(*Operator) func() {
	r.touchCatalogSource()
	return r.count(&r.catalogDown)
}

// publish adds an operator's next versions to the catalog.
func (r *run) publish(o *Operator, count int) {
	catalog := *r.server.State.Catalog()
	catalog.Entries = slices.Clip(catalog.Entries)
	for i, version := range versions {
		if count > 0 && catalog.Entry(history.CSVName(o.Package, version)) == nil {
			catalog.Entries, count = append(catalog.Entries, r.entry(o, i)), count-1
		}
	}
	r.server.Replace(&catalog)
	r.touchCatalogSource()
}

// touchCatalogSource is OLM reconnecting to a catalog's new pod.
func (r *run) touchCatalogSource() {
	r.server.Replace(history.Get[*operators.CatalogSource](r.server.State, olmmodel.CatalogNamespace, olmmodel.CatalogName).DeepCopy())
}

// publishOnOffer updates the catalog for an operator that has a plan waiting, if any has.
func (r *run) publishOnOffer(*Operator) func() {
	for i := range r.Operators {
		if sub := r.subscription(&r.Operators[i]); sub != nil && sub.Status.State == operators.SubscriptionStateUpgradePending {
			r.publish(&r.Operators[i], 1)
			break
		}
	}
	return nil
}

// publishToOneReplica updates the catalog, but the daemon's reads go on to reach the old pod.
func (r *run) publishToOneReplica(o *Operator) func() {
	catalog := *r.server.State.Catalog()
	if catalog.Stale == nil {
		catalog.Stale = r.server.State.Catalog()
	}
	r.server.Replace(&catalog)
	r.publish(o, 1)
	return r.count(&r.staleReplicas)
}

func (r *run) subscription(o *Operator) *operators.Subscription {
	for _, sub := range history.List[*operators.Subscription](r.server.State, o.Namespace) {
		if sub.Spec.Package == o.Package {
			return sub
		}
	}
	return nil
}

// deleteSubscription recreates it as it is in Git.
func (r *run) deleteSubscription(o *Operator) func() {
	sub := r.subscription(o)
	if sub == nil {
		return nil
	}
	r.server.Delete(history.KeyOf(sub))
	return func() {
		if r.subscription(o) == nil {
			r.server.Create(o.subscription())
		}
	}
}

func (r *run) reinstall(o *Operator) func() {
	defer r.deleteCSVs(o)
	return r.deleteSubscription(o)
}

func (r *run) deleteCSVs(o *Operator) {
	for _, version := range versions {
		r.server.Delete(history.Key{Resource: "clusterserviceversions", Namespace: o.Namespace, Name: history.CSVName(o.Package, version)})
	}
}

// deleteCSVOnArrival deletes an operator's next CSV as soon as it exists.
func (r *run) deleteCSVOnArrival(o *Operator) func() {
	armed := true
	r.server.Watch(func(change *history.Change) {
		csv, _ := change.Object.(*operators.ClusterServiceVersion)
		if armed && csv != nil && csv.Status.Phase == "" && strings.HasPrefix(csv.Name, o.Package) {
			armed = false
			r.after(0, func() { r.server.Delete(change.Key) })
		}
	})
	return nil
}

func (r *run) pendingPlans(o *Operator) []*operators.InstallPlan {
	return slices.DeleteFunc(history.List[*operators.InstallPlan](r.server.State, o.Namespace), func(plan *operators.InstallPlan) bool {
		return plan.Spec.Approved || plan.Status.Phase != operators.InstallPlanPhaseRequiresApproval
	})
}

func (r *run) deletePlans(o *Operator) func() {
	for _, plan := range r.pendingPlans(o) {
		r.server.Delete(history.KeyOf(plan))
	}
	return nil
}

func (r *run) approveByHand(o *Operator) func() {
	sub := r.subscription(o)
	for _, plan := range r.pendingPlans(o) {
		if sub != nil && sub.Status.InstallPlanRef != nil && sub.Status.InstallPlanRef.UID == plan.UID {
			apiserver.Update(r.server, plan, func(plan *operators.InstallPlan) { plan.Spec.Approved = true })
		}
	}
	return nil
}

func (r *run) editSubscription(o *Operator, change func(*operators.Subscription)) {
	if sub := r.subscription(o); sub != nil {
		apiserver.Update(r.server, sub, change)
	}
}

func (r *run) dropWave(o *Operator) func() {
	wave, annotated := o.subscription().Annotations[v1alpha1.WaveAnnotation]
	if !annotated {
		return nil
	}
	r.editSubscription(o, func(sub *operators.Subscription) { delete(sub.Annotations, v1alpha1.WaveAnnotation) })
	return func() {
		r.editSubscription(o, func(sub *operators.Subscription) {
			metav1.SetMetaDataAnnotation(&sub.ObjectMeta, v1alpha1.WaveAnnotation, wave)
		})
	}
}

// resetChannel replaces a follower's Subscription with the one in Git, which knows of no switch.
func (r *run) resetChannel(*Operator) func() {
	for i := range r.Operators {
		if o := &r.Operators[i]; o.Leader != "" {
			r.editSubscription(o, func(sub *operators.Subscription) {
				sub.Annotations, sub.Spec.Channel = o.subscription().Annotations, o.subscription().Spec.Channel
			})
		}
	}
	return nil
}

func (r *run) deleteManifest(o *Operator) func() {
	for wave := range maxWaves {
		r.server.Delete(history.Key{Resource: "configmaps", Namespace: daemonNamespace, Name: waveName(o.Rollout, wave)})
	}
	return nil
}

func (r *run) edit(key history.Key, change func(*unstructured.Unstructured)) {
	if object, ok := r.server.State.Object(key).(*unstructured.Unstructured); ok {
		apiserver.Update(r.server, object, change)
	}
}

func (r *run) setGate(name string, open bool) {
	r.edit(history.Key{Resource: "gates", Name: name}, func(gate *unstructured.Unstructured) { gate.Object["status"] = map[string]any{"open": open} })
}

func (r *run) closeGate(o *Operator) func() {
	set := func(open bool) {
		for wave := range o.Wave + 1 {
			r.setGate(waveName(o.Rollout, wave), open)
		}
	}
	set(false)
	return func() { set(true) }
}

func (r *run) createProvider(*Operator) func() {
	provider := newObject(exampleAPI, "Provider", "storage", nil)
	r.server.Create(provider)
	return func() { r.server.Delete(history.KeyOf(provider)) }
}

func (r *run) upgradePlatform(*Operator) func() {
	if r.platformUpgraded {
		return nil
	}
	r.platformUpgraded = true
	set := func(state string) {
		next := clusterVersion(firstPlatform+1, state)
		r.edit(history.KeyOf(next), func(version *unstructured.Unstructured) { version.Object["status"] = next.Object["status"] })
	}
	set("Partial")
	return func() { set("Completed") }
}

func (r *run) editSpec(o *Operator, change func(spec map[string]any)) {
	r.edit(history.Key{Resource: history.Rollouts, Name: rolloutName(o.Rollout)}, func(rollout *unstructured.Unstructured) {
		change(rollout.Object["spec"].(map[string]any))
		rollout.SetGeneration(rollout.GetGeneration() + 1)
	})
}

// retarget stops a member at 1.1.0, wherever it is by now.
func (r *run) retarget(o *Operator) func() {
	set := func(version string) {
		r.editSpec(o, func(spec map[string]any) {
			listed, _ := spec["operators"].([]any)
			for _, entry := range listed {
				if entry := entry.(map[string]any); entry["package"] == o.Package {
					entry["version"] = version
				}
			}
		})
	}
	set("1.1.0")
	return func() { set(cmp.Or(o.Version, "latest")) }
}

func setSpec(field string, during, after any) func(*run, *Operator) func() {
	return func(r *run, o *Operator) func() {
		set := func(value any) { r.editSpec(o, func(spec map[string]any) { spec[field] = value }) }
		set(during)
		return func() { set(after) }
	}
}

func (r *run) deleteRollout(o *Operator) func() {
	r.server.Delete(history.Key{Resource: history.Rollouts, Name: rolloutName(o.Rollout)})
	return func() { r.createRollout(o.Rollout) }
}

// startRival starts a controller that keeps a dormant operator's Deployment running, or any other's Subscription Automatic.
func (r *run) startRival(o *Operator) func() {
	active := true
	insist := func() {
		r.as(rival, func() {
			if d := history.Get[*appsv1.Deployment](r.server.State, o.Namespace, o.Package); o.Dormancy == Awake {
				r.editSubscription(o, func(sub *operators.Subscription) { sub.Spec.InstallPlanApproval = operators.ApprovalAutomatic })
			} else if d != nil {
				apiserver.Update(r.server, d, func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(1)) })
			}
		})
	}
	r.server.Watch(func(change *history.Change) {
		if active && r.actor == theDaemon && change.Namespace == o.Namespace {
			r.after(stepTime, insist)
		}
	})
	insist()
	return func() { active = false }
}
