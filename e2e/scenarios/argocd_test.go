package scenarios

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	lua "github.com/yuin/gopher-lua"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func TestArgoCDHealthOfRealRollouts(t *testing.T) {
	s := scenario.New(t)
	s.Publish(catalog.Package("db", "1.0.0").Pods(node.NeverReady).Inline())
	s.Namespace("apps")
	s.Subscribe("apps", "db")
	const operators = "operators: [{namespace: apps, package: db, wave: 1, version: latest}]\n"
	health := func() (status, message string) {
		rollout := scenario.RolloutObject("apps")
		s.Exists(rollout)
		return argoHealth(t, rollout)
	}
	expect := func(spec string, phase status.Phase, want string) {
		s.Rollout("apps", "%s", operators+spec)
		s.Eventually("the phase "+string(phase)+" to be "+want, func() bool {
			ready := s.Condition("apps", "Ready")
			got, message := health()
			return ready != nil && ready.Reason == string(phase) && got == want && message == ready.Message
		})
	}
	subscription := func(name string) string {
		object := scenario.Object("operators.coreos.com/v1alpha1", "Subscription", "apps", name)
		s.Exists(object)
		status, message := argoHealth(t, object)
		return status + ": " + message
	}
	unseen := func(spec string) {
		s.Rollout("apps", "%s", operators+spec)
		got, _ := health()
		require.Equal(t, "Progressing", got)
	}

	unseen("mode: Inform")
	daemon := s.StartDaemon()
	expect("mode: Inform", status.Informing, "Healthy")
	expect("mode: Enforce\npaused: true", status.Paused, "Healthy")
	s.Eventually("a Subscription whose plan is held back to be Healthy", func() bool { return subscription("db") == "Healthy: a plan awaits approval" })
	expect("mode: Enforce\nwindows: [{schedule: 0 0 29 2 *, duration: 1s}]", status.Waiting, "Suspended")
	expect("mode: Enforce", status.Progressing, "Progressing")
	expect("mode: Enforce\nstallAfter: 1s", status.Stalled, "Degraded")
	s.Node.Set(catalog.Image("db", "1.0.0"), node.Ready)
	expect("mode: Enforce", status.Complete, "Healthy")
	s.Eventually("the Subscription to be installed", func() bool { return subscription("db") == "Healthy: db.v1.0.0" })
	daemon.Stop()
	unseen("mode: Inform")
	s.Subscribe("apps", "absent")
	s.Eventually("a Subscription that cannot be resolved to be Degraded", func() bool { return strings.HasPrefix(subscription("absent"), "Degraded") })
}

// argoHealth runs the shipped health check in Argo CD's interpreter, with only its base library.
func argoHealth(t *testing.T, object *unstructured.Unstructured) (status, message string) {
	t.Helper()
	var config corev1.ConfigMap
	require.NoError(t, yaml.Unmarshal([]byte(checkoutFile(t, "deploy/argocd/argocd-cm.yaml")), &config))
	state := lua.NewState(lua.Options{SkipOpenLibs: true})
	defer state.Close()
	lua.OpenBase(state)
	state.SetGlobal("obj", toLua(state, object.Object))
	require.NoError(t, state.DoString(config.Data["resource.customizations.health."+object.GroupVersionKind().Group+"_"+object.GetKind()]))
	return state.GetField(state.Get(-1), "status").String(), state.GetField(state.Get(-1), "message").String()
}

func toLua(state *lua.LState, value any) lua.LValue {
	table := state.NewTable()
	switch value := value.(type) {
	case string:
		return lua.LString(value)
	case int64:
		return lua.LNumber(value)
	case bool:
		return lua.LBool(value)
	case []any:
		for _, item := range value {
			table.Append(toLua(state, item))
		}
	case map[string]any:
		for key, field := range value {
			table.RawSetString(key, toLua(state, field))
		}
	}
	return table
}
