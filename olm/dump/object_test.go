package dump

import (
	"encoding/json"
	"testing"

	"github.com/blang/semver/v4"
	"github.com/klauspost/compress/s2"
	"github.com/operator-framework/api/pkg/lib/release"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubejson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/randfill"

	"github.com/olmwave/olmwave/olm"
)

func TestEveryFieldDecodesAsInAnAPIClient(t *testing.T) {
	filler := randfill.NewWithSeed(1).NilChance(0.1).NumElements(1, 1).Funcs(
		func(v *json.RawMessage, _ randfill.Continue) { *v = []byte(`{"a":1}`) },
		func(*metav1.FieldsV1, randfill.Continue) {},
		func(*release.OperatorRelease, randfill.Continue) {},
		func(v *semver.Version, c randfill.Continue) { v.Minor = c.Uint64() },
	)
	for _, kind := range olm.Kinds {
		for range 10 {
			filled, want, got := kind.New(), kind.New(), kind.New()
			filler.Fill(filled)
			data, err := json.Marshal(filled)
			require.NoError(t, err)
			require.NoError(t, kubejson.Unmarshal(data, want))
			require.NoError(t, (&object{packed: s2.Encode(nil, data)}).decode(got))
			require.Equal(t, want, got)
		}
	}
}
