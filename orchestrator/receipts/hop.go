package receipts

import (
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// isHop reports whether the receipt is for a hop of a ClusterExtension.
func (r Receipt) isHop() bool { return len(r.Changes) == 1 && r.Changes[0].Extension != "" }

// followHop brings a hop's outcome up to date. It has succeeded once its pods are ready.
func (r Receipt) followHop(reader *olm.Reader) Receipt {
	if !r.Finished.IsZero() {
		return r
	}
	all, answer := reader.Extensions()
	change, e := r.Changes[0], &olm.Extension{}
	if i := slices.IndexFunc(all, func(e *olm.Extension) bool { return e.Name == change.Extension }); i >= 0 {
		e = all[i]
	}
	switch {
	case answer.State != olm.Known:
		if r.Outcome == Succeeded { // that was only the answer to its write
			r.Outcome = Installing
		}
	// Once another version is pinned, the pods may be that one's before the status says so.
	case e.Installed != nil && e.Installed.CSV == change.CSV && e.Version == change.To:
		r.Outcome = Installing
		if deployments, answer := reader.ExtensionDeployments(e); answer.State == olm.Known && len(deployments) > 0 && olm.Unready(deployments) == nil {
			r.Outcome, r.Finished = Succeeded, slices.MaxFunc([]time.Time{r.At, olm.LastMoved(deployments...).UTC()}, time.Time.Compare)
		}
	case e.Version == change.To:
		r.Outcome = Installing
	case r.Outcome != Unconfirmed:
		r.Outcome = Failed // it was withdrawn, or replaced before it was seen to run
	}
	return r
}
