package dump

import (
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/olmwave/olmwave/olm"
)

var (
	newline     = []byte("\n")
	errStopped  = errors.New("the file has a fault")
	errTooLarge = errors.New("the object is too large")
)

// jsonSplitter streams a run of JSON values, and cuts lists into their items.
type jsonSplitter struct {
	*splitter
	decoder *jsontext.Decoder
	text    io.Reader
	// offset and lines count what the decoder has been given.
	offset int64
	lines  int
	// start is the line of the object being read.
	start int
}

// Read feeds the decoder, in portions small enough that counting back from their end is cheap.
func (j *jsonSplitter) Read(buffer []byte) (int, error) {
	if j.offset-j.decoder.InputOffset() > MaxObjectBytes {
		return 0, errTooLarge
	}
	n, err := j.text.Read(buffer[:min(len(buffer), bufferSize)])
	j.offset += int64(n)
	j.lines += bytes.Count(buffer[:n], newline)
	return n, err
}

// line returns the line that is skip bytes past the decoder's position.
func (j *jsonSplitter) line(skip int64) int {
	unread := j.decoder.UnreadBuffer()
	return 1 + j.lines - bytes.Count(unread[min(max(skip, 0), int64(len(unread))):], newline)
}

func (s *splitter) splitJSON(text io.Reader) (err error) {
	j := &jsonSplitter{splitter: s, text: text}
	for j.decoder = jsontext.NewDecoder(j, olm.Lenient); err == nil; {
		j.start = j.line(0)
		switch j.decoder.PeekKind() {
		case '{':
			err = j.object()
		case '[':
			err = j.items(s.file.newList(j.start))
		case '0':
			// What starts like a negative number is the --- between YAML documents.
			return s.splitYAML(io.MultiReader(bytes.NewReader(j.decoder.UnreadBuffer()), text), j.start)
		default:
			err = j.item(nil)
		}
	}
	syntax, malformed := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case errors.Is(err, errTooLarge):
		s.tooLarge(j.start)
	case errors.Is(err, io.ErrUnexpectedEOF):
		s.file.fail(j.lines+1, "the JSON ends early, so the file seems to be cut short")
	case malformed:
		s.file.fail(j.line(syntax.ByteOffset-j.decoder.InputOffset()), "not valid JSON: "+syntax.Err.Error())
	case !errors.Is(err, io.EOF) && !errors.Is(err, errStopped):
		return err
	}
	return nil
}

// object sends a top-level object, less any items, which go one by one.
func (j *jsonSplitter) object() error {
	if _, err := j.decoder.ReadToken(); err != nil {
		return err
	}
	j.start = j.line(0)
	rest := piece{line: j.start, json: true, text: []byte("{")}
	for j.decoder.PeekKind() != '}' {
		name, err := j.decoder.ReadValue()
		if err != nil {
			return err
		}
		isItems := string(name) == `"items"`
		if len(rest.text) > 1 {
			rest.text = append(rest.text, ',')
		}
		rest.text = append(append(rest.text, name...), ':')
		value := jsontext.Value("null")
		if isItems && j.decoder.PeekKind() == '[' {
			rest.list, rest.envelope = j.file.newList(rest.line), true
			err = j.items(rest.list)
		} else {
			value, err = j.decoder.ReadValue()
		}
		if err != nil {
			return err
		}
		rest.text = append(rest.text, value...)
		if len(rest.text) > MaxObjectBytes {
			return errTooLarge
		}
	}
	if _, err := j.decoder.ReadToken(); err != nil {
		return err
	}
	rest.text = append(rest.text, '}')
	return j.pass(rest)
}

func (j *jsonSplitter) items(of *list) error {
	_, err := j.decoder.ReadToken()
	for err == nil && j.decoder.PeekKind() != ']' {
		err = j.item(of)
	}
	if err == nil {
		_, err = j.decoder.ReadToken()
	}
	return err
}

func (j *jsonSplitter) item(of *list) error {
	j.start = j.line(0)
	value, err := j.decoder.ReadValue()
	if err != nil {
		return err
	}
	return j.pass(piece{line: j.line(0) - bytes.Count(value, newline), json: true, text: value, list: of})
}

func (j *jsonSplitter) pass(p piece) error {
	if !j.send(p) {
		return errStopped
	}
	return nil
}
