package olm

import (
	"fmt"
	"strings"

	"github.com/blang/semver/v4"
)

// Core drops a version's suffixes. Publishers mostly use them for builds,
// so 4.17.0-98.stable must count as 4.17.0 and not as just below it.
func Core(v semver.Version) semver.Version {
	return semver.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch}
}

// Below reports whether v is older than other.
func Below(v, other semver.Version) bool {
	if order := Core(v).Compare(Core(other)); order != 0 {
		return order < 0
	}
	switch early, otherEarly := Prerelease(v), Prerelease(other); {
	case early && otherEarly:
		return withNumbersApart(v).LT(withNumbersApart(other))
	case early || otherEarly:
		return early
	}
	// Builds are ordered only if both have a suffix, since the rebuild 0.16.0-0.1666668361.p follows 0.16.0 and sorts before it.
	return len(v.Pre) > 0 && len(other.Pre) > 0 && v.LT(other)
}

// precision is how much of a version a Target names.
type precision int

const (
	anyVersion precision = iota
	// someRange is for an extension that goes by its own range.
	someRange
	oneMinor
	onePatch
	oneBuild
)

// Target is how far an operator may go. The zero value is latest.
type Target struct {
	text      string
	version   semver.Version
	precision precision
	within    semver.Range
}

// ParseTarget reads latest, X.Y.x, X.Y.Z, or one build: a version with a suffix or a leading =.
func ParseTarget(text string) (Target, error) {
	if text == "latest" {
		return Target{}, nil
	}
	number, pinned := strings.CutPrefix(text, "=")
	number = strings.TrimPrefix(number, "v")
	t := Target{text: number, precision: onePatch}
	if pinned {
		t.text = "=" + number
	}
	if pinned || strings.ContainsAny(number, "-+") {
		t.precision = oneBuild
	} else if minor, anyPatch := strings.CutSuffix(number, ".x"); anyPatch {
		number, t.precision = minor, oneMinor
	}
	var err error
	if t.version, err = semver.ParseTolerant(number); err != nil {
		return Target{}, fmt.Errorf("version %q is not X.Y.Z, X.Y.x or latest", text)
	}
	return t, nil
}

// Pin returns the text of the Target that is met by the build v alone.
func Pin(v semver.Version) string {
	if len(v.Pre) == 0 && len(v.Build) == 0 {
		return "=" + v.String()
	}
	return v.String()
}

// Only returns the Target that is met by the build v alone.
func Only(v semver.Version) Target { return Target{text: v.String(), version: v, precision: oneBuild} }

// Within returns the Target that is met by a range of OLM v1's. A route may pass through any version on its way there.
func Within(versions string) (latest Target) {
	if versions == "" {
		return latest
	}
	return Target{text: versions, precision: someRange, within: ExtensionRange(versions)}
}

// AnyBuild returns the Target that is met by every build of v's release. A prerelease has no other.
func AnyBuild(v semver.Version) Target {
	if Prerelease(v) {
		return Only(v)
	}
	return Target{text: Core(v).String(), version: Core(v), precision: onePatch}
}

// Before reports whether other allows versions beyond all that t allows.
func (t Target) Before(other Target) bool {
	if t.Latest() || other.Latest() {
		return !t.Latest()
	}
	if !t.Allows(other.version) {
		return true
	}
	// X.Y.x reaches beyond any one of its patches.
	return t.Exact() && !other.Exact() && other.compare(t.version) == 0
}

// Minor returns the major and minor version of a target that is not latest.
func (t Target) Minor() Minor { return Minor{t.version.Major, t.version.Minor} }

func (t Target) String() string {
	if t.Latest() {
		return "latest"
	}
	return t.text
}

// Latest reports whether the target has no bound.
func (t Target) Latest() bool { return t.precision == anyVersion }

// IsRange reports whether the target is a range of OLM v1's.
func (t Target) IsRange() bool { return t.precision == someRange }

// Exact reports whether the target is one X.Y.Z, or one build of it.
func (t Target) Exact() bool { return t.precision >= onePatch }

// OneBuild reports whether the target rules out even a rebuild.
func (t Target) OneBuild() bool { return t.precision == oneBuild }

// Allows reports whether v does not pass the target.
func (t Target) Allows(v semver.Version) bool {
	return t.compare(v) <= 0 && (!t.OneBuild() || !Below(t.version, v))
}

// Includes reports whether v is a version that the target asks for.
func (t Target) Includes(v semver.Version) bool {
	switch {
	case t.Latest():
		// Some channels have nothing but prereleases, and whoever subscribes to one wants them.
		return true
	case t.IsRange():
		return t.within(v)
	case t.OneBuild():
		return v.String() == t.version.String()
	}
	return t.compare(v) == 0 && !Prerelease(v)
}

// Range returns what the target allows as a range for OLM, which sorts 1.2.0-1 below 1.2.0. Latest has none.
func (t Target) Range() string {
	switch v := t.version; {
	case t.OneBuild() && !hasWildcard(v):
		return "<=" + v.String()
	case t.Exact():
		return fmt.Sprintf("<%d.%d.%d-0", v.Major, v.Minor, v.Patch+1)
	default:
		return fmt.Sprintf("<%d.%d.0-0", v.Major, v.Minor+1)
	}
}

// hasWildcard reports whether OLM would misread v in a range. It takes any x for a wildcard, even the one in 1.0.0-hotfix.
func hasWildcard(v semver.Version) bool { return strings.Contains(v.String(), "x") }

func (t Target) compare(v semver.Version) int {
	if t.Latest() || t.IsRange() {
		return 0
	}
	v = Core(v)
	if !t.Exact() {
		v.Patch = 0
	}
	return v.Compare(Core(t.version))
}
