package orchestrator_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	readyThing   = plain("Thing", "a/x", "status: {ready: true}")
	unreadyThing = plain("Thing", "a/z", "status: {ready: false}")
	claim        = plain("PersistentVolumeClaim", "a/data", "")
)

func dependency(kind, name, compliance string) string {
	return fmt.Sprintf("[{kind: %s, name: %s, compliance: %s}]", kind, name, compliance)
}

// making is a policy template that makes the ConfigMap of its own name.
func making(name string) string {
	return configuration(name, "object-templates: ["+must("musthave", plain("ConfigMap", "a/"+name, ""))+"]")
}

// deleting is a policy template that deletes the claim.
func deleting(settings string) string {
	return configuration("cleanup", settings+"object-templates: ["+must("mustnothave", claim)+"]")
}

func TestPoliciesAreEnforcedInTheirTurn(t *testing.T) {
	anyReady, gone := plain("Thing", "a/", "status: {ready: true}"), plain("Thing", "a/x", "spec: {other: fields}")
	after := func(needed, template string) string {
		return policyIn(1, "p", "dependencies: "+needed+", policy-templates: [{"+template+"}]")
	}
	plan := "{apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {namespace: a, name: plan}, spec: {approved: %t}}"
	for name, c := range map[string]struct {
		files, live, writes []string
		failing             string
	}{
		"several waves in a file": {files: []string{namespaceIn(9, "c") + thingInPolicy(5, "{a: 1}") + namespaceIn(2, "b")}, writes: []string{"b", "a/x", "c"}},
		"disabled":                {files: []string{policyIn(1, "p", "disabled: true, policy-templates: [{"+making("c")+"}]")}},
		"a check holds later waves": {
			files:  []string{having(1, must("musthave", readyThing), must("musthave", plain("ServiceAccount", "a/s", ""))), namespaceIn(2, "b")},
			writes: []string{"a/s"}, failing: "1 Policy hub/p1: Thing a/x: Resource not found but should exist",
		},
		"InformOnly": {
			files: []string{policyIn(1, "p", "remediationAction: InformOnly, policy-templates: [{"+deleting("remediationAction: enforce, ")+"}]")},
			live:  []string{claim}, failing: "Resource found but should not exist",
		},
		"InformOnly inside": {
			files: []string{policyIn(1, "p", "remediationAction: enforce, policy-templates: [{"+deleting("remediationAction: informonly, ")+"}]")},
			live:  []string{claim}, failing: "Resource found but should not exist",
		},
		"InformOnly, and met": {files: []string{policyIn(1, "p", "policy-templates: [{"+deleting("remediationAction: InformOnly, ")+"}]"), namespaceIn(2, "b")}, writes: []string{"b"}},

		"deleted by name alone":  {files: []string{having(1, must("mustnothave", gone))}, live: []string{readyThing, unreadyThing}, writes: []string{"delete a/x"}},
		"deleted only when due":  {files: []string{having(1, must("musthave", unreadyThing)), having(2, must("mustnothave", gone))}, live: []string{readyThing}, failing: "2 Policy hub/p2: Thing a/x"},
		"never by an empty name": {files: []string{having(1, must("mustnothave", strings.Replace(gone, "'x'", `""`, 1)))}, live: []string{readyThing}, failing: "has an empty metadata.name"},
		"never by a selector":    {files: []string{having(1, must("mustnothave, objectSelector: {}", anyReady))}, live: []string{readyThing}, failing: "cannot be carried over"},
		"never a Namespace":      {files: []string{having(1, must("mustnothave", plain("Namespace", "a", "")))}, failing: "may not delete a Namespace"},
		"a hub template":         {files: []string{thingInPolicy(1, `{a: '{{hub .ManagedClusterName hub}}'}`)}, failing: "olmwave import --hub-objects"},
		"a typo in a selector":   {files: []string{selecting(1, "exlude: [a]", must("mustnothave", claim))}, live: []string{claim}, failing: "exlude"},
		"a typo in a namespace":  {files: []string{selecting(1, "include: ['*']", must("mustnothave", strings.Replace(claim, "namespace", "namepsace", 1)))}, failing: "namepsace"},
		"a stray namespace":      {files: []string{selecting(1, "include: ['*']", must("mustnothave", plain("Thing", "x", "namespace: a")))}, failing: "outside its metadata"},
		"a typo in a bound":      {files: []string{having(1, must("musthave", dbSubscription("", "status: {installedCsv: db.v1.0.0}")))}, failing: "installedCsv"},
		"approves no plan":       {files: []string{having(1, must("musthave", fmt.Sprintf(plan, true)))}, live: []string{fmt.Sprintf(plan, false)}},
		"a plan among others":    {files: []string{having(1, must("musthave", fmt.Sprintf(plan, true)), must("musthave", gone))}, failing: "take the InstallPlans out"},
		"too many aliases":       {files: []string{raw(aliasBomb())}, failing: "object-templates-raw"},

		"after a dependency": {
			files:  []string{policyIn(1, "p", "policy-templates: [{extraDependencies: "+dependency("ConfigurationPolicy", "first", "Compliant")+", "+making("second")+"}, {"+making("first")+"}]")},
			writes: []string{"a/first", "a/second"},
		},
		"after namespace.name": {files: []string{thingInPolicy(1, "{a: 1}"), after(dependency("Policy", "hub.p1", "Compliant"), making("c"))}, writes: []string{"a/x", "a/c"}},
		"waits for a dependency": {
			files:   []string{having(1, must("musthave", readyThing)), after(dependency("Policy", "p1", "Compliant"), making("c"))},
			failing: "Policy hub/p waits for Policy p1 to be Compliant",
		},
		"ignorePending": {
			files: []string{having(1, must("musthave", readyThing)), after(dependency("Policy", "p1", "NonCompliant"), "ignorePending: true, "+making("c"))},
			live:  []string{readyThing},
		},
		"a circle":       {files: []string{after(dependency("Policy", "p", "Compliant"), making("c"))}, failing: "depends on itself"},
		"no such Policy": {files: []string{after(dependency("Policy", "q", "Compliant"), deleting(""))}, live: []string{claim}, failing: "which is in no wave"},
		"a dependency with a typo in it": {
			files: []string{having(1, must("musthav", readyThing)), after(dependency("Policy", "p1", "Compliant"), deleting(""))},
			live:  []string{claim, readyThing}, failing: "musthav",
		},
		"a later dependency with a typo in it": {
			files: []string{having(2, must("musthav", readyThing)), after(dependency("Policy", "p2", "NonCompliant"), "ignorePending: true, "+deleting(""))},
			live:  []string{claim}, failing: "waits for Policy p2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.live, c.files...)
			assert.Equal(t, c.writes, s.settle())
			assert.Contains(t, s.failing(), c.failing)
			assert.Equal(t, c.failing == "", s.last.Report.CurrentWave == nil, s.failing())
			if c.failing == "" {
				assert.NotContains(t, s.actions(), policy.Enforce)
			}
		})
	}
}

