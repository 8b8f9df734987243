package scenarios

import (
	"context"
	"crypto/tls"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

func TestMetricsOverTLSAreForThoseWhomTheClusterAllows(t *testing.T) {
	s := scenario.New(t)
	dir := t.TempDir()
	refused := s.CLI("run", "--metrics-address=", "--health-address=", "--metrics-cert-dir", dir)
	require.Equal(t, 2, refused.ExitCode)
	require.Contains(t, refused.Stderr, "tls.crt")

	trusting := issueCertificate(t, dir)
	daemon := s.StartDaemon("--metrics-cert-dir", dir)
	scrape := func(token string) (code int, body string) {
		code, body, err := fetch(trusting, "https://"+daemon.MetricsAddress+"/metrics", token)
		require.NoError(t, err)
		return code, body
	}
	gets := func(token string, want int) func() bool {
		return func() bool {
			code, _ := scrape(token)
			return code == want
		}
	}
	s.Apply(`{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: olmwave, name: scraper}}`)
	scraper := tokenOf(s, cluster.DaemonNamespace, "scraper")
	require.Condition(t, gets(scraper, http.StatusServiceUnavailable), "a daemon that may not check callers admits none")

	s.ApplyComponent("metrics-tls")
	s.Eventually("a caller without the role to be forbidden", gets(scraper, http.StatusForbidden))
	require.Condition(t, gets("", http.StatusUnauthorized))
	require.Condition(t, gets("mistyped", http.StatusUnauthorized))
	require.False(t, answers("http://"+daemon.MetricsAddress+"/metrics"))

	s.Apply(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: scraper}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: olmwave-metrics-reader}
subjects: [{kind: ServiceAccount, namespace: olmwave, name: scraper}]`)
	s.Eventually("a caller with the role to be admitted", gets(scraper, http.StatusOK))
	require.Condition(t, gets(tokenOf(s, cluster.DaemonNamespace, cluster.DaemonServiceAccount), http.StatusForbidden), "one caller's admission is not another's")

	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.key"), nil, 0o600))
	require.Condition(t, gets(scraper, http.StatusOK), "the old certificate serves while the new one is incomplete")
	trusting = issueCertificate(t, dir)
	_, body := scrape(scraper)
	require.Contains(t, body, "olmwave_leader")
}

func TestProfilingIsOffUnlessAskedFor(t *testing.T) {
	s := scenario.New(t)
	address, err := s.Processes.Address()
	s.Must(err)
	daemon := s.StartDaemon("--pprof-address", address.String())
	s.Eventually("a profile", func() bool { return answers("http://" + address.String() + "/debug/pprof/heap") })
	require.False(t, answers("http://"+daemon.MetricsAddress+"/debug/pprof/heap"))
	require.False(t, answers("http://"+daemon.HealthAddress+"/debug/pprof/heap"))
	require.NotRegexp(t, `--pprof-address.*default`, s.CLI("run", "--help").Stdout)
}

// issueCertificate puts a new certificate in dir, and returns a client that trusts no other.
func issueCertificate(t *testing.T, dir string) *http.Client {
	t.Helper()
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.crt"), certificate, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.key"), key, 0o600))
	roots, err := cert.NewPoolFromBytes(certificate)
	require.NoError(t, err)
	return &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}, DisableKeepAlives: true}}
}

// tokenOf returns a token of a ServiceAccount.
func tokenOf(s *scenario.Scenario, namespace, serviceAccount string) string {
	s.T.Helper()
	request, err := s.Kube.CoreV1().ServiceAccounts(namespace).CreateToken(s.Context(), serviceAccount, &authenticationv1.TokenRequest{}, metav1.CreateOptions{})
	s.Must(err)
	return request.Status.Token
}

func answers(url string) bool {
	code, _, _ := fetch(http.DefaultClient, url, "")
	return code == http.StatusOK
}

func fetch(client *http.Client, url, token string) (code int, body string, err error) {
	request, err := http.NewRequestWithContext(context.Background(), http.MethodGet, url, nil)
	if err != nil {
		return 0, "", err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return response.StatusCode, string(content), err
}
