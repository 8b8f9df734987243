package olm

import (
	"regexp"
	"slices"

	"github.com/blang/semver/v4"
)

// prereleaseWord finds a word that says "not released yet". It must stand alone or before a number, since a
// suffix may also be a product's name or a commit's hash. Only ea, for early access, can also begin such a hash.
var prereleaseWord = regexp.MustCompile(`(?i)(^|[^a-z])(alpha|beta|rc|nightly|pre|prerelease|preview|dev|devel|snapshot|canary|candidate)($|[^a-z])|^ea\d?$`)

// Prerelease reports whether v comes before the release that it is named for, as 1.13.1-rc1 does.
// Any other suffix marks a build of that release, as in 1.0.1-1 and 4.17.0-98.stable.
func Prerelease(v semver.Version) bool {
	return slices.ContainsFunc(v.Pre, func(part semver.PRVersion) bool { return prereleaseWord.MatchString(part.VersionStr) })
}

var wordOrNumber = regexp.MustCompile(`[A-Za-z]+|[1-9][0-9]*|0+\b`)

// withNumbersApart turns rc10 into rc.10, which semver would otherwise sort before rc9.
func withNumbersApart(v semver.Version) semver.Version {
	apart := Core(v)
	for _, part := range v.Pre {
		for _, text := range wordOrNumber.FindAllString(part.String(), -1) {
			piece, _ := semver.NewPRVersion(text) // a number that is too long is left out of the comparison
			apart.Pre = append(apart.Pre, piece)
		}
	}
	return apart
}
