package cluster

import (
	"context"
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

func (c *Cluster) startEtcd(ctx context.Context) (err error) {
	if c.etcdPeerAddress, err = c.Processes.Address(); err != nil {
		return err
	}
	if c.etcdAddress, err = c.Processes.Address(); err != nil {
		return err
	}
	return c.runEtcd(ctx)
}

// RestartEtcd kills etcd, and waits until a new one serves the same data to the API server.
func (c *Cluster) RestartEtcd(ctx context.Context) error {
	c.Process(toolchain.Etcd).Kill()
	if err := c.runEtcd(ctx); err != nil {
		return err
	}
	return c.awaitAPIServer(ctx)
}

func (c *Cluster) runEtcd(ctx context.Context) error {
	clientURL, peerURL := c.EtcdURL(), "http://"+c.etcdPeerAddress.String()
	etcd, err := c.run(ctx, toolchain.Etcd,
		"--data-dir="+c.file("etcd"),
		"--unsafe-no-fsync",
		"--listen-client-urls="+clientURL,
		"--advertise-client-urls="+clientURL,
		"--listen-peer-urls="+peerURL,
		"--initial-advertise-peer-urls="+peerURL,
		"--initial-cluster=default="+peerURL,
	)
	if err != nil {
		return err
	}
	return etcd.Await(ctx, func() bool { return strings.Contains(etcd.Log(), "ready to serve client requests") })
}

// EtcdURL returns where etcd serves its clients.
func (c *Cluster) EtcdURL() string { return "http://" + c.etcdAddress.String() }

// StartAPIServer starts the API server, always at the same address, and waits until it is ready.
func (c *Cluster) StartAPIServer(ctx context.Context) error {
	flags := []string{
		"--etcd-servers=" + c.EtcdURL(),
		"--bind-address=" + c.apiAddress.Addr().String(),
		"--advertise-address=" + c.apiAddress.Addr().String(),
		fmt.Sprint("--secure-port=", c.apiAddress.Port()),
		"--endpoint-reconciler-type=none",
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
	return c.Process(toolchain.APIServer).Await(ctx, func() bool {
		return c.Kube.Discovery().RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error() == nil
	})
}

// StopAPIServer kills the API server. What it stored stays in etcd.
func (c *Cluster) StopAPIServer() { c.Process(toolchain.APIServer).Kill() }

// RestartAPIServer kills the API server and waits for a new one.
func (c *Cluster) RestartAPIServer(ctx context.Context) error {
	c.StopAPIServer()
	return c.StartAPIServer(ctx)
}

func (c *Cluster) startControllerManager(ctx context.Context) error {
	manager, err := c.run(ctx, toolchain.ControllerManager,
		"--kubeconfig="+c.Kubeconfig,
		"--controllers="+strings.Join(controllers, ","),
		"--leader-elect=false",
		"--secure-port=0",
		"--kube-api-qps=200",
		"--kube-api-burst=400",
	)
	if err != nil {
		return err
	}
	return manager.Await(ctx, func() bool {
		_, err := c.Kube.CoreV1().ServiceAccounts(metav1.NamespaceDefault).Get(ctx, "default", metav1.GetOptions{})
		return err == nil
	})
}
