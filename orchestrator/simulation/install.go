package simulation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/blang/semver/v4"
	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

const (
	daemonNamespace = "olmwave"
	// exampleAPI has the kinds Gate and Provider.
	exampleGroup = "example.io"
	exampleAPI   = exampleGroup + "/v1"
	// firstPlatform is OpenShift's minor version until it is upgraded.
	firstPlatform = 17
)

// install brings up the world's operators at their first versions, and only then publishes their upgrades and creates the rollouts.
func (r *run) install() {
	catalog := &history.Catalog{}
	for i := range r.Operators {
		o := &r.Operators[i]
		catalog.Entries = append(catalog.Entries, r.entry(o, 0), r.entry(o, 1))
		r.server.Create(newObject("v1", "Namespace", o.Namespace, nil))
		r.server.Create(&operatorsv1.OperatorGroup{
			ObjectMeta: metav1.ObjectMeta{Namespace: o.Namespace, Name: "group"}, Status: operatorsv1.OperatorGroupStatus{Namespaces: []string{o.Namespace}},
		})
	}
	r.server.Create(catalog)
	r.server.Create(newObject("v1", "Namespace", daemonNamespace, nil))
	r.server.Create(newObject("apiextensions.k8s.io/v1", "CustomResourceDefinition", "gates."+exampleGroup, nil))
	r.server.Create(newObject("apiextensions.k8s.io/v1", "CustomResourceDefinition", "providers."+exampleGroup, nil))
	r.server.Create(clusterVersion(firstPlatform, "Completed"))
	r.server.Create(&operators.CatalogSource{
		ObjectMeta: metav1.ObjectMeta{Namespace: olmmodel.CatalogNamespace, Name: olmmodel.CatalogName},
		Spec:       operators.CatalogSourceSpec{Address: "catalog:50051"},
		Status:     operators.CatalogSourceStatus{GRPCConnectionState: &operators.GRPCConnectionState{LastObservedState: "READY"}},
	})
	for i := range r.Operators {
		if o := &r.Operators[i]; !o.NotInstalled {
			sub, csv := o.subscription(), olmmodel.NewCSV(o.Namespace, r.entry(o, 1), "")
			sub.Status = operators.SubscriptionStatus{State: operators.SubscriptionStateAtLatest, CurrentCSV: csv.Name, InstalledCSV: csv.Name}
			if o.Parent != "" && !o.Declared {
				sub.OwnerReferences = ownedBy(r.subscription(r.named(o.Parent)))
			}
			r.server.Create(csv)
			r.server.Create(sub)
		}
	}
	r.installExtensions()
	r.installData()
	for r.olm.Tasks() > 0 {
		r.olm.Step(0)
	}
	r.server.Now = r.server.Now.Add(time.Hour)
	for i := range r.Operators {
		o := &r.Operators[i]
		if o.NotInstalled && o.Role != Manifest && (o.Role != Unmanaged || o.NeededBy == "") {
			r.server.Create(o.subscription())
		}
		r.publish(o, o.Upgrades)
	}
	for i := range r.Extensions {
		r.publish(&r.Extensions[i].Operator, r.Extensions[i].Upgrades)
	}
	for i := range r.Rollouts {
		r.createRollout(i)
	}
}

func newObject(apiVersion, kind, name string, status map[string]any) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": map[string]any{"name": name}, "status": status}}
}

func clusterVersion(minor int, state string) *unstructured.Unstructured {
	update := func(minor int, state string) any {
		return map[string]any{"version": fmt.Sprintf("4.%d.0", minor), "state": state}
	}
	return newObject("config.openshift.io/v1", "ClusterVersion", "version", map[string]any{"history": []any{update(minor, state), update(minor-1, "Completed")}})
}

func (o *Operator) subscription() *operators.Subscription {
	sub := olmmodel.NewSubscription(o.Namespace, o.Package, o.channel(0), operators.ApprovalManual)
	if o.NoChannel {
		sub.Spec.Channel = ""
	}
	if o.Automatic {
		sub.Spec.InstallPlanApproval = operators.ApprovalAutomatic
	}
	if o.StartingCSV {
		sub.Spec.StartingCSV = history.CSVName(o.Package, versions[0])
	}
	if o.Role == Annotated || o.Role == Adopted {
		sub.Annotations = inWave(o.Wave)
	}
	return sub
}