// aliasBomb is a short list of object templates that would expand to a billion values.
func aliasBomb() string {
	text := "- complianceType: musthave\n  objectDefinition:\n    a0: &a0 [x]\n"
	for i := 1; i < 10; i++ {
		text += fmt.Sprintf("    a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text
}

func TestOnlyAVerdictOnThePresentPolicyCounts(t *testing.T) {
	s := newSite(t, []string{thing("{a: 1}")}, thingInPolicy(1, "{a: 1}"))
	require.Empty(t, s.settle())
	require.Equal(t, status.Complete, s.last.Report.Phase)

	s.controllerDown = true
	s.files = []string{thingInPolicy(1, "{a: 2}"), namespaceIn(2, "b")}
	assert.Empty(t, s.settle(), "the status still says Compliant")
	s.settle()
	assert.Contains(t, s.findings(), "error PolicyControllerMissing")
	assert.Equal(t, []policy.Action{policy.Inform}, s.actions(), "nobody knows yet what enforcing it would do")

	s.controllerDown = false
	assert.Equal(t, []string{"a/x", "b"}, s.settle())
	assert.Empty(t, s.findings())
}

func TestAPolicyThatIsCompliantAlreadyNeedsNoWindow(t *testing.T) {
	s := newSite(t, []string{thing("{a: 1}")}, having(1, must("musthave", thing("{a: 1}")), must("mustnothave", claim)))
	s.in.Rollout.Spec.Windows = []v1alpha1.Window{{Schedule: "0 2 * * *", Duration: "1h"}}
	require.Empty(t, s.settle())
	assert.Equal(t, status.Complete, s.last.Report.Phase)

	s.in.Rollout.Spec.Windows = nil
	s.put(claim)
	s.restore()
	assert.Empty(t, s.settle(), "it is finished like any other")
}

func TestAWaveWaitsForThePolicyController(t *testing.T) {
	for name, remove := range map[string]func(*site){
		"no kind":      func(s *site) { delete(s.objects, "other/other") },
		"no namespace": func(s *site) { delete(s.objects, policy.Namespace) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, nil, namespaceIn(1, "b"), thingInPolicy(2, "{}"), namespaceIn(3, "c"))
			remove(s)
			assert.Equal(t, []string{"b"}, s.settle())
			assert.Regexp(t, "error PolicyControllerMissing: .*install ACM's configuration policy controller", s.findings())
			assert.Contains(t, s.last.Report.Findings[0].Risk, "enforced again", "the records may have gone with it")
		})
	}
}

