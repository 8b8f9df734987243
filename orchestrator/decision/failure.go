package decision

import (
	"encoding/json"
	"strings"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Failure is an action that the API server did not take.
type Failure struct {
	Write   olm.Write
	Err     error
	Count   int
	RetryAt time.Time

	// outruns counts the live checks that found the cache behind. They are no refusals.
	outruns int
	cleanup bool
}

// Failed records that one of an action's writes was refused, and when to try again.
func (m *Memory) Failed(a *Action, write olm.Write, err error, now time.Time) {
	f := m.Failures[a.Key()]
	delay := doubled(5*time.Millisecond, f.Count, 30*time.Second)
	if apierrors.IsTooManyRequests(err) {
		seconds, _ := apierrors.SuggestsClientDelay(err)
		delay = max(delay, time.Second, time.Duration(seconds)*time.Second)
	}
	f.Write, f.Err, f.Count = write, err, f.Count+1
	m.backOff(a, f, now.Add(delay))
}

// Outrun records that the cluster had moved on since an action was decided. The watch will
// say how, and that starts the next decision. The short delay is for a watch that is lagging.
func (m *Memory) Outrun(a *Action, now time.Time) {
	f := m.Failures[a.Key()]
	delay := doubled(time.Millisecond, f.outruns, time.Second)
	f.outruns++
	m.backOff(a, f, now.Add(delay))
}

func (m *Memory) backOff(a *Action, f Failure, until time.Time) {
	if m.Failures == nil {
		m.Failures = map[string]Failure{}
	}
	f.RetryAt, f.cleanup = until, a.Cleanup
	m.Failures[a.Key()] = f
}

func doubled(first time.Duration, times int, longest time.Duration) time.Duration {
	return min(first<<min(times, 16), longest)
}

// OfCleanup reports whether it was one of olmwave's helpers that could not be removed.
func (f Failure) OfCleanup() bool { return f.cleanup }

// lasting tells a refusal from a lost race or a hiccup, which the next try usually gets past.
func (f Failure) lasting() bool {
	return f.Err != nil && (apierrors.IsForbidden(f.Err) || f.fieldConflict() || f.Count >= 10)
}

func (f Failure) fieldConflict() bool {
	return apierrors.HasStatusCause(f.Err, "FieldManagerConflict")
}

// delegation is the remedy for a role or a binding that grants more than the daemon has itself.
func (f Failure) delegation() string {
	var binding rbacv1.RoleBinding
	if json.Unmarshal([]byte(f.Write.Body), &binding) != nil || binding.RoleRef.Name == "" {
		return status.Grant(f.Write.Resource.GroupResource(), []string{"escalate"}, f.Write.Name)
	}
	return status.Grant(rbacv1.Resource(strings.ToLower(binding.RoleRef.Kind)+"s"), []string{"bind"}, binding.RoleRef.Name)
}

func (f Failure) finding(a *Action) status.Finding {
	finding := status.Finding{
		Reason: WriteRejected, Severity: status.Error, Namespace: a.Namespace, Package: a.Package, Object: f.Write.Resource.Resource + "/" + f.Write.Name,
		Chain:  status.Chain("olmwave cannot "+a.Message, f.Err.Error()),
		Remedy: "remove the cause; olmwave keeps trying",
	}
	switch {
	case f.fieldConflict():
		finding.Reason, finding.Remedy = FieldConflict, "make the other manager agree, or set force: true on the manifest source to take the field over"
	case apierrors.IsForbidden(f.Err) && strings.Contains(f.Err.Error(), "attempting to grant RBAC permissions"):
		finding.Reason, finding.Remedy = PermissionMissing, f.delegation()
	case apierrors.IsForbidden(f.Err) && strings.Contains(f.Err.Error(), " cannot "): // RBAC's wording, not an admission check's
		resource, verbs := f.Write.Resource.GroupResource(), []string{string(f.Write.Verb)}
		if f.Write.Subresource != "" {
			resource.Resource += "/" + f.Write.Subresource
		}
		if f.Write.Creates() && f.Write.Verb != olm.Create {
			verbs = append(verbs, string(olm.Create))
		}
		finding.Reason, finding.Remedy = PermissionMissing, status.Grant(resource, verbs)
	}
	return finding
}
