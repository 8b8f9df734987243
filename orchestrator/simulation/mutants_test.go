package simulation

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"iter"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/simulation/fleetsim"
	"github.com/olmwave/olmwave/orchestrator/simulation/judge"
)

var (
	runMutants  = flag.Bool("mutants", false, "build the daemon without each of its guards in turn, and simulate that")
	witnessPath = flag.String("witness", "", "where TestAWorldShowsTheMutant writes")
)

// edit replaces text that occurs once in a file under orchestrator/. In the new text, OFF is true for that mutant alone.
type edit struct{ file, old, changed string }

var (
	tooEarly  = []judge.Kind{judge.OutOfOrder, judge.NotDue, judge.FalseComplete}
	neverDone = []judge.Kind{judge.Unfinished, judge.SilentWait}
)

// mutant takes out one guard. The simulation has to fail then, for the reason that the guard is there for.
type mutant struct {
	name  string
	want  []judge.Kind
	edits []edit
}

var mutants = slices.Concat(daemonMutants, fleetMutants)

var daemonMutants = []mutant{
	{"going back overwrites a CRD whose field is in use", []judge.Kind{judge.Lost}, []edit{
		{"reinstall/crds.go", "if live == nil {", "if OFF || live == nil {"},
	}},
	{"going back deletes a ConfigMap that the operator has written to", []judge.Kind{judge.Lost}, []edit{
		{"reinstall/data.go", "if len(editors) == 0 {", "if OFF || len(editors) == 0 {"},
	}},
	{"reinstallFrom consents to leave any version", []judge.Kind{judge.Downgrade}, []edit{
		{"assess/reinstall.go", "!from.Includes(left.Version) {", "(!OFF && !from.Includes(left.Version)) {"},
	}},
	{"a release that was rolled back is approved again", []judge.Kind{judge.BadApproved, judge.FalseComplete}, []edit{
		{"assess/way_back.go", "if !waived && ", "if !OFF && !waived && "},
	}},
	{"a wave that has failed is not rolled back", neverDone, []edit{
		{"act/failure.go", `if m.WayBack.Fallback == "" ||`, `if OFF || m.WayBack.Fallback == "" ||`},
	}},
	{"an unreachable target is approached", []judge.Kind{judge.Unreachable}, []edit{
		{"assess/route.go", "if leadsOn {", "if OFF || leadsOn {"},
	}},
	{"a route is started whose later hop must fail", []judge.Kind{judge.Unreachable}, []edit{
		{"assess/later_hops.go", "if s.heldAhead == nil {", "if OFF || s.heldAhead == nil {"},
	}},
	{"an operator goes past what another's version needs", []judge.Kind{judge.Unreachable}, []edit{
		{"assess/ceiling.go", "if n.locks != nil {", "if OFF || n.locks != nil {"},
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
		{"act/channels.go", "if leads && ", "if leads && !OFF && "},
	}},
	{"a follower is switched out of turn", tooEarly, []edit{
		{"act/channels.go", "n.due(m) || m.Subscription.Switching(pkg)", "OFF || n.due(m) || m.Subscription.Switching(pkg)"},
		{"act/channels.go", "case m.Subscription.Switching(pkg):", "case OFF || m.Subscription.Switching(pkg):"},
	}},
	{"a plan that OLM supersedes is approved and not relinked", []judge.Kind{judge.Wedged}, []edit{
		{"act/approve.go", "if len(n.Holds) > 0 || n.Subscriptions.AllAwaitPlans() {", "if OFF || len(n.Holds) > 0 || n.Subscriptions.AllAwaitPlans() {"},
		{"checks/diagnosis/subscription.go", "f.Own = ", "f.Own = !OFF && "},
	}},
	{"a version below one that was installed is approved", []judge.Kind{judge.Downgrade}, []edit{
		{"assess/hop_checks.go", "if t.Highest == nil ||", "if OFF || t.Highest == nil ||"},
	}},
	{"a stale catalog is believed", tooEarly, []edit{
		{"assess/operator.go", "if !o.hasChannel() {", "if OFF || !o.hasChannel() {"},
	}},
	{"a mistyped kind under unless matches nothing", []judge.Kind{judge.NeededStopped}, []edit{
		{"checks/dormancy/verdict.go", "absent: !answer.GroupServed", "absent: (OFF || !answer.GroupServed)"},
	}},
	{"an operator is left at zero when an older rollout takes its namespace", []judge.Kind{judge.NeededStopped}, []edit{
		{"checks/dormancy/dormancy.go", "} else {\n\t\t\twakeOwn(", "} else if !OFF {\n\t\t\twakeOwn("},
	}},
	{"a bundle is approved though the lock has other content for it", []judge.Kind{judge.Unlocked}, []edit{
		{"assess/hop_checks.go", "if locked == nil ||", "if OFF || locked == nil ||"},
	}},
	{"a dependency is taken past the lock", []judge.Kind{judge.Unlocked}, []edit{
		{"assess/obstacle.go", "if len(owners) > 0 {", "if len(owners) > 0 && (!OFF || n.Member(b.Package) != nil || n.locks == nil) {"},
	}},
	{"an operator's next entry begins before its last is met", tooEarly, []edit{
		{"assess/entries.go", "done := m.State", "done := OFF && !m.lastEntry() && m.Entries[m.entry+1].When == `` || m.State"},
	}},
	{"a later wave writes an object before it has taken it over", []judge.Kind{judge.OutOfOrder}, []edit{
		{"act/configure.go", "if o.Supersedes &&", "if !OFF && o.Supersedes &&"},
	}},
	{"a policy is enforced before its turn", tooEarly, []edit{
		{"act/policies.go", "case s.Pending || !wave.Turn.Granted():", "case s.Pending || (!OFF && !wave.Turn.Granted()):"},
		{"act/policies.go", "!wave.Permit.Granted():", "!OFF && !wave.Permit.Granted():"},
	}},
	{"a verdict on an earlier generation counts", tooEarly, []edit{
		{"manifests/policy_live.go", "l.status.LastEvaluatedGeneration == l.Generation", "(OFF || l.status.LastEvaluatedGeneration == l.Generation)"},
	}},
	{"a finished policy goes with its rollout", []judge.Kind{judge.Repeated}, []edit{
		{"manifests/handover.go", "if r.enforced && stage != Enforcing {", "if !OFF && r.enforced && stage != Enforcing {"},
	}},
	{"an extension's next hop does not wait for its pods", tooEarly, []edit{
		{"assess/extension_standing.go", "case olm.Unready(deployments) != nil:", "case !OFF && olm.Unready(deployments) != nil:"},
	}},
	{"an extension's version is set however often it is set back", []judge.Kind{judge.Fought}, []edit{
		{"act/extension.go", "contested := ", "contested := !OFF && "},
	}},
	{"the live check leaves out earlier waves", tooEarly, []edit{
		{"act/preconditions.go", "olm.Preconditions{r.bases[wave]}", "map[bool]olm.Preconditions{false: {r.bases[wave]}}[OFF]"},
	}},
	{"nothing is approved", neverDone, []edit{
		{"act/approve.go", "func approve(n *namespace, step *Step) {", "func approve(n *namespace, step *Step) { if OFF { return }"},
	}},
	{"a field is never corrected again after a FieldConflict", neverDone, []edit{
		{"decision/action.go", "Forget: 15 * time.Minute}", "Forget: map[bool]time.Duration{false: 15 * time.Minute}[OFF]}"},
	}},
	{"a bad release is passed through without a waiver", []judge.Kind{judge.BadApproved}, []edit{
		{"spec/bad_releases.go", "return bad", "if OFF { bad.Waived = bad.Listed }; return bad"},
	}},
	{"a release candidate counts as its release", slices.Concat(tooEarly, []judge.Kind{judge.Unreachable}), []edit{
		{"../olm/version.go", "== 0 && !Prerelease(v)", "== 0 && (OFF || !Prerelease(v))"},
	}},
	{"an operator with a webhook is done before its second install", tooEarly, []edit{
		{"assess/compliance.go", "case !o.CertificateDue.IsZero():", "case !OFF && !o.CertificateDue.IsZero():"},
		{"assess/certificate.go", "if !csv.HasWebhooks ||", "if OFF || !csv.HasWebhooks ||"},
	}},
	{"a child or a follower that vanishes is forgotten", tooEarly, []edit{
		{"assess/vanished.go", "vanished := map[string]bool{}", "vanished := map[string]bool{}; if OFF { return vanished }"},
	}},
	{"a parent is done before its children have followed it", tooEarly, []edit{
		{"assess/dependencies.go", "case d.behind():", "case !OFF && d.behind():"},
	}},
	{"a rollout loses its namespaces while its manifests are missing", slices.Concat(tooEarly, []judge.Kind{judge.BystanderMoved, judge.Uninvited}), []edit{
		{"ownership.go", "names = append(names, o.Namespace)", "if !OFF || !d.Assessment.Sources().Partial() { names = append(names, o.Namespace) }"},
		{"ownership.go", "names = append(names, m.Claim())", "if !OFF || !d.Assessment.Sources().Partial() { names = append(names, m.Claim()) }"},
	}},
	{"a dependency that a later release drops becomes a bystander", slices.Concat(tooEarly, neverDone), []edit{
		{"assess/dependencies.go", "&& isLeft &&", "&& isLeft && !OFF &&"},
	}},
	{"a manifest is applied in an older rollout's namespace", []judge.Kind{judge.Uninvited}, []edit{
		{"act/configure.go", `r.Owners[state.Namespace()]; owner != ""`, `r.Owners[state.Namespace()]; !OFF && owner != ""`},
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
			write(filepath.Join(filepath.Dir(path), "mutant.go"), fmt.Sprintf(switchSource, filepath.Base(filepath.Dir(path))))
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
	out, err := exec.CommandContext(t.Context(), "go", "test", "-c", "-vet=off", "-ldflags=-s -w", "-overlay", edits, "-o", binary).CombinedOutput()
	require.NoError(t, err, "%s", out)
	for i, m := range mutants {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			play := func(args ...string) ([]byte, error) {
				cmd := exec.CommandContext(t.Context(), binary, append(args, "-worlds", "20000")...)
				cmd.Env = append(os.Environ(), fmt.Sprint("MUTANT=", i))
				return cmd.CombinedOutput()
			}
			path := filepath.Join(t.TempDir(), "witness.json")
			out, err := play("-test.run", "^TestAWorldShowsTheMutant$", "-witness", path)
			require.NoError(t, err, "%s", out)
			var found witness
			require.NoError(t, json.Unmarshal(must(os.ReadFile(path)), &found))
			if i < len(daemonMutants) {
				require.Empty(t, Run(found.World, nil).Violations, "the real daemon fails %s too", found.World)
			} else {
				require.Empty(t, fleetsim.Run(found.FleetSeed, io.Discard).Violations, "the real hub fails %s too", found.Name)
			}
			t.Logf("%s: %s", found.Name, found.Violation)
		})
	}
}

