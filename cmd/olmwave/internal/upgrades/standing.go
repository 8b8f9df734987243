package upgrades

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lockfile"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// Answer is what either form of the command works out.
type Answer interface {
	Page() string
	Incomplete() bool
	AddTo(*Draft, *olm.Reader)
}

// Standing is the user's own rollout, which the entries are to go into.
type Standing struct {
	input   *plan.Input
	rollout *v1alpha1.OperatorRollout
}

// StandingIn returns the rollout of that name in files that were read without their locks. Without a name they must have only one.
func StandingIn(input *plan.Input, name string) (*Standing, error) {
	names := slices.Sorted(maps.Keys(input.Written))
	if name == "" && len(names) == 1 {
		name = names[0]
	}
	rollout := input.Rollout(name)
	if rollout == nil {
		return nil, fmt.Errorf("the entries go into one of the files' rollouts, so choose one with --name: %s", strings.Join(names, ", "))
	}
	return &Standing{input, rollout}, nil
}

// Rollout returns it as the user has written it.
func (s *Standing) Rollout() *v1alpha1.OperatorRollout { return s.rollout }

// Extend returns a draft of the rollout with an answer's entries in it. While the reader is pending, it returns nothing.
func (s *Standing) Extend(answer Answer, reader *olm.Reader, now time.Time) (*Draft, error) {
	before, err := s.input.Preview(s.rollout, reader, now)
	if before == nil {
		return nil, err
	}
	d := draftFrom(s.rollout, before)
	answer.AddTo(d, reader)
	if problems := spec.Problems(&d.Rollout.Spec); len(problems) > 0 {
		return nil, fmt.Errorf("the new entries do not fit into the rollout %s: %s", s.rollout.Name, problems[0].Message)
	}
	return d, nil
}

// Write returns the rollout's file with the draft's entries.
func (s *Standing) Write(d *Draft) ([]byte, error) {
	written := s.input.Written[s.rollout.Name]
	if reflect.DeepEqual(s.rollout.Spec, d.Rollout.Spec) {
		d.note("The rollout " + s.rollout.Name + " got no new entry, and is printed as it is.")
		return written.File.Text, nil
	}
	edit := lockfile.Entries{Rollout: s.rollout.Name, Before: &s.rollout.Spec, After: &d.Rollout.Spec, Steer: written.Steering == ""}
	text, err := edit.Apply(written.File.Text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dump.Name(written.File.Path), err)
	}
	if edit.Steer {
		d.note("The rollout now has steering: WhenNeeded, which keeps OLM from passing the entries' versions.")
	}
	// The old lock stays, since locking again keeps the digests that were reviewed.
	if written.Locks != nil {
		d.note("Its lock has to be made again, and the rollout is not valid until then. Save it, and run olmwave lock -w on that file with the same catalogs.")
	}
	return text, nil
}
