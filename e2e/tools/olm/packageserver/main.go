// Command packageserver is OLM's package server without its own authentication, which works only in a pod.
// The API server still authorizes every request that it passes on.
package main

import (
	"context"
	"os"

	"github.com/operator-framework/operator-lifecycle-manager/pkg/package-server/server"
)

func main() {
	options := server.NewPackageServerOptions(os.Stdout, os.Stderr)
	options.DisableAuthForTesting = true
	if server.NewCommandStartPackageServer(context.Background(), options).Execute() != nil {
		os.Exit(1)
	}
}
