// Command prebuild builds the control plane ahead of the tests, which would hide the progress.
package main

import (
	"context"
	"log"

	"github.com/olmwave/olmwave/e2e/cluster"
)

func main() {
	if err := cluster.Build(context.Background()); err != nil {
		log.Fatal(err)
	}
}
