package olm

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADigestIsTheSameInAnyRegistry(t *testing.T) {
	for image, want := range map[string]string{
		"a.example/db@sha256:ab": "sha256:ab", "mirror.example:5000/site/db:v1@sha256:ab": "sha256:ab",
		"a.example/db:v1": "tag:v1", "mirror.example:5000/db": "tag:latest",
	} {
		assert.Equal(t, want, imageDigest(image), image)
	}
}

func TestTargetsInOrder(t *testing.T) {
	inOrder := []string{"1.0.0", "1.0.x", "1.1.2", "1.1.3", "1.1.x", "2.0.0-1", "latest"}
	for i, earlier := range inOrder {
		for j, later := range inOrder {
			a, err := ParseTarget(earlier)
			require.NoError(t, err)
			b, err := ParseTarget(later)
			require.NoError(t, err)
			assert.Equal(t, i < j, a.Before(b), "%s before %s", earlier, later)
		}
	}
}

func TestACeilingThatOLMCannotReadBlocksThePlatform(t *testing.T) {
	runsOn := func(values ...string) bool {
		var r Release
		for _, value := range values {
			r.addProperty(property{"olm.maxOpenShiftVersion", []byte(value)})
		}
		return r.RunsOn(Minor{4, 17})
	}
	assert.True(t, runsOn() && runsOn(`"4.17"`) && runsOn(`4.18`) && runsOn(`"4.17.0"`))
	for _, values := range [][]string{{`"4.16"`}, {`""`}, {`"4.18.1"`}, {`"4.18"`, `"4.18"`}, {`"soon"`}} {
		assert.False(t, runsOn(values...), values)
	}
}
