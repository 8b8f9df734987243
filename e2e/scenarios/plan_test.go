package scenarios

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func rolloutFile(s *scenario.Scenario, name, spec string) string {
	return s.WriteFile("rollout.yaml", fmt.Sprintf("apiVersion: olmwave.io/v1alpha1\nkind: OperatorRollout\nmetadata: {name: %s}\nspec:\n  %s\n", name, strings.ReplaceAll(spec, "\n", "\n  ")))
}

// plannedActions returns the messages of the actions that `olmwave plan -o json` printed.
func plannedActions(t *testing.T, out scenario.Output) (messages []string) {
	t.Helper()
	var preview struct{ Actions []struct{ Message string } }
	require.NoError(t, json.Unmarshal([]byte(out.Stdout), &preview), out.Stderr)
	for _, action := range preview.Actions {
		messages = append(messages, action.Message)
	}
	return messages
}

func TestPlanForetellsTheDaemon(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0", "1.2.0", "2.0.0"), catalog.Package("web", "1.0.0"),
		catalog.Package("web", "1.1.0").Mutate(func(csv *v1alpha1.ClusterServiceVersion) { csv.Spec.MinKubeVersion = "1.99.0" }))
	installFirstVersions(s, "db", "web")
	approval := fmt.Sprintf("approve plan %s: db 1.1.0", s.Offer("db", "db", "1.1.0").Name)
	s.Offer("web", "web", "1.1.0")
	const operators = "operators:\n- {namespace: db, package: db, wave: 1, version: 1.x.x}\n- {namespace: web, package: web, wave: 2, version: latest}"
	spec := strings.Replace(operators, "1.x.x", "1.2.0", 1)
	file, dump := rolloutFile(s, "r", spec), s.WriteFile("dump.yaml", s.Dump())

	live := s.CLI("plan", "-f", file)
	require.Equal(t, 1, live.ExitCode, live.Stderr)
	require.Contains(t, live.Stdout, "db/db: 1.0.0 → 1.1.0 → 1.2.0\n")
	require.Contains(t, live.Stdout, "With mode: Enforce, the daemon would now:\n  db: "+approval+"\n")
	require.Contains(t, live.Stdout, "KubeVersionTooLow: web/web", "a later wave is checked ahead of its turn")
	require.NotNil(t, s.PendingPlan("db", "db", "1.1.0"))

	rendered := s.WriteFile("catalog.json", s.Catalog.Rendered())
	offline := func(stdin string, args ...string) scenario.Output {
		cmd := s.Command(append([]string{"plan", "-o", "json", "--catalog", rendered}, args...)...)
		cmd.Env, cmd.Stdin = append(cmd.Env, "KUBECONFIG="+s.WriteFile("kubeconfig", "")), strings.NewReader(stdin)
		return s.Run(cmd)
	}
	for _, out := range []scenario.Output{offline("", "-f", dump, "-f", file), offline("", "-f", file, "--dump", dump), offline(s.Dump(), "-f", file, "-f", "-")} {
		require.Equal(t, []string{approval}, plannedActions(t, out))
		require.Contains(t, out.Stdout, "the dump lacks the server's version")
		require.Zero(t, out.ExitCode, out.Stdout)
	}

	windowed := rolloutFile(s, "r", spec+"\nwindows: [{schedule: 0 2 * * SAT, duration: 4h, timeZone: UTC}]")
	require.Empty(t, plannedActions(t, offline("", "-f", windowed, "-f", dump, "--now", "2030-01-04T03:00:00Z")))
	require.Equal(t, []string{approval}, plannedActions(t, offline("", "-f", windowed, "-f", dump, "--now", "2030-01-05T03:00:00Z")))

	bad := s.CLI("plan", "-f", rolloutFile(s, "r", operators))
	require.Equal(t, 2, bad.ExitCode)
	require.Contains(t, bad.Stderr, "rollout.yaml:6: spec.operators[0].version")

	s.StartDaemon()
	s.Rollout("r", "mode: Enforce\n%s", spec)
	s.WaitInstalled("db", "db", "1.2.0")
	require.Equal(t, approval, s.Report("r").Recent[0].Message)
}

func TestPlanKnowsOfOtherRolloutsAndOfTheDaemonsClocks(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline(), catalog.Package("web", "1.0.0", "1.1.0").Inline())
	installFirstVersions(s, "db", "web")
	const spec = "mode: Enforce\nwaves: [{wave: 1, soak: 1h}]\noperators:\n" +
		"- {namespace: db, package: db, wave: 1, version: 1.1.0}\n- {namespace: web, package: web, wave: 2, version: 1.1.0}"
	approval := []string{fmt.Sprintf("approve plan %s: web 1.1.0", s.Offer("web", "web", "1.1.0").Name)}
	s.StartDaemon()
	s.Rollout("r", spec)
	s.Eventually("the soak", func() bool { return strings.Contains(s.Summary("r"), "Soaking") })
	// A failure to resolve is left over from the replacement, and would add a nudge to the plan.
	s.Settle("OLM to be done with db", aWhile, func() bool {
		return s.Subscription("db", "db").Status.GetCondition(v1alpha1.SubscriptionResolutionFailed).Status != corev1.ConditionTrue
	})

	later := time.Now().Add(2 * time.Hour).Format(time.RFC3339)
	require.Empty(t, plannedActions(t, s.CLI("plan", "-o", "json")))
	require.Equal(t, approval, plannedActions(t, s.CLI("plan", "-o", "json", "--now", later, "-f", rolloutFile(s, "r", spec))), "the soak runs on from the daemon's clock")

	stored := scenario.RolloutObject("r")
	require.True(t, s.Exists(stored))
	text, err := yaml.Marshal(stored)
	require.NoError(t, err)
	dump := s.WriteFile("dump.yaml", s.Dump()+string(text))
	require.Equal(t, approval, plannedActions(t, s.CLI("plan", "-o", "json", "--now", later, "-f", dump)))

	second := s.CLI("plan", "-f", rolloutFile(s, "a-second", upgradeAll("web")))
	require.Equal(t, 1, second.ExitCode, second.Stderr)
	require.Contains(t, second.Stdout, "the older rollout r manages that namespace")
	require.Contains(t, second.Stdout, "change nothing")
}
