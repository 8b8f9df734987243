package olm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/blang/semver/v4"
)

// Minor is a minor version of OpenShift, by the name that the user or the cluster gave it.
type Minor struct{ Major, Minor uint64 }

// To OLM these are one release. Each has a catalog of its own, and a ClusterVersion says which of them it runs.
var lastOf4, firstOf5 = Minor{4, 23}, Minor{5, 0}

// MinorOf returns the minor version that a version belongs to.
func MinorOf(v semver.Version) Minor { return Minor{v.Major, v.Minor} }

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

// Names returns every name of the release, in order. Most have only one.
func (m Minor) Names() []Minor {
	if m == lastOf4 || m == firstOf5 {
		return []Minor{lastOf4, firstOf5}
	}
	return []Minor{m}
}

// Next returns the release that follows, by its first name.
func (m Minor) Next() Minor {
	if m == lastOf4 {
		return firstOf5.Next()
	}
	return Minor{m.Major, m.Minor + 1}
}

// Before reports whether it is an earlier release than another, and not just another name of it.
func (m Minor) Before(other Minor) bool { return m.Compare(other.Names()[0]) < 0 }

// Compare orders minor versions by their names.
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
	return err == nil && ceiling.Patch == 0 && len(ceiling.Pre) == 0 && !MinorOf(ceiling).Before(platform)
}

// NextPlatform returns the release after a minor version. Of several names, it takes the one that the user has supplied a catalog for.
func (r *Reader) NextPlatform(current Minor) Minor {
	for _, name := range current.Next().Names() {
		if slices.Contains(r.LaterPlatforms(), name) {
			return name
		}
	}
	return current.Next()
}
