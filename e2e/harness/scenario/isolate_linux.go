package scenario

import (
	"errors"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// isolatedEnv is set for a test binary that runs in namespaces of its own.
const isolatedEnv = "OLMWAVE_ISOLATED"

var skipLine = regexp.MustCompile(needsNamespaces + `.*`)

// isolate plays a test in a new user and network namespace, which has only loopback. A process cannot enter
// those once it has threads, so the test binary runs again for this test alone. prepare still has the network.
func isolate(t *testing.T, prepare func() (env []string), play func()) {
	t.Helper()
	if os.Getenv(isolatedEnv) != "" {
		if err := raiseLoopback(); err != nil {
			t.Skipf("%s: %v", needsNamespaces, err)
		}
		play()
		return
	}
	t.Parallel()
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+regexp.QuoteMeta(t.Name())+"$")
	cmd.Env = append(append(os.Environ(), isolatedEnv+"=true"), prepare()...)
	cmd.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
		Pdeathsig:   syscall.SIGKILL,
	}
	runtime.LockOSThread() // the signal comes when the starting thread ends
	defer runtime.UnlockOSThread()
	out, err := cmd.CombinedOutput()
	switch _, ran := errors.AsType[*exec.ExitError](err); {
	case ran:
		t.Fatalf("%v:\n%s", err, out)
	case err != nil:
		t.Skipf("%s: %v", needsNamespaces, err)
	case skipLine.Match(out):
		t.Skipf("%s", skipLine.Find(out))
	}
	t.Logf("%s", out)
}

func raiseLoopback() error {
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(socket) }()
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
