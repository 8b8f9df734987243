package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/importer"
	"github.com/olmwave/olmwave/cmd/olmwave/internal/lint"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const defaultImportName = "site"

func newImport(kube *kubeFlags) *cobra.Command {
	command := &cobra.Command{
		Use:   "import PATH... [--into FILE]",
		Short: "Write a rollout and its ConfigMaps for ACM Policies, ZTP source files or an Argo CD folder",
		Long: "Write a rollout in Inform mode and its ConfigMaps for ACM Policies, ZTP source files or an Argo CD folder.\n" +
			"A PATH is a file, a folder to search for YAML and JSON, or - for standard input. It needs no cluster.\n" +
			"--namespace is the daemon's, and defaults to " + defaultDaemonNamespace + ". If something cannot be carried over, it says what, writes nothing and exits 1.\n\n" +
			"If FILE exists, only the imported ConfigMaps and their names in the rollout are replaced. The rollout keeps its name, its mode,\n" +
			"its entries, its lock and all else, and so do the file's other objects.\n\n" +
			"The ConfigMaps are named after the rollout, and have its name in the label olmwave.io/imported-for.\n" +
			"Each ConfigMap is small enough for a plain kubectl apply. If there are several, their names end in a hash of their content,\n" +
			"so that the rollout goes from one whole set to the next. Delete those that it no longer names.",
		Example: "  kustomize build --enable-alpha-plugins site/ | olmwave import - --into olmwave-site.yaml\n" +
			"  olmwave import policies.yaml --hub-objects hub/ --managed-cluster edge-1 --into edge-1.yaml",
		Args: cobra.MinimumNArgs(1),
	}
	var options importer.Options
	flags := command.Flags()
	into := flags.String("into", "", "The `FILE` to write or to update; without one, or with -, a new rollout is printed, which has nothing of an earlier one")
	flags.StringVar(&options.Name, "name", "", "The rollout's name, if it is not that of the one in the file; a new one is called "+defaultImportName)
	flags.StringVar(&options.Cluster, "managed-cluster", "", "Import only the Policies that are placed on the ManagedCluster of this `NAME`, which is among the hub's objects")
	hubPaths := flags.StringArray("hub-objects", nil, "A `PATH` with the ConfigMaps and the ManagedCluster that hub templates read, unless they are beside the Policies; may be repeated")
	labels := flags.StringSlice("cluster-label", nil, "Import only the Policies that are placed on a cluster with this `KEY=VALUE` and the ManagedCluster's labels; may be repeated")
	given := flags.StringArray("value", nil, "Fill a source file's placeholder with `NAME=VALUE`; may be repeated")
	wave := flags.Int32("default-wave", 0, "The `WAVE` for objects that have none")
	mayDelete := flags.StringSlice("may-delete", nil, "Let mustnothave delete this `KIND`: Namespace, CustomResourceDefinition or ClusterServiceVersion")
	command.RunE = func(command *cobra.Command, paths []string) (err error) {
		options.DaemonNamespace = kube.namespace()
		if *into == "" && isRedirected(command.OutOrStdout()) {
			return errRedirected
		}
		*into = cmp.Or(*into, dump.Stdin)
		if err := readSite(*into, &options); err != nil {
			return err
		}
		if flags.Changed("default-wave") {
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
		return runImport(command, paths, *into, options)
	}
	return command
}

var errRedirected = errors.New("name the file to write with --into FILE, and not with a shell redirect, " +
	"which empties it before its rollout can be kept; if one just has, restore the file first")

// isRedirected reports whether output goes to a file, and not to a pipe or a terminal.
func isRedirected(out io.Writer) bool {
	file, isFile := out.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// readSite takes in the file that is to be updated, if there is one, and fills in the names that were not given.
func readSite(path string, options *importer.Options) error {
	site := &importer.Site{}
	if info, err := os.Stat(path); path != dump.Stdin && !errors.Is(err, fs.ErrNotExist) {
		if err == nil && !info.Mode().IsRegular() {
			return fmt.Errorf("--into %s is no plain file", path)
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if site, err = importer.ReadSite(lint.Input{Name: path, Data: text}, options.Name); err != nil {
			return err
		}
		options.Site = site
	}
	options.Name = cmp.Or(options.Name, site.Name, defaultImportName)
	options.DaemonNamespace = cmp.Or(options.DaemonNamespace, site.DaemonNamespace, defaultDaemonNamespace)
	return nil
}

func runImport(command *cobra.Command, paths []string, into string, options importer.Options) error {
	inputs, err := lint.Read(paths, command.InOrStdin())
	if err != nil {
		return err
	}
	// The file may lie in a folder that is imported.
	if written, err := os.Stat(into); err == nil {
		inputs = slices.DeleteFunc(inputs, func(input lint.Input) bool {
			info, err := os.Stat(input.Name)
			return err == nil && os.SameFile(info, written)
		})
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
	done := "Wrote the new rollout %s to %s.\n"
	switch {
	case into == dump.Stdin:
		_, err = command.OutOrStdout().Write(result.YAML)
		return err
	case options.Site == nil:
		err = os.WriteFile(into, result.YAML, 0o644) //nolint:gosec // it is for Git, and holds no Secret's values
	default:
		done, err = "Updated the files of the rollout %s in %s, and kept the rest.\n", replaceFile(into, result.YAML)
	}
	if err == nil {
		command.PrintErrf(done, options.Name, status.Plain(into))
	}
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
		if _, quoted := value.(string); err != nil || (!quoted && values.Text(value) != text) {
			value, err = values.Parse(name, []byte(status.JSON(text)))
		}
		if err != nil {
			return nil, fmt.Errorf("--value %s: %w", name, err)
		}
		set[name] = value
	}
	return set, nil
}
