package bench

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

const (
	largeOperators = 500
	largeDumpBytes = 200_000_000
	largeWaves     = 10
)

// scale is the large case, or a part of it.
type scale struct {
	*scenario.Scenario
	model     *model
	operators int
	// firstPackage has a Subscription in the shared namespace.
	firstPackage string
	// name is in the keys of its figures.
	name    string
	figures figures
}

// measureScale times the daemon and every command on a cluster of clones.
func measureScale(name string, operators int) func(context.Context, Options, figures) error {
	return func(ctx context.Context, options Options, f figures) error {
		// With no controllers, the clones' ServiceAccounts do not exist.
		flags := []string{"--disable-admission-plugins=ServiceAccount"}
		return play(ctx, cluster.Options{APIServerFlags: flags}, func(s *scenario.Scenario) {
			c := scale{Scenario: s, model: installModel(s), operators: options.size(operators), firstPackage: operatorName(0), name: name, figures: f}
			publishOperators(s, c.operators, modelVersion)
			s.StopOLM()
			s.StopNode()
			s.Process(toolchain.ControllerManager).Kill()
			progress("loading %d operators", c.operators)
			c.populate()
			progress("measuring %d operators", c.operators)
			s.Rollout(rolloutName, "%s", c.spec())
			c.measureDaemon("", func() { s.WaitReady(rolloutName) })
			c.measureCommands()
		})
	}
}

// record keeps a figure under a key such as start_large_s.
func (c scale) record(measure, unit string, value float64) {
	c.figures[measure+"_"+c.name+"_"+unit] = value
}

func (c scale) populate() {
	var namespaces []string
	for i := range max(copiesEach, unrelatedEach) {
		namespaces = append(namespaces, workloadNamespace(i))
	}
	for i := range c.operators {
		namespaces = append(namespaces, namespaceOf(i))
	}
	for _, name := range namespaces {
		c.Must(client.IgnoreAlreadyExists(c.Client.Create(c.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}})))
	}
	load(c.Scenario, slices.Values(c.model.operators(c.operators)))
	load(c.Scenario, spread(c.operators, copiesEach, c.model.copied))
	load(c.Scenario, spread(c.operators, unrelatedEach, c.model.unrelated...))
}

func (c scale) spec() *rolloutSpec {
	spec := &rolloutSpec{}
	for i := range c.operators {
		spec.add(namespaceOf(i), operatorName(i), 1+i*largeWaves/c.operators, modelVersion)
	}
	return spec
}

// measureDaemon starts a daemon on the rollout that has been applied, and stops it again. Its keys start with prefix.
func (c scale) measureDaemon(prefix string, awaitReport func()) {
	start := time.Now()
	daemon := c.StartDaemon()
	c.record(prefix+"start", "s", time.Since(start).Seconds())
	awaitReport()
	c.record(prefix+"first_report", "s", time.Since(start).Seconds())
	resident := memoryOf(c.Scenario, daemon).resident

	// The events are far enough apart for each to get a decision of its own.
	const events = 50
	sub := c.Subscription(sharedNamespace, c.firstPackage)
	cpu, pace := cpuOf(c.Scenario, daemon), time.Tick(100*time.Millisecond)
	for i := range events {
		c.Patch(sub, fmt.Sprintf("metadata: {annotations: {e2e.olmwave.io/event: %s-%d}}", c.name, i))
		<-pace
		resident = max(resident, memoryOf(c.Scenario, daemon).resident)
	}
	c.record(prefix+"reconcile", "ms", milliseconds(cpuOf(c.Scenario, daemon)-cpu)/events)

	var scrapes durations
	for range 11 {
		start := time.Now()
		daemon.Metrics()
		scrapes, resident = append(scrapes, time.Since(start)), max(resident, memoryOf(c.Scenario, daemon).resident)
	}
	c.record(prefix+"scrape", "ms", scrapes.percentile(50))
	c.record(prefix+"rss", "mib", resident)
	c.record(prefix+"rss_peak", "mib", memoryOf(c.Scenario, daemon).peak)

	size := 0
	for _, text := range c.StatusConfigMap(rolloutName).Data {
		size += len(text)
	}
	c.record(prefix+"report", "kib", float64(size)/1024)
	daemon.Stop()
}
