package catalog

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blang/semver/v4"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

// The plans are compared with OLM's own in the module e2e. These are about the questions that OLM is never asked.

// releaseOf reads "PACKAGE VERSION", followed by PACKAGE:RANGE for what it requires, +KIND for an API that it provides, and ?KIND for one that it requires.
func releaseOf(text string) *olm.Release {
	words := strings.Fields(text)
	r := &olm.Release{CSV: words[0] + ".v" + words[1], Package: words[0], Version: semver.MustParse(words[1])}
	for _, word := range words[2:] {
		api := schema.GroupVersionKind{Group: "example.com", Version: "v1", Kind: word[1:]}
		switch pkg, versions, _ := strings.Cut(word, ":"); word[0] {
		case '+':
			r.Provides = append(r.Provides, api)
		case '?':
			r.Requires = append(r.Requires, olm.Requirement{API: api})
		default:
			r.Requires = append(r.Requires, olm.Requirement{Package: pkg, Range: versions})
		}
	}
	return r
}

func choiceOf(texts ...string) (choice Choice) {
	for _, text := range texts {
		choice = append(choice, Candidate{Release: releaseOf(text)})
	}
	return choice
}

func TestAHopBesideWhatIsInstalled(t *testing.T) {
	var installed []*olm.Release
	for _, text := range []string{"app 1.0.0 db:<2.0.0", "db 1.0.0 ?Disk", "disk 1.0.0 +Disk", "broken 1.0.0 absent:>=1.0.0 disk:>=9.0.0"} {
		installed = append(installed, releaseOf(text))
	}
	resolver := NewResolver(nil, &olm.Namespace{})
	for hop, want := range map[string]string{
		"db 1.5.0 ?Disk":         "<nil>",
		"disk 2.0.0 +Disk":       "<nil>",
		"db 2.0.0":               "app 1.0.0 does not work with db 2.0.0, since it needs db <2.0.0",
		"app 2.0.0 db:>=2.0.0":   "app 2.0.0 does not work with db 1.0.0, since it needs db >=2.0.0",
		"disk 2.0.0":             "db 1.0.0 needs Disk (example.com/v1), and no catalog has a release of that which may be installed",
		"db 1.5.0 +Disk":         "db 1.5.0 and disk 1.0.0 both provide Disk (example.com/v1)",
		"db 1.5.0 cache:>=1.0.0": "db 1.5.0 needs cache >=1.0.0, and no catalog has a release of that which may be installed",
	} {
		_, conflict := resolver.Beside(installed, choiceOf(hop))
		require.Equal(t, want, fmt.Sprint(conflict), hop)
	}
	require.Nil(t, resolver.Pin(releaseOf("db 1.5.0 cache:>=1.0.0"), installed), "what it needs itself is no pin")

	listed := releaseOf("disk 2.0.0")
	listed.APIsUnknown = true
	require.Nil(t, resolver.Pin(listed, installed), "an API is kept unless it is known to go")
}

// Going back one choice at a time would take 2^60 steps.
func TestAConflictIsFoundPastChoicesThatHaveNoPartInIt(t *testing.T) {
	choices := []Choice{choiceOf("a 2.0.0", "a 1.0.0")}
	for i := range 60 {
		choices = append(choices, choiceOf(fmt.Sprint("p", i, " 2.0.0"), fmt.Sprint("p", i, " 1.0.0")))
	}
	resolver := NewResolver(nil, &olm.Namespace{})
	_, conflict := resolver.Beside(nil, append(choices, choiceOf("z 1.0.0 a:<2.0.0"))...)
	require.Nil(t, conflict)
	_, conflict = resolver.Beside(nil, append(choices, choiceOf("z 1.0.0 a:>2.0.0"))...)
	require.False(t, conflict.Unsure)
	require.Equal(t, "z", conflict.Release.Package)
}
