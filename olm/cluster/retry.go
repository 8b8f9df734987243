package cluster

import (
	"context"
	"net/http"
)

type noRetries struct{}

// WithoutRetries returns a context whose requests are sent once. client-go would otherwise send a
// throttled write again for many seconds, long after the live check that allowed it.
func WithoutRetries(ctx context.Context) context.Context {
	return context.WithValue(ctx, noRetries{}, true)
}

// retryFilter hides the header that makes client-go retry, as its generated clients have no
// option for that. A delay named in the error's body is kept.
type retryFilter struct{ http.RoundTripper }

func (f retryFilter) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := f.RoundTripper.RoundTrip(request)
	if err == nil && request.Context().Value(noRetries{}) != nil {
		response.Header.Del("Retry-After")
	}
	return response, err
}

// WrappedRoundTripper lets client-go reach the transport, to cancel a request or close its connections.
func (f retryFilter) WrappedRoundTripper() http.RoundTripper { return f.RoundTripper }
