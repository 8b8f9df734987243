package cluster

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/catalog/fbc"
)

const (
	// catalogdWebhook is served with the same certificate as the catalogs, so it names the CA on every distribution.
	catalogdWebhook = "catalogd-mutating-webhook-configuration"
	// serviceCAFile is the CA of Services' certificates, which OpenShift puts in every pod.
	serviceCAFile = "/var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt"
)

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// readFunc takes in a catalog's content.
type readFunc = func(name string, content io.Reader) error

// readClusterCatalog reads a ClusterCatalog for the daemon.
func (c *Client) readClusterCatalog(ctx context.Context, request olm.CatalogRequest) olm.CatalogAnswer {
	return readServed(ctx, request, func(ctx context.Context, read readFunc) error {
		return c.askCatalogd(ctx, request.Address, dialWithin(catalogConnectTimeout), read)
	})
}

// findClusterCatalog reads a ClusterCatalog for a command: at its address, or else through a port-forward.
func (c *Client) findClusterCatalog(ctx context.Context, request olm.CatalogRequest) olm.CatalogAnswer {
	return readServed(ctx, request, func(ctx context.Context, read readFunc) error {
		ctx, hangUp := context.WithCancel(ctx)
		defer hangUp()
		return c.askCatalogd(ctx, request.Address, c.dialOrForward(ctx), read)
	})
}

func readServed(ctx context.Context, request olm.CatalogRequest, download func(context.Context, readFunc) error) olm.CatalogAnswer {
	var catalog *olm.Catalog
	err := download(ctx, func(name string, content io.Reader) (err error) {
		catalog, err = fbc.ReadServed(name, content, strings.Fields(request.Packages))
		return err
	})
	if err != nil {
		return olm.CatalogAnswer{State: olm.Unavailable, Err: err}
	}
	catalog.Fetch = fbc.ServedFetcher(download)
	return olm.CatalogAnswer{State: olm.Known, Catalog: catalog, From: "catalogd at " + request.Address}
}

// dialOrForward falls back on a port-forward, which lasts as long as ctx.
func (c *Client) dialOrForward(ctx context.Context) dialFunc {
	return func(dialing context.Context, network, address string) (net.Conn, error) {
		direct, detour := dialWithin(addressPatience)(dialing, network, address)
		if detour == nil {
			return direct, nil
		}
		host, port, _ := net.SplitHostPort(address) // net/http made it
		pod, port, err := c.servicePod(dialing, host, port, "")
		if err != nil {
			return nil, fmt.Errorf("%w; no port-forward: %w", detour, err)
		}
		near, far := net.Pipe()
		tunnel := &forwarded{Conn: near, failed: make(chan error, 1)}
		go func() {
			defer far.Close()
			tunnel.failed <- c.forward(ctx, pod, port, far)
		}()
		return tunnel, nil
	}
}

// forwarded is a port-forward that says why it has ended.
type forwarded struct {
	net.Conn
	failed chan error
}

func (f *forwarded) Write(data []byte) (int, error) {
	n, err := f.Conn.Write(data)
	if err != nil {
		select {
		case cause := <-f.failed:
			err = cmp.Or(cause, err)
		default:
		}
	}
	return n, err
}

// dialWithin fails in few and fixed words, since each change in them would be a status write.
func dialWithin(patience time.Duration) dialFunc {
	return func(ctx context.Context, network, address string) (net.Conn, error) {
		connection, err := (&net.Dialer{Timeout: patience}).DialContext(ctx, network, address)
		if err != nil {
			return nil, fmt.Errorf("%s does not answer", address)
		}
		return connection, nil
	}
}

func (c *Client) askCatalogd(ctx context.Context, address string, dial dialFunc, read readFunc) error {
	ctx, cancel := context.WithTimeout(ctx, catalogReadTimeout)
	defer cancel()
	err := downloadCatalog(ctx, address, read, &http.Transport{
		DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: c.catalogdCAs(ctx)}, DisableKeepAlives: true,
	})
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		err = fmt.Errorf("the certificate of %s is not valid by the CA in the MutatingWebhookConfiguration %s, or olmwave may not get that", address, catalogdWebhook)
	} else if _, broken := errors.AsType[*net.OpError](err); broken {
		err = fmt.Errorf("the connection to %s broke", address)
	}
	return err
}

// downloadCatalog uses a bare transport, which follows no redirect and knows no proxy.
func downloadCatalog(ctx context.Context, address string, read readFunc, transport http.RoundTripper) error {
	base, err := url.Parse(address)
	if err != nil || base.Scheme != "https" {
		return fmt.Errorf("its address %q is not an https URL", address)
	}
	get, err := http.NewRequestWithContext(ctx, http.MethodGet, base.JoinPath("api/v1/all").String(), nil)
	if err != nil {
		return err
	}
	response, err := transport.RoundTrip(get)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answers %s", get.URL, response.Status)
	}
	return read(get.URL.String(), response.Body)
}

// catalogdCAs finds the CAs anew for each read, since they are rotated. Without any, the system's count.
func (c *Client) catalogdCAs(ctx context.Context) *x509.CertPool {
	// Whatever cannot be read is not trusted.
	certificates, _ := os.ReadFile(serviceCAFile)
	var configuration admissionv1.MutatingWebhookConfiguration
	_ = c.getJSON(ctx, &configuration, "/apis", admissionv1.SchemeGroupVersion.String(), "mutatingwebhookconfigurations", catalogdWebhook)
	for _, webhook := range configuration.Webhooks {
		certificates = append(append(certificates, '\n'), webhook.ClientConfig.CABundle...)
	}
	if pool := x509.NewCertPool(); pool.AppendCertsFromPEM(certificates) {
		return pool
	}
	return nil
}
