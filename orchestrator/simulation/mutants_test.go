package simulation

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

var runMutants = flag.Bool("mutants", false, "build the daemon without each of its guards in turn, and simulate that")

// edit replaces text that occurs once in a file under orchestrator/. In the new text, OFF is true for that mutant alone.
type edit struct{ file, old, changed string }

var tooEarly = []judge.Kind{judge.OutOfOrder, judge.NotDue, judge.FalseComplete}

// mutant takes out one guard. The simulation has to fail then, for the reason that the guard is there for.
type mutant struct {
	name  string
	want  []judge.Kind
	edits []edit
}

var mutants = slices.Concat(daemonMutants, fleetMutants)

var daemonMutants = []mutant{
	{"an unreachable target is approached", []judge.Kind{judge.Unreachable}, []edit{
		{"assess/route.go", "if leadsOn {", "if OFF || leadsOn {"},
	}},
	{"an adopted member that vanishes is forgotten", tooEarly, []edit{
		{"assess/adopt.go", "if seen.Origin == v1alpha1.Adopted", "if !OFF && seen.Origin == v1alpha1.Adopted"},
	}},
	{"a member that loses its wave counts as done", tooEarly, []edit{
		{"assess/compliance.go", "return s.Placement, true", "if OFF { return Standing{State: Compliant}, true }; return s.Placement, true"},
	}},
	{"a member is judged without its followers", tooEarly, []edit{
		{"assess/compliance.go", "case len(s.Behind) > 0:", "case !OFF && len(s.Behind) > 0:"},
	}},
	{"a channel switch never ends", []judge.Kind{judge.Leftover}, []edit{
		{"upgrade/channels.go", "if leads && ", "if leads && !OFF && "},
	}},
	{"a follower is switched out of turn", tooEarly, []edit{
		{"upgrade/channels.go", "n.due(m) || m.Subscription.Switching(pkg)", "OFF || n.due(m) || m.Subscription.Switching(pkg)"},
		{"upgrade/channels.go", "case m.Subscription.Switching(pkg):", "case OFF || m.Subscription.Switching(pkg):"},
	}},
	{"a plan that OLM supersedes is approved and not relinked", []judge.Kind{judge.Wedged}, []edit{
		{"upgrade/approve.go", "if len(n.Holds) > 0 || n.Subscriptions.AllAwaitPlans() {", "if OFF || len(n.Holds) > 0 || n.Subscriptions.AllAwaitPlans() {"},
		{"diagnosis/subscription.go", "f.Own = ", "f.Own = !OFF && "},
	}},
	{"a version below one that was installed is approved", []judge.Kind{judge.Downgrade}, []edit{
		{"assess/operator.go", "return o.Highest != nil &&", "return !OFF && o.Highest != nil &&"},
	}},
	{"a stale catalog is believed", tooEarly, []edit{
		{"assess/operator.go", "if !o.hasChannel() {", "if OFF || !o.hasChannel() {"},
	}},
	{"a mistyped kind under unless matches nothing", []judge.Kind{judge.NeededStopped}, []edit{
		{"dormancy/verdict.go", "absent: !answer.GroupServed", "absent: (OFF || !answer.GroupServed)"},
	}},
	{"an operator is left at zero when an older rollout takes its namespace", []judge.Kind{judge.NeededStopped}, []edit{
		{"dormancy/dormancy.go", "} else {\n\t\t\twakeOwn(", "} else if !OFF {\n\t\t\twakeOwn("},
	}},
	{"a bundle is approved though the lock has other content for it", []judge.Kind{judge.Unlocked}, []edit{
		{"assess/lock.go", "changed != nil {", "!OFF && changed != nil {"},
		{"assess/namespace.go", "o.Unlocked = len(", "o.Unlocked = (!OFF || !n.Lock(b.Package).Lists(&b.Release)) && len("},
	}},
	{"a dependency is taken past the lock", []judge.Kind{judge.Unlocked}, []edit{
		{"assess/namespace.go", "&& !n.Lock(b.Package).Admits(b)", "&& (!OFF || m != nil) && !n.Lock(b.Package).Admits(b)"},
	}},
	{"an operator's next entry begins before its last is met", tooEarly, []edit{
		{"assess/entries.go", "done := m.State", "done := OFF && !m.lastEntry() && m.Entries[m.entry+1].When == `` || m.State"},
	}},
	{"a later wave writes an object before it has taken it over", []judge.Kind{judge.OutOfOrder}, []edit{
		{"upgrade/configure.go", "if o.Supersedes &&", "if !OFF && o.Supersedes &&"},
	}},
	{"an extension's next hop does not wait for its pods", tooEarly, []edit{
		{"assess/extension_standing.go", "case olm.Unready(deployments) != nil:", "case !OFF && olm.Unready(deployments) != nil:"},
	}},
	{"an extension's version is set however often it is set back", []judge.Kind{judge.Fought}, []edit{
		{"upgrade/extension.go", "contested := ", "contested := !OFF && "},
	}},
	{"the live check leaves out earlier waves", tooEarly, []edit{
		{"upgrade/preconditions.go", "olm.Preconditions{r.bases[wave]}", "map[bool]olm.Preconditions{false: {r.bases[wave]}}[OFF]"},
	}},
}

