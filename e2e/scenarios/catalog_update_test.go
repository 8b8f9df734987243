package scenarios

import (
	"io"
	"net"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	api "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const upgradeA = "{mode: Enforce, paused: %t, operators: [{namespace: apps, package: a, wave: 1, version: latest}]}"

// sharedWithAPendingPlan leaves a plan for a 1.1.0 beside a neighbour that waits for none, so OLM goes on resolving.
func sharedWithAPendingPlan(t *testing.T) *scenario.Scenario {
	s := scenario.New(t)
	s.Publish(catalog.Package("a", "1.0.0").Inline(), catalog.Package("b", "1.0.0").Inline())
	s.Namespace("apps")
	s.InstallTogether("apps", "1.0.0", "a", "b")
	s.StartDaemon()
	s.Rollout("r", upgradeA, true)
	s.Publish(catalog.Package("a", "1.1.0").Inline())
	s.WaitPlan("apps", "a", "1.1.0")
	return s
}

func shortcut() catalog.Bundles { return catalog.Package("a", "1.2.0").Inline().SkipRange("<1.2.0") }

func TestACatalogUpdateJustBeforeAnApprovalWedgesNothing(t *testing.T) {
	s := sharedWithAPendingPlan(t)
	// OLM has chosen the shortcut, and cannot yet say so.
	allow := s.Deny("CREATE", "installplans", "true")
	s.Publish(shortcut())
	s.Rollout("r", "{mode: Enforce, repairs: {disable: [ReplacePlan]}, operators: [{namespace: apps, package: a, wave: 1, version: latest}]}")
	s.WaitReport("r", "the end of the pause", func(r *status.Report) bool { return !r.Paused })
	s.Refrains("no approval of the plan that is about to be superseded", func() bool { return len(s.History().Approvals()) == 1 })

	allow()
	s.Nudge("apps", "a")
	s.WaitReady("r")
	require.Equal(t, "a.v1.2.0", s.History().Approvals().CSVs()[1])
}

func TestACatalogUpdateJustAfterAnApprovalIsCuredByDefault(t *testing.T) {
	s := sharedWithAPendingPlan(t)
	// The approved plan waits at its first step while OLM resolves again.
	allow := s.Deny("CREATE", "clusterserviceversions", "true")
	s.Rollout("r", upgradeA, false)
	s.Eventually("the approval", func() bool { return len(s.History().Approvals()) == 2 })
	s.Publish(shortcut())
	s.WaitPlan("apps", "a", "1.2.0")

	allow()
	s.WaitInstalled("apps", "a", "1.2.0")
	s.WaitReady("r")
	require.Equal(t, []string{"a.v1.1.0", "a.v1.2.0"}, s.History().Approvals().CSVs()[1:])
	require.True(t, slices.ContainsFunc(s.Report("r").Recent, func(a status.RecentAction) bool { return a.Reason == string(api.RelinkCSV) }))
}

// service stands in for a catalog's Service. Each new connection goes to the pod that it then points at.
func service(t *testing.T, pod *atomic.Pointer[string]) (address string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer client.Close()
				if server, err := net.Dial("tcp", *pod.Load()); err == nil {
					go func() { _, _ = io.Copy(server, client); _ = server.Close() }()
					_, _ = io.Copy(client, server)
				}
			}()
		}
	}()
	return listener.Addr().String()
}

func TestAStaleCatalogPodFinishesNoWaveAndAFailedReadRestartsNoSoak(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("app", "1.0.0").Inline())
	s.Namespace("db", "app", "pods")
	podWith := func(name string, versions ...string) *string {
		s.Must(s.NewCatalog("pods", name).Publish(s.Context(), catalog.Package("db", versions...).Inline()))
		return &scenario.Get[v1alpha1.CatalogSource](s, "pods", name).Spec.Address
	}
	stale, fresh := podWith("stale", "1.0.0"), podWith("fresh", "1.0.0", "1.1.0")
	var pod atomic.Pointer[string]
	pod.Store(fresh)
	s.Apply("{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: db, name: own}, spec: {sourceType: grpc, address: %q}}", service(t, &pod))
	s.Install("db", "db", "1.0.0", scenario.From(s.NewCatalog("db", "own")))
	s.Offer("db", "db", "1.1.0")
	s.Subscribe("app", "app")
	s.WaitPlan("app", "app", "1.0.0")

	pod.Store(stale)
	s.StartDaemon()
	const spec = `{mode: Enforce, stallAfter: 1s, waves: [{wave: 1, soak: %s}], operators: [
  {namespace: db, package: db, wave: 1, version: latest}, {namespace: app, package: app, wave: 2, version: latest}]}`
	s.Rollout("r", spec, "0s")
	s.Eventually("a verdict", func() bool { return len(s.Report("r").Findings) > 0 || len(s.History().In("app").Approvals()) > 0 })
	require.Empty(t, s.History().In("app").Approvals())
	require.Contains(t, s.WaitFinding("r", status.CatalogStale).Chain, "db.v1.1.0")

	s.Rollout("r", spec, "1h")
	s.WaitReport("r", "the soak to be known", func(*status.Report) bool { return true })
	pod.Store(fresh)
	soaking := func(r *status.Report) bool { return r.Waves[0].Phase == api.WaveSoaking }
	s.WaitInstalled("db", "db", "1.1.0")
	s.WaitSilence(2 * aWhile)
	s.WaitRest()
	until := s.WaitReport("r", "the soak", soaking).Waves[0].Message

	pod.Store(new("127.0.0.1:0"))
	s.Patch(scenario.Get[v1alpha1.CatalogSource](s, "db", "own"), "{metadata: {labels: {polled: now}}}")
	s.WaitMember("r", "db", "db", status.MemberUnknown)
	pod.Store(fresh)
	require.Equal(t, until, s.WaitReport("r", "the soak", soaking).Waves[0].Message)
}