func inWave(wave int) map[string]string {
	return map[string]string{v1alpha1.WaveAnnotation: strconv.Itoa(wave)}
}

func rolloutName(i int) string { return fmt.Sprint("rollout", i) }

func rolloutKey(name string) history.Key { return history.Key{Resource: history.Rollouts, Name: name} }

func manifestsName(rollout string) string { return rollout + "-manifests" }

// waveName names a wave's gate and its ConfigMap.
func waveName(rollout, wave int) string { return fmt.Sprint(rolloutName(rollout), "-wave", wave) }

func (r *run) createRollout(i int) {
	rollout := &v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: rolloutName(i)},
		Spec:       v1alpha1.Spec{Mode: v1alpha1.Enforce, Steering: v1alpha1.Never},
	}
	spec, files := &rollout.Spec, map[string]string{}
	r.declareWaves(i, spec, files)
	r.declarePool(i, files)
	for j := range r.Operators {
		if o := &r.Operators[j]; o.Rollout == i {
			r.declare(o, spec, files)
		}
	}
	for j := range r.Extensions {
		if e := &r.Extensions[j]; e.Rollout == i {
			e.declare(spec)
		}
	}
	if len(files) > 0 {
		spec.Manifests = []v1alpha1.ManifestSource{{ConfigMap: manifestsName(rollout.Name)}}
		r.server.Create(&corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: daemonNamespace, Name: spec.Manifests[0].ConfigMap}, Data: files})
	}
	if r.Rollouts[i].Locked {
		r.lock(rollout)
	}
	if r.Foresee && i == 0 {
		r.result.Forecast, _ = r.foresee(rollout)
	}
	r.server.Create(&unstructured.Unstructured{Object: must(runtime.DefaultUnstructuredConverter.ToUnstructured(rollout))})
}

func (r *run) declareWaves(i int, spec *v1alpha1.Spec, files map[string]string) {
	if r.Rollouts[i].Steering {
		spec.Steering = v1alpha1.WhenNeeded
	}
	spec.Windows = r.Rollouts[i].windows()
	if r.Rollouts[i].RelinkCSV {
		spec.Repairs.Enable = []v1alpha1.Repair{v1alpha1.RelinkCSV}
	}
	for number, wave := range r.Rollouts[i].Waves {
		name, pace := waveName(i, number), v1alpha1.Wave{Wave: int32(number), MaxConcurrent: wave.MaxConcurrent}
		if wave.Soak {
			pace.Soak = "10m"
		}
		if wave.Rollback {
			pace.OnFailure = v1alpha1.Rollback
		}
		if wave.Timeout {
			pace.Timeout = "30m"
		}
		if pace != (v1alpha1.Wave{Wave: pace.Wave}) {
			spec.Waves = append(spec.Waves, pace)
		}
		if wave.Gate != "" {
			spec.Gates = append(spec.Gates, v1alpha1.Gate{
				Wave: pace.Wave, When: wave.Gate, APIVersion: exampleAPI, Kind: "Gate", Name: name, Expression: "self.status.open",
			})
			r.server.Create(newObject(exampleAPI, "Gate", name, map[string]any{"open": false}))
			r.after(time.Duration(number)*time.Second, func() { r.setGate(name, true) })
		}
		if wave.ConfigMap {
			namespace := daemonNamespace
			if wave.AmongOperators {
				namespace = r.Operators[0].Namespace
			}
			files[name+".json"] = manifest("v1", "ConfigMap", namespace, name, number, "data", map[string]string{"key": "value"})
		}
	}
}

func (r Rollout) windows() []v1alpha1.Window {
	if !r.Window {
		return nil
	}
	return []v1alpha1.Window{{Schedule: "40 * * * *", Duration: "20m4s"}}
}

