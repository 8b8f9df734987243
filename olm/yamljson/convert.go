// Package yamljson turns a YAML document into the JSON that kubectl would make of it.
//
// Dumps and bundles are large, and nearly all are written by programs, in a small part of YAML.
// That part is transcoded directly, many times faster than the library reads it. Whatever is
// outside it, or wrong, goes to the library, and a fuzz test holds the two to the same result.
package yamljson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"

	yamlv3 "go.yaml.in/yaml/v3"
	"sigs.k8s.io/yaml"
)

// Aliases may make a document aliasFactor times as large, plus aliasAllowance bytes.
const (
	aliasFactor    = 20
	aliasAllowance = 16 << 10
)

// Error is a fault at a line of the document, counted from 1.
type Error struct {
	Line    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Convert reads any single document. It refuses repeated keys and alias bombs.
func Convert(text []byte) ([]byte, *Error) {
	// The conversion would pass over what follows a document in silence, and expand any alias.
	decoder := yamlv3.NewDecoder(bytes.NewReader(text))
	var root, rest yamlv3.Node
	if err := decoder.Decode(&root); err != nil && !errors.Is(err, io.EOF) {
		return nil, located(err)
	}
	if err := decoder.Decode(&rest); err == nil {
		return nil, &Error{rest.Line, "another document starts here"}
	} else if !errors.Is(err, io.EOF) {
		return nil, located(err)
	}
	budget := expansion{left: aliasAllowance + aliasFactor*len(text), open: map[*yamlv3.Node]bool{}}
	if !budget.spend(&root) {
		return nil, &Error{max(budget.aliasLine, 1), fmt.Sprintf("aliases make the document more than %d times as large", aliasFactor)}
	}
	convert := yaml.YAMLToJSONStrict
	if budget.aliasLine != 0 {
		convert = yaml.YAMLToJSON // To the strict one, overriding a merged key is repeating it.
	}
	data, err := convert(text)
	if err != nil {
		return nil, located(err)
	}
	return data, nil
}

// expansion walks a document as if its aliases were written out.
type expansion struct {
	left int
	// open holds the aliases being followed, and aliasLine is where the last outermost one stands.
	open      map[*yamlv3.Node]bool
	aliasLine int
}

func (e *expansion) spend(node *yamlv3.Node) bool {
	if e.left -= 1 + len(node.Value); e.left < 0 || e.open[node] {
		return false
	}
	if node.Kind == yamlv3.AliasNode {
		if len(e.open) == 0 {
			e.aliasLine = node.Line
		}
		e.open[node] = true
		defer delete(e.open, node)
		return e.spend(node.Alias)
	}
	for _, child := range node.Content {
		if !e.spend(child) {
			return false
		}
	}
	return true
}

var libraryError = regexp.MustCompile(`^(?:yaml: )?(?:unmarshal errors:\s+)?(?:line (\d+): )?(.*)`)

func located(err error) *Error {
	parts := libraryError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1]) // The library leaves out line 1.
	return &Error{max(line, 1), "not valid YAML: " + parts[2]}
}
