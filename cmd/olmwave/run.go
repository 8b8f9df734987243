package main

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/olmwave/olmwave/metrics"
	"github.com/olmwave/olmwave/olm/prometheus"
	"github.com/olmwave/olmwave/orchestrator/daemon"
)

// maxVerbosity is the last level at which client-go logs no bodies, in which there may be Secrets.
const maxVerbosity = 7

type runFlags struct {
	metricsAddress, metricsCertDir string
	healthAddress, pprofAddress    string
	lease                          daemon.LeaseTimes
	verbosity                      int
}

// replica is a daemon or a hub.
type replica interface {
	Run(context.Context) error
	Ready() error
}

// service is a replica with its metrics.
type service struct {
	replica
	metrics http.Handler
}

type newService func(*rest.Config, daemon.LeaseTimes) (service, error)

func newRun(kube *kubeFlags) *cobra.Command {
	var asked prometheus.Options
	command := serving(&cobra.Command{
		Use:   "run",
		Short: "Run the daemon",
		Long: "Run the daemon. --namespace is where it keeps its lease and reports, and defaults to " + defaultDaemonNamespace + ".\n" +
			"The ConfigMaps with manifests are in that namespace too. The log is JSON, on standard error.",
	}, kube, func(config *rest.Config, lease daemon.LeaseTimes) (service, error) {
		m := metrics.New(version())
		d, err := daemon.New(config, daemon.Options{Namespace: cmp.Or(kube.namespace(), defaultDaemonNamespace), Lease: lease, Prometheus: asked}, m)
		return service{d, m.Handler()}, err
	})
	command.Flags().StringVar(&asked.URL, "prometheus-url", "", "The Prometheus that is asked the queries of gates; empty for none")
	command.Flags().StringVar(&asked.TokenFile, "prometheus-token-file", "", "A file with a bearer token for that Prometheus, which is read for each query; empty to send none")
	command.Flags().StringVar(&asked.CAFile, "prometheus-ca-file", "", "A file with the CAs that verify that Prometheus; empty for the system's")
	command.Flags().DurationVar(&asked.Interval, "prometheus-interval", 15*time.Second, "How often each query is asked, from 1s to 1m")
	return command
}

// serving makes a command run a service until it is told to stop.
func serving(command *cobra.Command, kube *kubeFlags, start newService) *cobra.Command {
	var flags runFlags
	command.Args = cobra.NoArgs
	command.RunE = func(command *cobra.Command, _ []string) error { return flags.run(command.Context(), kube, start) }
	command.Flags().StringVar(&flags.metricsAddress, "metrics-address", "127.0.0.1:8080", "Where to serve /metrics; empty for nowhere")
	command.Flags().StringVar(&flags.healthAddress, "health-address", "127.0.0.1:8081", "Where to serve /healthz and /readyz; empty for nowhere")
	command.Flags().StringVar(&flags.metricsCertDir, "metrics-cert-dir", "",
		"A directory with tls.crt and tls.key. With it, /metrics is served over TLS, and only to those whom the cluster allows to get it")
	command.Flags().StringVar(&flags.pprofAddress, "pprof-address", "", "Where to serve /debug/pprof/, without authentication; empty for nowhere")
	command.Flags().DurationVar(&flags.lease.Duration, "lease-duration", 30*time.Second, "How long a standby waits for a leader that has stopped renewing its lease, in whole seconds")
	command.Flags().DurationVar(&flags.lease.RenewDeadline, "lease-renew-deadline", 0, "How long a leader that cannot renew its lease goes on writing, before it stands for election again (default two thirds of the duration)")
	command.Flags().DurationVar(&flags.lease.RetryPeriod, "lease-retry-period", 0, "How often the leader renews the lease, and a standby tries to take it (default a sixth of the duration)")
	command.Flags().IntVarP(&flags.verbosity, "v", "v", 0, "Log verbosity, up to 7")
	return command
}

func (f *runFlags) run(ctx context.Context, kube *kubeFlags, start newService) error {
	f.lease.RenewDeadline = cmp.Or(f.lease.RenewDeadline, f.lease.Duration*2/3)
	f.lease.RetryPeriod = cmp.Or(f.lease.RetryPeriod, f.lease.Duration/6)
	if err := f.lease.Validate(); err != nil {
		return err
	}
	f.saveMemory()
	log := logr.FromSlogHandler(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: slog.Level(-min(f.verbosity, maxVerbosity))}))
	klog.SetLogger(log)
	config, err := kube.config()
	if err != nil {
		return err
	}
	s, err := start(config, f.lease)
	if err != nil {
		return err
	}
	scrapes, err := f.metricsServer(config, s.metrics, log)
	if err != nil {
		return err
	}
	log.Info("Starting", "version", version())

	group, ctx := errgroup.WithContext(logr.NewContext(untilSignal(ctx), log))
	group.Go(func() error { return serve(ctx, scrapes) })
	group.Go(func() error { return serve(ctx, f.healthServer(s)) })
	group.Go(func() error { return serve(ctx, f.pprofServer()) })
	group.Go(func() error { return s.Run(ctx) })
	return group.Wait()
}

// collectEagerly trades a little processor time for memory.
func collectEagerly() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}

// saveMemory suits the daemon, whose heap needs only a few megabytes.
func (f *runFlags) saveMemory() {
	collectEagerly()
	if f.pprofAddress == "" {
		runtime.MemProfileRate = 0
	}
}
