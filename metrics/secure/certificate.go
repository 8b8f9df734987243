// Package secure serves metrics over TLS, to callers whom Kubernetes authenticates and authorises.
package secure

import (
	"crypto/tls"
	"fmt"
	"path/filepath"
	"sync/atomic"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
)

// TLS serves the certificate in a directory that is laid out like a mounted TLS Secret. Handshakes
// are rare, so each reads it again. While it is broken or half replaced, the last good one serves.
func TLS(dir string, log logr.Logger) (*tls.Config, error) {
	var current atomic.Pointer[tls.Certificate]
	load := func() error {
		pair, err := tls.LoadX509KeyPair(filepath.Join(dir, corev1.TLSCertKey), filepath.Join(dir, corev1.TLSPrivateKeyKey))
		if err != nil {
			return fmt.Errorf("the certificate in %s: %w", dir, err)
		}
		current.Store(&pair)
		return nil
	}
	if err := load(); err != nil {
		return nil, err
	}
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			if err := load(); err != nil {
				log.Error(err, "Keeping the previous certificate")
			}
			return current.Load(), nil
		},
	}, nil
}
