package fbc

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/olmwave/olmwave/olm"
)

// propertyValue is JSON, as a catalog's gRPC API has it.
type propertyValue []byte

// UnmarshalJSON implements json.Unmarshaler.
func (v *propertyValue) UnmarshalJSON(text []byte) error {
	*v = bytes.Clone(text)
	return nil
}

func (v propertyValue) version() string {
	var value struct {
		Version string `json:"version"`
	}
	_ = json.Unmarshal(v, &value, olm.Lenient) // then it has none
	return value.Version
}

// eachJSON visits the documents of a stream of JSON objects, each with its first line.
func eachJSON(text *bufio.Reader, visit func(*document, int) error) error {
	lines := &lineCounter{Reader: text, line: 1}
	decoder := jsontext.NewDecoder(lines, olm.Lenient)
	for {
		value, err := decoder.ReadValue()
		if syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err); isSyntax {
			return place{line: lines.at(syntax.ByteOffset)}.fault("this is not JSON: %v", syntax.Err)
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		start, doc := decoder.InputOffset()-int64(len(value)), &document{}
		if misfit, found := errors.AsType[*json.SemanticError](json.Unmarshal(value, doc, olm.Lenient)); found {
			var other struct {
				Schema string `json:"schema"`
			}
			if json.Unmarshal(value, &other, olm.Lenient) != nil || inGraph(other.Schema) {
				return place{line: lines.at(start + misfit.ByteOffset)}.fault("the value at %q is of the wrong type", misfit.JSONPointer)
			}
			doc = &document{}
		}
		if err := visit(doc, lines.at(start)); err != nil {
			return err
		}
	}
}

// lineCounter turns offsets in what has been read through it into lines.
type lineCounter struct {
	io.Reader
	read int64
	// breaks are the offsets of the line breaks that follow the one before line.
	breaks []int64
	line   int
}

func (c *lineCounter) Read(buffer []byte) (int, error) {
	n, err := c.Reader.Read(buffer)
	for line := range bytes.Lines(buffer[:n]) {
		c.read += int64(len(line))
		if line[len(line)-1] == '\n' {
			c.breaks = append(c.breaks, c.read-1)
		}
	}
	return n, err
}

// at returns the line of an offset, which must not be before the last one that was asked about.
func (c *lineCounter) at(offset int64) int {
	for len(c.breaks) > 0 && c.breaks[0] < offset {
		c.line, c.breaks = c.line+1, c.breaks[1:]
	}
	return c.line
}
