package olm

import (
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Plan is a compacted InstallPlan. A complete plan keeps no bundles or steps.
type Plan struct {
	metav1.ObjectMeta
	// Number is spec.generation, which orders the plans of a namespace.
	Number   int
	Approved bool
	// Ours is set if it was olmwave that approved the plan.
	Ours bool
	// Receipt is the ID of olmwave's record of that.
	Receipt string
	// Reinstall is set if olmwave wrote the plan itself.
	Reinstall *Reinstall
	// Phase is empty until OLM has written the plan's contents, which it may never do.
	Phase v1alpha1.InstallPlanPhase
	// Reason and Message are OLM's words for what went wrong, if anything did.
	Reason  v1alpha1.InstallPlanConditionReason
	Message string
	// Started is when OLM began to run the plan, if it has.
	Started time.Time
	Bundles []*Bundle
	// csvs are the names that its spec lists, which a complete plan keeps too.
	csvs []string
}

// Bundle is one operator's hop in a plan.
type Bundle struct {
	Release
	Replaces string
	Catalog  types.NamespacedName
	// ConfigMap holds the unpacked bundle image. An inline bundle has none.
	ConfigMap types.NamespacedName
	Lookup    Lookup
	// Subscribes is set when the plan also creates the bundle's Subscription, as for a new dependency.
	Subscribes bool
	Steps      []Step

	inline        Memo[struct{}, *Content]
	inlineDigests Memo[struct{}, Digests]
}

// Lookup is a bundle image that a plan has OLM unpack. An inline bundle has none.
type Lookup struct {
	// Namespace is the catalog's, where the unpack Job runs.
	Image, Namespace string
	Failed           bool
}

// Step is one object that a plan writes.
type Step struct {
	schema.GroupVersionKind
	Name   string
	Status v1alpha1.StepStatus
	// Manifest is the whole object, for an inline bundle in a plan that awaits approval.
	Manifest string
}

// NewPlan compacts an InstallPlan.
func NewPlan(in *v1alpha1.InstallPlan) *Plan {
	p := &Plan{
		ObjectMeta: identity(in),
		Number:     in.Spec.Generation,
		Approved:   in.Spec.Approved,
		Ours:       in.Annotations[ApprovedByAnnotation] != "",
		Receipt:    in.Annotations[ReceiptAnnotation],
		Reinstall:  reinstallIn(in.Annotations),
		Phase:      in.Status.Phase,
		Message:    in.Status.Message,
		csvs:       in.Spec.ClusterServiceVersionNames,
	}
	if p.Complete() {
		return p
	}
	if at := in.Status.StartTime; at != nil {
		p.Started = at.Time
	}
	if c := in.Status.GetCondition(v1alpha1.InstallPlanInstalled); c.Status == corev1.ConditionFalse && c.Message != "" {
		p.Reason, p.Message = c.Reason, c.Message
	}
	// Every source of names counts, so that no CSV slips through unjudged.
	for _, name := range p.csvs {
		p.bundle(name)
	}
	for _, lookup := range in.Status.BundleLookups {
		b := p.bundle(lookup.Identifier)
		b.Replaces = lookup.Replaces
		b.setProperties(lookup.Properties)
		if ref := lookup.CatalogSourceRef; ref != nil {
			b.Lookup = Lookup{lookup.Path, ref.Namespace, lookup.GetCondition(v1alpha1.BundleLookupFailed).Status == corev1.ConditionTrue}
		}
	}
	for _, step := range in.Status.Plan {
		if step != nil {
			p.bundle(step.Resolving).addStep(step, p.AwaitsApproval())
		}
	}
	slices.SortFunc(p.Bundles, func(a, b *Bundle) int { return strings.Compare(a.CSV, b.CSV) })
	return p
}

func (p *Plan) bundle(csv string) *Bundle {
	for _, b := range p.Bundles {
		if b.CSV == csv {
			return b
		}
	}
	b := &Bundle{Release: Release{CSV: csv}}
	p.Bundles = append(p.Bundles, b)
	return b
}

// bundlePointer is the manifest of a step whose object is in an unpacked bundle image.
type bundlePointer struct {
	Kind       string `json:"kind"`
	Namespace  string `json:"namespace"`
	Name       string `json:"name"`
	Replaces   string `json:"replaces"`
	Properties string `json:"properties"`
}

func (b *Bundle) addStep(in *v1alpha1.Step, keepManifest bool) {
	resource := in.Resource
	step := Step{
		GroupVersionKind: schema.GroupVersionKind{Group: resource.Group, Version: resource.Version, Kind: resource.Kind},
		Name:             resource.Name,
		Status:           in.Status,
	}
	switch resource.Kind {
	case v1alpha1.SubscriptionKind:
		b.Subscribes = true
	case v1alpha1.ClusterServiceVersionKind:
		b.Catalog = types.NamespacedName{Namespace: resource.CatalogSourceNamespace, Name: resource.CatalogSource}
		b.describe(resource.Manifest)
	}
	// The CSV is the first step of its bundle, so the form is known by now.
	if keepManifest && b.ConfigMap.Name == "" {
		step.Manifest = resource.Manifest
	}
	b.Steps = append(b.Steps, step)
}

// describe fills the bundle in from the manifest of its CSV step, in either form.
func (b *Bundle) describe(manifest string) {
	var pointer bundlePointer
	if json.Unmarshal([]byte(manifest), &pointer, Lenient) == nil && pointer.Kind == "ConfigMap" {
		b.ConfigMap = types.NamespacedName{Namespace: pointer.Namespace, Name: pointer.Name}
		b.Replaces = pointer.Replaces
		b.setProperties(pointer.Properties)
		return
	}
	var csv v1alpha1.ClusterServiceVersion
	if json.Unmarshal([]byte(manifest), &csv, Lenient) == nil {
		b.Release, b.Replaces = releaseOf(&csv), csv.Spec.Replaces
	}
}

// setProperties replaces what is known of the release. A plan has the same list in the bundle's lookup and in its CSV's step.
func (b *Bundle) setProperties(text string) {
	if text == "" {
		return
	}
	b.Release = Release{CSV: b.CSV}
	b.addProperties(text)
}

func (p *Plan) addTo(ns *Namespace) { ns.Plans = append(ns.Plans, p) }

// AwaitsApproval reports whether the plan is ready to be approved. Writing to it any
// sooner makes OLM's own status write conflict, and the plan then stays empty for good.
func (p *Plan) AwaitsApproval() bool {
	return p.Phase == v1alpha1.InstallPlanPhaseRequiresApproval && !p.Approved && p.DeletionTimestamp == nil
}

// Running reports whether the plan is approved and has not ended.
func (p *Plan) Running() bool {
	return p.Phase == v1alpha1.InstallPlanPhaseInstalling || (p.Approved && p.Phase == v1alpha1.InstallPlanPhaseRequiresApproval)
}

// Complete reports whether OLM has written all of the plan's objects. None of them need run yet.
func (p *Plan) Complete() bool { return p.Phase == v1alpha1.InstallPlanPhaseComplete }

// Failed reports whether OLM has given up on the plan.
func (p *Plan) Failed() bool { return p.Phase == v1alpha1.InstallPlanPhaseFailed }

// Lists reports whether the plan's spec names a CSV. That is known of a complete plan too.
func (p *Plan) Lists(csv string) bool { return slices.Contains(p.csvs, csv) }

// Bundle returns the plan's hop for a package, or nil. A nil plan has none.
func (p *Plan) Bundle(pkg string) *Bundle {
	if p == nil {
		return nil
	}
	return find(p.Bundles, func(b *Bundle) bool { return b.Package == pkg })
}

// Contents lists the plan's hops for people.
func (p *Plan) Contents() string {
	hops := make([]string, len(p.Bundles))
	for i, b := range p.Bundles {
		hops[i] = b.String()
	}
	return strings.Join(hops, ", ")
}
