package main

import (
	"cmp"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/scaffold"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

func newInit(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "init",
		Short: "Print a starting rollout that describes what is installed",
		Long: "Print a rollout in Inform mode, with each operator pinned to its installed build, so that enforcing it upgrades nothing.\n" +
			"It only reads, and describes every namespace unless --namespace names one.\n\n" +
			"Dependencies are pinned too. When you raise an operator's version, remove the entries of its dependencies, and they move with it.",
		Example: "  olmwave init > rollout.yaml\n  olmwave init -n openshift-storage --name storage",
		Args:    onlyFlags,
	}
	files := addFiles(command, "A file or folder to read instead of the cluster")
	name := command.Flags().String("name", "platform", "The rollout's name")
	command.RunE = func(command *cobra.Command, _ []string) (err error) {
		var read settle
		if len(*files) > 0 {
			read, err = dumped(dump.Read(*files, command.InOrStdin()))
		} else if read, err = kube.live(command.Context(), metav1.NamespaceAll); apierrors.IsForbidden(err) && kube.namespace() != "" {
			// Only all namespaces show a child that lives in another, but a namespace's admin may read just their own.
			read, err = kube.live(command.Context(), kube.namespace())
		}
		if err != nil {
			return err
		}
		var draft *scaffold.Draft
		if readErr := read(func(r *olm.Reader) { draft, err = scaffold.New(r, kube.namespace(), *name) }); cmp.Or(readErr, err) != nil {
			return cmp.Or(readErr, err)
		}
		return printYAML(command.OutOrStdout(), draft.Notes, draft.Rollout)
	}
	return command
}
