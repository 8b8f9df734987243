package main

import (
	"cmp"
	"errors"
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
	var extension string
	command := &cobra.Command{
		Use:   "forget ROLLOUT (NAMESPACE/NAME | --extension NAME)",
		Short: "Drop an operator, extension or Policy that has disappeared from a rollout",
		Long: "A rollout remembers the operators and Policies that it has seen. If one disappears, later waves wait for it. No version is approved\n" +
			"below the highest that was installed. This makes it forget one, named by its package or by the Policy's name.",
		Example: "  olmwave forget platform openshift-logging/cluster-logging",
		Args:    cobra.RangeArgs(1, 2),
		RunE: func(command *cobra.Command, args []string) error {
			what, forget, err := chooseForgotten(args, extension, unlist)
			if err != nil {
				return err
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
				readErr := reading.Settle(ctx, olm.NewSnapshot(nil), func(r *olm.Reader) { write, err = forget(r) })
				if err = cmp.Or(readErr, err); err == nil {
					_, err = client.Write(ctx, write)
				}
				return err
			})
			if err == nil {
				_, err = fmt.Fprintln(command.OutOrStdout(), status.Plain(fmt.Sprintf("The rollout %s has forgotten %s. If it is still there, the rollout finds it again.", args[0], what)))
			}
			return err
		},
	}
	command.Flags().BoolVar(&unlist, "unlist", false, "Remove the operator from the rollout's spec. If the rollout is in Git, remove it there too")
	command.Flags().StringVar(&extension, "extension", "", "The `NAME` of a ClusterExtension to forget")
	return command
}

// chooseForgotten returns what the arguments name, and how to find the write that forgets it.
func chooseForgotten(args []string, extension string, unlist bool) (string, func(*olm.Reader) (olm.Write, error), error) {
	if (len(args) == 2) == (extension != "") {
		return "", nil, errors.New("name either NAMESPACE/NAME or --extension NAME after the rollout")
	}
	if extension != "" {
		return olm.ExtensionName(extension), func(r *olm.Reader) (olm.Write, error) {
			return orchestrator.ForgetExtension(r, args[0], extension, unlist)
		}, nil
	}
	namespace, name, found := strings.Cut(args[1], "/")
	if !found {
		return "", nil, fmt.Errorf("%q is not of the form NAMESPACE/NAME", args[1])
	}
	return args[1], func(r *olm.Reader) (olm.Write, error) {
		return orchestrator.Forget(r, args[0], v1alpha1.PackageRef{Namespace: namespace, Package: name}, unlist)
	}, nil
}
