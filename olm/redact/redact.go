// Package redact takes the values of objects out of messages that other code has written.
// Reports, Events and logs are read by more people than the objects are.
package redact

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Mark stands where a value was.
const Mark = "(hidden)"

// shortest is the length below which a value is no secret, and would be found in every sentence.
const shortest = 4

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|'[^' ]*'|` + "`[^`]*`")

// Values hides each value of a JSON object in message, and each quoted part of one. What names an object stays.
func Values(message string, object map[string]any) string {
	var values []string
	collect(&values, object, false)
	message = quoted.ReplaceAllStringFunc(message, func(text string) string {
		part, err := strconv.Unquote(text)
		if err != nil {
			part = text[1 : len(text)-1]
		}
		if len(part) >= shortest && slices.ContainsFunc(values, func(value string) bool { return strings.Contains(value, part) }) {
			return Mark
		}
		return text
	})
	var spellings []string
	for _, value := range values {
		asJSON, _ := json.Marshal(value) // text always encodes
		for _, spelling := range append(strings.Split(value, "\n"), unwrapped(string(asJSON)), unwrapped(strconv.Quote(value))) {
			spelling = strings.TrimSpace(spelling)
			if len(spelling) >= shortest && strings.Contains(message, spelling) {
				spellings = append(spellings, spelling)
			}
		}
	}
	// Of two that start alike, the replacer takes the first.
	slices.SortFunc(spellings, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	var pairs []string
	for _, spelling := range spellings {
		pairs = append(pairs, spelling, Mark)
	}
	return strings.NewReplacer(pairs...).Replace(message)
}

func unwrapped(text string) string { return text[1 : len(text)-1] }

var (
	identifying = []string{"apiVersion", "apiGroup", "kind", "name", "namespace", "uid", "resourceVersion", "managedFields"}
	// DataFields are those of a ConfigMap or a Secret, whose keys say nothing about what they hold.
	DataFields = []string{"data", "binaryData", "stringData"}
)

func collect(values *[]string, value any, inData bool) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			if inData || !slices.Contains(identifying, name) {
				collect(values, field, inData || slices.Contains(DataFields, name))
			}
		}
	case []any:
		for _, item := range value {
			collect(values, item, inData)
		}
	case string:
		*values = append(*values, value)
		if decoded, err := base64.StdEncoding.DecodeString(value); inData && err == nil {
			*values = append(*values, string(decoded))
		}
	case int64:
		*values = append(*values, strconv.FormatInt(value, 10))
	case float64:
		*values = append(*values, strconv.FormatFloat(value, 'f', -1, 64), strconv.FormatFloat(value, 'g', -1, 64))
	}
}
