package scenarios

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/acm"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAPolicyDeletesOnlyWhatItMay(t *testing.T) {
	const claim = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: site, name: data}}"
	s := scenario.New(t)
	s.RunPolicies()
	s.Apply("%s\n---\n%s", namespaceNamed("site"), namespaceNamed("old"))
	s.Apply("{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: site, name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}")
	// This cluster lacks the controller that would take the claim's finalizer off.
	s.Patch(scenario.Object("v1", "PersistentVolumeClaim", "site", "data"), "metadata: {finalizers: null}")
	dependency := func(name, compliance string) string {
		return "dependencies: [{apiVersion: policy.open-cluster-management.io/v1, kind: Policy, name: " + name + ", compliance: " + compliance + "}]"
	}
	files := map[string]string{
		"cleanup.yaml": policyOf(1, "cleanup", mustNotHave(namespaceNamed("old"))),
		"audit.yaml":   policyWith(2, "audit", "remediationAction: InformOnly", mustNotHave(claim)),
	}
	putSource(s, "site", files)
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
	require.Contains(t, s.WaitFinding("r", manifests.DeletionNotAllowed).Chain, "Namespace old must not exist")
	require.Empty(t, enforcements(s))

	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site, mayDelete: [Namespace]}]}")
	s.Eventually("the namespace to go", func() bool { return scenario.Get[corev1.Namespace](s, "", "old") == nil })
	s.WaitReport("r", "wave 2 to have its turn", func(r *status.Report) bool { return r.Waves[0].Objects[0].Compliant })
	waitObject(s, "Policy hub/audit", "PersistentVolumeClaim site/data: Resource found but should not exist")
	s.Refrains("InformOnly not to be enforced", func() bool { return len(enforcements(s)) == 1 })

	delete(files, "audit.yaml")
	files["name.yaml"] = policyWith(2, "name", dependency("claenup", "Compliant"), mustNotHave(claim))
	files["verdict.yaml"] = policyWith(2, "verdict", dependency("cleanup", "Complaint"), mustNotHave(claim))
	putSource(s, "site", files)
	waitObject(s, "file site/name.yaml", "claenup")
	waitObject(s, "file site/verdict.yaml", "must be Compliant, NonCompliant or Pending")
	s.Refrains("a mistyped dependency not to be met", func() bool { return len(enforcements(s)) == 1 })
	require.NotNil(t, scenario.Get[corev1.PersistentVolumeClaim](s, "site", "data"))

	require.Len(t, receiptsOf(t, s, "PolicyEnforced"), 1)
	require.Len(t, receiptsOf(t, s, "ObjectDeleted"), 1)
	require.Contains(t, succeeds(t, s, "history"), "delete Namespace old")
}

