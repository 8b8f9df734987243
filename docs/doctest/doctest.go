// Package doctest reads the examples in the manual, so that tests can run them.
package doctest

import (
	"regexp"
	"strings"
)

// Step is one thing that a page has its reader do: save a file, or run a command.
type Step struct {
	// Section is the heading that the step is under.
	Section string
	// File is set if the step is to save Text under that name.
	File, Text string
	// Command is a line of a console block, or if Script is set, a whole sh block.
	Command string
	Script  bool
	// Shown is the output that the page has for the command, if any.
	Shown string
}

var (
	// Fence matches a code block, with its language and its text.
	Fence         = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	fenceOrHeader = regexp.MustCompile(Fence.String() + `|^#+ ([^\n]*)`)
	namedFile     = regexp.MustCompile(`^# (\S+\.yaml)\n`)
)

// Steps returns a page's steps in order.
func Steps(page string) (steps []Step) {
	var section string
	for _, match := range fenceOrHeader.FindAllStringSubmatch(page, -1) {
		switch language, text, name := match[1], match[2], namedFile.FindStringSubmatch(match[2]); {
		case match[3] != "":
			section = match[3]
		case name != nil:
			steps = append(steps, Step{Section: section, File: name[1], Text: text})
		case language == "sh":
			steps = append(steps, Step{Section: section, Command: text, Script: true})
		case language == "console":
			for _, exchange := range strings.Split("\n"+text, "\n$ ")[1:] {
				command, shown, _ := strings.Cut(exchange, "\n")
				steps = append(steps, Step{Section: section, Command: command, Shown: strings.TrimSpace(shown)})
			}
		}
	}
	return steps
}

// Shows reports whether the page shows what a command printed. An ellipsis stands for any part of a line, and on a line of its own for any lines.
func (s Step) Shows(printed string) bool {
	pattern := strings.NewReplacer("\n…\n", `\n(?s:.*)`, "…", ".*").Replace(regexp.QuoteMeta("\n" + s.Shown + "\n"))
	return regexp.MustCompile("^" + pattern + "$").MatchString("\n" + strings.TrimSpace(printed) + "\n")
}
