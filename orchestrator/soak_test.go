package orchestrator_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
)

func TestWhatCannotBeReadRestartsNoSoak(t *testing.T) {
	const (
		manifestObject = "{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: db, name: app}}"
		gateObject     = "{apiVersion: v1, kind: Service, metadata: {namespace: db, name: app}, spec: {open: %t}}"
		infrastructure = "{apiVersion: config.openshift.io/v1, kind: Infrastructure, metadata: {name: cluster}, status: {platformStatus: {type: None}}}"
	)
	for name, c := range map[string]struct {
		unreadable string
		open       bool
		ends       string
	}{
		"a gate":                          {"Service", true, "13:00"},
		"a fact that a gate asks for":     {"Infrastructure", true, "13:00"},
		"a manifest's object":             {"ServiceAccount", true, "13:00"},
		"the manifests themselves":        {"ConfigMap", true, "13:00"},
		"unless a gate closes meanwhile":  {"ConfigMap", false, "13:20"},
		"as it does when all can be read": {"", false, "13:20"},
	} {
		t.Run(name, func(t *testing.T) {
			in := siteRollout(t, "waves: [{wave: 1, soak: 1h}], gates: [{wave: 1, apiVersion: v1, kind: Service, expression: 'self.spec.open && cluster.platform == \"None\"'}]")
			check := manifestIn(1, "v1", "ServiceAccount", "namespace: db, name: app", "")
			decide := func(elapsed time.Duration, unreadable string, open bool) string {
				cluster := olmtest.New(t, sourceOf(check), manifestObject, infrastructure, fmt.Sprintf(gateObject, open))
				cluster.States[unreadable] = olm.Unavailable
				d := orchestrator.Decide(in, cluster.Reader(), noon.Add(elapsed))
				in.Memory = d.Memory
				return d.Report.Message
			}
			require.Contains(t, decide(0, "", true), "soaking until 2027-01-01T13:00")
			decide(10*time.Minute, c.unreadable, c.open)
			require.Contains(t, decide(20*time.Minute, "", true), "soaking until 2027-01-01T"+c.ends)
		})
	}
}
