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
	for _, e := range r.extensions {
		if e.Installed != nil {
			members = append(members, e.Extension.Extension)
		}
	}
	return facts.Blockers(r.Reader.Fork(), members...)
}

// nextMinor says whether OpenShift may go to its next minor version, as far as the operators are concerned.
func (r *reporter) nextMinor() *status.NextMinor {
	reader := r.Reader.Fork()
	current, err := facts.Platform(reader)
	if err != nil || len(r.namespaces)+len(r.extensions) == 0 {
		return nil
	}
	var obstacles []string
	for _, blocker := range r.blockers() {
		obstacles = append(obstacles, blocker.Object+" does not support it")
	}
	for _, n := range r.namespaces {
		for _, m := range n.members {
			if m.canStall() {
				obstacles = append(obstacles, m.Name()+" is not compliant")
			}
		}
	}
	for _, e := range r.extensions {
		if e.canStall() {
			obstacles = append(obstacles, e.String()+" is not compliant")
		}
	}
	next := current.Next().String()
	if len(obstacles) > 0 {
		return &status.NextMinor{Version: next, Message: status.Clip("the operators are not ready for OpenShift " + next + ": " + strings.Join(obstacles, ", "))}
	}
	return &status.NextMinor{Version: next, Ready: true, Message: "the operators are ready for OpenShift " + next}
}
