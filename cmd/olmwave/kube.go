package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/olmwave/olmwave/olm/cluster"
)

// defaultDaemonNamespace is the namespace that deploy/ installs the daemon in.
const defaultDaemonNamespace = "olmwave"

// kubeFlags are kubectl's flags for reaching a cluster.
type kubeFlags struct {
	rules     *clientcmd.ClientConfigLoadingRules
	overrides clientcmd.ConfigOverrides
}

func newKubeFlags(flags *pflag.FlagSet) *kubeFlags {
	k := &kubeFlags{rules: clientcmd.NewDefaultClientConfigLoadingRules()}
	flags.StringVar(&k.rules.ExplicitPath, clientcmd.RecommendedConfigPathFlag, "", "Path to the kubeconfig file")
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.ClusterOverrideFlags.APIServer.ShortName = "s"
	clientcmd.BindOverrideFlags(&k.overrides, flags, names)
	return k
}

// namespace returns the value of --namespace. The kubeconfig's own namespace says nothing about where operators or the daemon are.
func (k *kubeFlags) namespace() string { return k.overrides.Context.Namespace }

func (k *kubeFlags) config() (*rest.Config, error) {
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(k.rules, &k.overrides).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, errors.New("no cluster is configured: set KUBECONFIG or pass --kubeconfig")
	} else if err != nil {
		return nil, err
	}
	config.UserAgent = "olmwave"
	config.WarningHandler = rest.NoWarnings{} // they quote what was written, and would be logged
	return config, nil
}

func (k *kubeFlags) client() (*cluster.Client, error) {
	config, err := k.config()
	if err != nil {
		return nil, err
	}
	return cluster.NewClient(config)
}

// read starts reading the cluster.
func (k *kubeFlags) read(ctx context.Context) (*cluster.Reading, error) {
	client, err := k.client()
	if err != nil {
		return nil, err
	}
	return client.Read(ctx)
}
