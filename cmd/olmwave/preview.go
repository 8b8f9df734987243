package main

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/bundles"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/pull"
	"github.com/olmwave/olmwave/olm"
)

// previewFlags are the flags of the commands that play a rollout in advance.
type previewFlags struct {
	command      *cobra.Command
	kube         *kubeFlags
	files, dumps *[]string
	catalogs     *catalogFlags
	pull         *pullFlags
	now          *clock
}

func addPreviewFlags(command *cobra.Command, kube *kubeFlags) previewFlags {
	return previewFlags{
		command: command, kube: kube, catalogs: addCatalogs(command).withLater(), pull: addPull(command), now: addClock(command),
		files: addFiles(command, "A file with a rollout, or a file or folder with a dump"),
		dumps: command.Flags().StringArray("dump", nil, "A file or folder to read as a dump, even if it has only rollouts; the flag may be repeated"),
	}
}

// previewing is a command that has played its rollouts, and may go on to look at their bundles.
type previewing struct {
	previewFlags
	input    *plan.Input
	previews []*plan.Preview
	settle   settle
	mirrors  pull.Mirrors
}

// preview reads what the flags name, and previews each rollout.
func (f previewFlags) preview(options plan.Options) (*previewing, error) {
	defer showProgress(f.command, "Reading the cluster and its catalogs")()
	given, err := f.pull.check()
	if err != nil {
		return nil, err
	}
	s := &previewing{previewFlags: f}
	options.DaemonNamespace, f.catalogs.fetchable = cmp.Or(f.kube.namespace(), defaultDaemonNamespace), !options.Unlock
	if err := s.read(options); err != nil {
		return nil, err
	}
	var undecided error
	err = s.settle(func(r *olm.Reader) {
		if f.pull.on {
			s.mirrors = slices.Concat(given, pull.InCluster(r))
		}
		s.previews, undecided = s.input.Decide(r, f.now.Time)
	})
	return s, cmp.Or(err, undecided)
}

// read finds the rollouts, and the cluster or the dump that they are for.
func (s *previewing) read(options plan.Options) (err error) {
	s.input, err = plan.Load(*s.files, *s.dumps, s.command.InOrStdin(), options)
	if err != nil {
		return err
	}
	read, err := dumped(s.input.Snapshot, s.input.Source, nil)
	if s.input.Snapshot == nil {
		read, err = s.kube.live(s.command.Context(), "")
	}
	if err == nil {
		s.settle, err = s.catalogs.supply(read, slices.Concat(*s.files, *s.dumps)...)
	}
	return err
}

// pulling visits each preview with a puller, which is nil if pulling is off.
func (s *previewing) pulling(visit func(*plan.Preview, *bundles.Puller) error) error {
	return s.pull.with(s.mirrors, func(puller *bundles.Puller) error {
		for _, p := range s.previews {
			if err := visit(p, puller); err != nil {
				return err
			}
		}
		return nil
	})
}
