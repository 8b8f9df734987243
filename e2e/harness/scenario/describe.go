package scenario

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/process"
)

const tailLines = 40

// Describe returns what is needed to understand a failure: OLM's objects, the history, the status of
// each rollout and the end of the daemon's log.
func (s *Scenario) Describe() string {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(s.Context()), 30*time.Second)
	defer cancel()
	var (
		text        strings.Builder
		subs        v1alpha1.SubscriptionList
		plans       v1alpha1.InstallPlanList
		csvs        v1alpha1.ClusterServiceVersionList
		deployments appsv1.DeploymentList
		configMaps  corev1.ConfigMapList
	)
	for _, list := range []client.ObjectList{&subs, &plans, &csvs, &deployments, &configMaps} {
		if err := s.Client.List(ctx, list); err != nil {
			fmt.Fprintln(&text, err)
		}
	}
	for _, sub := range subs.Items {
		fmt.Fprintf(&text, "Subscription %s/%s: %s %s, installed %q, current %q, %s\n", sub.Namespace, sub.Name,
			sub.Spec.Channel, sub.Spec.InstallPlanApproval, sub.Status.InstalledCSV, sub.Status.CurrentCSV, sub.Status.State)
		for _, condition := range sub.Status.Conditions {
			if condition.Status == corev1.ConditionTrue {
				fmt.Fprintf(&text, "    %s: %s %s\n", condition.Type, condition.Reason, condition.Message)
			}
		}
	}
	for _, plan := range plans.Items {
		fmt.Fprintf(&text, "InstallPlan %s/%s: generation %d, %v, approved %t, %s %s\n", plan.Namespace, plan.Name,
			plan.Spec.Generation, plan.Spec.ClusterServiceVersionNames, plan.Spec.Approved, plan.Status.Phase,
			plan.Status.GetCondition(v1alpha1.InstallPlanInstalled).Message)
	}
	for _, csv := range csvs.Items {
		if !csv.IsCopied() {
			fmt.Fprintf(&text, "CSV %s/%s: %s, %s: %s\n", csv.Namespace, csv.Name, csv.Status.Phase, csv.Status.Reason, csv.Status.Message)
		}
	}
	for _, d := range deployments.Items {
		fmt.Fprintf(&text, "Deployment %s/%s: %d of %d ready\n", d.Namespace, d.Name, d.Status.ReadyReplicas, *d.Spec.Replicas)
	}
	section := func(title, body string) { fmt.Fprintf(&text, "\n--- %s\n%s\n", title, process.Tail(body, tailLines)) }
	section("history", s.recorder.Seen().String())
	for _, configMap := range configMaps.Items {
		if strings.HasPrefix(configMap.Name, statusPrefix) {
			section(configMap.Name, configMap.Data["summary"])
		}
	}
	if s.policyController != nil {
		section("policies", s.describePolicies(ctx))
		section("policy controller", s.policyController.Log())
	}
	for _, daemon := range s.daemons {
		section(fmt.Sprintf("daemon %d (exited: %t)", daemon.PID(), daemon.Exited()), daemon.Log())
	}
	if s.Machine != nil {
		text.WriteString(s.describeNode(ctx))
	}
	for _, exited := range s.Exited() {
		section(exited.Name+" is not running", exited.Log())
	}
	return text.String()
}

var dumped = map[string][]string{
	"operators.coreos.com/v1alpha1": {"Subscription", "InstallPlan", "ClusterServiceVersion", "CatalogSource"},
	"operators.coreos.com/v1":       {"OperatorGroup"},
	"operators.coreos.com/v2":       {"OperatorCondition"},
	"apps/v1":                       {"Deployment", "ReplicaSet"},
	"batch/v1":                      {"Job"},
	"v1":                            {"Pod", "ConfigMap"},
}

// Dump returns what "kubectl get -o yaml" prints for OLM's kinds, workloads and ConfigMaps in some
// namespaces, or with none given, in all.
func (s *Scenario) Dump(namespaces ...string) string {
	s.T.Helper()
	if len(namespaces) == 0 {
		namespaces = []string{corev1.NamespaceAll}
	}
	dump := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "List"}}
	for _, namespace := range namespaces {
		for _, apiVersion := range slices.Sorted(maps.Keys(dumped)) {
			for _, kind := range dumped[apiVersion] {
				list := &unstructured.UnstructuredList{}
				list.SetGroupVersionKind(schema.FromAPIVersionAndKind(apiVersion, kind+"List"))
				s.Must(s.Client.List(s.Context(), list, client.InNamespace(namespace)))
				dump.Items = append(dump.Items, list.Items...)
			}
		}
	}
	for _, item := range dump.Items {
		item.SetManagedFields(nil)
	}
	text, err := yaml.Marshal(dump)
	s.Must(err)
	return string(text)
}
