package manifests

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Env is what an operator's env comes to. It is compliant once the operator runs with it.
type Env struct {
	Verdict
	// Wanted is the Subscription's whole list. It is nil while a value is missing.
	Wanted []corev1.EnvVar
	// Outdated says that the Subscription has another.
	Outdated bool

	passed []corev1.EnvVar
}

// Pending reports whether there is an env that has yet to reach the Subscription. A new version must not start without it.
func (e Env) Pending() bool { return e.Name != "" && (e.Wanted == nil || e.Outdated) }

// CompareEnv lays an operator's values over its manifest's list, or over its Subscription's if the manifest has none.
// The manifest and the Subscription may be nil.
func CompareEnv(operator v1alpha1.Operator, set values.Set, manifest *Object, sub *olm.Subscription) (e Env) {
	e.Object = status.Object{Name: "env of " + operator.Namespace + "/" + operator.Package, Source: "rollout", Compliant: true}
	for _, name := range operator.Env {
		if why, unavailable := set[name].(values.Unavailable); unavailable || set[name] == nil {
			e.Fail(NotCompliant, values.Unfilled{Placeholder: name, Why: cmp.Or(why, "it is not declared")}.String(), "give "+name+" a value under the rollout's spec.values")
			return e
		}
		e.passed = append(e.passed, corev1.EnvVar{Name: name, Value: values.Text(set[name])})
	}
	if manifest != nil {
		e.Wanted = manifest.Env()
	}
	if e.Wanted == nil && sub != nil {
		e.Wanted = slices.Clone(sub.Env)
	}
	for _, variable := range e.passed {
		if i := slices.IndexFunc(e.Wanted, func(v corev1.EnvVar) bool { return v.Name == variable.Name }); i >= 0 {
			e.Wanted[i] = variable
		} else {
			e.Wanted = append(e.Wanted, variable)
		}
	}
	if sub == nil {
		e.Fail(NotCompliant, "there is no Subscription yet", "see the status of that operator")
	} else if e.Outdated = !equality.Semantic.DeepEqual(e.Wanted, sub.Env); e.Outdated {
		e.Fail(NotCompliant, "the Subscription's spec.config.env "+envDifference(e.Wanted, sub.Env), "see the other findings")
	}
	return e
}

// envDifference names variables and not their values, which often hold a proxy's password.
func envDifference(wanted, found []corev1.EnvVar) string {
	for _, v := range wanted {
		if !slices.ContainsFunc(found, func(other corev1.EnvVar) bool { return equality.Semantic.DeepEqual(v, other) }) {
			return "does not have the wanted " + v.Name
		}
	}
	return "is not the manifest's list"
}

// runningEnv is what every container of a Deployment is given.
type runningEnv struct {
	name      string
	variables map[string]string
	rolledOut bool
}

var runningEnvView = olm.TypedView(func(d *appsv1.Deployment, _ error) runningEnv {
	running := runningEnv{name: d.Name, rolledOut: d.Status.ObservedGeneration >= d.Generation && d.Status.UpdatedReplicas == d.Status.Replicas}
	for i, container := range d.Spec.Template.Spec.Containers {
		own := map[string]string{}
		for _, v := range container.Env {
			own[v.Name] = v.Value
		}
		if i == 0 {
			running.variables = own
		}
		maps.DeleteFunc(running.variables, func(name, value string) bool {
			other, found := own[name]
			return !found || other != value
		})
	}
	return running
})

// CheckDeployments closes the gap in which the CSV still says Succeeded because OLM has not noticed the change.
func (e *Env) CheckDeployments(r *olm.Reader, csv *olm.CSV) {
	query := olm.Query{GroupVersionKind: olm.Deployments.GroupVersionKind, Namespace: csv.Namespace, Selector: olm.Deployments.Selector}
	deployments, answer := olm.Read(r, query, runningEnvView)
	if answer.State != olm.Known {
		e.Unread(NotCompliant, query, answer)
	}
	for _, d := range deployments {
		if !slices.ContainsFunc(csv.Deployments, func(own olm.DeploymentSpec) bool { return own.Name == d.name }) {
			continue
		}
		for _, v := range e.passed {
			if value, found := d.variables[v.Name]; !found || value != v.Value || !d.rolledOut {
				e.Fail(NotCompliant, fmt.Sprintf("Deployment %s does not run with the wanted %s yet", d.name, v.Name), "look at it: "+Inspect(query, answer))
				return
			}
		}
	}
}
