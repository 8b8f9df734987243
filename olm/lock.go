package olm

import (
	"slices"

	"github.com/blang/semver/v4"
)

// Lock is the bundles that one operator may run, in the order of its route. A nil Lock allows any, and an empty one none.
type Lock struct{ Bundles []*LockedBundle }

// LockedBundle is a release with the digest of its content.
type LockedBundle struct {
	Release
	Digest string
}

// Bundle returns the locked bundle with a CSV's name, or nil.
func (l *Lock) Bundle(csv string) *LockedBundle {
	if l == nil {
		return nil
	}
	return find(l.Bundles, func(b *LockedBundle) bool { return b.CSV == csv })
}

// Lists reports whether a release is allowed by its name.
func (l *Lock) Lists(r *Release) bool { return l == nil || l.Bundle(r.CSV) != nil }

// After returns the bundles that are still to come after a release, or with none installed, all of them.
func (l *Lock) After(installed *Release) []*LockedBundle {
	switch {
	case l == nil:
		return nil
	case installed == nil:
		return l.Bundles
	case !l.Lists(installed):
		return nil
	}
	return l.Bundles[slices.Index(l.Bundles, l.Bundle(installed.CSV))+1:]
}

// Last returns the last version that a target asks for, if the lock has any.
func (l *Lock) Last(t Target) (_ semver.Version, found bool) {
	for _, b := range slices.Backward(l.Bundles) {
		if t.Includes(b.Version) {
			return b.Version, true
		}
	}
	return semver.Version{}, false
}
