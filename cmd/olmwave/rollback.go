package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/rollback"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/reinstall"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const reinstallHelp = "Without --apply, it shows the checks and the steps, and changes nothing. It refuses whatever would lose data or break another\n" +
	"operator, and then exits 1. The Deployment, the Subscription, the CRDs and their objects stay. It needs no daemon.\n" +
	"If it is interrupted, run it again. --namespace is the daemon's, which has the history, and defaults to " + defaultDaemonNamespace + "."

func newRollback(kube *kubeFlags) *cobra.Command {
	return reinstalling(kube, &rollback.Request{}, &cobra.Command{
		Use:     "rollback NAMESPACE/PACKAGE [--apply]",
		Short:   "Take an operator back to the last release that worked",
		Long:    "Take an operator or an extension back to the release that ran before the present one.\n" + reinstallHelp,
		Example: "  olmwave rollback databases/db\n  olmwave rollback databases/db --apply",
	})
}

func newReinstall(kube *kubeFlags) *cobra.Command {
	request := &rollback.Request{}
	command := reinstalling(kube, request, &cobra.Command{
		Use:     "reinstall NAMESPACE/PACKAGE --to VERSION [--apply]",
		Short:   "Move an operator to any release in its catalog, with or without an upgrade edge",
		Long:    "Move an operator or an extension to any release in its catalog, older or newer. Releases in between are passed over.\n" + reinstallHelp,
		Example: "  olmwave reinstall databases/db --to 1.2.1 --apply",
		PreRunE: func(*cobra.Command, []string) error {
			if request.To == "" {
				return errors.New("name a release with --to, or use olmwave rollback for the one that ran before")
			}
			return nil
		},
	})
	command.Flags().StringVar(&request.To, "to", "", "The `VERSION` to go to, such as 1.2.1, or the name of its CSV")
	return command
}

// waivable are the checks that a reinstall can pass over. OLM itself enforces the others.
var waivable = []string{string(reinstall.DataLoss), string(reinstall.RequirementBroken), string(preflight.APINotServed), string(preflight.BundleUnsupported)}

// reinstalling completes a command that carries out a request.
func reinstalling(kube *kubeFlags, request *rollback.Request, command *cobra.Command) *cobra.Command {
	output, catalogs := addOutput(command), addCatalogs(command)
	apply := command.Flags().Bool("apply", false, "Make the changes, and wait until the release runs")
	timeout := command.Flags().Duration("timeout", 15*time.Minute, "How long --apply may take")
	waive := command.Flags().StringSlice("waive", nil, "Accept what a `CHECK` finds: "+strings.Join(waivable, ", ")+". Objects that could lose something are saved first")
	read := func(ctx context.Context, namespace string, decide func(*olm.Reader)) error {
		read, err := kube.live(ctx, namespace)
		if err == nil && namespace == metav1.NamespaceAll {
			read, err = catalogs.supply(read)
		}
		if err != nil {
			return err
		}
		return read(decide)
	}
	command.Args = cobra.ExactArgs(1)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if err := completeRequest(request, args[0], *waive); err != nil {
			return err
		}
		request.DaemonNamespace = cmp.Or(kube.namespace(), defaultDaemonNamespace)
		var outlook *rollback.Outlook
		if *apply {
			applier := &rollback.Applier{Request: *request, Read: read, Say: func(line string) { command.PrintErrln(status.Plain(line)) }}
			if applier.Client, err = kube.client(); err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(command.Context(), *timeout)
			defer cancel()
			outlook, err = applier.Apply(ctx)
		} else {
			readErr := read(command.Context(), metav1.NamespaceAll, func(r *olm.Reader) { outlook, err = request.Look(r, time.Now()) })
			err = cmp.Or(readErr, err)
		}
		if err != nil {
			return err
		}
		return cmp.Or(output.print(command.OutOrStdout(), outlook, outlook.Text), findingsIf(!outlook.Clean()))
	}
	return command
}

func completeRequest(request *rollback.Request, operator string, waive []string) error {
	request.Namespace, request.Package, _ = strings.Cut(operator, "/")
	if request.Namespace == "" || request.Package == "" {
		return fmt.Errorf("%q is not of the form NAMESPACE/PACKAGE", operator)
	}
	for _, check := range waive {
		if !slices.Contains(waivable, check) {
			return fmt.Errorf("--waive takes %s, and not %q", strings.Join(waivable, ", "), check)
		}
		request.Waive = append(request.Waive, v1alpha1.Check(check))
	}
	return nil
}
