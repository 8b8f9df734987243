package main

import (
	"context"
	"errors"
	"time"

	"github.com/olmwave/olmwave/olm/dump"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/olm"
)

// settle calls decide until all that it asks for has been read. Only the last call counts.
type settle func(decide func(*olm.Reader)) error

// live reads OLM's objects in one namespace of the cluster, or in all.
func (k *kubeFlags) live(ctx context.Context, namespace string) (settle, error) {
	reading, err := k.read(ctx)
	if err != nil {
		return nil, err
	}
	snapshot, err := reading.Snapshot(ctx, namespace)
	return func(decide func(*olm.Reader)) error { return reading.Settle(ctx, snapshot, decide) }, err
}

// liveOrDumped reads the files, or with none, the cluster.
func (k *kubeFlags) liveOrDumped(command *cobra.Command, files []string, namespace string) (settle, error) {
	if len(files) > 0 {
		return dumped(dump.Read(files, command.InOrStdin()))
	}
	return k.live(command.Context(), namespace)
}

// dumped takes what dump.Read returns. A dump answers every question at once.
func dumped(snapshot *olm.Snapshot, source olm.Source, err error) (settle, error) {
	return func(decide func(*olm.Reader)) error {
		decide(olm.NewReader(snapshot, source))
		return nil
	}, err
}

func addFiles(command *cobra.Command, usage string) *[]string {
	return command.Flags().StringArrayP("filename", "f", nil, usage+"; - is standard input, and the flag may be repeated")
}

// clock is the value of --now.
type clock struct{ time.Time }

func addClock(command *cobra.Command) *clock {
	c := &clock{time.Now()}
	command.Flags().Var(c, "now", "The time to take as the present, to try a window or to read an old dump, such as 2027-01-31T02:00:00Z")
	return c
}

func (c *clock) String() string { return "" }
func (c *clock) Type() string   { return "time" }

func (c *clock) Set(value string) (err error) {
	if c.Time, err = time.Parse(time.RFC3339, value); err != nil {
		return errors.New("must be a time with its zone, such as 2027-01-31T02:00:00Z")
	}
	return nil
}
