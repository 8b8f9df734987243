package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/client-go/rest"

	"github.com/olmwave/olmwave/metrics/secure"
)

func newServer(address string) (*http.Server, *http.ServeMux) {
	mux := http.NewServeMux()
	return &http.Server{Addr: address, Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 5 * time.Minute}, mux
}

func (f *runFlags) metricsServer(config *rest.Config, handler http.Handler, log logr.Logger) (server *http.Server, err error) {
	server, mux := newServer(f.metricsAddress)
	if f.metricsCertDir != "" {
		if server.TLSConfig, err = secure.TLS(f.metricsCertDir, log); err != nil {
			return nil, err
		}
		if handler, err = secure.Guard(config, handler, log); err != nil {
			return nil, err
		}
	}
	mux.Handle("GET /metrics", handler)
	return server, nil
}

func (f *runFlags) healthServer(r replica) *http.Server {
	server, mux := newServer(f.healthAddress)
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		if err := r.Ready(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = fmt.Fprintln(w, "ok")
	})
	return server
}

func (f *runFlags) pprofServer() *http.Server {
	server, mux := newServer(f.pprofAddress)
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return server
}

// serve serves until the context ends, unless the server has no address.
func serve(ctx context.Context, server *http.Server) (err error) {
	context.AfterFunc(ctx, func() { _ = server.Close() })
	switch {
	case server.Addr == "":
	case server.TLSConfig != nil:
		err = server.ListenAndServeTLS("", "")
	default:
		err = server.ListenAndServe()
	}
	if errors.Is(err, http.ErrServerClosed) {
		return nil
	}
	return err
}
