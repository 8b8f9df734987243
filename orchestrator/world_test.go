package orchestrator

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	registry "github.com/operator-framework/operator-registry/pkg/api"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// head is the last version of every package, whose versions are 1.0.0 to 1.head.0.
const head = 3

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

// world is one arbitrary moment of a cluster, in plain terms that properties can be judged by.
// It is not a model of OLM: many worlds are ones that OLM would never produce.
type world struct {
	rollout  *v1alpha1.OperatorRollout
	packages []*pkg
	plans    []*plan
	catalog  olm.State
}

type pkg struct {
	namespace, name string
	needs           *pkg
	// skips is set if the head has an edge from every version.
	skips                 bool
	subscribed, automatic bool
	// installed is the minor version, or -1.
	installed         int
	phase             operators.ClusterServiceVersionPhase
	predecessorIsLeft bool
	// awaits is the plan that the Subscription refers to.
	awaits *plan

	member, dormant bool
	wave            int32
	// target is the minor version, or -1 for latest.
	target int
}

type plan struct {
	namespace string
	number    int
	phase     operators.InstallPlanPhase
	hops      []hop
}

type hop struct {
	*pkg
	from, to int
}

func (p *pkg) csv(minor int) string {
	if minor < 0 {
		return ""
	}
	return fmt.Sprint(p.name, "-", string(rune('z'-minor))) // names that sort against their versions
}

func (p *plan) name() string { return fmt.Sprint("install-", p.number) }

type dice struct{ *rand.Rand }

func (d dice) percent(n int) bool { return d.IntN(100) < n }

func pick[T any](d dice, usual T, percent int, others ...T) T {
	if d.percent(percent) {
		return others[d.IntN(len(others))]
	}
	return usual
}

func newWorld(seed uint64) (*world, dice) {
	d := dice{rand.New(rand.NewPCG(seed, 0))}
	w := &world{catalog: pick(d, olm.Known, 15, olm.Pending, olm.Unavailable), rollout: &v1alpha1.OperatorRollout{
		ObjectMeta: metav1.ObjectMeta{Name: "r", UID: "r"},
		Spec: v1alpha1.Spec{
			Mode: pick(d, v1alpha1.Enforce, 10, v1alpha1.Inform), Paused: d.percent(5), Steering: pick(d, v1alpha1.Never, 50, v1alpha1.WhenNeeded),
		},
	}}
	for n := range 1 + d.IntN(3) {
		namespace := fmt.Sprint("ns", n)
		var packages []*pkg
		for i := range 1 + d.IntN(3) {
			p := &pkg{
				namespace: namespace, name: fmt.Sprintf("p%d%d", n, i), skips: d.percent(30), subscribed: d.percent(95), automatic: d.percent(5),
				installed: pick(d, head, 70, -1, 0, 1, 2), predecessorIsLeft: d.percent(5),
				phase:  pick(d, operators.CSVPhaseSucceeded, 12, operators.CSVPhaseInstalling, operators.CSVPhaseFailed, operators.CSVPhasePending),
				member: d.percent(75), dormant: d.percent(10), wave: pick[int32](d, 2, 60, -1, 10),
			}
			p.target = pick(d, -1, 60, max(p.installed, 0), max(p.installed, 0), 1, 2, head)
			if i > 0 && d.percent(40) {
				p.needs = packages[d.IntN(i)]
			}
			packages = append(packages, p)
		}
		w.packages = append(w.packages, packages...)
		for number := range d.IntN(3) {
			w.addPlan(d, &plan{namespace: namespace, number: number + 1}, packages)
		}
	}
	return w, d
}

func (w *world) addPlan(d dice, pl *plan, packages []*pkg) {
	pl.phase = pick(d, operators.InstallPlanPhaseRequiresApproval, 15,
		operators.InstallPlanPhaseNone, operators.InstallPlanPhaseInstalling, operators.InstallPlanPhaseFailed, operators.InstallPlanPhaseComplete)
	for _, p := range packages {
		h := hop{pkg: p, from: pick(d, p.installed, 7, -1, 0, 1)}
		h.to = h.from + 1
		if p.skips {
			h.to = head
		}
		if h.from < head && d.percent(90) {
			pl.hops = append(pl.hops, h)
			p.awaits = pick(d, pl, 15, p.awaits)
		}
	}
	w.plans = append(w.plans, pl)
}

