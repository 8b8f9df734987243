package orchestrator

import (
	"fmt"
	"testing"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
)

// readOnce is a world whose catalog is read already, as it is in the daemon.
type readOnce struct {
	*world
	answer olm.CatalogAnswer
}

func (r readOnce) Catalog(olm.CatalogRequest) olm.CatalogAnswer { return r.answer }

// halfway is a rollout of ten waves, of which five are done and the rest have their plans.
func halfway(packages, namespaces int) *world {
	w := &world{catalog: olm.Known, rollout: &v1alpha1.OperatorRollout{Spec: v1alpha1.Spec{Mode: v1alpha1.Enforce}}}
	for i := range packages {
		n := i * namespaces / packages
		p := &pkg{
			namespace: fmt.Sprint("ns", n), name: fmt.Sprint("p", i),
			subscribed: true, installed: head, phase: operators.CSVPhaseSucceeded, wave: int32(n * 10 / namespaces),
		}
		if i%2 == 1 && w.packages[i-1].namespace == p.namespace {
			p.needs = w.packages[i-1]
		}
		if i >= packages/2 {
			if len(w.plans) == 0 || w.plans[len(w.plans)-1].namespace != p.namespace {
				w.plans = append(w.plans, &plan{namespace: p.namespace, number: 1, phase: operators.InstallPlanPhaseRequiresApproval})
			}
			p.installed, p.awaits = head-1, w.plans[len(w.plans)-1]
			p.awaits.hops = append(p.awaits.hops, hop{p, head - 1, head})
		}
		w.packages = append(w.packages, p)
		w.rollout.Spec.Operators = append(w.rollout.Spec.Operators,
			v1alpha1.Operator{PackageRef: v1alpha1.PackageRef{Namespace: p.namespace, Package: p.name}, Wave: &p.wave, Version: "latest"})
	}
	return w
}

// BenchmarkDecide times the snapshot and the decision at the busiest moment: a whole wave is approvable.
func BenchmarkDecide(b *testing.B) {
	for _, size := range []struct{ packages, namespaces int }{{50, 50}, {500, 500}, {50, 2}, {500, 2}} {
		b.Run(fmt.Sprintf("%d operators in %d namespaces", size.packages, size.namespaces), func(b *testing.B) {
			w := halfway(size.packages, size.namespaces)
			objects, source := w.objects(), readOnce{w, w.Catalog(olm.CatalogRequest{})}
			var d Decision
			for b.Loop() {
				d = Decide(Input{Rollout: w.rollout, DaemonNamespace: "olmwave"}, olm.NewReader(olm.NewSnapshot(objects), source), noon)
			}
			if len(d.Actions) == 0 || d.Actions[0].Reason != decision.Approved {
				b.Fatalf("nothing is approved: %s", d.Report.Message)
			}
		})
	}
}
