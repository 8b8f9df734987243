package prometheus

import (
	"crypto/x509"
	"errors"
	"fmt"
	"os"
	"strings"
)

// Both files are read for each query, since both are rotated.

// token returns the bearer token, or nothing if none is to be sent.
func (o Options) token() (string, error) {
	if o.TokenFile == "" {
		return "", nil
	}
	content, err := os.ReadFile(o.TokenFile)
	if err != nil {
		return "", fmt.Errorf("--prometheus-token-file: %w", err)
	}
	words := strings.Fields(string(content))
	if len(words) != 1 {
		return "", errors.New("--prometheus-token-file must hold one token")
	}
	return words[0], nil
}

// authorities returns the certificates to trust, or nil for the system's.
func (o Options) authorities() (*x509.CertPool, error) {
	if o.CAFile == "" {
		return nil, nil
	}
	content, err := os.ReadFile(o.CAFile)
	if err != nil {
		return nil, fmt.Errorf("--prometheus-ca-file: %w", err)
	}
	pool := x509.NewCertPool()
	if !pool.AppendCertsFromPEM(content) {
		return nil, errors.New("--prometheus-ca-file holds no PEM certificate")
	}
	return pool, nil
}
