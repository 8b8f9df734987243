package simulation

import (
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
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
	"crash":              {strike: crash},
	"loseStatus":         {strike: loseStatus},
	"refuseWrite":        {strike: func(r *run, _ *Operator) func() { r.nextWrite = refused; return nil }},
	"loseAnswer":         {strike: func(r *run, _ *Operator) func() { r.nextWrite = unanswered; return nil }},
	"lagSubscriptions":   {strike: lag("subscriptions"), brief: true},
	"lagPlans":           {strike: lag("installplans"), brief: true},
	"lagCSVs":            {strike: lag("clusterserviceversions", "deployments"), brief: true},
	"lagOthers":          {strike: lag(history.Rollouts, "configmaps", "gates", "providers", "catalogsources", history.ClusterVersions, history.Policies), brief: true},
	"forbidReads":        {strike: forbidReads, mayLast: true},
	"catalogDown":        {strike: takeCatalogDown, mayLast: true},
	"publish":            {strike: func(r *run, o *Operator) func() { r.publish(o, 1); return nil }},
	"republish":          {strike: republish, mayLast: true},
	"publishOnOffer":     {strike: publishOnOffer},
	"staleReplica":       {strike: publishToOneReplica},
	"unready":            {strike: func(r *run, o *Operator) func() { return r.olm.SetUnready(o.Namespace, o.Package) }, mayLast: true},
	"deleteSubscription": {strike: deleteSubscription, mayLast: true},
	"reinstall":          {strike: uninstallAndSubscribe, mayLast: true},
	"deleteCSV":          {strike: func(r *run, o *Operator) func() { r.deleteCSVs(o); return nil }},
	"deleteCSVOnArrival": {strike: deleteCSVOnArrival},
	"deletePlans":        {strike: deletePlans},
	"approveByHand":      {strike: approveByHand},
	"dropWave":           {strike: dropWave, mayLast: true},
	"resetChannel":       {strike: resetChannel},
	"deleteManifest":     {strike: deleteManifest},
	"deleteSource":       {strike: deleteSource, mayLast: true},
	"closeGate":          {strike: closeGate, mayLast: true},
	"createProvider":     {strike: createProvider, mayLast: true},
	"upgradePlatform":    {strike: upgradePlatform},
	"pause":              {strike: setSpec("paused", true, false), mayLast: true},
	"shutWindow":         {strike: shutWindow, mayLast: true},
	"inform":             {strike: setSpec("mode", string(v1alpha1.Inform), string(v1alpha1.Enforce)), mayLast: true},
	"retarget":           {strike: retarget, mayLast: true},
	"deleteRollout":      {strike: deleteRollout, mayLast: true},
	"rival":              {strike: startRival, mayLast: true},
}

func (r *run) strike(f Fault) {
	r.transcript.note(r.server.Now, "fault %+v", f)
	kind, target := faults[f.Kind], &r.Operators[f.Target%len(r.Operators)]
	if other, found := extensionFaults[f.Kind]; found {
		kind, target = other, &r.Extensions[f.Target%len(r.Extensions)].Operator
	}
	if other, found := regrets[f.Kind]; found {
		kind = other
	}
	if kind.brief {
		f.Seconds = min(f.Seconds, longestLag)
	}
	undo := kind.strike(r, target)
	switch {
	case undo == nil:
	case f.ForGood && kind.mayLast:
		r.lasting = append(r.lasting, lastingFault{f.Kind, target, undo})
	default:
		r.after(time.Duration(f.Seconds)*time.Second+stepTime, undo)
	}
}

type lastingFault struct {
	kind   FaultKind
	target *Operator
	undo   func()
}

// troubles tells the judge of the lasting faults that it cannot see in the cluster.
func (r *run) troubles() judge.Troubles {
	t := judge.Troubles{CatalogDown: r.catalogDown > 0, ReadsForbidden: r.forbidden > 0, CatalogUnserved: r.unserved > 0}
	for _, f := range r.lasting {
		o := judge.Operator{Namespace: f.target.Namespace, Package: f.target.Package}
		switch f.kind {
		case "rival", "gitOps":
			t.Fought = append(t.Fought, o)
		case "forbidInstaller":
			t.InstallerForbidden = append(t.InstallerForbidden, o)
		}
	}
	return t
}

