package diagnosis

import (
	"fmt"
	"slices"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Mutating configurations are read as validating ones, with which they share all that matters here.
var (
	webhookConfigurations = olm.TypedView(func(in *admissionv1.ValidatingWebhookConfiguration, _ error) *admissionv1.ValidatingWebhookConfiguration {
		return in
	})
)

// WebhooksWithoutPods returns that one kind of fault, for a namespace in which a rollout may have no members.
func WebhooksWithoutPods(r *olm.Reader, ns *olm.Namespace, now time.Time) []Fault {
	e := namespaceDiagnosis{scene: scene{r: r, ns: ns, now: now}}
	webhookWithoutPods(&e)
	return e.faults
}

// webhookWithoutPods finds an admission webhook that fails closed while its operator is scaled to zero. OLM calls such a CSV healthy.
func webhookWithoutPods(e *namespaceDiagnosis) {
	for _, csv := range e.ns.CSVs {
		if !e.ns.AtZero(csv) || e.ns.CSVs.Successor(csv) != nil {
			continue
		}
		for _, kind := range []string{"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"} {
			configurations, _ := olm.Read(e.r, olm.Query{GroupVersionKind: admissionv1.SchemeGroupVersion.WithKind(kind)}, webhookConfigurations)
			for _, c := range configurations {
				if resources := refusedBy(e, c, csv); len(resources) > 0 {
					e.report(deadWebhook(e, csv, kind, c, resources))
				}
			}
		}
	}
}

func deadWebhook(e *namespaceDiagnosis, csv *olm.CSV, kind string, c *admissionv1.ValidatingWebhookConfiguration, resources []string) Fault {
	f := Fault{Definite: true, Grace: cacheLag, Finding: status.Finding{
		Reason: WebhookWithoutPods, Severity: status.Warning, Package: csv.Package, Object: kind + " " + c.Name,
		Since:  latest(c.CreationTimestamp.Time, csv.PhaseSince),
		Chain:  status.Chain("writes to "+list(resources)+" are refused", fmt.Sprintf("%s %s fails closed", kind, c.Name), csv.String()+" serves it, and is scaled to zero"),
		Remedy: status.Refer(status.Owner, "scale the operator up again"),
	}}
	if c.Labels["olm.owner"] == "" { // OLM would put its own back
		f.Remedy = status.Fix("scale the operator up again, or do without the webhook", "the writes that it would refuse are let through",
			status.Kubectl("").Run("delete", strings.ToLower(kind), c.Name)).Or("name it under the dormant rule's removeWebhooks")
	}
	if slices.Contains(resources, olm.Subscriptions.Plural) {
		f.Severity, f.Blocks = status.Error, e.others(csv.Package)
	}
	return f
}

// refusedBy returns the resources that a configuration cannot admit without the CSV's pods.
func refusedBy(e *namespaceDiagnosis, c *admissionv1.ValidatingWebhookConfiguration, csv *olm.CSV) (resources []string) {
	for _, hook := range c.Webhooks {
		service := hook.ClientConfig.Service
		if service == nil || service.Namespace != e.ns.Name || (hook.FailurePolicy != nil && *hook.FailurePolicy == admissionv1.Ignore) {
			continue
		}
		if c.Labels["olm.owner"] == csv.Name || serves(e, csv, service.Name) {
			for _, rule := range hook.Rules {
				resources = append(resources, rule.Resources...)
			}
		}
	}
	slices.Sort(resources)
	return slices.Compact(resources)
}

// serves reports whether a Service leads to the CSV's pods. If the Service cannot be read, its name has to do.
func serves(e *namespaceDiagnosis, csv *olm.CSV, service string) bool {
	selectors, _ := olm.Read(e.r, e.workloads().query("Service", service, ""), serviceSelectors)
	if len(selectors) == 0 {
		return csv.Package != "" && strings.HasPrefix(service, csv.Package)
	}
	return slices.ContainsFunc(csv.Deployments, func(d olm.DeploymentSpec) bool {
		return len(selectors[0]) > 0 && selectors[0].AsSelector().Matches(labels.Set(d.PodLabels))
	})
}
