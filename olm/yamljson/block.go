package yamljson

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	maxDepth = 500
	// maxKey is below the length at which YAML stops looking for a key's colon.
	maxKey = 1000
	// end is the indent after the last line.
	end = -1
)

// Transcode appends to out the JSON of a map or list in block style. It declines, and leaves to
// Convert, a document with anything else: flow style, anchors, tags, floats, tabs, or a fault.
func Transcode(out, text []byte) (_ []byte, ok bool) {
	if !ordinary(text) {
		return out, false
	}
	t := transcoder{rest: bytes.TrimPrefix(text, []byte("---\n")), out: out}
	t.advance()
	if t.indent != end && t.node(end) && t.indent == end {
		return t.out, true
	}
	return out, false
}

// ordinary reports whether text has only printable characters and line feeds.
func ordinary(text []byte) bool {
	for i := 0; i < len(text); i++ {
		if c := text[i]; c-' ' < 0x7f-' ' || c == '\n' {
			continue
		}
		r, size := utf8.DecodeRune(text[i:])
		if r < 0xa0 || size == 1 || r == '\u2028' || r == '\u2029' || r == '\ufeff' || r == 0xfffe || r == 0xffff {
			return false
		}
		i += size - 1
	}
	return true
}

// transcoder's methods report whether they understood what they read. Each starts on the
// first line of its node, and ends on the next line that has content.
type transcoder struct {
	// line is what is left of the current line, from column indent on, and rest is the lines after it.
	line, rest []byte
	indent     int

	out []byte
	// text is the string being put together.
	text []byte
	// keys are those of all open maps, as they stand in out.
	keys  [][]byte
	depth int
}

// nextLine moves to the next line, whatever is on it.
func (t *transcoder) nextLine() {
	if len(t.rest) == 0 {
		t.line, t.indent = nil, end
		return
	}
	length := bytes.IndexByte(t.rest, '\n')
	if length < 0 {
		t.line, t.rest = t.rest, nil
	} else {
		t.line, t.rest = t.rest[:length], t.rest[length+1:]
	}
	t.indent = 0
	t.skip(0)
}

// skip moves past n bytes and the spaces after them.
func (t *transcoder) skip(n int) {
	for n < len(t.line) && t.line[n] == ' ' {
		n++
	}
	t.line, t.indent = t.line[n:], t.indent+n
}

// nextText moves to the next line that is not blank, and returns how many were.
func (t *transcoder) nextText() (blanks int) {
	for t.nextLine(); t.indent != end && len(t.line) == 0; t.nextLine() {
		blanks++
	}
	return blanks
}

func (t *transcoder) advance() {
	t.nextLine()
	t.settle()
}

// settle stays on a line with content, or else moves to the next.
func (t *transcoder) settle() {
	for t.indent != end && t.exhausted() {
		t.nextLine()
	}
}

func (t *transcoder) exhausted() bool { return len(t.line) == 0 || t.line[0] == '#' }

func (t *transcoder) atEntry() bool {
	return len(t.line) > 0 && t.line[0] == '-' && endsWord(t.line, 1)
}

func endsWord(line []byte, i int) bool { return i == len(line) || line[i] == ' ' }

// node reads whatever starts here, inside a map or list whose indent is parent.
func (t *transcoder) node(parent int) (ok bool) {
	t.depth++
	switch {
	case t.depth > maxDepth:
	case t.atEntry():
		ok = t.list()
	case t.colon() > 0:
		ok = t.mapping()
	default:
		ok = parent != end && t.scalar(parent)
	}
	t.depth--
	return ok
}

func (t *transcoder) list() bool {
	indent := t.indent
	for separator := byte('['); t.indent == indent && t.atEntry(); separator = ',' {
		t.out = append(t.out, separator)
		t.skip(1)
		if t.settle(); t.indent <= indent {
			t.out = append(t.out, "null"...)
		} else if !t.node(indent) {
			return false
		}
	}
	t.out = append(t.out, ']')
	return t.indent <= indent
}

func (t *transcoder) mapping() bool {
	indent, outer := t.indent, len(t.keys)
	for separator := byte('{'); t.indent == indent; separator = ',' {
		t.out = append(t.out, separator)
		if !t.key() || !t.value(indent) {
			return false
		}
	}
	t.out = append(t.out, '}')
	keys := t.keys[outer:]
	t.keys = t.keys[:outer]
	slices.SortFunc(keys, bytes.Compare)
	return t.indent < indent && len(slices.CompactFunc(keys, bytes.Equal)) == len(keys)
}

// colon returns the position of the colon after the key that starts here, or -1.
func (t *transcoder) colon() int {
	line := t.line
	if quote := line[0]; quote == '"' || quote == '\'' {
		if i := closingQuote(line[1:], quote) + 2; i > 1 && i < len(line) && line[i] == ':' && endsWord(line, i+1) {
			return i
		}
		return -1
	}
	if i := plainLength(line); i < len(line) && line[i] == ':' {
		return i
	}
	return -1
}

func (t *transcoder) key() bool {
	colon := t.colon()
	if colon <= 0 || colon > maxKey || t.indent == 0 && (bytes.HasPrefix(t.line, []byte("---")) || bytes.HasPrefix(t.line, []byte("..."))) {
		return false
	}
	name := t.line[:colon]
	if quote := name[0]; quote == '"' || quote == '\'' {
		if t.text = t.text[:0]; !t.unquote(name[1:colon-1], quote) {
			return false
		}
		name = t.text
	} else if literal, ok := resolve(name); !ok || literal != nil || !startsPlain(name) || name[colon-1] == ' ' {
		return false
	}
	start := len(t.out)
	t.emit(name)
	t.keys = append(t.keys, t.out[start:])
	t.out = append(t.out, ':')
	t.skip(colon + 1)
	return true
}

func (t *transcoder) value(parent int) bool {
	if !t.exhausted() {
		return t.scalar(parent)
	}
	if t.advance(); t.indent > parent || t.indent == parent && t.atEntry() {
		return t.node(parent)
	}
	t.out = append(t.out, "null"...)
	return true
}

func (t *transcoder) emit(text []byte) {
	t.out, _ = jsontext.AppendQuote(t.out, text) // Its only error is for invalid UTF-8.
}