func TestEnforcingStopsWithTheRollout(t *testing.T) {
	for name, stop := range map[string]func(*site){
		"paused":           func(s *site) { s.in.Rollout.Spec.Paused = true },
		"in Inform mode":   func(s *site) { s.in.Rollout.Spec.Mode = v1alpha1.Inform },
		"its file is gone": func(s *site) { s.files[0] = "" },
		"its file is bad":  func(s *site) { s.files[0] += "a: b: c" },
		"it is deleted":    func(s *site) { s.restore(); s.in.Rollout.Spec.Manifests = nil },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, nil, having(1, must("musthave", readyThing), must("musthave", plain("ConfigMap", "a/c", ""))))
			require.Equal(t, []string{"a/c"}, s.settle())
			require.Equal(t, []policy.Action{policy.Enforce}, s.actions())
			require.JSONEq(t, `"None"`, s.field(nameOf(s.policies()[0]), "spec", "pruneObjectBehavior"))
			stop(s)
			assert.Empty(t, s.settle())
			assert.NotContains(t, s.actions(), policy.Enforce)
		})
	}
}

func TestAPolicyThatOutlivesItsRolloutIsNoLongerEnforced(t *testing.T) {
	s := newSite(t, nil, thingInPolicy(1, "{a: 1}"), having(2, must("musthave", unreadyThing), must("mustnothave", claim)))
	s.settle()
	require.Equal(t, []policy.Action{policy.Inform, policy.Enforce}, s.actions())
	assert.Empty(t, orchestrator.Departed([]*v1alpha1.OperatorRollout{s.in.Rollout}, s.reader()))

	// The rollout is deleted, and what it owns is orphaned.
	standIns := orchestrator.Departed(nil, s.reader())
	require.Len(t, standIns, 1)
	s.in = orchestrator.Input{Rollout: standIns[0], DaemonNamespace: s.in.DaemonNamespace}
	s.settle()
	assert.Equal(t, []policy.Action{policy.Inform, policy.Inform}, s.actions())
	assert.Empty(t, orchestrator.Departed(nil, s.reader()))

	// A hold can keep the stand-in for longer.
	s.now = s.now.Add(72 * time.Hour)
	s.settle()
	assert.Len(t, s.policies(), 2, "the records are for a rollout that is restored")
}

func TestDriftIsReportedAndHoldsLaterWaves(t *testing.T) {
	s := newSite(t, nil, thingInPolicy(1, "{a: 1}"))
	s.expect("it is enforced once", 1, `{"a":1}`)
	s.put(thing("{a: 9}"))
	s.files = append(s.files, namespaceIn(2, "b"))
	s.expect("and not again", 0, `{"a":9}`)
	assert.Contains(t, s.findings(), "PolicyDrifted")

	// The finding's remedy.
	name := nameOf(s.policies()[0])
	s.write(olm.PatchByName(manifests.PolicyResource, policy.Namespace, s.policies()[0].GetName(), olm.Fields{"metadata": olm.Fields{"annotations": olm.Fields{"olmwave.io/finished": nil}}}))
	assert.Equal(t, []string{"a/x", "b"}, s.settle())
	assert.JSONEq(t, `"inform"`, s.field(name, "spec", "remediationAction"))

	s.files[0] = thingInPolicy(1, "{a: 2}")
	s.expect("new content is enforced", 1, `{"a":2}`)
}

