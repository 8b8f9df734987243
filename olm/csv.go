package olm

import (
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
)

// CSV is a compacted ClusterServiceVersion.
type CSV struct {
	metav1.ObjectMeta
	Release
	Replaces       string
	Deployments    []DeploymentSpec
	OwnsAPIService bool
	// MaySubscribe says that its operator has the right to create Subscriptions.
	MaySubscribe bool

	Phase   v1alpha1.ClusterServiceVersionPhase
	Reason  v1alpha1.ConditionReason
	Message string
	// PhaseSince is reset by each turn of OLM's retry loop, so it is no measure of a stall.
	PhaseSince time.Time
	// History and Requirements are kept only while the CSV has not succeeded.
	History      []v1alpha1.ClusterServiceVersionCondition
	Requirements []v1alpha1.RequirementStatus
}

// DeploymentSpec is a Deployment as a CSV declares it.
type DeploymentSpec struct {
	Name     string
	Replicas int32
	Selector *metav1.LabelSelector
	// PodLabels are what a Service finds its pods by.
	PodLabels map[string]string
}

// NewCSV compacts a ClusterServiceVersion.
func NewCSV(in *v1alpha1.ClusterServiceVersion) *CSV {
	c := &CSV{
		ObjectMeta:     identity(in),
		Release:        releaseOf(in),
		Replaces:       in.Spec.Replaces,
		OwnsAPIService: len(in.Spec.APIServiceDefinitions.Owned) > 0,
		MaySubscribe:   maySubscribe(&in.Spec.InstallStrategy.StrategySpec),
		Phase:          in.Status.Phase,
		Reason:         in.Status.Reason,
		Message:        in.Status.Message,
	}
	c.Labels, c.Finalizers = in.Labels, in.Finalizers
	if c.IsHold() {
		c.Annotations = in.Annotations
	}
	if at := in.Status.LastTransitionTime; at != nil {
		c.PhaseSince = at.Time
	}
	if !c.Succeeded() {
		c.History, c.Requirements = in.Status.Conditions, in.Status.RequirementStatus
	}
	for _, d := range in.Spec.InstallStrategy.StrategySpec.DeploymentSpecs {
		c.Deployments = append(c.Deployments, DeploymentSpec{Name: d.Name, Replicas: ptr.Deref(d.Spec.Replicas, 1), Selector: d.Spec.Selector, PodLabels: d.Spec.Template.Labels})
	}
	return c
}

func releaseOf(in *v1alpha1.ClusterServiceVersion) Release {
	r := Release{CSV: in.Name, Version: in.Spec.Version.Version}
	r.addProperties(in.Annotations[PropertiesAnnotation])
	for _, crd := range in.Spec.CustomResourceDefinitions.Owned {
		r.provide(crdAPI(crd))
	}
	for _, crd := range in.Spec.CustomResourceDefinitions.Required {
		r.require(Requirement{API: crdAPI(crd)})
	}
	for _, api := range in.Spec.APIServiceDefinitions.Owned {
		r.provide(schema.GroupVersionKind{Group: api.Group, Version: api.Version, Kind: api.Kind})
	}
	for _, api := range in.Spec.APIServiceDefinitions.Required {
		r.require(Requirement{API: schema.GroupVersionKind{Group: api.Group, Version: api.Version, Kind: api.Kind}})
	}
	return r
}

func crdAPI(crd v1alpha1.CRDDescription) schema.GroupVersionKind {
	_, group, _ := strings.Cut(crd.Name, ".")
	return schema.GroupVersionKind{Group: group, Version: crd.Version, Kind: crd.Kind}
}

func (c *CSV) addTo(ns *Namespace) {
	if c.IsHold() {
		ns.Holds = append(ns.Holds, c)
	} else {
		ns.CSVs = append(ns.CSVs, c)
	}
}

func (c *CSV) String() string { return c.Release.String() }

// Succeeded reports whether the CSV is healthy and staying.
func (c *CSV) Succeeded() bool {
	return c.Phase == v1alpha1.CSVPhaseSucceeded && c.DeletionTimestamp == nil
}
