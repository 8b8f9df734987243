package decision

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/receipts"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// LiveCheckFailing is the reason of a finding about an action whose preconditions can never be confirmed.
const LiveCheckFailing status.Reason = "LiveCheckFailing"

const (
	// quickChecks is how often a check that found the cache behind is made again without backing off.
	quickChecks = 16
	// checkPatience is how long a live check may fail before that is reported. A watch can take some seconds to resume.
	checkPatience = 15 * time.Second
)

// Failure is an action that failed its live check, or that the API server did not take.
type Failure struct {
	// Err is the last failure. That of a live check is an *olm.CheckError.
	Err error
	// Count is of the tries that the API server refused or did not answer.
	Count   int
	RetryAt time.Time
	// Cleanup is set if it was one of olmwave's helpers that could not be removed.
	Cleanup bool

	// staleChecks counts the live checks that found the cache behind. They are no refusals.
	staleChecks int
	// uncheckedSince is when the live check began to fail, and uncheckedFor how long it has gone on.
	uncheckedSince time.Time
	uncheckedFor   time.Duration
	// write and refusal are the last write that failed, which a check that loses a race does not hide.
	write   olm.Write
	refusal error
	// unspent are the stored receipts whose writes the last try did not make.
	unspent []receipts.Receipt
}

// Failed records that an action's live check or one of its writes failed, and when to try again.
func (m *Memory) Failed(a *Action, write olm.Write, err error, now time.Time) {
	f := m.Failures[a.Key()]
	if _, unchecked := errors.AsType[*olm.CheckError](err); !unchecked {
		f.write, f.refusal, f.uncheckedSince, f.uncheckedFor = write, err, time.Time{}, 0
	} else if f.uncheckedSince.IsZero() {
		f.uncheckedSince = now
	} else {
		f.uncheckedFor = now.Sub(f.uncheckedSince)
	}
	delay := f.backOff(err)
	f.unspent = a.unspent(write, err)
	f.Err, f.RetryAt, f.Cleanup = err, now.Add(delay), a.Cleanup
	if m.Failures == nil {
		m.Failures = map[string]Failure{}
	}
	m.Failures[a.Key()] = f
}

// backOff counts a failure, and returns how long to wait after it. OLM labels a plan
// just as it becomes approvable, so the first race that is lost is run again at once.
func (f *Failure) backOff(err error) time.Duration {
	stale := errors.Is(err, olm.ErrCacheStale)
	if stale {
		f.staleChecks++
	} else {
		f.Count++
	}
	delay := doubled(5*time.Millisecond, max(f.Count-1, 0), 30*time.Second)
	switch {
	case stale && f.staleChecks == 1, apierrors.IsConflict(err) && f.Count == 1:
		return 0
	case stale:
		// A watch is usually a few milliseconds behind, and the first tries all share one read.
		return doubled(time.Millisecond, max(f.staleChecks-quickChecks, 0), time.Second)
	case apierrors.IsTooManyRequests(err):
		seconds, _ := apierrors.SuggestsClientDelay(err)
		return max(delay, time.Second, time.Duration(seconds)*time.Second)
	}
	return delay
}

func doubled(first time.Duration, times int, longest time.Duration) time.Duration {
	return min(first<<min(times, 16), longest)
}

// finding returns what to report, unless the failure is a lost race or a hiccup, which the next try usually gets past.
func (f Failure) finding(a *Action, daemonNamespace string) (finding status.Finding, lasting bool) {
	if check, unchecked := errors.AsType[*olm.CheckError](f.Err); unchecked && (f.uncheckedFor >= checkPatience || deniedByRBAC(check.Err)) {
		return checkFinding(a, check, daemonNamespace), true
	}
	if f.refusal != nil && (apierrors.IsForbidden(f.refusal) || f.fieldConflict() || f.Count >= 10) {
		return f.writeFinding(a), true
	}
	return finding, false
}

func checkFinding(a *Action, check *olm.CheckError, daemonNamespace string) status.Finding {
	finding := status.Finding{
		Reason: LiveCheckFailing, Severity: status.Error, Namespace: a.Namespace, Package: a.Package, Object: check.Selection.Resource.Resource,
		Chain:  status.Chain("olmwave cannot "+a.Message, "it cannot first read "+check.Selection.String(), check.Err.Error()),
		Remedy: status.Refer(status.Platform, "see why the API server does not answer that read; olmwave keeps trying"),
	}
	switch {
	case errors.Is(check, olm.ErrCacheStale):
		finding.Chain = status.Chain("olmwave cannot "+a.Message, "its cache of "+check.Selection.String()+" keeps differing from the API server")
		finding.Remedy = status.Refer(status.Platform, "if something changes those objects without pause, stop it; otherwise the watch is stuck, so restart the daemon: "+
			status.Kubectl(daemonNamespace).Line("rollout", "restart", "deployment/olmwave"))
	case deniedByRBAC(check.Err):
		finding.Reason, finding.Remedy = PermissionMissing, status.Grant(check.Selection.Resource.GroupResource(), status.ReadVerbs)
	}
	return finding
}

// deniedByRBAC tells RBAC's wording from an admission check's.
func deniedByRBAC(err error) bool {
	return apierrors.IsForbidden(err) && strings.Contains(err.Error(), " cannot ")
}

func (f Failure) fieldConflict() bool {
	return apierrors.HasStatusCause(f.refusal, "FieldManagerConflict")
}

// delegation is the remedy for a role or a binding that grants more than the daemon has itself.
func (f Failure) delegation() status.Remedy {
	var binding rbacv1.RoleBinding
	if json.Unmarshal([]byte(f.write.Body), &binding) != nil || binding.RoleRef.Name == "" {
		return status.Grant(f.write.Resource.GroupResource(), []string{"escalate"}, f.write.Name)
	}
	return status.Grant(rbacv1.Resource(strings.ToLower(binding.RoleRef.Kind)+"s"), []string{"bind"}, binding.RoleRef.Name)
}

func (f Failure) writeFinding(a *Action) status.Finding {
	finding := status.Finding{
		Reason: WriteRejected, Severity: status.Error, Namespace: a.Namespace, Package: a.Package, Object: f.write.Resource.Resource + "/" + f.write.Name,
		Chain:  status.Chain("olmwave cannot "+a.Message, f.refusal.Error()),
		Remedy: status.Refer(status.Platform, "remove the cause; olmwave keeps trying"),
	}
	switch {
	case f.fieldConflict():
		finding.Reason, finding.Remedy = FieldConflict, status.Refer(status.Owner, "make the other manager agree, or set force: true on the manifest source to take the field over")
	case apierrors.IsForbidden(f.refusal) && strings.Contains(f.refusal.Error(), "attempting to grant RBAC permissions"):
		finding.Reason, finding.Remedy = PermissionMissing, f.delegation()
	case deniedByRBAC(f.refusal):
		resource, verbs := f.write.Resource.GroupResource(), []string{string(f.write.Verb)}
		if f.write.Subresource != "" {
			resource.Resource += "/" + f.write.Subresource
		}
		if f.write.Creates() && f.write.Verb != olm.Create {
			verbs = append(verbs, string(olm.Create))
		}
		var names []string
		// The right to delete every webhook, CRD or Namespace is far more than one deletion needs.
		if f.write.Verb == olm.Delete && f.write.Namespace == "" {
			names = []string{f.write.Name}
		}
		finding.Reason, finding.Remedy = PermissionMissing, status.Grant(resource, verbs, names...)
		if a.Component != "" {
			finding.Remedy = status.Refer(status.Platform, "install olmwave's component "+a.Component+", which has that right")
		}
	}
	return finding
}
