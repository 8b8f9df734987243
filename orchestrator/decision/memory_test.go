package decision

import (
	"errors"
	"strings"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// player makes one decision after another, as the daemon would.
type player struct {
	rollout v1alpha1.OperatorRollout
	memory  Memory
	now     time.Time
}

func newPlayer() *player {
	return &player{rollout: v1alpha1.OperatorRollout{Spec: v1alpha1.Spec{Mode: v1alpha1.Enforce}}, now: time.Unix(1e9, 0)}
}

// turn decides, has every action end with err, and moves on to the next wake-up.
func (pl *player) turn(err error, decide func(*Pass)) *Pass {
	p := NewPass(Input{Rollout: &pl.rollout, Memory: pl.memory}, olm.NewReader(olm.NewSnapshot(nil), nil), pl.now)
	decide(p)
	pl.memory = p.NextMemory()
	for i := range p.Actions {
		if a := &p.Actions[i]; err == nil {
			pl.memory.Succeeded(a, pl.now)
		} else {
			pl.memory.Failed(a, a.Writes[0], err, pl.now)
		}
	}
	if !p.Wake.IsZero() {
		pl.now = p.Wake
	}
	return p
}

func action() Action {
	return Action{Message: "do it", Attempt: Attempt{Key: "it"}, Writes: []olm.Write{{Verb: olm.Delete, Resource: olm.InstallPlans.Resource()}}}
}

func TestRepairsAreSpacedAndBoundedUntilRetried(t *testing.T) {
	pl := newPlayer()
	repair := func(p *Pass) { p.Repair(v1alpha1.ReplacePlan, action()) }
	var made []time.Duration
	var last *Pass
	for start := pl.now; last == nil || (len(last.Findings) == 0 && len(made) < 10); {
		last = pl.turn(nil, repair)
		if len(last.Actions) > 0 {
			made = append(made, last.Now.Sub(start))
		}
	}
	if len(made) != 3 || made[1] != 30*time.Second || made[2] != 150*time.Second || last.Findings[0].Reason != RepairsExhausted {
		t.Fatalf("repairs at %v, then %v", made, last.Findings)
	}
	pl.rollout.Annotations = map[string]string{v1alpha1.RetryAnnotation: "1"}
	if len(pl.turn(nil, repair).Actions) != 1 {
		t.Error("the retry annotation restarted nothing")
	}
}

func TestARefusedWriteNamesTheMissingRule(t *testing.T) {
	pl := newPlayer()
	forbidden := apierrors.NewForbidden(olm.InstallPlans.Resource().GroupResource(), "p", errors.New(`User "olmwave" cannot delete resource "installplans"`))
	do := func(p *Pass) { p.Do(action()) }
	pl.turn(forbidden, do)
	p := pl.turn(forbidden, do)
	if len(p.Actions) != 0 || len(p.Findings) != 1 || !strings.Contains(p.Findings[0].Text, `resources: ["installplans"], verbs: ["delete"]`) {
		t.Fatalf("actions %v, findings %v", p.Actions, p.Findings)
	}
	pl.turn(nil, do)
	if p := pl.turn(nil, do); len(p.Findings) > 0 {
		t.Errorf("after a success: %v", p.Findings)
	}
}

func TestALaggingWatchIsNoRefusalAndThrottlingIsHonoured(t *testing.T) {
	var m Memory
	a, now := action(), time.Now()
	for range 50 {
		m.Failed(&a, olm.Write{}, &olm.CheckError{Err: olm.ErrCacheStale}, now)
	}
	m.Failed(&a, a.Writes[0], errors.New("a hiccup"), now)
	f := m.Failures[a.Key()]
	if _, lasting := f.finding(&a, "olmwave"); lasting || f.RetryAt.Sub(now) > time.Second {
		t.Errorf("after one refusal: %+v", f)
	}
	m.Failed(&a, a.Writes[0], apierrors.NewTooManyRequests("", 7), now)
	if delay := m.Failures[a.Key()].RetryAt.Sub(now); delay != 7*time.Second {
		t.Errorf("asked to wait 7s, it waits %s", delay)
	}
}

func TestAClockRunsOnlyWhileItIsAskedAbout(t *testing.T) {
	pl := newPlayer()
	var lasted bool
	ask := func(p *Pass) { lasted = p.Lasted("it", time.Minute) }
	pl.turn(nil, ask)
	pl.turn(nil, ask)
	if !lasted {
		t.Error("a minute has passed")
	}
	pl.turn(nil, func(*Pass) {})
	pl.turn(nil, ask)
	if lasted {
		t.Error("the clock should have started again")
	}
}
