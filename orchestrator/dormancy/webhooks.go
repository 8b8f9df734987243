package dormancy

import (
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var webhookKinds = []string{"ValidatingWebhookConfiguration", "MutatingWebhookConfiguration"}

// removeWebhooks deletes the named webhook configurations, which would reject writes now that nothing serves them.
func removeWebhooks(p *decision.Pass, reader *olm.Reader, r *rule) {
	for _, name := range r.RemoveWebhooks {
		var denied []olm.Answer
		for _, kind := range webhookKinds {
			found, answer := olm.Read(reader, olm.Query{GroupVersionKind: admissionv1.SchemeGroupVersion.WithKind(kind), Name: name}, olm.Identity)
			if answer.State == olm.Forbidden {
				denied = append(denied, answer)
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
		// A role that names only the right one of the two kinds is enough.
		if len(denied) == len(webhookKinds) {
			p.Report(status.Finding{
				Reason: decision.PermissionMissing, Severity: status.Error, Namespace: r.Namespace, Package: r.Package, Object: name,
				Chain:  status.Chain("webhook "+name+" is not removed", "olmwave has no rights on it"),
				Remedy: status.Grant(denied[0].Resource.GroupResource(), slices.Concat(status.ReadVerbs, []string{string(olm.Delete)}), name),
			})
		}
	}
}
