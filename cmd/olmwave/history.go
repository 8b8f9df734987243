package main

import (
	"cmp"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newHistory(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "history [ROLLOUT]",
		Short: "Show a receipt for each approval, channel switch and repair",
		Long: "Show a receipt for each approval, channel switch and repair, oldest first, also of rollouts that have been deleted.\n" +
			"It needs no daemon. --namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ".",
		Example: "  olmwave history\n  olmwave history storage -o json",
		Args:    cobra.MaximumNArgs(1),
	}
	files, format := addFiles(command, "A file or folder to read instead of the cluster"), addOutput(command)
	command.RunE = func(command *cobra.Command, args []string) error {
		read, err := kube.liveOrDumped(command, *files, metav1.NamespaceAll)
		if err != nil {
			return err
		}
		var all receipts.History
		var partial error
		if err := read(func(r *olm.Reader) { all, partial = receipts.Read(r, cmp.Or(kube.namespace(), defaultDaemonNamespace)) }); err != nil {
			return err
		}
		if len(args) > 0 {
			if all, err = all.Of(args[0]); err != nil {
				return cmp.Or(partial, err)
			}
		}
		if partial != nil {
			command.PrintErrln("Incomplete: the history's ConfigMaps are left out, since", status.Plain(partial.Error()))
		}
		return cmp.Or(format.print(command.OutOrStdout(), all, all.Page), findingsIf(partial != nil))
	}
	return command
}
