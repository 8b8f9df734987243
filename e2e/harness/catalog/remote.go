package catalog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/streaming/pkg/httpstream"
	"k8s.io/streaming/pkg/httpstream/spdy"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
)

const podName = "catalog-pod"

// Hide makes the catalog's address fail for olmwave, and not for OLM, as it does on a laptop or a hosted cluster.
func (c *Catalog) Hide(hidden bool) { c.hidden.Store(hidden) }

func (c *Catalog) refuseIfHidden(server any, stream grpc.ServerStream, _ *grpc.StreamServerInfo, handle grpc.StreamHandler) error {
	header := func(key string) string {
		return strings.Join(metadata.ValueFromIncomingContext(stream.Context(), key), "")
	}
	if c.hidden.Load() && strings.HasPrefix(header("user-agent"), "olmwave") && header(":authority") == c.address {
		return status.Error(codes.Unavailable, "hidden")
	}
	return handle(server, stream)
}

// RunInPod gives the catalog a pod, on a node whose kubelet does nothing but forward ports to the catalog.
func (c *Catalog) RunInPod(ctx context.Context) error {
	return pod{c.Namespace, c.Address}.run(ctx, c.cluster, map[string]string{"olm.catalogSource": c.Name})
}

// RunCatalogdInPod does the same for catalogd, behind the Service that cluster.Options.CatalogdByName has it name.
func RunCatalogdInPod(ctx context.Context, c *cluster.Cluster) error {
	labels, port := map[string]string{"app": "catalogd"}, int32(c.CatalogdAddress.Port())
	return errors.Join(pod{cluster.OLMv1Namespace, c.CatalogdAddress.String}.run(ctx, c, labels), c.Apply(ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: cluster.OLMv1Namespace, Name: cluster.CatalogdService},
		Spec:       corev1.ServiceSpec{Selector: labels, Ports: []corev1.ServicePort{{Port: port, TargetPort: intstr.FromInt32(port)}}},
	}))
}

// pod stands for a server on loopback.
type pod struct {
	namespace string
	address   func() string
}

func (p pod) run(ctx context.Context, c *cluster.Cluster, labels map[string]string) error {
	kubelet := httptest.NewTLSServer(http.HandlerFunc(p.forwardPort))
	context.AfterFunc(ctx, kubelet.Close)
	address := netip.MustParseAddrPort(kubelet.Listener.Addr().String())
	node, err := c.Kube.CoreV1().Nodes().Create(ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "catalog-"},
		Status: corev1.NodeStatus{
			Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address.Addr().String()}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(address.Port())}},
		},
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	return c.Apply(ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: p.namespace, Name: podName, Labels: labels},
		Spec:       corev1.PodSpec{NodeName: node.Name, Containers: []corev1.Container{{Name: "registry-server", Image: Image("catalog", "1.0.0")}}},
	})
}

// forwardPort is the kubelet's end of a port-forward. As there, a connection needs an error stream and then a data stream.
func (p pod) forwardPort(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != fmt.Sprintf("/portForward/%s/%s", p.namespace, podName) {
		http.NotFound(w, r)
		return
	}
	if _, err := httpstream.Handshake(r, w, []string{"portforward.k8s.io"}); err != nil {
		return
	}
	_, port, _ := net.SplitHostPort(p.address()) // it is our own
	paired := map[string]bool{}
	tunnel := spdy.NewResponseUpgrader().UpgradeResponse(w, r, func(stream httpstream.Stream, replied <-chan struct{}) error {
		headers := stream.Headers()
		switch id := headers.Get(corev1.PortForwardRequestIDHeader); {
		case headers.Get(corev1.PortHeader) != port:
			return fmt.Errorf("nothing listens on port %s", headers.Get(corev1.PortHeader))
		case headers.Get(corev1.StreamType) == corev1.StreamTypeError:
			paired[id] = true
		case paired[id]:
			go p.join(stream, replied)
		}
		return nil
	})
	if tunnel != nil {
		defer tunnel.Close()
		<-tunnel.CloseChan()
	}
}

func (p pod) join(stream httpstream.Stream, replied <-chan struct{}) {
	<-replied
	defer stream.Close()
	connection, err := net.Dial("tcp", p.address())
	if err != nil {
		return
	}
	defer connection.Close()
	go func() { _, _ = io.Copy(stream, connection) }() // Either ends when the client hangs up.
	_, _ = io.Copy(connection, stream)
}
