package release

import (
	"errors"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/daemon"
)

var leaseView = olm.TypedView(func(in *coordinationv1.Lease, _ error) *coordinationv1.Lease { return in })

var leaseQuery = olm.Query{GroupVersionKind: coordinationv1.SchemeGroupVersion.WithKind("Lease"), Name: daemon.LeaseName}

// leaseNamespace returns the daemon's namespace, if that can be told.
func leaseNamespace(r *olm.Reader) string {
	if leases, _ := olm.Read(r, leaseQuery, leaseView); len(leases) > 0 {
		return leases[0].Namespace
	}
	return ""
}

// CheckDaemonGone returns an error unless it is certain that no daemon leads, in whatever namespace.
func CheckDaemonGone(r *olm.Reader, now time.Time) error {
	leases, answer := olm.Read(r, leaseQuery, leaseView)
	if answer.State != olm.Known {
		return errors.New("cannot tell whether the daemon is running: " + answer.Why(leaseQuery))
	}
	for _, lease := range leases {
		holder := ptr.Deref(lease.Spec.HolderIdentity, "")
		if holder == "" || lease.Spec.RenewTime == nil {
			continue
		}
		expiry := lease.Spec.RenewTime.Add(time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second)
		if expiry.After(now) {
			return fmt.Errorf("the daemon %s holds the lease in namespace %s until %s, and would take everything over again: stop it first",
				holder, lease.Namespace, expiry.UTC().Format(time.RFC3339))
		}
	}
	return nil
}

// Apply takes the steps up to the first that fails. An object that has gone in the meantime needs no restoring.
func (p *Plan) Apply(write func(olm.Write) error) error {
	for i, step := range p.Steps {
		for _, w := range step.Writes {
			if err := write(w); err != nil && !apierrors.IsNotFound(err) {
				return fmt.Errorf("%s: cannot %s: %w\n%d of %d steps were made, and it is safe to run this again", step.Namespace, step.Message, err, i, len(p.Steps))
			}
		}
	}
	return nil
}
