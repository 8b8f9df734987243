package diagnosis

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

// TestStuckClusters reads dumps that are kept beside the checkout, each as it is and with its culprit under another name.
func TestStuckClusters(t *testing.T) {
	const dir = "../../../../shared/stuck"
	index, err := os.ReadFile(filepath.Join(dir, "README.md"))
	if os.IsNotExist(err) {
		t.Skip("there is no", dir)
	}
	require.NoError(t, err)
	want := map[string][]string{
		"01": {"OperatorNotReady", "keeps failing", "OOMKilled"},
		"02": {"BundleUnpackFailed", "ImagePullBackOff", "delete job 692d"},
		"03": {"InstallFailed", "must support only AllNamespaces"},
		"04": {"SubscriptionOnCopy", "in namespace operators"},
		"05": {"ImmutableField", "delete clusterrolebinding.rbac.authorization.k8s.io", `"phase":"Installing"`},
		"06": {"BundleUnpackFailed", "Job olm/131bc"},
		"07": {"ConversionWebhookUnreachable", "does not exist, though the operator's pods are ready", "create Service"},
		"08": {"BundleDeprecated", `"startingCSV":null`},
		"09": {"PlanTooLarge", ".v0.14.1", "bundle images"},
		"10": {"OperatorNotReady", "Multi-Attach error"},
		"11": {"CatalogUnreachable", "NetworkPolicy quality/default-deny"},
		"12": {"BundleUnpackFailed", "delete job 692d", "delete installplan install-098d6"},
		"13": {"ChannelNotFound", "olm/vendor-ops is missing", "spec.source"},
	}
	rows := regexp.MustCompile("(?m)^\\| `((\\d+)-[^`]+)` \\| (\\S+) \\| (?:\\S+ \\S+/)?(\\S+) \\|").FindAllStringSubmatch(string(index), -1)
	require.Len(t, rows, len(want))
	for _, row := range rows {
		text, err := os.ReadFile(filepath.Join(dir, row[1]))
		require.NoError(t, err)
		now, err := time.Parse(time.RFC3339, row[3])
		require.NoError(t, err)
		for _, culprit := range []string{row[4], "renamed"} {
			snapshot, source, err := dump.Read([]string{dump.Stdin}, strings.NewReader(strings.ReplaceAll(string(text), row[4], culprit)))
			require.NoError(t, err)
			found := Cluster(olm.NewReader(snapshot, source), "", now, stallAfter).Findings
			if !assert.Len(t, found, 1, row[1]) {
				continue
			}
			f := found[0]
			assert.Equal(t, []string{want[row[2]][0], "error", culprit}, []string{string(f.Reason), string(f.Severity), filepath.Base(f.Subject())}, row[1])
			assert.Empty(t, slices.DeleteFunc(slices.Clone(want[row[2]][1:]), func(words string) bool { return strings.Contains(f.Chain+f.Text, words) }), "%s: %s: %s", row[1], f.Chain, f.Text)
		}
	}
}
