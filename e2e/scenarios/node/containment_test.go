package node

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// victimEnv is set for the copy of this program that is to be killed.
const victimEnv = "OLMWAVE_VICTIM"

// belongings are what a real node has of its host's.
type belongings struct {
	Dir, Cgroup string
	Processes   []int
}

func TestANodeKeepsToItselfAndLeavesNothingAfterSIGKILL(t *testing.T) {
	if os.Getenv(victimEnv) != "" {
		playVictim(t)
		return
	}
	t.Parallel()
	scenario.NeedsRealNode(t)
	victim := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	victim.Env, victim.Stderr = append(os.Environ(), victimEnv+"=true"), os.Stderr
	_, inputErr := victim.StdinPipe()
	output, outputErr := victim.StdoutPipe()
	require.NoError(t, errors.Join(inputErr, outputErr, victim.Start()))
	var node belongings
	if said := json.NewDecoder(output); said.Decode(&node) != nil {
		failure, _ := io.ReadAll(io.MultiReader(said.Buffered(), output))
		t.Fatalf("%s", failure)
	}

	require.Greater(t, len(node.Processes), 15, "the services, and OLM's pods")
	for _, id := range node.Processes {
		// Some, such as a probe, have ended by now.
		if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", id)); err == nil {
			require.NotRegexp(t, `(?m)^Uid:\s+0\s`, string(status), "nothing in it is the host's root")
		}
	}
	routes, err := os.ReadFile(fmt.Sprintf("/proc/%d/net/route", slices.Min(node.Processes)))
	require.NoError(t, err)
	require.NotRegexp(t, `(?m)^\S+\s+00000000\s`, string(routes), "it has no default route")
	mounts, err := os.ReadFile("/proc/self/mounts")
	require.NoError(t, err)
	require.NotContains(t, string(mounts), node.Dir, "none of its mounts is the host's")

	require.NoError(t, victim.Process.Kill())
	require.Error(t, victim.Wait())
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.NoDirExists(t, node.Cgroup)
		assert.NoDirExists(t, node.Dir)
		for _, id := range node.Processes {
			// The host's init may take its time to wait for the first.
			if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", id)); err == nil {
				assert.Contains(t, string(status), "zombie")
			}
		}
	}, time.Minute, 100*time.Millisecond)
}

// playVictim starts a node, says what that has, and waits for its end.
func playVictim(t *testing.T) {
	c, err := cluster.Start(t.Context(), cluster.Options{RealNode: true})
	require.NoError(t, err)
	processes, err := c.Machine.Processes()
	require.NoError(t, err)
	require.NoError(t, json.NewEncoder(os.Stdout).Encode(belongings{c.Processes.Dir, c.Machine.Cgroup, processes}))
	_, _ = io.Copy(io.Discard, os.Stdin)
}
