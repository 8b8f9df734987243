package diagnosis

import (
	"slices"
	"strings"
)

var (
	// goFrame is the two lines that a call has in the stack traces of Go and of zap.
	goFrame = lazily(`(?m)^.*\n\t\S+\.(go|s):\d+.*$`)
	// filler is an indented line, as in other languages' traces, or a heading, as in Go's traces and in usage texts.
	filler = lazily(`^(\s|$)|:$|^\[signal |^exit status \d+$`)
	// errorMark is how loggers and runtimes mark an error. klog does so with a line's first letter.
	errorMark = lazily(`(?i:error|fatal|panic|exception|fail)|^[EF]\d{4} `)
)

// lastWords finds the error in a termination message, which is most often the end of a log.
func lastWords(message string) string {
	lines := strings.Split(goFrame().ReplaceAllString(strings.ReplaceAll(message, "\r\n", "\n"), ""), "\n")
	lines = slices.DeleteFunc(lines, filler().MatchString)
	if len(lines) == 0 {
		return quote(message)
	}
	last := lines[len(lines)-1]
	for i, line := range slices.Backward(lines) {
		switch {
		case !errorMark().MatchString(line):
		case i == len(lines)-1:
			return quote(line)
		default:
			// The program may have got over that one, and have ended for a reason that it did not mark.
			return quote(line + " … " + last)
		}
	}
	return quote(last)
}
