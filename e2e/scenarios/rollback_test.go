package scenarios

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/e2e/chaos/proxy"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// tables returns the CRD of db's Tables, whose spec has some text fields.
func tables(versions []string, fields ...string) *apiextensionsv1.CustomResourceDefinition {
	crd, spec := catalog.CRD("db.example.com", "Table", versions...), map[string]apiextensionsv1.JSONSchemaProps{}
	for _, field := range fields {
		spec[field] = apiextensionsv1.JSONSchemaProps{Type: "string"}
	}
	for i := range crd.Spec.Versions {
		crd.Spec.Versions[i].Schema.OpenAPIV3Schema = &apiextensionsv1.JSONSchemaProps{Type: "object", Properties: map[string]apiextensionsv1.JSONSchemaProps{
			"spec": {Type: "object", Properties: spec},
		}}
	}
	return crd
}

// db returns a release that has rights of both scopes, and whose Tables have some fields.
func db(version string, fields ...string) catalog.Bundles {
	return catalog.Package("db", version).Owns(tables([]string{"v1"}, fields...)).Mutate(readsSecrets).Mutate(needsRole)
}

func shippedConfigMap(name, value string) *corev1.ConfigMap {
	return &corev1.ConfigMap{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string]string{"shipped": value}}
}

func createTable(s *scenario.Scenario, spec string) {
	s.T.Helper()
	s.Eventually("a Table with "+spec, func() bool {
		return s.TryApply(fmt.Sprintf("{apiVersion: db.example.com/v1, kind: Table, metadata: {namespace: default, name: orders}, spec: %s}", spec)) == nil
	})
}

func tableSpec(s *scenario.Scenario) map[string]string {
	table := scenario.Object("db.example.com/v1", "Table", "default", "orders")
	s.Exists(table)
	spec, _, _ := unstructured.NestedStringMap(table.Object, "spec")
	return spec
}

// upgradeByHand approves db 1.1.0.
func upgradeByHand(s *scenario.Scenario) {
	s.T.Helper()
	s.Approve("db", "db", "1.1.0")
}

// crashingUpgrade returns a cluster on which db 1.0.0 is being replaced by a 1.1.0 that does not start.
func crashingUpgrade(t *testing.T) *scenario.Scenario {
	t.Helper()
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name").Inline())
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Publish(db("1.1.0", "name").Inline().Pods(node.Crash))
	upgradeByHand(s)
	s.WaitCSV("db", "db", "1.1.0", v1alpha1.CSVPhaseInstalling)
	return s
}

func refuses(t *testing.T, s *scenario.Scenario, want string, args ...string) {
	t.Helper()
	out := s.CLI(args...)
	require.Contains(t, out.Stdout+out.Stderr, want)
	require.NotZero(t, out.ExitCode)
}

