// Command demo shows an upgrade that stalls on OLM alone, and olmwave finishing it. With -fleet it shows a fleet.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/story"
)

const (
	rollout  = "platform"
	patience = 8 * time.Second
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	fleet := flag.Bool("fleet", false, "show a hub and three clusters")
	flag.Parse()
	if err := cluster.Build(ctx); err != nil {
		return err
	}
	if _, err := scenario.Binary(); err != nil {
		return err
	}
	out := newScreen()
	if *fleet {
		out.step("Starting etcd and Kubernetes on loopback.")
		return scenario.Play(ctx, cluster.Options{WithoutOLM: true, WithoutOlmwave: true}, func(s *scenario.Scenario) { playFleet(s, out) })
	}
	out.step("Starting etcd, Kubernetes and OLM on loopback. Only the node is simulated.")
	return scenario.Play(ctx, cluster.Options{}, func(s *scenario.Scenario) {
		stall(s, out)
		finish(s, out)
	})
}

func stall(s *scenario.Scenario, out *screen) {
	out.step("Installing three operators. odf-operator 4.16.0 brings ocs-client-operator 4.16.0, which is scaled to zero: its pods cannot start on this cluster.")
	story.Install(s, scenario.Automatic)

	out.step("Publishing new versions. OLM alone upgrades odf-operator, with Automatic approval.")
	story.Release(s)
	message := story.WaitStuck(s)
	s.Consistently("OLM offers odf-operator no plan", patience, func() bool { return !story.ParentHasPlan(s) })

	out.step("Stuck. The client moved to 4.16.1, which nobody scaled down, and odf-operator gets no plan. OLM says:")
	out.quote(fill(message))
	diagnose := []string{"diagnose", "-n", story.Namespace, "--stall-after", "5s"}
	out.step("$ olmwave " + strings.Join(diagnose, " "))
	diagnosis := s.CLI(diagnose...)
	out.quote(diagnosis.Stdout + diagnosis.Stderr)
	if !strings.Contains(diagnosis.Stdout, "OperatorNotReady") {
		s.T.Fatalf("the diagnosis misses the client")
	}
}

func finish(s *scenario.Scenario, out *screen) {
	const spec = story.Waves + story.Dormant
	out.step("Starting olmwave, and applying an OperatorRollout with this spec:")
	out.quote(spec)
	s.StartDaemon()
	podsBefore := len(s.PodsCreated(story.Namespace, story.Client))
	s.Rollout(rollout, spec)

	s.Eventually("the rollout to be ready", func() bool {
		ready := s.Condition(rollout, "Ready")
		out.table(s.Summary(rollout))
		return ready != nil && ready.Status == metav1.ConditionTrue
	})
	story.Verify(s)
	out.step(fmt.Sprintf("Done. An independent watcher saw three waves finish in order, each at its version. Client pods created since olmwave took over: %d.",
		len(s.PodsCreated(story.Namespace, story.Client))-podsBefore))
}
