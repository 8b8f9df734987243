package release

import (
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/daemon"
)

// leaseNamespace returns the daemon's namespace, if that can be told.
func leaseNamespace(r *olm.Reader) string {
	if leaders, _ := daemon.Leaders(r, metav1.NamespaceAll, daemon.LeaseName); len(leaders) > 0 {
		return leaders[0].Namespace
	}
	return ""
}

// CheckDaemonGone returns an error unless it is certain that no daemon leads, in whatever namespace.
func CheckDaemonGone(r *olm.Reader, now time.Time) error {
	leaders, err := daemon.Leaders(r, metav1.NamespaceAll, daemon.LeaseName)
	if err != nil {
		return fmt.Errorf("cannot tell whether the daemon is running: %w", err)
	}
	for _, leader := range leaders {
		if leader.Leads(now) {
			return fmt.Errorf("the daemon %s holds the lease in namespace %s until %s, and would take everything over again: stop it first",
				leader.Identity, leader.Namespace, leader.Until.UTC().Format(time.RFC3339))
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
