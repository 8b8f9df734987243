package proxy

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion/scheme"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Request is what a replica asked for.
type Request struct {
	Replica                   int
	At                        time.Time
	Method                    string
	Resource, Namespace, Name string
	Watch                     bool
}

// Writes reports whether the request tries to change one of some resources.
func (r Request) Writes(resources ...string) bool {
	return r.Method != http.MethodGet && slices.Contains(resources, r.Resource)
}

// Exchange is a request and what became of it.
type Exchange struct {
	Request
	// Forwarded is set once the request has gone on to the API server, and Done once it has come back.
	Forwarded, Done bool
	// Status is the API server's own answer, or 0 if there was none. Told is what the replica got instead, or else the same.
	Status, Told int
	// Live is set for a consistent read of metadata that was answered.
	Live bool
	// Revision is the revision of etcd that a live list shows, or that a write left its object at.
	Revision int64
}

// Succeeded reports whether the API server is known to have carried the request out.
func (e Exchange) Succeeded() bool {
	return e.Status >= http.StatusOK && e.Status < http.StatusMultipleChoices
}

// objectPath has groups for the namespace, the resource and the name.
var objectPath = regexp.MustCompile(`^/(?:api|apis/[^/]+)/[^/]+(?:/namespaces/([^/]+))?/([^/]+)(?:/([^/]+))?`)

func parse(replica int, request *http.Request) Request {
	r := Request{Replica: replica, At: time.Now(), Method: request.Method, Watch: request.URL.Query().Has("watch")}
	if path := objectPath.FindStringSubmatch(request.URL.Path); path != nil {
		r.Namespace, r.Resource, r.Name = path[1], path[2], path[3]
	}
	return r
}

func readsLiveMetadata(request *http.Request) bool {
	return request.Method == http.MethodGet && strings.Contains(request.Header.Get("Accept"), "as=PartialObjectMetadata") && request.URL.Query().Get("resourceVersion") == ""
}

func revision(response *http.Response) (int64, error) {
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return 0, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	var object runtime.Object = &unstructured.Unstructured{}
	if response.Header.Get("Content-Type") == runtime.ContentTypeJSON {
		err = json.Unmarshal(body, object)
	} else {
		object, err = runtime.Decode(scheme.Codecs.UniversalDeserializer(), body)
	}
	if err != nil {
		return 0, err
	}
	return strconv.ParseInt(object.(metav1.Common).GetResourceVersion(), 10, 64)
}

// refusal is an error in the API server's own form.
func refusal(code int) *http.Response {
	response := httptest.NewRecorder()
	response.Header().Set("Content-Type", runtime.ContentTypeJSON)
	status := apierrors.NewGenericServerResponse(code, "", schema.GroupResource{}, "", "injected by the proxy", 0, false).ErrStatus
	switch code {
	case http.StatusTooManyRequests:
		status = apierrors.NewTooManyRequests("injected by the proxy", 1).ErrStatus
		response.Header().Set("Retry-After", "1")
	case http.StatusGone:
		status = apierrors.NewResourceExpired("injected by the proxy").ErrStatus
	}
	status.APIVersion, status.Kind = "v1", "Status"
	response.WriteHeader(code)
	_ = json.NewEncoder(response).Encode(status) // it writes to memory
	return response.Result()
}
