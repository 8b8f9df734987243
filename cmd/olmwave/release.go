package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/release"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newRelease(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "release [NAMESPACE/PACKAGE] [--apply]",
		Short: "Show, or restore, the approval modes, replica counts and versions that olmwave changed",
		Long: "Show the approval modes, replica counts and versions of extensions that olmwave changed, and the holds that it left.\n" +
			"With --apply, restore them. OLM then upgrades Automatic operators as it likes, and dormant ones start.\n" +
			"For the whole cluster, the daemon must be gone. For one operator, or with --namespace for one namespace, it may\n" +
			"run, but no enforcing rollout may manage that. It exits 1 if a namespace has to be left for later.",
		Example: "  olmwave release --apply\n  olmwave release -n logging\n  olmwave release openshift-operators/web --apply",
		Args:    cobra.MaximumNArgs(1),
	}
	output := addOutput(command)
	apply := command.Flags().Bool("apply", false, "Make the changes")
	command.RunE = func(command *cobra.Command, args []string) error {
		scope, err := releaseScope(kube.namespace(), args)
		if err != nil {
			return err
		}
		read, err := kube.live(command.Context(), metav1.NamespaceAll)
		if err != nil {
			return err
		}
		var plan *release.Plan
		var running error
		readErr := read(func(r *olm.Reader) {
			plan, err = release.New(r, scope, time.Now())
			if scope == (release.Scope{}) {
				running = release.CheckDaemonGone(r, time.Now())
			} else if err == nil {
				err = release.CheckUnmanaged(r, scope, defaultDaemonNamespace, time.Now())
			}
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
		err = output.print(command.OutOrStdout(), plan, func() string { return releaseText(plan, *apply) })
		return cmp.Or(err, findingsIf(len(plan.Postponed) > 0))
	}
	return command
}

func releaseScope(namespace string, args []string) (scope release.Scope, err error) {
	if len(args) == 0 {
		// The daemon's own namespace has no operators, and other commands take it to find the daemon.
		if namespace != defaultDaemonNamespace {
			scope.Namespace = namespace
		}
		return scope, nil
	}
	var qualified bool
	scope.Namespace, scope.Package, qualified = strings.Cut(args[0], "/")
	if !qualified {
		scope = release.Scope{Namespace: namespace, Package: args[0]}
	}
	if scope.Namespace == "" || scope.Package == "" || cmp.Or(namespace, scope.Namespace) != scope.Namespace {
		return scope, fmt.Errorf("%q does not name one operator: write NAMESPACE/PACKAGE, or -n NAMESPACE for all of a namespace", args[0])
	}
	return scope, nil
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
