package fleet

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const (
	// RolloutLabel marks the hub's ManifestWorks, and names the rollout that each delivers.
	RolloutLabel = "olmwave.io/rollout"
	// fleetAnnotation names a FleetRollout, as namespace/name.
	fleetAnnotation  = "olmwave.io/fleet"
	valuesAnnotation = "olmwave.io/values"
	digestAnnotation = "olmwave.io/spec-digest"
	// installAnnotation is on the work and on the daemon's Deployment.
	installAnnotation = "olmwave.io/install"
	// deliveredAnnotation is on the rollout. It tells this delivery's feedback from that of an earlier one of the same revision.
	deliveredAnnotation = "olmwave.io/delivered-at"
)

var (
	workKind     = schema.GroupVersionKind{Group: workv1.GroupName, Version: "v1", Kind: "ManifestWork"}
	workResource = workKind.GroupVersion().WithResource("manifestworks")
)

// WorkName returns the name of the ManifestWork that delivers a rollout. It is the same for every fleet, so no cluster gets one rollout twice.
func WorkName(rollout string) string { return "olmwave-" + rollout }

// manifest is one object of a ManifestWork, with how the agent is to treat it.
type manifest struct {
	raw    []byte
	config workv1.ManifestConfigOption
}

func newManifest(kind schema.GroupVersionKind, object metav1.Object, feedback ...workv1.JsonPath) manifest {
	resource, _ := meta.UnsafeGuessKindToResource(kind) // right for the few kinds that are delivered
	raw, _ := json.Marshal(object)                      // it came from JSON
	m := manifest{raw: raw, config: workv1.ManifestConfigOption{
		ResourceIdentifier: workv1.ResourceIdentifier{Group: resource.Group, Resource: resource.Resource, Namespace: object.GetNamespace(), Name: object.GetName()},
		UpdateStrategy: &workv1.UpdateStrategy{
			Type: workv1.UpdateStrategyTypeServerSideApply, ServerSideApply: &workv1.ServerSideApplyConfig{Force: true},
		},
	}}
	if len(feedback) > 0 {
		m.config.FeedbackRules = []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: feedback}}
		m.config.FeedbackScrapeType = workv1.FeedbackWatchType
	}
	return m
}

// deliver returns the write that gives a cluster the revision, in place of whatever work it has.
func (r *revision) deliver(fleet string, c *cluster, now time.Time) olm.Write {
	rollout := r.rolloutWith(r.named(c.values))
	rollout.Annotations[deliveredAnnotation] = now.UTC().Format(time.RFC3339Nano)
	w := &workv1.ManifestWork{
		TypeMeta: metav1.TypeMeta{APIVersion: workKind.GroupVersion().String(), Kind: workKind.Kind},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: c.name, Name: WorkName(rollout.Name), Labels: map[string]string{RolloutLabel: rollout.Name},
			Annotations: map[string]string{
				fleetAnnotation: fleet, valuesAnnotation: c.values.String(), digestAnnotation: rollout.Spec.Digest(), installAnnotation: r.install,
			},
		},
		Spec: workv1.ManifestWorkSpec{DeleteOption: &workv1.DeleteOption{PropagationPolicy: workv1.DeletePropagationPolicyTypeOrphan}},
	}
	for _, m := range append(slices.Clip(r.companions), newManifest(v1alpha1.RolloutKind, rollout, rolloutPaths...)) {
		w.Spec.Workload.Manifests = append(w.Spec.Workload.Manifests, workv1.Manifest{RawExtension: runtime.RawExtension{Raw: m.raw}})
		w.Spec.ManifestConfigs = append(w.Spec.ManifestConfigs, m.config)
	}
	if c.work == nil {
		return olm.New(workResource, w)
	}
	return olm.MergePatch(workResource, c.work, olm.Fields{"metadata": olm.Fields{"annotations": w.Annotations}, "spec": w.Spec})
}

// work is what the hub keeps of one of its ManifestWorks, which is in the namespace of its cluster.
type work struct {
	metav1.ObjectMeta
	fleet, rollout, revision, values, specDigest string
	// index is the rollout's place among the manifests.
	index       int
	deliveredAt time.Time
	paused      bool
	// informing is set if the rollout is in Inform mode, in which it need not become complete.
	informing bool
	// orphans is set if deleting the work deletes nothing on the cluster.
	orphans bool
	feedback
}

var workView = olm.TypedView(func(in *workv1.ManifestWork, _ error) *work {
	w := &work{
		ObjectMeta: metav1.ObjectMeta{Namespace: in.Namespace, Name: in.Name, UID: in.UID, ResourceVersion: in.ResourceVersion, DeletionTimestamp: in.DeletionTimestamp},
		fleet:      in.Annotations[fleetAnnotation], rollout: in.Labels[RolloutLabel], values: in.Annotations[valuesAnnotation], specDigest: in.Annotations[digestAnnotation],
		index:   len(in.Spec.Workload.Manifests) - 1,
		orphans: in.Spec.DeleteOption != nil && in.Spec.DeleteOption.PropagationPolicy == workv1.DeletePropagationPolicyTypeOrphan,
	}
	if w.Name != WorkName(w.rollout) {
		return nil // somebody's copy
	}
	var rollout v1alpha1.OperatorRollout
	if w.index < 0 || json.Unmarshal(in.Spec.Workload.Manifests[w.index].Raw, &rollout) != nil || rollout.GroupVersionKind() != v1alpha1.RolloutKind {
		return w // it has been edited, and is of no revision
	}
	w.revision, w.paused, w.informing = rollout.Annotations[v1alpha1.RevisionAnnotation], rollout.Spec.Paused, rollout.Spec.Mode != v1alpha1.Enforce
	w.deliveredAt, _ = time.Parse(time.RFC3339Nano, rollout.Annotations[deliveredAnnotation]) // without one, it has timed out
	w.feedback = readFeedback(in, w.revision, rollout.Annotations[deliveredAnnotation])
	return w
})

// finished reports whether the cluster's daemon has done all that this work asks of it.
func (w *work) finished() bool {
	ended := w.phase == status.Complete || (w.phase == status.Informing && w.informing)
	return ended && w.refusal == nil && !w.edited() && !w.installing
}

func (w *work) edited() bool { return w.phase != "" && w.reportedDigest != w.specDigest }

// pause returns the write that pauses the rollout as it was delivered, whichever revision that is.
func (w *work) pause() olm.Write {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value any    `json:"value"`
	}
	return olm.Write{Verb: olm.Patch, Resource: workResource, Namespace: w.Namespace, Name: w.Name, PatchType: types.JSONPatchType, Body: status.JSON([]operation{
		{"replace", "/metadata/resourceVersion", w.ResourceVersion},
		{"add", fmt.Sprintf("/spec/workload/manifests/%d/spec/paused", w.index), true},
	})}
}
