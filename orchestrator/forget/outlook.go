package forget

import (
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// outlook is what the rollouts are expected to do where the subject of a request is: in its namespace, or to its ClusterExtension.
type outlook struct {
	// own is the named rollout's part. It counts in Inform mode too, which is one edit away from Enforce.
	own part
	// other is that of another rollout, if one enforces there.
	other part
	// partial is set if some of the named rollout's manifests cannot be read.
	partial bool
}

// part is what one rollout makes of the subject and its surroundings.
type part struct {
	forecast.Forecast
	rollout string
	// role says why the subject is in the rollout. It is empty if it is not.
	role string
	// versions is what the subject may be upgraded to, and highest what it may not go below. Either is empty if there is no such bound.
	versions, highest string
}

func (r Request) outlook(rollouts []*v1alpha1.OperatorRollout, reader *olm.Reader, now time.Time) (o outlook) {
	var inputs []orchestrator.Input
	for _, rollout := range rollouts {
		inputs = append(inputs, orchestrator.Input{Rollout: rollout, DaemonNamespace: r.DaemonNamespace, DryRun: true})
	}
	for _, d := range orchestrator.DecideAll(inputs, reader, now) {
		switch {
		case reader.Pending(): // a forecast is costly, and would be made again once the reads have ended
		case d.Rollout.Name == r.Rollout:
			o.own, _ = r.partOf(d, reader, now)
			o.partial = d.Assessment.Sources().Partial()
		case d.Rollout.Spec.Mode == v1alpha1.Enforce:
			if p, acts := r.partOf(d, reader, now); acts {
				o.other = p
			}
		}
	}
	return o
}

// partOf also reports whether the rollout is the one that has the say there.
func (r Request) partOf(d orchestrator.Decision, reader *olm.Reader, now time.Time) (_ part, acts bool) {
	for _, m := range d.Assessment.Extensions() {
		if m.Extension.Name == r.Extension {
			p := part{Forecast: *forecast.OfExtension(d, m, reader), rollout: d.Rollout.Name}
			p.place(&m.Operator, roleOf(m.Origin))
			return p, m.Owner == ""
		}
	}
	for _, n := range d.Assessment.Namespaces() {
		if n.Name == r.Ref.Namespace {
			p := part{Forecast: *forecast.OfNamespace(d, n, reader, now), rollout: d.Rollout.Name}
			if m := n.Member(r.Ref.Package); m != nil {
				p.place(&m.Operator, roleOf(m.Origin))
			} else if d := n.Dependency(r.Ref.Package); d != nil {
				p.place(&d.Operator, "a dependency, follower or child of "+strings.Join(d.Parents, " and "))
			}
			return p, n.Owner == ""
		}
	}
	return part{}, false
}

func (p *part) place(o *assess.Operator, role string) {
	p.role = role
	if o.Highest != nil {
		p.highest = o.Highest.String()
	}
	if o.Lock != nil {
		p.versions = "its lock"
	} else if !o.Target.Latest() {
		p.versions = o.Target.String()
	}
}

func roleOf(origin v1alpha1.Origin) string {
	switch origin {
	case v1alpha1.Adopted:
		return "a member that is adopted by its wave annotation"
	case v1alpha1.Manifest:
		return "a member that a manifest declares"
	default:
		return "a member"
	}
}

// unknown says why the forecast could not be worked out, or nothing.
func (p *part) unknown() string { return strings.Join(slices.Concat(p.Unread, p.Unknown), "; ") }

// takes reports whether the hop was to be expected, and no later than it is now.
func (p *part) takes(hop *forecast.Hop) bool {
	return slices.ContainsFunc(p.Hops, func(own *forecast.Hop) bool {
		return own.PackageRef == hop.PackageRef && own.CSV == hop.CSV && own.Wave <= hop.Wave
	})
}
