package doctest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStepsAreReadWithTheirSections(t *testing.T) {
	page := strings.ReplaceAll("## One\n~yaml\n# a.yaml\nkey: 1\n~\n## Two\n~sh\n# not a heading\nls\n~\n~console\n$ true\n$ echo hi\nhi\n~\n", "~", "```")
	assert.Equal(t, []Step{
		{Section: "One", File: "a.yaml", Text: "# a.yaml\nkey: 1\n"},
		{Section: "Two", Command: "# not a heading\nls\n", Script: true},
		{Section: "Two", Command: "true"},
		{Section: "Two", Command: "echo hi", Shown: "hi"},
	}, Steps(page))
}

func TestOnlyAnEllipsisMatchesOtherText(t *testing.T) {
	step := Step{Shown: "plan install-… (1.0)\n…\nend"}
	for printed, want := range map[string]bool{
		"plan install-x (1.0)\nend\n":       true,
		"plan install-x (1.0)\na\nb\nend\n": true,
		"plan install-x (1x0)\nend\n":       false,
		"plan install-\nx (1.0)\nend\n":     false,
		"plan install-x (1.0)\nend\nmore\n": false,
	} {
		assert.Equal(t, want, step.Shows(printed), printed)
	}
}
