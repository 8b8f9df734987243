// Package olmtest gives tests of pure code a cluster made of YAML.
package olmtest

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
)

// Cluster is an olm.Source. Like the daemon's cache, it makes a view of each object once.
type Cluster struct {
	// States overrides the answer about a kind, or about a version/kind.
	// Without an entry, a kind is served if it is built in or has objects.
	States map[string]olm.State

	t        testing.TB
	objects  []*unstructured.Unstructured
	snapshot *olm.Snapshot
	answers  map[olm.Request]olm.Answer
}

// New returns a cluster of objects, each given as YAML.
func New(t testing.TB, objects ...string) *Cluster {
	t.Helper()
	c := &Cluster{t: t, States: map[string]olm.State{}}
	c.Put(objects...)
	return c
}

// Fields reads a YAML mapping with the library that kubectl uses. Whole numbers are int64, as in an object from a cluster.
func Fields(t testing.TB, text string) map[string]any {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	require.NoError(t, err)
	var fields map[string]any
	require.NoError(t, json.Unmarshal(data, &fields))
	return fields
}

// Put adds objects, in place of any with the same identity.
func (c *Cluster) Put(objects ...string) {
	c.t.Helper()
	for _, text := range objects {
		u := &unstructured.Unstructured{Object: Fields(c.t, text)}
		c.objects = append(slices.DeleteFunc(c.objects, func(old *unstructured.Unstructured) bool {
			return old.GetName() == u.GetName() && old.GetNamespace() == u.GetNamespace() && old.GetKind() == u.GetKind()
		}), u)
	}
	var compacted []olm.Object
	for _, u := range c.objects {
		for _, kind := range olm.Kinds {
			if kind.GroupVersionKind == u.GroupVersionKind() {
				typed := kind.New()
				require.NoError(c.t, runtime.DefaultUnstructuredConverter.FromUnstructured(u.Object, typed))
				compacted = append(compacted, kind.Compact(typed))
			}
		}
	}
	c.snapshot, c.answers = olm.NewSnapshot(compacted), map[olm.Request]olm.Answer{}
}

// Reader starts a decision's reads.
func (c *Cluster) Reader() *olm.Reader { return olm.NewReader(c.snapshot, c) }

// ServerVersion implements olm.Source.
func (*Cluster) ServerVersion() string { return "v1.31.4+build" }

// Catalog implements olm.Source. No catalog can be read.
func (*Cluster) Catalog(olm.CatalogRequest) olm.CatalogAnswer {
	return olm.CatalogAnswer{State: olm.Unavailable, Err: errors.New("it is not served")}
}

// Answer implements olm.Source.
func (c *Cluster) Answer(request olm.Request) olm.Answer {
	answer, asked := c.answers[request]
	if !asked {
		answer = c.read(request)
		c.answers[request] = answer
	}
	for _, key := range []string{request.Kind, request.Version + "/" + request.Kind} {
		// Discovery needs no permission.
		if state, set := c.States[key]; set && (state != olm.Forbidden || request.View != nil) {
			answer.State, answer.Items = state, nil
		}
	}
	return answer
}

func (c *Cluster) read(request olm.Request) olm.Answer {
	answer := olm.Answer{State: olm.KindAbsent}
	answer.Resource, _ = meta.UnsafeGuessKindToResource(request.GroupVersionKind)
	if slices.Contains([]string{"", "apps", olm.Subscriptions.Group}, request.Group) {
		answer.State, answer.Namespaced = olm.Known, request.Kind != "Namespace"
	}
	selector, err := labels.Parse(request.Selector)
	require.NoError(c.t, err)
	for _, u := range c.objects {
		answer.GroupServed = answer.GroupServed || u.GroupVersionKind().Group == request.Group
		if u.GetKind() != request.Kind || u.GroupVersionKind() != request.GroupVersionKind {
			continue
		}
		answer.State, answer.Namespaced = olm.Known, u.GetNamespace() != ""
		if request.View != nil && (request.Name == "" || request.Name == u.GetName()) && selector.Matches(labels.Set(u.GetLabels())) &&
			(request.Namespace == "" || !answer.Namespaced || request.Namespace == u.GetNamespace()) {
			answer.Items = append(answer.Items, request.View.Item(u.DeepCopy()))
		}
	}
	olm.SortItems(answer.Items)
	return answer
}
