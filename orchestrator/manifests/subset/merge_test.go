package subset_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"pgregory.net/rapid"

	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// objects draws from few names and values, so that two of them overlap.
func objects(depth int) *rapid.Generator[map[string]any] {
	return rapid.MapOfN(rapid.SampledFrom([]string{"name", "a", "b"}), anyValue(depth), 0, 3)
}

func anyValue(depth int) *rapid.Generator[any] {
	scalars := rapid.SampledFrom([]any{"x", "y", "", int64(0), int64(1), false})
	if depth == 0 {
		return scalars
	}
	return rapid.OneOf(scalars, objects(depth-1).AsAny(), rapid.SliceOfN(anyValue(depth-1), 0, 3).AsAny())
}

func TestOneWriteIsEnough(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wanted, found := objects(3).Draw(t, "wanted"), objects(3).Draw(t, "found")
		encode := func(value any) []byte {
			data, err := json.Marshal(value)
			require.NoError(t, err)
			return data
		}
		before := encode([]any{wanted, found})
		merged, only := subset.Merged(wanted, found), subset.Only(wanted, found)
		require.Nil(t, subset.Extra(wanted, only))
		require.Equal(t, merged, subset.Merged(wanted, merged))
		for _, result := range []any{merged, only} {
			require.Nil(t, subset.Lacking(wanted, result, subset.Owned{}))
			patched, err := jsonpatch.MergePatch(encode(found), encode(subset.Patch(found, result.(map[string]any))))
			require.NoError(t, err)
			require.JSONEq(t, string(encode(result)), string(patched))
		}
		require.Equal(t, before, encode([]any{wanted, found}))
	})
}