func TestRollbackKeepsEveryObjectAndLeavesTheWayForwardOpen(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name").Objects(shippedConfigMap("edited", "1.0"), shippedConfigMap("stock", "1.0")))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	refuses(t, s, "db 1.0.0 has replaced nothing", "rollback", "db/db")
	s.Publish(db("1.1.0", "name", "size").Objects(shippedConfigMap("edited", "1.1"), shippedConfigMap("stock", "1.1"), shippedConfigMap("added", "1.1"), shippedConfigMap("unused", "1.1")))
	upgradeByHand(s)
	s.WaitInstalled("db", "db", "1.1.0")
	s.Eventually("the plan to have written its ConfigMaps", func() bool {
		return !slices.ContainsFunc(s.Plans("db"), func(p v1alpha1.InstallPlan) bool { return p.Status.Phase != v1alpha1.InstallPlanPhaseComplete })
	})
	s.Patch(s.Subscription("db", "db"), "spec: {installPlanApproval: Automatic}")
	createTable(s, "{name: orders, size: large}")
	for _, name := range []string{"edited", "added"} {
		s.Patch(scenario.Object("v1", "ConfigMap", "db", name), "data: {mine: precious}")
	}
	deployment, sub := scenario.Get[appsv1.Deployment](s, "db", "db"), s.Subscription("db", "db")

	preview := succeeds(t, s, "rollback", "db/db")
	t.Log(preview)
	for _, want := range []string{"db/db can go to 1.0.0. Nothing was changed.", "The CRD tables.db.example.com stays", "The ConfigMap edited stays", "installPlanApproval: Manual", reinstall.Unknowable} {
		require.Contains(t, preview, want)
	}
	require.Len(t, s.Plans("db"), 2)

	require.Contains(t, succeeds(t, s, "rollback", "db/db", "--apply"), "db/db runs 1.0.0.")
	require.True(t, s.Installed("db", "db", "1.0.0"))
	require.Equal(t, map[string]string{"name": "orders", "size": "large"}, tableSpec(s))
	require.Equal(t, deployment.UID, scenario.Get[appsv1.Deployment](s, "db", "db").UID)
	sub.Spec.InstallPlanApproval = v1alpha1.ApprovalManual
	require.Equal(t, sub.Spec, s.Subscription("db", "db").Spec)
	require.Equal(t, sub.UID, s.Subscription("db", "db").UID)
	s.Eventually("what only the later release had to go", func() bool { return scenario.Get[corev1.ConfigMap](s, "db", "unused") == nil })
	for name, want := range map[string]map[string]string{
		"edited": {"shipped": "1.1", "mine": "precious"}, "added": {"shipped": "1.1", "mine": "precious"}, "stock": {"shipped": "1.0"},
	} {
		kept := scenario.Get[corev1.ConfigMap](s, "db", name)
		require.NotNil(t, kept, name)
		require.Equal(t, want, kept.Data, name)
	}
	require.Contains(t, succeeds(t, s, "rollback", "db/db", "--apply"), "db/db runs 1.0.0.", "it does not go back twice")

	upgradeByHand(s)
	s.WaitInstalled("db", "db", "1.1.0")
}

// killAfterEachWrite runs a command again and again, and kills it once it has made one write, until it has none left to make or enough are made.
func killAfterEachWrite(t *testing.T, s *scenario.Scenario, enough func() bool, args ...string) (kills int) {
	t.Helper()
	const mostKills = 100
	between := proxy.New(s)
	kubeconfig, running := between.Listen(), make(chan *os.Process, 1)
	// Each run that has yet to begin stores its receipt anew, and one that finds the catalog slow asks for a port-forward.
	isWrite := func(r proxy.Request) bool {
		return r.Method != http.MethodGet && r.Resource != "configmaps" && r.Resource != "pods"
	}
	between.Set(proxy.Trap{
		Match: isWrite, Times: mostKills,
		Spring: func(_ proxy.Request, forward func()) int {
			forward()
			_ = (<-running).Kill() // Wait shows whether it was
			return http.StatusBadGateway
		},
	})
	for ; !enough(); kills++ {
		require.Less(t, kills, mostKills, "the runs get no further")
		var output bytes.Buffer
		cmd := s.Command(append(args, "--kubeconfig", kubeconfig)...)
		cmd.Stdout, cmd.Stderr = &output, &output
		require.NoError(t, cmd.Start())
		running <- cmd.Process
		if cmd.Wait() == nil {
			return kills
		}
		require.False(t, cmd.ProcessState.Exited(), "after %d kills: %s", kills, &output)
		for _, exchange := range between.Log() {
			require.False(t, isWrite(exchange.Request) && exchange.Status == http.StatusForbidden, "the daemon's role does not allow %+v", exchange.Request)
		}
	}
	return kills
}

func never() bool { return false }

// interrupted is what olmwave diagnose says of a reinstall whose command was killed.
const interrupted = reinstall.Failed

