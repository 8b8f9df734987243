// Command record plays scripts on real OLM, and writes into them the states that it came to rest in.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/chaos"
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/replay"
)

// quiet is how long nothing has to change. OLM retries a plan's steps every five seconds.
const quiet = 7 * time.Second

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	for _, file := range os.Args[1:] {
		err = errors.Join(err, scenario.Play(ctx, cluster.Options{WithoutOlmwave: true}, func(s *scenario.Scenario) { record(s, file) }))
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "record:", err)
		os.Exit(1)
	}
}

func record(s *scenario.Scenario, file string) {
	script, err := os.ReadFile(file)
	s.Must(err)
	recorder, err := chaos.Record(s.Context(), s.EtcdURL())
	s.Must(err)
	s.Namespace(replay.Namespace)
	played, err := replay.Play(realOLM{s, recorder}, string(script))
	if err != nil {
		s.T.Fatalf("%s: %v, after:\n%s", file, err, played)
	}
	s.Must(os.WriteFile(file, []byte(played), 0o600))
}

type realOLM struct {
	s        *scenario.Scenario
	recorder *chaos.Recorder
}

func (r realOLM) Publish(entries []*history.Entry) {
	var bundles []catalog.Bundles
	for _, e := range entries {
		bundles = append(bundles, chaos.Bundle(e).Inline())
	}
	r.s.Publish(bundles...)
}

func (r realOLM) Create(object metav1.Object) {
	if sub, ok := object.(*v1alpha1.Subscription); ok {
		scenario.From(r.s.Catalog)(sub)
	}
	r.s.Must(r.s.Client.Create(r.s.Context(), object.(client.Object)))
}

// copyOf spares the recorder's object, which a client would decode its answer into.
func copyOf(object metav1.Object) client.Object {
	return object.(client.Object).DeepCopyObject().(client.Object)
}

func (r realOLM) Patch(object metav1.Object, patch string) {
	if strings.HasPrefix(patch, `{"status"`) {
		r.s.PatchStatus(copyOf(object), patch)
	} else {
		r.s.Patch(copyOf(object), patch)
	}
}

func (r realOLM) Delete(object metav1.Object) { r.s.Delete(copyOf(object)) }

func (r realOLM) SetReady(csv string, ready bool) {
	pkg, version := history.ParseCSVName(csv)
	behaviour := node.NeverReady
	if ready {
		behaviour = node.Ready
	}
	r.s.Node.Set(catalog.Image(pkg, version.String()), behaviour)
}

func (r realOLM) Settle() (state history.State) {
	seen, since := 0, time.Now()
	r.s.Eventually("OLM to come to rest", func() bool {
		changes, now, err := r.recorder.Recorded()
		r.s.Must(err)
		state = now
		if len(changes) > seen {
			seen, since = len(changes), time.Now()
		}
		return time.Since(since) > quiet
	})
	return state
}
