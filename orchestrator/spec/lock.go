package spec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Locks holds each locked operator's bundles. It is nil for a rollout that has no lock.
type Locks map[v1alpha1.PackageRef]*olm.Lock

// LocksOf reads a spec's lock. A bundle whose version does not parse is left out, and so never approved.
func LocksOf(spec *v1alpha1.Spec) (locks Locks) {
	for _, locked := range spec.Lock {
		lock := &olm.Lock{}
		for _, b := range locked.Bundles {
			if version, err := semver.Parse(b.Version); err == nil {
				lock.Bundles = append(lock.Bundles, &olm.LockedBundle{Release: olm.Release{CSV: b.CSV, Package: locked.Package, Version: version}, Digest: b.Digest})
			}
		}
		if locks == nil {
			locks = Locks{}
		}
		locks[locked.PackageRef] = lock
	}
	return locks
}

// Of returns an operator's lock. In a rollout that has one, that of an operator which it leaves out is empty.
func (l Locks) Of(namespace, pkg string) *olm.Lock {
	lock := l[v1alpha1.PackageRef{Namespace: namespace, Package: pkg}]
	if l != nil && lock == nil {
		return &olm.Lock{}
	}
	return lock
}

const relock = "; run olmwave lock again"

var digestForm = regexp.MustCompile(`^((sha256:|` + olm.InlineDigest + `|` + olm.ManifestsDigest + `)[0-9a-f]{64}|sha512:[0-9a-f]{128}|` + olm.TagDigest + `\S+)$`)

// IsDigest reports whether text has the form of a locked digest.
func IsDigest(text string) bool { return digestForm.MatchString(text) }

// addLock finds what is damaged in a lock, and where it no longer fits the rest of the spec.
func (ps *problems) addLock(spec *v1alpha1.Spec) {
	locks := LocksOf(spec)
	if locks == nil {
		return
	}
	for i, locked := range spec.Lock {
		for j := range locked.Bundles {
			ps.add(checkLockedBundle(locked.Bundles, j), "spec.lock[%d].bundles[%d]", i, j)
		}
	}
	entries := spec.Entries()
	for i, operator := range spec.Operators {
		own := entries[operator.PackageRef]
		ps.add(CheckLock(locks.Of(operator.Namespace, operator.Package), operator, operator.Version == own[len(own)-1].Version), "spec.operators[%d].version", i)
	}
}

func checkLockedBundle(bundles []v1alpha1.LockedBundle, index int) error {
	b := bundles[index]
	_, err := semver.Parse(b.Version)
	switch {
	case err != nil:
		return fmt.Errorf("%q is not a version%s", b.Version, relock)
	case b.Digest != "" && !IsDigest(b.Digest):
		return fmt.Errorf("%q is not a whole digest%s", b.Digest, relock)
	case b.Digest == "" && index > 0:
		return errors.New(b.CSV + " has no digest" + relock)
	case slices.ContainsFunc(bundles[:index], func(other v1alpha1.LockedBundle) bool { return other.CSV == b.CSV }):
		return errors.New(b.CSV + " is listed twice" + relock)
	}
	return nil
}

// CheckLock says why an operator's lock does not fit one of its entries. last is set if no later entry follows.
func CheckLock(lock *olm.Lock, entry v1alpha1.Operator, last bool) error {
	target, err := olm.ParseTarget(entry.Version)
	if err != nil {
		return nil //nolint:nilerr // the schema has refused that
	}
	if len(lock.Bundles) == 0 {
		return errors.New("the lock has no entry for " + entry.Package + relock)
	}
	_, onRoute := lock.Last(target)
	switch first, end := lock.Bundles[0], lock.Bundles[len(lock.Bundles)-1]; {
	case onRoute && entry.ReinstallFrom != "":
		// The lock keeps the bundles that ran before, so that going back needs no new one.
	case last && !target.Includes(end.Version):
		return fmt.Errorf("%s is to reach %s, but the lock takes it to %s%s", entry.Package, target, end.Version, relock)
	case !onRoute && target.Allows(first.Version):
		return fmt.Errorf("%s is to reach %s, which is not on its locked route%s", entry.Package, target, relock)
	}
	return nil
}
