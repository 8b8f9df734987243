package olm

import (
	"strings"
	"testing"

	"github.com/blang/semver/v4"
	"github.com/stretchr/testify/require"
)

func TestASuffixIsAPrereleaseOrABuild(t *testing.T) {
	for suffix := range strings.FieldsSeq("rc1 rc.2 RC-3 alpha alpha.1 beta2 nightly-2025-01-10 0.nightly.4 0-rc1 dev SNAPSHOT preview ea.1 ea2") {
		require.True(t, Prerelease(semver.MustParse("1.2.3-"+suffix)), suffix)
	}
	for suffix := range strings.FieldsSeq("1 202501150000 98.stable rhodf 0.1666668361.p ea41b07 41ea0de hotfix rhel9 arch source-1 prebuilt devworkspace") {
		require.False(t, Prerelease(semver.MustParse("1.2.3-"+suffix)), suffix)
	}
}

func TestPrereleasesComeBeforeEveryBuildOfTheirRelease(t *testing.T) {
	ordered := strings.Fields("1.2.2-9 1.2.3-alpha 1.2.3-beta.1 1.2.3-nightly-2025-01-09 1.2.3-nightly-2025-01-10 1.2.3-rc0 1.2.3-rc9 1.2.3-rc10 1.2.3-1 1.2.3-2 1.2.4-rc1 1.2.4")
	for i, text := range ordered {
		for j, other := range ordered {
			require.Equal(t, i < j, Below(semver.MustParse(text), semver.MustParse(other)), "%s and %s", text, other)
		}
	}
}

func TestAPrereleaseMayBeAnEarlierEntrysTarget(t *testing.T) {
	candidate, _ := ParseTarget("1.13.1-rc1")
	for _, text := range []string{"1.13.1", "1.13.x", "1.13.1-rc2"} {
		later, _ := ParseTarget(text)
		require.True(t, candidate.Before(later), text)
		require.False(t, later.Before(candidate), text)
	}
}
