// Package machine runs programs as if on a computer of their own, with no way out of it.
//
// A machine lives in new user, network, mount, PID, cgroup, UTS and IPC namespaces, and in one cgroup folder. Its root is an
// unprivileged user of this host, so the kernel refuses whatever would change the host.
package machine

import (
	"errors"
	"net/netip"
)

// ErrUnsupported is wrapped by the errors that say why this host can run no machine.
var ErrUnsupported = errors.New("this host cannot run a real node")

// Spec says what a machine has and runs.
type Spec struct {
	// Dir is a folder of the host that the machine has too, under the same name. It holds the machine's disk and its logs.
	Dir string
	// Mounts are files and folders of the host that the machine may read.
	Mounts []Mount
	// Env is the environment of every program.
	Env []string
	// Setup is a script for sh, which runs before the services start.
	Setup string
	// Services are command lines. One that ends is started again.
	Services [][]string
	// Published is a loopback address of the machine that the host can reach too, as the same address.
	Published netip.AddrPort
	// Forwarded is a loopback address of the machine that leads to the Unix socket ForwardedTo, which is in Dir.
	Forwarded   netip.AddrPort
	ForwardedTo string
}

// Mount shows a path of the host at a path of the machine.
type Mount struct{ Host, Machine string }

// The descriptors that a machine's first process inherits. Those of the mounts come last, in their order.
const (
	programFD = 3 + iota
	PublishedFD
	FirstMountFD
)
