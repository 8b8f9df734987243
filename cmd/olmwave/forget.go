package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/retry"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/forget"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newForget(kube *kubeFlags) *cobra.Command {
	var request forget.Request
	command := &cobra.Command{
		Use:   "forget ROLLOUT (NAMESPACE/NAME | --extension NAME)",
		Short: "Drop an operator, extension or Policy that has disappeared from a rollout",
		Long: "A rollout remembers the operators and Policies that it has seen. If one disappears, later waves wait for it. No version is approved\n" +
			"below the highest that was installed. This makes it forget one, named by its package or by the Policy's name.\n\n" +
			"It first works out what the daemon would then do, as olmwave plan does. If that is more than going on with the waves that were held,\n" +
			"it changes nothing, and names what would be installed. --namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ".",
		Example: "  olmwave forget platform openshift-logging/cluster-logging",
		Args:    cobra.RangeArgs(1, 2),
	}
	catalogs := addCatalogs(command).withLater()
	command.Flags().BoolVar(&request.Unlist, "unlist", false, "Remove the operator from the rollout's spec. If the rollout is in Git, remove it there too")
	command.Flags().StringVar(&request.Extension, "extension", "", "The `NAME` of a ClusterExtension to forget")
	command.Flags().BoolVar(&request.AllowDowngrade, "allow-downgrade", false, "Go ahead though it would then be installed below the highest version that it has had")
	command.MarkFlagsMutuallyExclusive("unlist", "allow-downgrade")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		request.Rollout, request.DaemonNamespace = args[0], cmp.Or(kube.namespace(), defaultDaemonNamespace)
		if request.Ref, err = forgottenRef(args, request.Extension); err != nil {
			return err
		}
		// The daemon writes the same status.
		err = retry.OnError(retry.DefaultRetry, apierrors.IsConflict, func() error { return tryForget(command.Context(), kube, catalogs, request) })
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(command.OutOrStdout(), status.Plain(fmt.Sprintf("The rollout %s has forgotten %s. If it is still there, the rollout finds it again.", request.Rollout, request)))
		return err
	}
	return command
}

// forgottenRef returns the operator or Policy that the arguments name, which for an extension is none.
func forgottenRef(args []string, extension string) (v1alpha1.PackageRef, error) {
	if (len(args) == 2) == (extension != "") {
		return v1alpha1.PackageRef{}, errors.New("name either NAMESPACE/NAME or --extension NAME after the rollout")
	}
	if extension != "" {
		return v1alpha1.PackageRef{}, nil
	}
	namespace, name, found := strings.Cut(args[1], "/")
	if !found {
		return v1alpha1.PackageRef{}, fmt.Errorf("%q is not of the form NAMESPACE/NAME", args[1])
	}
	return v1alpha1.PackageRef{Namespace: namespace, Package: name}, nil
}

// tryForget reads the cluster, and makes the write unless the rollout has changed since.
func tryForget(ctx context.Context, kube *kubeFlags, catalogs *catalogFlags, request forget.Request) error {
	client, err := kube.client()
	if err != nil {
		return err
	}
	read, err := kube.live(ctx, "")
	if err != nil {
		return err
	}
	if read, err = catalogs.supply(read); err != nil {
		return err
	}
	var write olm.Write
	var refusal error
	err = read(func(r *olm.Reader) { write, refusal = request.Write(r, time.Now()) })
	if err = cmp.Or(err, refusal); err != nil {
		return err
	}
	_, err = client.Write(ctx, write)
	return err
}
