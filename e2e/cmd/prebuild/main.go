// Command prebuild builds the control plane and the other tools ahead of the tests, which would hide the progress.
// With -node it builds what a real node needs instead of OLM v1, or says why there can be none.
package main

import (
	"context"
	"errors"
	"flag"
	"log"

	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/machine"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
)

func main() {
	log.SetFlags(0)
	realNode := flag.Bool("node", false, "build for a real node")
	flag.Parse()
	switch err := build(context.Background(), *realNode); {
	case errors.Is(err, machine.ErrUnsupported):
		log.Print("The scenarios will be skipped, since ", err)
	case err != nil:
		log.Fatal(err)
	}
}

func build(ctx context.Context, realNode bool) (err error) {
	tools := []toolchain.Tool{toolchain.Kubectl, toolchain.Helm, toolchain.Prometheus}
	if realNode {
		err = cluster.BuildRealNode(ctx)
	} else {
		tools = append(tools, toolchain.PackageServer, toolchain.Promtool)
		_, err = cluster.BuildOLMv1(ctx)
	}
	if err != nil {
		return err
	}
	for _, tool := range tools {
		if _, err := tool.Path(ctx); err != nil {
			return err
		}
	}
	return cluster.Build(ctx)
}
