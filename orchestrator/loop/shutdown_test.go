package loop

import (
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

func TestAStoppingDaemonOnlyCleansUpAndAtLastLetsItsHoldsGo(t *testing.T) {
	hold := func(name, rollout string, finalizers ...string) *olm.CSV {
		return &olm.CSV{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{olm.HoldLabel: rollout}, Finalizers: finalizers}}
	}
	const anchor = "olmwave.io/plan-landing"
	holds := []*olm.CSV{hold("landing", "r", anchor), hold("loose", "r"), hold("another's", "other", anchor), hold("deleted", "r", anchor)}
	holds[3].DeletionTimestamp = new(metav1.Now())
	approval, lift := decision.Action{Reason: decision.Approved}, decision.Action{Reason: "HoldLifted", Cleanup: true}

	require.Equal(t, []decision.Action{lift}, cleanups("r", []decision.Action{approval, lift}, holds, false))
	atLast := cleanups("r", []decision.Action{approval}, holds, true)
	require.Len(t, atLast, 1)
	require.Equal(t, []olm.Write{holds[0].Unanchor()}, atLast[0].Writes)
}
