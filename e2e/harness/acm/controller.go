// Package acm gives a cluster ACM's configuration policy controller: the real one if
// OLMWAVE_POLICY_CONTROLLER names its binary, or else a stand-in.
package acm

import (
	"context"
	_ "embed"
	"net/http"
	"os"
	"os/exec"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

// The variables that name the real controller's binary, and the file with its CRD.
const (
	ControllerVariable = "OLMWAVE_POLICY_CONTROLLER"
	CRDVariable        = "OLMWAVE_POLICY_CRD"
)

// Where the controller finds the policies that do not come from a hub, and what they are.
const (
	Namespace  = "open-cluster-management-policies"
	APIVersion = "policy.open-cluster-management.io/v1"
	Kind       = "ConfigurationPolicy"
)

//go:embed crd.yaml
var minimalCRD string

// Real reports whether Start runs the real controller.
func Real() bool { return os.Getenv(ControllerVariable) != "" }

// Install creates the controller's CRD and namespace.
func Install(ctx context.Context, c *cluster.Cluster) error {
	crd := minimalCRD
	if path := os.Getenv(CRDVariable); path != "" {
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		crd = string(text)
	}
	objects, err := cluster.Decode(crd + "\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: " + Namespace + "}}")
	if err != nil {
		return err
	}
	if err := c.Apply(ctx, objects...); err != nil {
		return err
	}
	return awaitKind(ctx, c)
}

// Controller is a running policy controller. It acts as the administrator, as ACM's does.
type Controller struct {
	// Stop ends it at once, and may be called again. Its verdicts stay.
	Stop func()
	// Log returns what it has logged.
	Log func() string
}

// Start runs a controller on a cluster that Install has prepared.
func Start(ctx context.Context, c *cluster.Cluster) (*Controller, error) {
	if !Real() {
		return startStandIn(ctx, c.Client), nil
	}
	health, err := c.Processes.Address()
	if err != nil {
		return nil, err
	}
	// Both addresses would otherwise be on every interface.
	cmd := exec.Command(os.Getenv(ControllerVariable), "controller", "--leader-elect=false",
		"--health-probe-bind-address="+health.String(), "--metrics-bind-address=0")
	// It watches the namespace of its managed cluster, which has no policies here, and Namespace besides.
	cmd.Env = []string{"KUBECONFIG=" + c.Kubeconfig, "WATCH_NAMESPACE=default", "OSDK_FORCE_RUN_MODE=local"}
	p, err := c.Processes.Start(cmd)
	if err != nil {
		return nil, err
	}
	if err := p.Await(ctx, func() bool { return answers(ctx, "http://"+health.String()+"/readyz") }); err != nil {
		p.Kill()
		return nil, err
	}
	return &Controller{Stop: p.Kill, Log: p.Log}, nil
}

func answers(ctx context.Context, url string) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// awaitKind waits until the API server serves policies, since the real controller exits if it does not.
func awaitKind(ctx context.Context, c *cluster.Cluster) error {
	return wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, time.Minute, true, func(ctx context.Context) (bool, error) {
		_, err := Policies(ctx, c.Client)
		return err == nil, nil
	})
}

// Policies lists the ConfigurationPolicies in Namespace.
func Policies(ctx context.Context, c client.Client) ([]unstructured.Unstructured, error) {
	list := &unstructured.UnstructuredList{}
	list.SetAPIVersion(APIVersion)
	list.SetKind(Kind + "List")
	err := c.List(ctx, list, client.InNamespace(Namespace))
	return list.Items, err
}
