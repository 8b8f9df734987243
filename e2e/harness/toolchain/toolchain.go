// Package toolchain builds the programs that tests need from the pinned Go modules under
// e2e/tools, and keeps them outside the checkout.
package toolchain

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sys/unix"
)

const progressInterval = 20 * time.Second

// Tool is a main package that a module under e2e/tools pins.
type Tool struct {
	// Name is the binary's name.
	Name string
	// Module is the directory under e2e/tools.
	Module  string
	Package string
	// Flags are passed to go build.
	Flags []string
	// Env names a variable that, when set, holds the path of a binary to use instead.
	Env string
}

// Root returns the directory of the checkout.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..", "..")
}

// Path returns the tool's binary, after building it if its module has changed. Concurrent callers,
// also in other processes, share one build.
func (t Tool) Path(ctx context.Context) (string, error) {
	if path := os.Getenv(t.Env); path != "" {
		return exec.LookPath(path)
	}
	module := filepath.Join(Root(), "e2e", "tools", t.Module)
	key := fmt.Append(nil, t.Package, t.Flags, runtime.GOOS, runtime.GOARCH)
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(module, name))
		if err != nil {
			return "", err
		}
		key = append(key, content...)
	}
	return cached(t.Name, key, func(path string) error { return Build(ctx, module, t.Package, path, t.Flags...) })
}

// cached returns the path that the cache has for a name and a key, after having create fill it if it is not there.
func cached(name string, key []byte, create func(path string) error) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(key)
	path := filepath.Join(cache, "olmwave", fmt.Sprintf("%s-%x", name, sum[:6]), name)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return "", err
	}
	lock, err := os.Create(path + ".lock")
	if err != nil {
		return "", err
	}
	defer lock.Close()
	if err := unix.Flock(int(lock.Fd()), unix.LOCK_EX); err != nil {
		return "", fmt.Errorf("locking %s: %w", lock.Name(), err)
	}
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}

	fmt.Fprintf(os.Stderr, "Building %s, once, into %s\n", name, filepath.Dir(path))
	partial := path + ".partial"
	if err := os.RemoveAll(partial); err != nil {
		return "", err
	}
	if err := create(partial); err != nil {
		return "", err
	}
	return path, os.Rename(partial, path)
}

// Source returns the folder of a Go module that the tool is built from.
func (t Tool) Source(ctx context.Context, module string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", "mod", "download", "-json", module)
	cmd.Dir, cmd.Env, cmd.Stderr = filepath.Join(Root(), "e2e", "tools", t.Module), append(os.Environ(), "GOWORK=off"), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("finding %s: %w: %s", module, err, out)
	}
	var found struct{ Dir string }
	err = json.Unmarshal(out, &found)
	return found.Dir, err
}

// Build compiles a package of the module in dir, and reports progress while that takes long.
func Build(ctx context.Context, dir, pkg, output string, flags ...string) error {
	cmd := exec.CommandContext(ctx, "go", slices.Concat([]string{"build", "-o", output}, flags, []string{pkg})...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	cmd.Stderr = os.Stderr

	done := make(chan error)
	go func() { done <- cmd.Run() }()
	start, progress := time.Now(), time.Tick(progressInterval)
	for {
		select {
		case <-progress:
			fmt.Fprintf(os.Stderr, "  still building %s (%s)\n", pkg, time.Since(start).Round(time.Second))
		case err := <-done:
			if err != nil {
				return fmt.Errorf("building %s: %w", pkg, err)
			}
			return nil
		}
	}
}
