package report

import (
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// blockers leaves out the extensions that are no members, whose catalogs are not read.
func (r *reporter) blockers() []status.Finding {
	var members []*olm.Extension
	for _, m := range r.members {
		if m.Extension != nil && m.Installed() != nil {
			members = append(members, m.Extension.Extension)
		}
	}
	return facts.Blockers(r.Reader.Fork(), members...)
}

// nextMinor says whether OpenShift may go to its next minor version, as far as the operators are concerned.
func (r *reporter) nextMinor() *status.NextMinor {
	reader := r.Reader.Fork()
	current, err := facts.Platform(reader)
	if err != nil || len(r.members) == 0 {
		return nil
	}
	var obstacles []string
	for _, blocker := range r.blockers() {
		obstacles = append(obstacles, blocker.Object+" does not support it")
	}
	for _, m := range r.members {
		if m.canStall() {
			obstacles = append(obstacles, m.Name()+" is not compliant")
		}
	}
	next := current.Next().String()
	if len(obstacles) > 0 {
		return &status.NextMinor{Version: next, Message: status.Clip("the operators are not ready for OpenShift " + next + ": " + strings.Join(obstacles, ", "))}
	}
	return &status.NextMinor{Version: next, Ready: true, Message: "the operators are ready for OpenShift " + next}
}
