package olm

import "slices"

// BadReleases are the CSVs that must not run in a namespace.
type BadReleases struct {
	Listed []string
	// Waived may still be installed, on the way to a release that is not listed.
	Waived []string
	// Unlisted are those that are bad only in that an OperatorPolicy's versions lack them.
	Unlisted []string
	// RolledBack are those that are bad only in that their operator was rolled back from them.
	RolledBack []string
}

// Why says what is wrong with a release, as the end of a sentence about it.
func (b BadReleases) Why(r *Release) string {
	if slices.Contains(b.Unlisted, r.CSV) {
		return "is not among its OperatorPolicy's versions"
	}
	if slices.Contains(b.RolledBack, r.CSV) {
		return "was rolled back"
	}
	return "is listed in badReleases"
}

// Lists reports whether a release is bad. No route ends at such a release.
func (b BadReleases) Lists(r *Release) bool { return slices.Contains(b.Listed, r.CSV) }

// Bars reports whether a release may not be installed, even for a moment.
func (b BadReleases) Bars(r *Release) bool { return b.Lists(r) && !slices.Contains(b.Waived, r.CSV) }

// FirstBarred returns the first of some hops that may not be installed, or nil.
func (b BadReleases) FirstBarred(hops []*Entry) *Entry {
	return find(hops, func(e *Entry) bool { return b.Bars(&e.Release) })
}
