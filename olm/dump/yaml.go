package dump

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"
	yamlv2 "go.yaml.in/yaml/v2"
	"golang.org/x/sync/semaphore"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
)

const (
	// maxYAMLNodes bounds the values of one object, and of all that are being parsed at once.
	// The parser holds some hundred bytes for each, however short it is.
	maxYAMLNodes = 400_000
	// Aliases may make a document aliasFactor times as large, plus aliasAllowance bytes.
	aliasFactor    = 20
	aliasAllowance = 16 << 10
)

var (
	errTooManyNodes = errors.New("too many values are in one piece here; dump with -o json, or with -o yaml in block style")
	errAliases      = fmt.Errorf("aliases make the document more than %d times as large", aliasFactor)

	parsing = semaphore.NewWeighted(maxYAMLNodes)
	anchor  = regexp.MustCompile("&[\\w-]+[\\s?:,\\]}%@`]")
)

// CountValues estimates, without parsing it, how many values a YAML text holds. It counts whatever could separate two.
func CountValues(text []byte) int64 {
	count := 1
	for _, separator := range []string{"\n", "\r", ",", ":", "[", "{", "- ", "? "} {
		count += bytes.Count(text, []byte(separator))
	}
	return int64(count)
}

// toJSON converts one YAML document with the parser that kubectl uses. It refuses repeated keys.
func toJSON(text []byte) ([]byte, error) {
	nodes := CountValues(text)
	if nodes > maxYAMLNodes {
		return nil, errTooManyNodes
	}
	_ = parsing.Acquire(context.Background(), nodes) // It fails only when its context ends.
	defer parsing.Release(nodes)

	var value any
	decoder := yamlv2.NewDecoder(bytes.NewReader(text))
	decoder.SetStrict(!bytes.Contains(text, []byte("<<:"))) // To the strict one, overriding a merged key is repeating it.
	if err := decoder.Decode(&value); err != nil && !errors.Is(err, io.EOF) {
		if strings.Contains(err.Error(), "excessive aliasing") {
			return nil, errAliases
		}
		return nil, err
	}
	if err := decoder.Decode(new(any)); !errors.Is(err, io.EOF) {
		return nil, cmp.Or(err, errors.New("another document starts inside this one"))
	}
	if size(value) > aliasAllowance+aliasFactor*len(text) {
		return nil, errAliases
	}
	if data, err := json.Marshal(value, olm.Lenient); err == nil {
		return data, nil
	}
	return yaml.YAMLToJSON(text) // It is slower, and makes text of keys such as on and y.
}

// size is about the length of a value once its aliases are written out.
func size(value any) (total int) {
	switch value := value.(type) {
	case string:
		total = len(value)
	case []any:
		for _, item := range value {
			total += size(item)
		}
	case map[any]any:
		for key, field := range value {
			total += size(key) + size(field)
		}
	}
	return total + 1
}

// beforeSpec returns the lines of an object in block style that come before its spec, or nil.
func beforeSpec(text []byte) []byte {
	indent := len(text) - len(bytes.TrimLeft(text, "- "))
	if head, _, found := bytes.Cut(text, []byte("\n"+strings.Repeat(" ", indent)+"spec:\n")); found {
		return head
	}
	return nil
}
