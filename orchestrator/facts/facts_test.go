package facts_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

func config(kind, name, rest string) string {
	return fmt.Sprintf("{apiVersion: config.openshift.io/v1, kind: %s, metadata: {name: %s}, %s}", kind, name, rest)
}

func clusterVersion(status string) string {
	return config("ClusterVersion", "version", "status: {"+status+"}")
}

func serviceCIDR(version, cidrs string) string {
	return "{apiVersion: networking.k8s.io/" + version + ", kind: ServiceCIDR, metadata: {name: kubernetes}, spec: {cidrs: [" + cidrs + "]}}"
}

func TestDNSAddress(t *testing.T) {
	for name, c := range map[string]struct {
		objects []string
		states  map[string]olm.State
		want    any
	}{
		"OpenShift first":  {objects: []string{serviceCIDR("v1", "10.96.0.0/12"), config("Network", "cluster", "spec: {serviceNetwork: [172.30.0.0/16]}")}, want: "172.30.0.10"},
		"status over spec": {objects: []string{config("Network", "cluster", "spec: {serviceNetwork: [172.30.0.0/16]}, status: {serviceNetwork: ['fd02::/112', 10.0.0.0/8]}")}, want: "fd02::a"},
		"host bits":        {objects: []string{serviceCIDR("v1", "10.0.0.130/25")}, want: "10.0.0.138"},
		"beta":             {objects: []string{serviceCIDR("v1beta1", "10.96.0.0/12")}, states: map[string]olm.State{"v1/ServiceCIDR": olm.VersionNotServed}, want: "10.96.0.10"},
		"too small":        {objects: []string{serviceCIDR("v1", "10.0.0.0/29")}, want: values.Unavailable("the service network 10.0.0.0/29 has no tenth address")},
		"no guessing": {
			objects: []string{serviceCIDR("v1", "10.96.0.0/12")}, states: map[string]olm.State{"Network": olm.Pending},
			want: values.Unavailable("Network cluster is being read"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			cluster := olmtest.New(t, c.objects...)
			cluster.States = c.states
			assert.Equal(t, c.want, facts.Values(cluster.Reader())["cluster.dnsAddress"])
		})
	}
}

func TestVersionAndUpgrade(t *testing.T) {
	const done = "{state: Completed, version: 4.16.9}"
	for name, c := range map[string]struct {
		status    string
		version   any
		upgrading string
	}{
		"at rest":     {"history: [" + done + ", {state: Completed, version: 4.15.0}]", "4.16.9", ""},
		"partial":     {"desired: {version: 4.17.2}, history: [{state: Partial, version: 4.17.2}, " + done + "]", "4.16.9", "the platform is upgrading to 4.17.2"},
		"progressing": {"desired: {version: 4.17.2}, conditions: [{type: Progressing, status: 'True'}], history: [" + done + "]", "4.16.9", "the platform is upgrading to 4.17.2"},
		"installing":  {"history: [{state: Partial, version: 4.17.2}]", values.Unavailable("ClusterVersion has not completed any version yet"), "the platform is upgrading to a new version"},
	} {
		t.Run(name, func(t *testing.T) {
			reader := olmtest.New(t, clusterVersion(c.status)).Reader()
			assert.Equal(t, c.version, facts.Values(reader)["cluster.version"])
			assert.Equal(t, c.upgrading, facts.PlatformUpgrading(reader))
		})
	}
}

func TestPlainKubernetes(t *testing.T) {
	reader := olmtest.New(t).Reader()
	assert.Empty(t, facts.PlatformUpgrading(reader))
	holds, err := facts.Holds(reader, "!cluster.openshift && !has(cluster.platform) && cluster.version.minor == 31", nil)
	require.NoError(t, err)
	assert.True(t, holds)
	_, err = facts.Holds(reader, "cluster.platform == 'AWS'", nil)
	require.ErrorContains(t, err, "the cluster has no kind Infrastructure")
	assert.Equal(t, slices.Sorted(maps.Keys(facts.Examples())), slices.Sorted(maps.Keys(facts.Values(reader))))
}

func TestUnknownIsNotAbsent(t *testing.T) {
	cluster := olmtest.New(t, clusterVersion("desired: {version: 4.17.2}"), config("Infrastructure", "cluster", "status: {platform: AWS}"))
	cluster.States["Infrastructure"] = olm.Forbidden
	_, err := facts.Holds(cluster.Reader(), "!has(cluster.platform)", nil)
	require.ErrorContains(t, err, `resources: ["infrastructures"]`)
	holds, err := facts.Holds(cluster.Reader(), "cluster.version.minor == 17", nil)
	require.NoError(t, err, "another fact is no concern of the expression")
	assert.True(t, holds)

	cluster.States["ClusterVersion"] = olm.Forbidden
	assert.Contains(t, facts.PlatformUpgrading(cluster.Reader()), "it is unknown")
}

func TestBlockers(t *testing.T) {
	for _, c := range []struct {
		platform, ceiling string
		blocks            bool
	}{
		{"4.16.9", `"4.16"`, true}, {"4.16.9", `4.17`, false}, {"4.9.0", `"4.10"`, false}, {"4.16.9", `"soon"`, true},
		{"4.22.0", `"5.0"`, false}, {"4.22.0", `"4.23"`, false}, {"4.23.0", `"5.0"`, true},
		{"4.23.0", `"5.1"`, false}, {"5.0.0", `"4.23"`, true}, {"4.22.0", `"4.22"`, true},
	} {
		cluster := olmtest.New(t, clusterVersion("desired: {version: "+c.platform+"}"), `
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: db.v1
  namespace: db
  annotations: {operatorframework.io/properties: '{"properties": [{"type": "olm.maxOpenShiftVersion", "value": `+c.ceiling+`}]}'}`)
		assert.Equal(t, c.blocks, len(facts.Blockers(cluster.Reader())) == 1, "%+v", c)
	}
}
