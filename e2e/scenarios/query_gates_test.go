package scenarios

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/prometheus"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestAQueryGateHoldsItsWave(t *testing.T) {
	const query = `db_errors{pod!="<none>"} < 1`
	s := scenario.New(t)
	db := prometheus.NewTarget(s, "db", "")
	server := prometheus.Scrape(s, db)
	errorsOf := func(a, b any) { db.Set(fmt.Sprintf("db_errors{pod=\"a\"} %v\ndb_errors{pod=\"b\"} %v", a, b)) }
	waitGate := func(reason status.Reason, chain string) {
		t.Helper()
		s.WaitReport("r", chain, func(r *status.Report) bool {
			return slices.ContainsFunc(r.Findings, func(f status.Finding) bool {
				return f.Reason == reason && f.Object == gates.QueryName(query) && strings.Contains(f.Chain, chain)
			})
		})
	}
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0"), catalog.Package("web", "1.0.0", "1.1.0"))
	for _, name := range []string{"db", "web"} {
		s.Namespace(name)
		s.Install(name, name, "1.0.0")
	}
	rollout := fmt.Sprintf(`
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: r}
spec:
  mode: Enforce
  stallAfter: 1s
  operators:
  - {namespace: db, package: db, wave: 1, version: 1.1.0}
  - {namespace: web, package: web, wave: 2, version: 1.1.0}
  gates: [{wave: 1, query: '%s'}]
`, query)
	for command, beyondTheGate := range map[string]string{"plan": "web/web: ", "lock": "web.v1.1.0"} {
		result := s.CLI(command, "-f", s.WriteFile("r.yaml", rollout))
		require.Zero(t, result.ExitCode, result.Stdout+result.Stderr)
		require.Contains(t, result.Stdout+result.Stderr, "not known in advance")
		require.Contains(t, result.Stdout, beyondTheGate)
	}

	daemon := s.StartDaemon()
	s.Apply("%s", rollout)
	waitGate(gates.Unknown, "the daemon has no Prometheus")
	s.WaitMember("r", "db", "db", status.MemberCompliant)

	var followed atomic.Bool
	var authorization atomic.Value
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { followed.Store(true) }))
	defer elsewhere.Close()
	moved := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		authorization.Store(r.Header.Get("Authorization"))
		http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
	}))
	defer moved.Close()
	daemon.Stop()
	daemon = s.StartDaemon("--prometheus-url="+moved.URL, "--prometheus-token-file="+s.WriteFile("token", "made-up"))
	waitGate(gates.Unknown, "follows no redirect")
	require.Equal(t, "Bearer made-up", authorization.Load())
	require.False(t, followed.Load())

	daemon.Stop()
	s.StartDaemon(server.DaemonFlags()...)
	waitGate(gates.Unknown, "has no data")
	errorsOf(5, 5)
	waitGate(gates.Closed, `pod="a"}`)
	errorsOf("NaN", 0)
	waitGate(gates.Unknown, "it compares NaN")
	errorsOf(0, 5)
	waitGate(gates.Closed, `pod="b"}`)
	require.NotContains(t, s.History().Approvals().CSVs(), "web.v1.1.0")

	errorsOf(0, 0)
	s.WaitReady("r")
	require.Contains(t, s.History().Approvals().CSVs(), "web.v1.1.0")
	s.WaitSilence(4 * time.Second)
	writes := len(s.Writes())
	errorsOf(0.5, 0.25)
	server.Wait("db_errors offset 2s == 0.5")
	s.Refrains("no write for a new value", func() bool { return len(s.Writes()) == writes })

	server.Stop()
	waitGate(gates.Unknown, "does not answer")
}

// The daemon asks another expression than the gate has, and only a real Prometheus can say what that one means.
func TestQueriesAreJudgedAsTheyAreMeant(t *testing.T) {
	const passes, fails, isNaN, noData = "", "it is false", "it compares NaN", "Prometheus has no data"
	queries := map[string]string{
		"used < 10":                         passes,
		"used < 5":                          fails,
		"used < bool 5":                     fails,
		"(10 > used) # and not 5":           passes,
		`used{pod="a"} == 0`:                passes,
		`used{pod=~"a|<"} != 0`:             fails,
		"used < Inf":                        passes,
		"infinite >= Inf":                   passes,
		"infinite < 1":                      fails,
		"undefined < 1":                     isNaN,
		"undefined != 1":                    isNaN,
		"1 == undefined":                    isNaN,
		"(undefined or used) < 5":           fails,
		"absent_metric < 1":                 noData,
		"(absent_metric or vector(0))<1":    passes,
		"(used and used > 5) > 6":           passes,
		"1 < 2":                             passes,
		"scalar(max(used)) < 5":             fails,
		"scalar(absent_metric) < 1":         isNaN,
		"used <= allowed":                   noData,
		"used < on(job) group_left allowed": passes,
		"used < on(job) group_left(tier) allowed - 2":        fails,
		"allowed > ignoring(pod, tier) group_right used":     passes,
		"max by (job) (used) >= on(job) allowed":             fails,
		"max(max_over_time(used[1m:1s] offset 1s)) * -1 < 0": passes,
		"rate(used[1m]) < 1":                                 passes,
		"used < on(job) allowed":                             "Prometheus cannot evaluate it",
		"no_such_function(used) < 1":                         "Prometheus cannot evaluate it",
	}
	s := scenario.New(t)
	server := prometheus.Scrape(s, prometheus.NewTarget(s, "db", `
used{pod="a"} 0
used{pod="b"} 7
allowed{tier="gold"} 8
infinite +Inf
undefined NaN`))
	server.Wait("used offset 3s")
	s.StartDaemon(server.DaemonFlags()...)
	var entries []string
	for query := range queries {
		entries = append(entries, fmt.Sprintf("{wave: 1, query: %q}", query))
	}
	s.Rollout("r", "gates: [%s]", strings.Join(entries, ", "))
	report := s.WaitReport("r", "every gate", func(r *status.Report) bool { return len(r.Waves) == 1 })
	verdicts := map[string]status.Object{}
	for _, o := range report.Waves[0].Objects {
		verdicts[o.Name] = o
	}
	for query, want := range queries {
		got := verdicts[gates.QueryName(query)]
		require.Equal(t, want == passes, got.Compliant, "%s: %s", query, got.Message)
		require.Contains(t, got.Message, want, query)
	}

	for want, gate := range map[string]map[string]any{
		"set either query":         {"wave": 1, "kind": "Node"},
		"takes only wave and when": {"wave": 1, "query": "a < 1", "namespace": "db"},
	} {
		invalid := scenario.RolloutObject("invalid")
		invalid.Object["spec"] = map[string]any{"gates": []any{gate}}
		require.ErrorContains(t, s.Client.Create(s.Context(), invalid, client.DryRunAll), want)
	}
}
