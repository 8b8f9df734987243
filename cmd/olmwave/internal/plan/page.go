package plan

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const deletionsTitle = "Deletions"

func texts[T fmt.Stringer](items []T) (lines []string) {
	for _, item := range items {
		lines = append(lines, item.String())
	}
	return lines
}

// Page is the preview for people.
func (p *Preview) Page() string {
	report := *p.Report
	report.Withheld, report.Edgeless = nil, nil // They are among the actions and the catalogs.
	var page strings.Builder
	if len(p.Deletions) > 0 {
		page.WriteString(deletionsTitle + ":\n")
		for _, deletion := range p.Deletions {
			page.WriteString("  " + status.Plain(deletion.String()) + "\n")
		}
		page.WriteString("\n")
	}
	page.WriteString(report.Summary())
	for _, section := range p.sections() {
		status.WriteSection(&page, section.Title, section.Lines)
	}
	for _, hop := range p.Hops {
		if hop.Diff != nil {
			status.WriteSection(&page, status.Plain(hop.title()), hop.changes())
		}
	}
	return page.String()
}

func (p *Preview) sections() []bundles.Section {
	title, actions := "The daemon would now", []string{}
	if p.Mode != v1alpha1.Enforce {
		title = "With mode: Enforce, the daemon would now"
	}
	for _, action := range p.Actions {
		actions = append(actions, strings.TrimPrefix(action.Namespace+": "+action.Message, ": "))
	}
	if len(actions) == 0 {
		actions = append(actions, "change nothing")
	}
	return []bundles.Section{
		{Title: "Warnings", Lines: p.Warnings},
		{Title: "Expected upgrades", Lines: p.routes()},
		{Title: "Later entries", Lines: texts(p.LaterEntries)},
		{Title: title, Lines: actions},
		{Title: "Could not be worked out", Lines: p.Unknown},
		{Title: "Catalogs", Lines: p.Catalogs},
		{Title: "Notes", Lines: p.Notes},
	}
}

// routes gives the forecast's, and for a member that it did not get to, what that member's catalog suggests.
func (p *Preview) routes() (routes []string) {
	played := map[v1alpha1.PackageRef]bool{}
	for _, hops := range p.Forecast.Routes() {
		first := hops[0]
		text := first.Name() + ": " + forecast.Words(hops)
		played[first.PackageRef] = true
		if first.For != "" {
			text += ", for " + first.For
		}
		routes = append(routes, text)
	}
	for _, member := range p.Members {
		if len(member.Hops) > 0 && !played[member.PackageRef] {
			routes = append(routes, route(member))
		}
	}
	return routes
}

// route names a channel only where the member changes to it.
func route(member *status.Member) string {
	text, channel := fmt.Sprintf("%s: %s", member.Name(), cmp.Or(member.Installed, "nothing")), member.Channel
	for _, hop := range member.Hops {
		if hop.EdgeUnknown {
			text += " → ?"
		}
		text += " → " + hop.Version
		if hop.Channel != channel {
			text, channel = text+" ("+hop.Channel+")", hop.Channel
		}
	}
	return text
}

func (h Hop) title() string {
	return fmt.Sprintf("Wave %d, %s %s → %s", h.Wave, h.Name(), cmp.Or(h.From, "nothing"), h.To)
}

func (h Hop) changes() (lines []string) {
	for _, section := range h.Diff.Sections() {
		lines = append(lines, section.Title)
		for _, line := range section.Lines {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}
