package scenario

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

// Play is New for programs: it starts a cluster, plays a scenario on it, and returns what failed.
func Play(ctx context.Context, options cluster.Options, play func(*Scenario)) error {
	c, err := cluster.Start(ctx, options)
	if err != nil {
		return err
	}
	playing, cancel := context.WithCancel(ctx)
	p := &program{ctx: playing}
	done := make(chan struct{})
	go func() {
		defer close(done)
		play(On(p, c))
	}()
	<-done
	cancel()
	if ctx.Err() != nil {
		p.err = nil // An interruption needs no description of the cluster.
	}
	for _, cleanup := range slices.Backward(p.cleanups) {
		cleanup()
	}
	return errors.Join(ctx.Err(), p.err, c.Stop())
}

// program stands in for testing.T.
type program struct {
	ctx      context.Context
	err      error
	cleanups []func()
}

func (p *program) Helper()                  {}
func (p *program) Failed() bool             { return p.err != nil }
func (p *program) Context() context.Context { return p.ctx }
func (p *program) Cleanup(cleanup func())   { p.cleanups = append(p.cleanups, cleanup) }

func (p *program) Logf(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

func (p *program) Fatalf(format string, args ...any) {
	p.err = fmt.Errorf(format, args...)
	runtime.Goexit()
}
