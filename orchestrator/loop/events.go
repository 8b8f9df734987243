package loop

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// maxQueuedEvents bounds what a flood of findings can cost.
const maxQueuedEvents = 1000

// announce makes an Event of each thing in a report that the last one did not have.
func (s *rolloutState) announce(report *status.Report, now time.Time) {
	previous := cmp.Or(s.report, &status.Report{})
	known := map[string]status.Severity{}
	for _, f := range previous.Findings {
		known[f.Key()] = f.Severity
	}
	for _, f := range report.Findings {
		if known[f.Key()] != f.Severity {
			s.event(now, corev1.EventTypeWarning, string(f.Reason), f.Subject(), f.Chain)
		}
	}
	for _, w := range report.Waves {
		changed := slices.ContainsFunc(previous.Waves, func(before status.Wave) bool { return before.Wave == w.Wave && before.Phase != w.Phase })
		if changed && w.Phase == v1alpha1.WaveCompliant {
			s.event(now, corev1.EventTypeNormal, "WaveCompliant", "", fmt.Sprintf("wave %d is compliant", w.Wave))
		} else if changed && w.Phase == v1alpha1.WaveRegressed {
			s.event(now, corev1.EventTypeWarning, "WaveRegressed", "", fmt.Sprintf("wave %d is no longer compliant, so later waves wait", w.Wave))
		}
	}
}

// event queues an Event. client-go's recorder is not used: it drops all but 25 Events
// about one object, which would lose most approvals, and it writes without the lease.
func (s *rolloutState) event(now time.Time, kind, reason, subject, message string) {
	if !s.exists() || len(s.events) >= maxQueuedEvents {
		return
	}
	at := metav1.NewTime(now)
	s.events = append(s.events, olm.New(corev1.SchemeGroupVersion.WithResource("events"), &corev1.Event{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
		// The API server takes Events about an object with no namespace only in this one.
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: fmt.Sprintf("%s.%x%x", s.rollout.Name, now.UnixNano(), len(s.events))},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind, Name: s.rollout.Name, UID: s.rollout.UID,
		},
		Type: kind, Reason: reason, Message: status.Clip(status.Plain(strings.TrimPrefix(subject+": "+message, ": "))),
		Source: corev1.EventSource{Component: olm.FieldManager}, FirstTimestamp: at, LastTimestamp: at, Count: 1,
	}))
}

// sendEvents sends what is queued. Events are not retried: the report has the same facts.
func (s *rolloutState) sendEvents(t *Turn) {
	lane := "events/" + s.rollout.Name
	if len(s.events) > 0 && t.loop.free(lane) {
		t.Start(s, decision.Action{Reason: Publishing, Lane: lane, Message: "send Events", Writes: s.events})
		s.events = nil
	}
}
