package diagnosis

import (
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	serviceSelectors = olm.TypedView(func(in *corev1.Service, _ error) labels.Set { return in.Spec.Selector })
	readySlices      = olm.TypedView(func(in *discoveryv1.EndpointSlice, _ error) bool {
		return slices.ContainsFunc(in.Endpoints, func(e discoveryv1.Endpoint) bool { return ptr.Deref(e.Conditions.Ready, true) })
	})
	networkPolicies = olm.TypedView(func(in *networkingv1.NetworkPolicy, _ error) *networkingv1.NetworkPolicy {
		return &networkingv1.NetworkPolicy{ObjectMeta: metav1.ObjectMeta{Name: in.Name}, Spec: in.Spec}
	})

	serviceURL = regexp.MustCompile(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`)
)

// serviceIn returns the Service whose webhook an error of the API server's is about, if there is one.
func serviceIn(message string) (service types.NamespacedName, found bool) {
	if m := serviceURL.FindStringSubmatch(message); m != nil {
		return types.NamespacedName{Namespace: m[2], Name: m[1]}, true
	}
	return service, false
}

// lacksService reports whether a Service does not exist. If Services cannot be read, the error that named it has to do.
func (w workloads) lacksService(name, message string) bool {
	found, answer := olm.Read(w.r, w.query("Service", name, ""), serviceSelectors)
	return len(found) == 0 && (answer.State == olm.Known || mentions(message, `service "`+name+`" not found`))
}

// serviceTrouble says why a Service that exists leads nowhere, as far as can be seen.
func (w workloads) serviceTrouble(name string) string {
	if w.lacksService(name, "") {
		return ""
	}
	selectors, _ := olm.Read(w.r, w.query("Service", name, ""), serviceSelectors)
	ready, answer := olm.Read(w.r, olm.Query{
		GroupVersionKind: discoveryv1.SchemeGroupVersion.WithKind("EndpointSlice"), Namespace: w.namespace, Selector: discoveryv1.LabelServiceName + "=" + name,
	}, readySlices)
	dead, cause := answer.State == olm.Known && !slices.Contains(ready, true), ""
	if len(selectors) > 0 && len(selectors[0]) > 0 {
		selector := selectors[0].String()
		switch found, known := w.pods(selector); {
		case known && len(found) == 0:
			cause = "no pod has the labels " + selector
		case known && first(found, func(p *pod) bool { return p.ready }) == nil:
			cause = w.podTrouble(selector)
		case known && !dead:
			return isolation(w.isolating(found[0], 0))
		}
	}
	if !dead && cause == "" {
		return ""
	}
	return status.Chain("Service "+w.namespace+"/"+name+" has no ready endpoint", cause)
}

// isolating returns the NetworkPolicies that select a pod, unless one of them opens a port to every namespace. Port 0 stands for any.
func (w workloads) isolating(p *pod, port int32) (names []string) {
	policies, _ := olm.Read(w.r, olm.Query{GroupVersionKind: networkingv1.SchemeGroupVersion.WithKind("NetworkPolicy"), Namespace: w.namespace}, networkPolicies)
	for _, policy := range policies {
		selector, err := metav1.LabelSelectorAsSelector(&policy.Spec.PodSelector)
		if err != nil || !selector.Matches(p.labels) || (len(policy.Spec.PolicyTypes) > 0 && !slices.Contains(policy.Spec.PolicyTypes, networkingv1.PolicyTypeIngress)) {
			continue
		}
		if slices.ContainsFunc(policy.Spec.Ingress, func(rule networkingv1.NetworkPolicyIngressRule) bool { return opens(rule, port) }) {
			return nil
		}
		names = append(names, w.namespace+"/"+policy.Name)
	}
	return names
}

func opens(rule networkingv1.NetworkPolicyIngressRule, port int32) bool {
	everyone := len(rule.From) == 0 || slices.ContainsFunc(rule.From, func(peer networkingv1.NetworkPolicyPeer) bool {
		return peer.NamespaceSelector != nil && peer.NamespaceSelector.Size() == 0 && (peer.PodSelector == nil || peer.PodSelector.Size() == 0)
	})
	return everyone && (port == 0 || len(rule.Ports) == 0 || slices.ContainsFunc(rule.Ports, func(p networkingv1.NetworkPolicyPort) bool {
		return p.Port == nil || (p.Port.Type == intstr.String && p.Port.StrVal == "grpc") || (p.Port.IntVal <= port && port <= ptr.Deref(p.EndPort, p.Port.IntVal))
	}))
}

func isolation(policies []string) string {
	if len(policies) == 0 {
		return ""
	}
	return "its pod is ready, but NetworkPolicy " + list(policies) + " restricts who may reach it"
}
