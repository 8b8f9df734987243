package forget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// check says why the change from one outlook to the other is more than the release of a wave.
func (r Request) check(before, after outlook) error {
	for _, check := range []func(before, after outlook) error{r.handsOver, r.moves, r.losesItsVersion, r.cannotBeTold} {
		if err := check(before, after); err != nil {
			return err
		}
	}
	return nil
}

// handsOver finds a younger rollout that gets the say, and would use it.
func (r Request) handsOver(before, after outlook) error {
	next := after.other
	if next.rollout == before.other.rollout {
		return nil
	}
	if len(next.Hops) > 0 {
		return fmt.Errorf("the rollout %s would take over, and install:\n%s\nIf that is not meant, change that rollout first. %s", next.rollout, routes(next.Hops), r.ifMeant())
	}
	if why := next.unknown(); why != "" {
		return fmt.Errorf("the rollout %s would take over, and it is unknown what that would install: %s", next.rollout, why)
	}
	return nil
}

// moves finds the hops that the rollout would not have taken, or not so early.
func (r Request) moves(before, after outlook) error {
	hops := slices.DeleteFunc(slices.Clone(after.own.Hops), func(hop *forecast.Hop) bool {
		// Others that were held up go on to what the rollout declares for them, which is what forgetting is for.
		released := !r.isAbout(hop) && !before.own.Complete()
		return released || before.own.takes(hop)
	})
	if len(hops) == 0 {
		return nil
	}
	highest := before.own.highest
	goesBack := slices.ContainsFunc(hops, func(hop *forecast.Hop) bool { return r.isAbout(hop) && decision.Highest(highest, hop.To) != hop.To })
	switch {
	case goesBack && r.AllowDowngrade:
		return nil
	case goesBack:
		return fmt.Errorf("%s would go below %s, which was installed before, and an older version can damage what that wrote:\n%s\nIf going back is meant, add --allow-downgrade",
			r, highest, routes(hops))
	case after.own.role == "":
		return fmt.Errorf("without %s, the rollout would install:\n%s\n%s", r, routes(hops), r.instead())
	}
	return fmt.Errorf("%s would stay in the rollout as %s, and the daemon would install:\n%s\n%s", r, after.own.role, routes(hops), r.instead())
}

// losesItsVersion finds a subject that has nothing to move to today, and would take the next release that is published.
func (r Request) losesItsVersion(before, after outlook) error {
	if after.own.role == "" || before.own.versions == "" || after.own.versions == before.own.versions {
		return nil
	}
	return fmt.Errorf("%s would stay in the rollout as %s, and no longer be kept to %s.\n%s", r, after.own.role, before.own.versions, r.instead())
}

// cannotBeTold keeps what is unknown from passing for no change.
func (r Request) cannotBeTold(before, after outlook) error {
	if r.Unlist && after.partial {
		return fmt.Errorf("some of the rollout's manifests cannot be read, and one of them may declare %s; olmwave status names them, and --namespace is the daemon's", r)
	}
	if after.own.role == "" || r.AllowDowngrade {
		return nil
	}
	if why := after.own.unknown(); why != "" {
		return fmt.Errorf("%s would stay in the rollout as %s, and it is unknown what would be installed: %s", r, after.own.role, why)
	}
	// A stall hides the hops behind it. They can be other ones only if the subject loses its entry, or its highest version.
	if len(after.own.Stalls) == 0 {
		return nil
	}
	if !r.Unlist && before.own.highest != after.own.highest {
		return fmt.Errorf("%s would stay in the rollout as %s, and could go below %s, which was installed before.\nIf going back is meant, add --allow-downgrade",
			r, after.own.role, before.own.highest)
	}
	if r.Unlist {
		stall := after.own.Stalls[0]
		return fmt.Errorf("%s would stay in the rollout as %s, and it is unknown what would be installed once this is mended: %s: %s\n%s",
			r, after.own.role, stall.Subject(), stall.Chain, r.instead())
	}
	return nil
}

func (r Request) isAbout(hop *forecast.Hop) bool {
	if r.Extension != "" {
		return hop.Extension == r.Extension
	}
	return hop.PackageRef == r.Ref
}

func (r Request) instead() string {
	return "To keep it where it is, have the rollout list it with that version. To be rid of it, first remove what keeps it in the rollout. " + r.ifMeant()
}

func (r Request) ifMeant() string {
	if r.Unlist {
		return "If the upgrade is meant, take it out of the rollout's spec yourself, and review that with olmwave plan"
	}
	return "If the upgrade is meant, list it in the rollout with the version that it is to reach"
}

// routes gives each operator's hops a line.
func routes(hops []*forecast.Hop) string {
	var lines []string
	for _, route := range (&forecast.Forecast{Hops: hops}).Routes() {
		lines = append(lines, fmt.Sprintf("  %s: %s, in wave %d", route[0].Name(), forecast.Words(route), route[0].Wave))
	}
	return strings.Join(lines, "\n")
}
