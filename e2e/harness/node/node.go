// Package node stands in for the scheduler and the kubelet. It runs no containers: it writes the
// status that a pod would get, and does the work of OLM's bundle unpack Jobs.
package node

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
)

// Behaviour is what becomes of a pod with a given image.
type Behaviour string

// A bundle image that is Ready is unpacked. One that crashes fails its pod, and so in the end its Job.
const (
	Ready         Behaviour = "Ready"
	NeverReady    Behaviour = "NeverReady"
	FailToPull    Behaviour = "FailToPull"
	Crash         Behaviour = "Crash"
	Unschedulable Behaviour = "Unschedulable"
	// FailToStart names a program that its image lacks.
	FailToStart Behaviour = "FailToStart"
	// EndAtOnce ends with exit code 0.
	EndAtOnce Behaviour = "EndAtOnce"
	// Hang answers no probe, so the kubelet kills it.
	Hang Behaviour = "Hang"
	// AwaitVolume never gets its containers, since VolumeHolder has its volume on another node.
	AwaitVolume Behaviour = "AwaitVolume"
)

// Node gives every pod in a cluster its status. Pods are never bound to it, so the API server removes
// a deleted pod at once.
type Node struct {
	client kubernetes.Interface
	pods   listers.PodLister
	queue  workqueue.TypedRateLimitingInterface[cache.ObjectName]
	// turn counts the calls of Turn.
	turn atomic.Int32

	mu         sync.Mutex
	behaviours map[string]Behaviour
	bundles    map[string]string
	created    []*corev1.Pod
}

// Start runs a node until ctx ends.
func Start(ctx context.Context, client kubernetes.Interface) (*Node, error) {
	factory := informers.NewSharedInformerFactory(client, 0)
	pods := factory.Core().V1().Pods()
	n := &Node{
		client: client,
		pods:   pods.Lister(),
		queue:  workqueue.NewTypedRateLimitingQueue(workqueue.DefaultTypedControllerRateLimiter[cache.ObjectName]()),
	}
	n.Reset()
	_, err := pods.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: func(object any) {
		if pod, ok := object.(*corev1.Pod); ok {
			n.admit(pod)
		}
	}})
	if err != nil {
		return nil, err
	}
	factory.Start(ctx.Done())
	context.AfterFunc(ctx, n.queue.ShutDown)
	go n.work(ctx)
	return n, nil
}

// Set decides what becomes of the present and future pods that use an image, whatever its digest.
// Images are Ready by default.
func (n *Node) Set(image string, behaviour Behaviour) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.behaviours[image] = behaviour
	n.revisit()
}

// AddBundles makes bundle images available, each with the content of a directory.
func (n *Node) AddBundles(directoryByImage map[string]string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	maps.Copy(n.bundles, directoryByImage)
	n.revisit()
}

// Created returns every pod that was created since the last Reset, as it was then.
func (n *Node) Created() []*corev1.Pod {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Clone(n.created)
}

// Reset forgets all images and pods.
func (n *Node) Reset() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.behaviours, n.bundles, n.created = map[string]Behaviour{}, map[string]string{}, nil
	n.turn.Store(0)
}

func (n *Node) admit(pod *corev1.Pod) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.created = append(n.created, pod)
	n.queue.Add(cache.MetaObjectToName(pod))
}

func (n *Node) revisit() {
	for _, pod := range n.created {
		n.queue.Add(cache.MetaObjectToName(pod))
	}
}

func (n *Node) behaviourOf(image string) Behaviour {
	n.mu.Lock()
	defer n.mu.Unlock()
	name, _, _ := strings.Cut(image, "@")
	for _, key := range []string{image, name} {
		if behaviour, ok := n.behaviours[key]; ok {
			return behaviour
		}
	}
	return Ready
}

func (n *Node) work(ctx context.Context) {
	for {
		name, shutdown := n.queue.Get()
		if shutdown {
			return
		}
		if err := n.sync(ctx, name); err != nil && !apierrors.IsNotFound(err) {
			n.queue.AddRateLimited(name)
		} else {
			n.queue.Forget(name)
		}
		n.queue.Done(name)
	}
}

func (n *Node) sync(ctx context.Context, name cache.ObjectName) error {
	if _, err := n.pods.Pods(name.Namespace).Get(name.Name); err != nil {
		return err
	}
	// The cache may not hold the status that was last written.
	pods := n.client.CoreV1().Pods(name.Namespace)
	pod, err := pods.Get(ctx, name.Name, metav1.GetOptions{})
	if err != nil || pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed {
		return err
	}

	updated := pod.DeepCopy()
	container, behaviour := pod.Spec.Containers[0], n.behaviourOfPod(pod)
	if job, ok := unpackJobOf(pod); ok {
		container, behaviour = job.pull, n.runUnpackPod(updated, job)
	} else {
		n.setStatus(updated, behaviour)
	}
	if equality.Semantic.DeepEqual(pod.Status, updated.Status) {
		return nil
	}
	if err := n.record(ctx, pod, container, behaviour); err != nil {
		return err
	}
	_, err = pods.UpdateStatus(ctx, updated, metav1.UpdateOptions{})
	return err
}
