package upgrades

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// waveStep leaves room between the waves for the user's own.
const waveStep = 10

// Rollout returns the rollout that clears each step in a wave of its own, which waits for the step before. The notes say what it leaves to people.
func (p *Platform) Rollout(name string) (_ *v1alpha1.OperatorRollout, notes []string) {
	rollout := newRollout(name)
	members := map[v1alpha1.PackageRef]bool{}
	for _, step := range p.Steps {
		for _, b := range step.Blockers {
			if b.Entry != nil {
				members[b.Entry.PackageRef] = true
			}
		}
	}
	guessed := map[v1alpha1.PackageRef]bool{}
	for i, step := range p.Steps {
		wave := int32(waveStep * (i + 1))
		notes = append(notes, fmt.Sprintf("Wave %d runs on OpenShift %s. Upgrade OpenShift to %s once the condition %s is true.", wave, step.From, step.To, v1alpha1.ConditionReadyForNextMinor))
		for _, entry := range step.entries(members) {
			entry.Wave = &wave
			if i > 0 {
				entry.When = step.condition(p.Steps[0], p.Steps[len(p.Steps)-1])
			}
			if !guessed[entry.PackageRef] {
				rollout.Spec.Operators, guessed[entry.PackageRef] = append(rollout.Spec.Operators, entry), entry.Version == "latest"
			}
		}
		for _, b := range step.Blockers {
			switch e := b.ExtensionEntry; {
			case e != nil && i > 0:
				notes = append(notes, fmt.Sprintf("  On OpenShift %s, give %s the version %s in this wave. An extension's entry cannot wait for that.", step.From, b.Name(), b.Least))
			case e != nil:
				rollout.Spec.Extensions = append(rollout.Spec.Extensions, v1alpha1.Extension{Name: e.Name, Wave: &wave, Version: e.Version})
			case b.AwaitsCatalog && b.With != "":
				notes = append(notes, fmt.Sprintf("  %s moves with %s, which goes to the latest in its channel, as a guess: %s.", b.Name(), b.With, b.Obstacle))
			case b.AwaitsCatalog:
				notes = append(notes, fmt.Sprintf("  %s/%s goes to the latest in its channel, as a guess: %s.", b.Namespace, b.Package, b.Obstacle))
			case b.Least == "":
				notes = append(notes, fmt.Sprintf("  %s will still block that: %s.", b.Name(), b.Obstacle))
			}
		}
		for _, d := range step.Dropped {
			notes = append(notes, "  "+d.String())
		}
		for _, line := range step.uncheckedLines() {
			notes = append(notes, "  "+line)
		}
	}
	return rollout, notes
}

// entries returns the step's entries. A dependency that is a member in any wave stays put without an entry, so it gets one wherever it moves.
func (s *Step) entries(members map[v1alpha1.PackageRef]bool) (entries []v1alpha1.Operator) {
	set := func(entry v1alpha1.Operator) {
		// An operator that moves twice in the step has one entry for the whole way.
		if i := slices.IndexFunc(entries, func(o v1alpha1.Operator) bool { return o.PackageRef == entry.PackageRef }); i >= 0 {
			entries[i] = spec.Entry([]v1alpha1.Operator{entries[i], entry}, 1)
			return
		}
		entries = append(entries, entry)
	}
	for _, b := range s.Blockers {
		if b.Entry != nil {
			set(*b.Entry)
		}
		for _, hop := range b.Hops {
			if hop.For != "" && members[hop.PackageRef] {
				set(v1alpha1.Operator{PackageRef: hop.PackageRef, Version: hop.To})
			}
		}
	}
	return entries
}

// condition is true from the step's start on, for as far as the steps go.
func (s *Step) condition(first, last *Step) string {
	switch {
	case s.From.Major < last.To.Major:
		return fmt.Sprintf("cluster.version.major > %d || cluster.version.minor >= %d", s.From.Major, s.From.Minor)
	case s.From.Major > first.From.Major:
		return fmt.Sprintf("cluster.version.major >= %d && cluster.version.minor >= %d", s.From.Major, s.From.Minor)
	}
	return fmt.Sprint("cluster.version.minor >= ", s.From.Minor)
}

// Rollout returns the rollout that takes each operator to the newest release in its own channel, in one wave.
func (s *Survey) Rollout(name string) (_ *v1alpha1.OperatorRollout, notes []string) {
	rollout := newRollout(name)
	for _, o := range s.Operators {
		switch {
		case o.Unknown != "":
			notes = append(notes, fmt.Sprintf("%s is left out, since %s.", o.Name(), o.Unknown))
		case len(o.Options) == 0 || o.Options[0].Channel != o.Channel:
		case o.Options[0].Entry != nil:
			rollout.Spec.Operators = append(rollout.Spec.Operators, *o.Options[0].Entry)
		case o.Options[0].ExtensionEntry != nil:
			rollout.Spec.Extensions = append(rollout.Spec.Extensions, *o.Options[0].ExtensionEntry)
		case o.Options[0].Obstacle != "":
			notes = append(notes, fmt.Sprintf("%s is left out: %s.", o.Name(), o.Options[0].Obstacle))
		}
	}
	return rollout, notes
}

func newRollout(name string) *v1alpha1.OperatorRollout {
	return &v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1alpha1.Spec{Mode: v1alpha1.Inform, Steering: v1alpha1.WhenNeeded},
	}
}
