package upgrades

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Page is the survey for people.
func (s *Survey) Page() string {
	if len(s.Operators) == 0 {
		return strings.Join(append([]string{"No operator is installed from a Subscription or a ClusterExtension."}, s.Unseen...), "\n") + "\n"
	}
	var rows [][]string
	var deprecated, unfinished []string
	for _, o := range s.Operators {
		name, installed := o.Name(), o.Installed
		for _, warning := range o.Deprecations {
			deprecated = append(deprecated, name+", "+warning)
		}
		if o.Unfinished != "" {
			unfinished = append(unfinished, fmt.Sprintf("%s: %s; %s says why", name, o.Unfinished, status.Command("olmwave", "diagnose", "-n", o.Namespace)))
		}
		row := func(cells ...string) {
			rows, name, installed = append(rows, append([]string{name, installed}, cells...)), "", ""
		}
		if len(o.Options) == 0 || o.Options[0].Channel != o.Channel {
			row(cmp.Or(o.Channel, "(any)"), "-", cmp.Or(o.Unknown, "the catalog lacks that channel, or OLM cannot use it"))
		}
		for _, option := range o.Options {
			row(cmp.Or(option.Channel, "(any)"), option.Newest, cmp.Or(option.words(), o.Unfinished, "up to date"))
		}
	}
	var page strings.Builder
	status.WriteTable(&page, []string{"OPERATOR", "INSTALLED", "CHANNEL", "NEWEST", "ROUTE"}, rows)
	status.WriteSection(&page, "Stuck, or under way", unfinished)
	status.WriteSection(&page, "Deprecated", deprecated)
	status.WriteSection(&page, "On OLM v1", s.fitnessLines())
	status.WriteSection(&page, "Catalogs", s.Catalogs)
	status.WriteSection(&page, "Notes", s.Unseen)
	return strings.TrimPrefix(page.String(), "\n")
}

// Page is the steps for people.
func (p *Platform) Page() string {
	var page strings.Builder
	for _, step := range p.Steps {
		step.write(&page)
	}
	status.WriteSection(&page, "Catalogs", p.Catalogs)
	status.WriteSection(&page, "Notes", p.Unseen)
	return strings.TrimPrefix(page.String(), "\n")
}

func (s *Step) write(page *strings.Builder) {
	switch {
	case len(s.Blockers) > 0:
		fmt.Fprintf(page, "\nOpenShift %s to %s is blocked by:\n", s.From, s.To)
		var rows [][]string
		for _, b := range s.Blockers {
			rows = append(rows, []string{b.Name(), b.Installed, cmp.Or(b.MaxOpenShiftVersion, "?"), cmp.Or(b.Least, "-"), b.words()})
		}
		status.WriteTable(page, []string{"OPERATOR", "VERSION", "SUPPORTS UP TO", "NEEDS AT LEAST", "ROUTE"}, rows)
	case len(s.Dropped) > 0:
		fmt.Fprintf(page, "\nOpenShift %s to %s would leave operators without upgrades.\n", s.From, s.To)
	default:
		fmt.Fprintf(page, "\nOpenShift %s to %s: no operator blocks it.\n", s.From, s.To)
	}
	var dropped []string
	for _, d := range s.Dropped {
		dropped = append(dropped, d.String())
	}
	status.WriteSection(page, "Missing from the catalog of OpenShift "+s.To.String(), dropped)
	status.WriteSection(page, "Unknown for OpenShift "+s.To.String(), s.uncheckedLines())
}

// words says how the operator gets there, or why it does not.
func (r Route) words() string {
	switch {
	case r.Obstacle != "":
		return r.Obstacle
	case r.With == "":
		return r.hopWords()
	case len(r.Hops) == 0:
		return "it moves with " + r.With
	}
	return "it moves with " + r.With + ": " + r.hopWords()
}

// hopWords gives the hops of the entry's operator, and then where its dependencies end up.
func (r Route) hopWords() string {
	var own string
	var with []string
	for _, hops := range (&forecast.Forecast{Hops: r.Hops}).Routes() {
		if last := hops[len(hops)-1]; last.For != "" {
			with = append(with, last.Package+" "+last.To)
		} else {
			own = forecast.Words(hops)
		}
	}
	if len(with) > 0 {
		own = cmp.Or(own, "no upgrade of its own") + ", with " + strings.Join(with, ", ")
	}
	return own
}
