package e2e

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/catalog"
	"github.com/olmwave/olmwave/e2e/node"
	"github.com/olmwave/olmwave/e2e/scenario"
	"github.com/olmwave/olmwave/orchestrator/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// olmPass is longer than OLM takes over a namespace.
const olmPass = 15 * time.Second

// stuckCase gets OLM stuck in one way. Its name is that of its namespace and of the package at fault.
type stuckCase struct {
	name    string
	bundles []catalog.Bundles
	produce func(stuck)

	// reason is empty if nothing is to be found.
	reason status.Reason
	// object is set if the fault is not the package's.
	object string
	blocks []string
	// says is part of the chain.
	says string
}

// stuck is a scenario as one case sees it.
type stuck struct {
	*scenario.Scenario
	name string
}

// present is a package's first version. It is inline, which spares OLM an unpack Job.
func present(pkg string) catalog.Bundles { return catalog.Package(pkg, "1.0.0").Inline() }

// coming is its upgrade, in a channel of its own so that each case picks its moment.
func coming(pkg string) catalog.Bundles {
	return catalog.Package(pkg, "1.1.0").Channels("next").Replaces("1.0.0")
}

func bundles(all ...catalog.Bundles) []catalog.Bundles { return all }

func (s stuck) install()                    { s.Install(s.name, s.name, "1.0.0") }
func (s stuck) sub() *v1alpha1.Subscription { return s.Subscription(s.name, s.name) }
func (s stuck) switchTo(pkg, channel string) {
	s.Patch(s.Subscription(s.name, pkg), "spec: {channel: "+channel+"}")
}
func (s stuck) deployment() *appsv1.Deployment {
	return scenario.Get[appsv1.Deployment](s.Scenario, s.name, s.name)
}

// installUnderParent installs the package as the dependency of another.
func (s stuck) installUnderParent() {
	s.Install(s.name, s.name+"-parent", "1.0.0")
	s.WaitInstalled(s.name, s.name, "1.0.0")
}

// offer has OLM plan the upgrade, and waits until the Subscription says so.
func (s stuck) offer() *v1alpha1.InstallPlan {
	s.switchTo(s.name, "next")
	plan := s.Offer(s.name, s.name, "1.1.0")
	s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionInstallPlanPending)
	return plan
}

func (s stuck) upgrade() { s.Patch(s.offer(), "spec: {approved: true}") }

func (s stuck) installAndUpgrade() {
	s.install()
	s.upgrade()
}

func (s stuck) waitUnresolvable() {
	s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionResolutionFailed)
}

func (s stuck) waitPlanFailed() {
	s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionInstallPlanFailed)
}

func (s stuck) patchGroup(patch string) {
	s.Patch(scenario.Object("operators.coreos.com/v1", "OperatorGroup", s.name, s.name), patch)
}

// refuse registers a webhook that fails closed for a resource in the namespace. Its Service has no address, so nothing is ever called.
func (s stuck) refuse(group, resource string) {
	s.Apply(`
apiVersion: v1
kind: Service
metadata: {namespace: %[1]s, name: admission}
spec: {clusterIP: None, selector: {app: %[1]s}, ports: [{port: 443}]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: %[1]s}
webhooks:
- name: %[1]s.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: %[1]s, name: admission}}
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}
  rules: [{apiGroups: [%[2]q], apiVersions: ["*"], operations: [CREATE, UPDATE], resources: [%[3]s]}]`, s.name, group, resource)
}

func (s stuck) stopRefusing() {
	s.Delete(scenario.Object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "", s.name))
}

func widgetsOf(pkg string, versions ...string) *apiextensionsv1.CustomResourceDefinition {
	return catalog.CRD(pkg+".example.com", "Widget", versions...)
}

func (s stuck) createWidget(version string) {
	s.Eventually("a Widget", func() bool {
		return s.TryApply(fmt.Sprintf("{apiVersion: %[1]s.example.com/%[2]s, kind: Widget, metadata: {namespace: %[1]s, name: old}}", s.name, version)) == nil
	})
}

