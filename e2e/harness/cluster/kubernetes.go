package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

var controllers = []string{
	"clusterrole-aggregation", "deployment", "disruption", "garbagecollector", "job", "namespace", "replicaset",
	"serviceaccount", "ttl-after-finished",
}

func (c *Cluster) reserveAddresses(context.Context) error {
	var errs [3]error
	c.etcdPeerAddress, errs[0] = c.Processes.Address()
	c.etcdAddress, errs[1] = c.Processes.Address()
	c.apiAddress, errs[2] = c.Processes.Address()
	return errors.Join(errs[:]...)
}

// RestartEtcd kills etcd, and waits until a new one serves the same data to the API server.
func (c *Cluster) RestartEtcd(ctx context.Context) error {
	c.Process(toolchain.Etcd).Kill()
	if err := c.runEtcd(ctx); err != nil {
		return err
	}
	return c.awaitAPIServer(ctx)
}

func (c *Cluster) etcdFlags() []string {
	clientURL, peerURL := c.EtcdURL(), "http://"+c.etcdPeerAddress.String()
	return []string{
		"--data-dir=" + c.file("etcd"),
		"--unsafe-no-fsync",
		"--listen-client-urls=" + clientURL,
		"--advertise-client-urls=" + clientURL,
		"--listen-peer-urls=" + peerURL,
		"--initial-advertise-peer-urls=" + peerURL,
		"--initial-cluster=default=" + peerURL,
	}
}

func (c *Cluster) runEtcd(ctx context.Context) error {
	etcd, err := c.run(ctx, toolchain.Etcd, c.etcdFlags()...)
	if err != nil {
		return err
	}
	return etcd.Await(ctx, func() bool { return strings.Contains(etcd.Log(), "ready to serve client requests") })
}

// EtcdURL returns where etcd serves its clients.
func (c *Cluster) EtcdURL() string { return "http://" + c.etcdAddress.String() }

// apiServerFlags are those that it has on either kind of node.
func (c *Cluster) apiServerFlags() []string {
	return []string{
		"--etcd-servers=" + c.EtcdURL(),
		fmt.Sprint("--secure-port=", c.apiAddress.Port()),
		"--tls-cert-file=" + c.file(servingCertFile),
		"--tls-private-key-file=" + c.file(servingKeyFile),
		"--token-auth-file=" + c.file(tokenFile),
		"--authorization-mode=RBAC",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file=" + c.file(signingKeyFile),
		"--service-account-signing-key-file=" + c.file(signingKeyFile),
		"--audit-policy-file=" + c.file(auditPolicyFile),
		"--audit-log-path=" + c.file(auditLogFile),
		"--audit-log-maxsize=10000",
		"--allow-privileged",
		"--enable-priority-and-fairness=false",
	}
}

// StartAPIServer starts the API server, always at the same address, and waits until it is ready.
func (c *Cluster) StartAPIServer(ctx context.Context) error {
	address := c.apiAddress.Addr().String()
	flags := append(c.apiServerFlags(), "--bind-address="+address, "--advertise-address="+address, "--endpoint-reconciler-type=none")
	if c.options.PackageServer {
		// Only without routing to endpoints is an ExternalName followed. Calls to other Services must then stay on loopback.
		flags = append(flags, "--service-cluster-ip-range=127.96.0.0/16")
	} else {
		// Webhooks are then called at a Service's endpoints and never at its cluster IP, which is not
		// on this machine. No Service has endpoints, so such a call fails at once.
		flags = append(flags, "--service-cluster-ip-range=10.96.0.0/16", "--enable-aggregator-routing")
	}
	// An older API server has no such API, and refuses to switch off what it does not know.
	if c.options.WithoutAdmissionPolicy && os.Getenv(toolchain.APIServer.Env) == "" {
		flags = append(flags,
			"--disable-admission-plugins=MutatingAdmissionPolicy",
			"--runtime-config=admissionregistration.k8s.io/v1/mutatingadmissionpolicies=false,"+
				"admissionregistration.k8s.io/v1/mutatingadmissionpolicybindings=false")
	}
	if _, err := c.run(ctx, toolchain.APIServer, append(flags, c.options.APIServerFlags...)...); err != nil {
		return err
	}
	return c.awaitAPIServer(ctx)
}

func (c *Cluster) awaitAPIServer(ctx context.Context) error {
	return c.Process(toolchain.APIServer).Await(ctx, func() bool { return c.answers(ctx, "/readyz") })
}

// answers reports whether the API server serves a path.
func (c *Cluster) answers(ctx context.Context, path string) bool {
	return c.Kube.Discovery().RESTClient().Get().AbsPath(path).MaxRetries(0).Do(ctx).Error() == nil
}

// StopAPIServer kills the API server. What it stored stays in etcd.
func (c *Cluster) StopAPIServer() { c.Process(toolchain.APIServer).Kill() }

// RestartAPIServer kills the API server and waits for a new one.
func (c *Cluster) RestartAPIServer(ctx context.Context) error {
	c.StopAPIServer()
	return c.StartAPIServer(ctx)
}

// clientFlags are those of the controller manager and the scheduler.
func (c *Cluster) clientFlags() []string {
	return []string{"--kubeconfig=" + c.Kubeconfig, "--leader-elect=false", "--secure-port=0", "--kube-api-qps=200", "--kube-api-burst=400"}
}

func (c *Cluster) startControllerManager(ctx context.Context) error {
	manager, err := c.run(ctx, toolchain.ControllerManager, append(c.clientFlags(), "--controllers="+strings.Join(controllers, ","))...)
	if err != nil {
		return err
	}
	return manager.Await(ctx, func() bool {
		_, err := c.Kube.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err == nil
	})
}
