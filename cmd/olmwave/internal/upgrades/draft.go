package upgrades

import (
	"fmt"
	"math"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// waveStep leaves room between the waves for the user's own.
const waveStep = 10

// Draft is a rollout that entries are being added to. It is a new one, or the user's own.
type Draft struct {
	Rollout *v1alpha1.OperatorRollout
	// Notes say what it leaves to people, and what was changed in the entries that it had.
	Notes []string
	// Incomplete is set if an entry could not be added, or if plan would not follow the rollout to its end.
	Incomplete bool

	// written is how many of the operators' entries are the user's.
	written int
	// waves are those that are taken.
	waves   []int32
	members map[v1alpha1.PackageRef]member
}

// member is an operator that the user's rollout manages, with or without an entry.
type member struct {
	wave int32
	// reached is the version that it gets to. It may stall there, unless it has arrived.
	reached string
	arrived bool
}

// NewDraft starts a new rollout. It has the rules that its routes were laid by.
func NewDraft(reader *olm.Reader, rules Rules, name string) *Draft {
	d := &Draft{Rollout: &v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1alpha1.Spec{Mode: v1alpha1.Inform, Steering: v1alpha1.WhenNeeded, BadReleases: rules.badReleases, Waivers: rules.waivers},
	}}
	existing, _ := orchestrator.Rollouts(reader) // this is only advice
	for _, other := range existing {
		d.note("The cluster has the rollout " + other.Name + " already, and only one can enforce in a namespace. Give its file with -f to have these entries added to it.")
	}
	return d
}

// draftFrom starts from a copy of the user's rollout, and from what that would do as it is.
func draftFrom(rollout *v1alpha1.OperatorRollout, preview *plan.Preview) *Draft {
	d := &Draft{Rollout: rollout.DeepCopy(), written: len(rollout.Spec.Operators), members: map[v1alpha1.PackageRef]member{}}
	for _, wave := range preview.Waves {
		d.waves = append(d.waves, wave.Wave)
		d.addMembers(wave)
	}
	for _, hop := range preview.Forecast.Hops {
		if m, found := d.members[hop.PackageRef]; found {
			m.reached = hop.To
			d.members[hop.PackageRef] = m
		}
	}
	for _, ref := range preview.Forecast.Arrived {
		if m, found := d.members[ref]; found {
			m.arrived = true
			d.members[ref] = m
		}
	}
	return d
}

func (d *Draft) addMembers(wave status.Wave) {
	for _, m := range wave.Members {
		if m.Extension == "" && m.Installed != "" {
			d.members[m.PackageRef] = member{wave: wave.Wave, reached: m.Installed}
		}
	}
}

func (d *Draft) note(line string) { d.Notes = append(d.Notes, line) }

// NoteStalls says why the draft cannot be followed to its end, if its preview shows that.
func (d *Draft) NoteStalls(preview *plan.Preview) {
	if !preview.Fails() {
		return
	}
	d.Incomplete = true
	d.note("The rollout cannot be followed to its end. Run olmwave plan on it to see the remedies.")
	for _, f := range preview.Findings {
		if f.Severity == status.Error {
			d.note("  " + f.Subject() + ": " + f.Chain)
		}
	}
	for _, unknown := range preview.Unknown {
		d.note("  " + unknown)
	}
}

// entries counts those of both kinds.
func (d *Draft) entries() int { return len(d.Rollout.Spec.Operators) + len(d.Rollout.Spec.Extensions) }

func (d *Draft) hasMember(ref v1alpha1.PackageRef) bool {
	_, found := d.members[ref]
	return found
}

// takeWave returns a wave after all that are taken below a limit.
func (d *Draft) takeWave(limit int32) (wave int32) {
	below := slices.DeleteFunc(slices.Clone(d.waves), func(taken int32) bool { return taken >= limit })
	switch {
	case limit == noLimit:
		wave = (slices.Max(append(below, 0))/waveStep + 1) * waveStep
	case len(below) == 0:
		wave = limit - 1
	default:
		// Where there is no room, the last is shared.
		wave = min(slices.Max(below)+1, limit-1)
	}
	d.waves = append(d.waves, wave)
	return wave
}

const noLimit = math.MaxInt32

// limitOn returns the first of the user's waves that cannot finish on a step's OpenShift, since it waits for a later one.
// An entry after that wave would wait for the upgrade that it is meant to allow.
func (d *Draft) limitOn(reader *olm.Reader, step *Step, goal olm.Minor) int32 {
	limit := int32(noLimit)
	waits := func(condition string) bool {
		if condition == "" || facts.HoldsOn(reader, step.From, condition) {
			return false
		}
		return facts.HoldsOn(reader, step.To, condition) || facts.HoldsOn(reader, goal, condition)
	}
	for _, entry := range d.Rollout.Spec.Operators[:d.written] {
		if waits(entry.When) || slices.ContainsFunc(entry.Channels, func(c v1alpha1.Channel) bool { return waits(c.When) }) {
			limit = min(limit, d.waveOf(entry))
		}
	}
	return limit
}

