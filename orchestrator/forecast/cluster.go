package forecast

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm/catalog"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/facts"
)

// Cluster is a copy of one namespace that rollouts can be played on. A copy of a Cluster shares nothing that either will change.
type Cluster struct {
	// real is the cluster as it is, and reader the same with the platform that is expected.
	real, reader *olm.Reader
	origin       *olm.Namespace
	now          time.Time
	// platform is set once OpenShift is expected to have been upgraded.
	platform olm.Minor
	// steps and manifests are what the rollout brings about by other means than plans.
	steps     []platformStep
	manifests []manifest
	// children holds the declared ones, by their parent's package.
	children map[string][]v1alpha1.Child

	subscriptions []*olm.Subscription
	csvs          []*olm.CSV
	hold          *olm.CSV
	// offer is OLM's plan, and unsatisfiable says why it has found none that keeps to the hold.
	offer         []catalog.Candidate
	plans         int
	unsatisfiable *catalog.Conflict
	// inherited is set while the offer is the real cluster's plan, which may be older than the catalog's content.
	inherited bool
}

// NewCluster copies a namespace as it will be once whatever is under way has ended well.
func NewCluster(reader *olm.Reader, ns *olm.Namespace, now time.Time) Cluster {
	c := Cluster{real: reader, reader: reader, origin: ns, now: now}
	if facts.PlatformUpgrading(reader) != "" {
		current, _ := facts.Platform(reader)
		c.reader = facts.Assuming(reader, current)
	}
	releases := ns.CSVs.Installed()
	if running := ns.Plans.Running(); running != nil {
		releases = ns.CSVs.After(running)
	}
	for _, release := range releases {
		c.csvs = append(c.csvs, olm.ExpectedCSV(ns.Name, release))
	}
	for _, sub := range ns.Subscriptions {
		adopted := c.adopt(*sub)
		// The copy has no Deployments, and its CSVs are replaced. Only the parent's Subscription lasts as an owner.
		if parent := ns.Subscription(olm.Parent(ns, sub)); parent != nil {
			adopted.OwnerReferences = ownedBy(parent)
		}
		c.subscriptions = append(c.subscriptions, adopted)
	}
	c.keepPendingPlan()
	return c
}

// adopt returns a Subscription as olmwave leaves it. It has no age, since one that is newer than a hold excuses that hold's failure.
func (c *Cluster) adopt(sub olm.Subscription) *olm.Subscription {
	sub.Manual, sub.CreationTimestamp, sub.LastUpdated = true, metav1.Time{}, time.Time{}
	// The copy lacks the other namespaces, which may be all that shows this.
	sub.GlobalNamespace = cmp.Or(sub.GlobalNamespace, c.real.GlobalNamespace())
	sub.Annotations = maps.Clone(sub.Annotations)
	delete(sub.Annotations, olm.GeneratedByAnnotation)
	delete(sub.Annotations, olm.ReplanningAnnotation)
	return &sub
}

// keepPendingPlan starts from the plan that OLM has made, if it is still good. OLM would not make it again unasked, even if it now knows better.
func (c *Cluster) keepPendingPlan() {
	plan := c.origin.Plans.Pending()
	if plan == nil || c.origin.Stale(plan) != "" || c.real.NotOffered(c.origin, plan) != "" || len(c.origin.Holds) > 0 || c.origin.Upgrading() {
		c.resolve()
		return
	}
	for _, b := range plan.Bundles {
		content := c.real.CatalogWith(b.Catalog, b.Package).Catalog
		if content == nil || !content.Has(b.Package, b.CSV) {
			c.resolve()
			return
		}
		e := content.Entry(b.Package, b.CSV)
		c.offer = append(c.offer, catalog.Candidate{Release: &e.Release, Entry: e, Catalog: content, Source: b.Catalog})
	}
	c.inherited = true
}

// nudge has OLM plan again if it may know better by now, and reports whether it did. Any plan that was made in the copy is its best already.
func (c *Cluster) nudge() bool {
	if !c.inherited {
		return false
	}
	c.resolve()
	return true
}

// resolve has OLM plan afresh.
func (c *Cluster) resolve() {
	c.offer, c.unsatisfiable, c.plans = nil, nil, c.plans+1
	c.inherited = false
	reader := c.read()
	offer, conflict := catalog.NewResolver(reader, reader.Namespace(c.origin.Name)).Plan()
	c.offer = offer
	if c.hold != nil {
		c.unsatisfiable = conflict
	}
	slices.SortFunc(c.offer, func(a, b catalog.Candidate) int { return strings.Compare(a.CSV, b.CSV) })
}

// Namespace returns the copy as it is now.
func (c *Cluster) Namespace() *olm.Namespace { return c.read().Namespace(c.origin.Name) }

// Locate finds an operator in the copy, with its catalog.
func (c *Cluster) Locate(pkg string) assess.Operator {
	reader := c.read()
	return assess.Locate(reader.Namespace(c.origin.Name), reader, pkg)
}

// Upgrade takes OpenShift to a later minor version, and with it any catalog that was given for that.
func (c *Cluster) Upgrade(platform olm.Minor) {
	c.platform, c.reader = platform, facts.Assuming(c.real, platform)
	c.resolve()
}

// KnowsCatalogOf reports whether a Subscription's catalog is the one that the copy's platform has, and not just the present one.
func (c *Cluster) KnowsCatalogOf(sub *olm.Subscription) bool {
	return c.platform == olm.Minor{} || c.real.HasCatalogOf(sub, c.platform)
}

