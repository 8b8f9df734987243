package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/orchestrator/status"
)

// Each loop of the kubelet's goes by one name in all its turns, so that the report does not change with them.
const (
	imagePullBackOff = "ImagePullBackOff"
	crashLoopBackOff = "CrashLoopBackOff"
)

// runsUnready is said of a container that has not failed, and is of no use either.
const runsUnready = " runs, but does not become ready"

// startUp is how long a healthy pod may be pending, or not ready.
const startUp = time.Minute

// podTrouble says what is wrong with the selected pods. A pod that has failed says more than a newer one that has not yet.
func (w workloads) podTrouble(selector string) string {
	found, _ := w.pods(selector)
	for _, describe := range []func(*pod) string{w.failure, w.slowness} {
		for _, p := range found {
			if trouble := describe(p); trouble != "" {
				return trouble
			}
		}
	}
	return ""
}

// failure says what has gone wrong with a pod, if its status does.
func (w workloads) failure(p *pod) string {
	if p.refusal != "" {
		return p.refusal
	}
	for _, c := range p.containers {
		switch {
		case c.ready:
		case c.failsToPull():
			return pullFailure(c.image, w.pullError(p, c))
		case c.keepsEnding(w.now):
			return w.crash(p, c)
		case c.message != "":
			return words(c.reason, c.message)
		case c.hasLostItsEnding(w.now):
			if kill := w.killByProbe(p, c); kill != "" {
				return status.Chain(crashLoopBackOff, kill)
			}
		}
	}
	return ""
}

// slowness says how far a pod has got whose status shows no failure. An Event may know what holds it up.
func (w workloads) slowness(p *pod) string {
	var state, cause string
	switch c := first(p.containers, func(c *container) bool { return !c.ready }); {
	case c != nil && c.reason == "":
		events := w.events(p.is)
		state, cause = "container "+c.name+runsUnready, cmp.Or(probeFailure(events, "Startup", "Readiness"), warning(events))
	case c != nil:
		state, cause = c.reason, warning(w.events(p.is))
	case p.pending:
		state, cause = "its pod is pending", warning(w.events(p.is))
	}
	if cause == "" && w.now.Sub(p.created) < startUp {
		return ""
	}
	return status.Chain(state, cause)
}

func pullFailure(image, cause string) string {
	if image != "" {
		image = "the node cannot pull " + image
	}
	return status.Chain(imagePullBackOff, image, quote(cause))
}

// pullError returns the runtime's error. Before Kubernetes 1.32, only an Event has it while the kubelet backs off.
func (w workloads) pullError(p *pod, c *container) string {
	if c.reason != imagePullBackOff {
		return c.message
	}
	if _, cause, found := strings.Cut(c.message, ": ErrImagePull: "); found {
		return cause
	}
	_, cause := failedPull(w.events(p.is))
	return cause
}

// crash says why a container ends.
func (w workloads) crash(p *pod, c *container) string {
	exit := status.Chain(fmt.Sprintf("container %s ends with exit code %d (%s)", c.name, c.ended.code, c.ended.reason), c.ended.lastWords)
	if c.once {
		return exit
	}
	return status.Chain(crashLoopBackOff, cmp.Or(w.killByProbe(p, c), exit))
}

// obedientCodes are those of a program that was told to end: it has shut down, or SIGKILL or SIGTERM has ended it.
// SIGTERM cannot end a container's first process, so Go's runtime exits with 2 instead.
var obedientCodes = []int32{0, 2, 128 + 9, 128 + 15}

// killByProbe says which probe has the kubelet kill a container, if one does. Only Events tell that from a crash.
func (w workloads) killByProbe(p *pod, c *container) string {
	ended := cmp.Or(c.ended, &ending{})
	if ended.reason == "OOMKilled" {
		return ""
	}
	events := w.events(p.is)
	for _, probe := range []string{"Liveness", "Startup"} {
		name := strings.ToLower(probe)
		kill := first(events, func(e *event) bool {
			return e.reason == killing && strings.HasPrefix(e.message, "Container "+c.name+" failed "+name+" probe")
		})
		if kill == nil {
			continue
		}
		// After 25 Events about a pod, the kubelet sends one in five minutes. So the last of many kills on record may be an earlier one.
		unrecorded := kill.count > 1 && slices.Contains(obedientCodes, ended.code)
		if unrecorded || !kill.last.Before(ended.started) {
			return status.Chain("container "+c.name+" is killed for failing its "+name+" probe", probeFailure(events, probe))
		}
	}
	return ""
}
