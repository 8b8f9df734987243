package machine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	// firstID is the host's ID of a machine's root. No distribution hands out IDs this high.
	firstID = 2_000_000_000
	// idCount covers the users that images name, such as 65532.
	idCount = 1 << 16

	namespaces = unix.CLONE_NEWUSER | unix.CLONE_NEWNET | unix.CLONE_NEWNS | unix.CLONE_NEWPID |
		unix.CLONE_NEWCGROUP | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC
)

// Machine is switched off until it is booted. Its disk lasts from one boot to the next.
type Machine struct {
	*cgroup
	spec  Spec
	group *process.Group
	// program is the path of its first process's binary.
	program   string
	published *os.File
}

func contained() *syscall.SysProcAttr {
	ids := []syscall.SysProcIDMap{{HostID: firstID, Size: idCount}}
	return &syscall.SysProcAttr{
		Cloneflags: namespaces, UidMappings: ids, GidMappings: ids, GidMappingsEnableSetgroups: true,
		Credential: &syscall.Credential{},
	}
}

// Check says why this host can run no machine, or returns nil.
func Check() error {
	if os.Geteuid() != 0 {
		return fmt.Errorf("%w: only root can hand a cgroup and %d IDs to another user", ErrUnsupported, idCount)
	}
	trial := exec.Command("/bin/sh", "-c", ":")
	trial.SysProcAttr = contained()
	if err := trial.Run(); err != nil {
		return fmt.Errorf("%w: it needs user namespaces: %w", ErrUnsupported, err)
	}
	_, err := cgroupRoot()
	return err
}

// New prepares a machine, and hands it the files that are in its Dir by now. It ends with this program, if not closed before.
func New(ctx context.Context, group *process.Group, spec Spec) (*Machine, error) {
	m := &Machine{spec: spec, group: group, program: filepath.Join(spec.Dir, "init")}
	if err := toolchain.Build(ctx, filepath.Join(toolchain.Root(), "e2e"), "./harness/machine/init", m.program); err != nil {
		return nil, err
	}
	files, err := filepath.Glob(filepath.Join(spec.Dir, "*"))
	if err != nil {
		return nil, err
	}
	if err := handOver(append(files, spec.Dir)...); err != nil {
		return nil, err
	}
	// The host keeps the port through reboots, and the machine accepts on it.
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(spec.Published))
	if err != nil {
		return nil, err
	}
	defer listener.Close()
	if m.published, err = listener.File(); err != nil {
		return nil, err
	}
	m.cgroup, err = newCgroup(spec.Dir)
	return m, err
}

func handOver(paths ...string) (err error) {
	for _, path := range paths {
		err = errors.Join(err, os.Lchown(path, firstID, firstID))
	}
	return err
}

// Boot starts the machine, and returns its first process. Killing that is like cutting the power.
func (m *Machine) Boot() (*process.Process, error) {
	spec, err := json.Marshal(m.spec)
	if err != nil {
		return nil, err
	}
	// The machine's root may not look into the host's private folders, so all that it needs of them is passed already open.
	program, err := os.Open(m.program)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	cmd := exec.Command(fmt.Sprint("/proc/self/fd/", programFD), string(spec))
	cmd.Args[0], cmd.Env, cmd.ExtraFiles = m.program, m.spec.Env, []*os.File{program, m.published}
	for _, mount := range m.spec.Mounts {
		tree, err := readOnlyTree(mount.Host)
		if err != nil {
			return nil, fmt.Errorf("sharing %s: %w", mount.Host, err)
		}
		defer tree.Close()
		cmd.ExtraFiles = append(cmd.ExtraFiles, tree)
	}
	folder, err := os.Open(m.Cgroup)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	cmd.SysProcAttr = contained()
	cmd.SysProcAttr.UseCgroupFD, cmd.SysProcAttr.CgroupFD = true, int(folder.Fd())
	// The group's leader is out of its sight. It ends with its cgroup instead.
	cmd.SysProcAttr.Setpgid = true
	return m.group.Start(cmd)
}

// readOnlyTree returns a mount of a path that is attached nowhere. It is private, so that nothing mounted below it shows on the host.
func readOnlyTree(path string) (*os.File, error) {
	fd, err := unix.OpenTree(unix.AT_FDCWD, path, unix.OPEN_TREE_CLONE|unix.OPEN_TREE_CLOEXEC)
	if err != nil {
		return nil, err
	}
	attributes := &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY, Propagation: unix.MS_PRIVATE}
	if err := unix.MountSetattr(fd, "", unix.AT_EMPTY_PATH, attributes); err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	return os.NewFile(uintptr(fd), path), nil
}

// Close kills whatever runs in the machine, and removes its cgroup and its Dir.
func (m *Machine) Close() error { return errors.Join(m.published.Close(), m.remove()) }
