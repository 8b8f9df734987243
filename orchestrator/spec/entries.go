package spec

import (
	"errors"
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// CheckEntries says what is wrong with an operator's entries, which are in the order of their waves.
func CheckEntries(entries []v1alpha1.Operator) error {
	for i, later := range entries[1:] {
		earlier, name := entries[i], later.Namespace+"/"+later.Package
		first, firstErr := olm.ParseTarget(earlier.Version)
		second, secondErr := olm.ParseTarget(later.Version)
		switch {
		case firstErr != nil || secondErr != nil:
			return errors.Join(firstErr, secondErr)
		case earlier.Wave == nil || later.Wave == nil || *earlier.Wave == *later.Wave:
			return fmt.Errorf("%s is listed twice, so each of its entries needs a wave of its own", name)
		case !first.Before(second):
			return fmt.Errorf("%s is to reach %s in wave %d, which is not beyond the %s of wave %d", name, second, *later.Wave, first, *earlier.Wave)
		case len(earlier.Env) > 0:
			return fmt.Errorf("%s has several entries, so only the last can have env", name)
		}
	}
	return nil
}

// Entry returns one of an operator's entries, with what it takes over from the earlier ones.
func Entry(entries []v1alpha1.Operator, index int) v1alpha1.Operator {
	entry := entries[index]
	for _, earlier := range slices.Backward(entries[:index]) {
		own := slices.DeleteFunc(slices.Clone(entry.Channels), func(c v1alpha1.Channel) bool { return earlier.ChannelIndex(c.Name) >= 0 })
		entry.Channels = slices.Concat(earlier.Channels, own)
		if entry.Followers == nil {
			entry.Followers = earlier.Followers
		}
		if entry.Children == nil {
			entry.Children = earlier.Children
		}
		if entry.WaitForChildren == "" {
			entry.WaitForChildren = earlier.WaitForChildren
		}
	}
	return entry
}

func (ps *problems) addEntries(spec *v1alpha1.Spec) {
	entries, seen := spec.Entries(), map[v1alpha1.PackageRef]int{}
	for i, operator := range spec.Operators {
		seen[operator.PackageRef]++
		if seen[operator.PackageRef] == 2 {
			ps.add(CheckEntries(entries[operator.PackageRef]), "spec.operators[%d]", i)
		}
	}
	for i, e := range spec.Expedite {
		if own := entries[e.PackageRef]; e.Wave != nil && len(own) > 1 && !slices.ContainsFunc(own, func(o v1alpha1.Operator) bool { return o.Wave != nil && *o.Wave == *e.Wave }) {
			ps.add(fmt.Errorf("%s has no entry in wave %d", e.Package, *e.Wave), "spec.expedite[%d].wave", i)
		}
	}
}