func TestWhatIsFinishedIsNotRepeated(t *testing.T) {
	cleanup := func(settings string) string {
		return policyIn(60, "cleanup", settings+"policy-templates: [{"+deleting("")+"}]")
	}
	pause, resume := thingInPolicy(1, "{paused: true, size: 3}"), thingInPolicy(50, "{paused: false}")
	all := []string{pause, platformGate, resume, cleanup("")}
	for name, between := range map[string]func(*site){
		"the files are moved":      func(s *site) { s.files = []string{"", "", "", "", cleanup("") + resume, platformGate + pause} },
		"a file is away meanwhile": func(s *site) { s.files = []string{pause, platformGate} },
		"all are away meanwhile":   func(s *site) { s.files = []string{""} },
		"Policies are disabled for days": func(s *site) {
			s.files = []string{pause, platformGate, strings.Replace(resume, "spec: {policy-templates", "spec: {disabled: true, policy-templates", 1), cleanup("disabled: true, ")}
			s.settle()
			s.now = s.now.Add(72 * time.Hour)
		},
		"the rollout is restored": func(s *site) { s.restore() },
		"the waves are renumbered": func(s *site) {
			s.files = []string{pause, platformGate, strings.Replace(resume, "'50'", "'70'", 1), strings.Replace(cleanup(""), "'60'", "'80'", 1)}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, []string{claim, upgraded(true)}, all...)
			require.Equal(t, []string{"a/x", "a/x", "delete a/data"}, s.settle())
			require.Equal(t, []string{"delete PersistentVolumeClaim a/data, which is a mustnothave of Policy hub/cleanup"}, s.receipts)
			s.put(claim)
			between(s)
			s.expect("meanwhile", 0, resumed)
			s.files = all
			s.expect("afterwards", 0, resumed)
		})
	}
}

func TestOldContentIsNotEnforcedWhileTheNewIsRefused(t *testing.T) {
	s := newSite(t, nil, having(1, must("musthave", readyThing), must("mustnothave", claim)))
	s.settle()
	s.files[0] = thingInPolicy(1, "{}")
	s.decide()
	for _, action := range s.last.Actions {
		if w := action.Writes[0]; w.PatchType != types.ApplyPatchType {
			s.write(w)
		}
	}
	assert.Equal(t, []policy.Action{policy.Inform}, s.actions())
}

func TestAnEditDoesNotUndoALaterWaveThroughATemplate(t *testing.T) {
	s := newSite(t, []string{claim}, raw(`{{ fromConfigMap "a" "old" "list" }}`), having(2, must("musthave", plain("PersistentVolumeClaim", "a/data", "spec: {}"))))
	s.rawGives = []string{must("mustnothave", claim)}
	require.Equal(t, []string{"delete a/data", "a/data"}, s.settle())
	require.Empty(t, s.failing())
	s.files[0] = raw("# a remark\n" + `{{ fromConfigMap "a" "old" "list" }}`)
	assert.Empty(t, s.settle())
	assert.Contains(t, s.findings(), "would undo what a later wave has made of PersistentVolumeClaim a/data")
}

func TestTheRecordOfAPolicyGoesADayAfterItsFile(t *testing.T) {
	s := newSite(t, nil, thingInPolicy(1, "{a: 1}"))
	s.settle()
	s.files = []string{namespaceIn(1, "a")}
	s.settle()
	require.Len(t, s.policies(), 1)
	s.now = s.now.Add(24 * time.Hour)
	assert.Empty(t, s.settle())
	assert.Empty(t, s.policies())
}

