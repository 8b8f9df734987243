package daemon

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/loop"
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
		"it is no longer asked for":      {time.Second, true, []decision.Action{}, loop.ErrWithdrawn},
		"another is asked for instead":   {time.Second, true, []decision.Action{another}, loop.ErrWithdrawn},
		"no decision comes":              {time.Second, true, nil, olm.ErrCheckExpired},
		"its check has grown old anyway": {checkLife + 1, false, nil, olm.ErrCheckExpired},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				target := &fakeTarget{checkTakes: c.checkTakes}
				e := newBench(t, target)
				e.turn(approval)
				if c.changes {
					target.changes.Add(1)
				}
				// The check ends before the loop has got to the change.
				time.Sleep(2 * time.Second)
				if c.next != nil {
					e.turn(c.next...)
				}
				time.Sleep(time.Minute)

				require.ErrorIs(t, e.turn()[0].Err, c.err)
				require.Equal(t, c.err == nil, slices.Contains(target.calls, "plan"))
			})
		})
	}
}
