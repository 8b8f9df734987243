package gates_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/gates"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

func TestCheck(t *testing.T) {
	cluster := olmtest.New(t,
		"{apiVersion: example.com/v1, kind: Pool, metadata: {name: a}, status: {conditions: [{type: Ready, status: 'True'}]}}",
		"{apiVersion: example.com/v1, kind: Pool, metadata: {name: b}, status: {conditions: [{type: Ready, status: 'False', message: draining}]}}",
		"{apiVersion: example.com/v1, kind: Secret, metadata: {name: a}, data: {password: hunter2}}")
	const costly = "[0,1,2,3,4,5,6,7,8,9].all(i, "
	for name, c := range map[string]struct{ kind, name, expression, want string }{
		"current":           {"Pool", "a", "", ""},
		"all must be":       {"Pool", "", "", "b: is InProgress: draining"},
		"no match":          {"Pool", "c", "true", "nothing matches"},
		"no kind":           {"Poll", "", "", "the cluster has no kind Poll in example.com/v1"},
		"expression":        {"Pool", "", "has(self.status) && cluster.version.major == 1", ""},
		"false":             {"Pool", "", "has(self.spec)", "2 of 2 are not compliant; a: it is not so that has(self.spec)"},
		"failed":            {"Pool", "a", "self.spec.ready", "a: the expression failed: no such key: spec"},
		"too costly":        {"Pool", "a", costly + costly + costly + costly + costly + costly + "true))))))", "a: the expression failed: operation cancelled: actual cost limit exceeded"},
		"secrets stay shut": {"Secret", "a", "self[self.data.password]", "a: the expression failed: no such key: (hidden)"},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := gates.Check(cluster.Reader(), v1alpha1.Gate{APIVersion: "example.com/v1", Kind: c.kind, Name: c.name, Expression: c.expression})
			assert.Equal(t, c.want, verdict.Message)
			assert.Equal(t, c.want == "", verdict.Compliant)
		})
	}
}

func TestAdopt(t *testing.T) {
	policy := func(namespace, name, annotations string) string {
		return "{apiVersion: policy.open-cluster-management.io/v1, kind: Policy, metadata: {namespace: " + namespace + ", name: " + name + ", annotations: {" + annotations + "}}}"
	}
	cluster := olmtest.New(t,
		policy("edge", "a", "ran.openshift.io/ztp-deploy-wave: '5', ran.openshift.io/soak-seconds: '60'"),
		policy("edge", "b", "ran.openshift.io/ztp-deploy-wave: five"),
		policy("edge", "no-wave", ""),
		policy("elsewhere", "a", "ran.openshift.io/ztp-deploy-wave: '1'"))
	selected := func(namespace string) bool { return namespace == "edge" }
	adopted := gates.Adopt(cluster.Reader(), selected)
	require.Len(t, adopted, 2)
	assert.Equal(t, int32(5), *adopted[0].Wave)
	assert.Equal(t, time.Minute, adopted[0].Soak)
	assert.Equal(t, `status.compliant: wanted "Compliant", found nothing`, adopted[0].Message)
	assert.Nil(t, adopted[1].Wave)
	assert.False(t, adopted[1].Compliant)

	cluster.States["Policy"] = olm.Forbidden
	adopted = gates.Adopt(cluster.Reader(), selected)
	require.Len(t, adopted, 1)
	assert.Nil(t, adopted[0].Wave)
	assert.Equal(t, decision.PermissionMissing, adopted[0].Reason)
}
