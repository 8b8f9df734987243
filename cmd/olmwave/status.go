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

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/status"
)

type statusCommand struct {
	out       io.Writer
	output    *output
	namespace string
	rollout   string
}

func newStatus(kube *kubeFlags) *cobra.Command {
	var s statusCommand
	var watch bool
	command := &cobra.Command{
		Use:   "status [ROLLOUT]",
		Short: "Show the daemon's report on a rollout, or on all",
		Long: "Show the daemon's report on a rollout, or on all. --namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ".\n" +
			"With -o json, each rollout's status.json is one JSON document. It exits 1 if a rollout has findings.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			s.out, s.namespace, s.rollout = command.OutOrStdout(), cmp.Or(kube.namespace(), defaultDaemonNamespace), strings.Join(args, "")
			client, err := kube.client()
			if err != nil {
				return err
			}
			if watch {
				return s.watch(untilSignal(command.Context()), client)
			}
			return s.show(command.Context(), client)
		},
	}
	s.output = addOutput(command)
	command.Flags().BoolVarP(&watch, "watch", "w", false, "Show it again whenever it changes")
	return command
}

func (s *statusCommand) show(ctx context.Context, client *cluster.Client) error {
	reading, err := client.Read(ctx)
	if err != nil {
		return err
	}
	var reports []*status.Report
	var readErr error
	if err := reading.Settle(ctx, olm.NewSnapshot(nil), func(reader *olm.Reader) { reports, readErr = s.reports(reader) }); err != nil || readErr != nil {
		return cmp.Or(err, readErr)
	}
	if len(reports) == 0 {
		return fmt.Errorf("namespace %s has no report%s: is there such a rollout, and is the daemon running there?", s.namespace, strings.TrimSuffix(" on "+s.rollout, " on "))
	}
	if _, err := io.WriteString(s.out, s.page(reports)); err != nil {
		return err
	}
	if slices.ContainsFunc(reports, func(r *status.Report) bool { return len(r.Findings) > 0 }) {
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
	separator, shown := "", ""
	for {
		reader := cache.Reader()
		reports, err := s.reports(reader)
		if cache.Follow(ctx, reader); err != nil && !reader.Pending() {
			return err
		}
		if page := s.page(reports); page != shown && !reader.Pending() {
			if *s.output == asText && term.IsTerminal(int(os.Stdout.Fd())) {
				separator = clearScreen
			}
			if _, err := io.WriteString(s.out, separator+page); err != nil {
				return err
			}
			separator, shown = "\n", page
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return nil
		}
	}
}

func (s *statusCommand) reports(reader *olm.Reader) (reports []*status.Report, err error) {
	stored, answer := orchestrator.ReadStored(reader, s.namespace)
	if answer.State != olm.Known {
		return nil, cmp.Or(answer.Err, errors.New(answer.Why(orchestrator.StoredQuery(s.namespace))))
	}
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		if s.rollout == "" || s.rollout == name {
			report, err := status.Parse(stored[name].Data)
			if err != nil {
				return nil, fmt.Errorf("ConfigMap %s: %w", stored[name].Name, err)
			}
			reports = append(reports, report)
		}
	}
	return reports, nil
}

func (s *statusCommand) page(reports []*status.Report) string {
	var page strings.Builder
	for i, report := range reports {
		if *s.output == asJSON {
			_ = printJSON(&page, report) // it came from JSON
			continue
		}
		if i > 0 {
			page.WriteByte('\n')
		}
		page.WriteString(report.Summary())
	}
	return page.String()
}
