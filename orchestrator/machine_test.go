package orchestrator

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func drawing[P ~string](machine []transition[P]) string {
	var lines strings.Builder
	for _, t := range machine {
		fmt.Fprintf(&lines, "  %s --> %s: %s\n", cmp.Or(t.from, "Any"), t.to, t.on)
	}
	return "as Any\n" + lines.String() + "```"
}

func TestTheManualDrawsTheMachinesAsTheyAre(t *testing.T) {
	page, err := os.ReadFile("../docs/architecture.md")
	require.NoError(t, err)
	require.Contains(t, string(page), drawing(memberMachine))
	require.Contains(t, string(page), drawing(waveMachine))
}
