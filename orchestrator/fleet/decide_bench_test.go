package fleet

import (
	"fmt"
	"testing"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// BenchmarkDecide decides about a fleet of 3,500 clusters, 400 of which are at work.
func BenchmarkDecide(b *testing.B) {
	w := newWorld(b, enforce+", stages: [{name: all, maxConcurrent: 400}], valuesFromLabels: [{name: site, label: site}]")
	for i := range 3500 {
		w.register(fmt.Sprint("site-", i), fmt.Sprint("site: s", i), true)
	}
	for _, cluster := range w.after(soon) {
		w.answer(cluster, status.Report{Phase: status.Progressing}, 2)
	}
	w.decide()
	b.ReportAllocs()
	for b.Loop() {
		w.decide()
	}
}
