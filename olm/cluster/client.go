// Package cluster connects package olm to an API server: it watches, reads and writes.
package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/operator-framework/operator-lifecycle-manager/pkg/api/client/clientset/versioned"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/olm"
)

// Client talks to one API server.
type Client struct {
	config    *rest.Config
	operators versioned.Interface
	kube      kubernetes.Interface
	// core is for the core group, and for any path.
	core rest.Interface
	// typed holds the clients for the kinds of a Snapshot.
	typed    map[schema.GroupVersion]rest.Interface
	dynamic  dynamic.Interface
	metadata metadata.Interface

	// served caches discovery: a *metav1.APIResourceList by group and version.
	served sync.Map
	// listOnly holds the resources that the client has been forbidden to get.
	listOnly sync.Map
}

// NewClient makes a Client. It has no rate limit of its own, which would queue an urgent
// write behind routine ones. Its callers bound their concurrency, and the server has its own fairness.
func NewClient(config *rest.Config) (*Client, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1
	config.Wrap(func(next http.RoundTripper) http.RoundTripper { return retryFilter{next} })
	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, err
	}
	operators, operatorsErr := versioned.NewForConfigAndClient(config, httpClient)
	kube, kubeErr := kubernetes.NewForConfigAndClient(config, httpClient)
	objects, objectsErr := dynamic.NewForConfigAndClient(config, httpClient)
	metadatas, metadataErr := metadata.NewForConfigAndClient(config, httpClient)
	if err := errors.Join(operatorsErr, kubeErr, objectsErr, metadataErr); err != nil {
		return nil, err
	}
	c := &Client{
		config: config, operators: operators, kube: kube, core: kube.CoreV1().RESTClient(),
		typed: map[schema.GroupVersion]rest.Interface{}, dynamic: objects, metadata: metadatas,
	}
	for _, client := range []rest.Interface{
		operators.OperatorsV1alpha1().RESTClient(), operators.OperatorsV1().RESTClient(), operators.OperatorsV2().RESTClient(), kube.AppsV1().RESTClient(),
	} {
		c.typed[client.APIVersion()] = client
	}
	return c, nil
}

// narrow narrows list options to a name and a label selector.
func narrow(options *metav1.ListOptions, name, selector string) {
	options.LabelSelector = selector
	if name != "" {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name).String()
	}
}

// namespaceOf returns where to look for a query's objects, once its kind is found.
func namespaceOf(q olm.Query, found olm.Answer) string {
	if found.Namespaced {
		return q.Namespace
	}
	return metav1.NamespaceNone
}

// failed turns the answer about a kind into one about a read of it that failed.
func failed(answer olm.Answer, err error) olm.Answer {
	answer.State, answer.Err, answer.Items = olm.Unavailable, err, nil
	if apierrors.IsForbidden(err) {
		answer.State = olm.Forbidden
	}
	return answer
}

func (c *Client) getJSON(ctx context.Context, into any, path ...string) error {
	data, err := c.core.Get().AbsPath(path...).SetHeader("Accept", runtime.ContentTypeJSON).Do(ctx).Raw()
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func (c *Client) serverVersion(ctx context.Context) (string, error) {
	var info version.Info
	err := c.getJSON(ctx, &info, "/version")
	return info.GitVersion, err
}

// ErrNoOLM means that the cluster does not serve OLM's kinds.
var ErrNoOLM = errors.New("OLM is not installed")

// CheckOLM returns an error unless the cluster has all of OLM v0, or OLM v1 alone.
func (c *Client) CheckOLM(ctx context.Context) error {
	if c.lacksV0(ctx) && c.locate(ctx, olm.ExtensionKind).State == olm.Known {
		return nil
	}
	return c.checkV0(ctx)
}

// lacksV0 reports whether the cluster is known to have no Subscriptions at all.
func (c *Client) lacksV0(ctx context.Context) bool {
	return c.locate(ctx, olm.Subscriptions.GroupVersionKind).State == olm.KindAbsent
}

// checkV0 returns an error unless the cluster serves all the kinds of a Snapshot.
func (c *Client) checkV0(ctx context.Context) error {
	for _, kind := range olm.Kinds {
		switch answer := c.locate(ctx, kind.GroupVersionKind); answer.State {
		case olm.Known:
		case olm.KindAbsent, olm.VersionNotServed:
			return fmt.Errorf("%w: %s", ErrNoOLM, answer.Why(olm.Query{GroupVersionKind: kind.GroupVersionKind}))
		default:
			return answer.Err
		}
	}
	return nil
}
