package manifests

import (
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reasons of findings about manifests.
const (
	ManifestInvalid status.Reason = "ManifestInvalid"
	NotCompliant    status.Reason = "ObjectNotCompliant"
	// PolicyControllerMissing is for a policy that nothing runs, and PolicyDrifted for one that was compliant and is no longer enforced.
	PolicyControllerMissing status.Reason = "PolicyControllerMissing"
	PolicyDrifted           status.Reason = "PolicyDrifted"
)

// Verdict says whether something in a wave is compliant, and what to report if it stays otherwise.
type Verdict struct {
	status.Object
	Reason status.Reason
	Remedy status.Remedy
	// Definite says that waiting will not help, so that it is reported at once.
	Definite bool
	// Notable says that it is worth a warning at once, though time may mend it.
	Notable bool
	// Unknown says that what it is about could not be read.
	Unknown bool
	// Reading says that it is being read.
	Reading bool
	// Failing is set only for a gate whose query Prometheus has data for, and finds false.
	Failing bool
}

// Fail makes the verdict one that time may mend.
func (v *Verdict) Fail(reason status.Reason, message, remedy string) {
	v.Compliant, v.Reason, v.Message, v.Remedy = false, reason, message, status.Refer(status.Owner, remedy)
}

// Refuse makes the verdict one that takes a person to mend.
func (v *Verdict) Refuse(reason status.Reason, message, remedy string) {
	v.Fail(reason, message, remedy)
	v.Definite = true
}

// Unread makes the verdict one about objects that are not known.
func (v *Verdict) Unread(reason status.Reason, q olm.Query, answer olm.Answer) {
	v.Unknown = answer.State == olm.Forbidden || answer.State == olm.Unavailable
	v.Reading = answer.State == olm.Pending
	switch answer.State {
	case olm.Forbidden:
		v.Refuse(decision.PermissionMissing, answer.Why(q), "")
		v.Remedy = status.Grant(answer.Resource.GroupResource(), status.ReadVerbs)
	case olm.KindAbsent, olm.VersionNotServed:
		v.Fail(reason, answer.Why(q), "correct the apiVersion and kind, or install what serves them in this wave or an earlier one")
	default:
		v.Fail(reason, answer.Why(q), "see whether the API server can list the kind")
	}
}

// Inspect returns the command that shows the objects of a query.
func Inspect(q olm.Query, answer olm.Answer) string {
	words := []string{"kubectl", "get", answer.Resource.GroupResource().String()}
	switch {
	case answer.Namespaced && q.Namespace == "":
		words = append(words, "--all-namespaces")
	case answer.Namespaced:
		words = append(words, "-n", q.Namespace)
	}
	if q.Name != "" {
		words = append(words, "--field-selector=metadata.name="+q.Name)
	}
	if q.Selector != "" {
		words = append(words, "--selector="+q.Selector)
	}
	return status.Command(append(words, "-o", "yaml")...)
}
