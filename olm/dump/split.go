package dump

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"regexp"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	bufferSize = 64 << 10
	// openingSize is how much of a file is looked at to tell what it is.
	openingSize = 512
)

var (
	manifestOpening = regexp.MustCompile(`^\s*(---\s+)?(\{\s*)?"?(apiVersion|kind)"?:`)
	jsonOpening     = regexp.MustCompile(`^\s*(\[|\{\s*("|\}|$))`)
)

// piece is a part of a file that parses on its own: a document, an item of a list, or what surrounds the items.
type piece struct {
	file *file
	line int
	text []byte
	json bool
	// list is the one that the piece is an item of, or with envelope, the head or tail of.
	list     *list
	envelope bool
	// joined marks several items that are read together, since they share anchors.
	joined bool
	ending ending
}

// ending says whether a piece is the last of a YAML file, which still parses if it was cut short.
type ending int

const (
	notLast ending = iota
	atLineEnd
	inMidLine
)

// splitter cuts one file after another into pieces.
type splitter struct {
	file    *file
	workers *errgroup.Group
	buffers *buffers
	// left is what remains of MaxBytes.
	left int64
}

// buffers serve every file in turn, since a must-gather has tens of thousands.
type buffers struct {
	raw, text   *bufio.Reader
	line, piece []byte
}

func newBuffers() *buffers {
	return &buffers{raw: bufio.NewReaderSize(nil, bufferSize), text: bufio.NewReaderSize(nil, bufferSize), line: make([]byte, bufferSize)}
}

func (b *buffers) asText(raw io.Reader) *bufio.Reader {
	b.raw.Reset(raw)
	b.text.Reset(transform.NewReader(b.raw, unicode.BOMOverride(transform.Nop)))
	return b.text
}

// split reads a file, which it opens unless raw is that already. It returns
// only failures to read: what is wrong with the text becomes the file's fault.
func (s *splitter) split(f *file, raw io.Reader) (err error) {
	var size int64
	if raw == nil {
		opened, err := Open(f.path)
		if err != nil {
			return err
		}
		defer opened.Close()
		if info, err := opened.Stat(); err == nil {
			size = info.Size()
		}
		raw = opened
	}
	limited := &io.LimitedReader{R: raw, N: s.left + 1}
	text := s.buffers.asText(limited)
	opening, _ := text.Peek(openingSize) // A failure comes again with the next read.
	s.file = f
	switch {
	case f.found && !hasExtension(f.path, manifestExtensions) && !manifestOpening.Match(opening):
		return nil
	case size > s.left:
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
	s.left = limited.N - 1
	if s.left < 0 {
		err = fmt.Errorf("the dump is larger than %d GiB; name only the folders or namespaces that matter", MaxBytes>>30)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", Name(f.path), err)
	}
	return nil
}

// send hands over a copy of p, and reports whether the rest of the file is worth reading.
func (s *splitter) send(p piece) bool {
	if len(p.text) > 0 {
		p.file, p.text = s.file, bytes.Clone(p.text)
		s.workers.Go(func() error { p.parse(); return nil })
	}
	return !s.file.failed()
}

func (s *splitter) tooLarge(line int) {
	s.file.fail(line, fmt.Sprintf("the object that starts here is larger than %d MiB", MaxObjectBytes>>20))
}
