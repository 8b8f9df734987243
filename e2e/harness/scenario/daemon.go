package scenario

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/process"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Daemon is a process of "olmwave run" or "olmwave hub".
type Daemon struct {
	*process.Process
	MetricsAddress, HealthAddress string

	scenario  *Scenario
	namespace string
}

// StartDaemon starts the daemon under its ServiceAccount and waits until it is ready. Flags are
// appended to the command line, so they win.
func (s *Scenario) StartDaemon(flags ...string) *Daemon {
	s.T.Helper()
	d := s.LaunchDaemon(flags...)
	s.Must(d.Await(s.Context(), d.Ready))
	return d
}

// LaunchDaemon is StartDaemon without the wait.
func (s *Scenario) LaunchDaemon(flags ...string) *Daemon {
	s.T.Helper()
	return s.launch("run", cluster.DaemonNamespace, cluster.DaemonServiceAccount, flags)
}

func (s *Scenario) launch(command, namespace, serviceAccount string, flags []string) *Daemon {
	s.T.Helper()
	kubeconfig, err := s.KubeconfigFor(s.Context(), namespace, serviceAccount)
	s.Must(err)
	metrics, err := s.Processes.Address()
	s.Must(err)
	health, err := s.Processes.Address()
	s.Must(err)

	d := &Daemon{MetricsAddress: metrics.String(), HealthAddress: health.String(), scenario: s, namespace: namespace}
	cmd := s.Command(append([]string{
		command, "--kubeconfig", kubeconfig, "--namespace", namespace,
		"--metrics-address", d.MetricsAddress, "--health-address", d.HealthAddress,
	}, flags...)...)
	cmd.Env = append(cmd.Env, "KUBECONFIG="+kubeconfig)
	cmd.Cancel = nil // It stays alive until a failed test has been described.
	d.Process, err = s.Processes.Start(cmd)
	s.Must(err)
	s.daemons = append(s.daemons, d)
	return d
}

// Ready reports whether /readyz answers 200.
func (d *Daemon) Ready() bool {
	_, err := d.get(d.HealthAddress, "/readyz")
	return err == nil
}

// Healthy reports whether /healthz answers 200.
func (d *Daemon) Healthy() bool {
	_, err := d.get(d.HealthAddress, "/healthz")
	return err == nil
}

// Metrics returns the text of /metrics.
func (d *Daemon) Metrics() string {
	d.scenario.T.Helper()
	text, err := d.get(d.MetricsAddress, "/metrics")
	d.scenario.Must(err)
	return text
}

func (d *Daemon) get(address, path string) (string, error) {
	request, err := http.NewRequestWithContext(d.scenario.Context(), http.MethodGet, "http://"+address+path, nil)
	if err != nil {
		return "", err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s: %s", path, response.Status, body)
	}
	return string(body), err
}

// Stop sends SIGTERM and expects a clean exit.
func (d *Daemon) Stop() {
	d.scenario.T.Helper()
	d.Signal(syscall.SIGTERM)
	d.scenario.Eventually("the daemon to exit", d.Exited)
	if code := d.Wait(); code != 0 {
		d.scenario.T.Fatalf("the daemon exited with code %d on SIGTERM", code)
	}
}

// Crash sends SIGKILL and deletes the lease, so that the next daemon need not wait it out. Kill leaves
// the lease.
func (d *Daemon) Crash() {
	s := d.scenario
	s.T.Helper()
	d.Kill()
	s.Must(s.Kube.CoordinationV1().Leases(d.namespace).DeleteCollection(s.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
}

// Freeze sends SIGSTOP.
func (d *Daemon) Freeze() { d.Signal(syscall.SIGSTOP) }

// Thaw sends SIGCONT.
func (d *Daemon) Thaw() { d.Signal(syscall.SIGCONT) }

// Requests returns every request that the daemon's ServiceAccount has made in this scenario.
func (s *Scenario) Requests() []cluster.Request {
	s.T.Helper()
	requests, err := s.DaemonRequests()
	s.Must(err)
	return requests
}

// Writes returns the daemon's attempts to write any of the given resources, such as "installplans", or
// with none given, anything but its lease.
func (s *Scenario) Writes(resources ...string) []cluster.Request {
	s.T.Helper()
	return slices.DeleteFunc(s.Requests(), func(r cluster.Request) bool {
		if len(resources) == 0 {
			return !r.IsWrite() || r.Resource == "leases"
		}
		return !r.IsWrite() || !slices.Contains(resources, r.Resource)
	})
}

// SubscriptionEdits counts the daemon's writes to Subscriptions, less its nudges, which follow OLM's timing.
func (s *Scenario) SubscriptionEdits() int {
	s.T.Helper()
	return len(slices.DeleteFunc(s.Writes("subscriptions"), func(r cluster.Request) bool { return strings.Contains(r.Body, olm.NudgeAnnotation) }))
}

// WaitSilence waits until the daemon has written nothing but its lease for a while.
func (s *Scenario) WaitSilence(period time.Duration) {
	s.T.Helper()
	writes := 0
	s.Settle("the daemon to stop writing", period, func() bool {
		before := writes
		writes = len(s.Writes())
		return writes == before
	})
}

// Grant adds a rule to the daemon's ClusterRole, as an administrator would, and waits until it applies.
func (s *Scenario) Grant(group, resource string, verbs ...string) {
	s.T.Helper()
	rule := rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, Verbs: verbs}
	s.Must(s.Client.Create(s.Context(), &rbacv1.ClusterRole{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "grant-", Labels: map[string]string{status.AggregationLabel: "true"}},
		Rules:      []rbacv1.PolicyRule{rule},
	}))
	s.Eventually("the rule to be aggregated", func() bool {
		rules := Get[rbacv1.ClusterRole](s, "", "olmwave").Rules
		return slices.ContainsFunc(rules, func(r rbacv1.PolicyRule) bool { return equality.Semantic.DeepEqual(r, rule) })
	})
}
