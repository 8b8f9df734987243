package olm

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
)

var rangeOperand = regexp.MustCompile(`v?[0-9][0-9.x]*`)

// ParseVersions reads a range as people write one, where 4.19 means 4.19.x, and "4.16, 4.18" means
// either. Like a Target, it passes over suffixes. The empty range includes every version.
func ParseVersions(text string) (semver.Range, error) {
	if text == "" {
		return func(semver.Version) bool { return true }, nil
	}
	var alternatives []semver.Range
	for part := range strings.SplitSeq(text, "||") {
		includes, err := parseBounds(part)
		if err != nil {
			return nil, fmt.Errorf("%q is not a range of versions: %w", text, err)
		}
		alternatives = append(alternatives, includes)
	}
	return func(v semver.Version) bool {
		return slices.ContainsFunc(alternatives, func(includes semver.Range) bool { return includes(Core(v)) })
	}, nil
}

// parseBounds reads bounds that must all hold, or else a plain list of versions.
func parseBounds(text string) (semver.Range, error) {
	bounds := rangeOperand.ReplaceAllStringFunc(strings.ReplaceAll(text, ",", " "), func(operand string) string {
		if strings.Count(operand, ".") < 2 && !strings.HasSuffix(operand, "x") {
			operand += ".x"
		}
		return strings.TrimPrefix(operand, "v")
	})
	operands := rangeOperand.FindAllString(bounds, -1)
	if len(operands) == 0 {
		return nil, fmt.Errorf("%q names no version", text)
	}
	if !strings.ContainsAny(bounds, "<>!") {
		bounds = strings.Join(operands, " || ")
	}
	includes, err := semver.ParseRange(bounds)
	if err == nil && !slices.ContainsFunc(lowestCandidates(operands), includes) {
		err = fmt.Errorf("no version meets all of %q; put || between alternatives", strings.TrimSpace(text))
	}
	return includes, err
}

// lowestCandidates returns the versions at which a range over the operands can begin.
func lowestCandidates(operands []string) []semver.Version {
	candidates := []semver.Version{{}}
	for _, operand := range operands {
		v, _ := semver.ParseTolerant(strings.ReplaceAll(operand, "x", "0")) // the range has parsed
		candidates = append(candidates, v, semver.Version{Major: v.Major + 1},
			semver.Version{Major: v.Major, Minor: v.Minor + 1}, semver.Version{Major: v.Major, Minor: v.Minor, Patch: v.Patch + 1})
	}
	return candidates
}
