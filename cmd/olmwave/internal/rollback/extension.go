package rollback

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// extension is a subject that OLM v1 installs.
type extension struct {
	r *olm.Reader
	*olm.Extension
	daemonNamespace string
}

func (e extension) releases() ([]*olm.Entry, error) {
	if e.Installed == nil {
		return nil, fmt.Errorf("%s has nothing installed, so any version can be set in its spec", e)
	}
	offering := e.r.Offering(e.Extension)
	if offering.State != olm.Known {
		return nil, fmt.Errorf("its catalogs cannot be read: %w", offering.Err)
	}
	return offering.Channel.Entries, nil
}

// previous goes by the history, since OLM v1 shows none.
func (e extension) previous(releases []*olm.Entry) (*olm.Entry, error) {
	var version string
	history, _ := receipts.Read(e.r, e.daemonNamespace) // without one, the user has to name the release
	for _, receipt := range history {
		for _, change := range receipt.Changes {
			if change.Extension == e.Name && change.To == e.Installed.Version.String() {
				version = change.From
			}
		}
	}
	if last := e.Reinstall; last != nil && last.GoesBack() && e.begun(last.To.CSV) {
		version = last.To.Version.String()
	}
	if version == "" {
		return nil, errors.New("olmwave's history does not show what ran before")
	}
	to := reinstall.Newest(releases, func(entry *olm.Entry) bool { return entry.Version.String() == version })
	if to == nil {
		return nil, fmt.Errorf("%s ran before, and no catalog has it any more", version)
	}
	return to, nil
}

func (e extension) begun(csv string) bool {
	if e.Reinstalling() {
		return e.Reinstall.To.CSV == csv
	}
	return e.Installed.CSV == csv
}

func (e extension) propose(request reinstall.Request, now time.Time) *reinstall.Proposal {
	return reinstall.Extension(e.r, e.Extension, request, now)
}

func (e extension) advance(csv string, clock reinstall.Clock, _ time.Time) progress {
	if e.Reinstalling() {
		return progress{step: reinstall.NextForExtension(e.Extension, clock), awaits: "OLM to install " + e.Reinstall.To.CSV}
	}
	switch deployments, _ := e.r.ExtensionDeployments(e.Extension); {
	case e.Reinstall != nil && e.Reinstall.To.CSV == csv && e.Reinstall.Refusal != "":
		return progress{failure: status.Chain("OLM v1 refuses "+csv+", so the version was set back", e.Reinstall.Refusal)}
	case !e.Observed():
		return progress{awaits: "OLM to look at " + e.String()}
	case e.Installed == nil || e.Installed.CSV != csv:
		return progress{failure: "something else has set the version to " + e.Version}
	case olm.Unready(deployments) != nil:
		return progress{awaits: "the pods of " + e.Installed.String()}
	}
	return progress{}
}

func (e extension) git(to, from *olm.InstalledRelease) (changes []status.Change) {
	rollouts, _ := orchestrator.Rollouts(e.r) // a cluster may lack olmwave
	for _, rollout := range rollouts {
		if slices.ContainsFunc(rollout.Status.Extensions, func(seen v1alpha1.SeenExtension) bool { return seen.Name == e.Name }) {
			changes = append(changes, decision.Editor{Rollout: rollout}.ReinstallExtension(e.Name, to.Version.String(), from.Version.String()))
		}
	}
	if e.Pinned() {
		return changes
	}
	return append(changes, status.Kubectl("").Set("clusterextension", e.Name, olm.CatalogFields(olm.Fields{"version": to.Version.String()})))
}
