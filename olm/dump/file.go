package dump

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Error is a fault at a line of a file.
type Error struct {
	File    string
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message) }

// file is one input, and what the workers have made of it.
type file struct {
	path  string
	order int
	// found says that the file is in a folder that the user named, and was not named itself.
	found bool

	mu            sync.Mutex
	objects       []*object
	lists         []*list
	serverVersion string
	// fault is the first in the file.
	fault *Error
}

var (
	manifestExtensions = []string{".yaml", ".yml", ".json"}
	// Files with these extensions are read if they open as a manifest does.
	textExtensions = []string{"", ".txt", ".out"}
	olmAPIVersion  = regexp.MustCompile(`apiVersion"?:\s*["']?` + "(" + regexp.QuoteMeta(olmGroup) + "|" + regexp.QuoteMeta(olm.ExtensionKind.Group) + ")")
)

// writerWait is how long a named pipe may be without a writer.
const writerWait = 3 * time.Second

// Open is os.Open, except that it does not wait for ever at a named pipe that nothing writes to.
func Open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err != nil || info.Mode().Type() != fs.ModeNamedPipe {
		return os.Open(path)
	}
	var pipe *os.File
	opened := make(chan error, 1)
	go func() {
		var err error
		pipe, err = os.Open(path)
		opened <- err
	}()
	select {
	case err := <-opened:
		return pipe, err
	case <-time.After(writerWait):
		return nil, fmt.Errorf("%s is a named pipe that nothing writes to", path)
	}
}

func gather(paths []string) (files []*file, err error) {
	for _, path := range paths {
		if info, err := os.Stat(path); path == Stdin || err != nil || !info.IsDir() {
			files = append(files, &file{path: path, order: len(files)})
			continue
		}
		// The separator makes the walk enter a folder that is itself a link.
		root := path + string(filepath.Separator)
		err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
			hidden := err == nil && name != root && strings.HasPrefix(entry.Name(), ".")
			switch {
			case hidden && entry.IsDir():
				return filepath.SkipDir
			case err == nil && !hidden && mayHoldObjects(name, entry):
				files = append(files, &file{path: name, order: len(files), found: true})
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func mayHoldObjects(path string, entry fs.DirEntry) bool {
	if !hasExtension(path, manifestExtensions) && !hasExtension(path, textExtensions) {
		return false
	}
	if entry.Type() != fs.ModeSymlink {
		return entry.Type().IsRegular()
	}
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func hasExtension(path string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// Name returns what messages call the input at path.
func Name(path string) string {
	if path == Stdin {
		return "stdin"
	}
	return path
}

func (f *file) at(line int, message string) *Error { return &Error{Name(f.path), line, message} }

func (f *file) fail(line int, message string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.fault == nil || line < f.fault.Line {
		f.fault = f.at(line, message)
	}
}

func (f *file) failed() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.fault != nil
}

// matters reports whether a fault in the file must be told. A must-gather holds
// much that is no concern of ours, and some of that is not even valid.
func (f *file) matters() bool {
	if !f.found || slices.Contains(strings.Split(filepath.ToSlash(f.path), "/"), olmGroup) {
		return true
	}
	opened, err := os.Open(f.path)
	if err != nil {
		return true
	}
	defer opened.Close()
	for text := newBuffers().asText(opened); ; {
		window, err := text.Peek(bufferSize)
		if found := olmAPIVersion.Match(window); found || err != nil {
			return found
		}
		_, _ = text.Discard(bufferSize - openingSize) // That much has just been peeked at.
	}
}
