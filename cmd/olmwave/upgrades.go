package main

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/upgrades"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

const asRollout output = "rollout"

// answer is what either form of the command works out.
type answer interface {
	Page() string
	Incomplete() bool
	Rollout(name string) (rollout *v1alpha1.OperatorRollout, notes []string)
}

func newUpgrades(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "upgrades [--platform X.Y]",
		Short: "Show what each operator can be upgraded to, or what blocks a later OpenShift",
		Long: "Show for each installed operator the newest version in its channel and in the others, the route there, and any deprecations.\n" +
			"That includes OLM v1's extensions. It also says which operators of OLM v0 could run on OLM v1, and why the others cannot.\n" +
			"With --platform, show which operators block each minor version of OpenShift on the way, and the least version that clears it.\n" +
			"-o rollout prints a rollout that clears them, or without --platform, one that takes each operator to the newest version in its channel.\n\n" +
			"The command only reads, needs no rollout, and covers every namespace unless --namespace names one.\n" +
			"It exits 1 if a catalog cannot be read, or if nothing clears a blocker.",
		Example: "  olmwave upgrades\n  olmwave upgrades --platform 4.18 --later-catalog 4.17=index-4.17.json -o rollout > eus.yaml",
		Args:    onlyFlags,
	}
	files, catalogs, format := addFiles(command, "A file or folder to read instead of the cluster"), addCatalogs(command).withLater(), addOutput(command, asRollout)
	var from, to minorFlag
	command.Flags().Var(&to, "platform", "The version of OpenShift to reach, such as 4.18")
	command.Flags().Var(&from, "from", "The version of OpenShift to start from, where there is no ClusterVersion to read")
	name := command.Flags().String("name", "upgrade", "The rollout's name, for -o rollout")
	command.RunE = func(command *cobra.Command, _ []string) error {
		var found answer
		var unanswered error
		err := surveyCluster(command, kube, *files, catalogs, func(r *olm.Reader) {
			if !to.set {
				found = upgrades.New(r, kube.namespace(), time.Now())
			} else if current, err := from.or(r); err != nil {
				unanswered = err
			} else {
				found, unanswered = upgrades.ForPlatform(r, kube.namespace(), current, to.Minor, time.Now())
			}
		})
		if err = cmp.Or(err, unanswered); err != nil {
			return err
		}
		if *format != asRollout {
			err = format.print(command.OutOrStdout(), found, found.Page)
		} else if rollout, notes := found.Rollout(*name); spec.CheckName(*name) != nil {
			err = fmt.Errorf("--name: %w", spec.CheckName(*name))
		} else {
			err = printYAML(command.OutOrStdout(), notes, rollout)
		}
		return cmp.Or(err, findingsIf(found.Incomplete()))
	}
	return command
}

func surveyCluster(command *cobra.Command, kube *kubeFlags, files []string, catalogs *catalogFlags, decide func(*olm.Reader)) error {
	defer showProgress(command, "Reading the cluster and its catalogs")()
	read, err := kube.liveOrDumped(command, files, kube.namespace())
	if err == nil {
		read, err = catalogs.supply(read, files...)
	}
	if err != nil {
		return err
	}
	return read(decide)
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
