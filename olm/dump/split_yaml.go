package dump

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// yamlSplitter cuts at document markers, and between the items of a list in block style, since a whole
// dump is often one document. It looks only at how lines start.
// Were it to cut inside a quoted string, the piece would fail to parse, not be misread.
type yamlSplitter struct {
	*splitter
	piece piece
	document
	stopped bool
}

// document is what the splitter knows of the YAML document that it is in.
type document struct {
	begun, hasAPIVersion, hasKind bool
	// opening is set between the key "items" and its first item, and dashes is the column of those.
	opening, inItems bool
	dashes           int
	// inFlowItems is set among the items of a list that was printed with -o kyaml.
	inFlowItems bool
}

var (
	byteOrderMark = []byte("\ufeff")
	itemsKey      = regexp.MustCompile(`^items:\s*(\s#.*)?$`)
	endMarker     = regexp.MustCompile(`^\.\.\.(\s|$)`)
	topLevelKey   = regexp.MustCompile(`^["']?[A-Za-z]`)
)

func (s *splitter) splitYAML(text io.Reader, number int) error {
	y := yamlSplitter{splitter: s, piece: piece{text: s.buffers.piece[:0]}}
	last := atLineEnd
	lines := bufio.NewScanner(text)
	lines.Buffer(s.buffers.line, MaxObjectBytes)
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if atEOF && len(data) > 0 && bytes.IndexByte(data, '\n') < 0 {
			last = inMidLine
		}
		return bufio.ScanLines(data, atEOF)
	})
	for ; !y.stopped && lines.Scan(); number++ {
		y.take(bytes.TrimPrefix(lines.Bytes(), byteOrderMark), number)
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		s.tooLarge(number)
		return nil
	}
	y.piece.ending = last
	if !y.stopped {
		y.cut(nil, false)
	}
	s.buffers.piece = y.piece.text
	return lines.Err()
}

// cut sends the piece so far, and starts another.
func (y *yamlSplitter) cut(of *list, envelope bool) {
	y.stopped = !y.send(y.piece)
	y.piece = piece{text: y.piece.text[:0], list: of, envelope: envelope}
}

func (y *yamlSplitter) endDocument() {
	y.cut(nil, false)
	y.document = document{}
}

func (y *yamlSplitter) take(line []byte, number int) {
	indent := 0
	for indent < len(line) && line[indent] == ' ' {
		indent++
	}
	content := line[indent:]
	switch {
	case y.inItems && indent > y.dashes:
	case y.cutsFlow(line):
		line = []byte("{")
	case y.saysNothing(content):
		if len(y.piece.text) == 0 {
			return
		}
	case content[0] == '-' && (len(content) == 1 || content[1] == ' '):
		y.entry(indent, number)
	case indent > 0:
		y.begun, y.opening = true, false
	case yamldoc.StartsDocument(line), endMarker.Match(line):
		y.endDocument()
		if rest := bytes.TrimSpace(line[3:]); len(rest) > 0 {
			y.take(rest, number)
		}
		return
	default:
		y.topLevel(line)
	}
	if len(y.piece.text) == 0 {
		y.piece.line = number
	}
	y.piece.text = append(append(y.piece.text, line...), '\n')
	if len(y.piece.text) > MaxObjectBytes {
		y.tooLarge(y.piece.line)
		y.stopped = true
	}
}

// saysNothing reports whether a line, less its indentation, is blank, a comment or a directive.
func (y *yamlSplitter) saysNothing(content []byte) bool {
	if len(bytes.TrimSpace(content)) == 0 || content[0] == '#' {
		return true
	}
	return !y.begun && content[0] == '%'
}

// cutsFlow ends the piece, and its braces, if an item of a list in KYAML starts or ends at this line.
func (y *yamlSplitter) cutsFlow(line []byte) bool {
	switch {
	case string(line) == "  items: [{" && y.piece.list == nil && bytes.HasPrefix(y.piece.text, []byte("{\n")):
		y.piece.list, y.piece.envelope, y.inFlowItems = y.file.newList(y.piece.line), true, true
	case string(line) == "  }]," && y.inFlowItems:
		y.inFlowItems = false
	case string(line) != "  }, {" || !y.inFlowItems:
		return false
	}
	y.piece.text = append(y.piece.text, "}\n"...)
	y.cut(y.piece.list, !y.inFlowItems)
	return true
}

func (y *yamlSplitter) entry(indent, number int) {
	switch {
	case y.opening || !y.begun:
		y.piece.list, y.piece.envelope = y.file.newList(number), true
		y.begun, y.opening, y.inItems, y.dashes = true, false, true, indent
		y.cut(y.piece.list, false)
	case y.inItems && indent == y.dashes:
		y.cut(y.piece.list, false)
	}
}

func (y *yamlSplitter) topLevel(line []byte) {
	apiVersion, kind := bytes.HasPrefix(line, []byte("apiVersion:")), bytes.HasPrefix(line, []byte("kind:"))
	switch {
	case apiVersion && y.hasAPIVersion, kind && y.hasKind:
		// This is what "kubectl get -o yaml >> file" leaves: no marker between the documents.
		y.endDocument()
	case y.inItems && topLevelKey.Match(line):
		y.inItems = false
		y.cut(y.piece.list, true)
	}
	y.begun, y.hasAPIVersion, y.hasKind = true, y.hasAPIVersion || apiVersion, y.hasKind || kind
	y.opening = y.piece.list == nil && bytes.HasPrefix(line, []byte("items:")) && itemsKey.Match(line)
}
