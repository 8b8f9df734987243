package cluster

import (
	"context"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"

	"github.com/olmwave/olmwave/olm"
)

// locate finds a kind's resource. It asks about the kind's own group
// alone, so that another group's broken API server makes no difference.
func (c *Client) locate(ctx context.Context, kind schema.GroupVersionKind) olm.Answer {
	if cached, ok := c.served.Load(kind.GroupVersion()); ok {
		if answer := answerFrom(cached.(*metav1.APIResourceList), kind); answer.State == olm.Known {
			return answer
		}
	}
	answer := c.discover(ctx, kind)
	if answer.State != olm.KindAbsent {
		return answer
	}
	group := metav1.APIGroup{Versions: []metav1.GroupVersionForDiscovery{{Version: "v1"}}}
	if kind.Group != "" {
		if err := c.getJSON(ctx, &group, "/apis", kind.Group); apierrors.IsNotFound(err) {
			return answer
		} else if err != nil {
			return failed(answer, err)
		}
	}
	answer.GroupServed = true
	for _, other := range group.Versions {
		if other.Version == kind.Version {
			continue
		}
		switch elsewhere := c.discover(ctx, kind.GroupKind().WithVersion(other.Version)); elsewhere.State {
		case olm.KindAbsent:
		case olm.Known:
			return olm.Answer{State: olm.VersionNotServed}
		default:
			return elsewhere
		}
	}
	return answer
}

// discover asks whether one version has a kind.
func (c *Client) discover(ctx context.Context, kind schema.GroupVersionKind) olm.Answer {
	root := "/apis"
	if kind.Group == "" {
		root = "/api"
	}
	list := &metav1.APIResourceList{}
	if err := c.getJSON(ctx, list, root, kind.Group, kind.Version); err != nil && !apierrors.IsNotFound(err) {
		return olm.Answer{State: olm.Unavailable, Err: err}
	}
	c.served.Store(kind.GroupVersion(), list)
	return answerFrom(list, kind)
}

func answerFrom(list *metav1.APIResourceList, kind schema.GroupVersionKind) olm.Answer {
	for _, resource := range list.APIResources {
		if resource.Kind == kind.Kind && !strings.Contains(resource.Name, "/") {
			return olm.Answer{State: olm.Known, Resource: kind.GroupVersion().WithResource(resource.Name), Namespaced: resource.Namespaced}
		}
	}
	return olm.Answer{State: olm.KindAbsent}
}

// forget drops what is cached about a group.
func (c *Client) forget(group string) {
	for version := range c.served.Range {
		if version.(schema.GroupVersion).Group == group {
			c.served.Delete(version)
		}
	}
}

// onWatch is a client that calls a function whenever it has opened a watch. If that fails, so does the watch.
type onWatch struct {
	metadata.Interface
	opened func(context.Context) error
}

func (c onWatch) Resource(resource schema.GroupVersionResource) metadata.Getter {
	return onWatchResource{c.Interface.Resource(resource), c.opened}
}

// onWatchResource is for a resource that has no namespaces.
type onWatchResource struct {
	metadata.Getter
	opened func(context.Context) error
}

func (r onWatchResource) Namespace(string) metadata.ResourceInterface { return r }

func (r onWatchResource) Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	events, err := r.Getter.Watch(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := r.opened(ctx); err != nil {
		events.Stop()
		return nil, err
	}
	return events, nil
}