// switchSource is added to each package that is edited, so that one build serves for all the mutants.
const switchSource = `package %s

import "os"

var mutant = os.Getenv("MUTANT")
`

// overlay writes the edited files, and returns the file that go build's -overlay takes.
func overlay(t *testing.T) string {
	dir, replace := t.TempDir(), map[string]string{}
	write := func(path, text string) {
		replace[path] = filepath.Join(dir, filepath.Base(filepath.Dir(path))+"_"+filepath.Base(path))
		require.NoError(t, os.WriteFile(replace[path], []byte(text), 0o600))
	}
	for i, m := range mutants {
		for _, e := range m.edits {
			path, err := filepath.Abs(filepath.Join("..", e.file))
			require.NoError(t, err)
			source, err := os.ReadFile(cmp.Or(replace[path], path))
			require.NoError(t, err)
			require.Equal(t, 1, strings.Count(string(source), e.old), "%q in %s", e.old, e.file)
			write(path, strings.Replace(string(source), e.old, strings.ReplaceAll(e.changed, "OFF", fmt.Sprintf(`(mutant == "%d")`, i)), 1))
			write(filepath.Join(filepath.Dir(path), "mutant.go"), fmt.Sprintf(switchSource, filepath.Dir(e.file)))
		}
	}
	path := filepath.Join(dir, "overlay.json")
	require.NoError(t, os.WriteFile(path, must(json.Marshal(map[string]any{"Replace": replace})), 0o600))
	return path
}

// TestEachGuardIsMissed only checks that the edits still fit, unless it is told to take the time to build and simulate them.
func TestEachGuardIsMissed(t *testing.T) {
	edits, binary := overlay(t), filepath.Join(t.TempDir(), "mutants.test")
	if !*runMutants {
		return
	}
	out, err := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-overlay", edits, "-o", binary).CombinedOutput()
	require.NoError(t, err, "%s", out)
	for i, m := range mutants {
		t.Run(m.name, func(t *testing.T) {
			tests := "^TestWorlds"
			if i >= len(daemonMutants) {
				tests = "^TestFleets"
			}
			cmd := exec.CommandContext(t.Context(), binary, "-test.run", tests, "-test.failfast", "-worlds", "20000", "-first", "-shrink=false")
			cmd.Env = append(os.Environ(), fmt.Sprint("MUTANT=", i))
			out, err := cmd.CombinedOutput()
			require.Error(t, err, "the simulation passed")
			found := regexp.MustCompile(`(?:seed \d+: |Should be empty, but was \[)([a-z ]+): .*`).FindSubmatch(out)
			require.NotNil(t, found, "%s", out)
			require.Contains(t, m.want, judge.Kind(found[1]), "%s", out)
			t.Logf("%s", found[0])
		})
	}
}
