package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	indent    = "       "
	textWidth = 100

	// Escape sequences. Without wrapping, a table takes as many rows as it has lines.
	eraseLines = "\x1b[%dF\x1b[J"
	noWrap     = "\x1b[?7l"
	wrap       = "\x1b[?7h"
)

// screen tells the story on standard output.
type screen struct {
	start    time.Time
	terminal bool
	shown    string
}

func newScreen() *screen {
	return &screen{start: time.Now(), terminal: term.IsTerminal(int(os.Stdout.Fd()))}
}

func (s *screen) step(text string) { fmt.Print("\n", s.stamped(fill(text))) }

func (s *screen) quote(text string) {
	fmt.Println()
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		fmt.Println(strings.TrimRight(indent+"  "+line, " "))
	}
}

// table redraws a table in place on a terminal. Elsewhere it prints each new state.
func (s *screen) table(text string) {
	text = strings.TrimSpace(text) + "\n"
	if text == s.shown || text == "\n" {
		return
	}
	frame := "\n" + s.stamped(text)
	if s.terminal {
		if s.shown != "" {
			fmt.Printf(eraseLines, strings.Count(s.shown, "\n")+1)
		}
		frame = noWrap + frame + wrap
	}
	fmt.Print(frame)
	s.shown = text
}

// stamped puts the elapsed time in the margin of some lines.
func (s *screen) stamped(text string) string {
	seconds := int(time.Since(s.start).Seconds())
	margin := fmt.Sprintf("%-*s", len(indent), fmt.Sprintf("%d:%02d", seconds/60, seconds%60))
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimRight(margin+line, " \n") + "\n")
		margin = indent
	}
	return out.String()
}

// fill breaks long lines at spaces.
func fill(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		for len(line) > textWidth {
			end := strings.LastIndexByte(line[:textWidth], ' ')
			if end <= 0 {
				break
			}
			out.WriteString(line[:end] + "\n")
			line = line[end+1:]
		}
		out.WriteString(line + "\n")
	}
	return out.String()
}
