package decision

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Seen returns what the rollout's status records, with what this process has seen and has yet to store there.
func (p *Pass) Seen() v1alpha1.Seen {
	seen, unrecorded := p.Rollout.Status.Seen, p.Memory.Unrecorded
	seen.Operators = MergeOperators(seen.Operators, unrecorded.Operators)
	seen.Extensions = mergeExtensions(seen.Extensions, unrecorded.Extensions)
	seen.Policies = MergePolicies(seen.Policies, unrecorded.Policies)
	seen.PassedGates = slices.Concat(seen.PassedGates, unrecorded.PassedGates)
	seen.AdoptedFrom = cmp.Or(unrecorded.AdoptedFrom, seen.AdoptedFrom)
	return seen
}

// Record stores what was seen in the rollout's status, which outlasts both the daemon and its ConfigMap.
func (p *Pass) Record(seen v1alpha1.Seen) {
	stored := p.Rollout.Status.Seen
	if p.Rollout.UID == "" || reflect.DeepEqual(seen, stored) {
		return
	}
	// Only the news is carried, so that an entry that someone has had forgotten stays so.
	p.next.Unrecorded = v1alpha1.Seen{
		Operators:   news(seen.Operators, stored.Operators, compareOperators),
		Extensions:  news(seen.Extensions, stored.Extensions, compareExtensions),
		Policies:    news(seen.Policies, stored.Policies, comparePolicies),
		PassedGates: news(seen.PassedGates, stored.PassedGates, cmp.Compare),
		AdoptedFrom: seen.AdoptedFrom,
	}
	p.Do(Action{
		Reason: "StatusRecorded", Message: "record the members in the rollout's status", Lane: "status/" + p.Rollout.Name,
		Writes: []olm.Write{WriteSeen(p.Rollout, seen)}, Cleanup: true, NoEvent: true, Bookkeeping: true,
	})
}

// WriteSeen replaces what a rollout's status records, unless the rollout has changed since it was read.
func WriteSeen(rollout *v1alpha1.OperatorRollout, seen v1alpha1.Seen) olm.Write {
	write := olm.MergePatch(v1alpha1.RolloutResource, rollout, olm.Fields{"status": olm.Fields{
		"operators": seen.Operators, "policies": seen.Policies, "passedGates": seen.PassedGates, "adoptedFrom": seen.AdoptedFrom,
		"superseded": seen.Superseded, "extensions": seen.Extensions,
	}})
	write.Subresource = "status"
	return write
}

// ForgetCommand returns the command that drops an operator or a Policy from what was seen.
func (p *Pass) ForgetCommand(namespace, name string) string {
	return status.Command("olmwave", "forget", p.Rollout.Name, fmt.Sprint(namespace, "/", name))
}

// MergeOperators lays newer entries over older ones, and sorts them. Only a reinstall lowers an operator's highest version.
func MergeOperators(older, newer []v1alpha1.SeenOperator) []v1alpha1.SeenOperator {
	return merge(older, newer, compareOperators, func(old, next v1alpha1.SeenOperator) v1alpha1.SeenOperator {
		if next.Reinstall == old.Reinstall {
			next.Highest = Highest(old.Highest, next.Highest)
		}
		return next
	})
}

func mergeExtensions(older, newer []v1alpha1.SeenExtension) []v1alpha1.SeenExtension {
	return merge(older, newer, compareExtensions, func(_, next v1alpha1.SeenExtension) v1alpha1.SeenExtension { return next })
}

func compareExtensions(a, b v1alpha1.SeenExtension) int { return strings.Compare(a.Name, b.Name) }

// MergePolicies lays newer entries over older ones, and sorts them.
func MergePolicies(older, newer []v1alpha1.SeenPolicy) []v1alpha1.SeenPolicy {
	return merge(older, newer, comparePolicies, func(_, next v1alpha1.SeenPolicy) v1alpha1.SeenPolicy { return next })
}

// Highest returns the higher of two versions, of which either may be empty.
func Highest(before, now string) string {
	if before == now || before == "" || now == "" {
		return cmp.Or(now, before)
	}
	old, _ := semver.Parse(before) // what does not parse is the lowest
	if next, _ := semver.Parse(now); olm.Below(next, old) {
		return before
	}
	return now
}

func compareOperators(a, b v1alpha1.SeenOperator) int { return a.Ref().Compare(b.Ref()) }

func comparePolicies(a, b v1alpha1.SeenPolicy) int {
	return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
}

func merge[T any](older, newer []T, compare func(a, b T) int, combine func(old, next T) T) (merged []T) {
	for _, entry := range slices.SortedStableFunc(slices.Values(slices.Concat(older, newer)), compare) {
		if last := len(merged) - 1; last >= 0 && compare(merged[last], entry) == 0 {
			merged[last] = combine(merged[last], entry)
		} else {
			merged = append(merged, entry)
		}
	}
	return merged
}

// news returns the entries that a sorted list lacks, or has in another form.
func news[T any](entries, sorted []T, compare func(a, b T) int) []T {
	return slices.DeleteFunc(slices.Clone(entries), func(entry T) bool {
		i, found := slices.BinarySearchFunc(sorted, entry, compare)
		return found && reflect.DeepEqual(entry, sorted[i])
	})
}
