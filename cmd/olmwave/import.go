package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/importer"
	"github.com/olmwave/olmwave/orchestrator/manifests/lint"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func newImport(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "import PATH...",
		Short: "Print a rollout, its ConfigMaps and its ClusterRole for ACM Policies, ZTP source files or an Argo CD folder",
		Long: "Print a rollout in Inform mode, its ConfigMaps and its ClusterRole for ACM Policies, ZTP source files or an Argo CD folder.\n" +
			"A PATH is a file, a folder to search for YAML and JSON, or - for standard input. It needs no cluster.\n" +
			"--namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ". If something cannot be carried over, it says what, prints nothing and exits 1.\n\n" +
			"The ConfigMaps and the ClusterRole are named after the rollout, and have its name in the label olmwave.io/imported-for.\n" +
			"Each ConfigMap is small enough for a plain kubectl apply. If there are several, their names end in a hash of their content,\n" +
			"so that the rollout goes from one whole set to the next. Delete those that it no longer names.",
		Example: "  kustomize build --enable-alpha-plugins site/ | olmwave import - > olmwave-site.yaml\n" +
			"  olmwave import policies.yaml --hub-objects hub/ --cluster-label du-profile=latest",
		Args: cobra.MinimumNArgs(1),
	}
	var options importer.Options
	flags := command.Flags()
	flags.StringVar(&options.Name, "name", "site", "The rollout's name")
	flags.StringVar(&options.Cluster, "managed-cluster", "", "The `NAME` of the ManagedCluster to import for, if the hub's objects have several")
	hubPaths := flags.StringArray("hub-objects", nil, "A `PATH` with the ConfigMaps and the ManagedCluster that hub templates read, unless they are beside the Policies; may be repeated")
	labels := flags.StringSlice("cluster-label", nil, "Import only the Policies that are placed on a cluster with this `KEY=VALUE` and the ManagedCluster's labels, whatever its cluster set; may be repeated")
	given := flags.StringArray("value", nil, "Fill a source file's placeholder with `NAME=VALUE`; may be repeated")
	wave := flags.Int32("default-wave", 0, "The `WAVE` for objects that have none")
	mayDelete := flags.StringSlice("may-delete", nil, "Let mustnothave delete this `KIND`: Namespace, CustomResourceDefinition or ClusterServiceVersion")
	command.RunE = func(command *cobra.Command, paths []string) (err error) {
		if options.DaemonNamespace = cmp.Or(kube.namespace(), defaultDaemonNamespace); flags.Changed("default-wave") {
			options.DefaultWave = wave
		}
		for flag, name := range map[string]string{"--name": options.Name, "--namespace": options.DaemonNamespace} {
			if len(validation.IsDNS1123Label(name)) > 0 {
				return fmt.Errorf("%s takes up to 63 lower-case letters and digits, with dashes only inside", flag)
			}
		}
		for _, kind := range slices.Compact(slices.Sorted(slices.Values(*mayDelete))) {
			options.MayDelete = append(options.MayDelete, v1alpha1.ProtectedKind(kind))
		}
		if options.ClusterLabels, err = parseLabels(*labels); err != nil {
			return err
		}
		if options.Values, err = parseValues(*given); err != nil {
			return err
		}
		if options.HubObjects, err = lint.Read(*hubPaths, command.InOrStdin()); err != nil {
			return err
		}
		return runImport(command, paths, options)
	}
	return command
}

func runImport(command *cobra.Command, paths []string, options importer.Options) error {
	inputs, err := lint.Read(paths, command.InOrStdin())
	if err != nil {
		return err
	}
	result, err := importer.Import(inputs, options)
	if err != nil {
		return err
	}
	for _, p := range result.Problems {
		command.PrintErrln(status.Plain(p.Long()))
	}
	if len(result.YAML) == 0 {
		return errFindings
	}
	_, err = command.OutOrStdout().Write(result.YAML)
	return err
}

func parseLabels(pairs []string) (map[string]string, error) {
	labels := map[string]string{}
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		if problems := append(validation.IsQualifiedName(key), validation.IsValidLabelValue(value)...); len(problems) > 0 {
			return nil, fmt.Errorf("--cluster-label %s is not a label's KEY=VALUE", pair)
		}
		labels[key] = value
	}
	return labels, nil
}

// parseValues takes a value as a number or a boolean only where that leaves its spelling as it is.
func parseValues(pairs []string) (values.Set, error) {
	set := values.Set{}
	for _, pair := range pairs {
		name, text, found := strings.Cut(pair, "=")
		if !found {
			return nil, fmt.Errorf("--value %s needs the form NAME=VALUE", pair)
		}
		value, err := values.Parse(name, []byte(text))
		if _, quoted := value.(string); err != nil || !quoted && values.Text(value) != text {
			value, err = values.Parse(name, []byte(status.JSON(text)))
		}
		if err != nil {
			return nil, fmt.Errorf("--value %s: %w", name, err)
		}
		set[name] = value
	}
	return set, nil
}
