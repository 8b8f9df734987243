package scenarios

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/podfault"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func TestTheKubeletsLoopsRewriteNoStatus(t *testing.T) {
	s := scenario.New(t)
	s.StartDaemon()
	entries, reports := podfault.Subscribe(s, podfault.OnAnyNode), podfault.Record(s)
	s.Rollout("r", "mode: Enforce\nstallAfter: 5s\noperators:\n%s", entries)
	reports.WaitNamed(podfault.OnAnyNode)
	s.WaitRest()

	writes := len(s.Writes())
	for range 4 {
		s.Node.Turn()
		s.WaitRest()
	}
	reports.RequireOneChain(podfault.OnAnyNode)
	require.Empty(t, s.Writes()[writes:])
}
