package yamljson

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"
)

func (t *transcoder) scalar(parent int) bool {
	t.text = t.text[:0]
	switch t.line[0] {
	case '"', '\'':
		return t.quoted(parent)
	case '|':
		return t.literal(parent)
	case '{', '[':
		empty := string(t.line) == "{}" || string(t.line) == "[]"
		t.out = append(t.out, t.line...)
		t.advance()
		return empty
	default:
		return startsPlain(t.line) && t.plain(parent)
	}
}

func startsPlain(line []byte) bool {
	switch line[0] {
	case '-', '?', ':':
		return !endsWord(line, 1)
	case ',', '[', ']', '{', '}', '#', '&', '*', '!', '|', '>', '\'', '"', '%', '@', '`':
		return false
	}
	return true
}

// plainLength returns where unquoted text ends: at a key's colon, a comment, or the end of the line.
func plainLength(line []byte) int {
	for i, c := range line {
		if c == ':' && endsWord(line, i+1) || c == '#' && (i == 0 || line[i-1] == ' ') {
			return i
		}
	}
	return len(line)
}

func (t *transcoder) plain(parent int) bool {
	for {
		length := plainLength(t.line)
		t.text = append(t.text, bytes.TrimRight(t.line[:length], " ")...)
		if length < len(t.line) {
			t.line = t.line[length:]
			if !t.exhausted() {
				return false
			}
			break
		}
		blanks := t.nextText()
		if t.indent <= parent || t.exhausted() {
			break
		}
		t.fold(blanks)
	}
	t.settle()
	literal, ok := resolve(t.text)
	if literal == nil {
		t.emit(t.text)
	}
	t.out = append(t.out, literal...)
	return ok
}

// fold joins two lines: with a space, or with a line feed for each blank line between them.
func (t *transcoder) fold(blanks int) {
	if blanks == 0 {
		t.text = append(t.text, ' ')
	}
	t.breaks(blanks)
}

func (t *transcoder) breaks(n int) {
	for range n {
		t.text = append(t.text, '\n')
	}
}

var jsonTrue, jsonFalse, jsonNull = []byte("true"), []byte("false"), []byte("null")

// resolve returns the JSON literal that unquoted text stands for in YAML 1.1, or nil for a string.
func resolve(text []byte) (literal []byte, ok bool) {
	switch string(text) {
	case "true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON":
		return jsonTrue, true
	case "false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF":
		return jsonFalse, true
	case "null", "Null", "NULL", "~":
		return jsonNull, true
	case "0":
		return text, true
	case "<<":
		return nil, false
	}
	if c := text[0]; c != '-' && c != '+' && c != '.' && (c < '0' || c > '9') {
		return nil, true
	}
	const safeDigits = 18
	digits := bytes.TrimPrefix(text, []byte("-"))
	if len(digits) > 0 && len(digits) <= safeDigits && digits[0] != '0' && len(bytes.TrimLeft(digits, "0123456789")) == 0 {
		return text, true
	}
	return nil, !mayBeNumber(strings.ToLower(strings.ReplaceAll(string(text), "_", "")))
}

func mayBeNumber(text string) bool {
	if unsigned := strings.TrimLeft(text, "+-"); unsigned == ".inf" || unsigned == ".nan" {
		return true
	}
	if strings.TrimLeft(text, "0123456789abcdefox+-.") != "" {
		return false
	}
	_, notInteger := strconv.ParseInt(text, 0, 64)
	_, notFloat := strconv.ParseFloat(strings.TrimPrefix(text, "0b"), 64)
	return !errors.Is(notInteger, strconv.ErrSyntax) || !errors.Is(notFloat, strconv.ErrSyntax)
}

// closingQuote returns where a quoted string ends in line, or -1.
func closingQuote(line []byte, quote byte) int {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\' && quote == '"', c == '\'' && quote == c && i+1 < len(line) && line[i+1] == c:
			i++
		case c == quote:
			return i
		}
	}
	return -1
}

func (t *transcoder) quoted(parent int) bool {
	quote := t.line[0]
	for t.line = t.line[1:]; ; {
		if length := closingQuote(t.line, quote); length >= 0 {
			ok := t.unquote(t.line[:length], quote)
			t.emit(t.text)
			t.skip(length + 1)
			ok = ok && t.exhausted()
			t.advance()
			return ok
		}
		// A last backslash escapes the space after it, or else the line break.
		line, joined := bytes.TrimRight(t.line, " "), false
		if quote == '"' && (len(line)-len(bytes.TrimRight(line, `\`)))%2 == 1 {
			if joined = len(line) == len(t.line); joined {
				line = line[:len(line)-1]
			} else {
				line = t.line[:len(line)+1]
			}
		}
		blanks := t.nextText()
		if !t.unquote(line, quote) || t.indent <= parent {
			return false
		}
		if joined {
			t.breaks(blanks)
		} else {
			t.fold(blanks)
		}
	}
}

var (
	escapes = map[byte]rune{
		'0': 0, 'a': '\a', 'b': '\b', 't': '\t', 'n': '\n', 'v': '\v', 'f': '\f', 'r': '\r', 'e': '\x1b',
		' ': ' ', '"': '"', '\\': '\\', 'N': '\u0085', '_': '\u00a0', 'L': '\u2028', 'P': '\u2029',
	}
	hexDigits = map[byte]int{'x': 2, 'u': 4, 'U': 8}
)

// unquote adds a part of a quoted string, which does not end inside an escape's first two bytes, to the text.
func (t *transcoder) unquote(part []byte, quote byte) bool {
	escape := quote
	if quote == '"' {
		escape = '\\'
	}
	for {
		i := bytes.IndexByte(part, escape)
		if i < 0 {
			t.text = append(t.text, part...)
			return true
		}
		t.text = append(t.text, part[:i]...)
		letter := part[i+1]
		part = part[i+2:]
		r, known := rune(letter), letter == quote
		if !known {
			r, known = escapes[letter]
		}
		if !known {
			digits := min(hexDigits[letter], len(part))
			code, err := strconv.ParseUint(string(part[:digits]), 16, 21)
			if r = rune(code); err != nil || digits != hexDigits[letter] || !utf8.ValidRune(r) {
				return false
			}
			part = part[digits:]
		}
		t.text = utf8.AppendRune(t.text, r)
	}
}

// literal reads a block scalar: |, then perhaps the indent of its lines, then - or + for its last line feeds.
func (t *transcoder) literal(parent int) bool {
	header, indent := t.line[1:], 0
	if len(header) > 0 && header[0] >= '1' && header[0] <= '9' {
		header, indent = header[1:], parent+int(header[0]-'0')
	}
	if len(header) > 1 || !bytes.HasSuffix(t.rest, []byte("\n")) {
		return false
	}
	length := 0
	for t.nextLine(); t.indent != end; t.nextLine() {
		if indent == 0 && t.indent+len(t.line) > 0 {
			if indent = t.indent; indent <= parent || len(t.line) == 0 {
				return false
			}
		}
		if t.indent < indent && len(t.line) > 0 {
			break
		}
		if t.indent > indent || len(t.line) > 0 {
			for range t.indent - indent {
				t.text = append(t.text, ' ')
			}
			t.text = append(t.text, t.line...)
			length = len(t.text)
		}
		t.breaks(1)
	}
	t.settle()
	switch {
	case length == 0:
		return false
	case len(header) == 0:
		t.emit(t.text[:length+1])
	case header[0] == '-':
		t.emit(t.text[:length])
	case header[0] == '+':
		t.emit(t.text)
	default:
		return false
	}
	return true
}
