package scenario

import (
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/orchestrator/status"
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
	if configMap := s.StatusConfigMap(rollout); configMap != nil {
		return configMap.Data["summary"]
	}
	return ""
}

// Report returns a rollout's status.json, which is empty until the daemon has written it.
func (s *Scenario) Report(rollout string) *status.Report {
	s.T.Helper()
	report := &status.Report{}
	if configMap := s.StatusConfigMap(rollout); configMap != nil {
		s.Must(json.Unmarshal([]byte(configMap.Data["status.json"]), report))
	}
	return report
}

// WaitReport waits until the report on a rollout's latest spec satisfies holds.
func (s *Scenario) WaitReport(rollout, what string, holds func(*status.Report) bool) (report *status.Report) {
	s.T.Helper()
	s.Eventually(what, func() bool {
		object := RolloutObject(rollout)
		report = s.Report(rollout)
		return s.Exists(object) && report.ObservedGeneration == object.GetGeneration() && holds(report)
	})
	return report
}

// WaitFinding waits for a finding with a reason.
func (s *Scenario) WaitFinding(rollout string, reason status.Reason) status.Finding {
	s.T.Helper()
	hasReason := func(finding status.Finding) bool { return finding.Reason == reason }
	report := s.WaitReport(rollout, "the finding "+string(reason), func(report *status.Report) bool {
		return slices.ContainsFunc(report.Findings, hasReason)
	})
	return report.Findings[slices.IndexFunc(report.Findings, hasReason)]
}

// WaitMember waits until a member is in a phase.
func (s *Scenario) WaitMember(rollout, namespace, pkg string, phase status.MemberPhase) (found *status.Member) {
	s.T.Helper()
	s.WaitReport(rollout, fmt.Sprintf("%s in %s to be %s", pkg, namespace, phase), func(report *status.Report) bool {
		for _, member := range report.Members {
			if member.Namespace == namespace && member.Package == pkg {
				found = member
				return member.Phase == phase
			}
		}
		return false
	})
	return found
}