func TestDiagnoseFinishesARollbackThatWasInterrupted(t *testing.T) {
	s := crashingUpgrade(t)
	killAfterEachWrite(t, s, func() bool { return s.CSV("db", "db", "1.0.0").Spec.Replaces != "" }, "rollback", "db/db", "--apply")

	findings := diagnose(t, s, "-n", "db")
	require.Len(t, findings, 1)
	require.Equal(t, interrupted, findings[0].Reason)
	s.Follow(findings[0])
	require.True(t, s.Installed("db", "db", "1.0.0"))
}

func deleteReinstallPlans(s *scenario.Scenario) {
	s.T.Helper()
	for _, plan := range s.Plans("db") {
		if plan.Annotations[olm.ReinstallAnnotation] != "" {
			s.Delete(&plan)
		}
	}
}

func TestARollbackThatLosesItsPlanAtTheEndIsNotUndone(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name").Inline())
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Publish(db("1.1.0", "name").Inline())
	upgradeByHand(s)
	s.WaitInstalled("db", "db", "1.1.0")
	succeeds(t, s, "rollback", "db/db", "--apply")
	// This is how a kill before the last step leaves it.
	deleteReinstallPlans(s)
	s.Patch(s.CSV("db", "db", "1.0.0"), "spec: {replaces: db.v1.1.0}")

	s.StartDaemon()
	s.Rollout("r", "mode: Enforce\noperators: [{namespace: db, package: db, wave: 1, version: latest}]")
	s.Offer("db", "db", "1.1.0")
	require.Contains(t, s.WaitFinding("r", status.RolledBack).Chain, "the rollback from it was not finished")
	s.Refrains("the release is not approved", func() bool { return len(s.Writes("installplans")) == 0 })

	s.Rollout("r", "mode: Enforce\nbadReleases: [db.v1.1.0]\noperators: [{namespace: db, package: db, wave: 1, version: latest}]")
	succeeds(t, s, "rollback", "db/db", "--apply")
	require.Empty(t, s.CSV("db", "db", "1.0.0").Spec.Replaces)
}

func TestARollbackThatLosesItsPlanNeverGoesForward(t *testing.T) {
	s := crashingUpgrade(t)
	killAfterEachWrite(t, s, func() bool { return s.CSV("db", "db", "1.1.0").Spec.Replaces == "" }, "rollback", "db/db", "--apply")
	deleteReinstallPlans(s)

	succeeds(t, s, "rollback", "db/db", "--apply")
	require.True(t, s.Installed("db", "db", "1.0.0"))
	s.Offer("db", "db", "1.1.0")
	s.Eventually("diagnose to advise against the plan", func() bool {
		findings := diagnose(t, s, "-n", "db")
		return len(findings) == 1 && strings.Contains(findings[0].Chain, "db 1.1.0 was rolled back") && len(findings[0].Commands) == 0
	})
}

func TestTheGuideForWhoeverIsOnCall(t *testing.T) {
	s := scenario.New(t)
	s.Publish(db("1.0.0", "name"))
	s.Namespace("db")
	s.Install("db", "db", "1.0.0")
	s.Publish(db("1.1.0", "name", "size").Pods(node.Crash))
	upgradeByHand(s)
	guide := newReader(t, s, "docs/rollback.md")
	guide.follow("1. See how urgent it is", "2. See what going back would do", "3. Go back")
	s.Publish(db("1.1.1", "name", "size"))
	guide.follow("Go to any release")
	require.True(t, s.Installed("db", "db", "1.1.1"))
}

