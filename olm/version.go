package olm

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/blang/semver/v4"
)

// Core drops a version's suffixes. Publishers use them for builds, not for
// prereleases, so 4.17.0-98.stable must count as 4.17.0 and not as just below it.
func Core(v semver.Version) semver.Version {
	return semver.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch}
}

// Target is how far an operator may go. The zero value is latest.
type Target struct {
	text    string
	ceiling semver.Version
	exact   bool
}

// ParseTarget reads X.Y.Z, X.Y.x or latest.
func ParseTarget(text string) (Target, error) {
	if text == "latest" {
		return Target{}, nil
	}
	text = strings.TrimPrefix(text, "v")
	minor, anyPatch := strings.CutSuffix(text, ".x")
	ceiling, err := semver.ParseTolerant(minor)
	if err != nil {
		return Target{}, fmt.Errorf("version %q is not X.Y.Z, X.Y.x or latest", text)
	}
	return Target{text: text, ceiling: Core(ceiling), exact: !anyPatch}, nil
}

func (t Target) String() string {
	if t.Latest() {
		return "latest"
	}
	return t.text
}

// Latest reports whether the target has no bound.
func (t Target) Latest() bool { return t.text == "" }

// Exact reports whether the target is one X.Y.Z.
func (t Target) Exact() bool { return t.exact }

// Allows reports whether v does not pass the target.
func (t Target) Allows(v semver.Version) bool { return t.compare(v) <= 0 }

// Includes reports whether v is a version that the target asks for.
func (t Target) Includes(v semver.Version) bool { return t.compare(v) == 0 }

// Range returns what the target allows as a range for OLM, which sorts 1.2.0-1 below 1.2.0. Latest has none.
func (t Target) Range() string {
	if t.exact {
		return fmt.Sprintf("<%d.%d.%d-0", t.ceiling.Major, t.ceiling.Minor, t.ceiling.Patch+1)
	}
	return fmt.Sprintf("<%d.%d.0-0", t.ceiling.Major, t.ceiling.Minor+1)
}

func (t Target) compare(v semver.Version) int {
	if t.Latest() {
		return 0
	}
	if v = Core(v); !t.exact {
		v.Patch = 0
	}
	return v.Compare(t.ceiling)
}

var rangeOperand = regexp.MustCompile(`v?[0-9][0-9.x]*`)

// ParseVersions reads a range as people write one, where 4.19 means 4.19.x. Like a
// Target, it passes over suffixes. The empty range includes every version.
func ParseVersions(text string) (semver.Range, error) {
	if text == "" {
		return func(semver.Version) bool { return true }, nil
	}
	spaced := strings.NewReplacer(",", " ", "||", " || ").Replace(text)
	includes, err := semver.ParseRange(rangeOperand.ReplaceAllStringFunc(spaced, func(operand string) string {
		if strings.Count(operand, ".") < 2 && !strings.HasSuffix(operand, "x") {
			operand += ".x"
		}
		return strings.TrimPrefix(operand, "v")
	}))
	if err != nil {
		return nil, fmt.Errorf("%q is not a range of versions: %w", text, err)
	}
	return func(v semver.Version) bool { return includes(Core(v)) }, nil
}
