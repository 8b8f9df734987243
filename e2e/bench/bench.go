// Package bench measures olmwave's speed and cost from outside its process: by watches, the API
// server's audit log and /proc. docs/performance.md gives the method.
package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	rolloutName = "bench"
	patience    = 15 * time.Minute
)

// Options say what to measure.
type Options struct {
	// Only selects parts by name.
	Only   *regexp.Regexp
	Rounds int
	// Shrink divides every size. Above 1 the figures mean nothing, and are only printed.
	Shrink int
	File   string
}

// part is a measurement that can run alone.
type part struct {
	name         string
	measure      func(context.Context, Options, figures) error
	needsSamples bool
}

var parts = []part{
	{name: "busy", measure: measureBusy},
	{name: "rollout", measure: measureRollout},
	{name: "fleet", measure: measureFleet},
	{name: "hub350", measure: measureHub("hub350", 10)},
	{name: "hub3500", measure: measureHub("hub3500", 1)},
	{name: "catalog", measure: measureCatalog},
	{name: "features20", measure: measureFeatures("features20", 20)},
	{name: "features200", measure: measureFeatures("features200", 200)},
	{name: "kubevirt", measure: measureKubeVirt, needsSamples: true},
	{name: "usual", measure: measureScale("usual", largeOperators/10), needsSamples: true},
	{name: "large", measure: measureScale("large", largeOperators), needsSamples: true},
}

var samples = filepath.Join(toolchain.Root(), "..", "shared", "samples", "bundles")

// Parts lists the names of the parts.
func Parts() (names []string) {
	for _, p := range parts {
		names = append(names, p.name)
	}
	return names
}

// Run measures the selected parts in turn. One that fails does not cost the others their figures.
func Run(ctx context.Context, options Options) error {
	selected := slices.DeleteFunc(slices.Clone(parts), func(p part) bool { return !options.Only.MatchString(p.name) })
	if len(selected) == 0 {
		return fmt.Errorf("no part matches %q", options.Only)
	}
	if _, err := scenario.Binary(); err != nil {
		return err
	}
	var errs []error
	for _, p := range selected {
		if _, err := os.Stat(samples); p.needsSamples && err != nil {
			progress("%s is skipped: %v", p.name, err)
			continue
		}
		progress("%s", p.name)
		measured := figures{}
		err := p.measure(ctx, options, measured)
		fmt.Print(measured)
		if err == nil && options.Shrink == 1 {
			err = measured.mergeInto(options.File)
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", p.name, err))
		}
	}
	return errors.Join(errs...)
}

func (o Options) size(full int) int { return max(full/o.Shrink, 2) }

// play gives a measurement a cluster of its own, so that none inherits another's backlog.
func play(ctx context.Context, options cluster.Options, measure func(*scenario.Scenario)) error {
	return scenario.Play(ctx, options, func(s *scenario.Scenario) {
		s.Timeout = patience
		measure(s)
	})
}

func progress(format string, args ...any) {
	fmt.Fprintln(os.Stderr, time.Now().Format(time.TimeOnly), fmt.Sprintf(format, args...))
}

func readSample(s *scenario.Scenario, name string) catalog.Bundles {
	bundle, err := catalog.ReadBundle(filepath.Join(samples, name))
	s.Must(err)
	return bundle.Channels(catalog.DefaultChannel)
}

// operatorName names the i-th package, and its namespace if it has one of its own.
func operatorName(i int) string { return fmt.Sprintf("operator-%03d", i) }

// publishOperators publishes n small packages, and returns their names.
func publishOperators(s *scenario.Scenario, n int, versions ...string) (names []string) {
	var bundles []catalog.Bundles
	for i := range n {
		names, bundles = append(names, operatorName(i)), append(bundles, catalog.Package(operatorName(i), versions...).Inline())
	}
	s.Publish(bundles...)
	return names
}

// rolloutSpec collects the YAML of an enforcing rollout.
type rolloutSpec struct {
	operators, dormant []string
	paused             bool
}

func (r *rolloutSpec) add(namespace, pkg string, wave int, version string) {
	r.operators = append(r.operators, fmt.Sprintf("{namespace: %s, package: %s, wave: %d, version: %s}", namespace, pkg, wave, version))
}

func (r *rolloutSpec) String() string {
	return fmt.Sprintf("{mode: Enforce, paused: %t, operators: [%s], dormant: [%s]}", r.paused, strings.Join(r.operators, ", "), strings.Join(r.dormant, ", "))
}

// write returns the path of a file with the rollout.
func (r *rolloutSpec) write(s *scenario.Scenario) string {
	return s.WriteFile("rollout.yaml", fmt.Sprintf("apiVersion: olmwave.io/v1alpha1\nkind: OperatorRollout\nmetadata: {name: %s}\nspec: %s\n", rolloutName, r))
}
