package yamldoc

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"regexp"
)

// Part is the text from one document marker to the next.
type Part struct {
	// Text is overwritten by the next part.
	Text []byte
	// Line is where it starts in the stream, counted from 1.
	Line int
}

// onlyDirectives matches directives, and the comments around them. They belong to the document that follows.
var onlyDirectives = regexp.MustCompile(`^(?:#.*\n|\s)*%.*\n(?:[%#].*\n|\s)*$`)

// StartsDocument reports whether a line starts with the marker ---. It counts even in the middle of a string.
func StartsDocument(line []byte) bool {
	rest, found := bytes.CutPrefix(line, []byte("---"))
	return found && (len(rest) == 0 || rest[0] <= ' ')
}

// Split cuts a stream of UTF-8 before each document marker, without parsing it. It holds one part
// at a time, and the parts add up to the stream. The only errors are those of the stream.
func Split(stream io.Reader) iter.Seq2[Part, error] {
	return func(yield func(Part, error) bool) {
		lines := bufio.NewReader(stream)
		part, atLineStart := Part{Line: 1}, true
		for {
			// A line that is longer than the buffer comes in several slices.
			slice, err := lines.ReadSlice('\n')
			atEnd := errors.Is(err, io.EOF)
			if err != nil && !atEnd && !errors.Is(err, bufio.ErrBufferFull) {
				yield(Part{}, err)
				return
			}
			if atLineStart && StartsDocument(slice) && part.canEnd() {
				if !yield(part, nil) {
					return
				}
				part = Part{Text: part.Text[:0], Line: part.Line + bytes.Count(part.Text, []byte("\n"))}
			}
			part.Text = append(part.Text, slice...)
			if atEnd {
				yield(part, nil)
				return
			}
			atLineStart = err == nil
		}
	}
}

func (p Part) canEnd() bool {
	return len(p.Text) > 0 && !onlyDirectives.Match(p.Text)
}
