// Command olmwave orchestrates operator upgrades on OLM v0, and explains those that are stuck.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// errFindings ends a command that has printed what is wrong with what it looked at.
var errFindings = errors.New("there are findings")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	switch err := invoked(newRoot(), os.Args).ExecuteContext(ctx); {
	case errors.Is(err, errFindings):
		os.Exit(1)
	case err != nil:
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(os.Stderr, "olmwave:", status.Plain(line))
		}
		os.Exit(2)
	}
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "olmwave",
		Short: "Upgrade OLM operators wave by wave, and find out why an upgrade is stuck",
		Long: "olmwave upgrades OLM operators wave by wave, and finds out why an upgrade is stuck.\n\n" +
			"Exit codes: 0 is fine, 1 is findings, 2 is a usage or input error.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	kube := newKubeFlags(root.PersistentFlags())
	root.AddCommand(
		newRun(kube),
		newStatus(kube),
		newPlan(kube),
		newInit(kube),
		newRelease(kube),
		newForget(kube),
		newVersion(),
		newDiagnose(kube),
		newLint(),
	)
	return root
}
