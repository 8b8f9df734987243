package machine

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// reap waits for the end of its input, which comes however the other end's owner dies.
// A cgroup can be removed only once it is empty, and only then has nothing more to write to the machine's folder.
const reap = `read -r _
while [ -d "$1" ]; do echo 1 > "$1/cgroup.kill"; find "$1" -depth -type d -delete 2> /dev/null || sleep 0.1; done
rm -rf "$2"`

// cgroup holds all processes of a machine.
type cgroup struct {
	// Cgroup is the folder's path.
	Cgroup string

	reaper   *exec.Cmd
	lifeline io.Closer
}

// cgroupRoot returns where the host has cgroup v2, by itself or beside v1.
func cgroupRoot() (string, error) {
	for _, path := range []string{"/sys/fs/cgroup", "/sys/fs/cgroup/unified"} {
		var mounted unix.Statfs_t
		if unix.Statfs(path, &mounted) == nil && mounted.Type == unix.CGROUP2_SUPER_MAGIC && unix.Access(path, unix.W_OK) == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%w: it needs a cgroup v2 that can be written", ErrUnsupported)
}

// newCgroup makes a cgroup with the name of a machine's folder, and sees that both go when this program ends.
func newCgroup(dir string) (*cgroup, error) {
	root, err := cgroupRoot()
	if err != nil {
		return nil, err
	}
	c := &cgroup{Cgroup: filepath.Join(root, filepath.Base(dir))}
	c.reaper = exec.Command("sh", "-c", reap, "olmwave-reaper", c.Cgroup, dir)
	c.reaper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // so that Ctrl-C leaves it to do its work
	if c.lifeline, err = c.reaper.StdinPipe(); err != nil {
		return nil, err
	}
	if err := c.reaper.Start(); err != nil {
		return nil, err
	}
	if err := os.Mkdir(c.Cgroup, 0o755); err != nil {
		return nil, err
	}
	return c, handOver(c.Cgroup, c.Cgroup+"/cgroup.procs", c.Cgroup+"/cgroup.threads", c.Cgroup+"/cgroup.subtree_control")
}

// Processes returns the host's IDs of all that runs in the machine.
func (c *cgroup) Processes() (ids []int, err error) {
	err = filepath.WalkDir(c.Cgroup, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Base(path) != "cgroup.procs" {
			return err
		}
		list, err := os.ReadFile(path)
		for line := range strings.FieldsSeq(string(list)) {
			id, _ := strconv.Atoi(line) // the kernel wrote it
			ids = append(ids, id)
		}
		return err
	})
	return ids, err
}

func (c *cgroup) remove() error { return errors.Join(c.lifeline.Close(), c.reaper.Wait()) }
