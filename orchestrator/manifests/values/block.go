package values

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// program matches what only a script has, or a configuration with a language of its own such as nginx's.
	program = regexp.MustCompile(`(?m)\A\s*#!|^\s*(?:set [-+]\w|(?:echo|printf|exec|export|source|eval|trap) [^=:]|(?:fi|done|esac)\s*$)|;\s*(?:then|do)\b|\$\w.*;\s*$`)
	// definitions match the ways in which a text gives a name a meaning of its own. The first group is the name.
	definitions = []*regexp.Regexp{
		regexp.MustCompile(`\(\?P?<(\w+)>`),                      // a group of a regular expression, as in relabelling
		regexp.MustCompile(`\$(\w+)\s*(?::=|=\s)`),               // a template's variable
		regexp.MustCompile(`\b(?:as \$|--arg(?:json)? )(\w+)\b`), // jq's
		regexp.MustCompile(`"name":\s*"(\w+)"`),                  // a dashboard's
	}
	assignment   = regexp.MustCompile(`(?m)^\s*(\w+)\s*=(.*)$`)
	tunedProfile = regexp.MustCompile(`(?m)^\s*\[main\]\s*$`)
	passwordHash = regexp.MustCompile(`\$(?:\d\w?|apr1|argon2\w*|scrypt|pbkdf2[\w-]*|g?y)\$\S+`)
	// keywords are those of JSON Schema and of strategic merge patches.
	keywords = []string{"ref", "schema", "id", "defs", "comment", "patch", "retainKeys", "setElementOrder", "deleteFromPrimitiveList"}
)

// FillBlock is Fill for a multi-line text that may be a script or a configuration file.
// An undeclared name is unfilled there too, unless something shows it to be the text's own.
func (s Set) FillBlock(text string, limit int) Filled {
	if !strings.Contains(text, "$") || program.MatchString(text) {
		return s.Fill(text, true, limit)
	}
	filled := s.fill(text, newBlock(text).owns, limit)
	for i := range filled.Unfilled {
		filled.Unfilled[i].Stray = false // a $ inside a word is the text's own
	}
	return filled
}

// block knows which of the names in a text are its own.
type block struct {
	text    string
	tuned   bool
	defined map[string]bool
	// inert marks the bytes of comments and of hashed passwords.
	inert []bool
}

var comment = regexp.MustCompile(`(?m)^\s*#.*$`)

func newBlock(text string) *block {
	b := &block{text: text, tuned: tunedProfile.MatchString(text), defined: map[string]bool{}, inert: make([]bool, len(text))}
	for _, definition := range definitions {
		for _, match := range definition.FindAllStringSubmatch(text, -1) {
			b.defined[match[1]] = true
		}
	}
	for _, match := range assignment.FindAllStringSubmatch(text, -1) {
		// site=$site is a setting that waits for its value.
		name, value := match[1], match[2]
		if !strings.Contains(value, "$"+name) && !strings.Contains(value, "${"+name) {
			b.defined[name] = true
		}
	}
	for _, span := range slices.Concat(comment.FindAllStringIndex(text, -1), passwordHash.FindAllStringIndex(text, -1)) {
		for i := span[0]; i < span[1]; i++ {
			b.inert[i] = true
		}
	}
	return b
}

// owns reports whether the undeclared name whose $ is at an offset is no placeholder.
func (b *block) owns(offset int) bool {
	rest, braced := strings.CutPrefix(b.text[offset+1:], "{")
	name := nameAt(rest)
	if end := strings.IndexAny(name, ".-"); end >= 0 {
		name = name[:end]
	}
	switch {
	case b.inert[offset], b.defined[name], slices.Contains(keywords, name):
		return true
	case name == strings.ToUpper(name), strings.HasPrefix(name, "_"): // the environment's, or a program's built-in
		return true
	case braced: // TuneD spells its variables so, and a profile inherits those of the profiles that it includes
		return b.tuned
	}
	return offset > 0 && isAlphanumeric(b.text[offset-1]) // as in a password
}

func isAlphanumeric(c byte) bool {
	return ('a' <= c && c <= 'z') || ('A' <= c && c <= 'Z') || ('0' <= c && c <= '9')
}
