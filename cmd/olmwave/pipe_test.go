//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheFirstSignalEndsACommandThatIsReading(t *testing.T) {
	self, err := os.Executable()
	require.NoError(t, err)
	inFolder(t)
	for _, args := range []string{"diagnose -f", "plan -f", "init -f", "lint"} {
		require.NoError(t, syscall.Mkfifo(args, 0o600))
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, self, append(strings.Fields(args), args)...)
		cmd.Env = append(os.Environ(), asProgram+"=1")
		require.NoError(t, cmd.Start())
		writer, err := os.OpenFile(args, os.O_WRONLY, 0) // It returns once the command has opened its end.
		require.NoError(t, err)
		defer writer.Close()

		require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
		assert.EqualError(t, cmd.Wait(), "signal: terminated", args)
	}
}

func TestNamedPipes(t *testing.T) {
	inFolder(t)
	require.NoError(t, os.Mkdir("folder", 0o700))
	require.NoError(t, os.Rename("rollout.yaml", "folder/rollout.yaml"))
	require.NoError(t, syscall.Mkfifo("folder/pipe.yaml", 0o600))
	assert.Zero(t, run(t, "", "olmwave lint folder").code, "one in a folder is passed over")
	assert.Zero(t, run(t, "", "olmwave diagnose -f dump.yaml folder").code)

	go func() { assert.NoError(t, os.WriteFile("folder/pipe.yaml", []byte(installed), 0)) }()
	assert.Contains(t, run(t, "", "olmwave plan -f folder/rollout.yaml -f folder/pipe.yaml").stdout, "apps/db")
	assert.Contains(t, run(t, "", "olmwave lint folder/pipe.yaml").stderr, "a named pipe that nothing writes to")
}
