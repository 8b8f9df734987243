package lint

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/document"
)

// Paths lints the files at paths. rolloutPath may be empty.
func Paths(paths []string, rolloutPath string, stdin io.Reader) (*Report, error) {
	files := collector{stdin: stdin, seen: map[string]bool{}}
	if rolloutPath != "" {
		if err := files.addFile(rolloutPath); err != nil {
			return nil, err
		}
	}
	if err := files.addAll(paths); err != nil {
		return nil, err
	}
	if rolloutPath != "" {
		return Run(files.inputs[1:], &files.inputs[0])
	}
	return Run(files.inputs, nil)
}

// Read returns the files at paths, and the YAML and JSON files below those that are directories. The path - is standard input.
func Read(paths []string, stdin io.Reader) ([]Input, error) {
	files := collector{stdin: stdin, seen: map[string]bool{}}
	err := files.addAll(paths)
	return files.inputs, err
}

// collector reads each file once, however often it is named: twice would define its objects twice.
type collector struct {
	stdin  io.Reader
	seen   map[string]bool
	inputs []Input
}

func (c *collector) addAll(paths []string) error {
	for _, path := range paths {
		if err := c.add(path); err != nil {
			return err
		}
	}
	return nil
}

func (c *collector) add(root string) error {
	if info, err := os.Stat(root); root == "-" || err != nil || !info.IsDir() {
		return c.addFile(root)
	}
	empty := true
	// With the separator, a link to a directory is followed.
	err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case filepath.Clean(path) == filepath.Clean(root):
			return nil
		case strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return filepath.SkipDir
		case strings.HasPrefix(entry.Name(), ".") || entry.IsDir() || !manifests.HasManifestExtension(path):
			return nil
		}
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
			return nil
		}
		empty = false
		return c.addFile(path)
	})
	if err == nil && empty {
		return fmt.Errorf("%s holds no .yaml, .yml or .json file", root)
	}
	return err
}

func (c *collector) addFile(path string) error {
	absolute, err := filepath.Abs(path)
	if err != nil || c.seen[absolute] {
		return err
	}
	c.seen[absolute] = true
	source := c.stdin
	if path != "-" {
		file, err := dump.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = file
	}
	// One byte past the limit is enough for the loader to refuse the file.
	data, err := io.ReadAll(io.LimitReader(source, document.MaxStreamBytes+1))
	if err == nil && path == "-" && len(data) == 0 {
		return errors.New("standard input is empty: see whether the command before the pipe has failed")
	}
	c.inputs = append(c.inputs, Input{path, data})
	return err
}