// The cases that a repair cures.
var (
	lostStatus = stuckCase{
		name: "unclaimed", reason: diagnosis.UnclaimedCSV, says: "unclaimed.v1.0.0 is installed, but Subscription unclaimed does not claim it",
		bundles: bundles(present("unclaimed"), coming("unclaimed")),
		produce: func(s stuck) {
			s.install()
			s.Delete(s.sub())
			s.Subscribe(s.name, s.name, scenario.Channel("next"))
			s.waitUnresolvable()
		},
	}
	unpullableBundle = stuckCase{
		name: "unpack", reason: diagnosis.BundleUnpackFailed, says: "DeadlineExceeded",
		bundles: bundles(present("unpack"), coming("unpack").Unpacking(node.FailToPull)),
		produce: func(s stuck) {
			s.patchGroup("metadata: {annotations: {operatorframework.io/bundle-unpack-timeout: 15s}}")
			s.install()
			s.switchTo(s.name, "next")
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionBundleUnpackFailed)
		},
	}
	abandonedChannel = stuckCase{
		name: "outdated", reason: diagnosis.OutdatedPlan, says: `outdated 1.1.0 is not on offer in channel "fast"`,
		bundles: bundles(present("outdated"), coming("outdated"), catalog.Package("outdated", "1.2.0").Channels("fast").Replaces("1.0.0")),
		produce: func(s stuck) {
			s.install()
			s.offer()
			s.switchTo(s.name, "fast")
		},
	}
	deletedPlan = stuckCase{
		name: "generated", reason: diagnosis.GeneratedSubscriptionDeadlock, blocks: []string{"generated-parent"}, says: "olm.generated-by",
		bundles: bundles(present("generated-parent").Requires("generated", ">=1.0.0"), present("generated"), coming("generated"),
			catalog.Package("generated", "1.2.0").Channels("next").Inline()),
		produce: func(s stuck) {
			s.installUnderParent()
			s.upgrade()
			s.WaitInstalled(s.name, s.name, "1.1.0")
			s.Offer(s.name, s.name, "1.2.0")
			// A resolution that is under way as the plan goes can still make another, or undo OLM's reset of the Subscription.
			s.Settle("the Subscription to stay without a plan", olmPass, func() bool {
				sub, plan := s.sub(), s.PendingPlan(s.name, s.name, "1.2.0")
				switch pending := sub.Status.GetCondition(v1alpha1.SubscriptionInstallPlanPending).Status == corev1.ConditionTrue; {
				case plan != nil && pending:
					s.Delete(plan)
				case plan == nil && !pending && sub.Status.InstallPlanRef != nil:
					s.PatchStatus(sub, "status: {state: null, currentCSV: null, installPlanRef: null, installplan: null}")
				}
				return plan == nil && sub.Status.InstallPlanRef == nil
			})
		},
	}
	// OLM ends up here by a race with a plan's deletion, which a test cannot count on winning, so this writes the outcome.
	strandedSubscription = stuckCase{
		name: "stranded", reason: diagnosis.PlanMissing, says: "install-gone is gone", bundles: bundles(present("stranded"), coming("stranded")),
		produce: func(s stuck) {
			s.install()
			s.Settle("the Subscription to wait for a plan that is gone", olmPass, func() bool {
				if s.sub().Status.CurrentCSV == "stranded.v1.1.0" {
					return true
				}
				s.PatchStatus(s.sub(), "status: {state: UpgradePending, currentCSV: stranded.v1.1.0, installPlanRef: {name: install-gone}}")
				return false
			})
			s.switchTo(s.name, "next")
		},
	}
	changedSelector = stuckCase{
		name: "selector", reason: preflight.SelectorChanged, says: "it changes the selector of Deployment selector",
		bundles: bundles(present("selector"), coming("selector").Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
			spec := &csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs[0].Spec
			spec.Selector.MatchLabels["tier"], spec.Template.Labels["tier"] = "new", "new"
		})),
		produce: func(s stuck) {
			s.installAndUpgrade()
			s.Eventually("OLM to fail on the selector", func() bool {
				csv := s.CSV(s.name, s.name, "1.1.0")
				return csv != nil && slices.ContainsFunc(csv.Status.Conditions, func(c v1alpha1.ClusterServiceVersionCondition) bool {
					return strings.Contains(c.Message, "immutable")
				})
			})
		},
	}
)

// interruptedPlan fails on its operator's ServiceAccount, without which the new CSV stays pending.
func interruptedPlan(name string) stuckCase {
	return stuckCase{
		name: name, reason: diagnosis.PlanFailed, says: "failed calling webhook",
		bundles: bundles(present(name), coming(name).Mutate(needsRole)),
		produce: func(s stuck) {
			s.install()
			s.refuse("", "serviceaccounts")
			s.upgrade()
			s.waitPlanFailed()
		},
	}
}

