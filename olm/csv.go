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
	HasWebhooks    bool
	// UnprovenCertificates names the Deployments with a serving certificate that may still be the previous release's.
	UnprovenCertificates []string
	// MayWatchAll says that it supports the install mode AllNamespaces.
	MayWatchAll bool
	// MaySubscribe says that its operator has the right to create Subscriptions.
	MaySubscribe bool

	Phase   v1alpha1.ClusterServiceVersionPhase
	Reason  v1alpha1.ConditionReason
	Message string
	// PhaseSince is reset by each turn of OLM's retry loop, so it is no measure of a stall.
	PhaseSince time.Time
	Relapses   Relapses
	// History, Requirements and InstallModes are kept only while the CSV has not succeeded.
	History      []v1alpha1.ClusterServiceVersionCondition
	Requirements []v1alpha1.RequirementStatus
	InstallModes []v1alpha1.InstallMode
}

// Relapses are the latest failures of a CSV that had succeeded, with no steady run between them.
type Relapses struct {
	Count int
	// Since is when they began, as far back as OLM's history goes.
	Since time.Time
	// LongestRun is the longest that the CSV stayed succeeded between two of them.
	LongestRun time.Duration
}

// steadyRun is how long a container has to run for the kubelet to forget that it crashed.
const steadyRun = 10 * time.Minute

func relapsesIn(history []v1alpha1.ClusterServiceVersionCondition) (r Relapses) {
	for i := len(history) - 1; i > 0; i-- {
		before, after := history[i-1], history[i]
		if before.Phase != v1alpha1.CSVPhaseSucceeded || after.Phase != v1alpha1.CSVPhaseFailed || before.LastTransitionTime == nil || after.LastTransitionTime == nil {
			continue
		}
		r.Count, r.Since = r.Count+1, after.LastTransitionTime.Time
		run := after.LastTransitionTime.Sub(before.LastTransitionTime.Time)
		if run >= steadyRun {
			return r
		}
		r.LongestRun = max(r.LongestRun, run)
	}
	if r.Count > 0 && history[0].LastTransitionTime != nil {
		r.Since = history[0].LastTransitionTime.Time
	}
	return r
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
		HasWebhooks:    len(in.Spec.WebhookDefinitions) > 0,
		MayWatchAll:    WatchesAll(in.Spec.InstallModes),
		MaySubscribe:   maySubscribe(&in.Spec.InstallStrategy.StrategySpec),
		Phase:          in.Status.Phase,
		Reason:         in.Status.Reason,
		Message:        in.Status.Message,
		Relapses:       relapsesIn(in.Status.Conditions),
	}
	c.Labels, c.Finalizers = in.Labels, in.Finalizers
	c.UnprovenCertificates = unprovenCertificates(in)
	if c.IsHold() {
		c.Annotations = in.Annotations
	}
	if at := in.Status.LastTransitionTime; at != nil {
		c.PhaseSince = at.Time
	}
	if !c.Succeeded() {
		c.History, c.Requirements, c.InstallModes = in.Status.Conditions, in.Status.RequirementStatus, in.Spec.InstallModes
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

// Replaced reports whether OLM has stopped looking after the CSV, for the sake of a successor.
func (c *CSV) Replaced() bool {
	return c.Phase == v1alpha1.CSVPhaseReplacing || c.Phase == v1alpha1.CSVPhaseDeleting
}

// BeingDeleted reports whether the CSV is past saving.
func (c *CSV) BeingDeleted() bool {
	return c.Phase == v1alpha1.CSVPhaseDeleting || c.DeletionTimestamp != nil
}
