package resolver

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	olmresolver "github.com/operator-framework/operator-lifecycle-manager/pkg/controller/registry/resolver"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/reinstall"
)

// right has the fields of an account, a role and a binding.
type right struct {
	metav1.ObjectMeta `json:"metadata"`
	Rules             []rbacv1.PolicyRule `json:"rules"`
	RoleRef           rbacv1.RoleRef      `json:"roleRef"`
	Subjects          []rbacv1.Subject    `json:"subjects"`
}

// withoutNames describes a right apart from the name that was made up for its role, and checks a binding's hash of that.
func withoutNames(t *testing.T, kind string, manifest []byte) string {
	var r right
	require.NoError(t, json.Unmarshal(manifest, &r))
	if len(r.Subjects) > 0 {
		hash, err := olmresolver.RoleReferenceAndSubjectHashLabelValue(r.RoleRef, r.Subjects)
		require.NoError(t, err)
		require.Equal(t, hash, r.Labels[olmresolver.ContentHashLabelKey])
		require.Equal(t, r.Name, r.RoleRef.Name)
		delete(r.Labels, olmresolver.ContentHashLabelKey)
	}
	if kind != rbacv1.ServiceAccountKind {
		r.Name = ""
	}
	// OLM puts whatever has a namespace in the plan's.
	r.Namespace, r.RoleRef.Name = "", ""
	text, err := json.Marshal(r)
	require.NoError(t, err)
	return fmt.Sprintf("%s %s", kind, text)
}

func TestAReinstallGivesTheRightsThatOLMGives(t *testing.T) {
	may := func(account, resource string) v1alpha1.StrategyDeploymentPermissions {
		return v1alpha1.StrategyDeploymentPermissions{ServiceAccountName: account, Rules: []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{resource}, Verbs: []string{"get"}}}}
	}
	csv := &v1alpha1.ClusterServiceVersion{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.ClusterServiceVersionAPIVersion, Kind: v1alpha1.ClusterServiceVersionKind},
		ObjectMeta: metav1.ObjectMeta{Namespace: "apps", Name: "db.v1.0.0"},
	}
	csv.Spec.InstallStrategy = v1alpha1.NamedInstallStrategy{StrategyName: v1alpha1.InstallStrategyNameDeployment, StrategySpec: v1alpha1.StrategyDetailsDeployment{
		Permissions:        []v1alpha1.StrategyDeploymentPermissions{may("manager", "pods"), may("manager", "secrets"), may("default", "pods")},
		ClusterPermissions: []v1alpha1.StrategyDeploymentPermissions{may("manager", "nodes"), may("agent", "nodes")},
	}}

	var own, olms []string
	for _, r := range reinstall.Rights(csv.Namespace, csv) {
		manifest, err := json.Marshal(r.Object)
		require.NoError(t, err)
		own = append(own, withoutNames(t, r.Kind, manifest))
	}
	steps, err := olmresolver.NewServiceAccountStepResources(csv, "main", "olm")
	require.NoError(t, err)
	for _, step := range steps {
		olms = append(olms, withoutNames(t, step.Kind, []byte(step.Manifest)))
	}
	require.Len(t, olms, 12)
	require.Equal(t, slices.Sorted(slices.Values(olms)), slices.Sorted(slices.Values(own)))
}
