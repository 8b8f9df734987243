// Package values says which values a rollout declares, and fills the placeholders $name and ${name} in a piece of text.
package values

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// maxName is the length of the longest name.
const maxName = 63

// FactPrefix starts the name of every cluster fact.
const FactPrefix = "cluster."

// Set gives each declared name a string, a bool, an int64 or a float64.
type Set map[string]any

// Unavailable is in a Set for a name that is declared but has no value now. It says why.
type Unavailable string

// Unfilled is a placeholder without a value.
type Unfilled struct {
	// Placeholder is spelled as it was written.
	Placeholder string
	// Why is empty if the name is not declared.
	Why Unavailable
	// Stray says that the $ is inside a word, as in a password, of which no part may be shown.
	Stray bool
}

func (u Unfilled) String() string {
	const remedy = "declare it in values, or keep the $ by giving the object the annotation olmwave.io/literal: \"true\""
	switch {
	case u.Why != "":
		return fmt.Sprintf("%s has no value: %s", u.Placeholder, u.Why)
	case u.Stray:
		return "a $ starts a placeholder that has no value: " + remedy
	default:
		return u.Placeholder + " has no value: " + remedy
	}
}

// Key is the same for two sets only if they are equal.
func (s Set) Key() string {
	var key []byte
	for _, name := range slices.Sorted(maps.Keys(s)) {
		key = fmt.Appendf(key, "%q %T %#[2]v\n", name, s[name])
	}
	return string(key)
}

// Text spells a value as it appears inside a longer string.
func Text(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	default:
		return fmt.Sprint(v)
	}
}

// Whole returns the value of text that is one placeholder and nothing else.
func (s Set) Whole(text string) (any, bool) {
	p, ok := s.placeholderAt(text)
	return p.value, ok && p.filled() && p.length == len(text)
}

// Filled is text with its placeholders replaced.
type Filled struct {
	Text string
	// Unfilled lists the placeholders that have no value. They stay in Text.
	Unfilled []Unfilled
	// TooLong says that filling stopped because the text outgrew the limit.
	TooLong bool
}

var endsInWord = regexp.MustCompile(`[^\s/:=,._-]$`)

// Fill replaces the declared placeholders of text, once: what a value contains is never looked at.
// A second $ in front of a declared name makes it literal. A script has variables of its own,
// and so has a template between {{ and }}: there, an undeclared name is no placeholder at all.
func (s Set) Fill(text string, script bool, limit int) Filled {
	return s.fill(text, func(int) bool { return script }, limit)
}

// fill asks ownsName about each undeclared name, by the offset of its $.
func (s Set) fill(text string, ownsName func(offset int) bool, limit int) Filled {
	if !strings.Contains(text, "$") {
		return Filled{Text: text, TooLong: len(text) > limit}
	}
	var out strings.Builder
	var unfilled []Unfilled
	inAction, length := false, len(text)
	for out.Len() <= limit {
		plain, _, found := strings.Cut(text, "$")
		out.WriteString(plain)
		if !found {
			break
		}
		if opens, closes := strings.LastIndex(plain, "{{"), strings.LastIndex(plain, "}}"); opens != closes {
			inAction = opens > closes
		}
		text = text[len(plain):]
		dollars := len(text) - len(strings.TrimLeft(text, "$"))
		escaped := dollars > 1
		out.WriteString(text[:max(0, dollars-2)])
		text = text[dollars-1:]
		p, ok := s.placeholderAt(text)
		if name := nameAt(text[1:]); inAction && slices.Contains(prometheusVariables, strings.Split(name, ".")[0]) {
			p = placeholder{len(name) + 1, "$" + name}
		}
		declared := p.value != nil || strings.HasPrefix(text, "${"+FactPrefix)
		if !ok || (!declared && (inAction || escaped || ownsName(length-len(text)))) {
			out.WriteString("$$"[:min(dollars, 2)])
			text = text[1:]
			continue
		}
		switch written := text[:p.length]; {
		case escaped:
			out.WriteString(written)
		case p.filled():
			out.WriteString(Text(p.value))
		default:
			why, _ := p.value.(Unavailable)
			unfilled = append(unfilled, Unfilled{written, why, !strings.HasSuffix(written, "}") && endsInWord.MatchString(plain)})
			out.WriteString(written)
		}
		text = text[p.length:]
	}
	return Filled{Text: out.String(), Unfilled: unfilled, TooLong: out.Len() > limit}
}

type placeholder struct {
	length int
	value  any // nil if the name is not declared
}

func (p placeholder) filled() bool {
	_, unavailable := p.value.(Unavailable)
	return p.value != nil && !unavailable
}

// placeholderAt reads the placeholder that text starts with. Names may hold dots and dashes, which
// also separate words, so without braces the longest declared name that ends a word is the one meant.
func (s Set) placeholderAt(text string) (placeholder, bool) {
	if rest, braced := strings.CutPrefix(text, "${"); braced {
		name := nameAt(rest)
		return placeholder{len(name) + len("${}"), s[name]}, name != "" && strings.HasPrefix(rest[len(name):], "}")
	}
	rest, ok := strings.CutPrefix(text, "$")
	longest := nameAt(rest)
	if !ok || longest == "" {
		return placeholder{}, false
	}
	for name := longest; ; {
		if value, declared := s[name]; declared {
			return placeholder{len(name) + 1, value}, true
		}
		end := strings.LastIndexAny(name, ".-")
		if end < 0 {
			return placeholder{length: len(longest) + 1}, true
		}
		name = name[:end]
	}
}

// nameAt reads one character more than a name can have, so that an overlong word matches no name.
func nameAt(text string) string {
	end := 0
	for end < len(text) && end <= maxName {
		c := text[end]
		starts := c == '_' || ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z')
		continues := c == '.' || c == '-' || ('0' <= c && c <= '9')
		if !starts && (end == 0 || !continues) {
			break
		}
		end++
	}
	return strings.TrimRight(text[:end], ".-")
}
