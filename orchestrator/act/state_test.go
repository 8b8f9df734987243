package act

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheManualDrawsEveryStateAndNoOther(t *testing.T) {
	names := func(file, pattern string) (found []string) {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			found = append(found, string(match[1]))
		}
		return slices.Compact(slices.Sorted(slices.Values(found)))
	}
	states := names("state.go", `State = "(\w+)"`)
	require.Contains(t, states, string(PlanApprovable))
	require.Equal(t, states, names("../../docs/architecture.md", `(?m)^ .* -->(?:\|.*\|)? ([A-Z]\w+)\b`))
}