func TestEachStepOfARollbackSurvivesAKill(t *testing.T) {
	for name, c := range map[string]struct {
		behaviour node.Behaviour
		phase     v1alpha1.ClusterServiceVersionPhase
		writes    int
	}{
		"an upgrade that has not finished": {node.Crash, v1alpha1.CSVPhaseInstalling, 8},
		"an upgrade that has":              {node.Ready, v1alpha1.CSVPhaseSucceeded, 5},
	} {
		t.Run(name, func(t *testing.T) {
			s := scenario.New(t)
			s.Publish(db("1.0.0", "name").Inline())
			s.Namespace("db")
			s.Install("db", "db", "1.0.0")
			s.Publish(db("1.1.0", "name", "size").Inline().Pods(c.behaviour), db("1.2.0", "name", "size").Inline())
			upgradeByHand(s)
			s.WaitCSV("db", "db", "1.1.0", c.phase)
			if c.behaviour == node.Ready {
				s.Offer("db", "db", "1.2.0")
			}
			createTable(s, "{size: large}")
			pods := len(s.PodsCreated("db", "db"))

			require.GreaterOrEqual(t, killAfterEachWrite(t, s, never, "rollback", "db/db", "--apply"), c.writes)
			require.True(t, s.Installed("db", "db", "1.0.0"))
			require.Equal(t, map[string]string{"size": "large"}, tableSpec(s))
			require.Nil(t, s.PendingPlan("db", "db", "1.2.0"), "that plan was for the release that has gone")
			if c.behaviour == node.Crash {
				require.Len(t, s.PodsCreated("db", "db"), pods, "the old pod has served throughout")
			}
			s.Offer("db", "db", "1.1.0")
		})
	}
}

func TestAReinstallThatWouldLoseSomethingIsRefused(t *testing.T) {
	s := scenario.New(t)
	s.Publish(
		catalog.Package("db", "0.8.0").Owns(tables([]string{"v1alpha1"}, "name")).Inline(),
		db("0.9.0", "name").Inline(), db("1.0.0", "name", "size").Inline(), inline("app", "1.0.0").Requires("db", ">=1.0.0"),
	)
	s.Namespace("db")
	s.InstallTogether("db", "1.0.0", "db", "app")
	createTable(s, "{name: orders, size: large}")
	// No edge leads there, and its image has never been unpacked.
	s.Publish(db("2.0.0", "name").Channels("next"))

	refuses(t, s, "is the first release that was installed here", "rollback", "db/db", "--apply")
	refuses(t, s, "the catalog has no release 0.7.0. It has 2.0.0, 1.0.0, 0.9.0, 0.8.0", "reinstall", "db/db", "--to", "0.7.0", "--apply")
	refuses(t, s, "app 1.0.0 does not work with db 0.9.0", "reinstall", "db/db", "--to", "0.9.0", "--apply")
	refuses(t, s, "the version v1 would be dropped", "reinstall", "db/db", "--to", "0.8.0", "--apply", "--waive", "RequirementBroken,DataLoss")
	refuses(t, s, "is not checked for 2.0.0 yet", "reinstall", "db/db", "--to", "2.0.0")
	require.False(t, s.Exists(scenario.Object("v1", "Namespace", "", reinstall.UnpackNamespace)), "without --apply nothing is written")
	refuses(t, s, "would be hidden, and then lost: Table default/orders (spec.size)", "reinstall", "db/db", "--to", "2.0.0", "--apply")
	for _, plan := range s.Plans("db") {
		require.NotContains(t, plan.Annotations, olm.ReinstallAnnotation)
	}
	require.Equal(t, "large", tableSpec(s)["size"])

	succeeds(t, s, "reinstall", "db/db", "--to", "2.0.0", "--apply", "--waive", "DataLoss")
	require.True(t, s.Installed("db", "db", "2.0.0"))
	require.Equal(t, map[string]string{"name": "orders"}, tableSpec(s))
	saved, err := s.Kube.CoreV1().Secrets("db").List(t.Context(), metav1.ListOptions{LabelSelector: "olmwave.io/saved"})
	require.NoError(t, err)
	require.Len(t, saved.Items, 1)
	packed, err := gzip.NewReader(bytes.NewReader(saved.Items[0].Data["objects"]))
	require.NoError(t, err)
	objects, err := io.ReadAll(packed)
	require.NoError(t, err)
	require.Contains(t, string(objects), `"size":"large"`)
	s.Eventually("the namespace for unpacking to go", func() bool { return !s.Exists(scenario.Object("v1", "Namespace", "", reinstall.UnpackNamespace)) })
}
