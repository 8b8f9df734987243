// Package olmmodel is a small model of OLM v0.46 and of the controllers around it. It follows OLM's source in what
// wakes each controller and in the order of its reads and writes, since that is where upgrades go wrong.
package olmmodel

import (
	"slices"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// ResyncPeriod is how long OLM sleeps at most.
const ResyncPeriod = 15 * time.Minute

// The one CatalogSource.
const (
	CatalogNamespace = "olm"
	CatalogName      = "catalog"
)

type controller int

const (
	resolver controller = iota
	subscriptions
	installPlans
	csvs
	deployments
	garbageCollector
	// operatorController is OLM v1's. The namespace of its task is an extension's name.
	operatorController
)

// wakes says which controllers hear of a change to a resource. The resolver takes no notice of CSVs.
var wakes = map[string][]controller{
	"subscriptions":          {resolver, subscriptions},
	"installplans":           {resolver, subscriptions, installPlans},
	"clusterserviceversions": {csvs},
	"secrets":                {csvs},
	"deployments":            {csvs, deployments},
}

// task is one controller's work in one namespace.
type task struct {
	controller
	namespace string
}

// OLM runs the controllers of one cluster. Each step is at most one write, so anything can come between two.
type OLM struct {
	server *apiserver.Server
	queue  []task
	// passes holds, by namespace, what the resolver's pass has still to do. It goes by what it read when it began.
	passes map[string][]func()
	// missed holds the namespaces that changed during a pass, and so get another.
	missed map[string]bool
	// stepsDone counts the steps of each plan that have been executed.
	stepsDone map[types.UID]int
	// unready counts, by package or CSV, the reasons why its pods are not ready.
	unready map[string]int
	// forbidden counts, by extension, the reasons why its installer may not change anything.
	forbidden map[string]int
}

// New starts OLM on a cluster.
func New(server *apiserver.Server) *OLM {
	o := &OLM{server: server, passes: map[string][]func(){}, missed: map[string]bool{}, stepsDone: map[types.UID]int{}, unready: map[string]int{}, forbidden: map[string]int{}}
	server.Watch(o.notice)
	return o
}

func (o *OLM) notice(change *history.Change) {
	for _, c := range wakes[change.Resource] {
		o.wake(task{c, change.Namespace})
	}
	if change.Resource == "catalogsources" {
		o.Resync()
	}
	o.noticeV1(change)
	if change.Object == nil {
		o.enqueue(task{controller: garbageCollector})
	}
}

func (o *OLM) wake(t task) {
	if t.controller == resolver {
		o.missed[t.namespace] = true
	}
	o.enqueue(t)
}

func (o *OLM) enqueue(t task) {
	if !slices.Contains(o.queue, t) {
		o.queue = append(o.queue, t)
	}
}

// Resync has every namespace resolved.
func (o *OLM) Resync() {
	for _, sub := range history.List[*v1alpha1.Subscription](o.server.State, "") {
		o.wake(task{resolver, sub.Namespace})
	}
}

// Tasks returns how many steps there are to choose from.
func (o *OLM) Tasks() int { return len(o.queue) }

// Step takes one of those steps.
func (o *OLM) Step(i int) {
	t := o.queue[i]
	o.queue = slices.Delete(o.queue, i, i+1)
	switch t.controller {
	case resolver:
		o.continuePass(t.namespace)
	case subscriptions:
		o.mirrorPlans(t.namespace)
	case installPlans:
		o.runPlans(t.namespace)
	case csvs:
		o.installCSVs(t.namespace)
	case deployments:
		o.runPods(t.namespace)
	case operatorController:
		o.reconcileExtension(t.namespace)
	case garbageCollector:
		o.collectGarbage()
	}
}

// collectGarbage deletes an object whose owners are all gone.
func (o *OLM) collectGarbage() {
	for _, change := range o.server.State {
		owners := change.Object.GetOwnerReferences()
		orphaned := len(owners) > 0 && change.Object.GetDeletionTimestamp() == nil
		for _, owner := range owners {
			orphaned = orphaned && !slices.ContainsFunc(o.server.State, func(c *history.Change) bool { return c.Name == owner.Name && c.Object.GetUID() == owner.UID })
		}
		if orphaned {
			o.server.Delete(change.Key)
			o.enqueue(task{controller: garbageCollector})
			return
		}
	}
}
