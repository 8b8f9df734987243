package daemon

import (
	"errors"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
)

// Leader is who last held a lease, as others can see it.
type Leader struct {
	Namespace, Identity string
	// Until is when the lease ends unless it is renewed. It is zero if the lease was given up.
	Until time.Time
}

// Leads reports whether the lease is held.
func (l Leader) Leads(now time.Time) bool { return l.Until.After(now) }

var leaderView = olm.TypedView(func(in *coordinationv1.Lease, _ error) Leader {
	l := Leader{Namespace: in.Namespace, Identity: ptr.Deref(in.Spec.HolderIdentity, "")}
	if l.Identity != "" && in.Spec.RenewTime != nil {
		l.Until = in.Spec.RenewTime.Add(time.Duration(ptr.Deref(in.Spec.LeaseDurationSeconds, 0)) * time.Second)
	}
	return l
})

// Leaders reads the leases of a name, in one namespace or in all.
func Leaders(r *olm.Reader, namespace, lease string) ([]Leader, error) {
	query := olm.Query{GroupVersionKind: coordinationv1.SchemeGroupVersion.WithKind("Lease"), Namespace: namespace, Name: lease}
	leaders, answer := olm.Read(r, query, leaderView)
	if answer.State != olm.Known {
		return nil, errors.New(answer.Why(query))
	}
	return leaders, nil
}
