// Command bench measures olmwave from outside, and merges the figures into a JSON file.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"

	"github.com/olmwave/olmwave/e2e/bench"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	options := bench.Options{Only: regexp.MustCompile("")}
	flag.TextVar(options.Only, "only", options.Only, "run only the parts that match this `regexp`: "+strings.Join(bench.Parts(), ", "))
	flag.IntVar(&options.Rounds, "rounds", 2, "how often the rollout is made each way")
	flag.IntVar(&options.Shrink, "shrink", 1, "divide every size by this, to try the benchmark itself; no figure is kept")
	flag.StringVar(&options.File, "file", "bench.json", "where to merge the figures")
	flag.Parse()
	if options.Rounds < 1 || options.Shrink < 1 {
		return errors.New("-rounds and -shrink must be at least 1")
	}
	return bench.Run(ctx, options)
}
