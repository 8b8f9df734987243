package scenarios

import (
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// wayBackCases are the situations of public bug reports in which going on as OLM would is no cure.
var wayBackCases = []wayBackCase{
	{
		name: "skipped", reason: diagnosis.NoUpgradePath, lockedReason: status.LockMismatch, serving: "skipped 1.0.0 still serves", says: "install skipped 1.1.0 afresh", ends: "1.1.0",
		produce: func(s *onCall) {
			s.ownCatalog(present(s.name))
			s.install()
			s.lock("1.0.0", "")
			s.Must(s.Catalog.Replace(s.Context(), inline(s.name, "1.1.0")))
			s.redeclare("1.1.0")
		},
	},
	{
		name: "required", reason: preflight.SchemaIncompatible, serving: "required 1.0.0 still serves", says: "install required 1.1.1 afresh", ends: "1.1.1",
		bundles: bundles(present("required").Owns(widgetsOf("required", "v1")),
			inline("required", "1.1.0").Owns(widgetsWith("required", "status", apiextensionsv1.JSONSchemaProps{Type: "object", Required: []string{"conditions"}})),
			inline("required", "1.1.1").Owns(widgetsOf("required", "v1"))),
		produce: func(s *onCall) { s.upgradeWithWidget("status: {phase: Ready}") },
		check:   (*onCall).requireWidget,
	},
	{
		name: "retyped", reason: preflight.SchemaIncompatible, serving: "retyped 1.0.0 still serves", says: "go back to retyped 1.0.0", ends: "1.0.0",
		bundles: bundles(present("retyped").Owns(widgetsWith("retyped", "size", apiextensionsv1.JSONSchemaProps{Type: "integer"})),
			inline("retyped", "1.1.0").Owns(widgetsWith("retyped", "size", apiextensionsv1.JSONSchemaProps{Type: "string"}))),
		produce: func(s *onCall) { s.upgradeWithWidget("size: 3") },
		check:   (*onCall).requireWidget,
	},
	{
		name: "cured", reason: diagnosis.OperatorNotReady, serving: "Nothing runs", says: "mirror its image", ends: "1.0.0",
		bundles: bundles(present("cured"), inline("cured", "1.1.0").Mutate(changeSelector).Pods(node.FailToPull)),
		produce: func(s *onCall) {
			s.install()
			s.lock("1.1.0", "waivers: [{csv: cured.v1.1.0, check: SelectorChanged}]")
			s.begin()
			s.waitSelectorRefused()
			s.Delete(s.deployment())
		},
	},
	{
		// Under a rollout, preflight holds the plan, and the remedy turns the repair on.
		name: "kept", reason: preflight.SelectorChanged, says: "Deployment", ends: "1.1.0",
		bundles: bundles(present("kept"), inline("kept", "1.1.0").Mutate(changeSelector).Pods(node.FailToPull)),
		produce: (*onCall).upgrade,
		then: func(s *onCall) {
			s.await(diagnosis.OperatorNotReady, "kept 1.0.0 still serves", "mirror its image")
			if len(s.PodsCreated(s.name, s.name)) != 2 || len(s.podsOf("1.0.0")) != 1 {
				s.T.Fatalf("the pod that works was not kept")
			}
			s.setPods("1.1.0", node.Ready)
		},
		check: func(s *onCall) { s.waitNoPodOf("1.0.0") },
	},
	{
		name: "shared", reason: preflight.StoredVersionDropped, says: "namespace shared-test", ends: "1.2.0",
		bundles: bundles(inline("shared", "1.0.0", "1.1.0").Owns(widgetsOf("shared", "v1")),
			inline("shared", "1.2.0").Channels("fast").Replaces("").Owns(widgetsOf("shared", "v1", "v2"))),
		produce: (*onCall).upgradeBehindAnother,
		check: func(s *onCall) {
			s.requireWidget()
			s.Eventually("the Subscription to follow", func() bool { return s.sub().Spec.Channel == "fast" })
		},
	},
	{
		name: "behind", reason: preflight.StoredVersionDropped, says: "namespace behind-test", ends: "1.2.0",
		bundles: bundles(inline("behind", "1.0.0", "1.1.0").Owns(widgetsOf("behind", "v1")), inline("behind", "1.2.0").Owns(widgetsOf("behind", "v1", "v2"))),
		produce: (*onCall).upgradeBehindAnother,
		check:   (*onCall).requireWidget,
	},
	{
		name: "resubscribed", reason: diagnosis.UnclaimedCSV, serving: "resubscribed 1.1.0 still serves", says: "its startingCSV is resubscribed.v1.0.0", ends: "1.0.0",
		bundles: bundles(inline("resubscribed", "1.0.0", "1.1.0")),
		produce: func(s *onCall) {
			s.upgrade()
			s.WaitInstalled(s.name, s.name, "1.1.0")
			s.Delete(s.sub())
			s.SubscribeAt(s.name, s.name, "1.0.0")
			s.redeclare("1.0.0")
		},
	},
	{
		name: "leader", reason: diagnosis.OperatorNotReady, serving: "leader 1.0.0 still serves", says: "the old pod may hold the leader lock", ends: "1.1.0",
		bundles: bundles(present("leader"), inline("leader", "1.1.0").Pods(node.NeverReady)),
		produce: (*onCall).upgrade,
		// No operator's code runs here, so this plays the lock.
		then: func(s *onCall) { s.waitNoPodOf("1.0.0"); s.setPods("1.1.0", node.Ready) },
	},
	{
		name: "crashing", reason: diagnosis.OperatorNotReady, serving: "crashing 1.0.0 still serves", says: "go back to crashing 1.0.0", ends: "1.0.0",
		bundles: bundles(present("crashing"), inline("crashing", "1.1.0").Pods(node.Crash)),
		produce: (*onCall).upgrade,
	},
	{
		name: "fixed", reason: diagnosis.OperatorNotReady, serving: "fixed 1.0.0 still serves", says: "install fixed 1.1.1 afresh", ends: "1.1.1",
		bundles: bundles(present("fixed"), inline("fixed", "1.1.0").Pods(node.Crash), inline("fixed", "1.1.1")),
		produce: (*onCall).upgrade,
	},
	{
		name: "backed-out", reason: diagnosis.ReplacementStuck, serving: "Nothing runs", says: "go back to backed-out 1.0.0", ends: "1.0.0",
		bundles: bundles(present("backed-out"), inline("backed-out", "1.1.0").Pods(node.Crash)),
		produce: func(s *onCall) {
			s.upgrade()
			s.Eventually("the new pod", func() bool { return len(s.podsOf("1.1.0")) > 0 })
			s.waitUnresolvable()
			s.Delete(s.CSV(s.name, s.name, "1.1.0"))
		},
	},
	{
		name: "withdrawn", reason: diagnosis.ChannelNotFound, serving: "withdrawn 1.0.0 still serves", says: "delete the Subscription", mover: "withdrawn-other", ends: "1.1.0",
		produce: func(s *onCall) {
			other := bundles(present("withdrawn-other"), coming("withdrawn-other").Inline())
			s.ownCatalog(append(other, present(s.name))...)
			s.InstallTogether(s.name, "1.0.0", s.name, "withdrawn-other")
			s.lockOperators("{namespace: withdrawn, package: withdrawn, wave: 1, version: 1.0.0}, "+
				"{namespace: withdrawn, package: withdrawn-other, wave: 1, version: 1.1.0, channels: [{name: next}]}", "")
			s.Must(s.Catalog.Replace(s.Context(), other...))
			s.Eventually("OLM to miss the package", func() bool {
				s.Nudge(s.name, s.name)
				return s.sub().Status.GetCondition(v1alpha1.SubscriptionResolutionFailed).Status == corev1.ConditionTrue
			})
			s.switchTo("withdrawn-other", "next")
			s.applyRollout()
		},
		then:  func(s *onCall) { s.approveByHand("withdrawn-other") },
		check: func(s *onCall) { s.WaitCSV(s.name, s.name, "1.0.0", v1alpha1.CSVPhaseSucceeded) },
	},
	{
		name: "pinned", reason: diagnosis.AwaitingApproval, lockedReason: status.LockMismatch, says: "steering: WhenNeeded", otherwise: "steering: WhenNeeded: ", mover: "pinned-new", ends: "1.0.0",
		bundles: bundles(present("pinned"), coming("pinned").Inline(), present("pinned-new")),
		produce: func(s *onCall) {
			s.install()
			s.Subscribe(s.name, "pinned-new", scenario.Automatic)
			s.lockOperators("{namespace: pinned, package: pinned, wave: 1, version: 1.0.0}, {namespace: pinned, package: pinned-new, wave: 1, version: 1.0.0}", "steering: Never")
			s.switchTo(s.name, "next")
			s.WaitPlan(s.name, s.name, "1.1.0")
			s.applyRollout()
		},
		check: func(s *onCall) {
			if s.CSV(s.name, s.name, "1.1.0") != nil {
				s.T.Fatalf("the pinned operator was upgraded")
			}
		},
	},
}

// widgetsWith is a CRD with rules for one field.
func widgetsWith(pkg, field string, rules apiextensionsv1.JSONSchemaProps) *apiextensionsv1.CustomResourceDefinition {
	crd := widgetsOf(pkg, "v1")
	crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties = map[string]apiextensionsv1.JSONSchemaProps{field: rules}
	return crd
}

func (s *onCall) upgradeWithWidget(fields string) {
	s.install()
	s.createWidget("v1")
	s.Patch(s.widget(), fields)
	s.lock("1.1.0", "")
	s.begin()
	s.waitPlanFailed()
}

// upgradeBehindAnother begins the upgrade once another namespace has 1.2.0.
func (s *onCall) upgradeBehindAnother() {
	s.install()
	s.createWidget("v1")
	s.lock("1.1.0", "")
	s.Namespace(s.name + "-test")
	s.Install(s.name+"-test", s.name, "1.2.0")
	s.begin()
}

func (s *onCall) widget() *unstructured.Unstructured {
	return scenario.Object(s.name+".example.com/v1", "Widget", s.name, "old")
}

func (s *onCall) requireWidget() {
	if !s.Exists(s.widget()) {
		s.T.Fatalf("the Widget is gone")
	}
}

func (s *onCall) ownCatalog(content ...catalog.Bundles) {
	s.Catalog = s.NewCatalog(s.name, "own")
	s.Publish(content...)
}

func (s stuck) podsOf(version string) []corev1.Pod {
	return slices.DeleteFunc(s.Pods(s.name, "app="+s.name), func(p corev1.Pod) bool { return p.Spec.Containers[0].Image != catalog.Image(s.name, version) })
}

func (s stuck) waitNoPodOf(version string) {
	s.Eventually("the pod of "+version+" to go", func() bool { return len(s.podsOf(version)) == 0 })
}

func (s stuck) waitSelectorRefused() {
	s.Eventually("OLM to fail on the selector", func() bool {
		csv := s.CSV(s.name, s.name, "1.1.0")
		return csv != nil && slices.ContainsFunc(csv.Status.Conditions, func(c v1alpha1.ClusterServiceVersionCondition) bool {
			return strings.Contains(c.Message, "immutable")
		})
	})
}