func TestWhatATemplateHidesIsCheckedBeforeItIsEnforced(t *testing.T) {
	const hidden = `{{ fromConfigMap "a" "objects" "list" }}`
	subscription := "{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: a, name: db}, spec: {name: db}}"
	for name, c := range map[string]struct {
		gives, writes []string
		mayDelete     []v1alpha1.ProtectedKind
		failing       string
	}{
		"a ConfigMap":          {gives: []string{must("musthave", plain("ConfigMap", "a/c", ""))}, writes: []string{"a/c"}},
		"a Namespace's end":    {gives: []string{must("mustnothave", plain("Namespace", "a", ""))}, failing: "may not delete a Namespace"},
		"one that is allowed":  {gives: []string{must("mustnothave", plain("Namespace", "a", ""))}, mayDelete: []v1alpha1.ProtectedKind{"Namespace"}, writes: []string{"delete a"}},
		"a Subscription":       {gives: []string{must("musthave", subscription)}, failing: "could get round the rollout's versions"},
		"nothing, as it fails": {failing: "cannot evaluate it"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, nil, raw(hidden))
			s.rawGives, s.in.Rollout.Spec.Manifests[0].MayDelete = c.gives, c.mayDelete
			assert.Equal(t, c.writes, s.settle())
			assert.Contains(t, s.failing(), c.failing)
			assert.Equal(t, []policy.Action{policy.Inform}, s.actions())
		})
	}
}

func TestASubscriptionInTheFileDoesNotVouchForAHiddenOne(t *testing.T) {
	written := must("musthave", dbSubscription("installPlanApproval: Manual", ""))
	hidden := must("musthave", strings.ReplaceAll(dbSubscription("installPlanApproval: Automatic", ""), "name: db", "name: web"))
	s := newSite(t, installedDB, raw("- "+written+"\n"+`{{ fromConfigMap "a" "objects" "list" }}`))
	s.in.Rollout.Spec.Operators = siteRollout(t, "operators: [{namespace: db, package: db, wave: 1, version: 1.0.0}]").Rollout.Spec.Operators
	s.rawGives = []string{written, hidden}
	assert.NotContains(t, s.settle(), "db/web")
	assert.Contains(t, s.failing(), "a template gives Subscription db/web, which could get round the rollout's versions")
}

func TestObjectsAreHandedOverAsTheyAreWritten(t *testing.T) {
	for name, template := range map[string]string{
		"null":            must("musthave", thing("{stale: null}")),
		"a list":          must("musthave", thing("{ports: [{name: sql, port: 1}]}")),
		"mustonlyhave":    must("mustonlyhave", thing("{a: 1}")),
		"a slow template": must("musthave", thing(`{a: '{{ range 1000000000000 }}x{{ end }}'}`)),
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, nil, having(1, template))
			s.controllerDown = true
			s.settle()
			require.Len(t, s.policies(), 1)
			assert.YAMLEq(t, "["+template+"]", s.field(nameOf(s.policies()[0]), "spec", "object-templates"))
		})
	}
}

func TestThePolicyAroundTurnsTemplatesOffForTheController(t *testing.T) {
	outer := strings.Replace(thingInPolicy(1, `{a: '{{ .text }}'}`), "annotations: {", "annotations: {"+policy.DisableTemplates+": 'true', ", 1)
	s := newSite(t, nil, outer)
	s.settle()
	require.Len(t, s.policies(), 1)
	assert.Equal(t, "true", s.policies()[0].GetAnnotations()[policy.DisableTemplates])
}

func TestADependencyWithoutAVerdictExcusesNothing(t *testing.T) {
	optional := policyIn(1, "p", "dependencies: "+dependency("Policy", "p9", "Compliant")+", policy-templates: [{ignorePending: true, "+making("c")+"}]")
	s := newSite(t, nil, optional, namespaceIn(2, "b"), having(9, must("musthave", readyThing)))
	s.controllerDown = true
	assert.Empty(t, s.settle())

	s.controllerDown = false
	assert.Equal(t, []string{"b"}, s.settle())
}

func TestANameFromASecretStaysOutOfTheReport(t *testing.T) {
	s := newSite(t, nil, raw("- "+must("mustnothave", plain("Thing", `a/{{ fromSecret "a" "s" "k" | base64dec }}`, ""))))
	s.put(plain("Thing", "a/hunter2", ""))
	s.rawGives, s.in.Rollout.Spec.Mode = []string{must("mustnothave", plain("Thing", "a/hunter2", ""))}, v1alpha1.Inform
	s.settle()
	shown, err := json.Marshal([]any{s.last.Report, s.last.Withheld})
	require.NoError(t, err)
	assert.Contains(t, s.failing(), "a Thing: Resource found but should not exist")
	assert.NotContains(t, string(shown), "hunter2")
	assert.NotEmpty(t, s.specOf(s.policies()[0]).CustomMessage.NonCompliant, "or the controller would quote it in an Event on the rollout")
}
