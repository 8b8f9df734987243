// Package process runs servers that cannot outlive the program that started them.
package process

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// reap waits for the end of its input, which comes however the other end's owner dies.
const reap = `read -r _; kill -s KILL -- "-$1"; rm -rf "$2" || { sleep 1; rm -rf "$2"; }`

// Group is a set of processes with a scratch directory and loopback ports. All of it goes away on
// Close, or when this program ends, even by SIGKILL.
type Group struct {
	Dir string

	lifeline *os.File
	// leader does nothing but keep the process group's ID valid while members come and go.
	leader *exec.Cmd
	reaper *exec.Cmd

	mu        sync.Mutex
	portLocks []*os.File
	processes []*Process
}

// NewGroup returns an empty group.
func NewGroup() (*Group, error) {
	dir, err := os.MkdirTemp("", "olmwave-")
	if err != nil {
		return nil, err
	}
	input, lifeline, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer input.Close()
	g := &Group{Dir: dir, lifeline: lifeline}

	// Both are outside the terminal's process group, so Ctrl-C leaves them to do their work.
	g.leader = exec.Command("cat")
	g.leader.Stdin, g.leader.SysProcAttr = input, &syscall.SysProcAttr{Setpgid: true}
	if err := g.leader.Start(); err != nil {
		return nil, err
	}
	g.reaper = exec.Command("sh", "-c", reap, "olmwave-reaper", strconv.Itoa(g.leader.Process.Pid), dir)
	g.reaper.Stdin, g.reaper.SysProcAttr = input, &syscall.SysProcAttr{Setpgid: true}
	return g, g.reaper.Start()
}

// Close kills the processes, removes the directory and frees the ports.
func (g *Group) Close() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, p := range g.processes {
		p.Kill()
	}
	errs := []error{g.lifeline.Close(), g.reaper.Wait()}
	_ = g.leader.Wait() // The reaper may have killed it.
	for _, lock := range g.portLocks {
		errs = append(errs, lock.Close())
	}
	return errors.Join(errs...)
}

// Start runs cmd in the group, with its output in a log file of its own.
func (g *Group) Start(cmd *exec.Cmd) (*Process, error) {
	name := filepath.Base(cmd.Args[0])
	log, err := os.CreateTemp(g.Dir, name+"-*.log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stdout, cmd.Stderr = log, log
	cmd.SysProcAttr = cmp.Or(cmd.SysProcAttr, &syscall.SysProcAttr{})
	// A caller that asks for a process group of its own sees to the program's end by itself.
	if !cmd.SysProcAttr.Setpgid {
		cmd.SysProcAttr.Setpgid, cmd.SysProcAttr.Pgid = true, g.leader.Process.Pid
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("starting %s: %w", name, err)
	}

	p := &Process{Name: name, cmd: cmd, logFile: log.Name(), exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // The outcome is in cmd.ProcessState.
		close(p.exited)
	}()
	g.mu.Lock()
	defer g.mu.Unlock()
	g.processes = append(g.processes, p)
	return p, nil
}

// Tail returns the last lines of a text.
func Tail(text string, lines int) string {
	all := strings.Split(strings.TrimRight(text, "\n"), "\n")
	return strings.Join(all[max(0, len(all)-lines):], "\n")
}
