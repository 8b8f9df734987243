package simulation

import (
	"errors"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// The command looks at the cluster every second, for as long as it may take.
const (
	commandPace    = time.Second
	commandTimeout = 15 * time.Minute
)

var errRefused = errors.New("the reinstall is refused")

// reinstall is olmwave reinstall --apply, or without a version olmwave rollback --apply.
func (r *run) reinstall(operator, version string) error {
	namespace, pkg, _ := strings.Cut(operator, "/")
	// OLM keeps the bundles that it has unpacked.
	for _, e := range r.server.State.Catalog().Entries {
		if e.Package == pkg {
			r.server.Create(olmmodel.Unpacked(e))
		}
	}
	var proposal *reinstall.Proposal
	propose := func(reader *olm.Reader) {
		sub := reader.Namespace(namespace).Subscription(pkg)
		if to := releaseFor(reader, sub, version); to != nil {
			proposal = reinstall.Operator(reader, sub, reinstall.Request{To: to, Cause: olm.ByHand}, r.server.Now)
		}
	}
	r.reachingCatalog(func() { r.settle(propose) })
	if proposal == nil || len(proposal.Steps) == 0 {
		return errRefused
	}
	writes, _ := proposal.Writes()
	if err := r.writeAll(writes); err != nil {
		return err
	}
	r.finishReinstall(namespace, pkg, r.server.Now)
	return nil
}

// releaseFor returns the release of a version, or without one the release that ran before. It returns nil if the catalog lacks that.
func releaseFor(reader *olm.Reader, sub *olm.Subscription, version string) *olm.Entry {
	content := reader.CatalogOf(sub).Catalog
	if content == nil {
		return nil
	}
	previous, _ := reinstall.Previous(reader, sub)
	return reinstall.Newest(content.Releases(sub.Package, sub.Channel), func(e *olm.Entry) bool {
		if version == "" {
			return e.CSV == previous
		}
		return e.Version.String() == version
	})
}

// finishReinstall takes the steps of the handover, side by side with the daemon.
func (r *run) finishReinstall(namespace, pkg string, began time.Time) {
	r.after(commandPace, func() {
		var underWay bool
		var step *reinstall.Step
		r.settle(func(reader *olm.Reader) {
			ns := reader.Namespace(namespace)
			last := ns.Reinstallation(pkg)
			underWay = last.UnderWay()
			if underWay {
				step = reinstall.Next(ns, last, commandClock{began, r.server.Now}, r.server.Now)
			}
		})
		if step != nil {
			_ = r.writeAll(step.Writes) // the next look starts from whatever came of them
		}
		if underWay && r.server.Now.Sub(began) < commandTimeout {
			r.finishReinstall(namespace, pkg, began)
		}
	})
}

func (r *run) writeAll(writes []olm.Write) error {
	for _, write := range writes {
		if err := r.server.Write(write); err != nil {
			return err
		}
	}
	return nil
}

// commandClock counts every wait from the command's start.
type commandClock struct{ began, now time.Time }

func (c commandClock) Lasted(_ string, d time.Duration) bool { return c.Reached(c.began.Add(d)) }
func (c commandClock) Reached(t time.Time) bool              { return !t.After(c.now) }
