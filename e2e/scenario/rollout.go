package scenario

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/cluster"
)

const statusPrefix = "olmwave-status-"

// RolloutObject refers to a rollout, for Exists, Patch and Delete.
func RolloutObject(name string) *unstructured.Unstructured {
	return Object("olmwave.io/v1alpha1", "OperatorRollout", "", name)
}

// Rollout applies a rollout, given the YAML of its spec as a format for fmt.Sprintf.
func (s *Scenario) Rollout(name, spec string, args ...any) {
	s.T.Helper()
	var fields map[string]any
	s.Must(yaml.Unmarshal(fmt.Appendf(nil, spec, args...), &fields))
	rollout := RolloutObject(name)
	rollout.Object["spec"] = fields
	s.ApplyObjects(rollout)
}

// Condition returns a condition of a rollout, or nil until the daemon has seen its latest spec.
func (s *Scenario) Condition(name, kind string) *metav1.Condition {
	s.T.Helper()
	object := RolloutObject(name)
	s.Exists(object)
	var rollout struct {
		Status struct {
			ObservedGeneration int64              `json:"observedGeneration"`
			Conditions         []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	s.Must(runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &rollout))
	if rollout.Status.ObservedGeneration != object.GetGeneration() {
		return nil
	}
	return meta.FindStatusCondition(rollout.Status.Conditions, kind)
}

// WaitCondition waits until a condition of a rollout is true for its latest spec.
func (s *Scenario) WaitCondition(name, kind string) (condition *metav1.Condition) {
	s.T.Helper()
	s.Eventually(fmt.Sprintf("rollout %s to be %s", name, kind), func() bool {
		condition = s.Condition(name, kind)
		return condition != nil && condition.Status == metav1.ConditionTrue
	})
	return condition
}

// WaitReady waits until a rollout has finished.
func (s *Scenario) WaitReady(name string) {
	s.T.Helper()
	s.WaitCondition(name, "Ready")
}

// StatusConfigMap returns a rollout's status ConfigMap, or nil.
func (s *Scenario) StatusConfigMap(rollout string) *corev1.ConfigMap {
	s.T.Helper()
	return Get[corev1.ConfigMap](s, cluster.DaemonNamespace, statusPrefix+rollout)
}

// Summary returns a rollout's table for people, which is empty until the daemon has written it.
func (s *Scenario) Summary(rollout string) string {
	s.T.Helper()
	if status := s.StatusConfigMap(rollout); status != nil {
		return status.Data["summary"]
	}
	return ""
}
