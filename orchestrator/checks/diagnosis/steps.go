package diagnosis

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const retryPlanRisk = "OLM runs the plan's unfinished steps; " + remedy.StatusRisk

// The publisher's tasks, for bundles that cannot be installed.
const (
	correctBundle      = "the publisher has to correct the bundle"
	shipSupportedKinds = "the publisher has to ship only the kinds of object that this OLM supports"
	spareCRD           = "the publisher has to leave that field of the CRD alone"
)

// stoppage is a plan that has stopped on an error.
type stoppage struct {
	scene
	plan, message string
	failed        bool
	// bundle has no steps if only the Subscription's echo of the error is known.
	bundle *olm.Bundle
}

// stepError is a kind of error that stops a plan. OLM keeps only its text.
type stepError struct {
	reason status.Reason
	// marks are phrases of which the text has one.
	marks []string
	// explain gives the cause behind the error, if there is more to say, and the remedy.
	explain func(stoppage) (string, status.Remedy)
	// detour returns the way to another release, where that is better than the remedy.
	detour func(stoppage) *remedy.Detour
	// passed reports whether a retry is worth making. Without it, that is for people to say.
	passed func(stoppage) bool
}

// stepErrors is in order of precedence, as one message can wrap another.
var stepErrors = []stepError{
	{reason: preflight.StoredVersionDropped, marks: []string{"risk of data loss"}, explain: storedVersionDropped, detour: func(s stoppage) *remedy.Detour { return s.catchUp(s.bundle) }},
	{reason: ConversionWebhookUnreachable, marks: []string{"conversion webhook"}, explain: conversionFailed, passed: converts},
	{
		reason: preflight.SchemaIncompatible, marks: []string{"error validating existing CRs", "validation is too restrictive"},
		explain: schemaIncompatible, detour: leaveSchema,
	},
	{
		reason:  preflight.APINotServed,
		marks:   []string{"api-server resource not found", "could not find the requested resource", "no matches for kind", "unsupported resource", "contains invalid data"},
		explain: retryAfter(status.Platform, "install the missing API, or use a bundle that fits the cluster"), passed: servesSteps,
	},
	{
		reason: PlanForbidden, marks: []string{"does not have any API secret"},
		explain: retryAfter(status.Platform, "create a token Secret for the OperatorGroup's service account, which this OLM needs to act as it"),
	},
	{
		reason: PlanForbidden, marks: []string{"is forbidden", "denied the request", "denied request"},
		explain: retryAfter(status.Platform, "grant what the message names to the OperatorGroup's service account, or lift the quota or policy that refuses it"),
	},
	{reason: ImmutableField, marks: []string{"immutable", "cannot change", "may not change", "may not be changed", "may not be updated"}, explain: immutableField, detour: leaveImmutableCRD},
	{reason: BundleInvalid, marks: slices.Concat([]string{"is invalid"}, tooLarge), explain: invalidBundle, detour: leaving(correctBundle)},
}

var (
	passingError    = stepError{reason: PlanFailed, explain: errorPassing, passed: func(stoppage) bool { return true }}
	unsupportedKind = stepError{reason: preflight.APINotServed, detour: leaving(shipSupportedKinds), explain: func(s stoppage) (string, status.Remedy) {
		return "", s.leaveToPublisher(shipSupportedKinds)
	}}
)

func classify(message string) stepError {
	for _, kind := range stepErrors {
		if mentions(message, kind.marks...) {
			return kind
		}
	}
	return passingError
}

// explainer returns what completes the finding about a stoppage.
func (kind stepError) explainer(s stoppage) func(*status.Finding) {
	return func(f *status.Finding) {
		cause, way := kind.explain(s)
		f.Chain, f.Remedy = status.Chain(f.Chain, cause), way
		if kind.passed != nil && s.failed {
			f.Remedy = way.Or("add " + string(v1alpha1.RetryPlan) + " to the rollout's repairs.enable")
		}
	}
}

// router returns what finds the detour round a stoppage, or nil if its kind has none.
func (kind stepError) router(s stoppage) func() *remedy.Detour {
	if kind.detour == nil {
		return nil
	}
	return func() *remedy.Detour { return kind.detour(s) }
}

// retry is the remedy for a plan that can go on once someone has done something.
func (s stoppage) retry(who status.Party, first string) status.Remedy {
	if !s.failed {
		return status.Refer(who, first+"; OLM is still retrying")
	}
	return status.Fix("retry the plan", retryPlanRisk, remedy.Retry(s.ns.Name, s.plan)).After(who, first)
}

func retryAfter(who status.Party, first string) func(stoppage) (string, status.Remedy) {
	return func(s stoppage) (string, status.Remedy) { return "", s.retry(who, first) }
}

func errorPassing(s stoppage) (string, status.Remedy) {
	if service, found := serviceIn(s.message); found {
		return s.webhookTrouble(), s.retry(status.Platform, "bring up the webhook behind Service "+service.String()+", or delete its configuration if that is left over")
	}
	if !s.failed {
		return "", s.retry(status.Platform, "see why the error does not pass")
	}
	return "", status.Fix("such an error often passes, so retry the plan", retryPlanRisk, remedy.Retry(s.ns.Name, s.plan))
}

func (s stoppage) webhookMissing() bool {
	service, found := serviceIn(s.message)
	return found && s.workloadsIn(service.Namespace).lacksService(service.Name, s.message)
}

func (s stoppage) webhookTrouble() string {
	switch service, found := serviceIn(s.message); {
	case !found:
		return ""
	case s.webhookMissing():
		return "Service " + service.String() + " does not exist"
	default:
		return s.workloadsIn(service.Namespace).serviceTrouble(service.Name)
	}
}

