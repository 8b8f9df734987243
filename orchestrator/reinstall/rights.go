package reinstall

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// rights returns the steps for the accounts, roles and bindings that the CSV asks for, as OLM adds them to any plan.
// OLM's function for that would bring its whole resolver into the daemon. The tests hold the two against each other.
func (o *operator) rights() (steps []*operators.Step) {
	for _, right := range Rights(o.ns.Name, o.bundle.csv) {
		kind := rbacv1.SchemeGroupVersion.WithKind(right.Kind)
		if right.Kind == rbacv1.ServiceAccountKind {
			kind = corev1.SchemeGroupVersion.WithKind(right.Kind)
		}
		steps = append(steps, o.step(kind, right.GetName(), status.JSON(right.Object)))
	}
	return steps
}

// Right is a ServiceAccount, a role or a binding. As in OLM's plans, the object does not name its own kind.
type Right struct {
	Kind string
	metav1.Object
}

// Rights returns the objects that give a CSV its permissions in a namespace.
func Rights(namespace string, csv *operators.ClusterServiceVersion) (rights []Right) {
	strategy := csv.Spec.InstallStrategy.StrategySpec
	// OLM fills in the UID.
	owner := []metav1.OwnerReference{{APIVersion: olm.CSVs.GroupVersion().String(), Kind: olm.CSVs.Kind, Name: csv.Name, Controller: new(false), BlockOwnerDeletion: new(false)}}
	accounts := []string{"default"}
	for i, permission := range slices.Concat(strategy.Permissions, strategy.ClusterPermissions) {
		account := permission.ServiceAccountName
		if !slices.Contains(accounts, account) {
			accounts = append(accounts, account)
			rights = append(rights, Right{rbacv1.ServiceAccountKind, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: account, OwnerReferences: owner}}})
		}
		name := fmt.Sprintf("%.40s-%.20s", csv.Name, hashOf([]string{namespace, csv.Name, fmt.Sprint(i)}))
		roleRef := rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: name}
		subjects := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: namespace, Name: account}}
		// OLM finds a CSV's rights by these labels, to check them and to remove them with it.
		meta := func(hash string) metav1.ObjectMeta {
			meta := metav1.ObjectMeta{Name: name, Labels: map[string]string{
				"olm.owner": csv.Name, "olm.owner.kind": olm.CSVs.Kind, "olm.owner.namespace": namespace, "olm.permissions.hash": hash,
			}}
			if roleRef.Kind == "Role" {
				meta.Namespace, meta.OwnerReferences = namespace, owner
			}
			return meta
		}
		if i < len(strategy.Permissions) {
			roleRef.Kind = "Role"
			rights = append(rights,
				Right{"Role", &rbacv1.Role{ObjectMeta: meta(hashOf(permission.Rules)), Rules: permission.Rules}},
				Right{"RoleBinding", &rbacv1.RoleBinding{ObjectMeta: meta(hashOf(binding{roleRef, subjects})), RoleRef: roleRef, Subjects: subjects}})
		} else {
			rights = append(rights,
				Right{"ClusterRole", &rbacv1.ClusterRole{ObjectMeta: meta(hashOf(permission.Rules)), Rules: permission.Rules}},
				Right{"ClusterRoleBinding", &rbacv1.ClusterRoleBinding{ObjectMeta: meta(hashOf(binding{roleRef, subjects})), RoleRef: roleRef, Subjects: subjects}})
		}
	}
	return rights
}

// binding is what OLM hashes of one.
type binding struct {
	RoleRef  rbacv1.RoleRef
	Subjects []rbacv1.Subject
}

func hashOf[T []rbacv1.PolicyRule | binding | []string](value T) string {
	data, _ := json.Marshal(value) // it has only plain fields
	sum := sha256.Sum224(data)
	return new(big.Int).SetBytes(sum[:]).Text(62)
}
