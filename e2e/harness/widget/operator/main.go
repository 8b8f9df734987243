// Command operator is in the image of every operator on a real node. With --widgets it manages Widgets, and has webhooks,
// a leader lock and an OperatorCondition. Without, it only answers its probes.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/signal"
	"syscall"
)

const probeAddress = ":8081"

// release comes from the image.
var release = os.Getenv("RELEASE")

func main() {
	widgets := flag.Bool("widgets", false, "manage Widgets")
	fault := flag.String("fault", "", "how this release is broken: crash, end, hang, unready, lock or errors")
	flag.Parse()
	switch *fault {
	case "crash":
		crash()
	case "end":
		return
	case "hang":
		// It does not handle SIGTERM either.
		log.Fatal(http.ListenAndServe(probeAddress, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })))
	}

	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	var err error
	if *widgets {
		err = manage(ctx, *fault)
	} else {
		err = idle(ctx, *fault)
	}
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

// crash logs more than a termination message holds before it gets to the error, with the time on each line.
func crash() {
	log.SetFlags(log.LstdFlags | log.Lmicroseconds)
	for i := range 60 {
		log.Printf("INFO starting controller %d of release %s", i, release)
	}
	log.Fatal(`ERROR cannot migrate the database: column "size" does not exist`)
}

var errCold = errors.New("the cache is not warm")

func idle(ctx context.Context, fault string) error {
	server := &http.Server{Addr: probeAddress, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault == "unready" && r.URL.Path == "/readyz" {
			http.Error(w, errCold.Error(), http.StatusInternalServerError)
		}
	})}
	context.AfterFunc(ctx, func() { _ = server.Close() })
	if err := server.ListenAndServe(); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serving the probes: %w", err)
	}
	return nil
}
