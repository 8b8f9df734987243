package prometheus

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"time"

	"github.com/olmwave/olmwave/olm"
)

const (
	minInterval = time.Second
	// maxInterval leaves time for the next answer to come before the last has grown old.
	maxInterval = olm.MaxMetricAge / 2
)

// Options are the daemon's flags about Prometheus. No rollout has a say in them.
type Options struct {
	// URL is what comes before /api/v1/query. Without it there is no Prometheus.
	URL string
	// TokenFile holds a bearer token. Without it none is sent.
	TokenFile string
	// CAFile holds the certificates to trust in place of the system's.
	CAFile string
	// Interval is how often each query is asked.
	Interval time.Duration
}

// endpoint checks the options, and returns the address for instant queries.
func (o Options) endpoint() (*url.URL, error) {
	if o.Interval < minInterval || o.Interval > maxInterval {
		return nil, fmt.Errorf("--prometheus-interval must be from %s to %s", minInterval, maxInterval)
	}
	// The parser's error would quote the URL, with any password in it.
	notAURL := errors.New("--prometheus-url must be an http or https URL, such as http://prometheus.monitoring.svc:9090")
	base, err := url.Parse(o.URL)
	if err != nil || base.Hostname() == "" {
		return nil, notAURL
	}
	if base.Scheme != "http" && base.Scheme != "https" {
		return nil, notAURL
	}
	if base.User != nil {
		return nil, errors.New("--prometheus-url must not have a user or a password; use --prometheus-token-file")
	}
	if o.CAFile != "" && base.Scheme != "https" {
		return nil, errors.New("--prometheus-ca-file needs an https URL")
	}
	if o.TokenFile != "" && !isPrivate(base) {
		return nil, errors.New("--prometheus-token-file needs an https URL, or a loopback address")
	}
	// JoinPath leaves an empty path relative.
	if base.Path == "" {
		base.Path = "/"
	}
	return base.JoinPath("api/v1/query"), nil
}

// isPrivate reports whether nobody on the network can read what is sent to a URL.
func isPrivate(u *url.URL) bool {
	if u.Scheme == "https" {
		return true
	}
	address, err := netip.ParseAddr(u.Hostname())
	return err == nil && address.IsLoopback()
}
