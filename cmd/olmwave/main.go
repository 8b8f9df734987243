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

func findingsIf(found bool) error {
	if found {
		return errFindings
	}
	return nil
}

func main() { os.Exit(execute(context.Background(), invoked(newRoot(), os.Args))) }

// execute runs a command, and returns its exit code.
func execute(ctx context.Context, root *cobra.Command) int {
	switch err := root.ExecuteContext(ctx); {
	case err == nil:
		return 0
	case errors.Is(err, errFindings):
		return 1
	default:
		for line := range strings.SplitSeq(err.Error(), "\n") {
			root.PrintErrln("olmwave:", status.Plain(line))
		}
		return 2
	}
}

// untilSignal is for the commands that run until they are told to stop. All others die of the signal, wherever they are.
func untilSignal(ctx context.Context) context.Context {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	return ctx
}

func newRoot() *cobra.Command {
	root := &cobra.Command{
		Use:   "olmwave",
		Short: "Upgrade OLM operators wave by wave, and find out why an upgrade is stuck",
		Long: "olmwave upgrades OLM operators wave by wave, and finds out why an upgrade is stuck.\n\n" +
			"Only run, hub, forget and commands with --apply write to a cluster. The cluster is chosen as with kubectl, by KUBECONFIG,\n" +
			"--kubeconfig, --context and the rest, but the kubeconfig's own namespace is never used.\n\n" +
			"A command exits 0 if all is well, and 1 if it has findings or could not work out a part of its answer. It exits 2,\n" +
			"with a message on standard error, on a usage error, on bad input and if the cluster cannot be read.\n" +
			"On SIGINT or SIGTERM, run, hub and any command with --watch finish and exit 0. All others end at once.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w\nusage: %s", err, command.UseLine())
	})
	kube := newKubeFlags(root.PersistentFlags())
	root.AddCommand(
		newRun(kube),
		newStatus(kube),
		newHub(kube),
		newFleet(kube),
		newUpgrades(kube),
		newPlan(kube),
		newLock(kube),
		newImages(kube),
		newHistory(kube),
		newInit(kube),
		newRollback(kube),
		newReinstall(kube),
		newRelease(kube),
		newForget(kube),
		newVersion(),
		newDiagnose(kube),
		newLint(),
		newImport(kube),
	)
	return root
}
