package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"k8s.io/klog/v2"

	"github.com/olmwave/olmwave/metrics"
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

func newRun(kube *kubeFlags) *cobra.Command {
	var flags runFlags
	command := &cobra.Command{
		Use:   "run",
		Short: "Run the daemon",
		Long:  "Run the daemon. --namespace is where it keeps its lease and reports, and defaults to " + defaultDaemonNamespace + ".",
		Args:  cobra.NoArgs,
		RunE:  func(command *cobra.Command, _ []string) error { return flags.run(command.Context(), kube) },
	}
	command.Flags().StringVar(&flags.metricsAddress, "metrics-address", "127.0.0.1:8080", "Where to serve /metrics; empty for nowhere")
	command.Flags().StringVar(&flags.healthAddress, "health-address", "127.0.0.1:8081", "Where to serve /healthz and /readyz; empty for nowhere")
	command.Flags().StringVar(&flags.metricsCertDir, "metrics-cert-dir", "",
		"A directory with tls.crt and tls.key. With it, /metrics is served over TLS, and only to those whom the cluster allows to get it")
	command.Flags().StringVar(&flags.pprofAddress, "pprof-address", "", "Where to serve /debug/pprof/, without authentication; empty for nowhere")
	command.Flags().DurationVar(&flags.lease.Duration, "lease-duration", 30*time.Second, "How long a standby waits for a silent leader")
	command.Flags().DurationVar(&flags.lease.RenewDeadline, "lease-renew-deadline", 0, "How long a leader that cannot renew goes on writing (default two thirds of the duration)")
	command.Flags().DurationVar(&flags.lease.RetryPeriod, "lease-retry-period", 0, "How often the lease is renewed or tried for (default a sixth of the duration)")
	command.Flags().IntVarP(&flags.verbosity, "v", "v", 0, "Log verbosity, up to 7")
	return command
}

func (f *runFlags) run(ctx context.Context, kube *kubeFlags) error {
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
	m := metrics.New(version())
	d, err := daemon.New(config, daemon.Options{Namespace: cmp.Or(kube.namespace(), defaultDaemonNamespace), Lease: f.lease}, m)
	if err != nil {
		return err
	}
	scrapes, err := f.metricsServer(config, m, log)
	if err != nil {
		return err
	}
	log.Info("Starting", "version", version())

	group, ctx := errgroup.WithContext(logr.NewContext(untilSignal(ctx), log))
	group.Go(func() error { return serve(ctx, scrapes) })
	group.Go(func() error { return serve(ctx, f.healthServer(d)) })
	group.Go(func() error { return serve(ctx, f.pprofServer()) })
	group.Go(func() error { return d.Run(ctx) })
	return group.Wait()
}

// saveMemory trades a little processor time for memory, of which the daemon's heap needs only a few megabytes.
func (f *runFlags) saveMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
	if f.pprofAddress == "" {
		runtime.MemProfileRate = 0
	}
}
