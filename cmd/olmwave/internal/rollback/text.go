package rollback

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// Clean reports whether nothing is known to speak against the reinstall, and nothing is left to check.
func (o *Outlook) Clean() bool { return len(o.Refusals) == 0 && o.Unchecked == "" }

// Text returns the outlook for people.
func (o *Outlook) Text() string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintln(&text, status.Plain(fmt.Sprintf(format, args...))) }
	name := o.Namespace + "/" + o.Package
	switch {
	case o.Done:
		line("%s runs %s.", name, o.To)
	case len(o.Refusals) > 0:
		line("%s cannot go to %s. Nothing was changed.", name, o.To)
	case o.Unchecked != "":
		line("%s is not checked for %s yet, since %s. Nothing was changed.", name, o.To, o.Unchecked)
	default:
		line("%s can go to %s. Nothing was changed.", name, o.To)
	}
	for _, f := range o.Refusals {
		line("%s: %s", f.Reason, f.Chain)
		line("  Remedy: %s", f.Text)
	}
	if len(o.Refusals) > 0 {
		return text.String()
	}
	if !o.Done && len(o.Steps) > 0 {
		line("With --apply, olmwave would:")
		for i, step := range o.Steps {
			line("  %d. %s", i+1, step)
		}
	}
	for _, note := range o.Notes {
		line("Note: %s", note)
	}
	if o.Git != "" {
		line("In Git, or what is declared there will ask for another version:")
		for yaml := range strings.Lines(o.Git) {
			line("  %s", strings.TrimSuffix(yaml, "\n"))
		}
	}
	return text.String()
}
