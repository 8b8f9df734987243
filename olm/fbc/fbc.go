// Package fbc reads file-based catalogs, as `opm render` prints them. It keeps only the upgrade graph,
// a small part of a catalog, and never holds more of the rest than one document.
package fbc

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

const bufferSize = 256 << 10

// Read reads a catalog from a file, from the JSON and YAML files in a folder, or for "-" from stdin.
func Read(path string, stdin io.Reader) (*olm.Catalog, error) {
	g := newGraph()
	var err error
	if info, statErr := os.Stat(path); path == dump.Stdin {
		err = g.read(dump.Name(path), stdin)
	} else if statErr == nil && info.IsDir() {
		err = g.readFolder(path)
	} else {
		err = g.readFile(path)
	}
	if err != nil {
		return nil, err
	}
	if len(g.channels) == 0 {
		return nil, fmt.Errorf("%s has no document with the schema olm.channel, so it is not a catalog as opm render prints it", dump.Name(path))
	}
	return g.catalog()
}

func (g *graph) readFolder(folder string) error {
	root := folder + string(filepath.Separator) // which makes the walk enter a folder that is itself a link
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch hidden := err == nil && path != root && strings.HasPrefix(entry.Name(), "."); {
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case err != nil, hidden, entry.IsDir(), !slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))):
			return err
		}
		return g.readFile(path)
	})
}

func (g *graph) readFile(path string) error {
	file, err := dump.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return g.read(path, file)
}

var jsonOpening = regexp.MustCompile(`^\s*\{\s*"`)

func (g *graph) read(name string, raw io.Reader) error {
	text := bufio.NewReaderSize(transform.NewReader(bufio.NewReaderSize(raw, bufferSize), unicode.BOMOverride(transform.Nop)), bufferSize)
	each := eachYAML
	if opening, _ := text.Peek(4096); jsonOpening.Match(opening) { // a failure to read comes again below
		each = eachJSON
	}
	err := each(text, func(doc *document, line int) error { return g.add(doc, place{name, line}) })
	if fault, isFault := errors.AsType[*dump.Error](err); isFault {
		fault.File = name
	} else if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return err
}

// place is where a document starts.
type place struct {
	file string
	line int
}

func (p place) String() string { return fmt.Sprintf("%s:%d", p.file, p.line) }

func (p place) fault(format string, args ...any) error {
	return &dump.Error{File: p.file, Line: p.line, Message: fmt.Sprintf(format, args...)}
}
