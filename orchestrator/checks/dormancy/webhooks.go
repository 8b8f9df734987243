package dormancy

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var webhookKinds = []string{"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"}

// removeWebhooks deletes the named webhook configurations, which would reject writes now that nothing serves them.
func removeWebhooks(p *decision.Pass, reader *olm.Reader, r *rule) {
	for _, name := range r.RemoveWebhooks {
		for _, kind := range webhookKinds {
			query := olm.Query{GroupVersionKind: admissionv1.SchemeGroupVersion.WithKind(kind), Name: name}
			found, answer := olm.Read(reader, query, olm.Identity)
			if answer.State == olm.Forbidden {
				p.Report(status.Finding{
					Reason: decision.PermissionMissing, Severity: status.Error, Namespace: r.Namespace, Package: r.Package, Object: name,
					Chain:  status.Chain("webhook "+name+" is not removed", answer.Why(query)),
					Remedy: status.Grant(answer.Resource.GroupResource(), status.ReadVerbs),
				})
			}
			for _, webhook := range found {
				p.Correct(decision.Action{
					Reason: "WebhookRemoved", Namespace: r.Namespace, Package: r.Package, Lane: r.Namespace + "/" + r.Package,
					Message: "delete " + kind + " " + name + ", which nothing serves",
					Writes:  []olm.Write{olm.Remove(answer.Resource, webhook)},
					Attempt: decision.Attempt{Key: "webhook/" + kind + "/" + name},
				}, status.Warning)
			}
		}
	}
}

// reportDeadWebhooks reports the webhooks that a rule has left without pods. Scaling the operator up would be undone, so the remedy is the rule's.
func reportDeadWebhooks(p *decision.Pass, reader *olm.Reader, r *rule) {
	for _, fault := range diagnosis.WebhooksWithoutPods(reader, r.ns, p.Now) {
		if fault.Package != r.Package {
			continue
		}
		since, lasted := fault.Lasted(p, r.Namespace)
		if !lasted {
			continue
		}
		run := status.Fix("let the operator run, by taking it out of spec.dormant", "no version of it is kept at zero any more", p.Edit().DropDormant(r.PackageRef))
		// OLM would put its own webhooks back, and for those there is no command.
		if len(fault.Commands) > 0 {
			run = run.Or("name the configuration under the rule's removeWebhooks")
		}
		fault.Since, fault.Remedy = since, run
		p.Report(fault.Finding)
	}
}
