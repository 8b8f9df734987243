package expression_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/expression"
)

func TestAnErrorQuotesTheExpressionButNoValue(t *testing.T) {
	self := map[string]any{"data": map[string]any{"token": "(s3cret"}}
	failure := func(text string) string {
		condition, err := expression.Compile(text)
		require.NoError(t, err)
		_, err = condition.Holds(expression.Variables{Self: self})
		require.Error(t, err, text)
		return err.Error()
	}
	assert.Equal(t, "no such key: spec", failure("self.spec.ready"))
	for _, text := range []string{
		"self[self.data.token]", "self[self.data.token.substring(1)]", "timestamp(self.data.token) > timestamp(0)", "int(self.data.token) > 0",
		"'a'.matches(self.data.token)", "timestamp(0).getHours(self.data.token) > 0", "duration(self.data.token) > duration('1s')",
	} {
		assert.NotContains(t, failure(text), "s3cret")
	}
}
