package status

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheRunbookHasEveryReasonAndNoOther(t *testing.T) {
	root := os.DirFS("../..")
	matches := func(file, pattern string) (found []string) {
		text, err := fs.ReadFile(root, file)
		require.NoError(t, err)
		for _, match := range regexp.MustCompile(pattern).FindAllSubmatch(text, -1) {
			found = append(found, string(match[1]))
		}
		return found
	}
	var reasons []string
	require.NoError(t, fs.WalkDir(root, "orchestrator", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			reasons = append(reasons, matches(path, `\w +(?:status\.)?Reason += "(\w+)"`)...)
		}
		return err
	}))
	slices.Sort(reasons)
	reasons = slices.Compact(reasons)

	require.Contains(t, reasons, "OperatorNotReady")
	assert.ElementsMatch(t, reasons, matches("docs/findings.md", `(?m)^## (\w+)$`), "sections")
	assert.ElementsMatch(t, reasons, matches("docs/findings.md", `[|,] \[(\w+)\]\(#`), "index")
}
