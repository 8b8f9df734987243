// Package proxy stands between daemons and the API server, on loopback. It logs what each one asks, delays
// watches, and answers chosen requests with errors.
package proxy

import (
	"bytes"
	"context"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// Trap lies in wait for requests.
type Trap struct {
	Match func(Request) bool
	// Skip matching requests pass, and the next Times spring the trap.
	Skip, Times int
	// Spring returns the HTTP status to answer with, or 0 for the API server's own answer.
	// It may call forward to let the request take effect first.
	Spring func(r Request, forward func()) int
}

// Proxy has a listener for each replica, and so can tell them apart.
type Proxy struct {
	scenario *scenario.Scenario
	upstream http.RoundTripper

	mu       sync.Mutex
	replicas int
	log      []Exchange
	traps    []*Trap
	// lagging holds, by resource, when its watches flow again.
	lagging map[string]time.Time
	// watching ends to cut the watches that are open.
	watching context.Context
	cut      context.CancelFunc
}

// New returns a proxy that lasts as long as the scenario.
func New(s *scenario.Scenario) *Proxy {
	upstream, err := rest.TransportFor(rest.AnonymousClientConfig(s.Config))
	s.Must(err)
	p := &Proxy{scenario: s, upstream: upstream, lagging: map[string]time.Time{}}
	p.watching, p.cut = context.WithCancel(s.Context())
	return p
}

// Listen adds a replica, numbered from 0, and returns its kubeconfig. That acts as the daemon's ServiceAccount.
func (p *Proxy) Listen() string {
	s, replica := p.scenario, p.replicas
	p.replicas++
	target, err := url.Parse(s.Config.Host)
	s.Must(err)
	quiet := log.New(io.Discard, "", 0) // broken connections are the point
	server := httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Header.Del("Accept-Encoding") // so that lists can be read here
		},
		Transport: listener{p, replica}, FlushInterval: -1, ErrorLog: quiet,
	})
	server.EnableHTTP2, server.Config.ErrorLog = true, quiet
	server.StartTLS()
	s.T.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})

	path, err := s.KubeconfigFor(s.Context(), cluster.DaemonNamespace, cluster.DaemonServiceAccount)
	s.Must(err)
	kubeconfig, err := clientcmd.LoadFromFile(path)
	s.Must(err)
	for _, c := range kubeconfig.Clusters {
		c.Server, c.CertificateAuthorityData = server.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	}
	s.Must(clientcmd.WriteToFile(*kubeconfig, path))
	return path
}

// Log returns the exchanges in the order in which they began.
func (p *Proxy) Log() []Exchange {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.log)
}

func (p *Proxy) note(exchange Exchange) (entry int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.log = append(p.log, exchange)
	return len(p.log) - 1
}

func (p *Proxy) amend(entry int, exchange *Exchange) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.log[entry] = *exchange
}

// Set adds a trap. A request springs at most one, the oldest.
func (p *Proxy) Set(trap Trap) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.traps = append(p.traps, &trap)
}

// Lag holds back what watches of some resources deliver, for a while.
func (p *Proxy) Lag(d time.Duration, resources ...string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, resource := range resources {
		p.lagging[resource] = time.Now().Add(d)
	}
}

// CutWatches ends every open watch.
func (p *Proxy) CutWatches() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cut()
	p.watching, p.cut = context.WithCancel(p.scenario.Context())
}

func (p *Proxy) trapFor(r Request) *Trap {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, trap := range p.traps {
		switch {
		case trap.Times == 0 || !trap.Match(r):
		case trap.Skip > 0:
			trap.Skip--
		default:
			trap.Times--
			return trap
		}
	}
	return nil
}

type listener struct {
	*Proxy
	replica int
}

func (l listener) RoundTrip(request *http.Request) (*http.Response, error) {
	exchange := Exchange{Request: parse(l.replica, request)}
	entry := l.note(exchange)
	forward := sync.OnceValues(func() (*http.Response, error) {
		exchange.Forwarded = true
		l.amend(entry, &exchange) // first, as the judge may see the effect before the answer comes
		defer l.amend(entry, &exchange)
		response, err := l.upstream.RoundTrip(request)
		exchange.Done = true
		if err != nil {
			return nil, err
		}
		exchange.Status, exchange.Told = response.StatusCode, response.StatusCode
		switch {
		case !exchange.Succeeded():
		case exchange.Watch:
			response.Body = l.newStream(request.Context(), exchange.Resource, response.Body)
		case readsLiveMetadata(request), exchange.Method == http.MethodPatch, exchange.Method == http.MethodPost && exchange.Resource == "clusterserviceversions":
			exchange.Revision, err = revision(response)
			exchange.Live = err == nil && exchange.Method == http.MethodGet
		}
		return response, err
	})
	trap := l.trapFor(exchange.Request)
	if trap == nil {
		return forward()
	}
	// A trap may freeze the sender, which has then not always sent the body.
	if request.Body != nil {
		body, err := io.ReadAll(request.Body)
		if err != nil {
			return nil, err
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
	}
	code := trap.Spring(exchange.Request, func() { _, _ = forward() }) //nolint:bodyclose // it is closed or passed on below
	if code == 0 {
		return forward()
	}
	if exchange.Forwarded {
		if response, err := forward(); err == nil {
			_ = response.Body.Close()
		}
	}
	exchange.Told = code
	l.amend(entry, &exchange)
	return refusal(code), nil
}

// stream is the body of a watch.
type stream struct {
	io.ReadCloser
	// wait returns when the watch may deliver.
	wait func()
}

func (p *Proxy) newStream(ctx context.Context, resource string, body io.ReadCloser) stream {
	p.mu.Lock()
	defer p.mu.Unlock()
	stop := context.AfterFunc(p.watching, func() { _ = body.Close() })
	context.AfterFunc(ctx, func() { stop() })
	return stream{body, func() {
		p.mu.Lock()
		until := p.lagging[resource]
		p.mu.Unlock()
		select {
		case <-time.After(time.Until(until)):
		case <-ctx.Done():
		}
	}}
}

func (s stream) Read(into []byte) (int, error) {
	n, err := s.ReadCloser.Read(into)
	s.wait()
	if err != nil {
		err = io.EOF // as when the server ends a watch
	}
	return n, err
}
