// Command prebuild builds the control plane and the other tools ahead of the tests, which would hide the progress.
package main

import (
	"context"
	"log"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

func main() {
	if err := cluster.Build(context.Background()); err != nil {
		log.Fatal(err)
	}
	if _, err := cluster.BuildOLMv1(context.Background()); err != nil {
		log.Fatal(err)
	}
	for _, tool := range []toolchain.Tool{toolchain.PackageServer, toolchain.Kubectl, toolchain.Helm, toolchain.Prometheus, toolchain.Promtool} {
		if _, err := tool.Path(context.Background()); err != nil {
			log.Fatal(err)
		}
	}
}