func needsRole(csv *v1alpha1.ClusterServiceVersion) {
	csv.Spec.InstallStrategy.StrategySpec.Permissions = []v1alpha1.StrategyDeploymentPermissions{{
		ServiceAccountName: "manager",
		Rules:              []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"configmaps"}, Verbs: []string{"get"}}},
	}}
}

// resolutionCases keep OLM from making a plan.
var resolutionCases = []stuckCase{
	lostStatus,
	unpullableBundle,
	deletedPlan,
	strandedSubscription,
	{name: "healthy", bundles: bundles(present("healthy"), coming("healthy")), produce: func(s stuck) {
		s.installAndUpgrade()
		s.WaitInstalled(s.name, s.name, "1.1.0")
		s.Nudge(s.name, s.name)
	}},
	{
		name: "catalog", reason: diagnosis.CatalogUnreachable, object: "CatalogSource catalog/unrelated", blocks: []string{"catalog"}, says: "TRANSIENT_FAILURE",
		bundles: bundles(present("catalog")),
		produce: func(s stuck) {
			s.install()
			unserved, err := s.Processes.Address()
			s.Must(err)
			s.ApplyObjects(&v1alpha1.CatalogSource{
				ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "unrelated"},
				Spec:       v1alpha1.CatalogSourceSpec{SourceType: v1alpha1.SourceTypeGrpc, Address: unserved.String()},
			})
			s.Nudge(s.name, s.name)
			s.waitUnresolvable()
		},
	},
	{
		name: "channel", reason: diagnosis.ChannelNotFound, blocks: []string{"channel-bystander"}, says: "channel has no channel pruned",
		bundles: bundles(present("channel"), present("channel-bystander")),
		produce: func(s stuck) {
			s.install()
			s.switchTo(s.name, "pruned")
			s.Subscribe(s.name, "channel-bystander")
			s.WaitSubscriptionCondition(s.name, "channel-bystander", v1alpha1.SubscriptionResolutionFailed)
		},
	},
	{
		name: "package", reason: diagnosis.ChannelNotFound, says: "has no package package",
		produce: func(s stuck) { s.Subscribe(s.name, s.name); s.waitUnresolvable() },
	},
	{
		name: "start", reason: diagnosis.ChannelNotFound, says: "has no start.v0.9.0, which is its startingCSV", bundles: bundles(present("start")),
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.StartingCSV("start.v0.9.0")); s.waitUnresolvable() },
	},
	{
		name: "dependency", reason: diagnosis.DependencyUnsatisfiable, blocks: []string{"dependency-bystander"}, says: "dependency.v1.0.0 requires absent >=2.0.0",
		bundles: bundles(present("dependency").Requires("absent", ">=2.0.0"), present("dependency-bystander")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.Subscribe(s.name, "dependency-bystander")
			s.WaitSubscriptionCondition(s.name, "dependency-bystander", v1alpha1.SubscriptionResolutionFailed)
		},
	},
	{
		name: "quiet", reason: diagnosis.NoUpgradePath, says: "quiet 1.1.0 requires absent >=2.0.0",
		bundles: bundles(present("quiet"), coming("quiet").Requires("absent", ">=2.0.0")),
		produce: func(s stuck) { s.install(); s.switchTo(s.name, "next") },
	},
	{
		name: "edgeless", reason: diagnosis.NoUpgradePath, says: "no entry in channel next replaces",
		bundles: bundles(present("edgeless"), coming("edgeless").Replaces("")),
		produce: func(s stuck) { s.install(); s.switchTo(s.name, "next") },
	},
	{
		name: "groups", reason: diagnosis.OperatorGroupInvalid, says: "2 OperatorGroups, groups and second", bundles: bundles(present("groups")),
		produce: func(s stuck) {
			s.install()
			s.Apply("{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: groups, name: second}}")
			s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseFailed)
		},
	},
	{
		name: "groupless", reason: diagnosis.OperatorGroupInvalid, says: "has no OperatorGroup", bundles: bundles(present("groupless")),
		produce: func(s stuck) {
			s.Delete(scenario.Object("operators.coreos.com/v1", "OperatorGroup", s.name, s.name))
			s.Subscribe(s.name, s.name)
		},
	},
	{
		name: "twice", reason: diagnosis.DuplicateSubscription, says: "again and twice", bundles: bundles(present("twice")),
		produce: func(s stuck) {
			s.install()
			s.Subscribe(s.name, s.name, func(sub *v1alpha1.Subscription) { sub.Name = "again" })
			s.waitUnresolvable()
		},
	},
	{
		name: "deleted", reason: diagnosis.CSVMissing, says: "that CSV was deleted", bundles: bundles(present("deleted")),
		produce: func(s stuck) {
			s.install()
			s.Delete(s.CSV(s.name, s.name, "1.0.0"))
			s.Eventually("the CSV to go", func() bool { return s.CSV(s.name, s.name, "1.0.0") == nil })
			s.Nudge(s.name, s.name)
		},
	},
}

