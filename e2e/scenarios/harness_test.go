package scenarios

import (
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func TestHarnessUpgradesAnImageBundle(t *testing.T) {
	s := scenario.New(t)
	widgets := catalog.CRD("example.com", "Widget", "v1")
	s.Publish(catalog.Package("db", "1.0.0").Requires("disk", ">=2.0.0"), catalog.Package("disk", "2.0.0").Owns(widgets))
	s.Namespace("apps")
	s.Install("apps", "db", "1.0.0")
	s.WaitInstalled("apps", "disk", "2.0.0")

	s.Publish(catalog.Package("db", "1.1.0").RequiresAPI(widgets).Pods(node.FailToPull))
	plan := s.Approve("apps", "db", "1.1.0")
	require.NotEmpty(t, plan.Status.BundleLookups)
	s.WaitCSV("apps", "db", "1.1.0", v1alpha1.CSVPhaseInstalling)
	s.Eventually("the new version's pod", func() bool { return len(s.PodsCreated("apps", "db")) >= 2 })
	require.False(t, s.Installed("apps", "db", "1.1.0"))
	s.Node.Set(catalog.Image("db", "1.1.0"), node.Ready)
	s.WaitInstalled("apps", "db", "1.1.0")

	history := s.History()
	require.Equal(t, []string{"db.v1.0.0,disk.v2.0.0", "db.v1.1.0"}, history.Approvals().CSVs())
	require.True(t, history.Of("db.v1.0.0").Successes().Precede(history.Of("db.v1.1.0").Approvals()))
}

func TestHarnessUpgradesAnInlineBundle(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline())
	s.Namespace("apps")
	s.Install("apps", "db", "1.0.0")

	plan := s.Approve("apps", "db", "1.1.0")
	require.Empty(t, plan.Status.BundleLookups)
	s.WaitInstalled("apps", "db", "1.1.0")
	require.Contains(t, s.Dump("apps"), "name: db.v1.1.0")
}

func TestHarnessOutlivesRestartsWithoutTheAdmissionPolicyAPI(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{WithoutAdmissionPolicy: true})
	require.True(t, meta.IsNoMatchError(s.Client.List(t.Context(), &admissionv1.MutatingAdmissionPolicyList{})))
	s.Publish(catalog.Package("db", "1.0.0").Inline())
	s.Namespace("apps")

	s.Must(s.RestartAPIServer(t.Context()))
	s.Must(s.RestartOLM(t.Context()))
	s.Catalog.Stop()
	s.Must(s.Catalog.Start(t.Context()))
	s.Install("apps", "db", "1.0.0")
	require.Equal(t, []string{"db.v1.0.0"}, s.History().Approvals().CSVs())
}
