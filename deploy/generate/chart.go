package main

import (
	"fmt"
	"os"
	"path"
	"strings"
)

const validating = `and .Values.validatingPolicies (semverCompare ">=1.30.0-0" .Capabilities.KubeVersion.Version)`

// shared lists the manifests that the chart takes as they are, each with the condition for installing it.
var shared = []struct{ source, when string }{
	{"base/crd.yaml", ""},
	{"base/rbac.yaml", ""},
	{"base/disruption-budget.yaml", ""},
	{"validating-policies/manual.yaml", validating},
	{"validating-policies/holds.yaml", validating},
	{"components/admission-policy/policy.yaml", ".Values.admissionPolicy"},
	{"components/remove-webhooks/role.yaml", ".Values.removeWebhooks"},
	{"components/repairs/rbac.yaml", ".Values.repairs"},
	{"components/policies/rbac.yaml", ".Values.policies"},
	{"components/thanos-querier/rbac.yaml", ".Values.thanosQuerier"},
	{"components/work-agent/role.yaml", ".Values.workAgent"},
	{"components/metrics-tls/rbac.yaml", "or .Values.metricsTLS .Values.openshift"},
	{"components/network-policy/policy.yaml", "or .Values.networkPolicy .Values.openshift"},
	{"components/prometheus-rule/rule.yaml", "or .Values.prometheusRule .Values.openshift"},
	{"overlays/openshift/rbac.yaml", "and .Values.openshift (not .Values.userWorkloadMonitoring)"},
	{"overlays/openshift-user-workload/scraper.yaml", "and .Values.openshift .Values.userWorkloadMonitoring"},
	{"overlays/hub/crd.yaml", ""},
	{"overlays/hub/rbac.yaml", ""},
	{"overlays/hub-monitoring/monitor.yaml", ".Values.serviceMonitor"},
	{"overlays/hub-monitoring/rule.yaml", ".Values.prometheusRule"},
}

var toTemplate = strings.NewReplacer(
	"{{", `{{ "{{" }}`,
	" namespace: olmwave\n", " namespace: {{ .Release.Namespace | quote }}\n",
	" namespace: olmwave-hub\n", " namespace: {{ .Release.Namespace | quote }}\n",
	// Uninstalling must not delete the users' rollouts with their CRD.
	"    controller-gen.kubebuilder.io/version:", "    helm.sh/resource-policy: keep\n    controller-gen.kubebuilder.io/version:",
)

func writeChart() error {
	const dir = "deploy/chart/templates/generated"
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for _, manifest := range shared {
		source := path.Join("deploy", manifest.source)
		content, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		// A release is either the daemon or the hub.
		when := "not .Values.hub"
		if strings.HasPrefix(manifest.source, "overlays/hub") {
			when = ".Values.hub"
		}
		if manifest.when != "" {
			when = "and (" + when + ") (" + manifest.when + ")"
		}
		text := "{{- if " + when + " }}\n" + toTemplate.Replace(string(content)) + "{{- end }}\n"
		name := path.Base(path.Dir(source)) + "-" + path.Base(source)
		if err := write(path.Join(dir, name), fmt.Sprintf("{{/* "+notice+" */}}\n", source)+text); err != nil {
			return err
		}
	}
	return nil
}
