package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/lockfile"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/lock"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newLock(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "lock -f ROLLOUT [-w]",
		Short: "Record every bundle that a rollout would install, so that no other is approved",
		Long: "Print a rollout's file with spec.lock, which lists every bundle on each operator's route by its CSV and its digest.\n" +
			"The routes are those that olmwave plan shows. Unless the rollout says otherwise, it also gets steering: WhenNeeded,\n" +
			"which keeps OLM to the lock when the catalog has newer releases. With -o json, it prints only the lock.\n\n" +
			"A bundle that the cluster has installed is locked as its InstallPlan or its receipt shows it. One that the file has locked\n" +
			"already keeps its digest. Where the catalog now has other content, it says so, and locks that only with --accept.\n\n" +
			"No other line of the file changes, except that flow style and JSON are laid out anew, and UTF-16 becomes UTF-8.",
		Example: "  olmwave lock -f rollout.yaml -w\n  olmwave lock -f rollout.yaml -f dump.yaml --catalog catalog.json > locked.yaml",
		Args:    onlyFlags,
	}
	flags, format := addPreviewFlags(command, kube), addOutput(command)
	write := command.Flags().BoolP("write", "w", false, "Rewrite the file instead of printing it, keeping its comments")
	accepted := command.Flags().StringSlice("accept", nil, "Lock this `CSV` as the catalog has it now, though other content was installed or locked; the flag may be repeated")
	command.RunE = func(command *cobra.Command, _ []string) error {
		if *write && slices.Contains(*flags.files, dump.Stdin) && len(*flags.files) == 1 {
			return errors.New("-w cannot rewrite standard input")
		}
		collectEagerly() // the file is parsed several times, beside the catalog
		s, err := flags.preview(plan.Options{Unlock: true})
		if err == nil {
			err = s.readTags()
		}
		if err != nil {
			return err
		}
		files, edits, err := lockFiles(command, s.input, s.previews, *accepted)
		if err != nil {
			return err
		}
		for i, file := range files {
			if *write {
				if err = errors.Join(err, replaceFile(file.Path, file.Text)); err == nil {
					command.PrintErrf("Wrote the lock to %s.\n", status.Plain(file.Path))
				}
			} else if *format == asText {
				_, err = fmt.Fprintf(command.OutOrStdout(), "%s%s", strings.Repeat("---\n", min(i, 1)), file.Text)
			}
		}
		for _, edit := range edits {
			if *format == asJSON {
				err = errors.Join(err, printJSON(command.OutOrStdout(), edit))
			}
		}
		return err
	}
	return command
}

// readTags pulls the bundles that can be locked only by their manifests.
func (s *previewing) readTags() error {
	return s.pulling(func(p *plan.Preview, puller *bundles.Puller) error {
		if puller != nil {
			p.Forecast.Unknown = append(p.Forecast.Unknown, p.ReadTags(s.command.Context(), puller)...)
		}
		return nil
	})
}

// lockFiles returns the rollouts' files with their locks. It changes nothing unless all can be locked.
func lockFiles(command *cobra.Command, input *plan.Input, previews []*plan.Preview, accepted []string) (files []*plan.File, edits []lockfile.Edit, err error) {
	for _, p := range previews {
		written, found := input.Written[p.Rollout]
		if !found {
			return nil, nil, errors.New("name the rollout's file with -f")
		}
		edit := lockfile.Edit{Rollout: p.Rollout, Steer: written.Steering == ""}
		var warnings []string
		p.Evidence.Earlier, p.Evidence.Accepted = written.Locks, accepted
		if edit.Lock, warnings, err = lock.New(p.Forecast, p.Reader, p.Evidence); err != nil {
			return nil, nil, err
		}
		if written.Steering == v1alpha1.Never {
			warnings = append(warnings, "with steering: Never, the rollout stalls if a newer release takes the place of a locked one")
		}
		for _, warning := range slices.Concat(warnings, p.Unasked) {
			command.PrintErrln("Warning:", status.Plain(warning))
		}
		if written.File.Text, err = edit.Apply(written.File.Text); err != nil {
			return nil, nil, fmt.Errorf("%s: %w", dump.Name(written.File.Path), err)
		}
		edits = append(edits, edit)
		if !slices.Contains(files, written.File) {
			files = append(files, written.File)
		}
	}
	for _, csv := range accepted {
		if !slices.ContainsFunc(edits, func(edit lockfile.Edit) bool { return lists(edit.Lock, csv) }) {
			return nil, nil, fmt.Errorf("--accept: the lock has no CSV named %s", csv)
		}
	}
	return files, edits, nil
}

func lists(operators []v1alpha1.LockedOperator, csv string) bool {
	return slices.ContainsFunc(operators, func(o v1alpha1.LockedOperator) bool {
		return slices.ContainsFunc(o.Bundles, func(b v1alpha1.LockedBundle) bool { return b.CSV == csv })
	})
}

// replaceFile writes a file whole or not at all. A link stays a link.
func replaceFile(path string, text []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return cmp.Or(err, fmt.Errorf("-w cannot rewrite %s, which is no plain file", path))
	}
	next, err := os.CreateTemp(filepath.Dir(path), ".olmwave-lock-")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(next.Name()) }() // it is gone if all went well
	_, err = next.Write(text)
	if err = errors.Join(err, next.Chmod(info.Mode()), next.Sync(), next.Close()); err != nil {
		return err
	}
	return os.Rename(next.Name(), path)
}
