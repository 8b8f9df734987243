package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/docs/doctest"
)

var (
	link    = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	heading = regexp.MustCompile(`(?m)^#+ (.*)$`)
	// invocation is an olmwave command, up to whatever the shell takes for itself.
	invocation = regexp.MustCompile(`(?m)(?:^|^\$ |\| |&& )(?:bin/)?olmwave ([^|>#&\n]*)`)
)

// pages returns the manual by each page's absolute path.
func pages(t *testing.T) map[string]string {
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	top, _ := filepath.Glob(filepath.Join(root, "*.md")) // the patterns are valid
	docs, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	texts := map[string]string{}
	for _, path := range append(top, docs...) {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = string(text)
	}
	return texts
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(page string) (names []string) {
	for _, match := range heading.FindAllStringSubmatch(doctest.Fence.ReplaceAllString(page, ""), -1) {
		names = append(names, strings.ReplaceAll(regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	manual := pages(t)
	for path, text := range manual {
		for _, match := range link.FindAllStringSubmatch(doctest.Fence.ReplaceAllString(text, ""), -1) {
			target := path
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(path), match[1])
			}
			_, err := os.Stat(target)
			assert.True(t, err == nil && (match[2] == "" || slices.Contains(anchors(manual[target]), match[2])), "%s links to %s", filepath.Base(path), match[0])
		}
	}
}

func TestEveryCommandInTheManualExists(t *testing.T) {
	for path, text := range pages(t) {
		for _, block := range doctest.Fence.FindAllStringSubmatch(text, -1) {
			for _, match := range invocation.FindAllStringSubmatch(block[2], -1) {
				if block[1] != "sh" && !strings.HasPrefix(match[0], "$") {
					continue
				}
				command, args, err := newRoot().Find(strings.Fields(strings.NewReplacer("[", "", "]", " ").Replace(match[1])))
				require.NoError(t, err, "%s: olmwave %s", filepath.Base(path), match[1])
				_ = command.InheritedFlags() // this merges them
				for _, arg := range args {
					name, _, _ := strings.Cut(arg, "=")
					known := !strings.HasPrefix(name, "-") || name == "-" || command.Flags().Lookup(name[2:]) != nil || (len(name) == 2 && command.Flags().ShorthandLookup(name[1:]) != nil)
					assert.True(t, known, "%s: olmwave %s has no flag %s", filepath.Base(path), command.Name(), name)
				}
			}
		}
	}
}

// guide is the cluster that a page's examples are from.
type guide struct {
	dump, catalog string
	files         []string
}

func odfMinor(minor int) []published {
	return []published{
		published(fmt.Sprintf("odf-operator 4.%d.0 channel=stable-4.%[1]d max=4.%d needs=mcg-operator:>=4.%[1]d.0,<4.%[2]d.0", minor, minor+1)),
		published(fmt.Sprintf("mcg-operator 4.%d.0 channel=stable-4.%[1]d max=4.%d", minor, minor+1)),
	}
}

func guides(t *testing.T) map[string]guide {
	const registry, storage = "registry.example", "openshift-storage"
	catalogOf := func(bundles ...[]published) string { return rendered(registry, slices.Concat(bundles...)...) }
	platform := []published{"cluster-logging 6.0.0", "cluster-logging 6.0.1", "cluster-logging 6.0.2", "local-storage-operator 4.16.0", "local-storage-operator 4.16.1"}
	behind := guide{
		dump: openShift416 + running(storage, odfMinor(15)...), catalog: catalogOf(odfMinor(15), odfMinor(16)),
		files: []string{"4.17.json", catalogOf(odfMinor(15), odfMinor(16), odfMinor(17))},
	}
	stuck, err := os.ReadFile("../../orchestrator/checks/diagnosis/testdata/plans/stored.yaml")
	require.NoError(t, err)
	return map[string]guide{
		"README.md": {dump: running("openshift-logging", platform[0]) + running("openshift-local-storage", platform[3]), catalog: catalogOf(platform)},
		"docs/odf.md": {
			dump: openShift416 + running(storage, odfMinor(14)...), catalog: catalogOf(odfMinor(14), odfMinor(15), odfMinor(16)),
		},
		"docs/lock.md":         {dump: running("shop", shop[0], shop[3]) + installedBy("shop", 1, shop[0]) + installedBy("shop", 2, shop[3]), catalog: catalogOf(shop)},
		"docs/eus.md":          behind,
		"docs/disconnected.md": behind,
		"docs/diagnose.md":     {dump: string(stuck)},
	}
}

// TestTheGuidesShowRealOutput runs each command that has its output beside it, on a dump.
func TestTheGuidesShowRealOutput(t *testing.T) {
	for path, g := range guides(t) {
		text, err := os.ReadFile(filepath.Join("../..", path))
		require.NoError(t, err)
		t.Run(path, func(t *testing.T) {
			inFolder(t)
			writeFiles(t, append(g.files, "dump.yaml", g.dump, "catalog.json", g.catalog)...)
			checked := 0
			for _, step := range doctest.Steps(string(text)) {
				if step.File != "" {
					writeFiles(t, step.File, step.Text)
				} else if !step.Script && g.follow(t, step) {
					checked++
				}
			}
			require.NotZero(t, checked)
		})
	}
}

// follow runs one line of a guide, unless it needs another program or a daemon.
func (g guide) follow(t *testing.T, step doctest.Step) (ran bool) {
	line, file, redirected := strings.Cut(step.Command, " > ")
	words := strings.Fields(line)
	if words[0] != "olmwave" || slices.Contains([]string{"status", "history", "release"}, words[1]) {
		return false
	}
	if !strings.Contains(line, "dump.yaml") {
		line += " -f dump.yaml"
	}
	if g.catalog != "" && words[1] != "init" && !strings.Contains(line, " --catalog") {
		line += " --catalog catalog.json"
	}
	got := run(t, "", line)
	require.Empty(t, got.stderr, line)
	if redirected {
		writeFiles(t, file, got.stdout)
		return true
	}
	assert.True(t, step.Shows(got.stdout), "%s prints:\n%s", line, got.stdout)
	return true
}
