package olm

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"

	ranges "github.com/Masterminds/semver/v3"
	"github.com/blang/semver/v4"
	"github.com/go-json-experiment/json"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
)

var olmV1 = schema.GroupVersion{Group: "olm.operatorframework.io", Version: "v1"}

// The kinds of OLM v1. A Snapshot has neither, since most clusters have no use for them.
var (
	ExtensionKind      = olmV1.WithKind("ClusterExtension")
	ClusterCatalogKind = olmV1.WithKind("ClusterCatalog")
	// AllExtensions selects every ClusterExtension.
	AllExtensions = Query{GroupVersionKind: ExtensionKind}
)

const (
	// PinnedAnnotation repeats the version that olmwave last wrote, so that anyone else's change shows.
	PinnedAnnotation = "olmwave.io/pinned-version"
	// OriginalVersionAnnotation records the version or range that the pin replaced. Empty means that there was none.
	OriginalVersionAnnotation = "olmwave.io/original-version"
	// watchNamespaceAnnotation is how early releases of OLM v1 narrow an extension to one namespace.
	watchNamespaceAnnotation = "olm.operatorframework.io/watch-namespace"
)

// Extension is a compacted ClusterExtension.
type Extension struct {
	metav1.ObjectMeta
	InstallNamespace, ServiceAccount, Package string
	// Channels and Selector narrow where its bundles come from. Empty ones allow all.
	Channels []string
	Selector *metav1.LabelSelector
	// Version is spec.source.catalog.version: one version, a range, or nothing.
	Version string
	// Manager is the field manager, besides olmwave, that has the most to do with Version.
	Manager string
	// EditedAt is when the spec last changed, as far as the object tells.
	EditedAt      time.Time
	SelfCertified bool
	// SkipsCRDChecks is set if OLM is told to write any CRD, whatever that drops.
	SkipsCRDChecks bool
	// Reinstall is the last that was made, if any was.
	Reinstall *Reinstall
	// Configured is set if it may watch less than all namespaces.
	Configured bool

	// Installed is nil if nothing is, and also while OLM cannot tell.
	Installed                       *Release
	InstalledCondition, Progressing metav1.Condition
}

// clusterExtension is as much of the API type as olmwave reads. OLM's own would bring in controller-runtime.
type clusterExtension struct {
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		Namespace      string `json:"namespace"`
		ServiceAccount struct {
			Name string `json:"name"`
		} `json:"serviceAccount"`
		Config  *struct{} `json:"config"`
		Install struct {
			Preflight struct {
				CRDUpgradeSafety struct {
					Enforcement string `json:"enforcement"`
				} `json:"crdUpgradeSafety"`
			} `json:"preflight"`
		} `json:"install"`
		Source struct {
			Catalog struct {
				PackageName             string                `json:"packageName"`
				Version                 string                `json:"version"`
				Channels                []string              `json:"channels"`
				Selector                *metav1.LabelSelector `json:"selector"`
				UpgradeConstraintPolicy string                `json:"upgradeConstraintPolicy"`
			} `json:"catalog"`
		} `json:"source"`
	} `json:"spec"`
	Status struct {
		Conditions []metav1.Condition `json:"conditions"`
		Install    struct {
			Bundle struct {
				Name    string `json:"name"`
				Version string `json:"version"`
			} `json:"bundle"`
		} `json:"install"`
	} `json:"status"`
}

// NewExtension compacts a ClusterExtension, or a manifest of one. What does not fit the type is the API server's to refuse.
func NewExtension(u *unstructured.Unstructured) *Extension {
	var in clusterExtension
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, &in)
	source := in.Spec.Source.Catalog
	e := &Extension{
		ObjectMeta: annotated(&in), InstallNamespace: in.Spec.Namespace, ServiceAccount: in.Spec.ServiceAccount.Name,
		Package: source.PackageName, Channels: source.Channels, Selector: source.Selector, Version: source.Version,
		SelfCertified:  source.UpgradeConstraintPolicy == selfCertified,
		SkipsCRDChecks: in.Spec.Install.Preflight.CRDUpgradeSafety.Enforcement == "None", Reinstall: reinstallIn(in.Annotations),
		Configured:         in.Spec.Config != nil || in.Annotations[watchNamespaceAnnotation] != "",
		InstalledCondition: condition(in.Status.Conditions, "Installed"), Progressing: condition(in.Status.Conditions, "Progressing"),
	}
	e.readManagers(in.ManagedFields)
	if version, err := semver.ParseTolerant(in.Status.Install.Bundle.Version); err == nil {
		e.Installed = &Release{CSV: in.Status.Install.Bundle.Name, Package: e.Package, Version: version}
	}
	return e
}

