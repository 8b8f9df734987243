package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/upgrades"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const asRollout output = "rollout"

const defaultRolloutName = "upgrade"

// upgradesFlags are the flags of olmwave upgrades.
type upgradesFlags struct {
	command  *cobra.Command
	kube     *kubeFlags
	files    *[]string
	catalogs *catalogFlags
	format   *output
	from, to minorFlag
	name     string
}

func newUpgrades(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "upgrades [--platform X.Y]",
		Short: "Show what each operator can be upgraded to, or what blocks a later OpenShift",
		Long: "Show for each installed operator the newest version in its channel and in the others, the route there, and any deprecations.\n" +
			"That includes OLM v1's extensions. It also says which operators of OLM v0 could run on OLM v1, and why the others cannot.\n" +
			"With --platform, show which operators block each minor version of OpenShift on the way, the least version that clears it, and\n" +
			"the route to the newest patch of that. With --later-catalog, also show whose package or channel that OpenShift no longer has.\n\n" +
			"-o rollout prints a rollout that clears the blockers, or without --platform, one that takes each operator to the newest version in\n" +
			"its channel. If -f names your own rollout, it prints that file with the new entries in it, and its notes go to standard error.\n\n" +
			"The command only reads, needs no rollout, and covers every namespace unless --namespace names one.\n" +
			"It exits 1 if a catalog cannot be read, if nothing clears a blocker, if a later catalog lacks an operator's package or channel,\n" +
			"or if your rollout cannot be followed to its end with the new entries.",
		Example: "  olmwave upgrades\n  olmwave upgrades --platform 4.18 --later-catalog 4.17=index-4.17.json --later-catalog 4.18=index-4.18.json\n" +
			"  olmwave upgrades --platform 4.18 --later-catalog 4.17=index-4.17.json -o rollout -f rollout.yaml > eus.yaml",
		Args: onlyFlags,
	}
	f := &upgradesFlags{
		command: command, kube: kube, catalogs: addCatalogs(command).withLater(), format: addOutput(command, asRollout),
		files: addFiles(command, "A file or folder to read instead of the cluster, or for -o rollout, a file with the rollout to add to"),
	}
	command.Flags().Var(&f.to, "platform", "The version of OpenShift to reach, such as 4.18")
	command.Flags().Var(&f.from, "from", "The version of OpenShift to start from, where there is no ClusterVersion to read")
	command.Flags().StringVar(&f.name, "name", "", "For -o rollout, the new rollout's name in place of \""+defaultRolloutName+"\", or which of the files' rollouts to add to")
	command.RunE = func(*cobra.Command, []string) error { return f.run() }
	return command
}

func (f *upgradesFlags) run() error {
	if *f.format != asRollout {
		return f.printAnswer()
	}
	input, err := plan.Load(*f.files, nil, f.command.InOrStdin(), plan.Options{DaemonNamespace: defaultDaemonNamespace, Unlock: true})
	switch {
	case err != nil:
		return err
	case len(input.Written) > 0:
		return f.printStanding(input)
	case len(*f.files) > 0 && input.Snapshot == nil:
		return errors.New("the files have neither a dump nor a rollout")
	}
	return f.printNew(input)
}

// printAnswer has no use for a rollout, and takes every file for a dump.
func (f *upgradesFlags) printAnswer() error {
	cluster := func() (settle, error) { return f.kube.liveOrDumped(f.command, *f.files, f.kube.namespace()) }
	found, err := f.survey(cluster, func(upgrades.Answer, *olm.Reader) error { return nil })
	if err != nil {
		return err
	}
	return cmp.Or(f.format.print(f.command.OutOrStdout(), found, found.Page), findingsIf(found.Incomplete()))
}

// printNew prints a rollout that has only the answer's entries.
func (f *upgradesFlags) printNew(input *plan.Input) error {
	name := cmp.Or(f.name, defaultRolloutName)
	if err := spec.CheckName(name); err != nil {
		return fmt.Errorf("--name: %w", err)
	}
	var draft *upgrades.Draft
	found, err := f.survey(f.clusterOf(input), func(found upgrades.Answer, r *olm.Reader) error {
		draft = upgrades.NewDraft(r, name)
		found.AddTo(draft, r)
		return nil
	})
	if err != nil {
		return err
	}
	return cmp.Or(printYAML(f.command.OutOrStdout(), draft.Notes, draft.Rollout), findingsIf(found.Incomplete()))
}

// printStanding prints the user's file with the answer's entries. The notes stay out of it, where they would soon be stale.
func (f *upgradesFlags) printStanding(input *plan.Input) error {
	standing, err := upgrades.StandingIn(input, f.name)
	if err != nil {
		return err
	}
	var extended *upgrades.Extended
	found, err := f.survey(f.clusterOf(input), func(found upgrades.Answer, r *olm.Reader) (err error) {
		extended, err = standing.Extend(found, r, time.Now())
		return err
	})
	if err != nil {
		return err
	}
	if extended == nil {
		return errors.New("the cluster could not be read to the end; try again")
	}
	for _, note := range extended.Notes {
		f.command.PrintErrln(status.Plain(note))
	}
	_, err = f.command.OutOrStdout().Write(extended.Text)
	return cmp.Or(err, findingsIf(found.Incomplete() || extended.Stalls))
}

// survey works the answer out, and lets use go on from it while the cluster can still be read.
func (f *upgradesFlags) survey(cluster func() (settle, error), use func(upgrades.Answer, *olm.Reader) error) (found upgrades.Answer, _ error) {
	defer showProgress(f.command, "Reading the cluster and its catalogs")()
	read, err := cluster()
	if err == nil {
		read, err = f.catalogs.supply(read, *f.files...)
	}
	if err != nil {
		return nil, err
	}
	var unanswered error
	err = read(func(r *olm.Reader) {
		found, unanswered = f.answer(r)
		if unanswered == nil {
			unanswered = use(found, r)
		}
	})
	return found, cmp.Or(err, unanswered)
}

// clusterOf reads the files' dump, or with none, the cluster.
func (f *upgradesFlags) clusterOf(input *plan.Input) func() (settle, error) {
	return func() (settle, error) {
		switch {
		case input.Snapshot != nil:
			return dumped(input.Snapshot, input.Source, nil)
		case len(input.Written) > 0:
			// The rollout is played in all of its namespaces, even if entries are wanted for only one.
			return f.kube.live(f.command.Context(), "")
		}
		return f.kube.live(f.command.Context(), f.kube.namespace())
	}
}

func (f *upgradesFlags) answer(r *olm.Reader) (upgrades.Answer, error) {
	if !f.to.set {
		return upgrades.New(r, f.kube.namespace(), time.Now()), nil
	}
	current, err := f.from.or(r)
	if err != nil {
		return nil, err
	}
	return upgrades.ForPlatform(r, f.kube.namespace(), current, f.to.Minor, time.Now())
}

// minorFlag is a version of OpenShift.
type minorFlag struct {
	olm.Minor
	set bool
}

func (f *minorFlag) String() string { return "" }
func (f *minorFlag) Type() string   { return "X.Y" }

func (f *minorFlag) Set(value string) (err error) {
	f.Minor, err = olm.ParseMinor(value)
	f.set = true
	return err
}

// or returns the flag's value, or else the cluster's own version.
func (f *minorFlag) or(r *olm.Reader) (olm.Minor, error) {
	if f.set {
		return f.Minor, nil
	}
	current, err := facts.Platform(r)
	if err != nil {
		return current, fmt.Errorf("the version of OpenShift is unknown, since %w; give it with --from", err)
	}
	return current, nil
}
