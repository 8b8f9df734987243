package olm

import (
	"cmp"
	"fmt"

	"github.com/blang/semver/v4"
)

// Minor is a minor version of OpenShift.
type Minor struct{ Major, Minor uint64 }

// MinorOf follows OLM, to which 4.23 and 5.0 are one release.
func MinorOf(v semver.Version) Minor {
	if v.Major == 4 && v.Minor == 23 {
		return Minor{Major: 5}
	}
	return Minor{v.Major, v.Minor}
}

// ParseMinor reads a version such as 4.18.
func ParseMinor(text string) (Minor, error) {
	v, err := semver.ParseTolerant(text)
	if err != nil || v.Major < 4 {
		return Minor{}, fmt.Errorf("%q is not a version of OpenShift, such as 4.18", text)
	}
	return MinorOf(v), nil
}

func (m Minor) String() string { return fmt.Sprintf("%d.%d", m.Major, m.Minor) }

// MarshalText implements encoding.TextMarshaler.
func (m Minor) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// Next returns the minor version that follows.
func (m Minor) Next() Minor { return MinorOf(semver.Version{Major: m.Major, Minor: m.Minor + 1}) }

// Compare orders minor versions.
func (m Minor) Compare(other Minor) int {
	return cmp.Or(cmp.Compare(m.Major, other.Major), cmp.Compare(m.Minor, other.Minor))
}

// RunsOn reports whether OLM lets OpenShift go to a minor version while the release is installed.
// It also blocks that for a ceiling that is not just a major and a minor version.
func (r *Release) RunsOn(platform Minor) bool {
	if r.MaxOpenShiftVersion == "" {
		return true
	}
	ceiling, err := semver.ParseTolerant(r.MaxOpenShiftVersion)
	return err == nil && ceiling.Patch == 0 && len(ceiling.Pre) == 0 && MinorOf(ceiling).Compare(platform) >= 0
}