// CheckExtension says which field of a ClusterExtension, given as JSON, does not fit its type.
func CheckExtension(data []byte) error { return json.Unmarshal(data, &clusterExtension{}, Lenient) }

func condition(conditions []metav1.Condition, kind string) metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(conditions, kind), metav1.Condition{})
}

func (e *Extension) readManagers(entries []metav1.ManagedFieldsEntry) {
	var ofVersion, ofSource string
	e.EditedAt = e.CreationTimestamp.Time
	for _, entry := range entries {
		if entry.Subresource != "" || entry.FieldsV1 == nil || !bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:source"`)) {
			continue
		}
		if entry.Time != nil && entry.Time.After(e.EditedAt) {
			e.EditedAt = entry.Time.Time
		}
		switch {
		case entry.Manager == FieldManager:
		case bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:version"`)):
			ofVersion = entry.Manager
		default:
			ofSource = entry.Manager
		}
	}
	e.Manager = cmp.Or(ofVersion, ofSource)
}

var extensionView = NewView(NewExtension)

// Extensions reads every ClusterExtension, by name.
func (r *Reader) Extensions() ([]*Extension, Answer) {
	extensions, answer := Read(r, AllExtensions, extensionView)
	for i, e := range extensions {
		if r.expected != nil && r.expected.Name == e.Name {
			extensions[i] = r.expected
		}
	}
	return extensions, answer
}

// ExtensionName names a ClusterExtension in a sentence, and apart from any operator or namespace.
func ExtensionName(name string) string { return ExtensionKind.Kind + " " + name }

func (e *Extension) String() string { return ExtensionName(e.Name) }

// Observed reports whether the status is about the present spec.
func (e *Extension) Observed() bool {
	return e.Progressing.Type != "" && e.Progressing.ObservedGeneration >= e.Generation
}

// Failure returns why OLM has not brought about the present spec, in its own words, or nothing.
func (e *Extension) Failure() string {
	switch {
	case !e.Observed() || e.Progressing.Reason == "Succeeded" || e.RollingOut():
		return ""
	case e.InstalledCondition.Status == metav1.ConditionUnknown: // the cause is only here
		return cmp.Or(e.InstalledCondition.Message, e.Progressing.Message, e.Progressing.Reason)
	}
	return cmp.Or(e.Progressing.Message, e.Progressing.Reason)
}

// RollingOut reports whether OLM is applying a bundle in phases, as its later releases can.
func (e *Extension) RollingOut() bool { return e.Progressing.Reason == "RollingOut" }

// FailsToApply reports whether OLM has chosen a bundle and cannot install it. Part of it may be installed then.
func (e *Extension) FailsToApply() bool {
	return strings.Contains(e.Failure(), "error for resolved bundle")
}

// Exact returns the one version that the spec allows, if it is no range.
func (e *Extension) Exact() (semver.Version, bool) { return ExactVersion(e.Version) }

// ExactVersion returns the one version that a range of OLM v1's names, if that is all it does.
func ExactVersion(text string) (version semver.Version, exact bool) {
	version, err := semver.Parse(strings.TrimLeft(strings.TrimSpace(text), "=v "))
	return version, err == nil
}

// AtRest reports whether the spec allows nothing but the installed version.
func (e *Extension) AtRest() bool {
	version, exact := e.Exact()
	return exact && e.Installed != nil && version.EQ(e.Installed.Version)
}

// Pinned reports whether the version in the spec is the one that olmwave wrote.
func (e *Extension) Pinned() bool {
	return e.Version != "" && e.Version == e.Annotations[PinnedAnnotation]
}

