package node

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/story"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestTheDaemonInstalledWithKustomizeOutlivesAKillAnUpgradeAndAReboot(t *testing.T) {
	outlive(t, withKustomize)
}

func TestTheDaemonInstalledWithHelmOutlivesAKillAnUpgradeAndAReboot(t *testing.T) {
	outlive(t, withHelm)
}

// outlive has one thing happen to the daemon in each wave, between an operator's two hops.
func outlive(t *testing.T, way string) {
	a := newAdmin(t)
	a.install(way, "v1.0.0")
	require.Equal(t, "restricted", scenario.Get[corev1.Namespace](a.Scenario, "", cluster.DaemonNamespace).Labels["pod-security.kubernetes.io/enforce"])

	packages := []string{"one", "two", "three"}
	var releases []catalog.Bundles
	for _, pkg := range packages {
		// The first hop's pod cannot start until a ConfigMap exists, which keeps the wave open for as long as the test likes.
		releases = append(releases, catalog.Package(pkg, "1.0.0").Inline(), needingConfigMap(catalog.Package(pkg, "1.1.0"), "go"), catalog.Package(pkg, "1.2.0").Inline())
	}
	a.Publish(releases...)
	a.Namespace(packages...)
	for _, pkg := range packages {
		a.Install(pkg, pkg, "1.0.0")
	}
	a.Rollout("r", `
mode: Enforce
operators:
- {wave: 1, namespace: one, package: one, version: 1.2.0}
- {wave: 2, namespace: two, package: two, version: 1.2.0}
- {wave: 3, namespace: three, package: three, version: 1.2.0}`)
	duringTheWaveOf := func(pkg string, disrupt func()) {
		a.WaitMember("r", pkg, pkg, status.MemberInstalling)
		leader := a.LeaseHolder()
		disrupt()
		a.Apply(`{apiVersion: v1, kind: ConfigMap, metadata: {namespace: %s, name: go}, data: {go: "yes"}}`, pkg)
		a.Eventually("the second hop of "+pkg, func() bool { return a.CSV(pkg, pkg, "1.2.0") != nil })
		require.NotEqual(t, leader, a.LeaseHolder())
	}
	duringTheWaveOf("one", func() {
		pod, _, _ := strings.Cut(a.LeaseHolder(), "_")
		a.KillPod(pod)
	})
	duringTheWaveOf("two", func() {
		a.install(way, "v1.1.0")
		a.Eventually("only the new version to run", func() bool { return len(a.Pods(cluster.DaemonNamespace, "")) == 2 })
		require.Contains(t, a.shell("kubectl -n olmwave exec deployment/olmwave -- /olmwave version"), "v1.1.0")
	})
	duringTheWaveOf("three", func() { a.Must(a.Reboot(a.Context())) })
	a.WaitReady("r")

	history, hops := a.History(), []string{"one.v1.1.0", "one.v1.2.0", "two.v1.1.0", "two.v1.2.0", "three.v1.1.0", "three.v1.2.0"}
	require.Equal(t, hops, history.Approvals().CSVs()[len(packages):])
	for i := 1; i < len(hops); i++ {
		require.True(t, history.Of(hops[i-1]).Successes().Precede(history.Of(hops[i]).Approvals()), "%s was approved too soon", hops[i])
	}
	var stored []receipts.Receipt
	require.NoError(t, json.Unmarshal([]byte(a.CLI("history", "-o", "json").Stdout), &stored))
	require.Len(t, stored, len(hops), "each approval has one receipt")
}

// needingConfigMap keeps the pods from starting until a ConfigMap exists. The kubelet looks again every few seconds.
func needingConfigMap(bundles catalog.Bundles, name string) catalog.Bundles {
	return bundles.Inline().MutatePods(func(pod *corev1.PodSpec) {
		pod.Containers[0].EnvFrom = []corev1.EnvFromSource{{ConfigMapRef: &corev1.ConfigMapEnvSource{LocalObjectReference: corev1.LocalObjectReference{Name: name}}}}
	})
}

func TestTheStoryOfTheClientOperator(t *testing.T) {
	a := newAdmin(t)
	a.install(withKustomize, "v1.0.0")
	story.Install(a.Scenario)
	story.Release(a.Scenario)

	a.Rollout("platform", story.Waves+"stallAfter: 20s")
	a.WaitReport("platform", "the client's own error as the cause", func(r *status.Report) bool {
		return strings.Contains(r.Message, story.Client) && strings.Contains(r.Findings[0].Chain, node.CrashError)
	})
	require.False(t, story.ParentHasPlan(a.Scenario))
	for line := range strings.Lines(a.shell("kubectl get operatorrollouts")) {
		require.Less(t, len([]rune(line)), 200, line)
	}

	a.Rollout("platform", story.Waves+story.Dormant)
	a.WaitReady("platform")
	story.Verify(a.Scenario)
	a.Eventually("the client's last pod to go", func() bool { return len(a.Pods(story.Namespace, "app="+story.Client)) == 0 })
}
