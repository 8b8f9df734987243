package dump

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
)

func TestACollectionOfOneNamespaceLeavesOutTheOthers(t *testing.T) {
	objects := []string{
		"{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: a, name: own-sub}, spec: {name: db, source: own-catalog, sourceNamespace: olm}, status: {}}",
		"{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: b, name: other-sub}, spec: {name: web}, status: {}}",
		"{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: olm, name: own-catalog}}",
		"{apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: b, name: other-catalog}}",
		"{apiVersion: v1, kind: Pod, metadata: {namespace: a, name: own-pod}}",
		"{apiVersion: v1, kind: Pod, metadata: {namespace: b, name: other-pod}}",
		"{apiVersion: v1, kind: Pod, metadata: {namespace: olm, name: other-unpacker}}",
	}
	for _, whose := range []string{"own", "other"} {
		for _, object := range []string{
			"{apiVersion: olmwave.io/v1alpha1, kind: OperatorRollout, metadata: {name: %[1]s-rollout}}",
			"{apiVersion: v1, kind: ConfigMap, metadata: {namespace: olmwave, name: %[1]s-report, labels: {olmwave.io/status-of: %[1]s-rollout}}}",
			"{apiVersion: batch/v1, kind: Job, metadata: {namespace: olm, name: %[1]s-job}}",
			"{apiVersion: v1, kind: Event, metadata: {namespace: olm, name: %[1]s-event}, type: Warning, involvedObject: {kind: Pod, name: %[1]s-job-x}}",
		} {
			objects = append(objects, fmt.Sprintf(object, whose))
		}
	}
	snapshot, dumped, err := Read([]string{Stdin}, strings.NewReader("---\n"+strings.Join(objects, "\n---\n")))
	require.NoError(t, err)
	reader := olm.NewReader(snapshot, dumped)
	for _, query := range []olm.Query{ // as the checks do
		{GroupVersionKind: schema.FromAPIVersionAndKind("olmwave.io/v1alpha1", "OperatorRollout")},
		{GroupVersionKind: schema.FromAPIVersionAndKind("v1", "ConfigMap"), Selector: reportLabel},
		{GroupVersionKind: schema.FromAPIVersionAndKind("batch/v1", "Job"), Namespace: "olm"},
		{GroupVersionKind: schema.FromAPIVersionAndKind("v1", "Event"), Namespace: "olm"},
	} {
		olm.Read(reader, query, olm.Whole)
	}
	collected := Collect(reader, Scope{Namespace: "a", Rollouts: []string{"own-rollout"}, Findings: "Job olm/own-job has failed"})
	var text strings.Builder
	require.NoError(t, collected.Write(&text))
	assert.NotContains(t, text.String(), "other-")
	for _, kept := range []string{"sub", "catalog", "pod", "rollout", "report", "job", "event"} {
		assert.Contains(t, text.String(), "name: own-"+kept+"\n")
	}
}
