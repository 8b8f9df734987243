package diagnosis

import (
	"cmp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// subject is what an Event is about.
type subject struct {
	kind, name string
	uid        types.UID
}

// is goes by the name alone where a dump lacks a UID.
func (s subject) is(other subject) bool {
	if s.kind != other.kind || s.name != other.name {
		return false
	}
	return s.uid == "" || other.uid == "" || s.uid == other.uid
}

type event struct {
	about           subject
	last            time.Time
	count           int32
	reason, message string
}

func (e *event) String() string { return words(e.reason, e.message) }

// killing is the reason of the only Normal Event that can explain a fault.
const killing = "Killing"

var explainingEvents = olm.TypedView(func(in *corev1.Event, _ error) *event {
	if in.Type != corev1.EventTypeWarning && in.Reason != killing {
		return nil
	}
	return &event{
		about: subject{in.InvolvedObject.Kind, in.InvolvedObject.Name, in.InvolvedObject.UID},
		last:  latest(in.CreationTimestamp.Time, in.LastTimestamp.Time, in.EventTime.Time), count: in.Count,
		reason: in.Reason, message: strings.TrimPrefix(in.Message, "(combined from similar events): "),
	}
})

// events returns the Events about some subjects, latest first.
func (w workloads) events(about func(subject) bool) []*event {
	events, _ := olm.Read(w.r, w.query("Event", "", ""), explainingEvents)
	events = slices.DeleteFunc(events, func(e *event) bool { return e == nil || !about(e.about) })
	slices.SortStableFunc(events, func(a, b *event) int { return b.last.Compare(a.last) })
	return events
}

// echoes are Events that only repeat that something is wrong.
var echoes = []string{killing, "BackOff", "DeadlineExceeded", "BackoffLimitExceeded", "FailedMount: Unable to attach or mount volumes"}

// warning returns the latest Event that gives a cause.
func warning(events []*event) string {
	for _, e := range events {
		if !slices.ContainsFunc(echoes, func(echo string) bool { return strings.HasPrefix(e.String(), echo) }) {
			return e.String()
		}
	}
	return ""
}

// probeFailure returns how some probes fail most often. In each run's first moments, any probe fails for want of a listener.
func probeFailure(events []*event, probes ...string) string {
	failures := slices.DeleteFunc(slices.Clone(events), func(e *event) bool {
		probe, _, _ := strings.Cut(e.message, " probe ")
		return e.reason != "Unhealthy" || !slices.Contains(probes, probe)
	})
	if len(failures) == 0 {
		return ""
	}
	return slices.MaxFunc(failures, func(a, b *event) int { return cmp.Compare(a.count, b.count) }).String()
}

// failedPull returns the image and the runtime's error of the latest pull that failed.
func failedPull(events []*event) (image, cause string) {
	for _, e := range events {
		if rest, found := strings.CutPrefix(e.message, `Failed to pull image "`); found {
			image, cause, _ = strings.Cut(rest, `": `)
			return image, cause
		}
	}
	return "", ""
}
