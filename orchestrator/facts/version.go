package facts

import (
	"cmp"
	"fmt"

	"github.com/blang/semver/v4"

	"github.com/olmwave/olmwave/olm"
)

var clusterVersionQuery = olm.Query{GroupVersionKind: openShiftConfig.WithKind("ClusterVersion"), Name: "version"}

// release is a version of the platform.
type release semver.Version

func (v release) String() string { return semver.Version(v).String() }

//nolint:gosec // no platform counts that far
func (v release) parts() map[string]any {
	return map[string]any{"major": int64(v.Major), "minor": int64(v.Minor), "patch": int64(v.Patch)}
}

func parseRelease(text, whose string) (release, *gap) {
	version, err := semver.ParseTolerant(text)
	if err != nil {
		return release{}, &gap{why: fmt.Sprintf("%s is %q, which is not a version", whose, text), unknown: true}
	}
	return release(version), nil
}

// clusterVersionObject is the part of a ClusterVersion that is read.
type clusterVersionObject struct {
	Status struct {
		Desired struct {
			Version string `json:"version"`
		} `json:"desired"`
		// History has the newest entry first.
		History []struct {
			State   string `json:"state"`
			Version string `json:"version"`
		} `json:"history"`
		Conditions []struct {
			Type   string `json:"type"`
			Status string `json:"status"`
		} `json:"conditions"`
	} `json:"status"`
}

type platformState struct {
	// reached is the last version that the whole cluster ran, which it keeps until an upgrade is over.
	reached string
	// upgrade says why the platform is not at rest.
	upgrade string
}

var platformView = olm.TypedView(func(in *clusterVersionObject, err error) (state platformState) {
	if err != nil {
		return platformState{upgrade: "ClusterVersion cannot be understood: " + err.Error()}
	}
	history := in.Status.History
	upgrading := len(history) > 0 && history[0].State != "Completed"
	for _, condition := range in.Status.Conditions {
		upgrading = upgrading || (condition.Type == "Progressing" && condition.Status == "True")
	}
	for _, entry := range history {
		if entry.State == "Completed" {
			state.reached = cmp.Or(state.reached, entry.Version)
		}
	}
	if upgrading {
		state.upgrade = "the platform is upgrading to " + cmp.Or(in.Status.Desired.Version, "a new version")
	} else {
		state.reached = cmp.Or(state.reached, in.Status.Desired.Version)
	}
	return state
})

// PlatformUpgrading says why nothing new should be started: OpenShift is upgrading, or it
// is not known whether it is. It is empty otherwise, and always on plain Kubernetes.
func PlatformUpgrading(r *olm.Reader) (why string) {
	state, missing := singleton(r, clusterVersionQuery, platformView)
	// Most dumps lack ClusterVersion, and a preview that only ever waited would say nothing.
	if missing != nil && missing.unknown && !r.Offline() {
		return "it is unknown whether the platform is upgrading: " + missing.why
	}
	return state.upgrade
}

func isOpenShift(r *olm.Reader) (any, *gap) {
	switch answer := r.Served(clusterVersionQuery.GroupVersionKind); answer.State {
	case olm.Known, olm.KindAbsent:
		return answer.State == olm.Known, nil
	default:
		return nil, &gap{why: answer.Why(clusterVersionQuery), unknown: true}
	}
}

func clusterVersion(r *olm.Reader) (any, *gap) {
	if r.Served(clusterVersionQuery.GroupVersionKind).State == olm.KindAbsent {
		return kubernetesVersion(r)
	}
	return openShiftVersion(r)
}

func openShiftVersion(r *olm.Reader) (release, *gap) {
	state, missing := singleton(r, clusterVersionQuery, platformView)
	switch {
	case missing != nil:
		return release{}, missing
	case state.reached == "":
		return release{}, &gap{why: "ClusterVersion has not completed any version yet", unknown: true}
	}
	return parseRelease(state.reached, "the version in ClusterVersion")
}

func kubernetesVersion(r *olm.Reader) (any, *gap) {
	return parseRelease(r.ServerVersion(), "the API server's version")
}
