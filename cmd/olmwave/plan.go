package main

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm"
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
			"It exits 1 if a wave would stall, or if a part of the plan could not be worked out. Warnings alone exit 0.\n\n" +
			"-o markdown prints a comment for a pull request, and leaves out diffs that would take it past 60,000 characters.\n" +
			"-o json prints each rollout's status.json, with the further fields deletions, warnings, actions, hops, laterEntries, unknown, catalogs and notes.",
		Example: "  olmwave plan -f rollout.yaml --diff\n  olmwave plan -f rollout.yaml -f must-gather/ --catalog catalog.json --now 2027-01-30T02:30:00Z",
		Args:    onlyFlags,
	}
	flags, format := addPreviewFlags(command, kube), addOutput(command, asMarkdown)
	diff := command.Flags().Bool("diff", false, "Also show what each upgrade changes: rights, CRDs, Deployments, webhooks, other objects and images")
	command.RunE = func(command *cobra.Command, _ []string) error {
		previews, _, err := flags.preview(plan.Options{Bundles: *diff})
		if err != nil {
			return err
		}
		for i, p := range previews {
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
		return findingsIf(slices.ContainsFunc(previews, (*plan.Preview).Fails))
	}
	return command
}

// previewFlags are the flags of the commands that play a rollout in advance.
type previewFlags struct {
	command      *cobra.Command
	kube         *kubeFlags
	files, dumps *[]string
	catalogs     *catalogFlags
	now          *clock
}

func addPreviewFlags(command *cobra.Command, kube *kubeFlags) previewFlags {
	return previewFlags{
		command: command, kube: kube, catalogs: addCatalogs(command).withLater(), now: addClock(command),
		files: addFiles(command, "A file with a rollout, or a file or folder with a dump"),
		dumps: command.Flags().StringArray("dump", nil, "A file or folder to read as a dump, even if it has only rollouts; the flag may be repeated"),
	}
}

// preview reads what the flags name, and previews each rollout.
func (f previewFlags) preview(options plan.Options) (previews []*plan.Preview, input *plan.Input, err error) {
	defer showProgress(f.command, "Reading the cluster and its catalogs")()
	ctx := f.command.Context()
	options.DaemonNamespace, f.catalogs.fetchable = cmp.Or(f.kube.namespace(), defaultDaemonNamespace), options.Bundles
	if input, err = plan.Load(*f.files, *f.dumps, f.command.InOrStdin(), options); err != nil {
		return nil, nil, err
	}
	settle, err := dumped(input.Snapshot, input.Source, nil)
	if input.Snapshot == nil {
		settle, err = f.kube.live(ctx, "")
	}
	if err == nil {
		settle, err = f.catalogs.supply(settle, slices.Concat(*f.files, *f.dumps)...)
	}
	if err != nil {
		return nil, nil, err
	}
	var undecided error
	if err := settle(func(r *olm.Reader) { previews, undecided = input.Decide(r, f.now.Time) }); err != nil || undecided != nil {
		return nil, nil, cmp.Or(err, undecided)
	}
	for _, p := range previews {
		if options.Bundles {
			err = errors.Join(err, p.Fetch(ctx))
		}
	}
	return previews, input, err
}
