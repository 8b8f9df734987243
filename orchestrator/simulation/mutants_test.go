package simulation

import (
	"cmp"
	"encoding/json"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

var runMutants = flag.Bool("mutants", false, "build the daemon without each of its guards in turn, and simulate that")

// edit replaces text that occurs once in a file under orchestrator/.
type edit struct{ file, old, changed string }

// mutants each take out one guard. The simulation has to fail then, for the reason that the guard is there for.
var mutants = []struct {
	name  string
	want  judge.Kind
	edits []edit
}{
	{"an unreachable target is approached", judge.Unreachable, []edit{
		{"assess/route.go", "s.Route, leadsOn = s.Path.Via(", "s.Route, _ = s.Path.Via("},
	}},
	{"an adopted member that vanishes is forgotten", judge.OutOfOrder, []edit{
		{"assess/adopt.go", "if seen.Origin == v1alpha1.Adopted &&", "if false &&"},
	}},
	{"a listed member that loses its wave holds nothing", judge.FalseComplete, []edit{
		{"assess/gather.go", "(adopted || last != unit.Unplaced)", "adopted"},
	}},
	{"a member is judged without its followers", judge.FalseComplete, []edit{
		{"assess/compliance.go", "case len(s.Behind) > 0:", "case false:"},
	}},
	{"a channel switch never ends", judge.Leftover, []edit{
		{"upgrade/channels.go", "if leads && ", "if leads && false && "},
	}},
	{"a follower is switched out of turn", judge.OutOfOrder, []edit{
		{"upgrade/channels.go", "n.due(m) || m.Subscription.Switching(pkg)", "true"},
		{"upgrade/channels.go", "case m.Subscription.Switching(pkg):", "case true:"},
	}},
	{"a plan that OLM supersedes is approved and not relinked", judge.Wedged, []edit{
		{"upgrade/approve.go", "if len(n.Holds) > 0 || n.AllAwaitPlans() {", "if true {"},
		{"diagnosis/subscription.go", "f.Own = ", "f.Own = false && "},
	}},
	{"a version below one that was installed is approved", judge.Downgrade, []edit{
		{"assess/operator.go", "return o.Highest != nil &&", "return false &&"},
	}},
	{"a stale catalog is believed", judge.OutOfOrder, []edit{
		{"assess/operator.go", "if !o.hasChannel() {", "if true {"},
	}},
	{"a mistyped kind under unless matches nothing", judge.NeededStopped, []edit{
		{"dormancy/verdict.go", "absent: !answer.GroupServed &&", "absent: "},
	}},
	{"the live check leaves out earlier waves", judge.OutOfOrder, []edit{
		{"upgrade/preconditions.go", ", olm.Preconditions{r.bases[wave]})", ")"},
	}},
}

// overlay writes the edited files, and returns the file that go build's -overlay takes.
func overlay(t *testing.T, edits []edit) string {
	dir, replace := t.TempDir(), map[string]string{}
	for _, e := range edits {
		path, err := filepath.Abs(filepath.Join("..", e.file))
		require.NoError(t, err)
		source, err := os.ReadFile(cmp.Or(replace[path], path))
		require.NoError(t, err)
		require.Equal(t, 1, strings.Count(string(source), e.old), "%q in %s", e.old, e.file)
		replace[path] = filepath.Join(dir, strings.ReplaceAll(e.file, "/", "_"))
		require.NoError(t, os.WriteFile(replace[path], []byte(strings.Replace(string(source), e.old, e.changed, 1)), 0o600))
	}
	path := filepath.Join(dir, "overlay.json")
	require.NoError(t, os.WriteFile(path, must(json.Marshal(map[string]any{"Replace": replace})), 0o600))
	return path
}

// TestEachGuardIsMissed only checks that the edits still fit, unless it is told to take the minutes that building them needs.
func TestEachGuardIsMissed(t *testing.T) {
	for _, m := range mutants {
		t.Run(m.name, func(t *testing.T) {
			path := overlay(t, m.edits)
			if !*runMutants {
				return
			}
			out, err := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-overlay", path, ".",
				"-run", "^TestWorlds$", "-worlds", "20000", "-until", string(m.want), "-shrink=false").CombinedOutput()
			require.Error(t, err, "the simulation passed")
			found := regexp.MustCompile(`seed \d+: ` + string(m.want) + `: .*`).Find(out)
			require.NotNil(t, found, "%s", out)
			t.Logf("%s", found)
		})
	}
}
