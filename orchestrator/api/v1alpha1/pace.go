package v1alpha1

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Duration is a span of time in hours, minutes and seconds, such as `90s` or `1h30m`.
// +kubebuilder:validation:MaxLength=32
// +kubebuilder:validation:XValidation:rule=`self.matches(r'^([0-9]{1,5}(\.[0-9]+)?(h|m|s|ms)){1,4}$')`,message="must be a duration in hours, minutes and seconds, such as 90s, 1h30m or 48h"
type Duration string

// Or returns the duration, or fallback if none is set. The schema admits only text that parses.
func (d Duration) Or(fallback time.Duration) time.Duration {
	parsed, err := time.ParseDuration(string(d))
	if err != nil {
		return fallback
	}
	return parsed
}

// Wave sets the pace of one wave.
type Wave struct {
	// The wave's number.
	Wave int32 `json:"wave"`
	// How long the wave must stay compliant before the next one starts. The default is
	// the longest `ran.openshift.io/soak-seconds` annotation in the wave.
	Soak Duration `json:"soak,omitempty"`
	// How long the wave may take before it is marked overdue. It is never skipped.
	Timeout Duration `json:"timeout,omitempty"`
	// With `Rollback`, a member that this wave has upgraded goes back to its release before, if it is not healthy by the
	// timeout or fails during the soak. The default is `Stop`, which only holds the later waves.
	OnFailure OnFailure `json:"onFailure,omitempty"`
	// How many of the wave's operators may be upgrading at once. The default is all.
	// +kubebuilder:validation:Minimum=1
	MaxConcurrent int32 `json:"maxConcurrent,omitempty"`
}

// OnFailure says what becomes of a wave's upgrade that has failed.
// +kubebuilder:validation:Enum=Stop;Rollback
type OnFailure string

// The answers to a failure.
const (
	Stop     OnFailure = "Stop"
	Rollback OnFailure = "Rollback"
)

// Window is a recurring span of time in which changes may start.
type Window struct {
	// When the window opens, as five cron fields, such as `0 2 * * SAT`.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Schedule string `json:"schedule"`
	// How long it stays open.
	Duration Duration `json:"duration"`
	// The schedule's IANA time zone, such as `Europe/Berlin`. The default is UTC.
	TimeZone string `json:"timeZone,omitempty"`
}

// Expedite lets one member go first.
type Expedite struct {
	PackageRef `json:",inline"`
	// Which of the member's entries, if it has several. The default is the first.
	Wave *int32 `json:"wave,omitempty"`
	// Why. It is recorded in the status and in an Event.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Reason string `json:"reason"`
	// When the exception ends, such as `2027-02-01T00:00:00Z`.
	Until metav1.Time `json:"until"`
}
