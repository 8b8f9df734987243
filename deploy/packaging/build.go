// Package packaging makes the archives and the container image, with nothing but the Go toolchain.
// It is a module of its own, so that a release needs nothing of the test cluster and adds nothing to the daemon.
package packaging

import (
	"archive/tar"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Builder compiles and packages one version.
type Builder struct {
	Version string
	// Checkout is the top of the source, and Dir takes the results.
	Checkout, Dir string
	// KeepPaths leaves this machine's paths in the binary. It then shares the build cache with the tests.
	KeepPaths bool
}

// Platform is written as os/arch.
type Platform string

func (p Platform) split() (os, arch string) {
	os, arch, _ = strings.Cut(string(p), "/")
	return os, arch
}

func (b Builder) compile(ctx context.Context, platform Platform) ([]byte, error) {
	dir, err := os.MkdirTemp("", "olmwave-build-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	goos, goarch := platform.split()
	path := filepath.Join(dir, "olmwave")
	cmd := exec.CommandContext(ctx, "go", "build", "-o", path, fmt.Sprint("-trimpath=", !b.KeepPaths), "-tags=grpcnotrace",
		"-ldflags", "-s -w -X main.stamp="+b.Version, "./cmd/olmwave")
	cmd.Dir, cmd.Stderr = b.Checkout, os.Stderr
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOWORK=off", "GOOS="+goos, "GOARCH="+goarch)
	fmt.Fprintln(os.Stderr, "Compiling for", platform)
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("compiling for %s: %w", platform, err)
	}
	return os.ReadFile(path)
}

// file is an entry of an archive or a layer: content, or a symbolic link.
type file struct {
	name    string
	mode    fs.FileMode
	content []byte
	link    string
}

// epoch dates every file, so that the same source gives the same bytes. Zip can hold no earlier time.
var epoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

func writeTar(w io.Writer, files ...file) error {
	archive := tar.NewWriter(w)
	for _, f := range files {
		header := &tar.Header{Name: f.name, Mode: int64(f.mode), Size: int64(len(f.content)), Linkname: f.link, ModTime: epoch}
		if f.link != "" {
			header.Typeflag = tar.TypeSymlink
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.content); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (b Builder) license() (file, error) {
	content, err := os.ReadFile(filepath.Join(b.Checkout, "LICENSE"))
	return file{name: "LICENSE", mode: 0o644, content: content}, err
}

// save writes one of the results, and returns its path.
func (b Builder) save(name string, content []byte) (string, error) {
	if err := os.MkdirAll(b.Dir, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(b.Dir, name)
	return path, os.WriteFile(path, content, 0o644)
}
