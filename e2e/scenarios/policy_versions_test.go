package scenarios

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/acm"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestALaterPolicyForAnOperatorIsALaterEntry(t *testing.T) {
	operatorPolicy := func(wave int, name, versions string) string {
		return policyAround(wave, name, "", "v1beta1", "OperatorPolicy", `{complianceType: musthave, upgradeApproval: Automatic, versions: [`+versions+`],
      subscription: {namespace: db, name: db, channel: stable, source: operators, sourceNamespace: olm}}`)
	}
	s := scenario.New(t)
	s.RunPolicies()
	s.Publish(inline("db", "1.0.0", "1.1.0", "2.0.0", "3.0.0"))
	files := map[string]string{"site.yaml": operatorPolicy(1, "install", "db.v1.0.0") +
		policyWith(2, "backup", "remediationAction: InformOnly", mustHave(namespaceNamed("backup"))) +
		operatorPolicy(3, "upgrade", "db.v1.0.0, db.v1.1.0")}
	putSource(s, "site", files)
	s.StartDaemon()
	s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
	s.WaitInstalled("db", "db", "1.0.0")
	s.WaitPlan("db", "db", "1.1.0")
	waitPolicy(s, "backup", acm.NonCompliant)
	s.Refrains("the upgrade to wait for wave 2", func() bool { return len(s.History().Approvals()) == 1 })
	require.NotEqual(t, status.Complete, s.Report("r").Phase)

	s.Apply("%s", namespaceNamed("backup"))
	s.WaitReady("r")
	require.True(t, s.Installed("db", "db", "1.1.0"))

	// The versions are all that may be installed, and not only a target.
	files["gap.yaml"] = operatorPolicy(4, "gap", "db.v1.1.0, db.v3.0.0")
	putSource(s, "site", files)
	s.WaitPlan("db", "db", "2.0.0")
	require.Contains(t, s.WaitFinding("r", status.BadRelease).Text, "add db.v2.0.0 to the OperatorPolicy's versions")
	s.Refrains("no release to be approved that is not listed", func() bool { return len(s.History().Approvals()) == 2 })
	require.Equal(t, []string{"db.v1.0.0", "db.v1.1.0"}, s.History().Approvals().CSVs())
}

func TestExtensionInALaterPolicyMovesOnInThatWave(t *testing.T) {
	extension := func(version string) string {
		return mustHave(`{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: db},
      spec: {namespace: db, serviceAccount: {name: installer}, source: {sourceType: Catalog, catalog: {packageName: db, version: ` + version + `}}}}`)
	}
	scenario.WithOLMv1(t, cluster.Options{}, func(s *scenario.Extensions) {
		s.RunPolicies()
		s.PublishV1(catalog.Package("db", "1.0.0", "1.1.0", "1.2.0"))
		s.Installer("db")
		putSource(s.Scenario, "site", map[string]string{"site.yaml": policyOf(1, "install", extension("1.0.0")) +
			policyWith(2, "backup", "remediationAction: InformOnly", mustHave(namespaceNamed("backup"))) +
			policyOf(3, "upgrade", extension("1.1.0"))})
		s.StartDaemon()
		s.Rollout("r", "{mode: Enforce, manifests: [{configMap: site}]}")
		s.WaitInstalled("db", "1.0.0")
		s.WaitAvailable("db")
		waitPolicy(s.Scenario, "backup", acm.NonCompliant)
		s.Refrains("the upgrade to wait for wave 2", func() bool { return s.Pinned("db") == "1.0.0" })

		s.Apply("%s", namespaceNamed("backup"))
		s.WaitReady("r")
		require.Equal(t, "1.1.0", s.Installed("db"))
	})
}

func TestAPolicyThatApprovesPlansDoesNotGetRoundALock(t *testing.T) {
	const everyPlan = `{{- range (lookup "operators.coreos.com/v1alpha1" "InstallPlan" "db" "").items }}
- complianceType: musthave
  objectDefinition:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    metadata: {namespace: db, name: {{ .metadata.name }} }
    spec: {approved: true}
{{- end }}`
	s := scenario.New(t)
	s.RunPolicies()
	s.Publish(inline("db", "1.0.0"))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	locked := succeeds(t, s, "lock", "-f", rolloutFile(s, "r", "mode: Enforce\noperators: [{namespace: db, package: db, wave: 1, version: latest}]"))
	s.Publish(inline("db", "2.0.0"))
	plan := s.Offer("db", "db", "2.0.0")

	thisPlan := "{apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {namespace: db, name: " + plan.Name + "}, spec: {approved: true}}"
	putSource(s, "site", map[string]string{"site.yaml": policyOf(1, "named", mustHave(thisPlan)) +
		policyAround(1, "every", "", "v1", "ConfigurationPolicy", fmt.Sprintf("{object-templates-raw: %q}", everyPlan)) +
		policyOf(2, "after", mustHave(namespaceNamed("site")))})
	s.Must(s.TryApply(locked))
	s.Patch(scenario.RolloutObject("r"), "spec: {manifests: [{configMap: site}]}")
	s.StartDaemon()
	s.WaitReady("r")
	require.Equal(t, []string{"after"}, enforcements(s))
	require.Len(t, s.Report("r").Unmanaged, 2)
	require.True(t, s.Runs("db", "db", "1.0.0"))
	require.Equal(t, []string{"db.v1.0.0"}, s.History().Approvals().CSVs())
}
