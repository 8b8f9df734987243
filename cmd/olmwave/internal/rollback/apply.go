package rollback

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Waits between two looks at the cluster. The first kind reads all of it, and the second one namespace.
const (
	beginPace   = 2 * time.Second
	advancePace = 500 * time.Millisecond
)

// Applier carries a request out.
type Applier struct {
	Request
	Client *cluster.Client
	// Read calls decide on a fresh view of a namespace, or of all.
	Read func(ctx context.Context, namespace string, decide func(*olm.Reader)) error
	// Say gets a line for each step and each wait.
	Say func(string)

	clock   clock
	awaited string
}

// Apply returns once the release runs, or is refused, or the context has ended.
func (a *Applier) Apply(ctx context.Context) (*Outlook, error) {
	a.clock = clock{}
	o, err := a.begin(ctx)
	if err == nil && len(o.Refusals) == 0 {
		err = a.finish(ctx, o)
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("the time ran out while waiting for %s. Run this again to go on, or see what is wrong with %s",
			cmp.Or(a.awaited, "the cluster"), status.Command("olmwave", "diagnose", "-n", a.Namespace, "--stall-after=0s"))
	}
	return o, err
}

// begin returns an outlook whose reinstall has begun, or that is refused.
func (a *Applier) begin(ctx context.Context) (o *Outlook, err error) {
	for {
		var tidy *reinstall.Step
		readErr := a.Read(ctx, metav1.NamespaceAll, func(r *olm.Reader) {
			o, err = a.Look(r, time.Now())
			tidy = reinstall.EndUnpacking(r, a.clock)
		})
		if err := cmp.Or(readErr, err); err != nil {
			return nil, err
		}
		switch p := o.proposal; {
		case tidy != nil:
			err = a.take(ctx, tidy)
		case p == nil, len(p.Refusals) > 0:
			return o, nil
		case p.Unpack != nil:
			err = a.take(ctx, p.Unpack)
		case p.Awaits != "":
			err = a.await(ctx, p.Awaits, beginPace)
		default:
			err = a.start(ctx, p)
			if err == nil {
				return o, nil
			}
		}
		if err != nil && !lostRace(err) {
			return nil, err
		}
	}
}

// lostRace reports whether the cluster has changed since it was read. The next look starts from that.
func lostRace(err error) bool {
	return errors.Is(err, olm.ErrCacheStale) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err)
}

func (a *Applier) start(ctx context.Context, p *reinstall.Proposal) error {
	if _, err := cluster.NewChecker(a.Client).Check(ctx, p.Preconditions); err != nil {
		return err
	}
	for i, step := range p.Steps {
		if i == len(p.Steps)-1 && !p.Resumed {
			id, err := a.storeReceipt(ctx, p.Receipt)
			if err != nil {
				return err
			}
			step.Writes[0] = step.Writes[0].WithReceipt(id)
		}
		if err := a.take(ctx, &step); err != nil {
			return err
		}
	}
	return nil
}

// storeReceipt comes before the write that the receipt is for, as in the daemon.
func (a *Applier) storeReceipt(ctx context.Context, receipt receipts.Receipt) (id string, err error) {
	receipt.At = time.Now().UTC().Truncate(time.Millisecond)
	receipt.ID = decision.Fingerprint(time.Now().UnixNano(), receipt.Text())
	_, err = a.Client.Write(ctx, receipts.Intent([]receipts.Receipt{receipt}, a.DaemonNamespace))
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		a.Say(fmt.Sprintf("No history can be written in %s, so the only record is the annotation %s.", a.DaemonNamespace, olm.ReinstallAnnotation))
		err = nil
	}
	return receipt.ID, err
}

func (a *Applier) finish(ctx context.Context, o *Outlook) error {
	hasWork := !o.Done
	for !o.Done {
		var p progress
		var err error
		readErr := a.Read(ctx, a.Namespace, func(r *olm.Reader) {
			var s subject
			if s, err = a.subject(r); err == nil {
				p = s.advance(o.csv, a.clock, time.Now())
			}
		})
		switch err = cmp.Or(readErr, err); {
		case err != nil:
		case p.failure != "":
			err = errors.New(p.failure)
		case p.step != nil:
			err = a.take(ctx, p.step)
		case p.awaits != "":
			err = a.await(ctx, p.awaits, advancePace)
		default:
			o.Done = true
		}
		if err != nil && !lostRace(err) {
			return err
		}
	}
	if hasWork {
		if err := a.tidy(ctx, a.lookAgain); err != nil {
			return err
		}
	}
	// The plan in the namespace for unpacking may have come only after the bundle could be read.
	return a.tidy(ctx, func(r *olm.Reader) *reinstall.Step { return reinstall.EndUnpacking(r, a.clock) })
}

// tidy takes a step that may be needed, and that another may take first.
func (a *Applier) tidy(ctx context.Context, find func(*olm.Reader) *reinstall.Step) error {
	var step *reinstall.Step
	err := a.Read(ctx, metav1.NamespaceAll, func(r *olm.Reader) { step = find(r) })
	if err != nil || step == nil {
		return err
	}
	if err := a.take(ctx, step); !lostRace(err) {
		return err
	}
	return nil
}

// lookAgain is for an OLM that has failed to resolve during the handover, and would not try again by itself.
func (a *Applier) lookAgain(r *olm.Reader) *reinstall.Step {
	ns := r.Namespace(a.Namespace)
	hasFailed := func(sub *olm.Subscription) bool { return sub.Condition(operators.SubscriptionResolutionFailed) != nil }
	if !slices.ContainsFunc(ns.Subscriptions, hasFailed) {
		return nil
	}
	return &reinstall.Step{Message: "have OLM resolve " + ns.Name + " again", Writes: ns.Subscriptions.Nudge(time.Now())}
}

func (a *Applier) take(ctx context.Context, step *reinstall.Step) error {
	for _, w := range step.Writes {
		if _, err := a.Client.Write(ctx, w); err != nil {
			return fmt.Errorf("cannot %s: %w\nIt is safe to run this again", step.Message, err)
		}
	}
	a.Say("Done: " + step.Message)
	return nil
}

func (a *Applier) await(ctx context.Context, what string, pace time.Duration) error {
	if what != a.awaited {
		a.Say("Waiting for " + what)
	}
	a.awaited = what
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pace):
		return nil
	}
}

// clock holds when each key was first asked about.
type clock map[string]time.Time

func (c clock) Lasted(key string, d time.Duration) bool {
	if c[key].IsZero() {
		c[key] = time.Now()
	}
	return c.Reached(c[key].Add(d))
}

func (clock) Reached(t time.Time) bool { return !t.After(time.Now()) }
