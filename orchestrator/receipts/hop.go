package receipts

import (
	"slices"
	"time"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
)

// isHop reports whether the receipt is for a hop of a ClusterExtension.
func (r Receipt) isHop() bool { return len(r.Changes) == 1 && r.Changes[0].Extension != "" }

// followHop brings a hop's outcome up to date. It has succeeded once its pods are ready.
func (r Receipt) followHop(reader *olm.Reader) Receipt {
	all, answer := reader.Extensions()
	if answer.State != olm.Known {
		return r
	}
	change, e := r.Changes[0], &olm.Extension{}
	if i := slices.IndexFunc(all, func(e *olm.Extension) bool { return e.Name == change.Extension }); i >= 0 {
		e = all[i]
	}
	// Without its ID on the extension, the same version may be a later hop's doing.
	latest := e.Annotations[olm.ReceiptAnnotation] == r.ID
	if r.Outcome != Installing && !latest {
		return r
	}
	// Once another version is pinned, the pods may be that one's before the status says so.
	pinned := e.Version == change.To
	switch {
	case pinned && e.Installed != nil && e.Installed.CSV == change.CSV:
		r = r.followPods(reader, e)
	case pinned:
		r.Outcome = Installing
	case later(e.Version, change.To):
		r.Outcome = Replaced
	default:
		r.Outcome = Removed
	}
	return r
}

func (r Receipt) followPods(reader *olm.Reader, e *olm.Extension) Receipt {
	deployments, answer := reader.ExtensionDeployments(e)
	switch {
	case answer.State != olm.Known || len(deployments) == 0 || olm.Unready(deployments) != nil:
		r.Outcome = Installing
	case !slices.ContainsFunc(deployments, func(d *olm.Deployment) bool { return d.Replicas > 0 }):
		r.Outcome = AtZero
	default:
		r.Outcome, r.Finished = Succeeded, slices.MaxFunc([]time.Time{r.At, olm.LastMoved(deployments...).UTC()}, time.Time.Compare)
	}
	return r
}

// later reports whether both are versions, and the first is the higher.
func later(version, than string) bool {
	first, firstErr := semver.ParseTolerant(version)
	second, secondErr := semver.ParseTolerant(than)
	return firstErr == nil && secondErr == nil && first.GT(second)
}
