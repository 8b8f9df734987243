package receipts

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// History is receipts, oldest first.
type History []Receipt

// Of returns one rollout's receipts. A name that has none may be a typo, so that is an error.
func (h History) Of(rollout string) (History, error) {
	own := slices.DeleteFunc(slices.Clone(h), func(r Receipt) bool { return r.Rollout != rollout })
	if len(own) > 0 {
		return own, nil
	}
	others := sets.New[string]()
	for _, r := range h {
		others.Insert(r.Rollout)
	}
	return nil, fmt.Errorf("there is no receipt of a rollout %s; those that have any are %q", rollout, sets.List(others))
}

// Page is the history for people, with a row for each operator that an action changed.
func (h History) Page() string {
	if len(h) == 0 {
		return "There are no receipts.\n"
	}
	var rows [][]string
	for _, r := range h {
		row := func(subject, what, digest string, outcome Outcome, notes ...string) {
			rows = append(rows, []string{
				status.Timestamp(r.At), r.Rollout, strconv.FormatInt(r.Generation, 10), r.Action, subject, what, cmp.Or(digest, "-"),
				r.result(outcome), strings.Join(append(r.notes(), notes...), "; "),
			})
		}
		if len(r.Changes) == 0 {
			row(cmp.Or(r.Namespace, "-"), "-", "", r.Outcome, r.Message)
		}
		for _, c := range r.Changes {
			row(r.Namespace+"/"+c.Package, cmp.Or(c.From, "nothing")+" → "+c.To, fmt.Sprintf("%.19s", c.Digest), cmp.Or(c.Outcome, r.Outcome), c.notes()...)
		}
	}
	var page strings.Builder
	status.WriteTable(&page, []string{"TIME", "ROLLOUT", "GENERATION", "ACTION", "OPERATOR", "CHANGE", "DIGEST", "OUTCOME", "NOTES"}, rows)
	return strings.TrimPrefix(page.String(), "\n")
}

func (r Receipt) result(outcome Outcome) string {
	if outcome != Succeeded || r.Finished.IsZero() {
		return string(outcome)
	}
	return fmt.Sprintf("%s in %s", outcome, r.Finished.Sub(r.At).Round(time.Second))
}

func (r Receipt) notes() (notes []string) {
	if r.Unverified {
		notes = append(notes, "unverified")
	}
	if r.Repeats > 0 {
		notes = append(notes, fmt.Sprintf("%d like this until %s", r.Repeats, status.Timestamp(r.Until)))
	}
	return notes
}

func (c Change) notes() (notes []string) {
	if c.Locked {
		notes = append(notes, "locked")
	}
	if c.Expedited != "" {
		notes = append(notes, "expedited: "+c.Expedited)
	}
	for _, waiver := range c.Waivers {
		notes = append(notes, "waived "+waiver)
	}
	return notes
}
