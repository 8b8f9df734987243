package orchestrator

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/spec"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// The files hold every field of a released format. They are what users have stored, so they are never edited.
func TestReleasedFormatsOpenWhole(t *testing.T) {
	read := func(name string) []byte {
		text, err := os.ReadFile("testdata/v1alpha1/" + name)
		require.NoError(t, err)
		data, err := yaml.YAMLToJSON(text)
		require.NoError(t, err)
		return data
	}
	requireWhole := func(stored string, opened any) {
		again, err := json.Marshal(opened)
		require.NoError(t, err)
		require.JSONEq(t, stored, string(again))
	}

	rollout, problems := spec.Decode(read("rollout.yaml"))
	require.Empty(t, problems)
	requireWhole(string(read("rollout.yaml")), rollout)

	var stored Stored
	require.NoError(t, json.Unmarshal(read("status.yaml"), &stored))
	rollout.UID = "platform"
	memory, report := stored.Recall(rollout)
	requireWhole(stored.Data[memoryKey], memory)
	requireWhole(stored.Data[status.ReportKey], report)
}

func TestALargeMemoryIsStoredWholeOrSaysWhatIsLost(t *testing.T) {
	rollout := &v1alpha1.OperatorRollout{ObjectMeta: meta("", "r")}
	store := func(members int) (decision.Memory, decision.Memory, *status.Report) {
		memory := decision.Memory{Clocks: map[string]time.Time{"soak/1/a": noon}}
		for i := range 3 * members {
			memory.Clocks[fmt.Sprint("stall/a-namespace-", i/3, "/a-package-", i/3, "/", decision.Fingerprint(i))] = noon.Add(time.Duration(i) * time.Second)
		}
		write, _ := (*Stored)(nil).Update(rollout, "olmwave", memory, &status.Report{SchemaVersion: status.SchemaVersion})
		var stored Stored
		require.NoError(t, json.Unmarshal([]byte(write.Body), &stored))
		recalled, report := stored.Recall(rollout)
		return memory, recalled, report
	}
	memory, recalled, report := store(4000)
	require.Equal(t, memory, recalled)
	require.Empty(t, report.Findings)

	_, recalled, report = store(20000)
	require.Equal(t, map[string]time.Time{"soak/1/a": noon}, recalled.Clocks)
	require.Equal(t, status.MemoryTooLarge, report.Findings[0].Reason)
}