// settle makes the world one in which all is as its rollout says.
func (w *world) settle() {
	w.plans, w.catalog = nil, olm.Known
	for _, p := range w.packages {
		p.subscribed, p.automatic, p.predecessorIsLeft, p.dormant, p.awaits = true, false, false, false, nil
		p.installed, p.phase = head, operators.CSVPhaseSucceeded
		if p.member && p.target >= 0 {
			p.installed = p.target
		}
	}
}

func meta(namespace, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(namespace + "/" + name), ResourceVersion: "1"}
}

func (p *pkg) properties(minor int) []*registry.Property {
	properties := []*registry.Property{{Type: "olm.package", Value: fmt.Sprintf(`{"packageName":%q,"version":"1.%d.0"}`, p.name, minor)}}
	if p.needs != nil {
		properties = append(properties, &registry.Property{Type: "olm.package.required", Value: fmt.Sprintf(`{"packageName":%q,"versionRange":">=1.0.0"}`, p.needs.name)})
	}
	return properties
}

func (p *pkg) object(from, minor int, phase operators.ClusterServiceVersionPhase) *operators.ClusterServiceVersion {
	list := ""
	for _, property := range p.properties(minor) {
		list += fmt.Sprintf(`,{"type":%q,"value":%s}`, property.GetType(), property.GetValue())
	}
	csv := &operators.ClusterServiceVersion{TypeMeta: metav1.TypeMeta{Kind: olm.CSVs.Kind}, ObjectMeta: meta(p.namespace, p.csv(minor))}
	csv.Annotations = map[string]string{olm.PropertiesAnnotation: `{"properties":[` + list[1:] + `]}`}
	csv.Spec.Replaces, csv.Status.Phase = p.csv(from), phase
	csv.Spec.InstallModes = []operators.InstallMode{{Type: operators.InstallModeTypeAllNamespaces, Supported: true}}
	csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs = []operators.StrategyDeploymentSpec{{Name: p.name}}
	return csv
}

func (p *pkg) subscription() *olm.Subscription {
	sub := &operators.Subscription{
		ObjectMeta: meta(p.namespace, p.name),
		Spec:       &operators.SubscriptionSpec{Package: p.name, Channel: "stable", CatalogSourceNamespace: "olm", CatalogSource: "catalog"},
		Status:     operators.SubscriptionStatus{State: operators.SubscriptionStateAtLatest, InstalledCSV: p.csv(p.installed), CurrentCSV: p.csv(p.installed)},
	}
	if !p.automatic {
		sub.Spec.InstallPlanApproval = operators.ApprovalManual
	}
	if pl := p.awaits; pl != nil {
		sub.Status.State, sub.Status.CurrentCSV = operators.SubscriptionStateUpgradePending, p.csv(pl.hopOf(p).to)
		sub.Status.InstallPlanRef = &corev1.ObjectReference{Name: pl.name(), UID: meta(pl.namespace, pl.name()).UID}
		sub.Status.Conditions = []operators.SubscriptionCondition{{Type: operators.SubscriptionInstallPlanPending, Status: corev1.ConditionTrue}}
	}
	return olm.NewSubscription(sub)
}

func (p *plan) hopOf(of *pkg) hop {
	return p.hops[slices.IndexFunc(p.hops, func(h hop) bool { return h.pkg == of })]
}

func (p *plan) object() *olm.Plan {
	in := &operators.InstallPlan{ObjectMeta: meta(p.namespace, p.name())}
	in.Spec.Generation, in.Status.Phase = p.number, p.phase
	in.Spec.Approved = p.phase != operators.InstallPlanPhaseRequiresApproval && p.phase != operators.InstallPlanPhaseNone
	for _, h := range p.hops {
		in.Spec.ClusterServiceVersionNames = append(in.Spec.ClusterServiceVersionNames, h.csv(h.to))
		manifest, _ := json.Marshal(h.object(h.from, h.to, ""))
		in.Status.Plan = append(in.Status.Plan, &operators.Step{Resolving: h.csv(h.to), Resource: operators.StepResource{
			Group: olm.CSVs.Group, Version: olm.CSVs.Version, Kind: olm.CSVs.Kind, Name: h.csv(h.to), Manifest: string(manifest),
		}})
	}
	return olm.NewPlan(in)
}

