package release

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Scope is what to hand back. The zero value is the whole cluster.
type Scope struct{ Namespace, Package string }

func (s Scope) String() string { return strings.TrimSuffix(s.Namespace+"/"+s.Package, "/") }

func (s Scope) covers(pkg string) bool { return cmp.Or(s.Package, pkg) == pkg }

// CheckUnmanaged returns an error unless it is certain that no enforcing rollout would take a part of the cluster over again.
func CheckUnmanaged(r *olm.Reader, scope Scope, daemonNamespace string, now time.Time) error {
	ns := r.Namespace(scope.Namespace)
	extensions, _ := r.Extensions() // New reports a failure
	if !slices.ContainsFunc(extensions, scope.coversExtension) && !slices.ContainsFunc(ns.Subscriptions, func(sub *olm.Subscription) bool { return scope.covers(sub.Package) }) &&
		!slices.ContainsFunc(ns.CSVs, func(csv *olm.CSV) bool { return scope.covers(csv.Package) }) && len(ns.Holds) == 0 {
		return fmt.Errorf("there is no operator in %s", scope)
	}
	rollouts, answer := orchestrator.Rollouts(r)
	if answer.State != olm.Known && answer.State != olm.KindAbsent {
		return errors.New("cannot tell what the rollouts manage: " + answer.Why(olm.Query{GroupVersionKind: v1alpha1.RolloutKind}))
	}
	var inputs []orchestrator.Input
	for _, rollout := range rollouts {
		if rollout.Spec.Mode == v1alpha1.Enforce {
			inputs = append(inputs, orchestrator.Input{Rollout: rollout, DaemonNamespace: cmp.Or(leaseNamespace(r), daemonNamespace)})
		}
	}
	for _, d := range orchestrator.DecideAll(inputs, r, now) {
		if d.Manages(scope.Namespace, scope.Package) {
			return fmt.Errorf("the rollout %s manages %s, and would take it over again: remove it from that rollout first", d.Rollout.Name, scope)
		} else if d.MayHaveMore() {
			return fmt.Errorf("cannot tell whether the rollout %s manages %s, since a part of that rollout cannot be read", d.Rollout.Name, scope)
		}
	}
	return nil
}
