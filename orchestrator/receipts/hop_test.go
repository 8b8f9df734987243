package receipts

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm/olmtest"
)

func TestAHopSucceedsOnlyByItsOwnPods(t *testing.T) {
	hop := Receipt{Outcome: Installing, Changes: []Change{{Extension: "certs", To: "1.2.0", CSV: "certs.v1.2.0"}}}
	for _, c := range []struct {
		pinned, installed   string
		replicas, available int
		want                Outcome
	}{
		{"1.2.0", "1.1.0", 1, 1, Installing},
		{"1.2.0", "1.2.0", 1, 0, Installing},
		{"1.2.0", "1.2.0", 1, 1, Succeeded},
		{"1.2.0", "1.2.0", 0, 0, AtZero},
		{"1.3.0", "1.2.0", 1, 1, Replaced},
		{"1.1.0", "1.1.0", 1, 1, Removed},
	} {
		cluster := olmtest.New(t, fmt.Sprintf(`{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: certs},
 spec: {namespace: pki, source: {catalog: {version: %s}}}, status: {install: {bundle: {name: certs.v%[2]s, version: %[2]s}}}}`, c.pinned, c.installed),
			fmt.Sprintf(`{apiVersion: apps/v1, kind: Deployment, spec: {replicas: %d}, status: {availableReplicas: %d},
 metadata: {namespace: pki, name: certs, labels: {olm.operatorframework.io/owner-kind: ClusterExtension, olm.operatorframework.io/owner-name: certs}}}`, c.replicas, c.available))
		require.Equal(t, c.want, hop.followHop(cluster.Reader()).Outcome, c)
	}
}
