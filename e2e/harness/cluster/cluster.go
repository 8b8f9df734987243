// Package cluster runs a real Kubernetes control plane and real OLM on loopback. Its node is
// simulated, unless a real one is asked for.
package cluster

import (
	"context"
	"errors"
	"net/netip"
	"os/exec"
	"path/filepath"

	olmclient "github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/clientset/versioned"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/machine"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// Options are the ways in which a cluster can differ from the default.
type Options struct {
	// RealNode runs the whole cluster in a machine with a kubelet, and OLM as pods. Of the other options it takes only WithoutOlmwave.
	RealNode bool
	// WithoutAdmissionPolicy switches the MutatingAdmissionPolicy API off, as on OpenShift 4.18.
	WithoutAdmissionPolicy bool
	// WithoutOLM leaves out OLM and its CRDs until InstallOLM is called.
	WithoutOLM bool
	// WithoutOlmwave leaves out the CRD, RBAC and admission policy in deploy/.
	WithoutOlmwave bool
	// PackageServer adds the part of OLM that serves PackageManifests.
	PackageServer bool
	// OLMv1 adds operator-controller and catalogd. It needs a network namespace of its own, which scenario.WithOLMv1 provides.
	OLMv1 bool
	// CatalogdByName has catalogd name its Service, which only OLM can resolve. To olmwave that is how a cluster looks from a laptop.
	CatalogdByName bool
	// APIServerFlags and CatalogOperatorFlags are appended to those programs' command lines.
	APIServerFlags       []string
	CatalogOperatorFlags []string
}

// Cluster is a running control plane. Its clients act as the administrator and are not throttled.
type Cluster struct {
	Config *rest.Config
	// Kubeconfig is the path of the administrator's kubeconfig.
	Kubeconfig string
	Client     client.WithWatch
	Kube       kubernetes.Interface
	OLM        olmclient.Interface
	Dynamic    dynamic.Interface
	// Node is set if the node is simulated, and Machine if it is real.
	Node    *node.Node
	Machine *machine.Machine
	// Processes is where to start anything else that must end with the cluster.
	Processes *process.Group
	// Registry holds the images that OLM v1 or a real node pulls. It is nil without either.
	Registry        *image.Registry
	CatalogdAddress netip.AddrPort

	options                                  Options
	etcdAddress, etcdPeerAddress, apiAddress netip.AddrPort
	running                                  map[string]*process.Process
	stopNode                                 context.CancelFunc
	baseline                                 baseline
}

// Build builds the control plane's programs unless they are cached.
func Build(ctx context.Context) error {
	for _, tool := range []toolchain.Tool{
		toolchain.Etcd, toolchain.APIServer, toolchain.ControllerManager,
		toolchain.OLMOperator, toolchain.CatalogOperator,
	} {
		if _, err := tool.Path(ctx); err != nil {
			return err
		}
	}
	return nil
}

// Start starts a cluster, which runs until Stop is called or this program ends.
func Start(ctx context.Context, options Options) (*Cluster, error) {
	group, err := process.NewGroup()
	if err != nil {
		return nil, err
	}
	c := &Cluster{Processes: group, options: options, running: map[string]*process.Process{}, stopNode: func() {}}
	for _, step := range c.steps() {
		if err := step(ctx); err != nil {
			return nil, errors.Join(err, c.Stop())
		}
	}
	return c, nil
}

func (c *Cluster) steps() []func(context.Context) error {
	steps := []func(context.Context) error{Build, c.reserveAddresses, c.writeCredentials}
	if c.options.RealNode {
		steps = append(steps, c.startMachine)
	} else {
		steps = append(steps, c.runEtcd, c.StartAPIServer)
	}
	if !c.options.WithoutOlmwave {
		steps = append(steps, c.InstallOlmwave)
	}
	if c.options.RealNode {
		return append(steps, c.installOLMChart)
	}
	if !c.options.WithoutOLM {
		steps = append(steps, c.InstallOLM)
	}
	if c.options.PackageServer {
		steps = append(steps, c.startPackageServer)
	}
	if c.options.OLMv1 {
		steps = append(steps, c.installOLMv1)
	}
	// The garbage collector looks for new kinds only twice a minute, so it starts after the CRDs exist.
	return append(steps, c.startControllerManager, c.startNode, c.recordBaseline)
}

// Stop ends every process and removes every file of the cluster.
func (c *Cluster) Stop() (err error) {
	c.stopNode()
	if c.Machine != nil {
		err = c.Machine.Close()
	}
	if c.Registry != nil {
		c.Registry.Close()
	}
	return errors.Join(err, c.Processes.Close())
}

// Process returns the latest process of one of the control plane's programs, or nil.
func (c *Cluster) Process(tool toolchain.Tool) *process.Process { return c.running[tool.Name] }

// Exited returns the control plane's processes that are no longer running.
func (c *Cluster) Exited() []*process.Process {
	var exited []*process.Process
	for _, p := range c.running {
		if p.Exited() {
			exited = append(exited, p)
		}
	}
	return exited
}

func (c *Cluster) run(ctx context.Context, tool toolchain.Tool, args ...string) (*process.Process, error) {
	path, err := tool.Path(ctx)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	// Nothing is inherited: with CI set, for one, OLM turns on self-checks that panic.
	// Several clusters share a machine, where memory is cheaper than garbage collection.
	cmd.Env = []string{"GOGC=200", "KUBECONFIG=" + c.Kubeconfig}
	return c.start(tool, cmd)
}

func (c *Cluster) start(tool toolchain.Tool, cmd *exec.Cmd) (*process.Process, error) {
	p, err := c.Processes.Start(cmd)
	if err != nil {
		return nil, err
	}
	c.running[tool.Name] = p
	return p, nil
}

func (c *Cluster) startNode(ctx context.Context) (err error) {
	ctx, c.stopNode = context.WithCancel(context.WithoutCancel(ctx))
	c.Node, err = node.Start(ctx, c.Kube)
	return err
}

// StopNode leaves all later pods without a status.
func (c *Cluster) StopNode() { c.stopNode() }

func (c *Cluster) file(name string) string { return filepath.Join(c.Processes.Dir, name) }
