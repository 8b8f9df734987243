package simulation

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// transcript writes a run down, always in the same bytes. A nil transcript writes nothing.
type transcript struct{ out io.Writer }

func newTranscript(out io.Writer) *transcript {
	if out == nil {
		return nil
	}
	return &transcript{out}
}

func (t *transcript) note(at time.Time, format string, args ...any) {
	if t != nil {
		_, _ = fmt.Fprintln(t.out, at.Format("15:04:05.00"), fmt.Sprintf(format, args...))
	}
}

func (t *transcript) change(who actor, change *history.Change) {
	if t != nil {
		t.note(change.At, "%s %d %s %s", who, change.Revision, change.Key, summary(change))
	}
}

func summary(change *history.Change) string {
	switch object := change.Object.(type) {
	case nil:
		return "deleted"
	case *operators.Subscription:
		s := object.Status
		words := []string{string(object.Spec.InstallPlanApproval), object.Spec.Channel, string(s.State), "installed=" + s.InstalledCSV, "current=" + s.CurrentCSV}
		if s.InstallPlanRef != nil {
			words = append(words, s.InstallPlanRef.Name)
		}
		for _, c := range s.Conditions {
			words = append(words, string(c.Type))
		}
		return strings.Join(words, " ")
	case *operators.InstallPlan:
		return fmt.Sprintf("%v %s approved=%t", object.Spec.ClusterServiceVersionNames, object.Status.Phase, object.Spec.Approved)
	case *operators.ClusterServiceVersion:
		return string(object.Status.Phase)
	case *appsv1.Deployment:
		return fmt.Sprintf("%d of %d ready", object.Status.ReadyReplicas, *object.Spec.Replicas)
	case *unstructured.Unstructured:
		if e := (history.Extension{Unstructured: object}); change.Resource == history.Extensions {
			return "version=" + e.Version() + " installed=" + e.Installed()
		}
	case *history.Catalog:
		return fmt.Sprintf("up to %s stale=%t", object.Entries[len(object.Entries)-1].CSV(), object.Stale != nil)
	}
	return ""
}

func (t *transcript) decision(at time.Time, d orchestrator.Decision) {
	if t == nil {
		return
	}
	t.note(at, "decided %s provisional=%t %s: %s", d.Rollout.Name, d.Provisional, d.Report.Phase, d.Report.Message)
	for _, a := range d.Actions {
		t.note(at, "  action %s: %s", a.Reason, a.Message)
		for _, w := range a.Writes {
			t.note(at, "    write %s %s/%s/%s %s", w.Verb, w.Resource.Resource, w.Namespace, w.Name, w.Body)
		}
	}
	t.note(at, "  report %s", must(json.Marshal(d.Report)))
}
