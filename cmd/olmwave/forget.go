package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/retry"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newForget(kube *kubeFlags) *cobra.Command {
	var unlist bool
	command := &cobra.Command{
		Use:   "forget ROLLOUT NAMESPACE/NAME",
		Short: "Drop an operator or Policy that has disappeared from a rollout",
		Long: "A rollout remembers the operators and Policies that it has seen. One that disappears holds its wave, and no version is approved\n" +
			"below the highest that was installed. This makes it forget one, named by its package or by the Policy's name.",
		Example: "  olmwave forget platform openshift-logging/cluster-logging",
		Args:    cobra.ExactArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			namespace, name, found := strings.Cut(args[1], "/")
			if !found {
				return fmt.Errorf("%q is not of the form NAMESPACE/NAME", args[1])
			}
			client, err := kube.client()
			if err != nil {
				return err
			}
			ctx := command.Context()
			// The daemon writes the same status.
			err = retry.OnError(retry.DefaultRetry, apierrors.IsConflict, func() error {
				reading, err := client.Read(ctx)
				if err != nil {
					return err
				}
				var write olm.Write
				readErr := reading.Settle(ctx, olm.NewSnapshot(nil), func(r *olm.Reader) {
					write, err = orchestrator.Forget(r, args[0], v1alpha1.PackageRef{Namespace: namespace, Package: name}, unlist)
				})
				if err = cmp.Or(readErr, err); err == nil {
					_, err = client.Write(ctx, write)
				}
				return err
			})
			if err == nil {
				_, err = fmt.Fprintln(command.OutOrStdout(), status.Plain(fmt.Sprintf("The rollout %s has forgotten %s. If it is still there, it is seen afresh.", args[0], args[1])))
			}
			return err
		},
	}
	command.Flags().BoolVar(&unlist, "unlist", false, "Remove the operator from the rollout's spec.operators. If the rollout is in Git, remove it there too")
	return command
}
