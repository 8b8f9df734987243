package cluster

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/image"
	"github.com/olmwave/olmwave/e2e/harness/machine"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

// ImageHost is the registry in the names of all images of the tests. A real node takes it to mean the cluster's Registry.
const ImageHost = "registry.test"

// machineName is where the machine's first process is among those that run.
const machineName = "machine"

// BuildRealNode builds and fetches what a real node needs, unless that is cached. The error wraps machine.ErrUnsupported if this host can have none.
func BuildRealNode(ctx context.Context) error {
	if err := machine.Check(); err != nil {
		return err
	}
	if _, err := machineMounts(ctx); err != nil {
		return err
	}
	_, err := baseImages(ctx)
	return err
}

// machineMounts returns the programs of a real node. The host's /usr has the shell, the C library and mount.
func machineMounts(ctx context.Context) ([]machine.Mount, error) {
	mounts := []machine.Mount{{Host: "/usr", Machine: "/usr"}}
	for _, packages := range []toolchain.Packages{toolchain.Debian, toolchain.CondaForge} {
		path, err := packages.Path(ctx)
		if errors.Is(err, exec.ErrNotFound) {
			return nil, fmt.Errorf("%w: %w", machine.ErrUnsupported, err)
		} else if err != nil {
			return nil, err
		}
		mounts = append(mounts, machine.Mount{Host: path, Machine: "/opt/" + packages.Name})
	}
	for _, tool := range []toolchain.Tool{toolchain.Etcd, toolchain.APIServer, toolchain.ControllerManager, toolchain.Scheduler} {
		path, err := tool.Path(ctx)
		if err != nil {
			return nil, err
		}
		mounts = append(mounts, machine.Mount{Host: path, Machine: "/opt/bin/" + tool.Name})
	}
	return mounts, nil
}

func (c *Cluster) startMachine(ctx context.Context) error {
	mounts, err := machineMounts(ctx)
	if err != nil {
		return err
	}
	socket := c.file("registry.sock")
	if err := c.startRegistry(ctx, socket); err != nil {
		return err
	}
	if err := c.writeNodeConfiguration(); err != nil {
		return err
	}
	c.Machine, err = machine.New(ctx, c.Processes, machine.Spec{
		Dir: c.Processes.Dir, Mounts: mounts, Env: nodeEnv, Setup: fmt.Sprintf(nodeSetup, c.Registry.Host()), Services: c.nodeServices(),
		Published: c.apiAddress, Forwarded: netip.MustParseAddrPort(c.Registry.Host()), ForwardedTo: socket,
	})
	if err != nil {
		return err
	}
	return c.boot(ctx)
}

func (c *Cluster) startRegistry(ctx context.Context, socket string) error {
	c.Registry = image.NewRegistry()
	c.Registry.Start()
	var serving context.Context
	serving, c.stopNode = context.WithCancel(context.WithoutCancel(ctx))
	if err := c.Registry.ServeSocket(serving, socket); err != nil {
		return err
	}
	images, err := baseImages(ctx)
	if err != nil {
		return err
	}
	for name, content := range images {
		if _, err := c.Push(ctx, name, content); err != nil {
			return err
		}
	}
	return nil
}

// Push stores an image whose name begins with ImageHost, and returns that name with its digest.
func (c *Cluster) Push(ctx context.Context, name string, content image.Image) (string, error) {
	digest, err := c.Registry.Push(ctx, Repository(name), content)
	return name + "@" + digest, err
}

// Repository returns what follows ImageHost in an image's name.
func Repository(name string) string { return strings.TrimPrefix(name, ImageHost+"/") }

// boot waits until the kubelet of this very boot has renewed its lease, and the node takes pods.
func (c *Cluster) boot(ctx context.Context) error {
	started := metav1.NowMicro()
	first, err := c.Machine.Boot()
	if err != nil {
		return err
	}
	c.running[machineName] = first
	return c.awaitOnNode(ctx, "the node", func() bool {
		if !c.answers(ctx, "/readyz") {
			return false
		}
		lease, leaseErr := c.Kube.CoordinationV1().Leases(corev1.NamespaceNodeLease).Get(ctx, nodeName, metav1.GetOptions{})
		node, nodeErr := c.Kube.CoreV1().Nodes().Get(ctx, nodeName, metav1.GetOptions{})
		return leaseErr == nil && nodeErr == nil && started.Before(lease.Spec.RenewTime) && len(node.Spec.Taints) == 0
	})
}

func (c *Cluster) awaitOnNode(ctx context.Context, what string, ready func() bool) error {
	if err := c.running[machineName].Await(ctx, ready); err != nil {
		return fmt.Errorf("waiting for %s: %w\n%s", what, err, c.NodeLogs())
	}
	return nil
}

// Reboot cuts the power of a real node, on which the control plane runs too, and waits until it is up again. Its pods take longer.
func (c *Cluster) Reboot(ctx context.Context) error {
	c.running[machineName].Kill()
	return c.boot(ctx)
}

// NodeLogs returns the last lines of each of a real node's services.
func (c *Cluster) NodeLogs() string {
	var text strings.Builder
	for _, service := range c.nodeServices() {
		log, _ := os.ReadFile(c.file(service[0] + ".log")) // one that has not started has none
		fmt.Fprintf(&text, "--- %s\n%s\n", service[0], process.Tail(string(log), 6))
	}
	return text.String()
}