// planCases keep a plan from completing.
var planCases = []stuckCase{
	abandonedChannel,
	interruptedPlan("interrupted"),
	{
		name: "automatic", reason: diagnosis.AwaitingApproval, says: "Manual for Subscription automatic-neighbour, which makes it so for the whole namespace",
		bundles: bundles(present("automatic"), present("automatic-neighbour")),
		produce: func(s stuck) {
			s.Install(s.name, "automatic-neighbour", "1.0.0")
			s.Subscribe(s.name, s.name, scenario.Automatic)
			s.WaitSubscriptionCondition(s.name, s.name, v1alpha1.SubscriptionInstallPlanPending)
		},
	},
	{
		name: "duplicate", reason: diagnosis.AwaitingApproval, blocks: []string{"duplicate-later"}, says: "(duplicate-later 1.0.0, duplicate 1.0.0) is not approved",
		bundles: bundles(present("duplicate"), present("duplicate-later")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.WaitPlan(s.name, s.name, "1.0.0")
			s.Subscribe(s.name, "duplicate-later")
			s.WaitSubscriptionCondition(s.name, "duplicate-later", v1alpha1.SubscriptionInstallPlanPending)
		},
	},
	{
		name: "empty", reason: diagnosis.EmptyPlan, says: "that plan has no status", bundles: bundles(present("empty")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.PatchStatus(s.WaitPlan(s.name, s.name, "1.0.0"), "status: null")
		},
	},
	{
		name: "stored", reason: preflight.StoredVersionDropped, says: "risk of data loss",
		bundles: bundles(present("stored").Owns(widgetsOf("stored", "v1alpha1")), coming("stored").Owns(widgetsOf("stored", "v1"))),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "schema", reason: preflight.SchemaIncompatible, says: "too restrictive",
		bundles: bundles(present("schema").Owns(widgetsOf("schema", "v1")), coming("schema").Owns(func() *apiextensionsv1.CustomResourceDefinition {
			crd := widgetsOf("schema", "v1")
			crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Required = []string{"spec"}
			return crd
		}())),
		produce: func(s stuck) {
			s.install()
			s.createWidget("v1")
			s.upgrade()
			s.waitPlanFailed()
		},
	},
	{
		name: "conversion", reason: diagnosis.ConversionWebhookUnreachable, says: "conversion webhook",
		bundles: bundles(present("conversion").Owns(widgetsOf("conversion", "v1", "v2")), coming("conversion").Owns(widgetsOf("conversion", "v1", "v2"))),
		produce: func(s stuck) {
			s.install()
			s.createWidget("v2")
			s.Patch(widgetsOf(s.name), `spec: {conversion: {strategy: Webhook,
  webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: conversion, name: absent}}}}}`)
			s.upgrade()
			s.waitPlanFailed()
		},
	},
	{
		name: "api", reason: preflight.APINotServed, says: "ServiceMonitor",
		bundles: bundles(present("api"), coming("api").Mutate(needsRole).Objects(scenario.Object("monitoring.coreos.com/v1", "ServiceMonitor", "", "api"))),
		produce: func(s stuck) { s.installAndUpgrade(); s.waitPlanFailed() },
	},
	{
		name: "forbidden", reason: diagnosis.PlanForbidden, says: `"system:serviceaccount:forbidden:installer" cannot`, bundles: bundles(present("forbidden")),
		produce: func(s stuck) {
			s.ApplyObjects(&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "installer"}})
			s.patchGroup("spec: {serviceAccountName: installer}")
			s.Subscribe(s.name, s.name, scenario.Automatic)
		},
	},
}

