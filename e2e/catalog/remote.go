package catalog

import (
	"context"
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
	"k8s.io/streaming/pkg/httpstream"
	"k8s.io/streaming/pkg/httpstream/spdy"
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
	kubelet := httptest.NewTLSServer(http.HandlerFunc(c.forwardPort))
	context.AfterFunc(ctx, kubelet.Close)
	address := netip.MustParseAddrPort(kubelet.Listener.Addr().String())
	node, err := c.cluster.Kube.CoreV1().Nodes().Create(ctx, &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "catalog-"},
		Status: corev1.NodeStatus{
			Addresses:       []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: address.Addr().String()}},
			DaemonEndpoints: corev1.NodeDaemonEndpoints{KubeletEndpoint: corev1.DaemonEndpoint{Port: int32(address.Port())}},
		},
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	return c.cluster.Apply(ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: c.Namespace, Name: podName, Labels: map[string]string{"olm.catalogSource": c.Name}},
		Spec:       corev1.PodSpec{NodeName: node.Name, Containers: []corev1.Container{{Name: "registry-server", Image: Image("catalog", "1.0.0")}}},
	})
}

// forwardPort is the kubelet's end of a port-forward. As there, a connection needs an error stream and then a data stream.
func (c *Catalog) forwardPort(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path != fmt.Sprintf("/portForward/%s/%s", c.Namespace, podName) {
		http.NotFound(w, r)
		return
	}
	if _, err := httpstream.Handshake(r, w, []string{"portforward.k8s.io"}); err != nil {
		return
	}
	_, port, _ := net.SplitHostPort(c.address) // it is our own
	paired := map[string]bool{}
	tunnel := spdy.NewResponseUpgrader().UpgradeResponse(w, r, func(stream httpstream.Stream, replied <-chan struct{}) error {
		headers := stream.Headers()
		switch id := headers.Get(corev1.PortForwardRequestIDHeader); {
		case headers.Get(corev1.PortHeader) != port:
			return fmt.Errorf("nothing listens on port %s", headers.Get(corev1.PortHeader))
		case headers.Get(corev1.StreamType) == corev1.StreamTypeError:
			paired[id] = true
		case paired[id]:
			go c.join(stream, replied)
		}
		return nil
	})
	if tunnel != nil {
		defer tunnel.Close()
		<-tunnel.CloseChan()
	}
}

func (c *Catalog) join(stream httpstream.Stream, replied <-chan struct{}) {
	<-replied
	defer stream.Close()
	connection, err := net.Dial("tcp", c.address)
	if err != nil {
		return
	}
	defer connection.Close()
	go func() { _, _ = io.Copy(stream, connection) }() // Either ends when the client hangs up.
	_, _ = io.Copy(connection, stream)
}
