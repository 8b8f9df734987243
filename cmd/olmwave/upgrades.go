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
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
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
			"Routes keep to the badReleases and waivers of your rollout, or without one, to those of the cluster's rollouts.\n" +
			"The command only reads, needs no rollout, and covers every namespace unless --namespace names one.\n" +
			"It exits 1 if a catalog cannot be read, if nothing clears a blocker, if a later catalog lacks an operator's package or channel,\n" +
			"or if the rollout that it prints cannot be followed to its end.",
		Example: "  olmwave upgrades\n  olmwave upgrades --platform 4.18 --later-catalog 4.17=index-4.17.json --later-catalog 4.18=index-4.18.json\n" +
			"  olmwave upgrades --platform 4.18 --later-catalog 4.17=index-4.17.json -o rollout -f rollout.yaml > eus.yaml",
		Args: onlyFlags,
	}
	f := &upgradesFlags{
		command: command, kube: kube, catalogs: addCatalogs(command).withLater(), format: addOutput(command, asRollout),
		files: addFiles(command, "A file or folder to read instead of the cluster, or a file with your rollout"),
	}
	command.Flags().Var(&f.to, "platform", "The version of OpenShift to reach, such as 4.18")
	command.Flags().Var(&f.from, "from", "The version of OpenShift to start from, where there is no ClusterVersion to read")
	command.Flags().StringVar(&f.name, "name", "", "For -o rollout, the new rollout's name in place of \""+defaultRolloutName+"\", or which of the files' rollouts to add to")
	command.RunE = func(*cobra.Command, []string) error { return f.run() }
	return command
}

func (f *upgradesFlags) run() error {
	input, err := plan.Load(*f.files, nil, f.command.InOrStdin(), plan.Options{DaemonNamespace: defaultDaemonNamespace, Unlock: true})
	switch {
	case err != nil:
		return err
	case len(*f.files) > 0 && input.Snapshot == nil && len(input.Written) == 0:
		return errors.New("the files have neither a dump nor a rollout")
	case *f.format != asRollout:
		return f.printAnswer(input)
	case len(input.Written) > 0:
		return f.printStanding(input)
	}
	return f.printNew(input)
}

func (f *upgradesFlags) printAnswer(input *plan.Input) error {
	found, err := f.survey(input, input.Rollouts(), nil)
	if err != nil {
		return err
	}
	return cmp.Or(f.format.print(f.command.OutOrStdout(), found.answer, found.answer.Page), findingsIf(found.answer.Incomplete()))
}

// printNew prints a rollout that has only the answer's entries.
func (f *upgradesFlags) printNew(input *plan.Input) error {
	name := cmp.Or(f.name, defaultRolloutName)
	if err := spec.CheckName(name); err != nil {
		return fmt.Errorf("--name: %w", err)
	}
	found, err := f.survey(input, nil, func(answer upgrades.Answer, rules upgrades.Rules, r *olm.Reader) (*upgrades.Draft, error) {
		draft := upgrades.NewDraft(r, rules, name)
		answer.AddTo(draft, r)
		return draft, nil
	})
	if err != nil {
		return err
	}
	return cmp.Or(printYAML(f.command.OutOrStdout(), found.draft.Notes, found.draft.Rollout), findingsIf(found.incomplete()))
}

// printStanding prints the user's file with the answer's entries. The notes stay out of it, where they would soon be stale.
func (f *upgradesFlags) printStanding(input *plan.Input) error {
	standing, err := upgrades.StandingIn(input, f.name)
	if err != nil {
		return err
	}
	written := []*v1alpha1.OperatorRollout{standing.Rollout()}
	found, err := f.survey(input, written, func(answer upgrades.Answer, _ upgrades.Rules, r *olm.Reader) (*upgrades.Draft, error) {
		return standing.Extend(answer, r, time.Now())
	})
	if err != nil {
		return err
	}
	text, err := standing.Write(found.draft)
	if err != nil {
		return err
	}
	for _, note := range found.draft.Notes {
		f.command.PrintErrln(status.Plain(note))
	}
	_, err = f.command.OutOrStdout().Write(text)
	return cmp.Or(err, findingsIf(found.incomplete()))
}

// drafter puts an answer into a rollout. While the reader is pending, it may return nothing.
type drafter func(upgrades.Answer, upgrades.Rules, *olm.Reader) (*upgrades.Draft, error)

// surveyed is an answer, with its rollout and the preview of that if one was asked for.
type surveyed struct {
	answer  upgrades.Answer
	draft   *upgrades.Draft
	preview *plan.Preview
}

func (s surveyed) incomplete() bool { return s.answer.Incomplete() || s.draft.Incomplete }

// survey works the answer out under the rules of some rollouts. With a drafter, it also tries the draft as plan would, but pulls nothing.
func (f *upgradesFlags) survey(input *plan.Input, written []*v1alpha1.OperatorRollout, draft drafter) (found surveyed, _ error) {
	defer showProgress(f.command, "Reading the cluster and its catalogs")()
	read, err := f.clusterOf(input)
	if err != nil {
		return found, err
	}
	demands := upgrades.NewDemands()
	var unanswered error
	err = read(func(r *olm.Reader) {
		found, unanswered = f.surveyOnce(input, upgrades.RulesOf(written, r, demands), draft, r)
	})
	err = cmp.Or(err, unanswered)
	if err != nil || draft == nil {
		return found, err
	}
	if found.preview == nil {
		return found, errors.New("the cluster could not be read to the end; try again")
	}
	err = lookIntoBundles(f.command.Context(), found.preview, nil, read)
	found.draft.NoteStalls(found.preview)
	return found, err
}

// surveyOnce goes as far as the reads allow that have ended.
func (f *upgradesFlags) surveyOnce(input *plan.Input, rules upgrades.Rules, draft drafter, r *olm.Reader) (found surveyed, err error) {
	found.answer, err = rules.Settle(f.command.Context(), func() (upgrades.Answer, error) { return f.answer(r, rules) })
	if err != nil || draft == nil {
		return found, err
	}
	found.draft, err = draft(found.answer, rules, r)
	if found.draft == nil {
		return found, err
	}
	found.preview, err = input.Preview(found.draft.Rollout, r, time.Now())
	return found, err
}

// clusterOf reads the files' dump, or with none, the cluster.
func (f *upgradesFlags) clusterOf(input *plan.Input) (read settle, err error) {
	switch {
	case input.Snapshot != nil:
		read, err = dumped(input.Snapshot, input.Source, nil)
	case len(input.Written) > 0:
		// The rollout is played in all of its namespaces, even if entries are wanted for only one.
		read, err = f.kube.live(f.command.Context(), "")
	default:
		read, err = f.kube.live(f.command.Context(), f.kube.namespace())
	}
	if err != nil {
		return nil, err
	}
	f.catalogs.fetchable = true
	return f.catalogs.supply(read, *f.files...)
}

func (f *upgradesFlags) answer(r *olm.Reader, rules upgrades.Rules) (upgrades.Answer, error) {
	if !f.to.set {
		return upgrades.New(r, rules, f.kube.namespace(), time.Now()), nil
	}
	current, err := f.from.or(r)
	if err != nil {
		return nil, err
	}
	return upgrades.ForPlatform(r, rules, f.kube.namespace(), current, f.to.Minor, time.Now())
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
