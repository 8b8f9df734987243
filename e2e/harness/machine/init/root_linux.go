package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"github.com/olmwave/olmwave/e2e/harness/machine"
)

// filesystems are made afresh at each boot. The kernel allows a new proc or sysfs only while the host's is still in sight.
var filesystems = []struct{ kind, path, options string }{
	{"proc", "/proc", ""},
	{"sysfs", "/sys", ""},
	{"cgroup2", "/sys/fs/cgroup", ""},
	{"tmpfs", "/run", "mode=755"},
	{"tmpfs", "/tmp", ""},
	{"tmpfs", "/dev", "mode=755"},
	{"tmpfs", "/dev/shm", ""},
	{"devpts", "/dev/pts", "newinstance,ptmxmode=666"},
}

// devices are the host's own, since a user namespace can make none. All are harmless.
var devices = []string{"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom", "/dev/tty"}

var links = map[string]string{"/bin": "usr/bin", "/sbin": "usr/sbin", "/lib": "usr/lib", "/lib64": "usr/lib64", "/var/run": "/run"}

// enterRoot builds the machine's tree of files on its disk, and leaves the host's behind.
func enterRoot(spec machine.Spec) error {
	root := filepath.Join(spec.Dir, "disk")
	if err := unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""); err != nil {
		return fmt.Errorf("making the mounts private: %w", err)
	}
	if err := errors.Join(os.MkdirAll(root+"/var", 0o755), bind(root, root)); err != nil {
		return err
	}
	if err := populate(root, spec); err != nil {
		return err
	}
	// With both at one place, the old root lies over the new one, and is then taken off it.
	if err := errors.Join(os.Chdir(root), unix.PivotRoot(".", "."), unix.Unmount(".", unix.MNT_DETACH), os.Chdir("/")); err != nil {
		return fmt.Errorf("changing the root: %w", err)
	}
	// The kubelet's volumes have to reach the containers.
	return unix.Mount("", "/", "", unix.MS_REC|unix.MS_SHARED, "")
}

func populate(root string, spec machine.Spec) error {
	for _, f := range filesystems {
		if err := errors.Join(os.MkdirAll(root+f.path, 0o755), unix.Mount(f.kind, root+f.path, f.kind, 0, f.options)); err != nil {
			return fmt.Errorf("mounting %s: %w", f.path, err)
		}
	}
	for _, path := range append(devices, spec.Dir) {
		if err := bind(path, root+path); err != nil {
			return err
		}
	}
	for i, mount := range spec.Mounts {
		if err := attach(os.NewFile(uintptr(machine.FirstMountFD+i), mount.Host), root+mount.Machine); err != nil {
			return err
		}
	}
	for path, target := range links {
		if err := os.Symlink(target, root+path); err != nil && !os.IsExist(err) {
			return err
		}
	}
	return nil
}

func bind(source, target string) error {
	fd, err := unix.OpenTree(unix.AT_FDCWD, source, unix.OPEN_TREE_CLONE)
	if err != nil {
		return fmt.Errorf("opening %s: %w", source, err)
	}
	return attach(os.NewFile(uintptr(fd), source), target)
}

// attach mounts a tree on a file or folder of its own kind, and closes it.
func attach(tree *os.File, target string) error {
	defer tree.Close()
	info, err := tree.Stat()
	if err != nil {
		return err
	}
	if info.IsDir() {
		err = os.MkdirAll(target, 0o755)
	} else {
		err = errors.Join(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, nil, 0o644))
	}
	if err := errors.Join(err, unix.MoveMount(int(tree.Fd()), "", unix.AT_FDCWD, target, unix.MOVE_MOUNT_F_EMPTY_PATH)); err != nil {
		return fmt.Errorf("mounting %s: %w", tree.Name(), err)
	}
	return nil
}