// read returns a Reader of the copy, with OLM's offer as a pending plan.
func (c *Cluster) read() *olm.Reader {
	name := c.origin.Name
	plan := &olm.Plan{Number: c.plans, Phase: operators.InstallPlanPhaseRequiresApproval, ObjectMeta: metav1.ObjectMeta{
		Namespace: name, Name: expectedPlan, UID: types.UID(fmt.Sprint(c.plans)),
	}}
	objects := c.surroundings()
	for _, offered := range c.offer {
		plan.Bundles = append(plan.Bundles, olm.ExpectedBundle(offered.Entry, offered.Source, c.installed(offered.Package), c.subscription(offered.Package) < 0))
	}
	if len(plan.Bundles) > 0 {
		objects = append(objects, plan)
	}
	for _, sub := range c.subscriptions {
		sub = sub.AtRest(c.installed(sub.Package))
		if plan.Bundle(sub.Package) != nil {
			sub = sub.Awaiting(plan, plan.Bundle(sub.Package))
		} else if c.unsatisfiable != nil {
			sub.Conditions = []operators.SubscriptionCondition{{
				Type: operators.SubscriptionResolutionFailed, Status: corev1.ConditionTrue, Reason: "ConstraintsNotSatisfiable",
				Message: c.unsatisfiable.String() + ", so that no plan keeps to " + c.hold.Name,
			}}
		}
		objects = append(objects, sub)
	}
	for _, csv := range c.csvs {
		objects = append(objects, csv)
	}
	if c.hold != nil {
		objects = append(objects, c.hold)
	}
	return c.reader.Expecting(olm.NewSnapshot(objects), c.platform)
}

// expectedPlan is the name of every plan in a copy, as findings show it.
const expectedPlan = "to come"

// surroundings returns the CatalogSources, all in good health, and an OperatorGroup.
func (c *Cluster) surroundings() []olm.Object {
	group := &olm.OperatorGroup{ObjectMeta: metav1.ObjectMeta{Namespace: c.origin.Name, Name: c.origin.Name}, Targets: []string{c.origin.Name}}
	if len(c.origin.Groups) > 0 {
		group.Annotations = c.origin.Groups[0].Annotations // they may exclude the global catalogs
	}
	objects := []olm.Object{group}
	for name := range c.real.CatalogNames {
		source := *c.real.CatalogSource(name)
		source.State = "READY"
		objects = append(objects, &source)
	}
	return objects
}

func (c *Cluster) subscription(pkg string) int {
	return slices.IndexFunc(c.subscriptions, func(sub *olm.Subscription) bool { return sub.Package == pkg })
}

// installed returns the name of a package's CSV, or nothing.
func (c *Cluster) installed(pkg string) string {
	if i := slices.IndexFunc(c.csvs, func(csv *olm.CSV) bool { return csv.Package == pkg }); i >= 0 {
		return c.csvs[i].Name
	}
	return ""
}

// install runs OLM's offer.
func (c *Cluster) install() {
	for _, offered := range c.offer {
		c.replace(offered.Release)
		if c.subscription(offered.Package) < 0 {
			c.subscribe(olm.Subscription{Package: offered.Package, Channel: offered.Entry.Channel, Catalog: offered.Source, MadeByOLM: true})
		}
	}
	c.hold = nil
}

// replace installs a release in place of its package's.
func (c *Cluster) replace(release *olm.Release) {
	c.csvs = slices.DeleteFunc(slices.Clone(c.csvs), func(csv *olm.CSV) bool { return csv.Package == release.Package })
	c.csvs = append(c.csvs, olm.ExpectedCSV(c.origin.Name, release))
}

func (c *Cluster) subscribe(sub olm.Subscription) {
	sub.Namespace, sub.Name = c.origin.Name, cmp.Or(sub.Name, sub.Package)
	c.subscriptions = append(slices.Clip(c.subscriptions), c.adopt(sub))
}

func (c *Cluster) edit(i int, change func(*olm.Subscription)) {
	c.subscriptions = slices.Clone(c.subscriptions)
	c.subscriptions[i] = c.adopt(*c.subscriptions[i])
	change(c.subscriptions[i])
}

// write makes one of the daemon's writes, and reports whether OLM would then plan again.
func (c *Cluster) write(w olm.Write) (replan bool) {
	switch {
	case w.Resource == olm.CSVs.Resource() && w.Verb == olm.Create:
		var hold operators.ClusterServiceVersion
		_ = json.Unmarshal([]byte(w.Body), &hold) // it was encoded from one
		hold.CreationTimestamp = metav1.NewTime(c.now)
		c.hold = olm.NewCSV(&hold)
		return true
	case w.Resource == olm.CSVs.Resource() && w.Verb == olm.Delete:
		c.hold = nil
		return true
	case w.Resource == olm.Subscriptions.Resource() && w.Subresource == "":
		return c.patchSubscription(w)
	}
	return w.Resource == olm.InstallPlans.Resource() && w.Verb == olm.Delete
}

func (c *Cluster) patchSubscription(w olm.Write) (switched bool) {
	var patch struct {
		Metadata struct{ Annotations map[string]*string }
		Spec     struct{ Channel string }
	}
	_ = json.Unmarshal([]byte(w.Body), &patch) // it is a merge patch
	c.edit(slices.IndexFunc(c.subscriptions, func(sub *olm.Subscription) bool { return sub.Name == w.Name }), func(sub *olm.Subscription) {
		sub.Channel = cmp.Or(patch.Spec.Channel, sub.Channel)
		for key, value := range patch.Metadata.Annotations {
			delete(sub.Annotations, key)
			if value != nil {
				metav1.SetMetaDataAnnotation(&sub.ObjectMeta, key, *value)
			}
		}
	})
	return patch.Spec.Channel != ""
}
