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
	return readGraph(dump.Name(path), func(visit visitor) error { return walk(path, stdin, visit) })
}

func readGraph(name string, source func(visitor) error) (*olm.Catalog, error) {
	g := newGraph()
	// A bundle without an image is known by its manifests.
	inline := func(doc *document) bool { return doc.Schema == bundleSchema && doc.Image == "" }
	if err := source(visitor{visit: g.add, whole: inline}); err != nil {
		return nil, err
	}
	if len(g.channels) == 0 {
		return nil, fmt.Errorf("%s has no document with the schema olm.channel, so it is not a catalog as opm render prints it", name)
	}
	return g.catalog()
}

// visitor is shown a catalog's documents. Those that whole accepts are sure to have their manifests and images.
type visitor struct {
	visit func(*document, place) error
	whole func(*document) bool
}

func walk(path string, stdin io.Reader, visit visitor) error {
	if path == dump.Stdin {
		return readStream(dump.Name(path), stdin, visit)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return readFolder(path, visit)
	}
	return readFile(path, visit)
}

func readFolder(folder string, visit visitor) error {
	root := folder + string(filepath.Separator) // which makes the walk enter a folder that is itself a link
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch hidden := err == nil && path != root && strings.HasPrefix(entry.Name(), "."); {
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case err != nil, hidden, entry.IsDir(), !slices.Contains([]string{".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path))):
			return err
		}
		return readFile(path, visit)
	})
}

func readFile(path string, visit visitor) error {
	file, err := dump.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return readStream(path, file, visit)
}

var jsonOpening = regexp.MustCompile(`^\s*\{\s*"`)

func readStream(name string, raw io.Reader, v visitor) error {
	text := bufio.NewReaderSize(transform.NewReader(bufio.NewReaderSize(raw, bufferSize), unicode.BOMOverride(transform.Nop)), bufferSize)
	visit := func(doc *document, line int) error { return v.visit(doc, place{name, line}) }
	var err error
	if opening, _ := text.Peek(4096); jsonOpening.Match(opening) { // a failure to read comes again below
		err = eachJSON(text, visit)
	} else {
		err = eachYAML(text, v.whole, visit)
	}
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
	return &dump.Error{File: p.file, Line: p.line, Message: strings.ReplaceAll(fmt.Sprintf(format, args...), "\n", `\n`)}
}