func crash(r *run, _ *Operator) func() {
	r.daemon = nil
	r.judge.ResetCorrections()
	return func() {
		if r.daemon == nil {
			r.daemon = newDaemon(r)
		}
	}
}

func loseStatus(r *run, o *Operator) func() {
	r.server.Delete(history.Key{Resource: "configmaps", Namespace: daemonNamespace, Name: status.ConfigMapName(rolloutName(o.Rollout))})
	return crash(r, o)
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
		*reasons += n
		if r.daemon != nil {
			r.daemon.woken = true
		}
	}
	add(1)
	return func() { add(-1) }
}

func forbidReads(r *run, _ *Operator) func() { return r.count(&r.forbidden) }

func takeCatalogDown(r *run, _ *Operator) func() {
	r.touchCatalogSource()
	return r.count(&r.catalogDown)
}

// publish adds an operator's next versions to the catalog.
func (r *run) publish(o *Operator, count int) {
	catalog := *r.server.State.Catalog()
	catalog.Entries = slices.Clip(catalog.Entries)
	for i, version := range versions {
		if count > 0 && catalog.Entry(history.CSVName(o.Package, version)) == nil {
			catalog.Entries, count = append(catalog.Entries, r.published(o, i)...), count-1
		}
	}
	r.server.Replace(&catalog)
	r.touchCatalogSource()
	r.serveClusterCatalog()
}

// touchCatalogSource is OLM reconnecting to a catalog's new pod.
func (r *run) touchCatalogSource() {
	r.server.Replace(history.Get[*operators.CatalogSource](r.server.State, olmmodel.CatalogNamespace, olmmodel.CatalogName).DeepCopy())
}

// publishOnOffer updates the catalog for an operator that has a plan waiting, if any has.
func publishOnOffer(r *run, _ *Operator) func() {
	for i := range r.Operators {
		if sub := r.subscription(&r.Operators[i]); sub != nil && sub.Status.State == operators.SubscriptionStateUpgradePending {
			r.publish(&r.Operators[i], 1)
			break
		}
	}
	return nil
}

// publishToOneReplica updates the catalog, but the daemon's reads go on to reach the old pod.
func publishToOneReplica(r *run, o *Operator) func() {
	catalog := *r.server.State.Catalog()
	if catalog.Stale == nil {
		catalog.Stale = r.server.State.Catalog()
	}
	r.server.Replace(&catalog)
	r.publish(o, 1)
	return r.count(&r.staleReplicas)
}

func (r *run) edit(key history.Key, change func(*unstructured.Unstructured)) {
	if object, ok := r.server.State.Object(key).(*unstructured.Unstructured); ok {
		apiserver.Update(r.server, object, change)
	}
}

func (r *run) setGate(name string, open bool) {
	r.edit(history.Key{Resource: "gates", Name: name}, func(gate *unstructured.Unstructured) { gate.Object["status"] = map[string]any{"open": open} })
}

func closeGate(r *run, o *Operator) func() {
	set := func(open bool) {
		for wave := range o.Wave + 1 {
			r.setGate(waveName(o.Rollout, wave), open)
		}
	}
	set(false)
	return func() { set(true) }
}

func createProvider(r *run, _ *Operator) func() {
	provider := newObject(exampleAPI, "Provider", "storage", nil)
	r.server.Create(provider)
	return func() { r.server.Delete(history.KeyOf(provider)) }
}

func upgradePlatform(r *run, _ *Operator) func() {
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

// startRival starts a controller that keeps a dormant operator's Deployment running, or any other's Subscription Automatic.
func startRival(r *run, o *Operator) func() {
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
			r.react(insist)
		}
	})
	insist()
	return func() { active = false }
}
