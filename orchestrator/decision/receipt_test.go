package decision

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/receipts"
)

// switching returns an action with a write that has no receipt, and then two that have one each.
func switching(memory Memory, now time.Time) *Action {
	p := NewPass(Input{Rollout: &v1alpha1.OperatorRollout{Spec: v1alpha1.Spec{Mode: v1alpha1.Enforce}}, Memory: memory}, nil, now)
	a := Action{Writes: []olm.Write{{Name: "anchor"}}}
	for _, name := range []string{"member", "follower"} {
		a.Record(olm.Write{Name: name, Body: "{}"}, receipts.Receipt{Message: name})
	}
	p.Do(a)
	return &p.Actions[0]
}

func TestAReceiptIsAnsweredByItsOwnWrite(t *testing.T) {
	const made, notMade, unknown = receipts.Succeeded, receipts.NotMade, receipts.Unconfirmed
	a := switching(Memory{}, time.Unix(1, 0))
	conflict, broken := apierrors.NewConflict(schema.GroupResource{}, "", nil), errors.New("the connection broke")
	for name, c := range map[string]struct {
		failed           olm.Write
		err              error
		member, follower receipts.Outcome
	}{
		"nothing fails":              {olm.Write{}, nil, made, made},
		"the check fails":            {olm.Write{}, &olm.CheckError{Err: broken}, notMade, notMade},
		"the intent fails":           {*a.Intent, broken, notMade, notMade},
		"an earlier write fails":     {a.Writes[0], broken, notMade, notMade},
		"the first is refused":       {a.Writes[1], conflict, notMade, notMade},
		"the first is not answered":  {a.Writes[1], apierrors.NewInternalError(broken), unknown, notMade},
		"the second is refused":      {a.Writes[2], conflict, made, notMade},
		"the second is not answered": {a.Writes[2], broken, made, unknown},
	} {
		ids := ReceiptIDs([]Action{*a})
		require.Equal(t, map[string]receipts.Outcome{ids[0]: c.member, ids[1]: c.follower}, a.Answers(c.failed, c.err), name)
	}
}

func TestOnlyAnIntentThatIsStoredAndUnspentServesTheNextTry(t *testing.T) {
	now := time.Unix(1, 0)
	a, broken := switching(Memory{}, now), errors.New("the connection broke")
	stale := &olm.CheckError{Err: olm.ErrCacheStale}
	for name, c := range map[string]struct {
		failed olm.Write
		err    error
		after  time.Duration
		reused bool
	}{
		"a race was lost":            {olm.Write{}, stale, 100 * time.Millisecond, true},
		"that was a while ago":       {olm.Write{}, stale, time.Second, false},
		"the intent failed":          {*a.Intent, broken, 100 * time.Millisecond, false},
		"the write was not answered": {a.Writes[1], broken, 100 * time.Millisecond, false},
	} {
		var memory Memory
		memory.Failed(a, c.failed, c.err, now)
		next := switching(memory, now.Add(c.after))
		require.Equal(t, c.reused, next.Intent == nil, name)
		require.Equal(t, c.reused, next.Writes[1] == a.Writes[1], name)
	}
}
