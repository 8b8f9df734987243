package orchestrator

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/facts"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// environment is what a member's env comes to.
type environment struct {
	manifests.Verdict
	// wanted is the Subscription's whole list. It is nil while a value is missing.
	wanted []corev1.EnvVar
	// outdated says that the Subscription has another.
	outdated bool
}

// assessEnv makes a member's env one of its wave's objects. It is compliant once the operator runs with it.
func (r *rollout) assessEnv(m *member) {
	if len(m.spec.Env) == 0 {
		return
	}
	m.env = &environment{}
	m.env.Object = status.Object{Name: "env of " + m.site.Name + "/" + m.pkg, Source: "rollout", Compliant: true}
	m.wave.verdicts = append(m.wave.verdicts, &m.env.Verdict)
	if r.values == nil {
		r.values = values.Of(&r.Rollout.Spec, facts.Values(r.Reader.Fork()))
	}
	passed := map[string]string{}
	for _, name := range m.spec.Env {
		why, unavailable := r.values[name].(values.Unavailable)
		if unavailable || r.values[name] == nil {
			m.env.Fail(manifests.NotCompliant, values.Unfilled{Placeholder: name, Why: cmp.Or(why, "it is not declared")}.String(), r.edit("correct its value"))
			return
		}
		passed[name] = values.Text(r.values[name])
	}
	m.env.wanted = m.envWith(passed)
	switch {
	case m.sub == nil:
		m.env.Fail(manifests.NotCompliant, "there is no Subscription yet", "see the member")
	case !equality.Semantic.DeepEqual(m.env.wanted, m.sub.Env):
		m.env.outdated = true
		m.env.Fail(manifests.NotCompliant, "the Subscription's spec.config.env "+envDifference(m.env.wanted, m.sub.Env), "see the other findings")
	case m.signal == met && m.csv != nil:
		m.checkDeployments(passed)
	}
}

// envWith lays values over the manifest's list, or over the Subscription's if the manifest has none.
func (m *member) envWith(passed map[string]string) (env []corev1.EnvVar) {
	if m.manifest != nil {
		env = m.manifest.Env()
	}
	if env == nil && m.sub != nil {
		env = slices.Clone(m.sub.Env)
	}
	for _, name := range m.spec.Env {
		variable := corev1.EnvVar{Name: name, Value: passed[name]}
		if i := slices.IndexFunc(env, func(v corev1.EnvVar) bool { return v.Name == name }); i >= 0 {
			env[i] = variable
		} else {
			env = append(env, variable)
		}
	}
	return env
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

// checkDeployments closes the gap in which the CSV still says Succeeded because OLM has not noticed the change.
func (m *member) checkDeployments(passed map[string]string) {
	query := olm.Query{GroupVersionKind: olm.Deployments.GroupVersionKind, Namespace: m.site.Name, Selector: olm.Deployments.Selector}
	deployments, answer := olm.Read(m.wave.outcome, query, runningEnvView)
	if answer.State != olm.Known {
		m.env.Unread(manifests.NotCompliant, query, answer)
		return
	}
	for _, d := range deployments {
		if !slices.ContainsFunc(m.csv.Deployments, func(own olm.DeploymentSpec) bool { return own.Name == d.name }) {
			continue
		}
		for _, name := range m.spec.Env {
			if value, found := d.variables[name]; !found || value != passed[name] || !d.rolledOut {
				m.env.Fail(manifests.NotCompliant, fmt.Sprintf("Deployment %s does not run with the wanted %s yet", d.name, name), "look at it: "+manifests.Inspect(query, answer))
				return
			}
		}
	}
}

// passEnv gives a due member its env. No plan is approved before that, so a new version never starts without it.
func (r *rollout) passEnv(m *member) {
	if m.env == nil || !m.mayGo() || m.env.wanted != nil && !m.env.outdated {
		return
	}
	if m.env.outdated {
		r.Correct(decision.Action{
			Reason: "EnvSet", Namespace: m.site.Name, Package: m.pkg,
			Message:       fmt.Sprintf("pass %s to %s", strings.Join(m.spec.Env, ", "), m.pkg),
			Writes:        []olm.Write{m.sub.SetEnv(m.env.wanted)},
			Preconditions: r.siteConfirmation(m.site),
			Attempt:       decision.Attempt{Key: "env/" + m.site.Name + "/" + m.pkg, Scope: decision.Fingerprint(m.env.wanted)},
		}, status.Error)
	}
	if r.Enforcing() {
		m.wait = "waiting for its env"
	}
}