func (r *run) declare(o *Operator, spec *v1alpha1.Spec, files map[string]string) {
	ref := v1alpha1.PackageRef{Namespace: o.Namespace, Package: o.Package}
	if o.BadRelease && !o.ListedLate {
		spec.BadReleases = append(spec.BadReleases, history.CSVName(o.Package, versions[badRelease]))
	}
	if o.Errs {
		spec.Gates = append(spec.Gates, v1alpha1.Gate{Wave: int32(o.Wave), Query: fmt.Sprintf(history.ErrorsQuery, o.Namespace)})
	}
	if o.Dormancy != Awake {
		rule := v1alpha1.Dormant{PackageRef: ref}
		if kind := map[Dormancy]string{UnlessProvider: "Provider", UnlessMistyped: "Providers"}[o.Dormancy]; kind != "" {
			rule.Unless = []v1alpha1.ObjectMatch{{APIVersion: exampleAPI, Kind: kind}}
		}
		spec.Dormant = append(spec.Dormant, rule)
	}
	if o.Expedited && o.Role != Unmanaged {
		spec.Expedite = append(spec.Expedite, v1alpha1.Expedite{PackageRef: ref, Reason: "a fix", Until: metav1.NewTime(start.Add(time.Minute))})
	}
	declared := v1alpha1.Operator{PackageRef: ref, Version: cmp.Or(o.Version, "latest")}
	switch o.Role {
	case Unmanaged:
		return
	case Adopted:
		spec.Adopt = &v1alpha1.Adopt{}
		return
	case Listed:
		declared.Wave = new(int32(o.Wave))
	case Manifest:
		files[o.Package+".json"] = manifest(operators.SubscriptionCRDAPIVersion, operators.SubscriptionKind, o.Namespace, o.Package, o.Wave, "spec", o.subscription().Spec)
	case Annotated:
	}
	if o.Channels && o.Leader == "" && (!o.NoChannel || o.AwaitsPlatform) {
		declared.Channels, declared.Followers = r.channelPath(o)
	}
	for _, child := range r.Operators {
		if child.Parent == o.Package && child.Declared {
			declared.Children = append(declared.Children, v1alpha1.Child{Package: child.Package})
		}
	}
	if o.Via != "" {
		spec.Operators = append(spec.Operators, o.earlierEntry(&declared))
	}
	spec.Operators = append(spec.Operators, declared)
}

// earlierEntry splits the way to Via off an operator's entry.
func (o *Operator) earlierEntry(last *v1alpha1.Operator) v1alpha1.Operator {
	first, channels := *last, min(len(last.Channels), int(semver.MustParse(o.Via).Minor)+1)
	first.Version, first.Channels = o.Via, slices.Clone(last.Channels[:channels])
	last.Wave, last.Channels, last.Followers = new(int32(maxWaves-1)), last.Channels[channels:], nil
	for _, channels := range [][]v1alpha1.Channel{first.Channels, last.Channels} {
		for i := range channels {
			channels[i].When = ""
		}
	}
	if o.AwaitsPlatform {
		last.When = afterPlatformUpgrade
	}
	return first
}

var afterPlatformUpgrade = fmt.Sprint("cluster.version.minor >= ", firstPlatform+1)

func (r *run) channelPath(o *Operator) (path []v1alpha1.Channel, followers []string) {
	for minor := range max(1, uint64(1+o.Upgrades)/2) + 1 {
		path = append(path, v1alpha1.Channel{Name: o.channel(minor)})
	}
	if o.AwaitsPlatform {
		path[len(path)-1].When = afterPlatformUpgrade
	}
	for _, other := range r.Operators {
		if other.Leader == o.Package {
			followers = append(followers, other.Package)
		}
	}
	return path, followers
}

func manifest(apiVersion, kind, namespace, name string, wave int, field string, content any) string {
	return string(must(json.Marshal(map[string]any{
		"apiVersion": apiVersion, "kind": kind, "metadata": metav1.ObjectMeta{Namespace: namespace, Name: name, Annotations: inWave(wave)}, field: content,
	})))
}

// must is for conversions of the simulation's own objects, which cannot fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
