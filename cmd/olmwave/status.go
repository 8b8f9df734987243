package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/daemon"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// shownReport is a report on a rollout or a fleet.
type shownReport struct {
	report      interface{ Summary() string }
	hasFindings bool
}

// reportSource is where a status command finds its reports.
type reportSource struct {
	read func(*olm.Reader) ([]shownReport, error)
	// none is the error if there is no report.
	none error
	// namespace and lease name the lease of whatever writes the reports.
	namespace, lease string
}

// warning says so if nothing is keeping the reports up to date. Whoever may not read the lease gets none.
func (s reportSource) warning(reader *olm.Reader) string {
	leaders, err := daemon.Leaders(reader, s.namespace, s.lease)
	if err != nil || (len(leaders) > 0 && leaders[0].Leads(time.Now())) {
		return ""
	}
	return fmt.Sprintf("Warning: olmwave does not seem to be running in namespace %s, since nothing holds its lease. The report may be out of date.\n", status.Plain(s.namespace))
}

type statusCommand struct {
	out, notes io.Writer
	output     *output
	watching   bool
	reportSource
}

func newStatus(kube *kubeFlags) *cobra.Command {
	return reporting(&cobra.Command{
		Use:   "status [ROLLOUT]",
		Short: "Show the daemon's report on a rollout, or on all",
		Long: "Show the daemon's report on a rollout, or on all. --namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ".\n" +
			"With -o json, each rollout's status.json is one JSON document. It exits 1 if a rollout has findings.",
	}, kube, func(rollout string) reportSource {
		namespace := cmp.Or(kube.namespace(), defaultDaemonNamespace)
		return reportSource{
			namespace: namespace, lease: daemon.LeaseName,
			read: func(reader *olm.Reader) ([]shownReport, error) { return rolloutReports(reader, namespace, rollout) },
			none: fmt.Errorf("namespace %s has no report%s: is there such a rollout, and is the daemon running there?", namespace, strings.TrimSuffix(" on "+rollout, " on ")),
		}
	})
}

// reporting makes a command show the reports on what its one argument names, or on everything.
func reporting(command *cobra.Command, kube *kubeFlags, sourceOf func(name string) reportSource) *cobra.Command {
	s := statusCommand{output: addOutput(command)}
	command.Args = cobra.MaximumNArgs(1)
	command.RunE = func(command *cobra.Command, args []string) error {
		s.out, s.notes, s.reportSource = command.OutOrStdout(), command.ErrOrStderr(), sourceOf(strings.Join(args, ""))
		client, err := kube.client()
		if err != nil {
			return err
		}
		if s.watching {
			return s.watch(untilSignal(command.Context()), client)
		}
		return s.show(command.Context(), client)
	}
	command.Flags().BoolVarP(&s.watching, "watch", "w", false, "Show the report again whenever it changes")
	return command
}

func (s *statusCommand) show(ctx context.Context, client *cluster.Client) error {
	reading, err := client.Read(ctx)
	if err != nil {
		return err
	}
	var reports []shownReport
	var readErr error
	var warning string
	if err := reading.Settle(ctx, olm.NewSnapshot(nil), func(reader *olm.Reader) {
		reports, readErr = s.read(reader)
		warning = s.warning(reader)
	}); err != nil || readErr != nil {
		return cmp.Or(err, readErr)
	}
	if len(reports) == 0 {
		return s.none
	}
	if _, err := io.WriteString(s.out, s.page(reports)); err != nil {
		return err
	}
	fmt.Fprint(s.notes, warning)
	if slices.ContainsFunc(reports, func(r shownReport) bool { return r.hasFindings }) {
		return errFindings
	}
	return nil
}

func (s *statusCommand) watch(ctx context.Context, client *cluster.Client) error {
	const clearScreen = "\x1b[H\x1b[2J"
	changed := make(chan struct{}, 1)
	cache := cluster.NewCache(client, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	// A lease runs out without any change to watch.
	separator, shown, leaseCheck := "", "", time.Tick(5*time.Second)
	for {
		reader := cache.Reader()
		reports, err := s.read(reader)
		warning := s.warning(reader)
		cache.Follow(ctx, reader)
		if err != nil && !reader.Pending() {
			return err
		}
		if page := s.page(reports); page+warning != shown && !reader.Pending() {
			if *s.output == asText && term.IsTerminal(int(os.Stdout.Fd())) {
				separator = clearScreen
			}
			if _, err := io.WriteString(s.out, separator+page); err != nil {
				return err
			}
			fmt.Fprint(s.notes, warning)
			separator, shown = "\n", page+warning
		}
		select {
		case <-changed:
		case <-leaseCheck:
		case <-ctx.Done():
			return nil
		}
	}
}

func rolloutReports(reader *olm.Reader, namespace, rollout string) (reports []shownReport, err error) {
	stored, answer := orchestrator.ReadStored(reader, namespace)
	if answer.State != olm.Known {
		return nil, cmp.Or(answer.Err, errors.New(answer.Why(orchestrator.StoredQuery(namespace))))
	}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		if rollout == "" || rollout == name {
			report, err := status.Parse(stored[name].Data)
			if err != nil {
				return nil, fmt.Errorf("ConfigMap %s: %w", stored[name].Name, err)
			}
			reports = append(reports, shownReport{report, len(report.Findings) > 0})
		}
	}
	return reports, nil
}

func (s *statusCommand) page(reports []shownReport) string {
	var page strings.Builder
	for i, shown := range reports {
		if *s.output == asJSON {
			_ = printJSON(&page, shown.report) // it came from JSON
			continue
		}
		if i > 0 {
			page.WriteByte('\n')
		}
		page.WriteString(shown.report.Summary())
		if rollout, hasWaves := shown.report.(*status.Report); hasWaves && s.watching {
			page.WriteString(rollout.Progress())
		}
	}
	return page.String()
}
