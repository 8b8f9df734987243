package release

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

const steered = `
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: olmwave, name: params, labels: {olmwave.io/dormant-for: r}}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, spec: {name: db, installPlanApproval: Manual},
 metadata: {namespace: apps, name: db, annotations: {olmwave.io/original-approval: Automatic}}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: apps, name: web}, spec: {name: web, installPlanApproval: Manual}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: apps, name: held, labels: {olmwave.io/hold: r}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: apps, name: db, labels: {olm.owner.kind: ClusterServiceVersion}}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {namespace: apps, name: install-1},
 spec: {approval: Manual, approved: %t}, status: {phase: %s}}
`

var now = time.Date(2027, 1, 1, 0, 1, 0, 0, time.UTC)

func read(t *testing.T, objects string) *olm.Reader {
	t.Helper()
	snapshot, source, err := dump.Read([]string{"-"}, strings.NewReader(objects))
	require.NoError(t, err)
	return olm.NewReader(snapshot, source)
}

func TestHoldsGoBeforeOLMIsLetLoose(t *testing.T) {
	plan, err := New(read(t, fmt.Sprintf(steered, false, "RequiresApproval")), Scope{}, now)
	require.NoError(t, err)
	var writes []string
	require.NoError(t, plan.Apply(func(w olm.Write) error {
		writes = append(writes, string(w.Verb)+" "+w.Name)
		return nil
	}))
	require.Equal(t, []string{"delete params", "delete held", "patch held", "patch db", "patch db"}, writes)
	require.Len(t, plan.Notes, 1, "a stale plan is not to be approved")
	require.Contains(t, plan.Notes[0], "someone else set Subscription web to Manual")

	require.ErrorContains(t, plan.Apply(func(olm.Write) error { return errors.New("refused") }), "0 of 4 steps")
}

func TestAPlanThatNobodyExpectsToApproveIsNamed(t *testing.T) {
	const waiting = `
{apiVersion: v1, kind: ConfigMap, metadata: {namespace: olmwave, name: other}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: other, name: other}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: other, name: other, labels: {olm.owner.kind: ClusterServiceVersion}}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: apps, name: db, annotations: {%s}},
 spec: {name: db, installPlanApproval: %s}, status: {state: UpgradePending, currentCSV: db.v1, installPlanRef: {name: install-1}}}
---
{apiVersion: operators.coreos.com/v1alpha1, kind: InstallPlan, metadata: {namespace: apps, name: install-1}, spec: {approval: Manual},
 status: {phase: RequiresApproval, bundleLookups: [{identifier: db.v1,
  properties: '{"properties":[{"type":"olm.package","value":{"packageName":"db","version":"1.0.0"}}]}'}]}}`
	notes := func(annotation, approval string) string {
		plan, err := New(read(t, fmt.Sprintf(waiting, annotation, approval)), Scope{}, now)
		require.NoError(t, err)
		return strings.Join(plan.Notes, "")
	}
	require.Contains(t, notes("olmwave.io/original-approval: Automatic", "Manual"), "which installs db 1.0.0, was made under Manual approval and goes on waiting for it: kubectl -n apps patch installplan install-1")
	require.Contains(t, notes("", "Automatic"), "which installs db 1.0.0, was made under Manual approval and goes on waiting for it: kubectl -n apps patch installplan install-1")
	require.Empty(t, notes("", "Manual"))
}

func TestAHoldStaysWhileItsPlanLands(t *testing.T) {
	plan, err := New(read(t, fmt.Sprintf(steered, true, "Installing")), Scope{}, now)
	require.NoError(t, err)
	require.Equal(t, []string{"apps"}, plan.Postponed)
	require.Len(t, plan.Steps, 1)
}

func TestTheDaemonIsGoneOnceItsLeaseIs(t *testing.T) {
	check := func(holder, renewed string) error {
		return CheckDaemonGone(read(t, fmt.Sprintf(steered+`---
{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {namespace: elsewhere, name: olmwave},
 spec: {holderIdentity: %q, leaseDurationSeconds: 30, renewTime: "2027-01-01T%s.000000Z"}}`, false, "Complete", holder, renewed)), now)
	}
	require.ErrorContains(t, check("pod-1", "00:00:40"), "pod-1 holds the lease in namespace elsewhere")
	require.NoError(t, check("pod-1", "00:00:20"))
	require.NoError(t, check("", "00:00:59"))
	require.ErrorContains(t, CheckDaemonGone(read(t, fmt.Sprintf(steered, false, "Complete")), now), "cannot tell")
}
