package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/release"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newRelease(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "release [--apply]",
		Short: "Show, or restore, the approval modes and replica counts that olmwave changed",
		Long: "Show the approval modes and replica counts that olmwave changed and the holds that it left, in the whole cluster.\n" +
			"With --apply, restore them. OLM then upgrades Automatic operators as it likes, and dormant ones start.\n" +
			"The daemon must be gone. It exits 1 if a namespace has to be left for later.",
		Args: cobra.NoArgs,
	}
	output := addOutput(command)
	apply := command.Flags().Bool("apply", false, "Make the changes")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if cmp.Or(kube.namespace(), defaultDaemonNamespace) != defaultDaemonNamespace {
			return errors.New("release covers the whole cluster and finds the daemon wherever it is: leave out --namespace")
		}
		read, err := kube.live(command.Context(), metav1.NamespaceAll)
		if err != nil {
			return err
		}
		var plan *release.Plan
		var running error
		readErr := read(func(r *olm.Reader) {
			running = release.CheckDaemonGone(r, time.Now())
			plan, err = release.New(r, time.Now())
		})
		switch {
		case cmp.Or(readErr, err) != nil:
			return cmp.Or(readErr, err)
		case running != nil && *apply:
			return running
		case running != nil:
			command.PrintErrln("Warning:", status.Plain(running.Error()))
		case *apply:
			if err := applyRelease(command.Context(), kube, plan); err != nil {
				return err
			}
		}
		if *output == asJSON {
			err = printJSON(command.OutOrStdout(), plan)
		} else {
			_, err = io.WriteString(command.OutOrStdout(), releaseText(plan, *apply))
		}
		if err == nil && len(plan.Postponed) > 0 {
			return errFindings
		}
		return err
	}
	return command
}

func applyRelease(ctx context.Context, kube *kubeFlags, plan *release.Plan) error {
	client, err := kube.client()
	if err != nil {
		return err
	}
	return plan.Apply(func(w olm.Write) error {
		_, err := client.Write(ctx, w)
		return err
	})
}

func releaseText(plan *release.Plan, applied bool) string {
	var text strings.Builder
	switch {
	case len(plan.Steps) == 0 && len(plan.Postponed) == 0:
		text.WriteString("There is nothing to restore.\n")
	case applied:
		text.WriteString("Done:\n")
	default:
		text.WriteString("Nothing was changed. With --apply, olmwave would:\n")
	}
	for _, step := range plan.Steps {
		fmt.Fprintf(&text, "  %s: %s\n", step.Namespace, status.Plain(step.Message))
	}
	for _, note := range plan.Notes {
		fmt.Fprintf(&text, "Note: %s\n", status.Plain(note))
	}
	if applied && len(plan.Steps) > 0 {
		text.WriteString("OLM may be making a Manual plan at this moment. Run this again in a minute, and it names any that waits.\n")
	}
	for _, namespace := range plan.Postponed {
		fmt.Fprintf(&text, "Left for later: %s, where a plan is being installed under a hold. Run this again when it has finished.\n", namespace)
	}
	return text.String()
}
