package preflight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	// OLM writes builtInKinds through clients of its own, whatever version their manifests name.
	builtInKinds = []string{
		v1alpha1.ClusterServiceVersionKind, v1alpha1.SubscriptionKind, "Secret", "BundleSecret", "ConfigMap", "Service",
		"ServiceAccount", "Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding",
	}
	// It writes discoveredKinds as they are, and fails a plan that has a kind from neither list.
	discoveredKinds = []string{
		olm.CRDKind.Kind, "PrometheusRule", "ServiceMonitor", "PodDisruptionBudget", "PriorityClass", "VerticalPodAutoscaler", "NetworkPolicy",
		"ConsoleYAMLSample", "ConsoleQuickStart", "ConsoleCLIDownload", "ConsoleLink", "ConsolePlugin",
	}
)

func apiNotServed(h *hop) (faults []fault) {
	for _, step := range h.bundle.Steps {
		switch {
		case step.GroupVersionKind == olm.CRDKind, slices.Contains(builtInKinds, step.Kind):
		case slices.Contains(discoveredKinds, step.Kind):
			faults = append(faults, h.needsAPI(step.GroupVersionKind, fmt.Sprintf("it ships the %s %s", step.Kind, step.Name))...)
		default:
			faults = append(faults, fault{
				cause:  fmt.Sprintf("it ships the %s %s, and OLM installs no such kind", step.Kind, step.Name),
				remedy: status.Refer(status.Publisher, "wait for a release without it, or if this cluster's OLM knows the kind, "+h.waiver(APINotServed)),
			})
		}
	}
	for _, api := range h.content.NativeAPIs {
		faults = append(faults, h.needsAPI(api, "its CSV lists "+api.Kind+" in nativeAPIs")...)
	}
	for _, api := range h.content.Owned {
		if slices.ContainsFunc(h.content.CRDs, func(crd *olm.CRD) bool { return crd.GroupKind == api.GroupKind() && !crd.Serves(api.Version) }) {
			faults = append(faults, fault{
				cause:  fmt.Sprintf("its CSV owns %s in %s, which its own CRD does not serve", api.Kind, api.GroupVersion()),
				remedy: status.Refer(status.Publisher, "wait for the publisher to correct the bundle"),
			})
		}
	}
	return faults
}

func (h *hop) needsAPI(api schema.GroupVersionKind, why string) []fault {
	if slices.ContainsFunc(h.plan.Bundles, func(b *olm.Bundle) bool { return slices.Contains(b.Provides, api) }) {
		return nil
	}
	if h.before.apis.Has(api) {
		return nil
	}
	query := olm.Query{GroupVersionKind: api}
	switch answer := h.Served(api); answer.State {
	case olm.Known:
		return nil
	case olm.KindAbsent:
		return []fault{{cause: status.Chain(why, answer.Why(query)), remedy: status.Refer(status.Platform, "first install what provides "+api.GroupKind().String())}}
	case olm.VersionNotServed:
		return []fault{{cause: status.Chain(why, answer.Why(query)), remedy: status.Refer(status.Publisher, "use a release that was built for this cluster's version")}}
	default:
		return unknown(query, answer)
	}
}

// OLM's resolver does not look at minKubeVersion. The CSV then stays Pending, also if the field does not parse.
func kubeVersionTooLow(h *hop) []fault {
	wanted := h.content.MinKubeVersion
	if wanted == "" {
		return nil
	}
	minimum, err := semver.Parse(strings.TrimPrefix(wanted, "v"))
	if err != nil {
		return []fault{{cause: fmt.Sprintf("OLM cannot parse its minKubeVersion %q", wanted), remedy: status.Refer(status.Publisher, "wait for the publisher to write it as X.Y.Z")}}
	}
	server, err := semver.ParseTolerant(h.serverVersion())
	if err != nil {
		return h.unseen("the server's version")
	}
	if minimum.LTE(olm.Core(server)) {
		return nil
	}
	return []fault{{
		cause:  fmt.Sprintf("it needs Kubernetes %s, and the cluster runs %s", wanted, h.serverVersion()),
		remedy: status.Refer(status.Platform, "upgrade the cluster first, or declare an earlier version"),
	}}
}

func (h *hop) serverVersion() string { return cmp.Or(h.kubernetes, h.ServerVersion()) }

func installModeUnsupported(h *hop) []fault {
	if !h.Knows(olm.OperatorGroups) {
		return h.unseen(olm.OperatorGroups.Plural)
	}
	// Without exactly one group OLM runs no plan, which is for diagnosis to say.
	if h.content.CSV == "" || len(h.ns.Groups) != 1 || len(h.ns.Groups[0].Targets) == 0 {
		return nil
	}
	group := h.ns.Groups[0]
	modes, err := v1alpha1.NewInstallModeSet(h.content.InstallModes)
	if err != nil {
		return []fault{{cause: "its CSV lists an install mode twice", remedy: status.Refer(status.Publisher, "wait for the publisher to correct the bundle")}}
	}
	if err := modes.Supports(h.ns.Name, group.Targets); err != nil {
		return []fault{{
			cause:  status.Chain("it does not fit the OperatorGroup "+group.Name, err.Error()),
			remedy: remedy.Retarget(group, h.content.InstallModes).Or("declare an earlier version"),
		}}
	}
	return nil
}

// A selector is immutable, and OLM only ever updates a Deployment.
func selectorChanged(h *hop) (faults []fault) {
	for _, next := range h.content.Deployments {
		if existing := h.selectorOf(next.Name); existing != nil && !equality.Semantic.DeepEqual(existing, next.Selector) {
			faults = append(faults, fault{
				cause: fmt.Sprintf("it changes the immutable selector of the Deployment %s from %s to %s",
					next.Name, metav1.FormatLabelSelector(existing), metav1.FormatLabelSelector(next.Selector)),
				remedy: status.Refer(status.Owner, "let both releases run for a moment: enable the repair RecreateDeployment, and "+h.waiver(SelectorChanged)),
			})
		}
	}
	return faults
}

func (h *hop) selectorOf(deployment string) *metav1.LabelSelector {
	name := types.NamespacedName{Namespace: h.ns.Name, Name: deployment}
	if written := h.before.written.selectors[name]; written != nil {
		return written
	}
	if live := h.ns.Deployment(deployment); live != nil {
		return live.Selector
	}
	if h.installed != nil {
		for _, declared := range h.installed.Deployments {
			if declared.Name == deployment {
				return declared.Selector
			}
		}
	}
	return h.before.shipped.selectors[name]
}
