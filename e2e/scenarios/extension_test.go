package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/checks/dormancy"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func images(pkg string, versions ...string) (all []string) {
	for _, version := range versions {
		all = append(all, catalog.Image(pkg, version))
	}
	return all
}

func waitPinned(s *scenario.Extensions, name, version string) {
	s.T.Helper()
	s.Eventually(name+" to be pinned to "+version, func() bool { return s.Pinned(name) == version })
}

func TestExtensionTakesOneHopAtATimeAndHoldsALaterOperator(t *testing.T) {
	scenario.WithOLMv1(t, cluster.Options{}, func(s *scenario.Extensions) {
		s.PublishV1(catalog.Package("certs", "1.0.0"))
		s.InstallExtension("certs", `version: ">=1.0.0"`, "1.0.0")
		s.Publish(catalog.Package("db", "1.0.0", "1.1.0"))
		s.Namespace("apps")
		s.Install("apps", "db", "1.0.0")

		daemon := s.StartDaemon()
		const spec = `
mode: Enforce
paused: %t
stallAfter: 5s
extensions: [{name: certs, wave: 1, version: 1.3.x}]
operators: [{namespace: apps, package: db, wave: 2, version: 1.1.0}]`
		s.Rollout("platform", spec, true)
		waitPinned(s, "certs", "1.0.0")
		s.PublishV1(catalog.Package("certs", "1.1.0"), catalog.Package("certs", "1.2.0").Pods(node.Crash), catalog.Package("certs", "1.3.0", "2.0.0"))
		s.WaitReport("platform", "the route", func(r *status.Report) bool { return len(r.Waves[0].Members[0].Hops) == 3 })
		require.Equal(t, "1.0.0", s.Installed("certs"), "a pause holds it")

		survey := succeeds(t, s.Scenario, "upgrades")
		require.Regexp(t, `ClusterExtension certs +1.0.0 +\(any\) +2.0.0 +1.0.0 → 1.1.0 → 1.2.0 → 1.3.0 → 2.0.0\n`, survey)
		require.Contains(t, survey, "apps/db could run")
		require.Contains(t, succeeds(t, s.Scenario, "init"), "extensions:\n  - name: certs\n    version: =1.0.0\n")
		require.Contains(t, s.CLI("release", "certs/certs", "--apply").Stderr, "the rollout platform manages certs/certs")
		file := rolloutFile(s.Scenario, "platform", fmt.Sprintf(spec, false))
		require.Contains(t, succeeds(t, s.Scenario, "plan", "--diff", "-f", file), "Wave 1, ClusterExtension certs 1.2.0 → 1.3.0")
		require.Subset(t, strings.Fields(succeeds(t, s.Scenario, "images", "-f", file)), images("certs", "1.1.0", "1.2.0", "1.3.0"))

		s.Must(s.TryApply(succeeds(t, s.Scenario, "lock", "-f", file)))
		s.WaitInstalled("certs", "1.2.0")
		var finding status.Finding
		s.Eventually("the crash to be named", func() bool {
			finding = s.WaitFinding("platform", diagnosis.OperatorNotReady)
			return strings.Contains(finding.Chain, "certs 1.2.0 is installed, but not ready") && strings.Contains(finding.Chain, "CrashLoopBackOff")
		})
		t.Log(s.Summary("platform"))
		require.Equal(t, "certs", finding.Extension)
		require.Equal(t, status.Error, finding.Severity)
		require.Contains(t, daemon.Metrics(), `olmwave_operator_stalled{namespace="certs",package="certs",reason="OperatorNotReady",rollout="platform",wave="1"} 1`)
		require.Equal(t, "1.2.0", s.Pinned("certs"))
		require.Equal(t, []string{"db.v1.0.0"}, s.History().Approvals().CSVs())

		daemon.Crash()
		daemon = s.StartDaemon()
		s.Follow(finding)
		s.WaitReady("platform")
		require.Equal(t, images("certs", "1.0.0", "1.1.0", "1.2.0", "1.3.0"), s.Ran("certs"))
		require.Equal(t, []string{"db.v1.0.0", "db.v1.1.0"}, s.History().Approvals().CSVs())
		s.WaitRest()
		var outcomes []string
		for _, r := range receiptsOf(t, s.Scenario, string(decision.HopStarted)) {
			outcomes = append(outcomes, fmt.Sprint(r.Changes[0].To, " ", r.Outcome))
		}
		require.Equal(t, []string{"1.1.0 Succeeded", "1.2.0 Replaced", "1.3.0 Succeeded"}, outcomes)

		daemon.Stop()
		require.Contains(t, s.CLI("release", "--apply").Stdout, `set the version of ClusterExtension certs back to ">=1.0.0"`)
		s.WaitInstalled("certs", "2.0.0")
	})
}

