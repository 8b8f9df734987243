package scenarios

import (
	"fmt"
	"slices"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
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

	// referred is set if the remedy has no commands. first is the part of whoever it needs, and then is whatever is left after its commands.
	referred    bool
	first, then func(stuck)
	// ends is the version that runs in the end. It is empty if nothing can be done on this cluster.
	ends string
	// runsIn is the namespace where it runs, if that is not the case's own.
	runsIn string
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

// finish approves the plans that OLM makes after those that are known, until a version runs. It never wakes OLM, since that is the remedy's job.
func (s stuck) finish(version string, known []v1alpha1.InstallPlan) {
	s.Eventually(s.name+" to run "+version, func() bool {
		plan := s.PendingPlan(s.name, s.name, version)
		if plan != nil && !slices.ContainsFunc(known, func(p v1alpha1.InstallPlan) bool { return p.UID == plan.UID }) && s.sub().Status.CurrentCSV == catalog.CSVName(s.name, version) {
			s.Patch(plan, "spec: {approved: true}")
		}
		return s.Runs(s.name, s.name, version)
	})
}

func (s stuck) setPods(version string, behaviour node.Behaviour) {
	s.Node.Set(catalog.Image(s.name, version), behaviour)
}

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
