package plan

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Page is the preview for people.
func (p Preview) Page() string {
	report := *p.Report
	report.Withheld, report.Edgeless = nil, nil // They are among the actions and the catalogs.
	var page strings.Builder
	page.WriteString(report.Summary())

	var routes []string
	for _, member := range p.Members {
		if len(member.Hops) > 0 {
			routes = append(routes, route(member))
		}
	}
	status.WriteSection(&page, "Expected hops", routes)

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
	status.WriteSection(&page, title, actions)
	status.WriteSection(&page, "Could not be worked out", p.Unknown)
	status.WriteSection(&page, "Catalogs", p.Catalogs)
	status.WriteSection(&page, "Notes", p.Notes)
	return page.String()
}

// route names a channel only where the member changes to it.
func route(member *status.Member) string {
	text, channel := fmt.Sprintf("%s: %s", member.Name(), cmp.Or(member.Installed, "nothing")), member.Channel
	for _, hop := range member.Hops {
		if hop.EdgeUnknown {
			text += " → ?"
		}
		if text += " → " + hop.Version; hop.Channel != channel {
			text, channel = text+" ("+hop.Channel+")", hop.Channel
		}
	}
	return text
}
