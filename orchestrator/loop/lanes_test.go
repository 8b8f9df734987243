package loop

import (
	"testing"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/decision"
)

func TestOnlyAnOwnersStartedActionsAreUnseen(t *testing.T) {
	l, mine, another := New(&startRecorder{}, nil, logr.Discard()), &rolloutState{}, &rolloutState{}
	turn := &Turn{loop: l}
	first, second := decision.Action{Lane: "apps"}, decision.Action{Lane: "other"}
	turn.Start(mine, first, second)
	turn.Start(another, decision.Action{Lane: "apps", Message: "its lane is busy"})

	require.Equal(t, []decision.Action{first, second}, l.unseen(mine))
	require.Empty(t, l.unseen(another))
}
