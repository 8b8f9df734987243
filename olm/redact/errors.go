package redact

import (
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	utiljson "k8s.io/apimachinery/pkg/util/json"
)

// byRBAC matches the refusals that are about rights alone. The remedy is worked out from their words.
var byRBAC = regexp.MustCompile(`^\S+( "[^"]*")? is forbidden: [Uu]ser "[^"]*" (cannot \w+ resource|\(groups=.*\) is attempting to grant RBAC permissions)`)

// Refusal returns the API server's objection to a JSON body without the values that it echoes.
// The reason, the code and the causes' types and fields stay, so the error is classified as before.
func Refusal(err error, body string) error {
	refusal, refused := errors.AsType[*apierrors.StatusError](err)
	if !refused || byRBAC.MatchString(refusal.Error()) {
		return err
	}
	var object map[string]any
	if err := utiljson.Unmarshal([]byte(body), &object); err != nil {
		return err
	}
	status := refusal.ErrStatus.DeepCopy()
	if status.Details != nil {
		for i, cause := range status.Details.Causes {
			if apierrors.IsInvalid(err) && cause.Field != "" {
				status.Message = strings.ReplaceAll(status.Message, cause.Message, withoutBadValue(cause.Message))
			}
			status.Details.Causes[i].Message = ""
		}
	}
	status.Message = Values(status.Message, object)
	return &apierrors.StatusError{ErrStatus: *status}
}

// withoutBadValue takes a field error, which reads "Invalid value: VALUE: detail". The value may be a whole
// struct with what others have set in it, and any further lines of the detail are a diff with the live object.
func withoutBadValue(message string) string {
	message, _, _ = strings.Cut(message, "\n")
	kind, rest, _ := strings.Cut(message, ": ")
	if !quotesValue(kind) {
		return message
	}
	if value, err := strconv.QuotedPrefix(rest); err == nil {
		return kind + rest[len(value):]
	}
	var value json.RawMessage
	if json.NewDecoder(strings.NewReader(rest)).Decode(&value) == nil {
		return kind + rest[len(value):]
	}
	// Older servers print a struct in Go's syntax, and newer ones may leave the value out.
	if end := strings.LastIndexAny(rest, "})"); strings.ContainsAny(rest, "{(") && end >= 0 {
		return kind + rest[end+1:]
	}
	return message
}

// quotesValue reports whether a kind of field error goes on with the value.
func quotesValue(kind string) bool {
	if kind == "Required value" {
		return false
	}
	return strings.HasSuffix(kind, " value") || kind == "Not found"
}

var yamlError = regexp.MustCompile(`^(?:error converting YAML to JSON: )?(?:yaml: )?(?:unmarshal errors:\s+)?(?:line (\d+): )?(.*)`)

// yamlEchoes are the messages of the YAML libraries that go on to quote their input.
var yamlEchoes = map[string]string{
	"unknown anchor":      "a * starts an alias, and there is no such anchor: put quotes around the value",
	"anchor ":             "an anchor contains itself",
	"cannot decode":       "a value does not fit its tag",
	"invalid map key":     "a key must be text",
	"unsupported map key": "a key must be text",
}

// YAML returns what a YAML library objects to in text, and the line, counted from 1.
func YAML(err error, text []byte) (line int, message string) {
	parts := yamlError.FindStringSubmatch(err.Error())
	line, _ = strconv.Atoi(parts[1])
	message = parts[2]
	if anchor, unknown := strings.CutPrefix(message, "unknown anchor '"); unknown {
		before, _, _ := strings.Cut(string(text), "*"+strings.TrimSuffix(anchor, "' referenced"))
		line = 1 + strings.Count(before, "\n")
	}
	lines := strings.SplitN(string(text), "\n", line+2)
	switch at := lines[min(max(line, 1), len(lines))-1]; {
	case strings.HasPrefix(at, "\t"):
		message = "indent with spaces, not tabs"
	case strings.HasPrefix(at, "```"):
		message = "remove the ``` lines that came with it from Markdown"
	}
	for start, instead := range yamlEchoes {
		if strings.HasPrefix(message, start) {
			return max(line, 1), instead
		}
	}
	return max(line, 1), message
}
