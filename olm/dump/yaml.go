package dump

import (
	"bytes"
	"context"
	"errors"
	"regexp"
	"strings"

	"golang.org/x/sync/semaphore"

	"github.com/olmwave/olmwave/olm/yamldoc"
)

// maxYAMLNodes bounds the values of one object, and of all that are being parsed at once.
// The parser holds some hundred bytes for each, however short it is.
const maxYAMLNodes = 400_000

var (
	errTooManyNodes = errors.New("too many values are in one piece here; dump with -o json, or with -o yaml in block style")

	parsing = semaphore.NewWeighted(maxYAMLNodes)
	anchor  = regexp.MustCompile("&[\\w-]+[\\s?:,\\]}%@`]")
)

// toJSON converts one YAML document, once the other workers have left it enough memory.
func toJSON(text []byte) ([]byte, error) {
	nodes := yamldoc.CountValues(text)
	if nodes > maxYAMLNodes {
		return nil, errTooManyNodes
	}
	_ = parsing.Acquire(context.Background(), nodes) // It fails only when its context ends.
	defer parsing.Release(nodes)
	return yamldoc.ToJSON(text)
}

// beforeSpec returns the lines of an object in block style that come before its spec, or nil.
func beforeSpec(text []byte) []byte {
	indent := len(text) - len(bytes.TrimLeft(text, "- "))
	if head, _, found := bytes.Cut(text, []byte("\n"+strings.Repeat(" ", indent)+"spec:\n")); found {
		return head
	}
	return nil
}
