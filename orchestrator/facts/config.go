package facts

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var openShiftConfig = schema.GroupVersion{Group: "config.openshift.io", Version: "v1"}

var (
	infrastructureQuery = olm.Query{GroupVersionKind: openShiftConfig.WithKind("Infrastructure"), Name: "cluster"}
	networkQuery        = olm.Query{GroupVersionKind: openShiftConfig.WithKind("Network"), Name: "cluster"}
	serviceCIDRKind     = schema.GroupKind{Group: "networking.k8s.io", Kind: "ServiceCIDR"}
)

// dnsOffset is where in the service network both OpenShift and kubeadm put the cluster's DNS.
const dnsOffset = 10

// singleton reads the one object that q names.
func singleton[T any](r *olm.Reader, q olm.Query, view *olm.View[T]) (none T, _ *gap) {
	objects, answer := olm.Read(r, q, view)
	switch {
	case len(objects) > 0:
		return objects[0], nil
	case answer.State == olm.Known:
		return none, &gap{why: q.String() + " does not exist"}
	case errors.Is(answer.Err, olm.ErrNotInDump):
		// Nothing is done on a dump's word, and few dumps would be of any use otherwise.
		return none, &gap{why: answer.Why(q)}
	case answer.State == olm.Forbidden:
		return none, &gap{why: answer.Why(q) + "; " + status.Grant(answer.Resource.GroupResource(), status.ReadVerbs).Text, unknown: true}
	default:
		return none, &gap{why: answer.Why(q), unknown: answer.State != olm.KindAbsent}
	}
}

func text(object *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(object.Object, path...)
	return value
}

func firstText(object *unstructured.Unstructured, path ...string) string {
	list, _, _ := unstructured.NestedStringSlice(object.Object, path...)
	return cmp.Or(list...)
}

func ofInfrastructure(field string) func(*olm.Reader) (any, *gap) {
	return func(r *olm.Reader) (any, *gap) {
		return infrastructureStatus(r, []string{"status", field})
	}
}

func platform(r *olm.Reader) (any, *gap) {
	// Clusters installed before 4.2 have only the second field.
	return infrastructureStatus(r, []string{"status", "platformStatus", "type"}, []string{"status", "platform"})
}

func infrastructureStatus(r *olm.Reader, paths ...[]string) (any, *gap) {
	infrastructure, missing := singleton(r, infrastructureQuery, olm.Whole)
	if missing != nil {
		return nil, missing
	}
	for _, path := range paths {
		if value := text(infrastructure, path...); value != "" {
			return value, nil
		}
	}
	return nil, &gap{why: fmt.Sprintf("%s has no status.%s", infrastructureQuery, paths[0][1])}
}

// firstServiceNetwork prefers what OpenShift has deployed to what it was asked for, and both to ServiceCIDR.
func firstServiceNetwork(r *olm.Reader) (netip.Prefix, *gap) {
	var cidr string
	source, missing := singleton(r, networkQuery, olm.Whole)
	if missing == nil {
		cidr = cmp.Or(firstText(source, "status", "serviceNetwork"), firstText(source, "spec", "serviceNetwork"))
	} else if !missing.unknown {
		kind := serviceCIDRKind.WithVersion("v1")
		if r.Served(kind).State == olm.VersionNotServed {
			kind.Version = "v1beta1"
		}
		source, missing = singleton(r, olm.Query{GroupVersionKind: kind, Name: "kubernetes"}, olm.Whole)
		if missing == nil {
			cidr = firstText(source, "spec", "cidrs")
		}
	}
	if missing != nil {
		return netip.Prefix{}, missing
	}
	network, err := netip.ParsePrefix(cidr)
	if err != nil {
		return network, &gap{why: fmt.Sprintf("%s %s gives %q as the service network", source.GetKind(), source.GetName(), cidr), unknown: true}
	}
	return network.Masked(), nil
}

func serviceNetwork(r *olm.Reader) (any, *gap) {
	network, missing := firstServiceNetwork(r)
	return network.String(), missing
}

func dnsAddress(r *olm.Reader) (any, *gap) {
	network, missing := firstServiceNetwork(r)
	if missing != nil {
		return nil, missing
	}
	address := network.Addr()
	for range dnsOffset {
		address = address.Next()
	}
	if !network.Contains(address) {
		return nil, &gap{why: fmt.Sprintf("the service network %s has no tenth address", network)}
	}
	return address.String(), nil
}
