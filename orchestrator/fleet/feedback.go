package fleet

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const readyPath = `.status.conditions[?(@.type=="Ready")]`

// The agent sends back scalars only, unless a feature gate is on. It reads all of one object's in one go.
var (
	rolloutPaths = []workv1.JsonPath{
		{Name: "deliveredAt", Path: `.metadata.annotations.olmwave\.io/delivered-at`},
		{Name: "generation", Path: ".metadata.generation"},
		{Name: "observedGeneration", Path: ".status.observedGeneration"},
		{Name: "revision", Path: ".status.revision"},
		{Name: "specDigest", Path: ".status.specDigest"},
		{Name: "phase", Path: readyPath + ".reason"},
		{Name: "message", Path: readyPath + ".message"},
		{Name: "since", Path: readyPath + ".lastTransitionTime"},
		{Name: "reason", Path: ".status.finding.reason"},
		{Name: "subject", Path: ".status.finding.subject"},
		{Name: "remedy", Path: ".status.finding.remedy"},
	}
	daemonPaths = []workv1.JsonPath{
		{Name: "install", Path: `.metadata.annotations.olmwave\.io/install`},
		{Name: "generation", Path: ".metadata.generation"},
		{Name: "observedGeneration", Path: ".status.observedGeneration"},
		{Name: "replicas", Path: ".status.replicas"},
		{Name: "updatedReplicas", Path: ".status.updatedReplicas"},
		{Name: "availableReplicas", Path: ".status.availableReplicas"},
	}
)

// feedback is what a cluster has said about the work as it is now. What it said about an earlier one is left out.
type feedback struct {
	// heard is set if a daemon has reported on this delivery, and phase if that report is also about the rollout's latest spec.
	heard          bool
	phase          status.Phase
	message, since string
	reportedDigest string
	finding        v1alpha1.MainFinding
	// installing is set while the work installs a daemon whose pods are not all new, or of which none is available.
	installing bool
	refusal    *refusal
}

// refusal is an object that the cluster did not accept.
type refusal struct{ object, message string }

// readFeedback goes by the values alone. An agent may stamp the work's new generation on old ones, and keeps them if it cannot apply the work.
func readFeedback(in *workv1.ManifestWork, revision, deliveredAt string) feedback {
	f := feedback{refusal: refusalOf(in)}
	if install := in.Annotations[installAnnotation]; install != "" {
		daemon := valuesFor(in, "deployments")
		f.installing = daemon.text("install") != install || !daemon.observed() ||
			daemon.number("updatedReplicas") != daemon.number("replicas") || daemon.number("availableReplicas") == 0
	}
	rollout := valuesFor(in, v1alpha1.RolloutResource.Resource)
	f.heard = revision != "" && rollout.text("revision") == revision && rollout.text("deliveredAt") == deliveredAt
	if f.heard && rollout.observed() {
		f.phase, f.message, f.since, f.reportedDigest = status.Phase(rollout.text("phase")), rollout.text("message"), rollout.text("since"), rollout.text("specDigest")
		f.finding = v1alpha1.MainFinding{Reason: rollout.text("reason"), Subject: rollout.text("subject"), Remedy: rollout.text("remedy")}
	}
	return f
}

func refusalOf(in *workv1.ManifestWork) *refusal {
	applied := meta.FindStatusCondition(in.Status.Conditions, workv1.WorkApplied)
	if applied == nil || applied.Status != metav1.ConditionFalse || applied.ObservedGeneration != in.Generation {
		return nil
	}
	for _, m := range in.Status.ResourceStatus.Manifests {
		if c := meta.FindStatusCondition(m.Conditions, workv1.ManifestApplied); c != nil && c.Status == metav1.ConditionFalse {
			return &refusal{status.Clip(strings.TrimSpace(m.ResourceMeta.Kind + " " + m.ResourceMeta.Name)), status.Clip(c.Message)}
		}
	}
	return &refusal{message: status.Clip(applied.Message)}
}

type feedbackValues []workv1.FeedbackValue

func valuesFor(in *workv1.ManifestWork, resource string) feedbackValues {
	for _, m := range in.Status.ResourceStatus.Manifests {
		if m.ResourceMeta.Resource == resource {
			return m.StatusFeedbacks.Values
		}
	}
	return nil
}

func (v feedbackValues) get(name string) workv1.FieldValue {
	if i := slices.IndexFunc(v, func(value workv1.FeedbackValue) bool { return value.Name == name }); i >= 0 {
		return v[i].Value
	}
	return workv1.FieldValue{}
}

func (v feedbackValues) text(name string) string {
	return status.Clip(ptr.Deref(v.get(name).String, ""))
}

func (v feedbackValues) number(name string) int64 { return ptr.Deref(v.get(name).Integer, 0) }

// observed reports whether the object's status is about its latest spec.
func (v feedbackValues) observed() bool {
	return v.number("generation") > 0 && v.number("generation") == v.number("observedGeneration")
}
