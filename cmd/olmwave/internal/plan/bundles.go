package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/forecast"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// ReadBundles completes what is known of the bundles with what their catalogs have, and then with their images. puller may be nil.
// It returns what could not be pulled.
func (p *Preview) ReadBundles(ctx context.Context, puller *bundles.Puller) (unread []string, err error) {
	if err := p.Library.Fetch(ctx, p.Forecast); err != nil {
		return nil, err
	}
	if puller != nil {
		return p.Library.Pull(ctx, p.Forecast, puller), nil
	}
	unknown := 0
	for _, hop := range p.Forecast.Hops {
		if p.Library.To(hop).Content == nil {
			unknown++
		}
	}
	if unknown > 0 {
		p.Notes = append(slices.Clip(p.Notes), fmt.Sprintf("Pulling is off, so preflight has not seen the bundles of %d of the %d upgrades.", unknown, len(p.Forecast.Hops)))
	}
	return nil, nil
}

// ReadTags gives the evidence for a lock what is in the bundles that are named only by a tag. It returns what could not be pulled.
func (p *Preview) ReadTags(ctx context.Context, puller *bundles.Puller) (unread []string) {
	images := sets.New[string]()
	add := func(e *olm.Entry) {
		if e != nil && e.NamedByTag() {
			images.Insert(e.Image)
		}
	}
	for _, hop := range p.Forecast.Hops {
		if hop.Extension == "" {
			add(hop.Entry)
		}
	}
	for _, ref := range p.Forecast.Operators {
		if o := assess.Locate(p.Reader.Namespace(ref.Namespace), p.Reader, ref.Package); o.CSV != nil && o.Catalog != nil {
			add(o.Catalog.Entry(ref.Package, o.CSV.Name))
		}
	}
	p.Evidence.Pulled, unread = puller.Digests(ctx, p.Forecast, sets.List(images))
	return unread
}

// CheckLock finds the bundles whose tag now stands for other manifests than the lock has. The daemon learns that only once OLM has unpacked them.
func (p *Preview) CheckLock(ctx context.Context, puller *bundles.Puller) (unread []string) {
	locks, images := spec.LocksOf(p.spec), sets.New[string]()
	locked := map[*forecast.Hop]string{}
	for _, hop := range p.Forecast.Hops {
		b := locks.Of(hop.Namespace, hop.Package).Bundle(hop.CSV)
		if b != nil && hop.Entry.Image != "" && strings.HasPrefix(b.Digest, olm.ManifestsDigest) {
			locked[hop] = b.Digest
			images.Insert(hop.Entry.Image)
		}
	}
	digests, unread := puller.Digests(ctx, p.Forecast, sets.List(images))
	for _, hop := range p.Forecast.Hops {
		if digest, pulled := digests[hop.Entry.Image]; pulled && locked[hop] != "" && digest != locked[hop] {
			p.foresee([]status.Finding{{
				Reason: status.LockedBundleChanged, Severity: status.Error, Namespace: hop.Namespace, Package: hop.Package, Wave: &hop.Wave,
				Chain:  status.Chain(hop.CSV+" is not the bundle that was reviewed", fmt.Sprintf("%s now has %s, and the lock %s", hop.Entry.Image, digest, locked[hop])),
				Remedy: status.Refer(status.Platform, "serve the image that was locked, or if the new content is meant, run olmwave lock again with "+status.Command("--accept", hop.CSV)),
			}})
		}
	}
	return unread
}

// Preflight checks every hop, as far as its bundle is known, against the cluster as the hops before it will leave it. While r is pending, the result is not final.
func (p *Preview) Preflight(r *olm.Reader) (held []status.Finding) {
	changes := preflight.NoChanges()
	for _, route := range p.Forecast.Routes() {
		if installed := p.Library.From(route[0]).Content; installed != nil {
			changes.Installed(route[0].Namespace, installed)
		}
	}
	// Which of a wave's hops comes first is up to OLM.
	provided := 0
	for _, hop := range p.Forecast.Hops {
		for ; provided < len(p.Forecast.Hops) && p.Forecast.Hops[provided].Wave <= hop.Wave; provided++ {
			changes.Provide(&p.Forecast.Hops[provided].Entry.Release)
		}
		// A reinstall and OLM v1 have checks of their own.
		if hop.Reinstall || hop.Extension != "" {
			continue
		}
		known := p.Library.To(hop)
		next := preflight.Ahead{Release: &hop.Entry.Release, Namespace: hop.Namespace, Content: known.Content, Demands: known.Demands, Kubernetes: hop.Platform.Kubernetes()}
		for _, f := range changes.Take(r, next, p.spec.Waivers) {
			f.Wave = &hop.Wave
			held = append(held, f)
		}
	}
	return held
}

// Hold adds what preflight has found in advance. What could not be read is left out, since the daemon has other rights, and the notes say what a dump lacks.
func (p *Preview) Hold(findings []status.Finding) {
	for _, f := range findings {
		isKnown := slices.ContainsFunc(p.Findings, func(now status.Finding) bool { return now.Key() == f.Key() && strings.HasSuffix(now.Chain, f.Chain) })
		switch {
		case f.Reason == preflight.Incomplete:
			p.noteOnce("Preflight could not see all that it needs of the cluster, such as: " + f.Chain + ".")
		case isKnown:
		case f.Severity == status.Error:
			p.addStall(f)
		default:
			p.Warnings = append(p.Warnings, f.Chain)
		}
	}
}

// noteOnce adds a note unless there is one that begins alike.
func (p *Preview) noteOnce(note string) {
	start, _, _ := strings.Cut(note, ":")
	if !slices.ContainsFunc(p.Notes, func(other string) bool { return strings.HasPrefix(other, start) }) {
		p.Notes = append(slices.Clip(p.Notes), note)
	}
}
