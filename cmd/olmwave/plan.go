package main

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const asMarkdown output = "markdown"

func newPlan(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "plan [-f ROLLOUT] [-f DUMP]",
		Short: "Show what every wave of a rollout would do, and what would stop it",
		Long: "Show what the daemon would do now and in every later wave, if the rollouts in the files were applied. Without a file of\n" +
			"rollouts, show it for the cluster's own. It reads the cluster unless a dump is given, changes nothing, and needs no daemon.\n" +
			"--namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ". ConfigMaps of manifests that you give with -f count as applied.\n\n" +
			"It first lists what the Policies of every wave delete, and counts each deletion as a warning.\n" +
			"It pulls the bundle of every upgrade, and makes the checks of preflight on each.\n" +
			"It exits 1 if a wave would stall, or if a part of the plan could not be worked out. Warnings alone exit 0.\n\n" +
			"-o markdown prints a comment for a pull request, and leaves out diffs that would take it past 60,000 characters.\n" +
			"-o json prints each rollout's status.json, with the further fields deletions, warnings, actions, hops, laterEntries, unknown, catalogs and notes.",
		Example: "  olmwave plan -f rollout.yaml --diff\n  olmwave plan -f rollout.yaml -f must-gather/ --catalog catalog.json --now 2027-01-30T02:30:00Z",
		Args:    onlyFlags,
	}
	flags, format := addPreviewFlags(command, kube), addOutput(command, asMarkdown)
	diff := command.Flags().Bool("diff", false, "Also show what each upgrade changes: rights, CRDs, Deployments, webhooks, other objects and images")
	command.RunE = func(command *cobra.Command, _ []string) error {
		s, err := flags.preview(plan.Options{Bundles: *diff})
		if err == nil {
			err = s.pulling(func(p *plan.Preview, puller *bundles.Puller) error {
				return lookIntoBundles(command.Context(), p, puller, s.settle)
			})
		}
		if err != nil {
			return err
		}
		for i, p := range s.previews {
			if *diff {
				p.Compare()
			}
			page := p.Page
			if *format == asMarkdown {
				page = p.Markdown
			}
			if err := format.print(command.OutOrStdout(), p, func() string { return strings.Repeat("\n", min(i, 1)) + page() }); err != nil {
				return err
			}
		}
		return findingsIf(slices.ContainsFunc(s.previews, (*plan.Preview).Fails))
	}
	return command
}

// lookIntoBundles reads the bundles of a preview's hops, and adds what preflight and the lock have against them. puller may be nil.
func lookIntoBundles(ctx context.Context, p *plan.Preview, puller *bundles.Puller, read settle) error {
	unread, err := p.ReadBundles(ctx, puller)
	if err != nil {
		return err
	}
	if puller != nil && len(unread) == 0 {
		unread = p.CheckLock(ctx, puller)
	}
	p.Unknown = append(p.Unknown, unread...)
	var held []status.Finding
	err = read(func(r *olm.Reader) { held = p.Preflight(r) })
	p.Hold(held)
	return err
}
