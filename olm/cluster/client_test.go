package cluster

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metainternal "k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/olmwave/olmwave/olm"
)

// scriptedServer gives its answers in turn, and notes what it was asked.
type scriptedServer struct {
	mu               sync.Mutex
	answers          []string
	requests, bodies []string
}

func (s *scriptedServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	body, _ := io.ReadAll(r.Body)
	s.requests = append(s.requests, r.Method+" "+strings.TrimPrefix(r.URL.RequestURI(), "/apis/operators.coreos.com/v1alpha1"))
	s.bodies = append(s.bodies, string(body))
	answer := s.answers[min(len(s.requests), len(s.answers))-1]
	w.Header().Set("Content-Type", runtime.ContentTypeJSON)
	var refusal struct{ Code int }
	_ = json.Unmarshal([]byte(answer), &refusal)
	if refusal.Code != 0 {
		if refusal.Code == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(refusal.Code)
	}
	_, _ = io.WriteString(w, answer)
}

func serve(t *testing.T, answers ...string) (*Client, *scriptedServer) {
	t.Helper()
	script := &scriptedServer{answers: answers}
	server := httptest.NewServer(script)
	t.Cleanup(server.Close)
	client, err := NewClient(&rest.Config{Host: server.URL})
	require.NoError(t, err)
	return client, script
}

func metadataPage(uid, next string) string {
	return `{"apiVersion": "meta.k8s.io/v1", "kind": "PartialObjectMetadataList", "metadata": {"resourceVersion": "9", "continue": "` + next + `"},
		"items": [{"metadata": {"uid": "` + uid + `", "resourceVersion": "7"}}]}`
}

func TestALiveListIsOfOneNamespaceAndTakesEveryPage(t *testing.T) {
	client, server := serve(t, metadataPage("a", "more"), metadataPage("b", ""))
	live, err := client.readLive(t.Context(), olm.Selection{Resource: olm.CSVs.Resource(), Namespaced: true, Namespace: "apps", Selector: "!copy"}, "9")
	require.NoError(t, err)
	require.Equal(t, liveObjects{revision: "9", byUID: map[types.UID]objectState{"a": {"7", 0}, "b": {"7", 0}}}, live)
	require.Equal(t, []string{
		"GET /namespaces/apps/clusterserviceversions?labelSelector=%21copy&limit=500&resourceVersion=9&resourceVersionMatch=Exact",
		"GET /namespaces/apps/clusterserviceversions?continue=more&labelSelector=%21copy&limit=500",
	}, server.requests)
}

func TestANamedObjectIsGotUnlessOnlyListsAreAllowed(t *testing.T) {
	client, server := serve(t, `{"code": 404}`, `{"code": 403}`, metadataPage("a", ""))
	named := olm.Selection{Resource: olm.CatalogSources.Resource(), Namespaced: true, Namespace: "olm", Name: "operators"}
	for _, want := range []int{0, 1, 1} {
		live, err := client.readLive(t.Context(), named, "")
		require.NoError(t, err)
		require.Len(t, live.byUID, want)
	}
	const get, list = "GET /namespaces/olm/catalogsources/operators", "GET /namespaces/olm/catalogsources?fieldSelector=metadata.name%3Doperators&limit=500"
	require.Equal(t, []string{get, get, list, list}, server.requests)
}

func TestAnInformersListIsCompactedAndKeepsItsPlace(t *testing.T) {
	client, server := serve(t, `{"apiVersion": "operators.coreos.com/v1alpha1", "kind": "ClusterServiceVersionList", "metadata": {"resourceVersion": "9", "continue": "more"},
		"items": [{"metadata": {"name": "db.v1"}, "spec": {"replaces": "db.v0"}}, {"metadata": {"name": "web.v1"}}]}`)
	page, err := cache.ToListerWithContext(client.listWatch(olm.CSVs, "")).ListWithContext(t.Context(), metav1.ListOptions{ResourceVersion: "0"})
	require.NoError(t, err)
	require.Equal(t, []string{"GET /clusterserviceversions?labelSelector=%21olm.copiedFrom&resourceVersion=0"}, server.requests)

	list := page.(*metainternal.List)
	require.Equal(t, metav1.ListMeta{ResourceVersion: "9", Continue: "more"}, list.ListMeta)
	require.Len(t, list.Items, 2)
	require.Equal(t, "db.v0", compact(list.Items[0]).(*olm.CSV).Replaces)
	require.Equal(t, "web.v1", compact(list.Items[1]).GetName())
}

func TestAListThatIsCutShortDoesNotPassForAShortOne(t *testing.T) {
	const text = `{"items": [{"metadata": {"name": "db"}, "spec": {"name": "postgres"}}], "metadata": {"resourceVersion": "9"}}`
	for cut := range len(text) + 1 {
		_, err := decodeList(compactAs(olm.Subscriptions), strings.NewReader(text[:cut]))
		require.Equal(t, cut == len(text), err == nil, "after %d bytes", cut)
	}
}

func TestEachWriteIsSentAsItWasDecided(t *testing.T) {
	object := &metav1.ObjectMeta{Namespace: "apps", Name: "x", UID: "u", ResourceVersion: "7"}
	status := olm.LoosePatch(olm.Subscriptions.Resource(), object, olm.Fields{"status": olm.Fields{"state": nil}})
	status.Subresource = "status"
	configMaps := schema.GroupVersionResource{Version: "v1", Resource: "configmaps"}
	for _, c := range []struct {
		write         olm.Write
		request, body string
	}{
		{olm.MergePatch(olm.InstallPlans.Resource(), object, olm.Fields{}), "PATCH /namespaces/apps/installplans/x?fieldManager=olmwave", `"resourceVersion":"7","uid":"u"`},
		{status, "PATCH /namespaces/apps/subscriptions/x/status?fieldManager=olmwave", `"state":null`},
		{olm.Remove(olm.InstallPlans.Resource(), object), "DELETE /namespaces/apps/installplans/x", `"preconditions":{"uid":"u","resourceVersion":"7"}`},
		{olm.Hold{Moves: "db"}.Place("apps", metav1.OwnerReference{Name: "r"}), "POST /namespaces/apps/clusterserviceversions?fieldManager=olmwave", `"deployments":[]`},
		{olm.Apply(configMaps, "apps", "x", olm.Fields{"a": 1}, true), "PATCH /api/v1/namespaces/apps/configmaps/x?fieldManager=olmwave&fieldValidation=Strict&force=true", `{"a":1}`},
	} {
		kind := map[string]string{"installplans": "InstallPlan", "subscriptions": "Subscription", "clusterserviceversions": "ClusterServiceVersion", "configmaps": "ConfigMap"}
		client, server := serve(t, `{"apiVersion": "`+c.write.Resource.GroupVersion().String()+`", "kind": "`+kind[c.write.Resource.Resource]+`", "metadata": {"resourceVersion": "8"}}`)
		written, err := client.Write(t.Context(), c.write)
		require.NoError(t, err)
		require.Equal(t, []string{c.request}, server.requests)
		require.Contains(t, server.bodies[0], c.body)
		require.Equal(t, c.write.Verb != olm.Delete, written.Version == "8")
	}
}

func TestAThrottledWriteIsNotSentAgain(t *testing.T) {
	client, server := serve(t, `{"code": 429}`)
	_, err := client.Write(WithoutRetries(t.Context()), (&olm.Plan{ObjectMeta: metav1.ObjectMeta{Namespace: "apps", Name: "x"}}).Approve("r"))
	require.True(t, apierrors.IsTooManyRequests(err))
	require.Len(t, server.requests, 1)
}
