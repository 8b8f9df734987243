package daemon

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

func TestAWriteNeedsADecisionThatHasSeenEveryChange(t *testing.T) {
	approval := writing("apps", "anchor", "plan")
	approval.Prelude, approval.Preconditions = 1, olm.Preconditions{{(&olm.Namespace{Name: "apps"}).Approvals()}}
	another := approval
	another.Message = "with other content"
	for name, c := range map[string]struct {
		checkTakes time.Duration
		changes    bool
		// next are the actions of the decision that follows the change, if one does.
		next []decision.Action
		err  error
	}{
		"nothing changes":                {time.Second, false, nil, nil},
		"it is asked for again":          {time.Second, true, []decision.Action{approval}, nil},
		"it is no longer asked for":      {time.Second, true, []decision.Action{}, errWithdrawn},
		"another is asked for instead":   {time.Second, true, []decision.Action{another}, errWithdrawn},
		"no decision comes":              {time.Second, true, nil, olm.ErrCheckExpired},
		"its check has grown old anyway": {checkLife + 1, false, nil, olm.ErrCheckExpired},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				target := &fakeTarget{checkTakes: c.checkTakes}
				e := executorOf(target)
				decide := func(actions ...decision.Action) {
					e.beginRound()
					e.start(t.Context(), nil, actions...)
					e.endRound()
				}
				decide(approval)
				if c.changes {
					target.changes.Add(1)
				}
				// The check ends before the loop has got to the change.
				time.Sleep(2 * time.Second)
				if c.next != nil {
					decide(c.next...)
				}
				time.Sleep(time.Minute)

				require.ErrorIs(t, e.collect()[0].err, c.err)
				require.Equal(t, c.err == nil, slices.Contains(target.calls, "plan"))
			})
		})
	}
}