// This cluster has no OLM v0 until the end.
func TestExtensionAloneIsAdoptedCheckedAndNotFoughtOver(t *testing.T) {
	scenario.WithOLMv1(t, cluster.Options{WithoutOLM: true}, func(s *scenario.Extensions) {
		s.PublishV1(catalog.Package("adopted", "1.0.0"), catalog.Package("synced", "1.0.0"))
		s.InstallExtension("adopted", `version: "<2.0.0"`, "1.0.0")
		s.InstallExtension("synced", `version: 1.0.0`, "1.0.0")
		s.Patch(scenario.ExtensionObject("adopted"), `{metadata: {annotations: {ran.openshift.io/ztp-deploy-wave: "1"}}}`)

		webhook := scenario.Object("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "", cluster.CatalogdWebhook)
		require.True(t, s.Exists(webhook))
		trusted := webhook.DeepCopy().Object["webhooks"]
		otherCA, _, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
		require.NoError(t, err)
		webhook.Object["webhooks"].([]any)[0].(map[string]any)["clientConfig"].(map[string]any)["caBundle"] = otherCA
		require.NoError(t, s.Client.Update(s.Context(), webhook))

		s.StartDaemon()
		s.Rollout("r", "{mode: Enforce, stallAfter: 2s, adopt: {}, dormant: [{namespace: synced, package: synced}]}")
		require.Contains(t, s.WaitFinding("r", status.CatalogUnreadable).Chain, "is not valid by the CA")
		refusal := s.WaitFinding("r", dormancy.DormancyImpossible)
		require.Contains(t, refusal.Chain, "OLM v1 sets a Deployment that is scaled to zero back")
		s.Follow(refusal)
		webhook.Object["webhooks"] = trusted
		require.NoError(t, s.Client.Update(s.Context(), webhook))

		s.PublishV1(catalog.Package("adopted", "1.1.0"), catalog.Package("synced", "1.1.0", "1.2.0"),
			catalog.Package("adopted", "1.2.0").Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "1.99.0" }), catalog.Package("adopted", "2.0.0"))
		require.Contains(t, s.WaitFinding("r", preflight.KubeVersionTooLow).Chain, "adopted 1.2.0 is held")
		require.Equal(t, images("adopted", "1.0.0", "1.1.0"), s.Ran("adopted"))

		const spec = "{mode: Enforce, adopt: {}, waivers: [{csv: adopted.v1.2.0, check: KubeVersionTooLow}], extensions: [{name: synced, wave: 2, version: %s}]}"
		s.Rollout("r", spec, "1.1.0")
		s.WaitReady("r")
		require.Equal(t, "1.2.0", s.Installed("adopted"), "its own range bounds it")

		sync := func() {
			patch := client.RawPatch("application/merge-patch+json", []byte(status.JSON(olm.CatalogFields(olm.Fields{"version": "1.0.0"}))))
			require.NoError(t, s.Client.Patch(s.Context(), scenario.ExtensionObject("synced"), patch, client.FieldOwner("argocd-controller")))
		}
		sync()
		waitPinned(s, "synced", "1.1.0")
		sync()
		s.Rollout("r", spec, "1.2.0")
		var conflict status.Finding
		s.Eventually("olmwave to give up", func() bool {
			conflict = s.WaitFinding("r", decision.FieldConflict)
			return conflict.Severity == status.Error
		})
		t.Log(s.Summary("r"))
		require.Contains(t, conflict.Chain, `argocd-controller set spec.source.catalog.version back to "1.0.0"`)
		require.Contains(t, conflict.Text, "RespectIgnoreDifferences=true")
		require.Equal(t, "1.0.0", s.Pinned("synced"))
		s.Follow(conflict)
		s.WaitReady("r")
		require.Equal(t, images("synced", "1.0.0", "1.1.0", "1.2.0"), s.Ran("synced"))

		s.Delete(scenario.ExtensionObject("adopted"))
		s.Follow(s.WaitFinding("r", status.ExtensionMissing))
		s.WaitReport("r", "the extension to be forgotten", func(r *status.Report) bool { return r.Phase == status.Complete && len(r.Waves) == 1 })

		s.PublishV1(catalog.Package("declared", "1.0.0", "1.1.0", "1.2.0", "2.0.0"))
		s.Installer("declared")
		declare := func(versions string) {
			manifest := strings.Replace(scenario.ExtensionYAML("declared", "version: '"+versions+"'"), "name: declared}", "name: declared, annotations: {ran.openshift.io/ztp-deploy-wave: '1'}}", 1)
			s.Apply("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: olmwave, name: site}, data: {extension.yaml: %q}}", manifest)
		}
		declare("1.0.x")
		s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
		s.WaitReady("r")
		s.Patch(scenario.ExtensionObject("declared"), "spec: {source: {catalog: {upgradeConstraintPolicy: SelfCertified}}}")
		declare("<2")
		s.Follow(s.WaitFinding("r", status.SelfCertified))
		s.WaitInstalled("declared", "1.2.0")
		s.WaitReady("r")
		require.Equal(t, images("declared", "1.0.0", "1.1.0", "1.2.0"), s.Ran("declared"))
		s.WaitRest()

		require.NoError(t, s.InstallOLM(s.Context()))
		s.Publish(catalog.Package("db", "1.0.0"))
		s.Namespace("apps")
		s.Subscribe("apps", "db")
		s.Rollout("r", "{mode: Enforce, operators: [{namespace: apps, package: db, wave: 1, version: latest}]}")
		s.WaitReady("r")
		require.False(t, slices.ContainsFunc(s.Writes("clusterextensions"), func(r cluster.Request) bool { return strings.Contains(r.Body, "SelfCertified") }))
	})
}