// Original returns the version or range that the extension's owner last gave it.
func (e *Extension) Original() string {
	if e.Pinned() {
		return e.Annotations[OriginalVersionAnnotation]
	}
	return e.Version
}

// Pin allows one version alone. Unless that is the installed one, OLM installs it at once.
func (e *Extension) Pin(version semver.Version) Write {
	return e.setVersion(version.String(), Fields{PinnedAnnotation: version.String(), OriginalVersionAnnotation: e.Original()})
}

// Unpin removes olmwave's marks, and leaves a version or a range. Empty allows any.
func (e *Extension) Unpin(version string) Write {
	var value any
	if version != "" {
		value = version
	}
	return e.setVersion(value, Fields{PinnedAnnotation: nil, OriginalVersionAnnotation: nil, ReceiptAnnotation: nil})
}

func (e *Extension) setVersion(version any, marks Fields) Write {
	patch := CatalogFields(Fields{"version": version})
	patch["metadata"] = annotations(marks)
	return MergePatch(olmV1.WithResource("clusterextensions"), e, patch)
}

// CatalogFields returns a patch of a ClusterExtension's spec.source.catalog.
func CatalogFields(fields Fields) Fields {
	return Fields{"spec": Fields{"source": Fields{"catalog": fields}}}
}

// ExtensionRange reads spec.source.catalog.version as OLM v1 does. Empty includes every version, and what does not parse none.
func ExtensionRange(text string) semver.Range {
	constraints, invalid := ranges.NewConstraint(text)
	return func(v semver.Version) bool {
		version, err := ranges.NewVersion(v.String())
		return text == "" || (invalid == nil && err == nil && constraints.Check(version))
	}
}

var deploymentView = TypedView(func(in *appsv1.Deployment, _ error) *Deployment { return NewDeployment(in) })

// DeploymentQuery selects the extension's Deployments.
func (e *Extension) DeploymentQuery() Query {
	return e.Owned(Deployments.GroupVersionKind)
}

// Owned selects the objects of a kind that OLM has installed for the extension.
func (e *Extension) Owned(kind schema.GroupVersionKind) Query {
	return Query{
		GroupVersionKind: kind, Namespace: e.InstallNamespace,
		Selector: olmV1.Group + "/owner-kind=" + ExtensionKind.Kind + "," + olmV1.Group + "/owner-name=" + e.Name,
	}
}

// ExtensionDeployments reads an extension's Deployments. Only they tell whether it runs.
func (r *Reader) ExtensionDeployments(e *Extension) ([]*Deployment, Answer) {
	return Read(r, e.DeploymentQuery(), deploymentView)
}

// PodsReady reports whether the Deployment has all its pods, and no older ones, as of its last status.
func (d *Deployment) PodsReady() bool {
	return max(d.Status.AvailableReplicas, d.Status.ReadyReplicas) >= d.Replicas && d.Status.Replicas <= d.Status.UpdatedReplicas
}

// Unready returns a Deployment whose present spec is not yet running, or nil.
func Unready(deployments []*Deployment) *Deployment {
	return find(deployments, func(d *Deployment) bool {
		return !d.PodsReady() || d.Status.AvailableReplicas < d.Replicas || d.Status.ObservedGeneration < d.Generation || d.DeletionTimestamp != nil
	})
}

// AvailableSince returns when the last of some Deployments became available, which tells of an outage that nobody saw.
func AvailableSince(deployments []*Deployment) (since time.Time) {
	for _, d := range deployments {
		for _, c := range d.Status.Conditions {
			if c.Type == appsv1.DeploymentAvailable && c.LastTransitionTime.After(since) {
				since = c.LastTransitionTime.Time
			}
		}
	}
	return since
}

// LastMoved returns when any of some Deployments last made progress or lost its pods.
func LastMoved(deployments ...*Deployment) time.Time {
	times := []time.Time{{}}
	for _, d := range deployments {
		times = append(times, d.CreationTimestamp.Time)
		for _, c := range d.Status.Conditions {
			times = append(times, c.LastUpdateTime.Time)
		}
	}
	return slices.MaxFunc(times, time.Time.Compare)
}
