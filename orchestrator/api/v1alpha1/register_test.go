package v1alpha1

import (
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
)

func TestASchemeDecodesRolloutsAndCopiesThemDeeply(t *testing.T) {
	scheme := runtime.NewScheme()
	require.NoError(t, AddToScheme(scheme))
	decoded, _, err := serializer.NewCodecFactory(scheme).UniversalDeserializer().Decode([]byte(
		`{"apiVersion": "olmwave.io/v1alpha1", "kind": "OperatorRolloutList", "items": [{"spec": {"operators": [{"wave": 1}]}}]}`), nil, nil)
	require.NoError(t, err)

	copied := decoded.DeepCopyObject().(*OperatorRolloutList)
	require.Equal(t, decoded, copied)
	*copied.Items[0].Spec.Operators[0].Wave = 2
	require.EqualValues(t, 1, *decoded.(*OperatorRolloutList).Items[0].Spec.Operators[0].Wave)
}
