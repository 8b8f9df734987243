package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newDiagnose(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "diagnose [-f FILE...]",
		Short: "Find the root cause of each stuck upgrade, in a cluster or a dump of one",
		Long: "Find the root cause of each stuck upgrade, in a cluster or a dump of one. It needs no daemon, and only reads.\n" +
			"It looks at every namespace unless --namespace names one, and exits 1 if there are findings.",
		Example: "  olmwave diagnose -n openshift-storage\n" +
			"  olmwave diagnose --collect dump.yaml\n" +
			"  olmwave diagnose -f must-gather/ --now 2027-01-31T02:00:00Z\n" +
			"  kubectl get subs,installplans,csv,og,catsrc,deploy,pods -A -o yaml | olmwave diagnose -f -",
	}
	files, now, output := addFiles(command, "A file or folder to read instead of the cluster"), addClock(command), addOutput(command)
	catalogs := addCatalogs(command)
	stallAfter := command.Flags().Duration("stall-after", v1alpha1.DefaultStallAfter, "How long a state that healthy upgrades pass through may last before it is a finding; 0s shows every state")
	collect := command.Flags().String("collect", "", "Also write what was examined to this file, without Secrets or environment values, for a support case")
	command.RunE = func(command *cobra.Command, args []string) error {
		var read settle
		var err error
		switch {
		case *stallAfter < 0:
			return errors.New("--stall-after must not be negative")
		case *collect != "" && len(*files) > 0:
			return errors.New("--collect reads the cluster, so it cannot go with -f")
		case *collect != "" && !dump.Replaceable(*collect):
			return fmt.Errorf("--collect: %s exists, and is not a dump that olmwave collected; remove it, or choose another name", *collect)
		case len(*files) > 0: // the arguments are what the shell made of -f *.yaml
			read, err = dumped(dump.Read(append(*files, args...), command.InOrStdin()))
		case len(args) > 0:
			return fmt.Errorf("unexpected argument %q: name a dump with -f, or a namespace with -n", args[0])
		default:
			read, err = kube.live(command.Context(), kube.namespace())
		}
		if err == nil {
			read, err = catalogs.supply(read, append(*files, args...)...)
		}
		if err != nil {
			return err
		}
		var survey diagnosis.Survey
		var collected dump.Collection
		if err := read(func(r *olm.Reader) {
			survey = diagnosis.Cluster(r, kube.namespace(), now.Time, *stallAfter)
			survey.Include(orchestrator.Findings(r, kube.namespace() == "" || r.Offline(), now.Time), kube.namespace())
			if *collect != "" {
				collected = dump.Collect(r, scopeOf(r, kube.namespace(), &survey))
			}
		}); err != nil {
			return err
		}
		if *collect != "" {
			if err := save(collected, *collect, command.ErrOrStderr()); err != nil {
				return err
			}
		}
		if *output == asJSON {
			err = printJSON(command.OutOrStdout(), survey)
		} else {
			_, err = io.WriteString(command.OutOrStdout(), surveyText(&survey, *stallAfter))
		}
		if err == nil && len(survey.Findings) > 0 {
			return errFindings
		}
		return err
	}
	return command
}

// scopeOf returns what a collection of one namespace, or of all, is about.
func scopeOf(r *olm.Reader, namespace string, survey *diagnosis.Survey) dump.Scope {
	if namespace == "" {
		return dump.Scope{}
	}
	var said strings.Builder
	status.WriteFindings(&said, slices.Concat(survey.Findings, survey.Passing))
	return dump.Scope{Namespace: namespace, Rollouts: diagnosis.RolloutsIn(r, namespace), Findings: said.String()}
}

func save(collected dump.Collection, path string, notes io.Writer) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(collected.Write(file), file.Close()); err != nil {
		return err
	}
	for _, why := range collected.Unread {
		fmt.Fprintln(notes, "Left out:", status.Plain(why))
	}
	fmt.Fprintf(notes, "Wrote %s. It has names, images and messages, so read it before you pass it on.\n", path)
	return nil
}

func surveyText(survey *diagnosis.Survey, stallAfter time.Duration) string {
	var text strings.Builder
	status.WriteFindings(&text, survey.Findings)
	if len(survey.Findings) > 0 {
		text.WriteByte('\n')
	}
	if len(survey.Passing) > 0 {
		fmt.Fprintf(&text, "Under way for less than %s, and so not stalled:\n", stallAfter)
		for _, f := range survey.Passing {
			fmt.Fprintf(&text, "  %s\n", status.Plain(f.Subject()+": "+f.Chain))
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "Findings: %d. Subscriptions examined: %d.", len(survey.Findings), survey.Subscriptions)
	if survey.Extensions > 0 {
		fmt.Fprintf(&text, " ClusterExtensions examined: %d.", survey.Extensions)
	}
	text.WriteByte('\n')
	if len(survey.Unknown) > 0 {
		fmt.Fprintf(&text, "Nothing is known of these kinds, so some faults may not show: %s.\n", strings.Join(survey.Unknown, ", "))
	}
	if len(survey.WithoutWorkloads) > 0 {
		fmt.Fprintf(&text, "The dump has no Deployments in these namespaces, so a chain may end early: %s.\n", status.Plain(strings.Join(survey.WithoutWorkloads, ", ")))
	}
	if len(survey.Enforced) > 0 {
		fmt.Fprintf(&text, "A rollout decides on approvals in %s. Its findings are included, and olmwave status says what it waits for.\n", status.Plain(strings.Join(survey.Enforced, ", ")))
	}
	status.WriteSection(&text, "Catalogs", survey.Catalogs)
	return text.String()
}
