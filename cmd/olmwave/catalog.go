package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog/fbc"
	"github.com/olmwave/olmwave/olm/cluster"
	"github.com/olmwave/olmwave/olm/dump"
)

// catalogFlags are the values of --catalog and --later-catalog.
type catalogFlags struct {
	command *cobra.Command
	values  []string
	later   []string
	// fetchable is set by a command that will look into bundles.
	fetchable bool
}

func addCatalogs(command *cobra.Command) *catalogFlags {
	c := &catalogFlags{command: command}
	command.Flags().StringArrayVar(&c.values, "catalog", nil,
		"Read a catalog from `[NAMESPACE/NAME=]SOURCE`: a file or folder as opm render prints it, or a gRPC HOST:PORT; the flag may be repeated")
	return c
}

// withLater adds the flag for the catalogs of later OpenShift versions.
func (c *catalogFlags) withLater() *catalogFlags {
	c.command.Flags().StringArrayVar(&c.later, "later-catalog", nil,
		"Read the catalog that a later OpenShift has, from `X.Y=[NAMESPACE/NAME=]SOURCE`; the flag may be repeated")
	return c
}

// supply returns a settle that takes the catalogs from the flags. inputs are the command's other files.
func (c *catalogFlags) supply(plain settle, inputs ...string) (settle, error) {
	var given []olm.GivenCatalog
	give := func(platform olm.Minor, value string) error {
		name, source, err := parseCatalog(value)
		switch {
		case err != nil:
			return err
		case source == dump.Stdin && slices.Contains(inputs, source):
			return errors.New("standard input can be read only once")
		case name.Name != "" && slices.ContainsFunc(given, func(g olm.GivenCatalog) bool { return g.For == name && g.Platform == platform }):
			return fmt.Errorf("%s is given twice", name)
		}
		catalog, err := c.read(source)
		given, inputs = append(given, olm.GivenCatalog{For: name, Platform: platform, From: dump.Name(source), Catalog: catalog}), append(inputs, source)
		return err
	}
	for _, value := range c.values {
		if err := give(olm.Minor{}, value); err != nil {
			return nil, fmt.Errorf("--catalog: %w", err)
		}
	}
	for _, value := range c.later {
		version, rest, _ := strings.Cut(value, "=")
		platform, err := olm.ParseMinor(version)
		if err == nil {
			err = give(platform, rest)
		}
		if err != nil {
			return nil, fmt.Errorf("--later-catalog takes X.Y=SOURCE: %w", err)
		}
	}
	return func(decide func(*olm.Reader)) error {
		var unknown error
		err := plain(func(r *olm.Reader) {
			decide(r.Give(given))
			unknown = checkMentioned(r, given)
		})
		return cmp.Or(err, unknown)
	}, nil
}

func checkMentioned(r *olm.Reader, given []olm.GivenCatalog) error {
	for _, g := range given {
		switch {
		case g.For.Name == "" || r.Mentions(g.For):
		case g.For == olm.ClusterCatalogName(g.For.Name):
			return fmt.Errorf("--catalog: there is no ClusterCatalog %s", g.For.Name)
		default:
			return fmt.Errorf("--catalog: there is no CatalogSource %s, and no Subscription names it", g.For)
		}
	}
	return nil
}

var catalogName = regexp.MustCompile(`^([a-z0-9-]+)/([a-z0-9.-]+)=(.*)$`)

func parseCatalog(value string) (name types.NamespacedName, source string, err error) {
	source = value
	if found := catalogName.FindStringSubmatch(value); found != nil && missing(value) {
		name, source = types.NamespacedName{Namespace: found[1], Name: found[2]}, found[3]
	}
	if source == "" || (strings.Contains(source, "=") && missing(source)) {
		err = fmt.Errorf("%q is neither a file nor of the form NAMESPACE/NAME=SOURCE", value)
	}
	return name, source, err
}

func missing(path string) bool {
	_, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

func (c *catalogFlags) read(source string) (*olm.Catalog, error) {
	host, port, err := net.SplitHostPort(source)
	if _, statErr := os.Stat(source); err != nil || statErr == nil {
		if c.fetchable {
			return fbc.ReadFetchable(source, c.command.InOrStdin())
		}
		return fbc.Read(source, c.command.InOrStdin())
	}
	if _, err := strconv.ParseUint(port, 10, 16); err != nil || strings.Contains(host, "/") {
		return nil, fmt.Errorf("%s is neither a file nor HOST:PORT; for an image, give what opm render prints of it", source)
	}
	answer := cluster.ReadCatalog(c.command.Context(), source)
	return answer.Catalog, answer.Err
}