// operatorCases keep a CSV from taking over.
var operatorCases = []stuckCase{
	changedSelector,
	{
		name: "client", reason: diagnosis.OperatorNotReady, blocks: []string{"client-parent"},
		says:    "client-parent has no plan ← client 1.1.0 is not ready ← its Deployment has 0 of 1 pods of the new version ← ImagePullBackOff",
		bundles: bundles(present("client-parent").Requires("client", ">=1.0.0"), present("client"), coming("client").Pods(node.FailToPull)),
		produce: func(s stuck) { s.installUnderParent(); s.upgrade(); s.waitUnresolvable() },
	},
	{
		name: "unschedulable", reason: diagnosis.OperatorNotReady, says: "its Deployment has 0 of 1 pods ← Unschedulable",
		bundles: bundles(present("unschedulable").Pods(node.Unschedulable)),
		produce: func(s stuck) { s.Subscribe(s.name, s.name, scenario.Automatic) },
	},
	{
		name: "lingering", reason: diagnosis.ReplacementStuck, says: "lingering 1.0.0 is still there ← its deletion waits for the finalizer example.com/keep",
		bundles: bundles(present("lingering"), coming("lingering")),
		produce: func(s stuck) {
			s.install()
			s.Patch(s.CSV(s.name, s.name, "1.0.0"), "metadata: {finalizers: [example.com/keep]}")
			s.upgrade()
			s.waitUnresolvable()
		},
	},
	{
		name: "predecessor", reason: preflight.PredecessorNotHealthy, says: "predecessor 1.0.0 is not ready ← its Deployment has 0 of 1 pods ← CrashLoopBackOff",
		bundles: bundles(present("predecessor").Pods(node.Crash), coming("predecessor")),
		produce: func(s stuck) {
			s.Subscribe(s.name, s.name)
			s.Approve(s.name, s.name, "1.0.0")
			s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseInstalling)
			s.upgrade()
			s.waitUnresolvable()
		},
	},
	{
		name: "requirements", reason: diagnosis.RequirementsNotMet, says: "it lacks ServiceAccount manager",
		bundles: bundles(present("requirements").Mutate(needsRole)),
		produce: func(s stuck) {
			s.install()
			s.Delete(scenario.Object("v1", "ServiceAccount", s.name, "manager"))
		},
	},
	{
		name: "kube", reason: preflight.KubeVersionTooLow, says: "minKubeVersion (99.0.0)",
		bundles: bundles(present("kube"), coming("kube").Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "99.0.0" })),
		produce: stuck.installAndUpgrade,
	},
	{
		name: "mode", reason: preflight.InstallModeUnsupported, says: "OwnNamespace InstallModeType not supported",
		bundles: bundles(present("mode"), coming("mode").InstallModes(v1alpha1.InstallModeTypeAllNamespaces)),
		produce: stuck.installAndUpgrade,
	},
	{
		name: "owner", reason: diagnosis.OwnerConflict, says: "intersecting operatorgroups",
		bundles: bundles(present("owner").Owns(widgetsOf("owner", "v1"))),
		produce: func(s stuck) {
			s.Namespace("first-owner")
			s.Install("first-owner", s.name, "1.0.0")
			s.patchGroup("spec: {targetNamespaces: [owner, first-owner]}")
			s.Subscribe(s.name, s.name, scenario.Automatic)
		},
	},
	{
		name: "veto", reason: preflight.NotUpgradeable, says: "veto.v1.0.0 reports Upgradeable=False (Migrating: 3 volumes to go)",
		bundles: bundles(present("veto"), coming("veto")),
		produce: func(s stuck) {
			s.install()
			condition := scenario.Object("operators.coreos.com/v2", "OperatorCondition", s.name, "veto.v1.0.0")
			s.Eventually("the OperatorCondition", func() bool { return s.Exists(condition) })
			s.Patch(condition, `spec: {conditions: [{type: Upgradeable, status: "False", reason: Migrating, message: 3 volumes to go, lastTransitionTime: "2026-01-01T00:00:00Z"}]}`)
			s.upgrade()
		},
	},
	{
		name: "zero", reason: diagnosis.WebhookWithoutPods, says: "writes to subscriptions are refused", bundles: bundles(present("zero")),
		produce: func(s stuck) {
			s.install()
			s.refuse("operators.coreos.com", "subscriptions")
			s.Patch(s.CSV(s.name, s.name, "1.0.0"), `spec: {install: {spec: {deployments: [{name: zero, spec: {replicas: 0, selector: {matchLabels: {app: zero}},
  template: {metadata: {labels: {app: zero}}, spec: {containers: [{name: manager, image: zero}]}}}}]}}}`)
			s.Eventually("the operator to be scaled down", func() bool { return *s.deployment().Spec.Replicas == 0 })
			s.Eventually("the webhook to refuse Subscriptions", func() bool {
				return s.TryApply("{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: zero, name: zero}}") != nil
			})
		},
	},
}