func (w *world) objects() []olm.Object {
	objects := []olm.Object{&olm.CatalogSource{ObjectMeta: meta("olm", "catalog"), Address: "catalog:50051", State: "READY"}}
	for i, p := range w.packages {
		if i == 0 || w.packages[i-1].namespace != p.namespace {
			objects = append(objects, olm.NewOperatorGroup(&operatorsv1.OperatorGroup{ObjectMeta: meta(p.namespace, "group"), Status: operatorsv1.OperatorGroupStatus{Namespaces: []string{""}}}))
		}
		if p.subscribed {
			objects = append(objects, p.subscription())
		}
		if p.installed >= 0 {
			objects = append(objects, olm.NewCSV(p.object(p.installed-1, p.installed, p.phase)))
		}
		if p.replacing() {
			objects = append(objects, olm.NewCSV(p.object(-1, p.installed-1, operators.CSVPhaseReplacing)))
		}
	}
	for _, pl := range w.plans {
		objects = append(objects, pl.object())
	}
	return objects
}

func (p *pkg) replacing() bool { return p.predecessorIsLeft && p.installed > 0 }

// decide asks for a decision, with objects and members in the order that shuffle leaves them in.
func (w *world) decide(shuffle func(n int, swap func(i, j int)), memory decision.Memory, now time.Time) Decision {
	rollout, objects, packages := *w.rollout, w.objects(), slices.Clone(w.packages)
	shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
	shuffle(len(packages), func(i, j int) { packages[i], packages[j] = packages[j], packages[i] })
	for _, p := range packages {
		if ref := (v1alpha1.PackageRef{Namespace: p.namespace, Package: p.name}); p.member {
			version := fmt.Sprintf("1.%d.0", p.target)
			if p.target < 0 {
				version = "latest"
			}
			rollout.Spec.Operators = append(rollout.Spec.Operators, v1alpha1.Operator{PackageRef: ref, Wave: &p.wave, Version: version})
		} else if p.dormant {
			rollout.Spec.Dormant = append(rollout.Spec.Dormant, v1alpha1.Dormant{PackageRef: ref})
		}
	}
	return Decide(Input{Rollout: &rollout, Memory: memory, DaemonNamespace: "olmwave"}, olm.NewReader(olm.NewSnapshot(objects), w), now)
}

// steps returns the actions of decisions, less olmwave's own records, which a world does not keep.
func steps(decisions ...Decision) (actions []decision.Action) {
	for _, d := range decisions {
		actions = append(actions, d.Actions...)
	}
	return slices.DeleteFunc(actions, func(a decision.Action) bool { return a.Bookkeeping })
}

func (*world) ServerVersion() string { return "v1.36.0" }

func (*world) Answer(request olm.Request) olm.Answer {
	if request.Group == "config.openshift.io" {
		return olm.Answer{State: olm.KindAbsent}
	}
	return olm.Answer{State: olm.Known}
}

func (w *world) Catalog(olm.CatalogRequest) olm.CatalogAnswer {
	if w.catalog != olm.Known {
		return olm.CatalogAnswer{State: w.catalog, Err: errors.New("no connection")}
	}
	var entries []*olm.Entry
	for _, p := range w.packages {
		for minor := range head + 1 {
			bundle := &registry.Bundle{CsvName: p.csv(minor), ChannelName: "stable", Replaces: p.csv(minor - 1), Properties: p.properties(minor)}
			if p.skips && minor == head {
				bundle.SkipRange = fmt.Sprintf("<1.%d.0", head)
			}
			entries = append(entries, olm.NewEntry(bundle))
		}
	}
	return olm.CatalogAnswer{State: olm.Known, Catalog: olm.NewCatalog(entries, nil)}
}
