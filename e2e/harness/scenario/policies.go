package scenario

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/olmwave/olmwave/e2e/harness/acm"
)

// NeedsRealPolicyController skips a test that is about more than verdicts.
func NeedsRealPolicyController(t *testing.T) {
	t.Helper()
	if !acm.Real() {
		t.Skipf("needs ACM's own policy controller, whose binary %s names", acm.ControllerVariable)
	}
}

// RunPolicies gives the cluster all that Policies need, and returns the controller.
func (s *Scenario) RunPolicies() *acm.Controller {
	s.T.Helper()
	s.Must(acm.Install(s.Context(), s.Cluster))
	s.AllowPolicies()
	return s.StartPolicyController()
}

// AllowPolicies installs the component policies, and waits until it applies.
func (s *Scenario) AllowPolicies() {
	s.T.Helper()
	s.ApplyComponent("policies")
	s.Eventually("the component's rule to be aggregated", func() bool {
		return slices.ContainsFunc(Get[rbacv1.ClusterRole](s, "", "olmwave").Rules, func(rule rbacv1.PolicyRule) bool {
			return slices.Contains(rule.Resources, "configurationpolicies") && slices.Contains(rule.Verbs, "patch")
		})
	})
}

// StartPolicyController runs a controller until it is stopped or the scenario ends. Its CRD must be installed.
func (s *Scenario) StartPolicyController() *acm.Controller {
	s.T.Helper()
	controller, err := acm.Start(s.Context(), s.Cluster)
	s.Must(err)
	s.T.Cleanup(controller.Stop)
	s.policyController = controller
	return controller
}

// Policy returns the ConfigurationPolicy that a rollout has made of an inner policy, or nil.
func (s *Scenario) Policy(rollout, name string) *acm.Policy {
	s.T.Helper()
	policies, err := acm.Policies(s.Context(), s.Client)
	s.Must(err)
	for i := range policies {
		hash, found := strings.CutPrefix(policies[i].GetName(), rollout+"-"+name+"-")
		if found && !strings.Contains(hash, "-") {
			policy, err := acm.Read(&policies[i])
			s.Must(err)
			return policy
		}
	}
	return nil
}

func (s *Scenario) describePolicies(ctx context.Context) string {
	var text strings.Builder
	policies, err := acm.Policies(ctx, s.Client)
	if err != nil {
		return err.Error()
	}
	for i := range policies {
		if policy, err := acm.Read(&policies[i]); err == nil {
			fmt.Fprintln(&text, policy)
		}
	}
	return text.String()
}
