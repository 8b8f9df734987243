package scenarios

import (
	"fmt"
	"testing"

	"github.com/prometheus/procfs"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestALargeCatalogIsKeptOnceHoweverManyPlansItLacks(t *testing.T) {
	s := scenario.NewWith(t, cluster.Options{})
	s.Catalog.Padding = 6000
	s.Publish(catalog.Package("db", "1.0.0", "1.1.0").Inline())
	var namespaces []string
	for i := range 5 {
		namespaces = append(namespaces, fmt.Sprint("db-", i))
		s.Namespace(namespaces[i])
		s.Subscribe(namespaces[i], "db", scenario.Wave("1"))
	}
	for _, namespace := range namespaces {
		s.WaitPlan(namespace, "db", "1.1.0")
	}
	d := s.StartDaemon()
	s.Rollout("r", "{adopt: {}}")
	s.WaitReport("r", "the first report", func(*status.Report) bool { return true })

	s.Must(s.Catalog.Withdraw(s.Context(), "1.1.0"))
	s.Rollout("r", "{mode: Enforce, adopt: {}}")
	for _, namespace := range namespaces {
		s.WaitInstalled(namespace, "db", "1.0.0")
	}

	process, err := procfs.NewProc(d.PID())
	require.NoError(t, err)
	memory, err := process.NewStatus()
	require.NoError(t, err)
	// How much of the program's file is resident is up to the kernel, and has nothing to do with what is read.
	require.Less(t, int((memory.VmHWM-memory.RssFile)>>20), 60, "the peak of resident memory apart from the program's file, in MiB")
}