func conversionFailed(s stoppage) (string, status.Remedy) {
	cause, crd := s.webhookTrouble(), "the CRD"
	if step := s.step(); step.Kind == olm.CRDKind.Kind {
		crd = "CRD " + step.Name
	}
	switch service, _ := serviceIn(s.message); {
	case s.webhookMissing():
		if hasReadyPods(s) {
			cause += ", though the operator's pods are ready"
		}
		return cause, s.retry(status.Owner, fmt.Sprintf("create Service %s for the webhook's pods, or correct spec.conversion.webhook.clientConfig.service of %s", service, crd))
	case mentions(s.message, "x509"):
		return cause, s.retry(status.Platform, "make the caBundle of "+crd+" match the webhook's certificate")
	case hasReadyPods(s):
		return cause, s.retry(status.Platform, "the operator's pods are ready, so see that the API server can reach the conversion webhook of "+crd)
	}
	return cause, s.retry(status.Platform, "bring up the pods behind the conversion webhook of "+crd)
}

func converts(s stoppage) bool { return hasReadyPods(s) && !s.webhookMissing() }

func hasReadyPods(s stoppage) bool {
	return slices.ContainsFunc(s.ns.CSVs.Of(s.packageOf(s.bundle)), func(csv *olm.CSV) bool {
		return len(s.ns.DeploymentsOf(csv)) > 0 && csv.Replicas() > 0 && s.unready(csv) == nil
	})
}

// step returns the step that the plan stopped at, which is empty if that is not known.
func (s stoppage) step() olm.Step {
	if i := slices.IndexFunc(s.bundle.Steps, unfinished); i >= 0 {
		return s.bundle.Steps[i]
	}
	return olm.Step{}
}

func servesSteps(s stoppage) bool {
	return s.step().Kind != "" && s.r.Served(s.step().GroupVersionKind).State == olm.Known
}

func storedVersionDropped(s stoppage) (string, status.Remedy) {
	if sub := s.ns.Subscription(s.packageOf(s.bundle)); sub != nil {
		if newer, found := s.newestCopy(sub, s.bundle); found {
			return newer.String(), status.Refer(status.Owner, "bring this namespace to "+newer.release.String())
		}
	}
	if step := s.step(); step.Kind == olm.CRDKind.Kind && s.failed {
		if crds, _ := olm.Read(s.r, olm.Query{GroupVersionKind: olm.CRDKind, Name: step.Name}, olm.CRDs); len(crds) > 0 {
			return "", remedy.Migrate(crds[0], func(version string) bool { return !mentions(s.message, "version "+version+" ") }, remedy.Retry(s.ns.Name, s.plan))
		}
	}
	return "", s.retry(status.Owner, "migrate the stored objects to a version that stays, and take the dropped one out of the CRD's status.storedVersions")
}

var invalidObject = regexp.MustCompile(`([A-Z][\w.-]*) "([^"]+)" is invalid`)

// refusedObject returns the kind, with its group, and the name of the object that the API server refused.
func (s stoppage) refusedObject() (kind, name string) {
	if m := invalidObject.FindStringSubmatch(s.message); m != nil {
		return m[1], m[2]
	}
	return s.step().GroupKind().String(), s.step().Name
}

func leaveImmutableCRD(s stoppage) *remedy.Detour {
	if kind, _ := s.refusedObject(); !strings.HasPrefix(kind, olm.CRDKind.Kind) {
		return nil
	}
	return s.leaveBundle(spareCRD)
}

func immutableField(s stoppage) (string, status.Remedy) {
	kind, name := s.refusedObject()
	short, _, _ := strings.Cut(kind, ".")
	cause := "the bundle changes an immutable field of " + short + " " + name + ", which never passes by itself"
	switch {
	case name == "":
		return "", s.retry(status.Owner, "delete the object whose immutable field the bundle changes")
	case short == olm.CRDKind.Kind: // deleting it would delete all its objects
		return cause, s.leaveToPublisher(spareCRD)
	}
	changes := []status.Change{s.kubectl().Run("delete", strings.ToLower(kind), name)}
	if s.failed {
		changes = append(changes, remedy.Retry(s.ns.Name, s.plan))
	}
	return cause, status.Fix("delete the object, then retry the plan, which creates it afresh", "whatever relies on the object fails until then, and anything that others stored in it is lost; "+remedy.StatusRisk, changes...)
}

func invalidBundle(s stoppage) (string, status.Remedy) {
	return "the API server refuses an object of the bundle, and no retry changes that", s.leaveToPublisher(correctBundle)
}

// leaveToPublisher is the remedy for a bundle that cannot be installed. Another version can take its place only while its CSV is not there.
func (s stoppage) leaveToPublisher(task string) status.Remedy {
	sub := s.ns.Subscription(s.packageOf(s.bundle))
	if sub == nil || s.ns.CSV(s.bundle.CSV) != nil {
		return s.noWayOut(s.packageOf(s.bundle), task)
	}
	return s.offer(sub).wayRound(s.bundle.CSV, task+", after which you delete the plan", remedy.Discard(s.ns, s.plan)...)
}

// leaveBundle returns the way out of a bundle that cannot be installed, once its CSV is there.
func (s stoppage) leaveBundle(task string) *remedy.Detour {
	csv := s.ns.CSV(s.bundle.CSV)
	if csv == nil {
		return nil
	}
	return s.wayOut(csv, task)
}

func leaving(task string) func(stoppage) *remedy.Detour {
	return func(s stoppage) *remedy.Detour { return s.leaveBundle(task) }
}
