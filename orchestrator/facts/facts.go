// Package facts reads what a cluster says about itself, for values and expressions.
package facts

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/expression"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// fact is one field of `cluster`.
type fact struct {
	name string
	// read gives a string, a bool or a release.
	read func(*olm.Reader) (any, *gap)
	// example stands in where there is no cluster.
	example any
}

var all = []fact{
	{"apiServerURL", ofInfrastructure("apiServerURL"), "https://api.example.com:6443"},
	{"apiServerInternalURL", ofInfrastructure("apiServerInternalURI"), "https://api-int.example.com:6443"},
	{"etcdDiscoveryDomain", ofInfrastructure("etcdDiscoveryDomain"), "example.com"},
	{"platform", platform, "None"},
	{"serviceNetwork", serviceNetwork, "172.30.0.0/16"},
	{"dnsAddress", dnsAddress, "172.30.0.10"},
	{"openshift", isOpenShift, true},
	{"version", clusterVersion, release{Major: 4, Minor: 18}},
	{"kubernetesVersion", kubernetesVersion, release{Major: 1, Minor: 31}},
}

// gap says why a fact has no value.
type gap struct {
	why string
	// unknown says that there may be a value, which could not be read.
	unknown bool
}

// Values returns the facts as values, such as cluster.dnsAddress and cluster.version.minor.
// One that the cluster does not give is values.Unavailable.
func Values(r *olm.Reader) values.Set {
	set := values.Set{}
	for _, f := range all {
		value, gap := f.read(r)
		if gap == nil {
			f.addTo(set, value)
			continue
		}
		names := values.Set{}
		f.addTo(names, f.example)
		for name := range names {
			set[name] = values.Unavailable(gap.why)
		}
	}
	return set
}

// Examples returns a plausible value for every fact, so that files can be checked without a cluster.
func Examples() values.Set {
	set := values.Set{}
	for _, f := range all {
		f.addTo(set, f.example)
	}
	return set
}

func (f fact) addTo(set values.Set, value any) {
	name := values.FactPrefix + f.name
	if version, ok := value.(release); ok {
		for part, number := range version.parts() {
			set[name+"."+part] = number
		}
		value = version.String()
	}
	set[name] = value
}

// ErrUnknown is for a fact that could not be read.
var ErrUnknown = errors.New("is unknown")

// Holds evaluates an expression over self and the cluster's facts. An error means that the answer is unknown.
// Only the facts that the expression names are read, so it does not depend on the others.
func Holds(r *olm.Reader, text string, self map[string]any) (bool, error) {
	condition, err := expression.Compile(text)
	if err != nil {
		return false, err
	}
	cluster := map[string]any{}
	var absent []string
	for _, f := range all {
		if !condition.UsesCluster || !strings.Contains(text, f.name) {
			continue
		}
		value, gap := f.read(r)
		switch version, isVersion := value.(release); {
		case gap != nil && gap.unknown:
			return false, fmt.Errorf("cluster.%s %w: %s", f.name, ErrUnknown, gap.why)
		case gap != nil:
			absent = append(absent, gap.why)
		case isVersion:
			cluster[f.name] = version.parts()
		default:
			cluster[f.name] = value
		}
	}
	holds, err := condition.Holds(expression.Variables{Self: self, Cluster: cluster})
	if err != nil && len(absent) > 0 {
		err = fmt.Errorf("%w (%s)", err, strings.Join(slices.Compact(absent), "; "))
	}
	return holds, err
}