// waveOf also knows the wave of an entry that leaves it to an annotation.
func (d *Draft) waveOf(entry v1alpha1.Operator) int32 {
	if entry.Wave != nil {
		return *entry.Wave
	}
	return d.members[entry.PackageRef].wave
}

// addOperator adds an entry, unless the rollout takes the operator that far by then anyway.
func (d *Draft) addOperator(entry v1alpha1.Operator) {
	if d.covers(entry) {
		return
	}
	name, operators := entry.Namespace+"/"+entry.Package, d.Rollout.Spec.Operators
	if d.followsUnknownLatest(entry) {
		d.Incomplete = true
		d.note(fmt.Sprintf("%s needs %s, and got no entry for that: no entry can follow one for latest, and it is unknown where that ends. Mend what stops it, or give it a version.", name, entry.Version))
		return
	}
	for i := range operators {
		earlier := &operators[i]
		if earlier.PackageRef != entry.PackageRef || d.waveOf(*earlier) > *entry.Wave {
			continue
		}
		// Each of several entries needs a wave, and a version below the next one's.
		earlier.Wave = new(d.waveOf(*earlier))
		if isGuessFor(*earlier, entry) {
			earlier.Version, earlier.Channels, earlier.Followers = entry.Version, entry.Channels, entry.Followers
			d.note(fmt.Sprintf("The entry of %s in wave %d was changed from latest to %s, which the catalog now shows to be needed.", name, *earlier.Wave, entry.Version))
			return
		}
		if earlier.Version == latest {
			earlier.Version = d.members[entry.PackageRef].reached
			d.note(fmt.Sprintf("The entry of %s in wave %d was changed from latest to %s, since no entry can follow one for latest.", name, *earlier.Wave, earlier.Version))
		}
		if len(earlier.Env) > 0 {
			entry.Env, earlier.Env = earlier.Env, nil
			d.note(fmt.Sprintf("The env of %s was moved to wave %d, since only an operator's last entry can have it.", name, *entry.Wave))
		}
	}
	d.Rollout.Spec.Operators = append(d.Rollout.Spec.Operators, entry)
}

// isGuessFor reports whether an entry is what an earlier run wrote in another's place, for lack of a catalog.
func isGuessFor(earlier, entry v1alpha1.Operator) bool {
	return earlier.Version == latest && entry.When != "" && earlier.When == entry.When
}

// followsUnknownLatest reports whether an entry would come after one of the user's for latest, which could not be played to its end.
// To put the version where it stalled in its place would change what the user has asked for.
func (d *Draft) followsUnknownLatest(entry v1alpha1.Operator) bool {
	if d.members[entry.PackageRef].arrived {
		return false
	}
	return slices.ContainsFunc(d.Rollout.Spec.Operators[:d.written], func(earlier v1alpha1.Operator) bool {
		if earlier.PackageRef != entry.PackageRef || d.waveOf(earlier) > *entry.Wave {
			return false
		}
		return earlier.Version == latest && !isGuessFor(earlier, entry)
	})
}

// covers reports whether an operator gets as far as an entry asks without it.
func (d *Draft) covers(entry v1alpha1.Operator) bool {
	listed := false
	for i, other := range d.Rollout.Spec.Operators {
		if other.PackageRef != entry.PackageRef {
			continue
		}
		listed = true
		// It waits for a later OpenShift.
		if other.When != "" && d.waveOf(other) > *entry.Wave {
			continue
		}
		version := other.Version
		// The user's latest ends with its channels, and the entry may lie beyond those.
		if version == latest && i < d.written && entry.Version != latest && d.hasMember(entry.PackageRef) {
			version = d.members[entry.PackageRef].reached
		}
		if !isBefore(version, entry.Version) {
			return true
		}
	}
	// An adopted operator, or one from a manifest, has no entry.
	return !listed && d.hasMember(entry.PackageRef) && !isBefore(d.members[entry.PackageRef].reached, entry.Version)
}

// addExtension adds an entry, or raises the one that the extension has, since it can have no second.
func (d *Draft) addExtension(entry v1alpha1.Extension) {
	extensions := d.Rollout.Spec.Extensions
	i := slices.IndexFunc(extensions, func(e v1alpha1.Extension) bool { return e.Name == entry.Name })
	if i < 0 {
		d.Rollout.Spec.Extensions = append(d.Rollout.Spec.Extensions, entry)
		return
	}
	if extensions[i].Version == "" || isBefore(extensions[i].Version, entry.Version) {
		extensions[i].Version = entry.Version
		d.note(fmt.Sprintf("The entry of %s was changed to the version %s, and keeps its wave.", olm.ExtensionName(entry.Name), entry.Version))
	}
}

// isBefore reports whether the second of two entries' versions goes beyond the first.
func isBefore(version, other string) bool {
	// Both have been checked, or come from a catalog.
	first, _ := olm.ParseTarget(version)
	second, _ := olm.ParseTarget(other)
	return first.Before(second)
}
