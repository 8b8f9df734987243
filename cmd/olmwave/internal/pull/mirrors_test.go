package pull

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnImageIsLookedForWhereANodeWould(t *testing.T) {
	byDigest := func(source, policy string, mirrors ...string) Mirror {
		return Mirror{Rule: Rule{Source: source, Mirrors: mirrors, Policy: policy}, forDigests: true}
	}
	mirrors := Mirrors{
		byDigest("a.example", "", "m.example/all"),
		byDigest("a.example/team", neverContactSource, "m.example/team", "n.example/team"),
		byDigest("*.b.example", "", "m.example/b"),
	}
	for image, want := range map[string][]string{
		"a.example/db@sha256:1":       {"m.example/all/db@sha256:1", "a.example/db@sha256:1"},
		"a.example/team/db@sha256:1":  {"m.example/team/db@sha256:1", "n.example/team/db@sha256:1"},
		"a.example/teams/db@sha256:1": {"m.example/all/teams/db@sha256:1", "a.example/teams/db@sha256:1"},
		"a.example/team/db:1":         {"a.example/team/db:1"},
		"x.b.example/db@sha256:1":     {"m.example/b/db@sha256:1", "x.b.example/db@sha256:1"},
		"c.example/db@sha256:1":       {"c.example/db@sha256:1"},
	} {
		assert.Equal(t, want, mirrors.Of(image), image)
	}
}
