package scenarios

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// withWebhook gives bundles a validating webhook that fails closed, for a resource that no scenario writes.
func withWebhook(bundles catalog.Bundles, deployment string) catalog.Bundles {
	return bundles.Mutate(func(csv *v1alpha1.ClusterServiceVersion) {
		csv.Spec.WebhookDefinitions = []v1alpha1.WebhookDescription{{
			Type: v1alpha1.ValidatingAdmissionWebhook, GenerateName: deployment + ".example.com", DeploymentName: deployment, ContainerPort: 443,
			AdmissionReviewVersions: []string{"v1"}, SideEffects: new(admissionv1.SideEffectClassNone),
			Rules: []admissionv1.RuleWithOperations{{
				Operations: []admissionv1.OperationType{admissionv1.Create},
				Rule:       admissionv1.Rule{APIGroups: []string{"example.com"}, APIVersions: []string{"v1"}, Resources: []string{"widgets"}},
			}},
		}}
	})
}

func TestAWaveWaitsUntilOLMHasInstalledAWebhookAgain(t *testing.T) {
	s := scenario.New(t)
	s.Publish(withWebhook(catalog.Package("db", "1.0.0", "1.1.0"), "db").Inline(), catalog.Package("app", "1.0.0").Inline())
	s.Namespace("db", "app")
	s.SubscribeAt("db", "db", "1.0.0")
	s.Subscribe("app", "app")
	s.StartDaemon()
	const rollout = `
mode: Enforce
operators:
- {namespace: db, package: db, wave: 1, version: %s}
- {namespace: app, package: app, wave: 2, version: 1.0.0, when: '%t'}`

	// A first install has a certificate of its own, and nothing to wait for.
	s.Rollout("r", rollout, "1.0.0", false)
	s.WaitMember("r", "db", "db", status.MemberCompliant)

	// The finalizer stands for a garbage collector that is slow.
	secret := scenario.Get[corev1.Secret](s, "db", "db-service-cert")
	s.Patch(secret, "metadata: {finalizers: [example.com/slow]}")
	s.Rollout("r", rollout, "1.1.0", true)
	s.WaitReport("r", "the wait for the certificate", func(r *status.Report) bool {
		return strings.Contains(r.Waves[0].Members[0].Message, "OLM is about to install it again")
	})
	require.True(t, s.Runs("db", "db", "1.1.0"))
	require.Empty(t, s.History().In("app").Approvals())

	s.Patch(secret, "metadata: {finalizers: null}")
	// OLM tells only a Secret's owner that it has gone, and would otherwise miss it until its next look at all CSVs.
	s.Eventually("the Secret to be made again", func() bool {
		s.Patch(s.CSV("db", "db", "1.1.0"), fmt.Sprintf("metadata: {labels: {example.com/look: '%d'}}", time.Now().UnixNano()))
		fresh := scenario.Get[corev1.Secret](s, "db", secret.Name)
		return fresh != nil && fresh.UID != secret.UID
	})
	s.WaitReady("r")
	successes := s.History().Of("db.v1.1.0").Successes()
	require.Greater(t, len(successes), 1)
	require.True(t, successes[1:].Precede(s.History().In("app").Approvals()))
}

func TestARolloutReportsTheWebhookThatItsDormancyLeftWithoutPods(t *testing.T) {
	s := scenario.New(t)
	s.Publish(withWebhook(catalog.Package("client", "1.0.0"), "client").Inline())
	s.Namespace("storage")
	s.Install("storage", "client", "1.0.0")
	s.StartDaemon()
	s.Rollout("r", dormantRule+"operators: [{namespace: storage, package: client, wave: 1, version: 1.0.0}]")

	finding := s.WaitFinding("r", diagnosis.WebhookWithoutPods)
	require.Contains(t, finding.Chain, "writes to widgets are refused")
	require.Contains(t, s.CLI("diagnose").Stdout, string(diagnosis.WebhookWithoutPods))

	s.Follow(finding)
	s.WaitReport("r", "the finding to go", func(r *status.Report) bool { return r.Phase == status.Complete && len(r.Findings) == 0 })
	require.EqualValues(t, 1, s.Replicas("storage", "client"))
}
