package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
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
	read := func(decide func(*olm.Reader)) error { return reading.Settle(ctx, snapshot, decide) }
	if err == nil && namespace != "" && len(snapshot.Namespace(namespace).Subscriptions) == 0 {
		err = checkNamespace(read, namespace)
	}
	return read, err
}

// checkNamespace keeps a mistyped namespace from passing for one without faults.
func checkNamespace(read settle, name string) error {
	var missing bool
	err := read(func(r *olm.Reader) {
		found, answer := olm.Read(r, olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("Namespace"), Name: name}, olm.Identity)
		missing = answer.State == olm.Known && len(found) == 0
	})
	if missing {
		return fmt.Errorf("there is no namespace %s", name)
	}
	return err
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

// onlyFlags is cobra.NoArgs for a command that takes files.
func onlyFlags(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("unexpected argument %q: name a file with -f", args[0])
	}
	return nil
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
