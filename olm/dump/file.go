package dump

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

const (
	bufferSize = 64 << 10
	// openingSize is how much of a file is looked at to tell what it is.
	openingSize = 512
)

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
	textExtensions  = []string{"", ".txt", ".out"}
	manifestOpening = regexp.MustCompile(`^\s*(---\s+)?(\{\s*)?"?(apiVersion|kind)"?:`)
	olmAPIVersion   = regexp.MustCompile(`apiVersion"?:\s*["']?` + regexp.QuoteMeta(olmGroup))
	jsonOpening     = regexp.MustCompile(`^\s*(\[|\{\s*("|\}|$))`)
)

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
			case err == nil && !hidden && mayHoldObjects(name):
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

func mayHoldObjects(path string) bool {
	if !hasExtension(path, manifestExtensions) && !hasExtension(path, textExtensions) {
		return false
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

func asText(raw io.Reader) *bufio.Reader {
	return bufio.NewReaderSize(transform.NewReader(bufio.NewReaderSize(raw, bufferSize), unicode.BOMOverride(transform.Nop)), bufferSize)
}

// read sends the file's pieces to the workers, and takes its size from what is left of MaxBytes.
// It opens the file unless raw is that. It returns only failures to read; bad text becomes the file's fault.
func (f *file) read(raw io.Reader, left *int64, pieces chan<- piece) error {
	var size int64
	if raw == nil {
		opened, err := os.Open(f.path)
		if err != nil {
			return err
		}
		defer opened.Close()
		if info, err := opened.Stat(); err == nil {
			size = info.Size()
		}
		raw = opened
	}
	limited := &io.LimitedReader{R: raw, N: *left + 1}
	text := asText(limited)
	opening, _ := text.Peek(openingSize) // A failure comes again with the next read.
	var err error
	switch s := (splitter{file: f, pieces: pieces}); {
	case f.found && !hasExtension(f.path, manifestExtensions) && !manifestOpening.Match(opening):
		return nil
	case size > *left:
		limited.N = 0
	case bytes.IndexByte(opening, 0) >= 0:
		f.fail(1, "this is not text; unpack an archive first, and name its folder")
	case len(opening) == 0 && f.found:
		f.fail(1, "the file is empty")
	case jsonOpening.Match(opening):
		err = s.splitJSON(text)
	default:
		err = s.splitYAML(text, 1)
	}
	if *left = limited.N - 1; *left < 0 {
		err = fmt.Errorf("the dump is larger than %d GiB; name only the folders or namespaces that matter", MaxBytes>>30)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", Name(f.path), err)
	}
	return nil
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
	for text := asText(opened); ; {
		window, err := text.Peek(bufferSize)
		if found := olmAPIVersion.Match(window); found || err != nil {
			return found
		}
		_, _ = text.Discard(bufferSize - openingSize) // That much has just been peeked at.
	}
}
