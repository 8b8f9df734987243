package cluster

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	registry "github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/olm"
)

func edgeless(context.Context) olm.CatalogAnswer {
	return olm.CatalogAnswer{State: olm.Known, Catalog: &olm.Catalog{Edgeless: true}}
}

func TestPackageManifestsDoNotStandInDuringAShortOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		record, catalog := &addressRecord{}, &fakeCatalog{down: true}
		watch := func(ctx context.Context) *catalogWatcher {
			return watchCatalog(ctx, withFallback(record, catalog.read, edgeless), func() {})
		}
		ctx, changeSource := context.WithCancel(t.Context())
		w := watch(ctx)
		catalog.readsIn(time.Second)
		require.True(t, w.answer().Catalog.Edgeless, "an address that has never answered is not waited for")

		catalog.setDown(false)
		catalog.readsIn(manifestsRefresh)
		require.False(t, w.answer().Catalog.Edgeless)

		catalog.setDown(true)
		catalog.readsIn(2 * catalogRefresh)
		require.False(t, w.answer().Catalog.Edgeless, "the graph of this state of the CatalogSource still holds")

		catalog.setDown(false)
		catalog.readsIn(time.Minute)
		catalog.setDown(true)
		changeSource()
		w = watch(t.Context())
		catalog.readsIn(outagePatience - time.Second)
		require.Equal(t, olm.Unavailable, w.answer().State)
		catalog.readsIn(time.Minute)
		require.True(t, w.answer().Catalog.Edgeless)
	})
}

func serving(t *testing.T, byPath map[string]string) *Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, found := byPath[r.URL.Path+"?"+r.URL.Query().Get("labelSelector")]
		w.Header().Set("Content-Type", "application/json")
		if !found {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	client, err := NewClient(&rest.Config{Host: server.URL})
	require.NoError(t, err)
	return client
}

var operatorsCatalog = types.NamespacedName{Namespace: "olm", Name: "operators"}

func TestACommandGoesOnFromAnAddressThatNeverAnswers(t *testing.T) {
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer silent.Close()
	client := serving(t, map[string]string{
		"/api/v1/namespaces/olm/pods?olm.catalogSource=operators": `{"items": []}`,
		"/apis/packages.operators.coreos.com/v1/namespaces/olm/packagemanifests?catalog=operators": `{"items": [{"metadata": {"name": "db"},
			"status": {"catalogSource": "operators", "catalogSourceNamespace": "olm", "channels": [{"name": "stable", "currentCSV": "db.v1"}]}}]}`,
	})
	answer := client.findCatalog(t.Context(), olm.CatalogRequest{NamespacedName: operatorsCatalog, Address: silent.Addr().String()})
	require.Equal(t, "PackageManifests", answer.From)
	require.EqualError(t, answer.Detour, "its address "+silent.Addr().String()+" does not answer; no port-forward: it has no ready pod in this cluster")
	require.True(t, answer.Catalog.Has("db", "db.v1"))
}

type emptyRegistry struct {
	registry.UnimplementedRegistryServer
}

func (emptyRegistry) ListBundles(*registry.ListBundlesRequest, registry.Registry_ListBundlesServer) error {
	return nil
}

func TestACommandWithoutAPortForwardWaitsForASlowAddress(t *testing.T) {
	slow, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server := grpc.NewServer()
	defer server.Stop()
	registry.RegisterRegistryServer(server, emptyRegistry{})
	defer time.AfterFunc(addressPatience*3/2, func() { _ = server.Serve(slow) }).Stop()
	client := serving(t, map[string]string{"/api/v1/namespaces/olm/pods?olm.catalogSource=operators": `{"items": []}`})

	answer := client.findCatalog(t.Context(), olm.CatalogRequest{NamespacedName: operatorsCatalog, Address: slow.Addr().String()})
	require.NoError(t, answer.Err)
	require.Equal(t, "its address "+slow.Addr().String(), answer.From)
}

func TestTheNewestReadyPodBehindAServiceIsForwardedTo(t *testing.T) {
	pod := func(name, day string, ready corev1.ConditionStatus) string {
		return `{"metadata": {"name": "` + name + `", "creationTimestamp": "2027-01-` + day + `T00:00:00Z"},
			"spec": {"containers": [{"ports": [{"name": "grpc", "containerPort": 50051}]}]},
			"status": {"conditions": [{"type": "Ready", "status": "` + string(ready) + `"}]}}`
	}
	client := serving(t, map[string]string{
		"/api/v1/namespaces/olm/pods?olm.catalogSource=operators": `{"items": []}`,
		"/api/v1/namespaces/mirror/services/index?": `{"metadata": {"namespace": "mirror"},
			"spec": {"selector": {"app": "index"}, "ports": [{"port": 80, "targetPort": "grpc"}]}}`,
		"/api/v1/namespaces/mirror/pods?app=index": `{"items": [` +
			pod("old", "01", corev1.ConditionTrue) + "," + pod("new", "02", corev1.ConditionTrue) + "," + pod("starting", "03", corev1.ConditionFalse) + `]}`,
	})
	found, port, err := client.catalogPod(t.Context(), olm.CatalogRequest{NamespacedName: operatorsCatalog, Address: "index.mirror.svc:80"})
	require.NoError(t, err)
	require.Equal(t, "new:50051", found.Name+":"+port)
}

func TestARefusedPortForwardIsNamed(t *testing.T) {
	client := serving(t, map[string]string{
		"/api/v1/namespaces/olm/pods?olm.catalogSource=operators": `{"items": [{"metadata": {"namespace": "olm", "name": "index"},
			"status": {"conditions": [{"type": "Ready", "status": "True"}]}}]}`,
		"/api/v1/namespaces/olm/pods/index/portforward?": "not for you",
	})
	answer := client.forwardedCatalog(t.Context(), olm.CatalogRequest{NamespacedName: operatorsCatalog, Address: "operators.olm.svc:50051"}, newCatalogReader(""))
	require.ErrorContains(t, answer.Err, "not for you")
}
