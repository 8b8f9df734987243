package promql

import (
	"errors"
	"fmt"
	"strings"
)

// token is a word, an operator, a quoted string, or a pair of brackets with all that is between them.
type token struct {
	text string
	// start is its offset in the text that was scanned.
	start int
}

func (t token) end() int { return t.start + len(t.text) }

// is reports whether the token is one of some keywords, which PromQL takes in any case.
func (t token) is(keywords ...string) bool {
	for _, keyword := range keywords {
		if strings.EqualFold(t.text, keyword) {
			return true
		}
	}
	return false
}

func (t token) isParenthesised() bool { return t.text[0] == '(' }

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }

// wordCharacters make up names, keywords, numbers and durations.
const wordCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_:."

var closers = map[byte]byte{'(': ')', '[': ']', '{': '}'}

// withoutComments drops each # that is outside quotes, with the rest of its line.
func withoutComments(query string) (string, error) {
	var kept strings.Builder
	for rest := query; rest != ""; {
		switch {
		case rest[0] == '#':
			lineEnd := strings.IndexAny(rest, "\r\n")
			if lineEnd < 0 {
				return kept.String(), nil
			}
			rest = rest[lineEnd:]
		case isQuote(rest[0]):
			length, err := quotedLength(rest)
			if err != nil {
				return "", err
			}
			kept.WriteString(rest[:length])
			rest = rest[length:]
		default:
			kept.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	return kept.String(), nil
}

// scan returns the outermost tokens of a text that has no comments.
func scan(text string) (tokens []token, err error) {
	for i := 0; i < len(text); {
		if isSpace(text[i]) {
			i++
			continue
		}
		length, err := tokenLength(text[i:])
		if err != nil {
			return nil, err
		}
		tokens = append(tokens, token{text: text[i : i+length], start: i})
		i += length
	}
	return tokens, nil
}

// tokenLength measures the token that a text begins with.
func tokenLength(text string) (int, error) {
	if isQuote(text[0]) {
		return quotedLength(text)
	}
	if strings.ContainsAny(text[:1], "()[]{}") {
		return bracketedLength(text)
	}
	for _, operator := range comparisonOperators {
		if strings.HasPrefix(text, operator) {
			return len(operator), nil
		}
	}
	word := len(text) - len(strings.TrimLeft(text, wordCharacters))
	// Any other character stands by itself.
	return max(word, 1), nil
}

// quotedLength measures the string that a text begins with.
func quotedLength(text string) (int, error) {
	quote := text[0]
	for i := 1; i < len(text); i++ {
		if text[i] == quote {
			return i + 1, nil
		}
		// Between backquotes, a backslash escapes nothing.
		if text[i] == '\\' && quote != '`' {
			i++
		}
	}
	return 0, errors.New("a quote is not closed")
}

// bracketedLength measures a text from its first bracket to the one that closes it.
func bracketedLength(text string) (int, error) {
	var awaited []byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '"', '\'', '`':
			length, err := quotedLength(text[i:])
			if err != nil {
				return 0, err
			}
			i += length - 1
		case '(', '[', '{':
			awaited = append(awaited, closers[c])
		case ')', ']', '}':
			last := len(awaited) - 1
			if last < 0 || awaited[last] != c {
				return 0, fmt.Errorf("a %c closes nothing", c)
			}
			if last == 0 {
				return i + 1, nil
			}
			awaited = awaited[:last]
		}
	}
	return 0, fmt.Errorf("a %c is missing", awaited[len(awaited)-1])
}