func TestAFinishedPolicyIsNotRepeated(t *testing.T) {
	const spec = "{mode: Enforce, manifests: [{configMap: site}]}"
	s := scenario.New(t)
	s.RunPolicies()
	s.Apply("%s\n---\n%s\n---\n%s", namespaceNamed("site"), siteConfig("pool", "paused: 'false'"), siteConfig("cache", ""))
	pause := func(more string) string {
		return policyWith(1, "pause", more, mustHave(siteConfig("pool", "paused: 'true'")))
	}
	finish := func(more string) string {
		return policyWith(2, "resume", more, mustHave(siteConfig("pool", "paused: 'false'"))) + policyWith(2, "cleanup", more, mustNotHave(siteConfig("cache", "")))
	}
	putSource(s, "site", map[string]string{"a.yaml": pause(""), "b.yaml": finish("")})
	daemon := s.StartDaemon()
	s.Rollout("r", spec)
	s.WaitReady("r")
	require.Nil(t, liveConfig(s, "cache"))
	pool := liveConfig(s, "pool")
	require.Equal(t, "false", pool.Data["paused"])
	require.ElementsMatch(t, []string{"pause", "resume", "cleanup"}, enforcements(s))

	// Someone has a new use for the name.
	s.Apply("%s", siteConfig("cache", "new: data"))
	onlyReports := func(when, source string) {
		t.Helper()
		s.WaitReport("r", "drift to be reported "+when, func(r *status.Report) bool {
			return len(r.Findings) == 1 && r.Findings[0].Reason == manifests.PolicyDrifted && r.Waves[0].Objects[0].Source == source
		})
		s.Refrains("nothing to be enforced "+when, func() bool { return len(enforcements(s)) == 3 })
	}
	onlyReports("at first", "site/a.yaml")

	putSource(s, "site", map[string]string{"moved.yaml": pause(""), "too.yaml": finish("")})
	onlyReports("after the files have moved", "site/moved.yaml")

	putSource(s, "site", map[string]string{"a.yaml": pause(""), "b.yaml": finish("disabled: true")})
	s.WaitReport("r", "the Policies to be disabled", func(r *status.Report) bool { return strings.Contains(strings.Join(r.Unmanaged, " "), "hub/cleanup") })
	s.Refrains("the pause to stay finished", func() bool { return len(enforcements(s)) == 3 })
	putSource(s, "site", map[string]string{"a.yaml": pause(""), "b.yaml": finish("")})
	onlyReports("after they were enabled", "site/a.yaml")

	daemon.Crash()
	s.StartDaemon()
	onlyReports("after a crash", "site/a.yaml")

	// A backup has neither the rollout's status nor its UID.
	s.Delete(scenario.RolloutObject("r"))
	s.Eventually("the rollout to go", func() bool { return !s.Exists(scenario.RolloutObject("r")) && s.StatusConfigMap("r") == nil })
	s.Rollout("r", spec)
	onlyReports("after the rollout was restored", "site/a.yaml")

	require.NotNil(t, liveConfig(s, "cache"))
	require.Equal(t, pool.ResourceVersion, liveConfig(s, "pool").ResourceVersion)
}

func TestAnOrphanedPolicyIsNoLongerEnforced(t *testing.T) {
	s := scenario.New(t)
	daemon := enforceStuckPolicy(s)

	// The next daemon has never seen the rollout.
	daemon.Crash()
	s.Must(s.Client.Delete(s.Context(), scenario.RolloutObject("r"), client.PropagationPolicy(metav1.DeletePropagationOrphan)))
	s.Eventually("the rollout to go", func() bool { return !s.Exists(scenario.RolloutObject("r")) })
	require.True(t, s.Policy("r", "stuck").Enforced())
	s.StartDaemon()
	s.Eventually("the policy to go back to inform", func() bool { return !s.Policy("r", "stuck").Enforced() })
}

func TestDeletingARolloutPrunesNothingOfItsPolicies(t *testing.T) {
	const homeless = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: absent, name: homeless}}"
	s := scenario.New(t)
	s.RunPolicies()
	putSource(s, "site", map[string]string{"site.yaml": policyOf(1, "finished", mustHave(namespaceNamed("site"))) +
		policyOf(2, "enforced", mustHave(siteConfig("made", "size: large")), mustHave(homeless)) +
		policyOf(3, "waiting", mustHave(siteConfig("never", "size: large")))})
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
	s.Eventually("wave 2 to make what it can", func() bool { return liveConfig(s, "made") != nil })
	waitPolicy(s, "enforced", acm.NonCompliant)
	require.True(t, s.Policy("r", "enforced").Enforced())

	s.Delete(scenario.RolloutObject("r"))
	s.Eventually("all but the record to go", func() bool { return s.Policy("r", "enforced") == nil && s.Policy("r", "waiting") == nil })
	require.False(t, s.Policy("r", "finished").Enforced())
	require.Nil(t, scenario.Get[corev1.Namespace](s, "", "site").DeletionTimestamp)
	require.NotNil(t, liveConfig(s, "made"))
	require.Nil(t, liveConfig(s, "never"))
}
