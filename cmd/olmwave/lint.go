package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newLint() *cobra.Command {
	command := &cobra.Command{
		Use:   "lint PATH...",
		Short: "Check manifests and rollouts without a cluster, and print the order of waves",
		Long: "Check manifests and rollouts without a cluster, and print the order of waves.\n" +
			"A PATH is a file, a folder to search for YAML and JSON, or - for standard input. It exits 1 on errors, and 0 on warnings alone.",
		Example: "  olmwave lint --rollout rollout.yaml manifests/\n" +
			"  kubectl kustomize . | olmwave lint -",
		Args: cobra.MinimumNArgs(1),
	}
	output := addOutput(command)
	rollout := command.Flags().String("rollout", "", "A rollout `FILE` that supplies the values, which makes an unfilled placeholder an error")
	command.RunE = func(command *cobra.Command, paths []string) error {
		report, err := lint.Paths(paths, *rollout, command.InOrStdin())
		if err != nil {
			return err
		}
		if *output == asJSON {
			err = printJSON(command.OutOrStdout(), report)
		} else {
			_, err = io.WriteString(command.OutOrStdout(), lintText(report))
		}
		if err == nil && report.Count(status.Error) > 0 {
			return errFindings
		}
		return err
	}
	return command
}

func lintText(report *lint.Report) string {
	var text strings.Builder
	line := func(format string, args ...any) { text.WriteString(status.Plain(fmt.Sprintf(format, args...)) + "\n") }
	objects := 0
	for _, wave := range report.Waves {
		line("Wave %d", wave.Wave)
		for _, o := range wave.Objects {
			verb := "apply"
			objects++
			if o.CheckOnly {
				verb = "check"
			} else if o.Absent {
				verb = "delete"
			}
			line("  %s %s (%s:%d)", verb, o.Title, o.File, o.Line)
		}
	}
	if len(report.Unmanaged) > 0 {
		line("Unmanaged")
	}
	for _, file := range report.Unmanaged {
		line("  %s", file)
	}
	if text.Len() > 0 {
		line("")
	}
	for _, p := range report.Problems {
		line("%s", p.Long())
	}
	line("Errors: %d. Warnings: %d. Objects in waves: %d.", report.Count(status.Error), report.Count(status.Warning), objects)
	return text.String()
}
