package main

import (
	"cmp"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/plan"
)

func newPlan(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "plan [-f ROLLOUT] [-f DUMP]",
		Short: "Show what the daemon would do next, and why",
		Long: "Show what the daemon would do next, and why, if the rollouts in the files were applied. Without one, show it for\n" +
			"the cluster's own. It reads the cluster unless a dump is given, changes nothing, and needs no daemon.\n" +
			"--namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ". It exits 1 if there are findings,\n" +
			"or if a part of the plan could not be worked out.",
		Example: "  olmwave plan -f rollout.yaml\n  olmwave plan -f rollout.yaml -f must-gather/ --catalog catalog.json --now 2027-01-30T02:30:00Z",
		Args:    cobra.NoArgs,
	}
	files := addFiles(command, "A file with a rollout, or a file or folder with a dump")
	dumps := command.Flags().StringArray("dump", nil, "A file or folder to read as a dump, whatever it holds")
	catalogs, now, format := addCatalogs(command), addClock(command), addOutput(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		input, err := plan.Load(*files, *dumps, command.InOrStdin(), cmp.Or(kube.namespace(), defaultDaemonNamespace))
		if err != nil {
			return err
		}
		settle, err := dumped(input.Snapshot, input.Source, nil)
		if input.Snapshot == nil {
			settle, err = kube.live(command.Context(), "")
		}
		if err == nil {
			settle, err = catalogs.supply(settle, slices.Concat(*files, *dumps)...)
		}
		if err != nil {
			return err
		}
		var previews []plan.Preview
		var undecided error
		if err := settle(func(r *olm.Reader) { previews, undecided = input.Decide(r, now.Time) }); err != nil || undecided != nil {
			return cmp.Or(err, undecided)
		}
		return printPreviews(command.OutOrStdout(), *format, previews)
	}
	return command
}

func printPreviews(out io.Writer, format output, previews []plan.Preview) error {
	separator := ""
	for _, p := range previews {
		var err error
		if format == asJSON {
			err = printJSON(out, p)
		} else {
			_, err = io.WriteString(out, separator+p.Page())
		}
		if separator = "\n"; err != nil {
			return err
		}
	}
	if slices.ContainsFunc(previews, func(p plan.Preview) bool { return p.HasFindings() || len(p.Unknown) > 0 }) {
		return errFindings
	}
	return nil
}
