package assess

import (
	"time"

	"github.com/olmwave/olmwave/olm"
)

// certificateTime bounds the wait for a second install. OLM looks at every CSV at least once in six
// minutes, so a Secret that it has not missed by then has another owner, or none, and will stay.
const certificateTime = 7 * time.Minute

// certificateDue returns until when a CSV that has succeeded is expected to be installed again, or zero if it is not.
func (a memberAssessor) certificateDue(reader *olm.Reader, csv *olm.CSV) time.Time {
	due := csv.PhaseSince.Add(certificateTime)
	if !csv.Succeeded() || !due.After(a.Now) {
		return time.Time{}
	}
	// A Service's age never changes, so no later wave has to confirm this read.
	if !reader.Fork().MayInheritCertificate(csv) {
		return time.Time{}
	}
	a.Reached(due)
	return due
}

// routingTime is what kube-proxy and the API server get to stop calling a webhook's old pods. No object shows when they have.
const routingTime = 5 * time.Second

// routingDue returns when a CSV's webhooks are taken to be reached at its new pods, or zero once they are.
func (a memberAssessor) routingDue(csv *olm.CSV) time.Time {
	due := csv.PhaseSince.Add(routingTime)
	if !csv.HasWebhooks || !csv.Succeeded() || a.Reached(due) {
		return time.Time{}
	}
	return due
}
