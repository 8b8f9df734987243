package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/metrics"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/daemon"
	"github.com/olmwave/olmwave/orchestrator/fleet"
)

// defaultHubNamespace is the namespace that deploy/overlays/hub installs the hub in.
const defaultHubNamespace = "olmwave-hub"

func newHub(kube *kubeFlags) *cobra.Command {
	return serving(&cobra.Command{
		Use:   "hub",
		Short: "Run FleetRollouts on a hub of Open Cluster Management",
		Long:  "Run FleetRollouts on a hub of Open Cluster Management. --namespace is where it keeps its lease and reports, and defaults to " + defaultHubNamespace + ".",
	}, kube, func(config *rest.Config, lease daemon.LeaseTimes) (service, error) {
		m := metrics.NewHub(version())
		hub, err := daemon.NewHub(config, daemon.Options{Namespace: cmp.Or(kube.namespace(), defaultHubNamespace), Lease: lease}, m)
		return service{hub, m.Handler()}, err
	})
}

func newFleet(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use: "fleet", Short: "Show FleetRollouts", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	var hubNamespace string
	status := reporting(&cobra.Command{
		Use:   "status [FLEET]",
		Short: "Show the hub's report on a fleet, or on all, with the clusters grouped by root cause",
		Long: "Show the hub's report on a fleet, or on all, with the clusters grouped by root cause.\n" +
			"FLEET is NAME or NAMESPACE/NAME. --namespace is the FleetRollout's, and defaults to all.\n" +
			"With -o json, each fleet's status.json is one JSON document, which names up to 2,000 of the clusters that have findings.\n" +
			"It exits 1 if a fleet has findings.",
	}, kube, func(wanted string) reportSource {
		namespace, name, qualified := strings.Cut(wanted, "/")
		if !qualified {
			namespace, name = kube.namespace(), wanted
		}
		return reportSource{
			namespace: hubNamespace, lease: daemon.HubLeaseName,
			none: fmt.Errorf("namespace %s has no report%s: is there such a FleetRollout, and is olmwave hub running there?",
				hubNamespace, strings.TrimSuffix(" on "+strings.TrimPrefix(namespace+"/"+name, "/"), " on ")),
			read: func(reader *olm.Reader) (shown []shownReport, err error) {
				reports, err := fleet.ReadReports(reader, hubNamespace, namespace, name)
				for _, report := range reports {
					shown = append(shown, shownReport{report: report, hasFindings: len(report.Findings) > 0})
				}
				return shown, err
			},
		}
	})
	status.Flags().StringVar(&hubNamespace, "hub-namespace", defaultHubNamespace, "Where olmwave hub runs")
	command.AddCommand(status)
	return command
}
