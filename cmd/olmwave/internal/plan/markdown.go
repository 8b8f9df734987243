package plan

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxMarkdown leaves room under the 65,536 characters of a comment on GitHub.
const maxMarkdown = 60_000

// Markdown is the preview for a pull request. All that comes from the cluster or a catalog is set as code, so none of it is markup.
func (p *Preview) Markdown() string {
	var page, findings strings.Builder
	fmt.Fprintf(&page, "## olmwave plan: %s\n\n%s\n", code(p.Rollout), p.verdict())
	page.WriteString(fenced(deletionsTitle, lines(texts(p.Deletions))))
	status.WriteFindings(&findings, p.Findings)
	page.WriteString(fenced("Findings", findings.String()))
	for _, section := range p.sections() {
		page.WriteString(fenced(section.Title, lines(section.Lines)))
	}
	var details []string
	for _, hop := range p.Hops {
		if hop.Diff != nil {
			details = append(details, fmt.Sprintf("\n### %s\n\n%s", code(hop.title()), fence(lines(hop.changes()))))
		}
	}
	for i, detail := range details {
		if page.Len()+len(detail) > maxMarkdown {
			fmt.Fprintf(&page, "\nThe changes of %d more upgrades do not fit a comment. `olmwave plan --diff` shows them.\n", len(details)-i)
			break
		}
		page.WriteString(detail)
	}
	return page.String()
}

func (p *Preview) verdict() string {
	switch {
	case p.hasErrors():
		return "**The rollout will stall.** See the findings."
	case len(p.Unknown) > 0:
		return "**A part of the plan could not be worked out.**"
	}
	text := fmt.Sprintf("The rollout is expected to finish. Upgrades: %d. Warnings: %d.", len(p.Hops), len(p.Deletions)+len(p.Findings)+len(p.Warnings))
	if len(p.Deletions) > 0 {
		text += fmt.Sprintf(" **Deletions among them: %d.**", len(p.Deletions))
	}
	return text
}

func lines(items []string) (text string) {
	for _, item := range items {
		text += status.Plain(item) + "\n"
	}
	return text
}

func fenced(title, text string) string {
	if text == "" {
		return ""
	}
	return "\n### " + title + "\n\n" + fence(text)
}

func fence(text string) string {
	ticks := "``" + longerThanAnyIn(text)
	return ticks + "text\n" + text + ticks + "\n"
}

func code(text string) string {
	ticks := longerThanAnyIn(text)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + status.Plain(text) + ticks
}

var backticks = regexp.MustCompile("`+")

func longerThanAnyIn(text string) string {
	longest := 0
	for _, run := range backticks.FindAllString(text, -1) {
		longest = max(longest, len(run))
	}
	return strings.Repeat("`", longest+1)
}