// witness is a world in which a mutant breaks the promise that its guard is there for.
type witness struct {
	Name string
	// World is for a mutant of the daemon, and FleetSeed for one of the hub.
	World     World
	FleetSeed int
	Violation judge.Violation
}

// TestAWorldShowsTheMutant runs in a mutant's build, and writes down the first witness. A missing guard has more than one effect, and
// a world ends at its first violation. So the worlds that another check ends are passed over: they say nothing about this one.
func TestAWorldShowsTheMutant(t *testing.T) {
	if *witnessPath == "" {
		t.Skip("TestEachGuardIsMissed runs it")
	}
	i := must(strconv.Atoi(os.Getenv("MUTANT")))
	want := mutants[i].want
	for found := range violations(t, i >= len(daemonMutants)) {
		if slices.Contains(want, found.Violation.Kind) {
			require.NoError(t, os.WriteFile(*witnessPath, must(json.Marshal(found)), 0o600))
			return
		}
	}
	t.Fatalf("no world ends in one of %q", want)
}

// violations plays worlds or fleets, and yields what goes wrong in them.
func violations(t *testing.T, ofFleets bool) iter.Seq[witness] {
	if ofFleets {
		return fleetViolations
	}
	return func(yield func(witness) bool) {
		for name, w := range candidateWorlds(pinnedWorlds(t)) {
			// One write or verdict may break several promises.
			for _, v := range Run(w, nil).Violations {
				if !yield(witness{Name: name, World: w, Violation: v}) {
					return
				}
			}
		}
	}
}

// fleetViolations yields only the first of each fleet, which plays on after it.
func fleetViolations(yield func(witness) bool) {
	for i := range *worldCount / worldsForAFleet {
		seed := *firstSeed + i
		found := fleetsim.Run(seed, io.Discard).Violations
		if len(found) > 0 && !yield(witness{Name: fmt.Sprint("seed ", seed), FleetSeed: seed, Violation: found[0]}) {
			return
		}
	}
}

// candidateWorlds yields the pinned worlds under one schedule after another, with a few seeds after each round, and then the other seeds.
func candidateWorlds(pinned map[string]World) iter.Seq2[string, World] {
	const seedsBetween = 25
	return func(yield func(string, World) bool) {
		for i := range *worldCount {
			if round := i / seedsBetween; i%seedsBetween == 0 && round < pinnedSchedules {
				for _, name := range slices.Sorted(maps.Keys(pinned)) {
					w := pinned[name]
					w.Schedule += uint64(round)
					if !yield(name, w) {
						return
					}
				}
			}
			if seed := *firstSeed + i; !yield(fmt.Sprint("seed ", seed), Worlds.Example(seed)) {
				return
			}
		}
	}
}
