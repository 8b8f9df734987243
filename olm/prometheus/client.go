// Package prometheus asks instant queries of the one Prometheus that the daemon was given.
package prometheus

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
)

const (
	// timeout includes the wait for a free slot, so that no answer is pending for longer.
	timeout           = 10 * time.Second
	concurrentQueries = 8
	maxAnswerBytes    = 1 << 20
)

// Client asks one Prometheus. Any goroutine may use it.
type Client struct {
	options  Options
	endpoint *url.URL
	slots    chan struct{}
}

// New checks the options and the files that they name. It returns nil if they name no Prometheus.
func New(options Options) (*Client, error) {
	if options.URL == "" {
		if options.TokenFile != "" || options.CAFile != "" {
			return nil, errors.New("--prometheus-token-file and --prometheus-ca-file need --prometheus-url")
		}
		return nil, nil
	}
	endpoint, err := options.endpoint()
	if err != nil {
		return nil, err
	}
	if _, err := options.token(); err != nil {
		return nil, err
	}
	if _, err := options.authorities(); err != nil {
		return nil, err
	}
	return &Client{options: options, endpoint: endpoint, slots: make(chan struct{}, concurrentQueries)}, nil
}

// Interval returns how often each query is to be asked.
func (c *Client) Interval() time.Duration { return c.options.Interval }

// Query evaluates an expression at Prometheus's present time. A failure is an answer too.
func (c *Client) Query(ctx context.Context, expression string) olm.MetricAnswer {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	select {
	case c.slots <- struct{}{}:
		defer func() { <-c.slots }()
	case <-ctx.Done():
		return c.unreachable(ctx.Err())
	}
	asked := time.Now()
	answer := c.ask(ctx, expression)
	answer.At = asked
	return answer
}

func (c *Client) ask(ctx context.Context, expression string) olm.MetricAnswer {
	token, err := c.options.token()
	if err != nil {
		return failed(olm.PrometheusDenies, err)
	}
	authorities, err := c.options.authorities()
	if err != nil {
		return failed(olm.PrometheusUnreachable, err)
	}
	form := url.Values{"query": {expression}, "timeout": {timeout.String()}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint.String(), strings.NewReader(form.Encode()))
	if err != nil {
		return c.unreachable(err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	// A bare transport follows no redirect and knows no proxy, so the token goes to this address alone.
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: authorities}, DisableKeepAlives: true, MaxResponseHeaderBytes: maxAnswerBytes}
	// This also ends a handshake that the request has given up on.
	defer transport.CloseIdleConnections()
	response, err := transport.RoundTrip(request)
	if err != nil {
		return c.unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	if err != nil {
		return c.unreachable(err)
	}
	return decode(response.StatusCode, body)
}

// unreachable fails in few and fixed words, since each change in them would be a status write.
func (c *Client) unreachable(cause error) olm.MetricAnswer {
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](cause); untrusted {
		return failed(olm.PrometheusUnreachable, fmt.Errorf("the certificate of %s is not trusted", c.endpoint.Host))
	}
	if errors.Is(cause, context.DeadlineExceeded) {
		return failed(olm.PrometheusUnreachable, fmt.Errorf("%s does not answer within %s", c.endpoint.Host, timeout))
	}
	return failed(olm.PrometheusUnreachable, fmt.Errorf("%s does not answer", c.endpoint.Host))
}

func failed(fault olm.MetricFault, cause error) olm.MetricAnswer {
	return olm.MetricAnswer{State: olm.Unavailable, Fault: fault, Err: cause}
}
