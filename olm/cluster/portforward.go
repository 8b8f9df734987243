package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/transport/spdy"

	"github.com/olmwave/olmwave/olm"
)

const forwardTimeout = 5 * time.Second

// forwardedCatalog reads a catalog through a port-forward to its pod. No local port is opened.
func (c *Client) forwardedCatalog(ctx context.Context, request olm.CatalogRequest, reader *catalogReader) olm.CatalogAnswer {
	pod, port, err := c.catalogPod(ctx, request)
	if err != nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
	}
	answer := reader.readThrough(ctx, func(ctx context.Context, use func(*grpc.ClientConn)) error { return c.dialPod(ctx, pod, port, use) })
	answer.From = "a port-forward to pod " + pod.Name
	return answer
}

func (c *Client) dialPod(ctx context.Context, pod *corev1.Pod, port string, use func(*grpc.ClientConn)) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	near, far := net.Pipe()
	failed := make(chan error, 1)
	go func() {
		defer far.Close()
		failed <- c.forward(ctx, pod, port, far)
	}()
	connection, err := connect("passthrough:///"+pod.Name, forwardTimeout, grpc.WithContextDialer(func(context.Context, string) (net.Conn, error) { return near, nil }))
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close() }()
	if !becomesReady(ctx, connection, forwardTimeout) {
		select {
		case err = <-failed:
		default:
		}
		return cmp.Or(err, fmt.Errorf("pod %s does not answer", pod.Name))
	}
	use(connection)
	return nil
}

// forward joins a connection to a pod's port, until either end closes.
func (c *Client) forward(ctx context.Context, pod *corev1.Pod, port string, local net.Conn) error {
	transport, upgrader, err := spdy.RoundTripperFor(c.config)
	if err != nil {
		return err
	}
	url := c.core.Post().Resource("pods").Namespace(pod.Namespace).Name(pod.Name).SubResource("portforward").URL()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url.String(), nil)
	if err != nil {
		return err
	}
	tunnel, _, err := spdy.Negotiate(upgrader, &http.Client{Transport: transport}, request, "portforward.k8s.io")
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = tunnel.Close() })

	// The node connects once it has both streams of a request.
	headers := http.Header{}
	headers.Set(corev1.PortHeader, port)
	headers.Set(corev1.PortForwardRequestIDHeader, "0")
	headers.Set(corev1.StreamType, corev1.StreamTypeError)
	complaints, err := tunnel.CreateStream(headers)
	if err != nil {
		return err
	}
	go func() { _, _ = io.Copy(io.Discard, complaints) }() // a stream that nobody reads would hold up the other
	headers.Set(corev1.StreamType, corev1.StreamTypeData)
	data, err := tunnel.CreateStream(headers)
	if err != nil {
		return err
	}
	go func() { _, _ = io.Copy(data, local) }() // gRPC notices a failure by itself
	_, err = io.Copy(local, data)
	return err
}

// catalogPod finds a ready pod that serves a catalog: OLM's own, or else one behind the Service that the address names.
func (c *Client) catalogPod(ctx context.Context, request olm.CatalogRequest) (pod *corev1.Pod, port string, err error) {
	host, port, err := net.SplitHostPort(request.Address)
	if err != nil {
		return nil, "", err
	}
	// The pod that OLM starts to look for an update has this label empty.
	pod, err = c.readyPod(ctx, request.Namespace, labels.Set{"olm.catalogSource": request.Name})
	if err == nil {
		return pod, port, nil
	}
	pod, port, serviceErr := c.servicePod(ctx, host, port, request.Namespace)
	if errors.Is(serviceErr, errNoService) {
		return nil, "", err
	}
	return pod, port, serviceErr
}

var errNoService = errors.New("no Service with a selector was found under that name")

// servicePod finds a ready pod behind the Service that a host name stands for, and its port. A bare name is looked for in namespace.
func (c *Client) servicePod(ctx context.Context, host, port, namespace string) (*corev1.Pod, string, error) {
	if net.ParseIP(host) != nil {
		return nil, "", errNoService
	}
	names := append(strings.Split(host, "."), namespace)
	service := &corev1.Service{}
	err := c.core.Get().Namespace(names[1]).Resource("services").Name(names[0]).Do(ctx).Into(service)
	if err != nil || len(service.Spec.Selector) == 0 {
		return nil, "", errNoService
	}
	pod, err := c.readyPod(ctx, service.Namespace, service.Spec.Selector)
	if err != nil {
		return nil, "", err
	}
	return pod, targetPort(service, pod, port), nil
}

func (c *Client) readyPod(ctx context.Context, namespace string, selector labels.Set) (*corev1.Pod, error) {
	var pods corev1.PodList
	if err := c.core.Get().Namespace(namespace).Resource("pods").Param("labelSelector", selector.String()).Do(ctx).Into(&pods); err != nil {
		return nil, err
	}
	ready := slices.DeleteFunc(pods.Items, func(pod corev1.Pod) bool {
		return pod.DeletionTimestamp != nil || !slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
			return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
		})
	})
	if len(ready) == 0 {
		return nil, errors.New("it has no ready pod in this cluster")
	}
	// During an update, the newest has the content that is to stay.
	return new(slices.MaxFunc(ready, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })), nil
}

// targetPort returns the pod's port behind one of a Service's.
func targetPort(service *corev1.Service, pod *corev1.Pod, port string) string {
	i := slices.IndexFunc(service.Spec.Ports, func(p corev1.ServicePort) bool { return strconv.Itoa(int(p.Port)) == port })
	if i < 0 {
		return port
	}
	target := service.Spec.Ports[i].TargetPort
	for _, container := range pod.Spec.Containers {
		for _, p := range container.Ports {
			if target == intstr.FromString(p.Name) {
				return strconv.Itoa(int(p.ContainerPort))
			}
		}
	}
	return target.String()
}
